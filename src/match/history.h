/* Match statistics: each player's economy and army over time, for the graphs after a match. The history has a fixed
 * size, and drops every other sample when it fills up. */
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

/* Call for every tick from 0, in order. `economies` is by player, with NULL for one that takes no part. */
void history_record(MatchHistory *history, const Rules *rules, int32_t tick,
                    const PlayerEconomy *const economies[PLAYER_NUMBERS]);

/* Serializes the history as entries of an archive. */
void history_write(const MatchHistory *history, ByteWriter *writer);
/* Reads into an empty history, at the tick `now`. False when the entries are damaged. */
bool history_read(MatchHistory *history, Bytes entries, int32_t now);
