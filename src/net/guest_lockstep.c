/* A guest's half of lockstep: playing turns, checking for a desync, and catching up from a snapshot. Turns wait in an
 * adaptive jitter buffer, so that a late one does not show. The buffer grows by a turn at each underrun, up to half a
 * second, and shrinks by a turn after each few seconds without one. */
#include "net/guest_state.h"

#include "match/lockstep.h"
#include "save/compression.h"
#include "view/command_codec.h"

#include <inttypes.h>

enum {
    MAX_BUFFER_TURNS = 15,
    SHRINK_BUFFER_SECONDS = 4,
    CATCH_UP_TURNS = 10,                  /* with this many over the buffer, it plays as fast as it can */
    RESYNC_TURNS = 20 * TICKS_PER_SECOND, /* with this many queued, it asks for a snapshot */
    REPORT_TICKS = 6,
    MAX_QUEUED_BYTES = TRANSFER_MAX_BYTES,
};

void guest_queue_turn(Guest *guest, Bytes message) {
    TurnQueue *queue = &guest->queue;
    if (queue->bytes.size - queue->read + message.size > MAX_QUEUED_BYTES) {
        guest_fail(guest, "the server has sent more turns than can be kept");
        return;
    }
    if (queue->read > (1 << 16) + queue->bytes.size / 2) {
        queue->bytes.size -= queue->read;
        memmove(queue->bytes.bytes, queue->bytes.bytes + queue->read, queue->bytes.size);
        queue->read = 0;
    }
    bytes_put_word(&queue->bytes, (uint32_t)message.size);
    bytes_put(&queue->bytes, message.at, message.size);
    queue->count++;
}

/* Reads the next turn, and returns the bytes that it takes up in the queue. */
static size_t peek_turn(const TurnQueue *queue, Message *message) {
    uint32_t size;
    memcpy(&size, queue->bytes.bytes + queue->read, sizeof size);
    *message = (Message){0};
    if (!message_read((Bytes){queue->bytes.bytes + queue->read + sizeof size, size}, message))
        message->kind = MESSAGE_KINDS;
    return sizeof size + size;
}

static void drop_turns_until(TurnQueue *queue, int32_t tick) {
    Message message;
    for (size_t size; queue->count && (size = peek_turn(queue, &message)) && message.tick <= tick; queue->count--)
        queue->read += size;
}

void guest_restart_turns(Guest *guest) {
    drop_turns_until(&guest->queue, INT32_MAX);
    transfer_clear(&guest->transfers[TRANSFER_SNAPSHOT]);
    guest->wants_snapshot = true;
    guest->end_received = guest->report_pending = false;
}

static void ask_for_snapshot(Guest *guest) {
    guest->wants_snapshot = true;
    guest->status.phase = guest->welcomed ? GUEST_LOADING : GUEST_CONNECTING;
    guest_send(guest, &(Message){MESSAGE_REQUEST_TRANSFER, .transfer = TRANSFER_SNAPSHOT});
}

static bool unpack_snapshot(Guest *guest, Arena *arena, Bytes *snapshot, Diag *diag) {
    const ByteWriter *packed = &guest->transfers[TRANSFER_SNAPSHOT].bytes;
    return (guest->has_scenario &&
            decompress(arena, (Bytes){packed->bytes, packed->size}, TRANSFER_MAX_UNPACKED, snapshot)) ||
           diag_error(diag, NOWHERE, "it is damaged");
}

static void resume_from_snapshot(Guest *guest, const Diag *diag) {
    transfer_clear(&guest->transfers[TRANSFER_SNAPSHOT]);
    if (diag->count) {
        guest_fail(guest, "the server's match cannot be followed: %s", diag->text);
        return;
    }
    drop_turns_until(&guest->queue, match_ticks(guest->match));
    desync_tracker_mark_synced(&guest->desync_tracker, guest->match, true);
    guest->wants_snapshot = false;
    guest->underrun = true;
    guest->reported_tick = -1;
    if (guest->welcomed || guest->end_received) guest->status.phase = GUEST_PLAYING;
}

void guest_begin_match(Guest *guest) {
    MatchDesc desc = {&guest->scenario.level, &guest->scenario.rules, .machine = guest->desc.machine,
                      .library = guest->desc.library};
    if (guest->status.player != SPECTATOR) desc.seats[guest->status.player] = guest->desc.stand_in;
    SCOPED Arena scratch = {0};
    Bytes snapshot = {0};
    Diag diag = {0};
    if (unpack_snapshot(guest, &scratch, &snapshot, &diag))
        guest->match = match_restore_replica(&desc, snapshot.at, snapshot.size, &diag);
    resume_from_snapshot(guest, &diag);
}

