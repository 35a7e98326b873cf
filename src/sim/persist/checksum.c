/* The checksums by which lockstep peers and replays detect a desync. Each is a sum over fixed pieces of the state, so
 * that threads can share the work, and so that the order of the units' rows does not count. Empty tables are left out,
 * and so are groups of free slots, which are cleared before they are next used. */
#include "base/random.h"
#include "sim/persist/quick_hash.h"
#include "sim/persist/tables.h"
#include "sim/simd_versions.h"

#include <string.h>

enum { WORD_BYTES = 4, LANES = 8, CHAINS = 4, STEP_WORDS = LANES * CHAINS, PIECE_WORDS = 2048, MAX_PARTS = 64 };
typedef uint32_t Lanes __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

/* One-to-one in both arguments, so no change to a single word goes unnoticed. */
#define MIX(hash, word) (((hash) ^ (hash) >> 15 ^ (word)) * 0x9e3779b1U)
#define FOR_CHAINS(chain) _Pragma("GCC unroll 4") for (ptrdiff_t chain = 0; (chain) < CHAINS; (chain)++)

/* A hash of a run of words. It has several chains, so that their multiplications overlap. */
typedef struct Hash {
    Lanes chains[CHAINS];
} Hash;

static inline void hash_add(Hash *hash, const void *words, size_t count) {
    const Lanes *next = words;
    for (; count >= STEP_WORDS; count -= STEP_WORDS, next += CHAINS)
        FOR_CHAINS (chain) hash->chains[chain] = MIX(hash->chains[chain], next[chain]);
    for (; count >= LANES; count -= LANES, next++) hash->chains[0] = MIX(hash->chains[0], *next);
    if (!count) return;
    Lanes last = {0};
    memcpy(&last, next, count * WORD_BYTES);
    hash->chains[1] = MIX(hash->chains[1], last);
}

/* `place` tells this run from others with the same words. */
static inline uint64_t hash_finish(const Hash *hash, uint64_t place) {
    Lanes all = {0};
    FOR_CHAINS (chain) all = MIX(all, hash->chains[chain]);
    for (int lane = 0; lane < LANES; lane += 2) place = random_hash(place ^ all[lane] ^ (uint64_t)all[lane + 1] << 32);
    return place;
}

typedef struct Hashing {
    const World *world;
    const StateTable *tables[TABLE_COUNT], *slot_tables[TABLE_COUNT]; /* those whose records are nothing but state */
    int table_count, slot_table_count;
    int part_count;
    uint64_t sums[MAX_PARTS];
} Hashing;

/* Where a part starts, of something that has `count` pieces. */
static int32_t part_start(const Hashing *hashing, int part, int32_t count) {
    return (int32_t)((int64_t)count * part / hashing->part_count);
}

/* Each lane takes one row through all the columns, which are padded for it. */
static inline uint32_t hash_rows(const Hashing *hashing, int part) {
    _Static_assert((int)STEP_WORDS <= (int)ROW_PADDING, "a step may end past the last row");
    const UnitTable *units = &hashing->world->units;
    int32_t steps = (units->row_count + STEP_WORDS - 1) / STEP_WORDS;
    int32_t end = part_start(hashing, part + 1, steps) * STEP_WORDS;
    Lanes sums = {0};
    for (int32_t first = part_start(hashing, part, steps) * STEP_WORDS; first < end; first += STEP_WORDS) {
        Hash hash = {0};
        for (int column = 0; column < UNIT_COLUMN_COUNT; column++)
            hash_add(&hash, units->columns[column] + first, STEP_WORDS);
        FOR_CHAINS (chain) {
            Lanes rows = (Lanes){0, 1, 2, 3, 4, 5, 6, 7} + (uint32_t)(first + chain * LANES);
            Lanes mixed = MIX(hash.chains[chain], 0U);
            sums += (mixed ^ mixed >> 15) & (Lanes)(rows < (uint32_t)units->row_count);
        }
    }
    uint32_t sum = 0;
    for (int lane = 0; lane < LANES; lane++) sum += sums[lane];
    return sum;
}

/* One block of slots in every table by slot. It goes by groups of LANES records, which are whole vectors. */
static inline uint64_t hash_slots(const Hashing *hashing, int32_t block) {
    const World *world = hashing->world;
    uint32_t living = slot_words_union(&world->slot_sets.blocks[block], SLOTS_LIVING);
    if (!living) return 0;
    Hash hash = {0};
    for (int32_t first = block * SLOTS_IN_A_BLOCK; living; living >>= LANES, first += LANES)
        for (int i = 0; living % (1 << LANES) && i < hashing->slot_table_count; i++) {
            const StateTable *table = hashing->slot_tables[i];
            hash_add(&hash, (const char *)table->records + (size_t)first * table->stride,
                     (size_t)int_min(world->capacity - first, LANES) * table->stride / WORD_BYTES);
        }
    return hash_finish(&hash, (uint64_t)block);
}

