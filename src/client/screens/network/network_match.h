/* The screens of a networked match, from the menu's entry to the match itself. */
#pragma once

#include "client/app.h"
#include "client/network/chat.h"

extern const Screen MULTIPLAYER_SCREEN;
extern const Screen HOSTING_SCREEN;

#define MULTIPLAYER_ENTRY \
    { MENU_MULTIPLAYER, TR_LATER("Multiplayer"), TR_LATER("Host a match, or join a friend's."), &MULTIPLAYER_SCREEN }

/* The folder of the seats' files, ready for use; NULL if the app keeps no settings. */
const char *multiplayer_seat_folder(Arena *arena, App *app);

typedef struct LobbyPlan {
    Invitation invitation; /* unless it hosts one of the next two */
    const Level *level;    /* it must outlive the match */
    const char *save_path; /* it is copied */
    bool on_network, spectates;
    const char *name; /* NULL for the one in the settings */
} LobbyPlan;

void lobby_enter(App *app, const LobbyPlan *plan);
/* NULL unless the lobby is open. */
const NetClient *lobby_net_client(const App *app);

/* The lobby's table of seats. */
float lobby_seats_height(const Lobby *lobby);
void lobby_seats_declare(NetClient *net, Ui *ui, Rect rect, float *offset);
/* The match's options, whose room it cuts off the top of `rest`. */
void lobby_options_declare(NetClient *net, Ui *ui, Rect *rest, float *offset);

/* Why the guest failed, as a sentence. */
Words network_error_text(Ui *ui, const GuestStatus *news);
/* Once the guest has its match. `art` is NULL for the app's own game, and is otherwise in `arena`, which it takes. */
void network_match_enter(App *app, NetClient *net, const GameFolder *art, Arena *arena, const Chat *chat);
