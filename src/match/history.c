#include "match/history.h"

#include "base/archive.h"
#include "base/limits.h"

static const char *const MEASURE_NAMES[MEASURE_COUNT] = {
    [MEASURE_GATHERED] = "gathered",     [MEASURE_WORKERS] = "workers", [MEASURE_ARMY] = "army",
    [MEASURE_ARMY_VALUE] = "army_value", [MEASURE_SUPPLY] = "supply",
};

int32_t history_measure(const PlayerEconomy *economy, const Rules *rules, Measure measure) {
    if (measure == MEASURE_GATHERED) return economy->gathered;
    if (measure == MEASURE_SUPPLY) return economy->supply_used;
    int64_t sum = 0;
    for (int32_t index = 0; index < rules->type_count; index++) {
        const UnitType *type = &rules->types[index];
        if (measure == MEASURE_WORKERS ? !type_is_worker(type) : !type_is_army(type)) continue;
        sum += (int64_t)economy->finished[index] * (measure == MEASURE_ARMY_VALUE ? price_total(&type->price) : 1);
    }
    return sum < INT32_MAX ? (int32_t)sum : INT32_MAX;
}

static void halve_samples(MatchHistory *history) {
    history->sample_count /= 2;
    history->period_ticks *= 2;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        for (int measure = 0; measure < MEASURE_COUNT; measure++) {
            int32_t *samples = history->players[player].samples[measure];
            for (int32_t to = 0, from = 0; to < history->sample_count; to++, from += 2) samples[to] = samples[from];
        }
}

void history_record(MatchHistory *history, const Rules *rules, int32_t tick,
                    const PlayerEconomy *const economies[PLAYER_NUMBERS]) {
    if (tick % TICKS_PER_SECOND) return;
    if (!history->period_ticks) history->period_ticks = HISTORY_FIRST_PERIOD_TICKS;
    bool due = tick % history->period_ticks == 0;
    if (due && history->sample_count == HISTORY_MAX_SAMPLES) halve_samples(history);
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        PlayerHistory *own = &history->players[player];
        for (int measure = 0; measure < MEASURE_COUNT && economies[player]; measure++) {
            int32_t value = history_measure(economies[player], rules, (Measure)measure);
            own->peaks[measure] = int_max(own->peaks[measure], value);
            if (due) own->samples[measure][history->sample_count] = value;
        }
    }
    history->sample_count += due;
}

static ArchiveName name_of(int player, int measure, const char *part) {
    return archive_name("player%d.%s.%s", player, MEASURE_NAMES[measure], part);
}

void history_write(const MatchHistory *history, ByteWriter *writer) {
    archive_put(writer, "sample_count", COLUMN_OF(&history->sample_count, 1));
    archive_put(writer, "period_ticks", COLUMN_OF(&history->period_ticks, 1));
    archive_put(writer, "built", COLUMN_OF_MEMBER(history->players, built, PLAYER_NUMBERS));
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        for (int measure = 0; measure < MEASURE_COUNT; measure++) {
            const PlayerHistory *own = &history->players[player];
            if (!own->peaks[measure]) continue;
            archive_put(writer, name_of(player, measure, "peak").text, COLUMN_OF(&own->peaks[measure], 1));
            archive_put(writer, name_of(player, measure, "samples").text,
                        COLUMN_OF(own->samples[measure], history->sample_count));
        }
}

static bool read_measure(MatchHistory *history, Bytes entries, int player, int measure) {
    int32_t *peak = &history->players[player].peaks[measure];
    int32_t *samples = history->players[player].samples[measure];
    if (!archive_get(entries, name_of(player, measure, "peak").text, COLUMN_OF(peak, 1)) ||
        !archive_get(entries, name_of(player, measure, "samples").text, COLUMN_OF(samples, history->sample_count)))
        return false;
    for (int32_t i = 0; i < history->sample_count; i++)
        if (samples[i] < 0 || samples[i] > *peak) return false;
    return *peak >= 0;
}

bool history_read(MatchHistory *history, Bytes entries, int32_t now) {
    if (!archive_is_whole(entries) || !archive_get(entries, "sample_count", COLUMN_OF(&history->sample_count, 1)) ||
        !archive_get(entries, "period_ticks", COLUMN_OF(&history->period_ticks, 1)) || history->sample_count < 0 ||
        history->sample_count > HISTORY_MAX_SAMPLES || history->period_ticks < 0 ||
        history->period_ticks > int_max(now, HISTORY_FIRST_PERIOD_TICKS) ||
        (int64_t)(history->sample_count - 1) * history->period_ticks > now)
        return false;
    if (!archive_get(entries, "built", COLUMN_OF_MEMBER(history->players, built, PLAYER_NUMBERS))) return false;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (history->players[player].built < 0 || history->players[player].built > INT32_MAX / 2) return false;
        for (int measure = 0; measure < MEASURE_COUNT; measure++)
            if (!read_measure(history, entries, player, measure)) return false;
    }
    return true;
}
