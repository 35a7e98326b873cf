#include "match/history.h"

static bool is_soldier(const UnitType *type) {
    return type->speed && !type_is_worker(type);
}

int32_t history_measure(const Standing *standing, const Rules *rules, Measure measure) {
    if (measure == MEASURE_GATHERED) return standing->gathered;
    if (measure == MEASURE_SUPPLY) return standing->supply_used;
    int64_t sum = 0;
    for (int32_t index = 0; index < rules->type_count; index++) {
        const UnitType *type = &rules->types[index];
        if (measure == MEASURE_WORKERS ? !type_is_worker(type) : !is_soldier(type)) continue;
        sum += (int64_t)standing->finished[index] * (measure == MEASURE_ARMY_VALUE ? price_total(&type->price) : 1);
    }
    return sum < INT32_MAX ? (int32_t)sum : INT32_MAX;
}

static void thin(MatchHistory *history) {
    history->sample_count /= 2;
    history->period_ticks *= 2;
    for (int player = 0; player < PLAYER_SLOTS; player++)
        for (int measure = 0; measure < MEASURE_COUNT; measure++) {
            int32_t *samples = history->players[player].samples[measure];
            for (int32_t to = 0, from = 0; to < history->sample_count; to++, from += 2) samples[to] = samples[from];
        }
}

void history_record(MatchHistory *history, const Rules *rules, int32_t tick,
                    const Standing *const standings[PLAYER_SLOTS]) {
    if (tick % TICKS_PER_SECOND) return;
    if (!history->period_ticks) history->period_ticks = HISTORY_FIRST_PERIOD_TICKS;
    bool due = tick % history->period_ticks == 0;
    if (due && history->sample_count == HISTORY_MAX_SAMPLES) thin(history);
    for (int player = 0; player < PLAYER_SLOTS; player++) {
        PlayerHistory *own = &history->players[player];
        for (int measure = 0; measure < MEASURE_COUNT && standings[player]; measure++) {
            int32_t value = history_measure(standings[player], rules, (Measure)measure);
            own->peaks[measure] = int_max(own->peaks[measure], value);
            if (due) own->samples[measure][history->sample_count] = value;
        }
    }
    history->sample_count += due;
}