void guest_send_orders(Guest *guest) {
    /* These limits keep each batch well inside a message. */
    enum { MAX_COMMANDS = 1000, MAX_UNITS_NAMED = 100000 };
    /* Orders given without a connection wait in the match for the next one. */
    if (!guest->welcomed) return;
    Turn turn = match_take_orders(guest->match);
    for (int32_t first = 0, end; guest->status.player != SPECTATOR && first < turn.count; first = end) {
        int32_t units = turn.commands[first].unit_count;
        for (end = first + 1; end < int_min(turn.count, first + MAX_COMMANDS) &&
                              units + turn.commands[end].unit_count <= MAX_UNITS_NAMED;)
            units += turn.commands[end++].unit_count;
        guest->orders.size = 0;
        turn_encode((Turn){turn.commands + first, end - first}, &guest->orders);
        guest_send(guest, &(Message){MESSAGE_ORDERS, .rest = {guest->orders.bytes, guest->orders.size}});
    }
}

static bool play_turn(Guest *guest, Message *message) {
    TurnQueue *queue = &guest->queue;
    queue->read += peek_turn(queue, message);
    queue->count--;
    arena_free(&guest->turn_arena);
    if (message->kind != MESSAGE_TURN || message->tick != match_ticks(guest->match) + 1 ||
        !turn_decode(&message->rest, &guest->turn_arena, TURN_MAX_UNITS, &guest->last_turn)) {
        guest_fail(guest, "the server sent a turn that makes no sense");
        return false;
    }
    match_play_turn(guest->match, guest->last_turn);
    return true;
}

static void check_for_desync(Guest *guest, uint64_t checksum) {
    Match *match = guest->match;
    uint64_t own = match_checksum(match);
    if (own == checksum) {
        desync_tracker_mark_synced(&guest->desync_tracker, match, false);
        return;
    }
    arena_free(&guest->report_arena);
    const char *explanation = desync_tracker_explain(&guest->desync_tracker, match, checksum, &guest->report_arena);
    guest->report_pending = !explanation;
    if (!explanation)
        explanation = arena_format(
            &guest->report_arena,
            "They agreed at tick %d. Playing the turns again does not give the server's checksum either, so this "
            "machine or build computes differently.\n",
            guest->desync_tracker.synced_tick);
    guest->report = arena_format(&guest->report_arena,
                                 "Desync in Myriad %s, sim revision %d. At tick %d the checksum is %016" PRIx64
                                 " here, and %016" PRIx64 " on the server.\n%s",
                                 MYRIAD_VERSION, SIM_REVISION, match_ticks(match), own, checksum, explanation);
    guest->status.desyncs += !guest->report_pending;
    ask_for_snapshot(guest);
}

/* Fields can be compared only at the same tick, so the match plays on to the snapshot's tick first. */
static void finish_report(Guest *guest, Bytes snapshot) {
    Match *reference = match_restore_replica(&(MatchDesc){&guest->scenario.level, .rules = &guest->scenario.rules},
                                             snapshot.at, snapshot.size, &(Diag){0});
    int32_t tick = reference ? match_ticks(reference) : -1;
    Message message;
    while (match_ticks(guest->match) < tick && guest->queue.count && play_turn(guest, &message)) continue;
    if (match_ticks(guest->match) == tick)
        guest->report = arena_format(&guest->report_arena, "%sAt tick %d:\n%s", guest->report, tick,
                                     desync_tracker_compare(guest->match, reference, &guest->report_arena));
    match_destroy(reference);
    guest->report_pending = false;
    guest->status.desyncs++;
}

static GuestStep jump_to_snapshot(Guest *guest) {
    SCOPED Arena scratch = {0};
    Bytes snapshot = {0};
    Diag diag = {0};
    if (unpack_snapshot(guest, &scratch, &snapshot, &diag)) {
        if (guest->report_pending) finish_report(guest, snapshot);
        match_jump(guest->match, snapshot.at, snapshot.size, &diag);
    }
    /* The report may have met a turn that makes no sense. */
    if (guest->status.phase != GUEST_FAILED) resume_from_snapshot(guest, &diag);
    return diag.count ? GUEST_WAITED : GUEST_JUMPED;
}

