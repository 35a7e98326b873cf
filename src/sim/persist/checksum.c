/* The checksums by which lockstep peers and replays detect a desync. Each is a sum over a table's records, so that
 * threads can share the work, and so that the order of the units' rows does not count. Empty tables are left out. */
#include "base/random.h"
#include "sim/persist/quick_hash.h"
#include "sim/persist/tables.h"

enum { BATCH = 128, QUICK_BATCH = 256, MAX_PARTS = 64, ROWS_WORTH_A_PART = 4096 };

typedef struct Hashing {
    const StateTable *table;
    int part_count;
    uint64_t sums[MAX_PARTS];
} Hashing;

/* Each step is one-to-one, so no change to a single word of a record goes unnoticed. */
static void hash_column(uint64_t *hashes, WordColumn column, int32_t first, int32_t count) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++)
        hashes[i] = ((hashes[i] << 23 | hashes[i] >> 41) ^ word_get(&column, first + i)) * 0x9e3779b97f4a7c15ULL;
}

static void hash_part(void *context, int part, int worker) {
    (void)worker;
    Hashing *hashing = context;
    const StateTable *table = hashing->table;
    int32_t share = state_count(table) / hashing->part_count + 1;
    int32_t end = int_min((part + 1) * share, state_count(table));
    uint64_t sum = 0;
    for (int32_t first = part * share; first < end; first += BATCH) {
        uint64_t hashes[BATCH];
        int32_t count = int_min(BATCH, end - first);
        for (int32_t i = 0; i < count; i++) hashes[i] = table->columns ? 0 : (uint64_t)(first + i) << 32;
        FOR_WORD_COLUMNS (column, table) hash_column(hashes, column, first, count);
        for (int32_t i = 0; i < count; i++) sum += random_hash(hashes[i]);
    }
    hashing->sums[part] = sum;
}

uint64_t world_checksum(const World *world) {
    WorldTables tables;
    tables_list(world, &tables);
    uint64_t checksum = world->seed;
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        int32_t count = state_count(table);
        if (!count) continue;
        Hashing hashing = {table, .part_count = int_min(count / ROWS_WORTH_A_PART + 1, MAX_PARTS)};
        world_run(world, hash_part, &hashing, hashing.part_count);
        checksum += (uint64_t)count;
        for (int part = 0; part < hashing.part_count; part++) checksum += hashing.sums[part];
        checksum = random_hash(checksum);
    }
    return checksum;
}

static uint32_t mix(uint32_t hash, uint32_t word) {
    return (hash ^ hash >> 15 ^ word) * 0x9e3779b1U;
}

/* In 32-bit lanes and whole batches, so that the compiler can vectorize it. */
static void mix_batch(uint32_t *restrict hashes, const uint32_t *restrict words) {
#pragma GCC unroll 4
    for (int32_t i = 0; i < QUICK_BATCH; i++) hashes[i] = mix(hashes[i], words[i]);
}

static uint32_t hash_quickly(const StateTable *table) {
    uint32_t sum = 0;
    for (int32_t first = 0; first < state_count(table); first += QUICK_BATCH) {
        uint32_t hashes[QUICK_BATCH];
        uint32_t words[QUICK_BATCH] = {0};
        int32_t count = int_min(QUICK_BATCH, state_count(table) - first);
        for (int32_t i = 0; i < QUICK_BATCH; i++) hashes[i] = table->columns ? 0 : (uint32_t)(first + i);
        FOR_WORD_COLUMNS (column, table) {
            if (column.stride == sizeof *words)
                memcpy(words, column.first + (size_t)first * sizeof *words, (size_t)count * sizeof *words);
            else
                for (int32_t i = 0; i < count; i++) words[i] = word_get(&column, first + i);
            mix_batch(hashes, words);
        }
        for (int32_t i = 0; i < count; i++) sum += mix(hashes[i], 0);
    }
    return sum;
}

uint32_t world_quick_hash(const World *world) {
    WorldTables tables;
    tables_list(world, &tables);
    uint32_t hash = 0;
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        int32_t count = state_count(table);
        bool whole = table->columns || (!table->counter && count <= PLAYER_NUMBERS);
        if (count) hash = mix(hash, whole ? hash_quickly(table) : (uint32_t)count);
    }
    return hash;
}
