/* The interface around the world in a match. Each panel has a file in this folder, and parts.h has what they share. */
#pragma once

#include "client/client_state.h"
#include "client/console.h"
#include "client/controls/camera.h"
#include "client/controls/controls.h"
#include "client/files/script_library.h"
#include "client/files/settings.h"
#include "client/helper_request.h"
#include "client/hud/alerts.h"
#include "client/hud/minimap.h"
#include "client/hud/players.h"
#include "client/network/chat.h"
#include "render/units/portraits.h"
#include "ui/ui.h"

typedef struct Hud {
    Ui *ui;
    const Level *level;
    const Rules *rules;
    Controller controllers[PLAYER_NUMBERS];
    const Portraits *portraits;
    Settings *settings;
    Controls *controls;
    Camera *camera;
    Console *console;
    const ScriptList *helpers; /* that the player may start */
    HelperSink helper_sink;
    NetClient *net_client; /* these two are NULL unless the match is networked */
    Chat *chat;
    Minimap minimap;
    MissionFeed mission_feed;
    Alerts alerts;
    Hints hints;
    GameSpeed pace;
    Overlay overlay;
    Verdict refused; /* the last refusal */
    double refused_seconds;
    bool looking; /* the left button is down on the minimap, and steers the camera */
    bool choosing_helper;
    float objectives_offset, recall_offset, helpers_offset;

    /* These last for a frame. */
    const View *view;
    const PlayerEconomy *economies; /* as in a RunnerReport */
    const MissionLog *mission_log;
    const ScriptStatusReport *script_report;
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
