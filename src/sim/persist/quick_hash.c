#include "sim/persist/quick_hash.h"

#include "sim/persist/tables.h"

#include <string.h>

enum { BATCH = 256 };

static uint32_t mix(uint32_t hash, uint32_t word) {
    return (hash ^ hash >> 15 ^ word) * 0x9e3779b1U;
}

/* A sum over rows, in 32-bit lanes so that the compiler can do several at once. */
static uint32_t hash_rows(const Table *table) {
    uint32_t sum = 0;
    for (int32_t first = 0; first < table->count; first += BATCH) {
        uint32_t hashes[BATCH];
        uint32_t words[BATCH] = {0};
        int32_t count = int_min(BATCH, table->count - first);
        for (int32_t i = 0; i < BATCH; i++) hashes[i] = table->unordered ? 0 : (uint32_t)(first + i);
        for (int column = 0; column < table->column_count; column++) {
            if (table->stride == sizeof *words)
                memcpy(words, (const uint32_t *)table->columns[column].first + first, (size_t)count * sizeof *words);
            else
                for (int32_t i = 0; i < count; i++) words[i] = table_get(table, column, first + i);
            for (int32_t i = 0; i < BATCH; i++) hashes[i] = mix(hashes[i], words[i]);
        }
        for (int32_t i = 0; i < count; i++) sum += mix(hashes[i], 0);
    }
    return sum;
}

uint32_t world_quick_hash(const World *world) {
    Table tables[MAX_TABLES];
    int count = tables_list(world, tables);
    uint32_t pulse = 0;
    for (const Table *table = tables; table < tables + count; table++)
        pulse = mix(pulse,
                    table->unordered || table->capacity <= PLAYER_NUMBERS ? hash_rows(table) : (uint32_t)table->count);
    return pulse;
}
