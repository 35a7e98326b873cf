#include "sim/persist/tables.h"

#include "base/random.h"

#include <stdio.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "grids are read as 32-bit words");

static Table *add_table(Table **end, const char *name, size_t stride, int32_t capacity, int32_t *counter) {
    Table *table = (*end)++;
    *table = (Table){.count = counter ? *counter : capacity, .capacity = capacity, .stride = stride};
    table->counter = counter;
    (void)snprintf(table->name, sizeof table->name, "%s", name);
    return table;
}

/* Files name some columns otherwise than the code does. */
static const struct {
    const char *name, *stored;
} STORED_NAMES[] = {{"behaviour", "mind"},
                    {"kind", "order"},
                    {"velocity", "gait"},
                    {"move_group", "party"},
                    {"steer_x", "way_x"},
                    {"steer_z", "way_z"},
                    {"mission_judges", "host_judges"}};

static const char *stored_name(const char *name) {
    int row = keywords_find(KEYWORDS(STORED_NAMES), span_of(name));
    return row < 0 ? name : STORED_NAMES[row].stored;
}

static void add_column(Table *table, const char *name, void *first) {
    table->columns[table->column_count++] = (Column){name, first};
}

static void add_bits(Table **end, const char *name, int team, const BitGrid *grid) {
    Table *table = add_table(end, "", sizeof(uint32_t), 2 * bit_grid_word_count(grid), NULL);
    (void)snprintf(table->name, sizeof table->name, "%s%d", name, team);
    add_column(table, "bits", grid->words);
}

static void add_economies(Table **end, World *state) {
    PlayerEconomy *first = state->economies;
    Table *table = add_table(end, "standing", sizeof(PlayerEconomy), PLAYER_NUMBERS, NULL);
    _Static_assert(RULES_MAX_UPGRADES == 64, "research has two columns");
    add_column(table, "researched0", &first->researched[0]);
    add_column(table, "researched1", &first->researched[1]);
    add_column(table, "gathered", &first->gathered);
    add_column(table, "made", &first->made);
    add_column(table, "lost", &first->lost);
    add_column(table, "destroyed", &first->destroyed);
    if (state->rules->resource_count) table = add_table(end, "stock", sizeof(PlayerEconomy), PLAYER_NUMBERS, NULL);
    for (int32_t resource = 0; resource < state->rules->resource_count; resource++)
        add_column(table, state->rules->resources[resource].name, &first->stock[resource]);
}

