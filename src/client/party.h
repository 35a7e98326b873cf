/* The window's place at a networked match: its guest, and the server too if it hosts. The window has the guest while
 * people gather, and the runner's thread once they play, so the window only reads news and leaves requests. */
#pragma once

#include "client/host.h"
#include "net/guest.h"

typedef struct Party Party;

typedef struct PartyDesc {
    Invitation invitation; /* unless it hosts */
    Host *host;            /* may be NULL; it becomes the party's, even if that cannot be made */
    const char *name;
    Machine machine;
    TextFiles library;       /* it must outlive the party */
    const char *seat_folder; /* of the files by which seats are taken back; may be NULL */
    bool spectates;
} PartyDesc;

/* NULL when no connection can even be tried. */
Party *party_join(const PartyDesc *desc, Diag *diag);
/* Each of these needs its own party_leave, and the last of those says goodbye. */
Party *party_share(Party *party);
/* Takes NULL too. */
void party_leave(Party *party);

/* For whichever thread has the guest. The poll grants requests and publishes news. */
Guest *party_guest(const Party *party);
void party_poll(Party *party, int64_t wait_ns);

/* The rest is for the window's thread. */

bool party_is_host(const Party *party);
/* For others to join by. */
const char *party_link(const Party *party);
/* Once a frame. The news lasts until the next call. */
const GuestNews *party_read_news(Party *party, Diag *faults);
const GuestNews *party_news(const Party *party);
/* Once the guest has its match, and before the runner has the guest: starts the helpers that the seat had when its last
 * window closed, and returns that window's encoded ClientState. A host gets that of the save it goes on from. It lasts
 * as long as the party, and may be empty. */
Bytes party_resume(Party *party, Diag *faults);
/* Keeps an encoded ClientState in the seat's file. The helpers are kept without asking. */
void party_keep_state(Party *party, Bytes state);
/* Each is given once, as a copy in `arena`, and is otherwise empty. */
Bytes party_take_save(Party *party, Arena *arena);
Bytes party_take_desync_report(Party *party, Arena *arena);

typedef enum RequestKind {
    REQUEST_SIT,
    REQUEST_ARRANGE,
    REQUEST_READY,
    REQUEST_PAUSE,
    REQUEST_SAY,
    REQUEST_SAVE
} RequestKind;

/* Each kind has what its call in guest.h takes. */
typedef struct Request {
    RequestKind kind;
    int player, team;
    Controller controller;
    bool on;
    char text[CHAT_TEXT_SIZE];
} Request;

void party_request(Party *party, Request request);
