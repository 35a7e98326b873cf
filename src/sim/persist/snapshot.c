/* A snapshot holds each table's fields by name, the players' capacities, and the names in its rules. */
#include "sim/persist/snapshot.h"

#include "base/random.h"
#include "sim/cells.h"
#include "sim/mechanics/actions.h"
#include "sim/movement/movement.h"
#include "sim/movement/team_maps.h"
#include "sim/orders.h"
#include "sim/persist/migrate.h"
#include "sim/persist/tables.h"
#include "sim/persist/validation.h"
#include "sim/storage.h"
#include "sim/units.h"
#include "sim/vision/vision.h"

static const Format SNAPSHOT = {"MYRIAD_SNAPSHOT", "snapshot", 2};

/* Reserved beyond the tables, so that the names of entries do not make the buffer move. */
enum { ROOM_FOR_NAMES = 1 << 15 };

uint64_t world_seed(const World *world) {
    return world->seed;
}

static uint64_t mixed(uint64_t hash, int64_t value) {
    return random_hash(hash + (uint64_t)value + 1);
}

/* A hash of all that a snapshot leaves out and cannot be restored without. */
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

/* Materials have a hash of their own, which a snapshot from before they bore on a match lacks. */
static uint64_t materials_of(const Terrain *terrain) {
    uint64_t hash = 0;
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++)
            hash = hash * UINT64_C(0x9e3779b97f4a7c15) + *grid_at(&terrain->material, x, z);
    return hash;
}

static bool is_same_setting(const World *world, Bytes entries) {
    uint64_t setting = 0;
    uint64_t materials = materials_of(world->terrain);
    uint64_t stored_materials = materials;
    return archive_get(entries, "setting", COLUMN_OF(&setting, 1)) && setting == setting_of(world) &&
           archive_get(entries, "materials", COLUMN_OF(&stored_materials, 1)) && stored_materials == materials;
}

void world_write(const World *world, ByteWriter *writer) {
    WorldTables tables;
    tables_list(world, &tables);
    size_t words = 0;
    for (int i = 0; i < TABLE_COUNT; i++)
        words += table_record_words(&tables.all[i]) * (size_t)state_count(&tables.all[i]);
    bytes_reserve(writer, words * sizeof(uint32_t) + ROOM_FOR_NAMES);

    size_t mark = archive_begin_file(writer, &SNAPSHOT);
    uint64_t setting = setting_of(world);
    int32_t capacity[PLAYER_NUMBERS];
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        capacity[player] = world->first_slot[player + 1] - world->first_slot[player];
    archive_put(writer, "setting", COLUMN_OF(&setting, 1));
    uint64_t materials = materials_of(world->terrain);
    archive_put(writer, "materials", COLUMN_OF(&materials, 1));
    archive_put(writer, "capacity", COLUMN_OF(capacity, PLAYER_NUMBERS));
    rules_mapping_write(world->rules, writer);
    for (int i = 0; i < TABLE_COUNT; i++)
        if (tables.all[i].capacity) state_write(&tables.all[i], writer);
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
    /* A world with no slots stores no column for them. */
    int64_t slots = archive_count(entries, "slot.generation");
    return total <= MAX_UNITS && total == (slots < 0 ? 0 : slots);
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
        order->move_group = as_field(order->move_group, MOVE_GROUP_SPEED);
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

/* Version 1 had a finer radius and a narrower type. Its FIRST_UPGRADE differs too, so a migration follows, and that
 * gives each body its radius. */
static void repack_version_1_bodies(World *world) {
    enum { OLD_TEAM = 12 * 32 + 5, OLD_PLAYER = 17 * 32 + 5, OLD_TYPE = 22 * 32 + 8 };
    for (int32_t row = 0; row < world->units.row_count; row++) {
        int32_t old = world->units.body[row];
        EDIT(world, body, row) =
            as_field(field_of(old, OLD_TEAM), BODY_TEAM) | as_field(field_of(old, OLD_PLAYER), BODY_PLAYER) |
            as_field(field_of(old, OLD_TYPE), BODY_TYPE) | shifted_up(field_of(old, BODY_PLANE), BODY_PLANE >> 5);
    }
}

static bool refuse(Diag *diag, const char *cause) {
    return diag_error(diag, NOWHERE, "the snapshot cannot be restored: %s", cause);
}

static bool refuse_field(Diag *diag, const StateTable *table, const StateField *field, const char *cause) {
    return diag_error(diag, NOWHERE, "the snapshot cannot be restored: `%s.%s` %s", table->name, field->name, cause);
}

/* A table that these rules have no use for is not read. */
static bool read_tables(World *world, Bytes entries, uint32_t version, Diag *diag) {
    WorldTables tables;
    tables_list(world, &tables);
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        const StateField *field = table->capacity ? state_read(table, entries) : NULL;
        if (field) return refuse_field(diag, table, field, "has the wrong length");
    }
    if (version == 1) repack_version_1_bodies(world);
    return version > 1 || read_version_1_orders(world, entries) || refuse(diag, "its orders are damaged");
}

