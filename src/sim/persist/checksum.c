/* The checksums by which lockstep peers and replays detect a desync. Each is a sum over a table's records, so that
 * threads can share the work, and so that the order of the units' rows does not count. Empty tables are left out. */
#include "base/random.h"
#include "sim/persist/quick_hash.h"
#include "sim/persist/tables.h"

#include <string.h>

enum { BATCH = 128, GROUP = 8, QUICK_BATCH = 16, MAX_PARTS = 64, ROWS_WORTH_A_PART = 4096 };

typedef struct Hashing {
    const StateTable *table;
    int part_count;
    uint64_t sums[MAX_PARTS];
} Hashing;

/* Each step is one-to-one, so no change to a single word of a record goes unnoticed. A record of zeros adds nothing. */
static uint64_t hash_records(const StateTable *table, const int32_t *indices, int32_t count) {
    uint64_t hashes[BATCH] = {0};
    FOR_WORD_COLUMNS (column, table)
#pragma GCC unroll 4
        for (int32_t i = 0; i < count; i++)
            hashes[i] = ((hashes[i] << 23 | hashes[i] >> 41) ^ word_get(&column, indices[i])) * 0x9e3779b97f4a7c15ULL;
    uint64_t sum = 0;
    for (int32_t i = 0; i < count; i++)
        if (hashes[i]) sum += random_hash(hashes[i] + (table->columns ? 0 : (uint64_t)indices[i] << 32));
    return sum;
}

/* Most slots are free, and most units have no job or queue, so most records can be passed over a group at a time. */
static bool group_is_zero(const StateTable *table, int32_t first) {
    if (table->columns || first + GROUP > state_count(table)) return false;
    const char *bytes = (const char *)table->records + (size_t)first * table->stride;
    return !*bytes && !memcmp(bytes, bytes + 1, GROUP * table->stride - 1);
}

static void hash_part(void *context, int part, int worker) {
    (void)worker;
    Hashing *hashing = context;
    const StateTable *table = hashing->table;
    int32_t share = state_count(table) / hashing->part_count + 1;
    int32_t end = int_min((part + 1) * share, state_count(table));
    uint64_t sum = 0;
    for (int32_t first = part * share; first < end;) {
        int32_t indices[BATCH];
        int32_t count = 0;
        for (; first < end && count + GROUP <= BATCH; first += GROUP)
            if (!group_is_zero(table, first))
                for (int32_t index = first; index < int_min(first + GROUP, end); index++) indices[count++] = index;
        sum += hash_records(table, indices, count);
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

/* One-to-one like mix(), but with no multiplication, which is slow in the SIMD that every x86-64 has. */
static uint32_t stir(uint32_t hash, uint32_t word) {
    hash += word + (hash << 10);
    return hash ^ hash >> 6;
}

/* A few rows at a time, which the compiler keeps in SIMD registers through all the columns. They are padded for it. */
static uint32_t hash_rows_quickly(const StateTable *table) {
    uint32_t sum = 0;
    for (int32_t first = 0; first < state_count(table); first += QUICK_BATCH) {
        uint32_t hashes[QUICK_BATCH] = {0};
        for (int column = 0; column < table->field_count; column++) {
            const int32_t *words = table->columns[column] + first;
#pragma GCC unroll 4
            for (int32_t i = 0; i < QUICK_BATCH; i++) hashes[i] = stir(hashes[i], (uint32_t)words[i]);
        }
        for (int32_t i = int_min(state_count(table) - first, QUICK_BATCH); i < QUICK_BATCH; i++) hashes[i] = 0;
        for (int32_t i = 0; i < QUICK_BATCH; i++) sum += mix(mix(0, hashes[i]), 0);
    }
    return sum;
}

/* For a table of at most PLAYER_NUMBERS records. */
static uint32_t hash_records_quickly(const StateTable *table) {
    uint32_t hash = 0;
    FOR_WORD_COLUMNS (column, table)
        for (int32_t i = 0; i < state_count(table); i++) hash = mix(hash, word_get(&column, i));
    return hash;
}

uint32_t world_quick_hash(const World *world) {
    WorldTables tables;
    tables_list(world, &tables);
    uint32_t hash = 0;
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        int32_t count = state_count(table);
        if (!count) continue;
        if (table->columns)
            hash = mix(hash, hash_rows_quickly(table));
        else
            hash =
                mix(hash, !table->counter && count <= PLAYER_NUMBERS ? hash_records_quickly(table) : (uint32_t)count);
    }
    return hash;
}
