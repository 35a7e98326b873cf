/* The interface around the world in a match. Its panels are in the hud_ files, and share what hud_parts.h has. */
#pragma once

#include "client/alerts.h"
#include "client/camera.h"
#include "client/coach.h"
#include "client/controls.h"
#include "client/minimap.h"
#include "client/players.h"
#include "client/settings.h"
#include "render/portraits.h"
#include "ui/ui.h"

/* How fast the player would have the match run. */
typedef struct Pace {
    bool paused;
    int speed_percent;
    int32_t waiting_orders; /* given in this pause */
} Pace;

typedef struct Hud {
    Ui *ui;
    const Level *level;
    const Rules *rules;
    Controller controllers[PLAYER_SLOTS];
    const Portraits *portraits;
    Settings *settings;
    Controls *controls;
    Camera *camera;
    Minimap minimap;
    Alerts alerts;
    Coach coach;
    Pace pace;
    Overlay overlay;
    Verdict refused; /* the last refusal */
    double refused_seconds;
    bool looking; /* the left button is down on the minimap, and steers the camera */

    /* These last for a frame. */
    const View *view;
    const Standing *standings; /* as in a Report */
    const Input *input;
    Action asked; /* by a button that stands for a key */
    Modifiers asked_with;
} Hud;

/* Draws it all, and acts on what was clicked. */
void hud_declare(Hud *hud);