int tables_list(const World *world, Table tables[MAX_TABLES]) {
    /* Snapshots write through the same list that checksums read. */
    World *state = (World *)world;
    Table *end = tables;
    Table *table = add_table(&end, "unit", sizeof(int32_t), state->capacity, &state->units.row_count);
    table->unordered = true;
#define ADD_UNIT_COLUMN(name) add_column(table, stored_name(#name), state->units.columns[COLUMN_##name]);
    UNIT_COLUMNS(ADD_UNIT_COLUMN)

#define ADD_FIELD(name) add_column(table, stored_name(#name), &records->name);
#define ADD_RECORDS(name, Type, FIELDS, first, capacity, counter)         \
    {                                                                     \
        Type *records = (first); /* NOLINT(bugprone-macro-parentheses) */ \
        table = add_table(&end, name, sizeof(Type), capacity, counter);   \
        FIELDS(ADD_FIELD)                                                 \
    }
    ADD_RECORDS("plan", NavAgent, AGENT_FIELDS, state->agents, state->capacity, NULL)
    ADD_RECORDS("present_order", UnitOrder, ORDER_FIELDS, state->present_orders, state->capacity, NULL)
    ADD_RECORDS("order", UnitOrder, ORDER_FIELDS, state->orders, state->order_capacity, &state->order_count)
    ADD_RECORDS("party", MoveGroup, MOVE_GROUP_FIELDS, state->move_groups, state->move_group_capacity,
                &state->move_group_count)
    ADD_RECORDS("shot", Shot, SHOT_FIELDS, state->shots, state->shot_capacity, &state->shot_count)
    ADD_RECORDS("player", PlayerState, PLAYER_FIELDS, state->players, PLAYER_NUMBERS, NULL)
    ADD_RECORDS("world", WorldCounters, COUNTER_FIELDS, &state->counters, 1, NULL)
    add_column(add_table(&end, "slot", sizeof(int32_t), state->capacity, NULL), "generation", state->generations);
    add_economies(&end, state);
    if (state->has_economy) {
        ADD_RECORDS("job", Job, JOB_FIELDS, state->jobs, state->capacity, NULL)
        ADD_RECORDS("structure", Structure, STRUCTURE_FIELDS, state->structures, state->capacity, NULL)
        ADD_RECORDS("maker", ProductionQueue, PRODUCTION_FIELDS, state->productions, state->capacity, NULL)
        ADD_RECORDS("effects", UnitStatus, STATUS_FIELDS, state->status, state->capacity, NULL)
        if (state->extra_modifier_capacity)
            ADD_RECORDS("extra_modifier", ExtraModifier, EXTRA_MODIFIER_FIELDS, state->extra_modifiers,
                        state->extra_modifier_capacity, &state->extra_modifier_count)
        ADD_RECORDS("memory", LastSeen, LAST_SEEN_FIELDS, state->last_seen, state->last_seen_capacity,
                    &state->last_seen_count)
    }
    add_bits(&end, "footprints", 0, &state->nav.footprints);
    for (int team = 0; team < PLAYER_NUMBERS; team++) {
        if (!state->vision[team].visible.words) continue;
        add_bits(&end, "visible", team, &state->vision[team].visible);
        add_bits(&end, "explored", team, &state->vision[team].explored);
    }
    static const char *const BY_SLOT[] = {"plan", "present_order", "slot", "job", "structure", "maker", "effects"};
    for (table = tables; table < end; table++)
        table->by_slot = keywords_find(KEYWORDS(BY_SLOT), span_of(table->name)) >= 0;
    return (int)(end - tables);
}

enum { BATCH = 128, MOST_PARTS = 64, ROWS_WORTH_A_PART = 4096 };

typedef struct Hashing {
    const Table *table;
    int part_count;
    uint64_t sums[MOST_PARTS];
} Hashing;

/* A sum over rows. Within a row each step is one-to-one, so no change to a single word goes unnoticed. */
static void hash_part(void *context, int part, int worker) {
    (void)worker;
    Hashing *hashing = context;
    const Table *table = hashing->table;
    int32_t share = table->count / hashing->part_count + 1;
    int32_t end = int_min((part + 1) * share, table->count);
    uint64_t sum = 0;
    for (int32_t first = part * share; first < end; first += BATCH) {
        uint64_t hashes[BATCH];
        int32_t count = int_min(BATCH, end - first);
        for (int32_t i = 0; i < count; i++) hashes[i] = table->unordered ? 0 : (uint64_t)(first + i) << 32;
        for (int column = 0; column < table->column_count; column++)
            for (int32_t i = 0; i < count; i++)
                hashes[i] =
                    ((hashes[i] << 23 | hashes[i] >> 41) ^ table_get(table, column, first + i)) * 0x9e3779b97f4a7c15ULL;
        for (int32_t i = 0; i < count; i++) sum += random_hash(hashes[i]);
    }
    hashing->sums[part] = sum;
}

uint64_t world_checksum(const World *world) {
    Table tables[MAX_TABLES];
    uint64_t checksum = world->seed;
    for (const Table *table = tables, *end = tables + tables_list(world, tables); table < end; table++) {
        Hashing hashing = {table, .part_count = int_min(table->count / ROWS_WORTH_A_PART + 1, MOST_PARTS)};
        world_run(world, hash_part, &hashing, hashing.part_count);
        checksum += (uint64_t)table->count;
        for (int part = 0; part < hashing.part_count; part++) checksum += hashing.sums[part];
        checksum = random_hash(checksum);
    }
    return checksum;
}
