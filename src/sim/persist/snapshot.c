/* A world as bytes, and back: its tables' columns by name, its capacities, and its rules' rules mapping. */
#include "sim/persist/snapshot.h"

#include "base/random.h"
#include "sim/cells.h"
#include "sim/movement/move_groups.h"
#include "sim/orders.h"
#include "sim/persist/migrate.h"
#include "sim/persist/tables.h"
#include "sim/persist/validation.h"
#include "sim/pools.h"
#include "sim/units.h"

static const Format SNAPSHOT = {"MYRIAD_SNAPSHOT", "snapshot", 1};

uint64_t world_seed(const World *world) {
    return world->seed;
}

static uint64_t mixed(uint64_t hash, int64_t value) {
    return random_hash(hash + (uint64_t)value + 1);
}

/* Of all that a snapshot leaves out and cannot be restored without. */
static uint64_t setting_of(const World *world) {
    const Terrain *terrain = world->terrain;
    uint64_t hash = mixed(mixed(world->seed, terrain->width), terrain->depth);
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++)
            hash = hash * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)(*grid_at(&terrain->height, x, z) << 4 |
                                                                    *grid_at(&terrain->ramp, x, z) << 1 |
                                                                    *grid_at(&terrain->blocked, x, z));
    for (int player = 0; player < PLAYER_NUMBERS; player++) hash = mixed(hash, world->teams[player]);
    return hash;
}

static ArchiveName name_of(const Table *table, int column) {
    return archive_name(table->name, table->columns[column].name);
}

static ArchiveColumn strip_of(const Table *table, int column) {
    return (ArchiveColumn){table->columns[column].first, sizeof(uint32_t), (size_t)table->count, table->stride, 1};
}

void world_write(const World *world, ByteWriter *writer) {
    Table tables[MAX_TABLES];
    const Table *end = tables + tables_list(world, tables);
    size_t words = 0;
    for (const Table *table = tables; table < end; table++) words += (size_t)table->column_count * (size_t)table->count;
    bytes_reserve(writer, words * sizeof(uint32_t));

    size_t mark = archive_begin_file(writer, &SNAPSHOT);
    uint64_t setting = setting_of(world);
    int32_t capacity[PLAYER_NUMBERS];
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        capacity[player] = world->first_slot[player + 1] - world->first_slot[player];
    archive_put(writer, "setting", COLUMN_OF(&setting, 1));
    archive_put(writer, "capacity", COLUMN_OF(capacity, PLAYER_NUMBERS));
    rules_mapping_write(world->rules, writer);
    for (const Table *table = tables; table < end; table++)
        for (int column = 0; column < table->column_count; column++)
            archive_put(writer, name_of(table, column).text, strip_of(table, column));
    archive_end(writer, mark);
}

const uint8_t *world_snapshot(const World *world, Arena *arena, size_t *size) {
    ByteWriter writer = {.arena = arena};
    world_write(world, &writer);
    *size = writer.size;
    return writer.bytes;
}

/* Each slot must have its word in the file, so that a small file cannot ask for a large world. */
static bool read_capacities(Bytes entries, int32_t capacity[PLAYER_NUMBERS]) {
    if (!archive_get(entries, "capacity", COLUMN_OF(capacity, PLAYER_NUMBERS))) return false;
    int64_t total = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (capacity[player] < 0) return false;
        total += capacity[player];
    }
    return total <= MAX_UNITS && total == archive_count(entries, "slot.generation");
}

/* 0 for a column that is missing, or longer than any world's, which is then refused when it is read. */
static int32_t stored_length(Bytes entries, const char *column) {
    int64_t count = archive_count(entries, column);
    return count > 0 && count <= RULES_MAX_TYPES * MAX_UNITS ? (int32_t)count : 0;
}

/* The first column of a table that grows sets its length. One that these rules have no use for is never read. */
static bool read_table(Bytes entries, Table *table) {
    int64_t count = archive_count(entries, name_of(table, 0).text);
    if (table->counter && count >= 0 && count <= table->capacity) table->count = *table->counter = (int32_t)count;
    for (int column = 0; column < table->column_count; column++)
        if (!archive_get(entries, name_of(table, column).text, strip_of(table, column))) return false;
    return true;
}

