/* What a follower keeps so that it can explain a desync: a save that is known to be true, the turns since, and imprints
 * of its own recent ticks. Playing those turns again shows what the world should have been at each. */
#pragma once

#include "base/bytes.h"
#include "match/match.h"

enum { WITNESS_MAX_IMPRINTS = 64 };

/* Zeroed, it has seen nothing. It must stay where it is. */
typedef struct Witness {
    Arena arena; /* of the save and the turns */
    Bytes save;
    int32_t save_tick, agreed_tick;
    ByteWriter turns;

    Arena imprint_arena;
    ByteWriter imprints; /* since `agreed_tick` */
    struct {
        int32_t tick;
        size_t start;
    } marks[WITNESS_MAX_IMPRINTS];
    int32_t imprint_count, imprint_period;
} Witness;

/* The match is known to be true as it stands. With `jumped`, it did not get here by the turns that were noted. */
void witness_agree(Witness *witness, const Match *match, bool jumped);
/* After each tick. */
void witness_note(Witness *witness, const Match *match, Turn turn);
void witness_free(Witness *witness);

/* For a match whose checksum should be `checksum` and is not: the first tick that differs, and its units and fields.
 * NULL if playing the turns again does not give that checksum either, since then this machine does not know the truth.
 */
const char *witness_explain(const Witness *witness, const Match *match, uint64_t checksum, Arena *arena);
/* The fields in which a match differs from a save of the same tick. */
const char *witness_compare(const Match *match, Bytes save, Arena *arena);
