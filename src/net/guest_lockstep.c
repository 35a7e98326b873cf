/* A guest plays the server's turns a few ticks after they come, so that a late one does not show. Each time that it
 * runs dry it keeps one more in hand, and while none is late it gives them up again. */
#include "net/guest_state.h"

#include "match/lockstep.h"
#include "save/compression.h"
#include "view/command_codec.h"

#include <inttypes.h>

enum {
    TICK_NS = NS_PER_SECOND / TICKS_PER_SECOND,
    MOST_SPARE_TURNS = 15,
    CALM_SECONDS = 4,
    RACING_TURNS = 10,                      /* with this many more in hand, it plays as fast as it can */
    HOPELESS_TURNS = 20 * TICKS_PER_SECOND, /* and with this many, it asks for a snapshot */
    REPORT_TICKS = 6,
    MOST_INBOX_BYTES = TRANSFER_MAX_BYTES,
};

void guest_keep_turn(Guest *guest, Bytes message) {
    Inbox *inbox = &guest->inbox;
    if (inbox->bytes.size - inbox->read + message.size > MOST_INBOX_BYTES) {
        guest_fail(guest, "the server has sent more turns than can be kept");
        return;
    }
    if (!inbox->bytes.arena || inbox->read > (1 << 16) + inbox->bytes.size / 2) {
        ByteWriter old = inbox->bytes;
        inbox->bytes = (ByteWriter){.arena = &inbox->arenas[old.arena == &inbox->arenas[0]]};
        if (old.size > inbox->read) bytes_put(&inbox->bytes, old.bytes + inbox->read, old.size - inbox->read);
        if (old.arena) arena_free(old.arena);
        inbox->read = 0;
    }
    bytes_put_word(&inbox->bytes, (uint32_t)message.size);
    bytes_put(&inbox->bytes, message.at, message.size);
    inbox->count++;
}

/* The next turn, with the size that it takes up. */
static size_t peek_turn(const Inbox *inbox, Message *message) {
    uint32_t size;
    memcpy(&size, inbox->bytes.bytes + inbox->read, sizeof size);
    *message = (Message){0};
    if (!message_read((Bytes){inbox->bytes.bytes + inbox->read + sizeof size, size}, message))
        message->kind = MESSAGE_KINDS;
    return sizeof size + size;
}

static void drop_turns_until(Inbox *inbox, int32_t tick) {
    Message message;
    for (size_t size; inbox->count && (size = peek_turn(inbox, &message)) && message.tick <= tick; inbox->count--)
        inbox->read += size;
}

static void forget_snapshot(Guest *guest) {
    arena_free(&guest->holds[TRANSFER_SNAPSHOT].arena);
    guest->holds[TRANSFER_SNAPSHOT] = (IncomingTransfer){0};
}

void guest_restart_turns(Guest *guest) {
    drop_turns_until(&guest->inbox, INT32_MAX);
    forget_snapshot(guest);
    guest->wants_snapshot = true;
    guest->told_end = guest->report_waits = false;
}

static void ask_for_snapshot(Guest *guest) {
    guest->wants_snapshot = true;
    guest->news.phase = guest->welcomed ? GUEST_LOADING : GUEST_CONNECTING;
    guest_send(guest, &(Message){MESSAGE_REQUEST_TRANSFER, .transfer = TRANSFER_SNAPSHOT});
}

static bool unpack_snapshot(Guest *guest, Arena *arena, Bytes *snapshot, Diag *diag) {
    const ByteWriter *packed = &guest->holds[TRANSFER_SNAPSHOT].bytes;
    return (guest->has_scenario &&
            decompress(arena, (Bytes){packed->bytes, packed->size}, TRANSFER_MAX_UNPACKED, snapshot)) ||
           diag_error(diag, NOWHERE, "it is damaged");
}

static void arrive(Guest *guest, const Diag *diag) {
    forget_snapshot(guest);
    if (diag->count) {
        guest_fail(guest, "the server's match cannot be followed: %s", diag->text);
        return;
    }
    drop_turns_until(&guest->inbox, match_ticks(guest->match));
    desync_tracker_agree(&guest->desync_tracker, guest->match, true);
    guest->wants_snapshot = false;
    guest->starved = true;
    guest->reported_tick = -1;
    if (guest->welcomed || guest->told_end) guest->news.phase = GUEST_PLAYING;
}

