/* What a follower keeps so that it can explain a desync: a save that is known to be true, the turns since, and state
 * dumps of its own recent ticks. Playing those turns again shows what the world should have been at each. */
#pragma once

#include "base/bytes.h"
#include "match/match.h"

enum { DESYNC_TRACKER_MAX_STATE_DUMPS = 64 };

/* Zeroed, it has seen nothing. It must stay where it is. */
typedef struct DesyncTracker {
    Arena arena; /* of the save and the turns */
    Bytes save;
    int32_t save_tick, agreed_tick;
    ByteWriter turns;

    Arena state_dump_arena;
    ByteWriter state_dumps; /* since `agreed_tick` */
    struct {
        int32_t tick;
        size_t start;
    } marks[DESYNC_TRACKER_MAX_STATE_DUMPS];
    int32_t state_dump_count, state_dump_period;
} DesyncTracker;

/* The match is known to be true as it stands. With `jumped`, it did not get here by the turns that were noted. */
void desync_tracker_agree(DesyncTracker *desync_tracker, const Match *match, bool jumped);
/* After each tick. */
void desync_tracker_note(DesyncTracker *desync_tracker, const Match *match, Turn turn);
void desync_tracker_free(DesyncTracker *desync_tracker);

/* For a match whose checksum should be `checksum` and is not: the first tick that differs, and its units and fields.
 * NULL if playing the turns again does not give that checksum either, since then this machine does not know the truth.
 */
const char *desync_tracker_explain(const DesyncTracker *desync_tracker, const Match *match, uint64_t checksum,
                                   Arena *arena);
/* The fields in which a match differs from a save of the same tick. */
const char *desync_tracker_compare(const Match *match, Bytes save, Arena *arena);