/* Version 1 spread a unit's present order over its behaviour, its agent and its job. */
static bool read_version_1_orders(World *world, Bytes entries) {
    UnitOrder *orders = world->present_orders;
#define READ_COLUMN(name, member) archive_get(entries, name, COLUMN_OF_MEMBER(orders, member, world->capacity))
    if (!(READ_COLUMN("job.order", kind) && READ_COLUMN("job.at_x", goal_x) && READ_COLUMN("job.at_z", goal_z) &&
          READ_COLUMN("job.target", target) && READ_COLUMN("job.subject", subject) &&
          READ_COLUMN("plan.pace", move_group) && READ_COLUMN("plan.queue", next)))
        return false;
    enum { KIND_BITS = 7 };
    for (int32_t row = 0; row < world->units.row_count; row++) {
        if (unit_slot_at(world, row) >= world->capacity) return false;
        UnitOrder *order = unit_order(world, row);
        order->move_group = as_field(order->move_group, MOVE_GROUP_PACE);
        if (!order->kind) {
            order->kind = world->units.behaviour[row] & KIND_BITS;
            order_set_goal(order, unit_goal(world, row));
        }
        if (order_has(order->kind, ORDER_PURSUES)) order->target = world->units.target[row];
        if (order_has(order->kind, ORDER_TRAVELS))
            order->move_group = with_field(order->move_group, MOVE_GROUP_INDEX, world->units.move_group[row]);
    }
    return true;
}

static bool refuse(Diag *diag, const char *cause) {
    return diag_error(diag, NOWHERE, "the snapshot cannot be restored: %s", cause);
}

static bool read_state(World *world, Bytes entries, const RulesMapping *rules_mapping, Diag *diag) {
    uint64_t setting = 0;
    if (!archive_get(entries, "setting", COLUMN_OF(&setting, 1)) || setting != setting_of(world))
        return refuse(diag, "it is of a match with another map, teams or seed");
    Table tables[MAX_TABLES];
    int table_count = tables_list(world, tables);
    for (Table *table = tables; table < tables + table_count; table++)
        if (table->capacity && !read_table(entries, table)) return refuse(diag, "a column has the wrong length");
    if (archive_count(entries, "present_order.order") < 0 && !read_version_1_orders(world, entries))
        return refuse(diag, "its orders are damaged");

    const char *error =
        rules_mapping->changed ? validation_index_and_check_links(world, rules_mapping->types.count) : NULL;
    if (error) return refuse(diag, error);
    if (rules_mapping->changed && !migrate_footprints(world, rules_mapping, diag)) return false;
    nav_update(&world->nav, (TileBox){0, 0, world->terrain->width, world->terrain->depth});
    if (rules_mapping->changed && !migrate_units(world, rules_mapping, diag)) return false;
    error = validation_index_and_check(world);
    if (error) return refuse(diag, error);
    pools_count(world);
    for (int32_t row = 0; row < world->units.row_count; row++) orders_set_behaviour(world, row);
    for (MoveGroup *move_group = world->move_groups; move_group < world->move_groups + world->move_group_count;
         move_group++)
        if (move_group->field && !move_group_restore_field(world, move_group))
            return refuse(diag, "a flow field does not fit the map");
    cells_sort_in_place(world);
    if (rules_mapping->changed) migrate_finish(world);
    return true;
}

World *world_read(const WorldDesc *desc, Bytes snapshot, RulesMapping *rules_mapping, Diag *diag) {
    Bytes entries;
    if (!archive_open(snapshot, &SNAPSHOT, &entries, diag)) return NULL;
    WorldDesc stored = *desc;
    if (!read_capacities(entries, stored.capacity) || !rules_mapping_read(entries, desc->rules, rules_mapping)) {
        refuse(diag, "its capacities or its rules' names are damaged");
        return NULL;
    }
    StoredLengths lengths = {stored_length(entries, "shot.from_x"), stored_length(entries, "order.order"),
                             stored_length(entries, "memory.team"), stored_length(entries, "extra_modifier.modifier")};
    World *world = world_create_for(&stored, lengths);
    if (read_state(world, entries, rules_mapping, diag)) return world;
    world_destroy(world);
    return NULL;
}

World *world_restore(const WorldDesc *desc, const uint8_t *bytes, size_t size, Diag *diag) {
    RulesMapping rules_mapping;
    return world_read(desc, (Bytes){bytes, size}, &rules_mapping, diag);
}
