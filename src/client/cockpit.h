/* All that lies between a player's input and a scene: the camera, the controls, the HUD and their sounds. It has no
 * thread, clock or GPU, so a test can drive it tick by tick. */
#pragma once

#include "client/controls/annotations.h"
#include "client/hud/hud.h"
#include "client/runner.h"
#include "client/sounds.h"
#include "client/steering.h"

/* All of it must outlive the cockpit. */
typedef struct CockpitDesc {
    const Match *match; /* read only by cockpit_create, but for its level */
    const Looks *looks;
    Settings *settings;
    Ui *ui;
    Sounds *sounds;   /* may be NULL */
    int32_t capacity; /* that of the views */
    CommandSink sink;
    Vantage vantage;
    Console *console;
    const ScriptList *helpers;
    HelperSink helper_sink;
    Party *party; /* these two are NULL unless the match is networked */
    Chat *chat;
} CockpitDesc;

typedef struct Cockpit {
    CockpitDesc desc;
    Surface surface;
    Camera camera;
    Steering steering;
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
} Cockpit;

Cockpit *cockpit_create(Arena *arena, const CockpitDesc *desc);
/* Its lists are in `arena`. */
ClientState cockpit_state(const Cockpit *cockpit, Arena *arena);
/* Between frames. Units that the player does not have are left out. */
void cockpit_restore(Cockpit *cockpit, const ClientState *state);
/* Takes over the state of another cockpit, of the same match or of the one that it continues. */
void cockpit_inherit(Cockpit *cockpit, const Cockpit *old);
/* Call it between ui_begin and ui_end, with the world's share of the input. While `idle`, as under a menu, it only
 * keeps up with the match. */
void cockpit_frame(Cockpit *cockpit, const Report *report, const Input *world, bool idle);
