/* The private state of a server. server.c keeps the connections, server_lobby.c the lobby, server_lockstep.c plays the
 * match, server_transfers.c sends large data, and autosave.c keeps the match on disk. */
#pragma once

#include "net/protocol.h"
#include "net/server.h"
#include "save/saved_game.h"

/* The limits in docs/multiplayer.md. */
enum {
    MAX_PEERS = 64,
    MAX_SPECTATORS = LOBBY_MAX_MEMBERS - MAX_PLAYERS,
    HELLO_SECONDS = 5,
    MAX_BACKLOG_BYTES = 8 << 20,
    BURST_SECONDS = 4,
    TRANSFER_COOLDOWN_SECONDS = 2,
    LOADING_SECONDS = 20,
    LAG_ALLOWANCE_SECONDS = 3,
    PAUSE_SECONDS = 60,
    AGREEMENT_SECONDS = 60,
    MAX_WAITING_ORDER_BYTES = 32 << 20,
    MAX_PAUSES = 5,
    TAKEOVER_SECONDS = 15,
    DESERTED_SECONDS = 300,
};

typedef enum Rate { RATE_MESSAGES, RATE_BYTES, RATE_COMMANDS, RATE_UNITS, RATE_CHAT, RATE_KINDS } Rate;

typedef struct Peer {
    ConnectionId connection; /* 0 in a free place */
    LobbyMember member;      /* its number is 0 until it has been admitted */
    char key[KEY_SIZE];      /* with which it can rejoin in its seat */
    bool always_ready;       /* as a headless guest is */
    int64_t heard_ns;
    int64_t rate_ns[RATE_KINDS]; /* by Rate: the time up to which its allowance is spent */
    uint64_t ping;               /* the number of the unanswered ping, or 0 */
    int64_t ping_ns;

    bool gets_turns; /* it has a snapshot to play them from */
    bool loaded;     /* it has reported a played tick */
    bool keeping_up; /* the match waits for it if it lags */
    int32_t played;

    uint32_t wanted; /* a bit for each Transfer */
    Transfer transfer;
    Bytes unsent; /* of that transfer; `at` is NULL when none is on its way */
    int32_t transfer_size;
    int64_t transfer_ns; /* when it may next have a snapshot or a save */
    Arena transfer_arena;
} Peer;

/* The server's state of a seat, which outlasts its holder's connection. */
typedef struct SeatState {
    char key[KEY_SIZE];
    int64_t absent_ns;        /* when its holder lost the connection */
    int64_t lag_allowance_ns; /* how much longer the others will wait for it */
    int32_t pauses;
    int64_t commands, units; /* that it has in the coming turn */
    Arena backlog_arena;
    ByteWriter backlog; /* its orders that wait for a turn, as turn_encode wrote them */
    size_t backlog_read;
    int64_t agrees_until_ns; /* it asked for a save, and so agrees to a rival's */
    bool left;               /* its holder said goodbye, and will not rejoin */
} SeatState;

struct Server {
    Arena arena;
    ServerDesc desc;
    char tokens[ACCESS_COUNT][KEY_SIZE];
    Bytes scenario;
    uint64_t art_hash;
    int64_t now_ns, step_ns; /* the present step's time, and the time since the step before */
    ByteWriter writer, turn_writer;
    Peer peers[MAX_PEERS];
    int32_t members_admitted;
    Lobby lobby;
    char refusal[REFUSAL_TEXT_SIZE]; /* holds the last answer of lobby_admit that is no literal */
    bool lobby_changed;
    int64_t lobby_ns; /* when it was last sent */
    SeatState seat_states[PLAYER_NUMBERS];

    Match *match;
    int32_t unit_capacity;
    bool held;
    Arena snapshot_arena;
    Bytes snapshot; /* the latest, compressed */
    int32_t snapshot_tick;
    int64_t transfer_ns; /* when the server may next make a snapshot or a save */
    int64_t began_ns, due_ns, paused_ns, ended_ns, attended_ns;

    SaveWriter save_writer;
    int host_player;    /* 0 if the host has no seat */
    int32_t saved_tick; /* of the latest autosave; 0 before the first */
    int64_t saved_ns;
    Diag save_errors; /* of the save at the end */
};

#define FOR_MEMBERS(peer, server)                                                         \
    for (Peer * (peer) = (server)->peers; (peer) < (server)->peers + MAX_PEERS; (peer)++) \
        if ((peer)->member.number)

static inline void peer_send(Server *server, const Peer *peer, const Message *message) {
    message_send(&server->desc.transport, peer->connection, message, &server->writer);
}

static inline bool peer_plays(const Peer *peer) {
    return peer->member.player != SPECTATOR;
}

PRINTF_LIKE(2, 3) void server_log(const Server *server, const char *format, ...);
/* Closes the peer's connection. With a reason, the peer is told it, and does not rejoin by itself. */
void peer_drop(Server *server, Peer *peer, const char *reason);
/* Charges a rate limit. False when that is exceeded, which drops the peer for all rates but chat. */
bool peer_charge_rate(Server *server, Peer *peer, Rate rate, int64_t amount);

/* Gives a hello with no seat key the first of its saved keys whose player is absent. False if those keys have seats,
 * and all are in use. */
bool lobby_choose_key(const Server *server, Hello *hello);
bool lobby_open(Server *server, Diag *diag);
/* NULL once the peer is admitted, or else the reason for refusing it. */
const char *lobby_admit(Server *server, Peer *peer, const Hello *hello, LinkAccess access);
void lobby_leave(Server *server, const Peer *peer);
void lobby_send_chat(Server *server, const LobbyMember *speaker, ChatKind kind, const char *text);
/* Handles a request about seats, or a line of chat. */
void lobby_handle(Server *server, Peer *peer, const Message *message);
bool lobby_is_complete(Server *server);
/* As the match begins: sends away those who have no seat and may not watch. */
void lobby_close(Server *server);
void lobby_broadcast(Server *server);

/* Handles orders, a pause, or a report of the tick played. */
void lockstep_handle(Server *server, Peer *peer, const Message *message);
/* Starts the match, or plays the ticks that are due. False once the server has nothing left to do. */
bool lockstep_step(Server *server, int most_ticks);
/* Whether the match has been decided, or has reached its time limit. */
bool lockstep_is_played_out(const Server *server);
void lockstep_send_end(Server *server, const Peer *peer);

void autosave_step(Server *server);
/* Writes the final save, or removes the autosave of a finished match. */
void autosave_finish(Server *server);

/* The match as a server's save should hold it. Bots are left out unless the save is for the host. */
const Match *server_match_to_save(const Server *server, bool for_host, Arena *arena);
/* Handles a peer's request for a transfer. */
void transfers_request(Server *server, Peer *peer, Transfer transfer);
void transfers_step(Server *server, Peer *peer);
/* Sends all the parts of a transfer at once. */
void transfer_send(Server *server, const Peer *peer, Transfer transfer, Bytes bytes);