void guest_begin_match(Guest *guest) {
    MatchDesc desc = {&guest->scenario.level, &guest->scenario.rules, .machine = guest->desc.machine,
                      .library = guest->desc.library};
    if (guest->news.player != SPECTATOR) desc.seats[guest->news.player] = guest->desc.stand_in;
    Arena scratch = {0};
    Bytes snapshot = {0};
    Diag diag = {0};
    if (unpack_snapshot(guest, &scratch, &snapshot, &diag))
        guest->match = match_restore_replica(&desc, snapshot.at, snapshot.size, &diag);
    arena_free(&scratch);
    arrive(guest, &diag);
}

void guest_send_orders(Guest *guest) {
    /* Each stays well inside a message. */
    enum { MOST_COMMANDS = 1000, MOST_UNITS = 100000 };
    /* Orders given without a connection wait in the match for the next one. */
    if (!guest->welcomed) return;
    Turn turn = match_take_orders(guest->match);
    for (int32_t first = 0, end; guest->news.player != SPECTATOR && first < turn.count; first = end) {
        int32_t units = turn.commands[first].unit_count;
        for (end = first + 1;
             end < int_min(turn.count, first + MOST_COMMANDS) && units + turn.commands[end].unit_count <= MOST_UNITS;)
            units += turn.commands[end++].unit_count;
        guest->orders.size = 0;
        turn_encode((Turn){turn.commands + first, end - first}, &guest->orders);
        guest_send(guest, &(Message){MESSAGE_ORDERS, .rest = {guest->orders.bytes, guest->orders.size}});
    }
}

static bool play_turn(Guest *guest, Message *message) {
    Inbox *inbox = &guest->inbox;
    inbox->read += peek_turn(inbox, message);
    inbox->count--;
    arena_free(&guest->turn_arena);
    if (message->kind != MESSAGE_TURN || message->tick != match_ticks(guest->match) + 1 ||
        !turn_decode(&message->rest, &guest->turn_arena, TURN_MAX_UNITS, &guest->last_turn)) {
        guest_fail(guest, "the server sent a turn that makes no sense");
        return false;
    }
    match_play_turn(guest->match, guest->last_turn);
    return true;
}

static void compare(Guest *guest, uint64_t checksum) {
    Match *match = guest->match;
    uint64_t own = match_checksum(match);
    if (own == checksum) {
        desync_tracker_agree(&guest->desync_tracker, match, false);
        return;
    }
    arena_free(&guest->report_arena);
    const char *story = desync_tracker_explain(&guest->desync_tracker, match, checksum, &guest->report_arena);
    guest->report_waits = !story;
    if (!story)
        story = arena_format(
            &guest->report_arena,
            "They agreed at tick %d. Playing the turns again does not give the server's checksum either, so this "
            "machine or build computes differently.\n",
            guest->desync_tracker.agreed_tick);
    guest->report = arena_format(&guest->report_arena,
                                 "Desync in Myriad %s, sim revision %d. At tick %d the checksum is %016" PRIx64
                                 " here, and %016" PRIx64 " on the server.\n%s",
                                 MYRIAD_VERSION, SIM_REVISION, match_ticks(match), own, checksum, story);
    guest->news.desyncs += !guest->report_waits;
    ask_for_snapshot(guest);
}

/* It plays on to the snapshot's tick, which it must find from a copy, since fields can be compared only there. */
static void finish_report(Guest *guest, Bytes snapshot) {
    Match *truth = match_restore_replica(&(MatchDesc){&guest->scenario.level, .rules = &guest->scenario.rules},
                                         snapshot.at, snapshot.size, &(Diag){0});
    int32_t tick = truth ? match_ticks(truth) : -1;
    match_destroy(truth);
    Message message;
    while (match_ticks(guest->match) < tick && guest->inbox.count && play_turn(guest, &message)) continue;
    if (match_ticks(guest->match) == tick)
        guest->report = arena_format(&guest->report_arena, "%sAt tick %d:\n%s", guest->report, tick,
                                     desync_tracker_compare(guest->match, snapshot, &guest->report_arena));
    guest->report_waits = false;
    guest->news.desyncs++;
}

