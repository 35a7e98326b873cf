/* The interface around the world in a match. Each panel has a file in this folder, and parts.h has what they share. */
#pragma once

#include "client/controls/controls.h"
#include "client/hud/minimap.h"
#include "client/hud/players.h"
#include "client/session.h"
#include "render/units/portraits.h"

/* A Hud is built anew when the rules or models change. What must outlast that belongs in the session's ClientState. */
typedef struct Hud {
    Session *session;
    /* Short names for what nearly every panel reads from the session. */
    Ui *ui;
    const Level *level;
    const Rules *rules;
    const View *view;

    Controller controllers[PLAYER_NUMBERS];
    const Portraits *portraits;
    Controls *controls;
    Camera *camera;
    Minimap minimap;
    Verdict refused; /* the last refusal */
    double refused_seconds;
    bool looking; /* the left button is down on the minimap, and steers the camera */
    bool choosing_helper;
    float objectives_offset, recall_offset, helpers_offset;

    /* These last for a frame. */
    const Input *input;
    Action asked; /* by a button that stands for a key */
    Modifiers asked_with;
} Hud;

/* Draws it all, and acts on what was clicked. */
void hud_declare(Hud *hud);
/* Flags and labels on a mission's marks. Call it once the frame's eye is known; they still go under all else. */
void hud_draw_marks(const Hud *hud, const Eye *eye);
/* For ACTION_HELPERS. */
void hud_toggle_helpers(Hud *hud);
/* Takes a digit's key while the list of helpers is open. */
bool hud_pick_helper(Hud *hud, Key key);
