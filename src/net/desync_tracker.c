#include "net/desync_tracker.h"

#include "match/lockstep.h"
#include "match/state.h"
#include "sim/persist/state_dump.h"
#include "view/command_codec.h"

/* A large world is saved seldom and dumped at only some ticks, so that tracking adds little to a tick. */
enum { SLOTS_SAVED_IN_A_TICK = 200, STATE_DUMP_BYTES_IN_A_TICK = 1 << 20, MAX_LINES = 20 };

void desync_tracker_mark_synced(DesyncTracker *tracker, const Match *match, bool jumped) {
    int32_t tick = tracker->synced_tick = match_ticks(match);
    tracker->state_dump_count = 0;
    tracker->state_dumps.size = 0;
    if (!jumped && (tick - tracker->save_tick) * SLOTS_SAVED_IN_A_TICK < world_capacity(match->world)) return;
    arena_free(&tracker->arena);
    tracker->save.at = match_save_for_replica(match, &tracker->arena, &tracker->save.size);
    tracker->save_tick = tick;
    tracker->turns = (ByteWriter){.arena = &tracker->arena};
}

void desync_tracker_add_turn(DesyncTracker *tracker, const Match *match, Turn turn) {
    turn_encode(turn, &tracker->turns);
    int32_t since = match_ticks(match) - tracker->synced_tick;
    if (tracker->state_dump_count == DESYNC_TRACKER_MAX_STATE_DUMPS || since % int_max(tracker->state_dump_period, 1))
        return;
    ByteWriter *state_dumps = &tracker->state_dumps;
    size_t start = tracker->marks[tracker->state_dump_count].start = state_dumps->size;
    tracker->marks[tracker->state_dump_count++].tick = match_ticks(match);
    state_dumps->arena = &tracker->state_dump_arena;
    state_dump_take(match->world, false, state_dumps);
    tracker->state_dump_period =
        int_min(1 + (int32_t)((state_dumps->size - start) / STATE_DUMP_BYTES_IN_A_TICK), TICKS_PER_SECOND);
}

void desync_tracker_free(DesyncTracker *tracker) {
    arena_free(&tracker->arena);
    arena_free(&tracker->state_dump_arena);
}

static Bytes state_dump_of(const Match *match, bool whole, Arena *arena) {
    ByteWriter writer = {.arena = arena};
    state_dump_take(match->world, whole, &writer);
    return (Bytes){writer.bytes, writer.size};
}

static const char *differences(Bytes ours, const Match *reference, bool whole, Arena *arena) {
    SCOPED Arena scratch = {0};
    return state_dump_compare(reference->world, ours, state_dump_of(reference, whole, &scratch), MAX_LINES, arena);
}

const char *desync_tracker_explain(const DesyncTracker *tracker, const Match *match, uint64_t checksum, Arena *arena) {
    Match *reference = match_restore_replica(&(MatchDesc){match->level, match->rules, .machine = match->machine},
                                             tracker->save.at, tracker->save.size, &(Diag){0});
    if (!reference) return NULL;
    SCOPED Arena scratch = {0};
    Bytes turns = {tracker->turns.bytes, tracker->turns.size};
    const char *lines = "";
    int32_t same_tick = tracker->synced_tick;
    int32_t first_tick = match_ticks(match);
    Turn turn;
    for (int32_t mark = 0; turns.size && turn_decode(&turns, &scratch, TURN_MAX_UNITS, &turn);) {
        match_play_turn(reference, turn);
        if (lines[0] || mark == tracker->state_dump_count || tracker->marks[mark].tick != match_ticks(reference))
            continue;
        size_t start = tracker->marks[mark++].start;
        lines = differences((Bytes){tracker->state_dumps.bytes + start, tracker->state_dumps.size - start}, reference,
                            false, arena);
        *(lines[0] ? &first_tick : &same_tick) = match_ticks(reference);
    }
    /* The difference is in a slot that no unit has, or came after the last state dump. */
    if (!lines[0]) {
        lines = differences(state_dump_of(match, true, &scratch), reference, true, arena);
        if (same_tick == first_tick) same_tick = tracker->synced_tick;
    }
    bool reproduced = match_checksum(reference) == checksum;
    match_destroy(reference);
    if (!reproduced) return NULL;
    if (first_tick == same_tick + 1)
        return arena_format(arena, "The first difference is at tick %d:\n%s", first_tick, lines);
    return arena_format(arena, "The first difference is after tick %d. At tick %d:\n%s", same_tick, first_tick, lines);
}

const char *desync_tracker_compare(const Match *match, const Match *reference, Arena *arena) {
    SCOPED Arena scratch = {0};
    bool alike = world_capacity(reference->world) == world_capacity(match->world);
    return alike ? differences(state_dump_of(match, true, &scratch), reference, true, arena) : "";
}
