/* The window's side of a networked match: its Guest, and the server too if it hosts. The window's thread uses the guest
 * in the lobby, and the runner's thread during play, so the window only reads a published status and queues requests.
 */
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
    const char *seat_folder; /* of the seat files, for rejoining; may be NULL */
    bool spectates;
} NetClientDesc;

/* NULL when no connection can even be tried. */
NetClient *net_client_join(const NetClientDesc *desc, Diag *diag);
/* Adds a reference. Each needs its own net_client_leave, and the last of those disconnects. */
NetClient *net_client_share(NetClient *net);
/* Takes NULL too. */
void net_client_leave(NetClient *net);

/* For whichever thread uses the guest. The poll sends the queued requests and publishes the status. */
Guest *net_client_guest(const NetClient *net);
void net_client_poll(NetClient *net, int64_t wait_ns);

/* Polls, and then advances the guest's match as guest_step does. For a host it steps the server, whose world the guest
 * then shares, so that the sim runs once. */
GuestStep net_client_step(NetClient *net);
/* Call when no more steps will come. A host's server goes back to its own thread, and plays on for the others. */
void net_client_end_steps(NetClient *net);

/* The rest is for the window's thread. */

bool net_client_is_host(const NetClient *net);
/* The link by which others join. */
const char *net_client_link(const NetClient *net);
/* Takes the latest published status. Call it once a frame; the result lasts until the next call. */
const GuestStatus *net_client_refresh_status(NetClient *net, Diag *errors);
const GuestStatus *net_client_status(const NetClient *net);
/* Once the guest has its match, and before the runner has the guest: starts the helpers that the seat had when its last
 * window closed, and returns that window's encoded ClientState. A host gets that of the save it goes on from. It lasts
 * as long as the net client, and may be empty. */
Bytes net_client_resume(NetClient *net, Diag *errors);
/* Stores an encoded ClientState in the seat's file. Helpers are stored automatically. */
void net_client_keep_state(NetClient *net, Bytes state);
/* A downloaded save, or a desync report, is returned once, as a copy in `arena`. Otherwise the result is empty. */
Bytes net_client_take_save(NetClient *net, Arena *arena);
Bytes net_client_take_desync_report(NetClient *net, Arena *arena);

typedef enum NetRequestKind {
    REQUEST_SIT,
    REQUEST_CONFIGURE_SEAT,
    REQUEST_PICK_FACTION,
    REQUEST_SET_OPTION,
    REQUEST_READY,
    REQUEST_PAUSE,
    REQUEST_SAY,
    REQUEST_SAVE
} NetRequestKind;

/* Each kind uses the members that its call in guest.h takes. */
typedef struct NetRequest {
    NetRequestKind kind;
    int player, team;
    Controller controller;
    int32_t option, choice; /* or the faction */
    bool on;
    char text[CHAT_TEXT_SIZE];
} NetRequest;

void net_client_request(NetClient *net, NetRequest request);
