/* All that lies between a player's input and a scene: the camera, the controls, the HUD and their sounds. It has no
 * thread, clock or GPU, so a test can drive it tick by tick. */
#pragma once

#include "client/controls/annotations.h"
#include "client/controls/camera_controls.h"
#include "client/hud/hud.h"
#include "client/runner.h"
#include "client/sounds.h"

/* All of it must outlive the match ui. */
typedef struct MatchUiDesc {
    const Match *match; /* read only by match_ui_create, but for its level */
    const Visuals *visuals;
    Settings *settings;
    Ui *ui;
    Sounds *sounds;   /* may be NULL */
    int32_t capacity; /* that of the views */
    CommandSink sink;
    CameraPlace camera_place;
    Console *console;
    const ScriptList *helpers;
    HelperSink helper_sink;
    NetClient *net_client; /* these two are NULL unless the match is networked */
    Chat *chat;
} MatchUiDesc;

typedef struct MatchUi {
    MatchUiDesc desc;
    Surface surface;
    Camera camera;
    CameraControls camera_controls;
    Controls *controls;
    Hud hud;
    Picker picker;
    Annotations annotations;
    /* First the buildings ordered since the last view, which in a pause is long ago, and then the placement's. */
    Ghost ghosts[SCENE_MAX_GHOSTS];
    int ordered_ghosts;
    bool started;  /* the camera has been placed, and the controls have seen a view */
    bool restored; /* since the last frame */
    double seconds, minimap_due;
    uint32_t choices_heard;
    int32_t notes_heard;

    /* What the last frame came to. */
    Scene scene;
    Cursor cursor;
    bool wants_menu;
} MatchUi;

MatchUi *match_ui_create(Arena *arena, const MatchUiDesc *desc);
/* Its lists are in `arena`. */
ClientState match_ui_state(const MatchUi *match_ui, Arena *arena);
/* Between frames. Units that the player does not have are left out. */
void match_ui_restore(MatchUi *match_ui, const ClientState *state);
/* Takes over the state of another match ui, of the same match or of the one that it continues. */
void match_ui_inherit(MatchUi *match_ui, const MatchUi *old);
/* Call it between ui_begin and ui_end, with the world's share of the input. While `idle`, as under a menu, it only
 * keeps up with the match. */
void match_ui_frame(MatchUi *match_ui, const RunnerReport *report, const Input *world, bool idle);
