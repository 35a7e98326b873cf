#include "match/witness.h"

#include "match/state.h"
#include "match/turns.h"
#include "sim/imprint.h"
#include "view/command_codec.h"

/* A large world is saved seldom and imprinted at only some ticks, so that the witness costs a tick little. */
enum { SLOTS_SAVED_IN_A_TICK = 200, IMPRINT_BYTES_IN_A_TICK = 1 << 20, MOST_LINES = 20 };

void witness_agree(Witness *witness, const Match *match, bool jumped) {
    int32_t tick = witness->agreed_tick = match_ticks(match);
    witness->imprint_count = 0;
    witness->imprints.size = 0;
    if (!jumped && (tick - witness->save_tick) * SLOTS_SAVED_IN_A_TICK < world_capacity(match->world)) return;
    arena_free(&witness->arena);
    witness->save.at = match_save_for_followers(match, &witness->arena, &witness->save.size);
    witness->save_tick = tick;
    witness->turns = (ByteWriter){.arena = &witness->arena};
}

void witness_note(Witness *witness, const Match *match, Turn turn) {
    turn_encode(turn, &witness->turns);
    int32_t since = match_ticks(match) - witness->agreed_tick;
    if (witness->imprint_count == WITNESS_MAX_IMPRINTS || since % int_max(witness->imprint_period, 1)) return;
    ByteWriter *imprints = &witness->imprints;
    size_t start = witness->marks[witness->imprint_count].start = imprints->size;
    witness->marks[witness->imprint_count++].tick = match_ticks(match);
    imprints->arena = &witness->imprint_arena;
    imprint_take(match->world, false, imprints);
    witness->imprint_period =
        int_min(1 + (int32_t)((imprints->size - start) / IMPRINT_BYTES_IN_A_TICK), TICKS_PER_SECOND);
}

void witness_free(Witness *witness) {
    arena_free(&witness->arena);
    arena_free(&witness->imprint_arena);
}

static Match *follow(const Match *match, Bytes save) {
    return match_follow(&(MatchDesc){match->level, match->rules, .machine = match->machine}, save.at, save.size,
                        &(Diag){0});
}

static Bytes imprint_of(const Match *match, bool whole, Arena *arena) {
    ByteWriter writer = {.arena = arena};
    imprint_take(match->world, whole, &writer);
    return (Bytes){writer.bytes, writer.size};
}

static const char *differences(Bytes ours, const Match *truth, bool whole, Arena *arena) {
    Arena scratch = {0};
    const char *lines = imprint_compare(truth->world, ours, imprint_of(truth, whole, &scratch), MOST_LINES, arena);
    arena_free(&scratch);
    return lines;
}

const char *witness_explain(const Witness *witness, const Match *match, uint64_t checksum, Arena *arena) {
    Match *truth = follow(match, witness->save);
    if (!truth) return NULL;
    Arena scratch = {0};
    Bytes turns = {witness->turns.bytes, witness->turns.size};
    const char *lines = "";
    int32_t same_tick = witness->agreed_tick;
    int32_t first_tick = match_ticks(match);
    Turn turn;
    for (int32_t mark = 0; turns.size && turn_decode(&turns, &scratch, TURN_MAX_UNITS, &turn);) {
        match_play_turn(truth, turn);
        if (lines[0] || mark == witness->imprint_count || witness->marks[mark].tick != match_ticks(truth)) continue;
        size_t start = witness->marks[mark++].start;
        lines =
            differences((Bytes){witness->imprints.bytes + start, witness->imprints.size - start}, truth, false, arena);
        *(lines[0] ? &first_tick : &same_tick) = match_ticks(truth);
    }
    /* Then it is in a slot that no unit has, or came after the last imprint. */
    if (!lines[0]) {
        lines = differences(imprint_of(match, true, &scratch), truth, true, arena);
        if (same_tick == first_tick) same_tick = witness->agreed_tick;
    }
    bool knows = match_checksum(truth) == checksum;
    match_destroy(truth);
    arena_free(&scratch);
    if (!knows) return NULL;
    if (first_tick == same_tick + 1)
        return arena_format(arena, "The first difference is at tick %d:\n%s", first_tick, lines);
    return arena_format(arena, "The first difference is after tick %d. At tick %d:\n%s", same_tick, first_tick, lines);
}

const char *witness_compare(const Match *match, Bytes save, Arena *arena) {
    Match *truth = follow(match, save);
    Arena scratch = {0};
    bool alike = truth && world_capacity(truth->world) == world_capacity(match->world);
    const char *lines = alike ? differences(imprint_of(match, true, &scratch), truth, true, arena) : "";
    arena_free(&scratch);
    match_destroy(truth);
    return lines;
}
