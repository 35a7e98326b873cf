/* Inside a server. server.c meets its peers, server_lobby.c keeps the lobby, server_lockstep.c plays the match,
 * server_transfers.c sends what is large, and autosave.c keeps the match on disk. */
#pragma once

#include "net/protocol.h"
#include "net/server.h"
#include "os/clock.h"
#include "save/save_writer.h"

#define SECONDS(count) ((int64_t)(count)*NS_PER_SECOND)

/* The limits in docs/multiplayer.md. */
enum {
    MOST_PEERS = 64,
    MOST_SPECTATORS = LOBBY_MAX_MEMBERS - MAX_PLAYERS,
    GREETING_SECONDS = 5,
    SILENCE_SECONDS = 10,
    MOST_BACKLOG_BYTES = 8 << 20,
    BURST_SECONDS = 4,
    TRANSFER_REST_SECONDS = 2,
    LOADING_SECONDS = 20,
    PATIENCE_SECONDS = 3,
    PAUSE_SECONDS = 60,
    AGREEMENT_SECONDS = 60,
    MOST_WAITING_ORDER_BYTES = 32 << 20,
    MOST_PAUSES = 5,
    TAKEOVER_SECONDS = 15,
    DESERTED_SECONDS = 300,
};

typedef enum Rate { RATE_MESSAGES, RATE_BYTES, RATE_COMMANDS, RATE_UNITS, RATE_CHAT, RATE_KINDS } Rate;

typedef struct Peer {
    ConnectionId connection; /* 0 in a free place */
    LobbyMember member;      /* its number is 0 until it has been let in */
    char key[KEY_SIZE];      /* with which it can take its seat back */
    bool always_ready;       /* as one with no window is */
    int64_t heard_ns;
    int64_t rate_ns[RATE_KINDS]; /* when what it has used of each will have been earned */
    uint64_t ping;               /* that it has yet to answer, or 0 */
    int64_t ping_ns;

    bool following;  /* it is sent the turns */
    bool loaded;     /* it has said what it has played */
    bool keeping_up; /* and so is waited for */
    int32_t played;

    uint32_t wanted; /* a bit for each Transfer */
    Transfer transfer;
    Bytes unsent; /* of that transfer; `at` is NULL when none is on its way */
    int32_t transfer_size;
    int64_t transfer_ns; /* when it may next have a snapshot or a save */
    Arena transfer_arena;
} Peer;

/* What outlasts a connection. */
typedef struct SeatClaim {
    char key[KEY_SIZE];
    int64_t absent_ns;   /* since when */
    int64_t patience_ns; /* for how much longer the others will wait for it */
    int32_t pauses;
    int64_t commands, units; /* of its own in the coming turn */
    Arena backlog_arena;
    ByteWriter backlog; /* its orders that wait for a turn, as turn_encode wrote them */
    size_t backlog_read;
    int64_t agrees_until_ns; /* to a rival's save, since it asked for one itself */
    bool left;               /* for good, or having seen the end */
} SeatClaim;

struct Server {
    Arena arena;
    ServerDesc desc;
    char tokens[ACCESS_COUNT][KEY_SIZE];
    Bytes scenario;
    uint64_t art_hash;
    int64_t now_ns, step_ns; /* and how long since the step before */
    ByteWriter writer, turn_writer;
    Peer peers[MOST_PEERS];
    int32_t members_admitted;
    Lobby lobby;
    bool lobby_changed;
    int64_t lobby_ns; /* when it was last sent */
    SeatClaim claims[PLAYER_NUMBERS];

    Match *match;
    int32_t unit_capacity;
    bool held;
    Arena snapshot_arena;
    Bytes snapshot; /* the latest, packed */
    int32_t snapshot_tick;
    int64_t transfer_ns; /* when it may next make one, or a save */
    int64_t began_ns, due_ns, paused_ns, ended_ns, attended_ns;

    SaveWriter save_writer;
    int host_player;    /* 0 if the host has no seat */
    int32_t saved_tick; /* of the latest autosave; 0 before the first */
    int64_t saved_ns;
    Diag save_errors; /* of the save at the end */
};

#define FOR_MEMBERS(peer, server)                                                          \
    for (Peer * (peer) = (server)->peers; (peer) < (server)->peers + MOST_PEERS; (peer)++) \
        if ((peer)->member.number)

static inline void peer_send(Server *server, const Peer *peer, const Message *message) {
    message_send(&server->desc.transport, peer->connection, message, &server->writer);
}

static inline bool peer_plays(const Peer *peer) {
    return peer->member.player != SPECTATOR;
}

PRINTF_LIKE(2, 3) void server_log(const Server *server, const char *format, ...);
/* Closes its link. With a reason, it is told that, and not to come back by itself. */
void peer_drop(Server *server, Peer *peer, const char *reason);
/* False, having dropped it, when this takes it past a limit. */
bool peer_spend(Server *server, Peer *peer, Rate rate, int64_t amount);

/* Gives a hello with no seat key the first of its kept keys whose player is away. False if it has seats, and all of
 * them are in use. */
bool seating_choose_key(const Server *server, Hello *hello);
bool lobby_open(Server *server, Diag *diag);
/* NULL, or why it cannot come in. */
const char *lobby_admit(Server *server, Peer *peer, const Hello *hello, LinkAccess access);
void lobby_leave(Server *server, const Peer *peer);
void seating_tell(Server *server, const LobbyMember *speaker, ChatKind kind, const char *text);
/* For a request about seats, or a line of chat. */
void lobby_hear(Server *server, Peer *peer, const Message *message);
bool lobby_is_complete(Server *server);
/* As the match begins: sends away those who have no seat and may not watch. */
void seating_close(Server *server);
void lobby_announce(Server *server);

/* For orders, a pause, and what it has played. */
void lockstep_hear(Server *server, Peer *peer, const Message *message);
/* False when all is over. */
bool lockstep_step(Server *server);
/* Whether the match has been decided, or has reached its time limit. */
bool pacing_is_played_out(const Server *server);
void lockstep_tell_end(Server *server, const Peer *peer);

void autosave_step(Server *server);
/* As the match ends. */
void autosave_finish(Server *server);

/* The match as a save should hold it. Bots stay on the host's machine. */
const Match *shipping_filter(const Server *server, bool for_host, Arena *arena);
/* For a request. */
void shipping_hear(Server *server, Peer *peer, Transfer transfer);
void transfers_step(Server *server, Peer *peer);
/* All of a transfer at once. */
void transfer_send(Server *server, const Peer *peer, Transfer transfer, Bytes bytes);
