/* The in-game interface: all that lies between a player's input and the scene to draw. It ties together the camera, the
 * controls, the HUD and their sounds. It depends on the rules and the models, so a hot reload builds a new one for the
 * same session. */
#pragma once

#include "client/controls/annotations.h"
#include "client/hud/hud.h"

typedef struct MatchUi {
    Session *session;
    Surface surface;
    Camera camera;
    Controls *controls;
    Hud hud;
    Picker picker;
    Annotations annotations;
    /* First the buildings ordered since the last view, which in a pause is long ago, and then the placement's. */
    Ghost ghosts[SCENE_MAX_GHOSTS];
    int ordered_ghosts;
    bool started; /* the camera has been placed, and the controls have seen a view */
    double seconds, minimap_due, nav_debug_due;
    uint32_t choices_heard;

    /* The results of the last frame. */
    Scene scene;
    Cursor cursor;
    const Verb *cursor_verb; /* what a click would order; may be NULL */
    bool wants_menu;
} MatchUi;

/* Reads the session's match, so no runner may be using it. */
MatchUi *match_ui_create(Arena *arena, Session *session);
/* Shows the session's report and acts on the world's share of the input. Call it between ui_begin and ui_end. While
 * `idle`, as under a menu, it only keeps up with the match. */
void match_ui_frame(MatchUi *match_ui, const Input *world, bool idle);
