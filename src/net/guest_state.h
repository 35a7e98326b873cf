/* The private state of a guest. guest.c keeps the connection, and guest_lockstep.c plays the turns. */
#pragma once

#include "net/desync_tracker.h"
#include "net/guest.h"
#include "net/protocol.h"

/* A transfer as it comes in. */
typedef struct IncomingTransfer {
    Arena arena;
    ByteWriter bytes;
    int32_t total;
    bool whole;
} IncomingTransfer;

static inline void transfer_clear(IncomingTransfer *transfer) {
    arena_free(&transfer->arena);
    *transfer = (IncomingTransfer){0};
}

/* The server's turn messages that are yet to be played, each after its size. */
typedef struct TurnQueue {
    ByteWriter bytes;
    size_t read;
    int32_t count;
} TurnQueue;

struct Guest {
    Arena arena;
    GuestDesc desc;
    char name[MEMBER_NAME_SIZE];
    GuestStatus status;
    ByteWriter writer, orders;
    int64_t now_ns;

    ConnectionId connection; /* 0 between tries */
    bool welcomed;
    int64_t heard_ns, lost_ns, dial_ns;
    IncomingTransfer transfers[TRANSFER_KINDS];
    bool requested[DOWNLOAD_KINDS];
    /* The chat that the server has yet to answer, oldest first. */
    ChatLine unanswered[GUEST_CHAT_LINES];
    int32_t unanswered_count;

    bool has_scenario;
    Scenario scenario;
    Match *match;
    TurnQueue queue;
    bool wants_snapshot;
    bool end_received;
    uint64_t end_checksum;
    int32_t followed_tick; /* see guest_follow */
    int32_t reported_tick; /* -1 until it has told the server of one */

    /* The jitter buffer. */
    int64_t due_ns, buffer_changed_ns;
    int32_t buffer_turns; /* the target: how many turns to hold back */
    bool underrun;

    Arena turn_arena;
    Turn last_turn;
    DesyncTracker desync_tracker;
    Arena report_arena;
    const char *report;
    bool report_pending; /* for the snapshot to compare with */
};

/* Does nothing while there is no connection. */
void guest_send(Guest *guest, const Message *message);
PRINTF_LIKE(2, 3) void guest_fail(Guest *guest, const char *format, ...);

void guest_queue_turn(Guest *guest, Bytes message);
/* Drops the queued turns and waits for a snapshot, since a new connection's turns do not follow on from them. */
void guest_restart_turns(Guest *guest);
/* Makes the match from the first snapshot. */
void guest_begin_match(Guest *guest);
void guest_send_orders(Guest *guest);