static GuestStep jump(Guest *guest) {
    Arena scratch = {0};
    Bytes snapshot = {0};
    Diag diag = {0};
    if (unpack_snapshot(guest, &scratch, &snapshot, &diag)) {
        if (guest->report_waits) finish_report(guest, snapshot);
        match_jump(guest->match, snapshot.at, snapshot.size, &diag);
    }
    arena_free(&scratch);
    /* The report may have met a turn that makes no sense. */
    if (guest->news.phase != GUEST_FAILED) arrive(guest, &diag);
    return diag.count ? GUEST_WAITED : GUEST_JUMPED;
}

static bool turn_is_due(Guest *guest, int64_t now_ns) {
    const Lobby *lobby = &guest->news.lobby;
    int64_t tick_ns = TICK_NS / int_max(lobby->speed, 1);
    int32_t surplus = guest->inbox.count - 1 - guest->spare_turns;
    if (!guest->inbox.count) {
        if (guest->starved || now_ns < guest->due_ns + tick_ns / 2) return false;
        guest->starved = true;
        if (lobby->paused_by || lobby->waiting_for || guest->told_end) return false;
        guest->spare_turns = int_min(guest->spare_turns + 1, MOST_SPARE_TURNS);
        guest->calm_ns = now_ns;
        return false;
    }
    if (guest->starved) guest->due_ns = now_ns + int_max(-surplus, 0) * tick_ns;
    guest->starved = false;
    if (now_ns < guest->due_ns && surplus < RACING_TURNS) return false;
    if (now_ns - guest->calm_ns > (int64_t)CALM_SECONDS * NS_PER_SECOND) {
        guest->spare_turns = int_max(guest->spare_turns - 1, 0);
        guest->calm_ns = now_ns;
    }
    /* It drifts toward its spare turns, too gently to be seen. */
    int64_t from_ns =
        surplus >= RACING_TURNS || guest->due_ns < now_ns - RACING_TURNS * tick_ns ? now_ns : guest->due_ns;
    guest->due_ns = from_ns + tick_ns * (100 - 4 * int_clamp(surplus, -2, RACING_TURNS)) / 100;
    return true;
}

static void report_progress(Guest *guest, bool always) {
    int32_t tick = match_ticks(guest->match);
    if (tick == guest->reported_tick ||
        (guest->reported_tick >= 0 && !always && tick < guest->reported_tick + REPORT_TICKS))
        return;
    guest->reported_tick = tick;
    guest_send(guest, &(Message){MESSAGE_PLAYED, .tick = tick});
}

GuestStep guest_step(Guest *guest, int64_t now_ns) {
    GuestPhase phase = guest->news.phase;
    if (!guest->match || phase == GUEST_FAILED || phase == GUEST_OVER) return GUEST_WAITED;
    if (guest->wants_snapshot) return guest->holds[TRANSFER_SNAPSHOT].whole ? jump(guest) : GUEST_WAITED;
    if (guest->told_end && !guest->inbox.count) {
        compare(guest, guest->end_checksum);
        if (guest->wants_snapshot) return GUEST_WAITED;
        report_progress(guest, true);
        guest->news.phase = GUEST_OVER;
        return GUEST_WAITED;
    }
    report_progress(guest, false);
    if (guest->inbox.count > HOPELESS_TURNS * guest->news.lobby.speed && guest->welcomed) ask_for_snapshot(guest);
    Message message;
    if (guest->wants_snapshot || !turn_is_due(guest, now_ns) || !play_turn(guest, &message)) return GUEST_WAITED;
    desync_tracker_note(&guest->desync_tracker, guest->match, guest->last_turn);
    if (message.on) compare(guest, message.number);
    guest_send_orders(guest);
    return GUEST_TICKED;
}

Turn guest_last_turn(const Guest *guest) {
    return guest->last_turn;
}

Match *guest_match(const Guest *guest) {
    return guest->match;
}

const char *guest_desync_report(const Guest *guest) {
    return guest->report;
}

void guest_free_match(Guest *guest) {
    match_destroy(guest->match);
    desync_tracker_free(&guest->desync_tracker);
    arena_free(&guest->inbox.arenas[0]);
    arena_free(&guest->inbox.arenas[1]);
    arena_free(&guest->turn_arena);
    arena_free(&guest->report_arena);
}
