/* The lockstep client: one player or spectator of a networked match. A guest plays the server's turns in its own
 * replica of the match, and sends the server the commands that are submitted to that replica. After a lost connection
 * or a desync it rejoins by itself, from a snapshot. It reads no clock, and one thread at a time may use it. */
#pragma once

#include "match/match.h"
#include "net/invitation.h"
#include "net/lobby.h"
#include "net/transport.h"
#include "save/scenario.h"

typedef struct Guest Guest;

/* Everything here but the invitation and the name must outlive the guest. */
typedef struct GuestDesc {
    Transport transport;
    Invitation invitation;
    const char *name;
    bool spectates; /* the server refuses this with the players' link */
    bool ready;
    Machine machine;
    Seat stand_in;           /* a computer player or a bot to play its seat; zero for a person */
    TextFiles library;       /* for that bot, and for helpers */
    SeatKeys kept;           /* with no seat key in the invitation, rejoins by the first whose player is absent */
    char faction[NAME_SIZE]; /* for the seat that it is given; empty leaves that seat's */
} GuestDesc;

typedef enum GuestPhase {
    GUEST_CONNECTING, /* or rejoining, if it already has a match */
    GUEST_IN_LOBBY,
    GUEST_LOADING, /* waiting for a snapshot */
    GUEST_PLAYING,
    GUEST_OVER, /* it has played the last turn */
    GUEST_FAILED,
} GuestPhase;

enum { GUEST_CHAT_LINES = 32, GUEST_ERROR_SIZE = 512 };

/* Plain data, which a caller may copy. */
typedef struct GuestStatus {
    GuestPhase phase;
    char error[GUEST_ERROR_SIZE]; /* why it failed */
    Invitation rejoin_link;       /* the invitation with the seat's key, once the server has admitted it */
    int32_t member;               /* its own number in the lobby */
    int player;                   /* may be SPECTATOR */
    Lobby lobby;
    ChatLine chat[GUEST_CHAT_LINES]; /* line number n is at n % GUEST_CHAT_LINES */
    int32_t chat_count;
    uint64_t art_hash;        /* of the server's art, for a cache; 0 if it has none */
    int32_t download_percent; /* of the transfer under way; 100 when there is none */
    int32_t delay_ms;         /* input latency: the round trip plus the jitter buffer */
    int32_t desyncs, rejoins;
    int64_t bytes_sent, bytes_received; /* of messages */
} GuestStatus;

/* What the guest's link allows; ACCESS_PLAYER until the lobby has arrived. */
static inline LinkAccess guest_access(const GuestStatus *status) {
    const LobbyMember *own = lobby_member(&status->lobby, status->member);
    return own ? (LinkAccess)own->access : ACCESS_PLAYER;
}

Guest *guest_create(const GuestDesc *desc);
/* Says goodbye, and destroys its match. Takes NULL too. */
void guest_destroy(Guest *guest);

/* Handles incoming messages, waiting at most `wait_ns` for one. Call it many times a second, whatever else goes on. */
void guest_poll(Guest *guest, int64_t now_ns, int64_t wait_ns);

typedef enum GuestStep {
    GUEST_WAITED,
    GUEST_TICKED, /* by guest_last_turn */
    GUEST_JUMPED, /* to a snapshot */
} GuestStep;

/* Plays one turn if one is due; several may be. The server holds the first tick until each player has called this. Only
 * this changes the match. */
GuestStep guest_step(Guest *guest, int64_t now_ns);
/* The host's guest need not play turns, since the server's match is in its process. Once the guest has a match, this
 * makes it show the world of `served`, as match_share_world does. True if that was a jump to another tick. Until
 * match_stop_sharing, call guest_follow in place of guest_step, after each server_step_once. */
bool guest_share_world(Guest *guest, const Match *served);
GuestStep guest_follow(Guest *guest);
/* The turn that was last played or followed, valid until the next step. */
Turn guest_last_turn(const Guest *guest);

const GuestStatus *guest_status(const Guest *guest);
/* The scenario and the match are NULL until they have arrived, and then stay the same. Commands submitted to the match,
 * by match_submit or by its helpers, go to the server with the next poll or step. */
const Scenario *guest_scenario(const Guest *guest);
Match *guest_match(const Guest *guest);
/* The report on the latest desync, as lines of text; NULL before the first. It lasts until the next. */
const char *guest_desync_report(const Guest *guest);

/* Requests to the server, whose results show in the lobby. `player` may be SPECTATOR, to give up a seat; a guest who
 * came by the players' link is dropped if the match begins while it has none. */
void guest_sit(Guest *guest, int player);
/* The leader may change any team, and who plays a seat that nobody holds. Anyone may change their own team. */
void guest_configure_seat(Guest *guest, int player, Controller controller, int team);
/* lobby.h says who may do these two. `faction` may be FACTION_RANDOM. */
void guest_pick_faction(Guest *guest, int player, int32_t faction);
void guest_set_option(Guest *guest, int32_t option, int32_t choice);
void guest_set_ready(Guest *guest, bool ready);
/* Any player may pause, and any may end the pause. It ends by itself after a minute. */
void guest_pause(Guest *guest, bool paused);
/* Sends a line of chat. One that cannot be delivered comes back in GuestStatus.chat, with the reason as its kind. */
void guest_say(Guest *guest, const char *text, bool to_team);

typedef enum Download { DOWNLOAD_ART, DOWNLOAD_SAVE, DOWNLOAD_KINDS } Download;
/* Asks for the server's art, or for a saved game of the match as it stands. A save shows the whole map, so a player's
 * waits until each rival has asked for one too. */
void guest_request_download(Guest *guest, Download download);
/* Empty until the download has arrived. It is valid until the next request, and is not to be trusted. */
Bytes guest_download(const Guest *guest, Download download);
