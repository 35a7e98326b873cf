#include "sim/persist/tables.h"

#include <stdio.h>

#define CHECK_FIELD(Type, name, bounds, holds) \
    _Static_assert(sizeof(Type bounds) % sizeof(uint32_t) == 0, #name " must be whole 32-bit words");
#define DESCRIBE(table, Type, FIELDS, ...) \
    FIELDS(CHECK_FIELD)                    \
    STATE_DESCRIBE(table, Type, FIELDS, __VA_ARGS__)

#define COLUMN_FIELD(name, holds) {#name, 0, sizeof(int32_t), 1, HOLDS_##holds},
static const StateField UNIT_FIELDS[] = {UNIT_COLUMNS(COLUMN_FIELD)};

#define GENERATION_FIELDS(X) X(int32_t, generation, , RANGE(0, field_mask(ID_GENERATION)))
STATE_RECORD(Generation, GENERATION_FIELDS);

static StateTable describe_grid(const char *name, const BitGrid *grid) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "grids are read as 32-bit words");
    static const StateField BITS = {"bits", 0, sizeof(uint32_t), 1, HOLDS_ANY};
    return (StateTable){&BITS, 1, grid->words, sizeof(uint32_t), name, name, .capacity = 2 * bit_grid_word_count(grid)};
}

static void describe_vision(const World *world, WorldTables *tables) {
    static const char *const NAMES[VISION_GRIDS] = {"visible", "explored", "hidden"};
    for (int i = 0; i < VISION_GRIDS * PLAYER_NUMBERS; i++) {
        const TeamVision *vision = &world->vision[i / VISION_GRIDS];
        const BitGrid *grids[VISION_GRIDS] = {&vision->visible, &vision->explored, &vision->hidden};
        char *name = tables->vision_names[i];
        tables->all[TABLE_VISION + i] = (StateTable){.name = ""};
        if (!grids[i % VISION_GRIDS]->words) continue;
        (void)snprintf(name, sizeof *tables->vision_names, "%s%d", NAMES[i % VISION_GRIDS],
                       (uint8_t)(i / VISION_GRIDS));
        tables->all[TABLE_VISION + i] = describe_grid(name, grids[i % VISION_GRIDS]);
    }
}

/* Each resource is a field under its own name, so a resource that is new to the rules keeps its starting stock. */
static StateTable describe_stock(World *world, StateField *fields) {
    const Rules *rules = world->rules;
    for (int32_t i = 0; i < rules->resource_count; i++)
        fields[i] = (StateField){rules->resources[i].name, offsetof(PlayerEconomy, stock) + (size_t)i * sizeof(int32_t),
                                 sizeof(int32_t), 1, HOLDS_RANGE(0, MAX_STOCK)};
    return (StateTable){fields,  rules->resource_count,     world->economies, sizeof(PlayerEconomy), "stock",
                        "stock", .capacity = PLAYER_NUMBERS};
}

/* Likewise each pool, so a pool that is new to the rules starts as it does in a new unit. */
static StateTable describe_pools(World *world, StateField *fields) {
    const Rules *rules = world->rules;
    for (int32_t i = 0; i < rules->pool_count; i++)
        fields[i] = (StateField){rules->pools[i].name, (size_t)i * sizeof(int32_t), sizeof(int32_t), 1,
                                 HOLDS_RANGE(0, RULES_MAX_HEALTH * FIXED_ONE + 1)};
    return (StateTable){fields,
                        rules->pool_count,
                        world->pools,
                        (size_t)rules->pool_count * sizeof(int32_t),
                        "pool",
                        "pool",
                        .capacity = rules->pool_count ? world->capacity : 0,
                        .by_slot = true};
}

static void describe_all(World *world, WorldTables *tables) {
    StateTable *all = tables->all;
    all[TABLE_UNITS] = (StateTable){UNIT_FIELDS,
                                    UNIT_COLUMN_COUNT,
                                    NULL,
                                    sizeof(int32_t),
                                    "unit",
                                    "unit",
                                    world->capacity,
                                    &world->units.row_count,
                                    .columns = world->units.columns};
    /* NOLINTBEGIN(bugprone-macro-parentheses): `bounds` is part of a type */
#define DESCRIBE_BY_SLOT(member, Type, FIELDS, stored, used)                                                  \
    DESCRIBE(all[TABLE_##member], Type, FIELDS, world->member, #member, stored, (used) ? world->capacity : 0, \
             .by_slot = true);
#define DESCRIBE_LIST(member, Type, FIELDS, stored, count, capacity, room)                       \
    DESCRIBE(all[TABLE_##member], Type, FIELDS, world->member, #member, stored, world->capacity, \
             .counter = &world->count);
#define DESCRIBE_FIXED(member, Type, FIELDS, stored, bounds) \
    DESCRIBE(all[TABLE_##member], Type, FIELDS, &world->member, #member, stored, .capacity = sizeof(char[1] bounds));
    /* NOLINTEND(bugprone-macro-parentheses) */
    SLOT_TABLES(DESCRIBE_BY_SLOT)
    LIST_TABLES(DESCRIBE_LIST)
    FIXED_TABLES(DESCRIBE_FIXED)
    DESCRIBE(all[TABLE_GENERATIONS], Generation, GENERATION_FIELDS, world->generations, "slot", "slot", world->capacity,
             .by_slot = true);
    DESCRIBE(all[TABLE_ECONOMIES], PlayerEconomy, ECONOMY_FIELDS, world->economies, "economies", "standing",
             .capacity = PLAYER_NUMBERS);
    all[TABLE_STOCK] = describe_stock(world, tables->stock_fields);
    all[TABLE_POOLS] = describe_pools(world, tables->pool_fields);
    all[TABLE_FOOTPRINTS] = describe_grid("footprints0", &world->nav.footprints);
    all[TABLE_WALKABLE] = describe_grid("walkable", &world->nav.walkable);
    describe_vision(world, tables);
}

void tables_list(const World *world, WorldTables *tables) {
    /* Snapshots are read through the same list that checksums only look at. */
    describe_all((World *)world, tables);
}

bool table_next_word(const StateTable *table, WordColumn *column) {
    const StateField *field = column->field;
    if (field && (column->offset += sizeof(uint32_t)) < field->width * field->length) {
        column->first += sizeof(uint32_t);
        return true;
    }
    int next = field ? (int)(field - table->fields) + 1 : 0;
    if (next == table->field_count) return false;
    *column = (WordColumn){&table->fields[next], 0, state_column(table, &table->fields[next]).first, table->stride};
    return true;
}

size_t table_record_words(const StateTable *table) {
    size_t bytes = 0;
    for (int i = 0; i < table->field_count; i++) bytes += table->fields[i].width * table->fields[i].length;
    return bytes / sizeof(uint32_t);
}
