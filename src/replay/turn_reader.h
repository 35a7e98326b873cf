/* Reads the turns of one segment of a replay in order, unpacking a record at a time. */
#pragma once

#include "replay/replay.h"

/* Zeroed, it needs turn_reader_go_to. */
typedef struct TurnReader {
    const ReplayRecord *next; /* record to unpack */
    int32_t tick;             /* at which the next turn is played */
    Bytes left;
    Arena record_arena, turn_arena;
} TurnReader;

/* `tick` is in the segment. False, as below, when the replay is damaged. */
bool turn_reader_go_to(TurnReader *reader, const ReplaySegment *segment, int32_t tick, Diag *diag);
/* Only before the segment's last tick. The turn lasts until the next call, and `check` is of the match after it. */
bool turn_reader_take(TurnReader *reader, Turn *turn, uint32_t *check, Diag *diag);
void turn_reader_free(TurnReader *reader);
