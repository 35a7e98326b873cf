/* One player at one match: the controls, the HUD, the sounds and the picture. A frame goes:
 *
 *     input_share(ui, input, scale, seconds, &world);
 *     ClientNews news = client_frame(client, &world);
 *     ... any menus, which lie over the HUD ...
 *     ui_end(ui);
 *     client_draw(client);
 */
#pragma once

#include "client/client_state.h"
#include "client/console.h"
#include "client/files/script_library.h"
#include "client/files/settings.h"
#include "client/network/chat.h"
#include "client/runner.h"
#include "client/sounds.h"
#include "render/painter.h"
#include "render/units/visuals.h"
#include "ui/ui.h"

typedef struct Client Client;

/* All of it must outlive the client. */
typedef struct ClientDesc {
    Match *match; /* the client's own until client_stop or client_destroy */
    int player;   /* may be SPECTATOR */
    TickHook hook;
    Driver driver;
    Recorder *recorder;    /* as in a RunnerDesc */
    bool no_hints;         /* a beginner's hints would be out of place */
    bool shared;           /* with others, so that nothing here pauses it or changes its speed */
    NetClient *net_client; /* those others; may be NULL */
    Chat *chat;            /* with a net client */
    Settings *settings;    /* read in every frame, so a change tells at once; the player can turn `hints` off */
    Ui *ui;
    const Visuals *visuals;
    Painter *painter; /* NULL to draw nothing */
    Sounds *sounds;   /* may be NULL */
    CameraPlace camera_place;
    const ClientState *state; /* to begin with, in place of `camera_place` and `no_hints`; read once, and may be NULL */
    Console *console;
    const ScriptList *helpers; /* read in every frame */
} ClientDesc;

/* The match starts to run at once. */
Client *client_create(const ClientDesc *desc);
/* Takes NULL too. */
void client_destroy(Client *client);

typedef struct ClientNews {
    bool wants_menu; /* by its key or its button, in this frame */
    int winner;      /* as match_winner */
    int32_t tick;
    bool defeated[PLAYER_NUMBERS]; /* by player */
    const MissionLog *mission_log;
    Cursor cursor; /* for while the pointer is not the UI's */
} ClientNews;

/* Acts on the world's share of the input and declares the HUD, without ever waiting for the sim. The click of a widget
 * and the cues of victory and defeat are the caller's to sound. */
ClientNews client_frame(Client *client, const Input *world);
/* The world, and over it the finished UI. False if there was nothing to draw to. */
bool client_draw(Client *client);

/* For a reload, between frames. It waits for the tick to end, and no other begins until client_give_back. */
Match *client_borrow(Client *client);
/* The match may be one that continues it under other rules, and the looks may be new. The ClientState stays.
 * Afterwards the client no longer needs the old ones. */
void client_give_back(Client *client, Match *match, const Visuals *visuals);

/* For as long as a menu is open: no HUD shows, and no time passes unless the match is shared. The player's own pause is
 * kept apart from it. */
void client_suspend(Client *client, bool suspended);
/* It takes a tick, so end the suspension too. */
void client_resign(Client *client);
/* Shows what that player sees. SPECTATOR lifts the fog, as for a player who is out. */
void client_watch(Client *client, int player);
/* Between frames. The state's lists are in `arena`. */
ClientState client_state(const Client *client, Arena *arena);
void client_restore(Client *client, const ClientState *state);
/* How often the match has been changed other than by a tick: by an order, a helper's start or stop, or new rules. */
int32_t client_change_count(const Client *client);
/* Where the camera is. */
CameraPlace client_camera_place(const Client *client);
/* Ends the running for good, after which the caller may read the match. Frames go on showing its last moment. */
void client_stop(Client *client);
