/* The window's place at a networked match: its guest, and the server too if it hosts. The window has the guest while
 * people gather, and the runner's thread once they play, so the window only reads news and leaves requests. */
#pragma once

#include "client/network/hosted_server.h"
#include "net/guest.h"

typedef struct NetClient NetClient;

typedef struct NetClientDesc {
    Invitation invitation; /* unless it hosts */
    HostedServer *host;    /* may be NULL; it becomes the net client's, even if that cannot be made */
    const char *name;
    Machine machine;
    TextFiles library;       /* it must outlive the net client */
    const char *seat_folder; /* of the files by which seats are taken back; may be NULL */
    bool spectates;
} NetClientDesc;

/* NULL when no connection can even be tried. */
NetClient *net_client_join(const NetClientDesc *desc, Diag *diag);
/* Each of these needs its own net_client_leave, and the last of those says goodbye. */
NetClient *net_client_share(NetClient *net_client);
/* Takes NULL too. */
void net_client_leave(NetClient *net_client);

/* For whichever thread has the guest. The poll grants requests and publishes news. */
Guest *net_client_guest(const NetClient *net_client);
void net_client_poll(NetClient *net_client, int64_t wait_ns);

/* The rest is for the window's thread. */

bool net_client_is_host(const NetClient *net_client);
/* For others to join by. */
const char *net_client_link(const NetClient *net_client);
/* Once a frame. The news lasts until the next call. */
const GuestStatus *net_client_read_news(NetClient *net_client, Diag *errors);
const GuestStatus *net_client_news(const NetClient *net_client);
/* Once the guest has its match, and before the runner has the guest: starts the helpers that the seat had when its last
 * window closed, and returns that window's encoded ClientState. A host gets that of the save it goes on from. It lasts
 * as long as the net client, and may be empty. */
Bytes net_client_resume(NetClient *net_client, Diag *errors);
/* Keeps an encoded ClientState in the seat's file. The helpers are kept without asking. */
void net_client_keep_state(NetClient *net_client, Bytes state);
/* Each is given once, as a copy in `arena`, and is otherwise empty. */
Bytes net_client_take_save(NetClient *net_client, Arena *arena);
Bytes net_client_take_desync_report(NetClient *net_client, Arena *arena);

typedef enum NetRequestKind {
    REQUEST_SIT,
    REQUEST_ARRANGE,
    REQUEST_READY,
    REQUEST_PAUSE,
    REQUEST_SAY,
    REQUEST_SAVE
} NetRequestKind;

/* Each kind has what its call in guest.h takes. */
typedef struct NetRequest {
    NetRequestKind kind;
    int player, team;
    Controller controller;
    bool on;
    char text[CHAT_TEXT_SIZE];
} NetRequest;

void net_client_request(NetClient *net_client, NetRequest request);
