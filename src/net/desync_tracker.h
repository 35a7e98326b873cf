/* Desync reports. A guest keeps a save from when its checksum last matched the server's, the turns since, and state
 * dumps of its own recent ticks. Replaying those turns from the save shows the first tick, unit and field that differ.
 */
#pragma once

#include "base/bytes.h"
#include "match/match.h"

enum { DESYNC_TRACKER_MAX_STATE_DUMPS = 64 };

/* A zeroed tracker is empty. It must not be moved once it is used. */
typedef struct DesyncTracker {
    Arena arena; /* of the save and the turns */
    Bytes save;
    int32_t save_tick, synced_tick;
    ByteWriter turns;

    Arena state_dump_arena;
    ByteWriter state_dumps; /* since `synced_tick` */
    struct {
        int32_t tick;
        size_t start;
    } marks[DESYNC_TRACKER_MAX_STATE_DUMPS]; /* each dump's tick, and its offset in `state_dumps` */
    int32_t state_dump_count, state_dump_period;
} DesyncTracker;

/* Call when the match's checksum equals the server's. `jumped` is true if the match was just restored from a
 * snapshot, and so does not follow from the recorded turns. */
void desync_tracker_mark_synced(DesyncTracker *tracker, const Match *match, bool jumped);
/* Records the turn that was just played. */
void desync_tracker_add_turn(DesyncTracker *tracker, const Match *match, Turn turn);
void desync_tracker_free(DesyncTracker *tracker);

/* For a match whose checksum is not the server's `checksum`: the first tick that differs, with its units and fields.
 * NULL if replaying the turns does not give that checksum either, which means that this machine computes differently.
 */
const char *desync_tracker_explain(const DesyncTracker *tracker, const Match *match, uint64_t checksum, Arena *arena);
/* The fields in which a match differs from the server's at the same tick. */
const char *desync_tracker_compare(const Match *match, const Match *reference, Arena *arena);