/* References to the rules are checked against the `former` ones, or with NULL against the world's own. */
static bool check_ranges(const World *world, const RulesMapping *former, Diag *diag) {
    WorldTables tables;
    tables_list(world, &tables);
    StateLimits limits = {.slot_count = world->capacity,
                          .last_tick = INT32_MAX,
                          .map_width = world->terrain->width,
                          .map_depth = world->terrain->depth,
                          .tables = tables.all,
                          .table_count = TABLE_COUNT};
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++)
        limits.rule_counts[kind] =
            former ? rules_mapping_former_count(former, kind) : rules_count_of(world->rules, kind);
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT; table++) {
        const StateField *field = state_check(table, &limits);
        if (field) return refuse_field(diag, table, field, "is out of range");
    }
    return true;
}

static bool migrate(World *world, const RulesMapping *mapping, Diag *diag) {
    if (!check_ranges(world, mapping, diag)) return false;
    const char *error = validation_index_and_check_links(world, mapping->types.count);
    return error ? refuse(diag, error) : migrate_world(world, mapping, diag);
}

/* A shot whose weapon is gone, or that version 1 stored, is of its type's first weapon. With none, it is dropped. */
static void arm_shots(World *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->shot_count; i++) {
        Shot shot = world->shots[i];
        const Weapon *first = world->rules->types[shot.type].weapon;
        if (!shot.source && first) shot.weapon = (int32_t)(first - world->rules->weapons);
        if (shot.source || first) world->shots[kept++] = shot;
    }
    world->shot_count = kept;
}

static bool read_state(World *world, Bytes entries, uint32_t version, const RulesMapping *mapping, Diag *diag) {
    if (!is_same_setting(world, entries)) return refuse(diag, "it is of a match with another map, teams or seed");
    /* The snapshot has its own factions and options, by its own numbers. */
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        memset(world->economies[player].researched, 0, sizeof world->economies->researched);
    if (!read_tables(world, entries, version, diag)) return false;
    if (!mapping->changed)
        nav_update(&world->nav, (TileBox){0, 0, world->terrain->width, world->terrain->depth});
    else if (!migrate(world, mapping, diag))
        return false;
    if (!check_ranges(world, NULL, diag)) return false;
    arm_shots(world);
    last_seen_sort(world);
    actions_relink(world);
    const char *error = validation_index_and_check(world);
    if (error) return refuse(diag, error);
    storage_count(world);
    team_maps_start(world);
    for (int32_t row = 0; row < world->units.row_count; row++) orders_set_behaviour(world, row);
    for (MoveGroup *group = world->move_groups; group < world->move_groups + world->move_group_count; group++)
        if (group->field && !move_group_restore_field(world, group))
            return refuse(diag, "a flow field does not fit the map");
    cells_sort_in_place(world);
    if (mapping->changed) migrate_finish(world);
    return true;
}

World *world_read(const WorldDesc *desc, Bytes snapshot, RulesMapping *mapping, Diag *diag) {
    Bytes entries;
    if (!archive_open(snapshot, &SNAPSHOT, &entries, diag)) return NULL;
    WorldDesc stored = *desc;
    if (!read_capacities(entries, stored.capacity) || !rules_mapping_read(entries, desc->rules, mapping)) {
        refuse(diag, "its capacities or its rules' names are damaged");
        return NULL;
    }
    World *world = world_create_for(&stored, entries);
    if (read_state(world, entries, archive_version(snapshot), mapping, diag)) return world;
    world_destroy(world);
    return NULL;
}

World *world_restore(const WorldDesc *desc, const uint8_t *bytes, size_t size, Diag *diag) {
    SCOPED Arena scratch = {0};
    return world_read(desc, (Bytes){bytes, size}, ARENA_NEW(&scratch, RulesMapping), diag);
}