static bool turn_is_due(Guest *guest, int64_t now_ns) {
    const Lobby *lobby = &guest->status.lobby;
    int64_t tick_ns = TURN_NS / int_max(lobby->speed, 1);
    int32_t surplus = guest->queue.count - 1 - guest->buffer_turns;
    if (!guest->queue.count) {
        if (guest->underrun || now_ns < guest->due_ns + tick_ns / 2) return false;
        guest->underrun = true;
        if (lobby->paused_by || lobby->waiting_for || guest->end_received) return false;
        guest->buffer_turns = int_min(guest->buffer_turns + 1, MAX_BUFFER_TURNS);
        guest->buffer_changed_ns = now_ns;
        return false;
    }
    if (guest->underrun) guest->due_ns = now_ns + int_max(-surplus, 0) * tick_ns;
    guest->underrun = false;
    if (now_ns < guest->due_ns && surplus < CATCH_UP_TURNS) return false;
    if (now_ns - guest->buffer_changed_ns > SECONDS(SHRINK_BUFFER_SECONDS)) {
        guest->buffer_turns = int_max(guest->buffer_turns - 1, 0);
        guest->buffer_changed_ns = now_ns;
    }
    /* The pace drifts toward the buffer's target, too gently to be seen. */
    int64_t from_ns =
        surplus >= CATCH_UP_TURNS || guest->due_ns < now_ns - CATCH_UP_TURNS * tick_ns ? now_ns : guest->due_ns;
    guest->due_ns = from_ns + tick_ns * (100 - 4 * int_clamp(surplus, -2, CATCH_UP_TURNS)) / 100;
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
    GuestPhase phase = guest->status.phase;
    if (!guest->match || phase == GUEST_FAILED || phase == GUEST_OVER) return GUEST_WAITED;
    if (guest->wants_snapshot)
        return guest->transfers[TRANSFER_SNAPSHOT].whole ? jump_to_snapshot(guest) : GUEST_WAITED;
    if (guest->end_received && !guest->queue.count) {
        check_for_desync(guest, guest->end_checksum);
        if (guest->wants_snapshot) return GUEST_WAITED;
        report_progress(guest, true);
        guest->status.phase = GUEST_OVER;
        return GUEST_WAITED;
    }
    report_progress(guest, false);
    if (guest->queue.count > RESYNC_TURNS * guest->status.lobby.speed && guest->welcomed) ask_for_snapshot(guest);
    Message message;
    if (guest->wants_snapshot || !turn_is_due(guest, now_ns) || !play_turn(guest, &message)) return GUEST_WAITED;
    desync_tracker_add_turn(&guest->desync_tracker, guest->match, guest->last_turn);
    if (message.on) check_for_desync(guest, message.number);
    guest_send_orders(guest);
    return GUEST_TICKED;
}

bool guest_share_world(Guest *guest, const Match *served) {
    bool jumps = match_ticks(guest->match) != match_ticks(served);
    SCOPED Arena scratch = {0};
    Bytes snapshot = {0};
    Diag diag = {0};
    if (jumps) snapshot.at = match_save_for_replica(served, &scratch, &snapshot.size);
    if (jumps && !match_jump(guest->match, snapshot.at, snapshot.size, &diag)) {
        resume_from_snapshot(guest, &diag);
        return false;
    }
    match_share_world(guest->match, served);
    guest->followed_tick = match_ticks(served);
    desync_tracker_free(&guest->desync_tracker);
    guest->desync_tracker = (DesyncTracker){0};
    return jumps;
}

/* The turns and snapshots that still come by the connection are not needed. */
GuestStep guest_follow(Guest *guest) {
    int32_t tick = match_ticks(guest->match);
    drop_turns_until(&guest->queue, tick);
    if (guest->wants_snapshot && guest->transfers[TRANSFER_SNAPSHOT].whole) {
        transfer_clear(&guest->transfers[TRANSFER_SNAPSHOT]);
        guest->wants_snapshot = false;
        guest->reported_tick = -1;
        if (guest->welcomed) guest->status.phase = GUEST_PLAYING;
    }
    report_progress(guest, guest->end_received);
    if (tick == guest->followed_tick) {
        if (guest->end_received && guest->status.phase == GUEST_PLAYING) guest->status.phase = GUEST_OVER;
        return GUEST_WAITED;
    }
    guest->followed_tick = tick;
    guest->last_turn = match_last_turn(match_leader(guest->match));
    match_follow(guest->match);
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
