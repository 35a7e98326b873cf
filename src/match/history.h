/* How each player fared over a match, for graphs. Its size is fixed: when it fills up it drops every other sample. */
#pragma once

#include "base/bytes.h"
#include "view/player_economy.h"

typedef enum Measure {
    MEASURE_GATHERED, /* all resources since the match began; income is its rise from one sample to the next */
    MEASURE_WORKERS,
    MEASURE_ARMY,       /* units that move and are not workers */
    MEASURE_ARMY_VALUE, /* what they cost */
    MEASURE_SUPPLY,     /* in use */
    MEASURE_COUNT,
} Measure;

enum { HISTORY_MAX_SAMPLES = 256, HISTORY_FIRST_PERIOD_TICKS = 4 * TICKS_PER_SECOND };

typedef struct PlayerHistory {
    int32_t samples[MEASURE_COUNT][HISTORY_MAX_SAMPLES];
    int32_t peaks[MEASURE_COUNT]; /* the highest of each, looked at once a second */
    int32_t built;                /* how many of its PlayerEconomy's `made` were buildings */
} PlayerHistory;

/* Zeroed, it is empty. Sample number n was taken at tick n × period_ticks. */
typedef struct MatchHistory {
    int32_t sample_count, period_ticks;
    PlayerHistory players[PLAYER_NUMBERS];
} MatchHistory;

int32_t history_measure(const PlayerEconomy *economy, const Rules *rules, Measure measure);

/* For every tick from 0, in order. `economies` is by player, with NULL for one that takes no part. */
void history_record(MatchHistory *history, const Rules *rules, int32_t tick,
                    const PlayerEconomy *const economies[PLAYER_NUMBERS]);

/* As entries of an archive. */
void history_write(const MatchHistory *history, ByteWriter *writer);
/* Into an empty history, before the tick `now`. False when the entries are damaged. */
bool history_read(MatchHistory *history, Bytes entries, int32_t now);
