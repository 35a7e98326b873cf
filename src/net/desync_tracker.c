#include "net/desync_tracker.h"

#include "match/lockstep.h"
#include "match/state.h"
#include "sim/persist/state_dump.h"
#include "view/command_codec.h"

/* A large world is saved seldom and imprinted at only some ticks, so that the desync tracker costs a tick little. */
enum { SLOTS_SAVED_IN_A_TICK = 200, STATE_DUMP_BYTES_IN_A_TICK = 1 << 20, MOST_LINES = 20 };

void desync_tracker_agree(DesyncTracker *desync_tracker, const Match *match, bool jumped) {
    int32_t tick = desync_tracker->agreed_tick = match_ticks(match);
    desync_tracker->state_dump_count = 0;
    desync_tracker->state_dumps.size = 0;
    if (!jumped && (tick - desync_tracker->save_tick) * SLOTS_SAVED_IN_A_TICK < world_capacity(match->world)) return;
    arena_free(&desync_tracker->arena);
    desync_tracker->save.at = match_save_for_replica(match, &desync_tracker->arena, &desync_tracker->save.size);
    desync_tracker->save_tick = tick;
    desync_tracker->turns = (ByteWriter){.arena = &desync_tracker->arena};
}

void desync_tracker_note(DesyncTracker *desync_tracker, const Match *match, Turn turn) {
    turn_encode(turn, &desync_tracker->turns);
    int32_t since = match_ticks(match) - desync_tracker->agreed_tick;
    if (desync_tracker->state_dump_count == DESYNC_TRACKER_MAX_STATE_DUMPS ||
        since % int_max(desync_tracker->state_dump_period, 1))
        return;
    ByteWriter *state_dumps = &desync_tracker->state_dumps;
    size_t start = desync_tracker->marks[desync_tracker->state_dump_count].start = state_dumps->size;
    desync_tracker->marks[desync_tracker->state_dump_count++].tick = match_ticks(match);
    state_dumps->arena = &desync_tracker->state_dump_arena;
    state_dump_take(match->world, false, state_dumps);
    desync_tracker->state_dump_period =
        int_min(1 + (int32_t)((state_dumps->size - start) / STATE_DUMP_BYTES_IN_A_TICK), TICKS_PER_SECOND);
}

void desync_tracker_free(DesyncTracker *desync_tracker) {
    arena_free(&desync_tracker->arena);
    arena_free(&desync_tracker->state_dump_arena);
}

static Match *follow(const Match *match, Bytes save) {
    return match_restore_replica(&(MatchDesc){match->level, match->rules, .machine = match->machine}, save.at,
                                 save.size, &(Diag){0});
}

static Bytes state_dump_of(const Match *match, bool whole, Arena *arena) {
    ByteWriter writer = {.arena = arena};
    state_dump_take(match->world, whole, &writer);
    return (Bytes){writer.bytes, writer.size};
}

static const char *differences(Bytes ours, const Match *truth, bool whole, Arena *arena) {
    Arena scratch = {0};
    const char *lines =
        state_dump_compare(truth->world, ours, state_dump_of(truth, whole, &scratch), MOST_LINES, arena);
    arena_free(&scratch);
    return lines;
}

const char *desync_tracker_explain(const DesyncTracker *desync_tracker, const Match *match, uint64_t checksum,
                                   Arena *arena) {
    Match *truth = follow(match, desync_tracker->save);
    if (!truth) return NULL;
    Arena scratch = {0};
    Bytes turns = {desync_tracker->turns.bytes, desync_tracker->turns.size};
    const char *lines = "";
    int32_t same_tick = desync_tracker->agreed_tick;
    int32_t first_tick = match_ticks(match);
    Turn turn;
    for (int32_t mark = 0; turns.size && turn_decode(&turns, &scratch, TURN_MAX_UNITS, &turn);) {
        match_play_turn(truth, turn);
        if (lines[0] || mark == desync_tracker->state_dump_count ||
            desync_tracker->marks[mark].tick != match_ticks(truth))
            continue;
        size_t start = desync_tracker->marks[mark++].start;
        lines =
            differences((Bytes){desync_tracker->state_dumps.bytes + start, desync_tracker->state_dumps.size - start},
                        truth, false, arena);
        *(lines[0] ? &first_tick : &same_tick) = match_ticks(truth);
    }
    /* Then it is in a slot that no unit has, or came after the last state dump. */
    if (!lines[0]) {
        lines = differences(state_dump_of(match, true, &scratch), truth, true, arena);
        if (same_tick == first_tick) same_tick = desync_tracker->agreed_tick;
    }
    bool knows = match_checksum(truth) == checksum;
    match_destroy(truth);
    arena_free(&scratch);
    if (!knows) return NULL;
    if (first_tick == same_tick + 1)
        return arena_format(arena, "The first difference is at tick %d:\n%s", first_tick, lines);
    return arena_format(arena, "The first difference is after tick %d. At tick %d:\n%s", same_tick, first_tick, lines);
}

const char *desync_tracker_compare(const Match *match, Bytes save, Arena *arena) {
    Match *truth = follow(match, save);
    Arena scratch = {0};
    bool alike = truth && world_capacity(truth->world) == world_capacity(match->world);
    const char *lines = alike ? differences(state_dump_of(match, true, &scratch), truth, true, arena) : "";
    arena_free(&scratch);
    match_destroy(truth);
    return lines;
}
