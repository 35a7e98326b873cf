/* Inside a guest. guest.c keeps the connection, and guest_lockstep.c plays the turns. */
#pragma once

#include "net/desync_tracker.h"
#include "net/guest.h"
#include "net/protocol.h"
#include "os/clock.h"

/* A transfer as it comes in. */
typedef struct IncomingTransfer {
    Arena arena;
    ByteWriter bytes;
    int32_t total;
    bool whole;
} IncomingTransfer;

/* The server's turn messages that are yet to be played, each after its size. Two arenas take turns to hold them. */
typedef struct Inbox {
    Arena arenas[2];
    ByteWriter bytes;
    size_t read;
    int32_t count;
} Inbox;

struct Guest {
    Arena arena;
    GuestDesc desc;
    char name[MEMBER_NAME_SIZE];
    GuestStatus news;
    ByteWriter writer, orders;
    int64_t now_ns;

    ConnectionId connection; /* 0 between tries */
    bool welcomed;
    int64_t heard_ns, lost_ns, dial_ns;
    IncomingTransfer holds[TRANSFER_KINDS];
    bool asked[DOWNLOAD_KINDS];
    /* The chat that the server has yet to answer, oldest first. */
    ChatLine unanswered[GUEST_CHAT_LINES];
    int32_t unanswered_count;

    bool has_scenario;
    Scenario scenario;
    Match *match;
    Inbox inbox;
    bool wants_snapshot;
    bool told_end;
    uint64_t end_checksum;
    int32_t reported_tick; /* -1 until it has told the server of one */

    /* Its pace. */
    int64_t due_ns, calm_ns;
    int32_t spare_turns; /* that it tries to keep in hand */
    bool starved;

    Arena turn_arena;
    Turn last_turn;
    DesyncTracker desync_tracker;
    Arena report_arena;
    const char *report;
    bool report_waits; /* for the snapshot to compare with */
};

/* Ignored while there is no link. */
void guest_send(Guest *guest, const Message *message);
PRINTF_LIKE(2, 3) void guest_fail(Guest *guest, const char *format, ...);

void guest_keep_turn(Guest *guest, Bytes message);
/* For a new connection, whose turns will not follow on. */
void guest_restart_turns(Guest *guest);
/* Makes the match from the first snapshot. */
void guest_begin_match(Guest *guest);
void guest_send_orders(Guest *guest);
void guest_free_match(Guest *guest);
