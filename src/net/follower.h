/* Inside a guest. guest.c keeps the connection, and following.c plays the turns. */
#pragma once

#include "match/witness.h"
#include "net/guest.h"
#include "net/protocol.h"
#include "os/clock.h"

/* A cargo as it comes in. */
typedef struct Hold {
    Arena arena;
    ByteWriter bytes;
    int32_t total;
    bool whole;
} Hold;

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
    GuestNews news;
    ByteWriter writer, orders;
    int64_t now_ns;

    LinkId link; /* 0 between tries */
    bool welcomed;
    int64_t heard_ns, lost_ns, dial_ns;
    Hold holds[CARGO_KINDS];
    bool asked[PARCEL_KINDS];
    /* The chat that the server has yet to answer, oldest first. */
    ChatLine unanswered[GUEST_KEPT_LINES];
    int32_t unanswered_count;

    bool has_kit;
    Kit kit;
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
    Witness witness;
    Arena report_arena;
    const char *report;
    bool report_waits; /* for the snapshot to compare with */
};

/* Ignored while there is no link. */
void guest_send(Guest *guest, const Message *message);
PRINTF_LIKE(2, 3) void guest_fail(Guest *guest, const char *format, ...);

void following_keep_turn(Guest *guest, Bytes message);
/* For a new connection, whose turns will not follow on. */
void following_restart(Guest *guest);
/* Makes the match from the first snapshot. */
void following_begin(Guest *guest);
void following_send_orders(Guest *guest);
void following_free(Guest *guest);