static inline uint64_t hash_table(const Hashing *hashing, int index, int part) {
    const StateTable *table = hashing->tables[index];
    size_t words = (size_t)state_count(table) * table->stride / WORD_BYTES;
    int32_t pieces = (int32_t)((words + PIECE_WORDS - 1) / PIECE_WORDS);
    uint64_t sum = 0;
    for (int32_t piece = part_start(hashing, part, pieces); piece < part_start(hashing, part + 1, pieces); piece++) {
        size_t first = (size_t)piece * PIECE_WORDS;
        Hash hash = {0};
        hash_add(&hash, (const uint32_t *)table->records + first,
                 words - first < PIECE_WORDS ? words - first : PIECE_WORDS);
        sum += hash_finish(&hash, (uint64_t)(index + 1) << 32 | (uint32_t)piece);
    }
    return sum;
}

/* The rows' sum wraps at 32 bits, so it goes in the upper half. */
static void hash_part(void *context, int part, int worker) {
    (void)worker;
    Hashing *hashing = context;
    uint64_t sum = (uint64_t)hash_rows(hashing, part) << 32;
    int32_t blocks =
        hashing->slot_table_count ? (hashing->world->capacity + SLOTS_IN_A_BLOCK - 1) / SLOTS_IN_A_BLOCK : 0;
    int32_t end = part_start(hashing, part + 1, blocks);
    for (int32_t block = part_start(hashing, part, blocks); block < end; block++) sum += hash_slots(hashing, block);
    for (int index = 0; index < hashing->table_count; index++) sum += hash_table(hashing, index, part);
    hashing->sums[part] = sum;
}
SIMD_VERSIONS_OF_TASK(hash_part)

/* The units' rows, and the tables that are listed. */
static uint64_t hash_in_parts(Hashing *hashing) {
    const World *world = hashing->world;
    hashing->part_count = int_min(world->units.row_count / (4 * ROWS_IN_A_TASK) + 1, MAX_PARTS);
    world_run(world, SIMD_VERSION(&world->machine, hash_part), hashing, hashing->part_count);
    uint64_t sum = 0;
    for (int part = 0; part < hashing->part_count; part++) sum += hashing->sums[part];
    return random_hash(sum);
}

/* For a small table whose records have more in them than its fields. */
static uint32_t hash_fields(const StateTable *table) {
    uint32_t hash = 0;
    FOR_WORD_COLUMNS (column, table)
        for (int32_t i = 0; i < state_count(table); i++) hash = MIX(hash, word_get(&column, i));
    return hash;
}

uint64_t world_checksum(const World *world) {
    WorldTables tables;
    tables_list(world, &tables);
    Hashing hashing = {.world = world};
    uint64_t checksum = world->seed;
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        if (!state_count(table)) continue;
        checksum = random_hash(checksum + (uint64_t)state_count(table));
        if (table->columns) continue;
        if (table_record_words(table) * WORD_BYTES != table->stride)
            checksum += hash_fields(table);
        else if (table->by_slot && table != &tables.all[TABLE_GENERATIONS])
            hashing.slot_tables[hashing.slot_table_count++] = table;
        else
            hashing.tables[hashing.table_count++] = table;
    }
    return checksum ^ hash_in_parts(&hashing);
}

/* The state that is not a unit's and has a fixed size, and the lengths of the lists. */
static void hash_players(const World *world, uint64_t *result) {
    Hash hash = {0};
#define ADD_MEMBER(member) hash_add(&hash, &(member), sizeof(member) / WORD_BYTES);
#define ADD_TABLE(member, ...) ADD_MEMBER(world->member)
    FIXED_TABLES(ADD_TABLE)
#define LIST_COUNT(member, Type, FIELDS, name, count, ...) world->count,
    const int32_t counts[] = {LIST_TABLES(LIST_COUNT)};
    ADD_MEMBER(counts)
#define ADD_FIELD_OF_ECONOMY(Type, name, ...) ADD_MEMBER(world->economies[player].name)
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (!world_slots_of(world, player)) continue;
        hash_add(&hash, world->economies[player].stock, (size_t)world->rules->resource_count);
        ECONOMY_FIELDS(ADD_FIELD_OF_ECONOMY)
    }
    *result = hash_finish(&hash, 0);
}
SIMD_VERSIONS(hash_players, (const World *world, uint64_t *result), (world, result))

uint32_t world_quick_hash(const World *world) {
    uint64_t players;
    SIMD_VERSION(&world->machine, hash_players)(world, &players);
    return (uint32_t)(players ^ hash_in_parts(&(Hashing){.world = world}));
}
