/* The steps of a migration, and those that concern units' bodies and the ground that they stand on. */
#include "sim/persist/migrate.h"

#include "sim/economy/economy.h"
#include "sim/economy/structures.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/modifiers.h"
#include "sim/movement/movement.h"
#include "sim/orders.h"
#include "sim/persist/tables.h"
#include "sim/storage.h"
#include "sim/vision/vision.h"

/* For a row whose body still has the former type's number. */
static MigratedUnit migrated_at(const World *world, const RulesMapping *mapping, int32_t row) {
    int32_t former = field_of(world->units.body[row], BODY_TYPE);
    int32_t type = renumber(&mapping->types, former);
    return (MigratedUnit){row, &mapping->former[former], type == RULE_GONE ? NULL : &world->rules->types[type], false};
}

static TileBox former_box(const World *world, const MigratedUnit *unit) {
    const FormerType *former = unit->former;
    UnitType type = {.footprint_width = former->footprint + int_min(former->elongation, 0),
                     .footprint_depth = former->footprint - int_max(former->elongation, 0)};
    return site_box(&type, unit_at(world, unit->row), is_turned(world->units.velocity[unit->row]));
}

static bool keeps_shape(const MigratedUnit *unit) {
    return unit->former->footprint == unit->type->footprint &&
           unit->former->elongation == unit->type->footprint_width - unit->type->footprint_depth;
}

static bool keeps_footprint(const World *world, const MigratedUnit *unit) {
    const UnitType *type = unit->type;
    if (!type || !type->footprint) return !unit->former->footprint;
    return keeps_shape(unit) && unit->former->walkable == type->walkable &&
           site_fits(world->terrain, NULL, type, former_box(world, unit));
}

static void put_footprint(World *world, TileBox box, bool walkable, bool placed) {
    nav_mark(walkable ? &world->nav.walkable : &world->nav.footprints, grid_clip(&world->terrain->blocked, box, 0),
             placed);
}

static void move_to(World *world, int32_t row, Point place) {
    EDIT(world, x, row) = place.x;
    EDIT(world, z, row) = place.z;
}

static bool migrate_footprints(World *world, const RulesMapping *mapping, Diag *diag) {
    for (int32_t row = 0; row < world->units.row_count; row++) {
        MigratedUnit unit = migrated_at(world, mapping, row);
        if (!keeps_footprint(world, &unit))
            put_footprint(world, former_box(world, &unit), unit.former->walkable, false);
    }
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        if (world->units.row_of[slot] < 0) continue;
        MigratedUnit unit = migrated_at(world, mapping, world->units.row_of[slot]);
        if (!unit.type || !unit.type->footprint || keeps_footprint(world, &unit)) continue;
        Point at = unit_at(world, unit.row);
        TileBox site = {0};
        if (!structure_find_site(world, unit.type, at, is_turned(world->units.velocity[unit.row]), &site))
            return diag_error(diag, NOWHERE,
                              "the match cannot go on under these rules: no flat, free ground near the `%s` at %d, %d "
                              "fits a footprint of %d",
                              unit.type->name, tile_at(at).x, tile_at(at).z, unit.type->footprint);
        put_footprint(world, site, unit.type->walkable, true);
        move_to(world, unit.row, site_centre(site));
    }
    return true;
}

static bool find_ground(World *world, MigratedUnit *unit, Diag *diag) {
    const UnitType *type = unit->type;
    const FormerType *former = unit->former;
    unit->displaced = !keeps_shape(unit) || type->flies != former->flies ||
                      former_passability(type) != former->passability ||
                      nav_size_for(type->radius) != nav_size_for(former->radius);
    const NavLayer *layer = world->layers[type_layer(type)];
    Point at = unit_at(world, unit->row);
    if (type->footprint || unit_order_kind(world, unit->row) == ORDER_INSIDE ||
        layer_is_open(layer, layer_node_at(layer, at)))
        return true;
    unit->displaced = true;
    if (!formation_slot_nearest(layer, NULL, type->radius, at, &at))
        return diag_error(diag, NOWHERE,
                          "the match cannot go on under these rules: the map has no open ground wide enough for `%s`",
                          type->name);
    move_to(world, unit->row, at);
    return true;
}

static void migrate_body(World *world, const MigratedUnit *unit) {
    UnitTable *units = &world->units;
    const UnitType *type = unit->type;
    int32_t row = unit->row;
    EDIT(world, body, row) = unit_body(world, (int32_t)(type - world->rules->types), unit_player(world, row));
    EDIT(world, seen, row) = (units->seen[row] & PRESENCE_TEAMS) | type_seen_flags(type);
    /* Upgrades may have raised its health above its type's. Validation caps it at its new maximum. */
    int64_t health = ((int64_t)units->health[row] * type->health + unit->former->health - 1) / unit->former->health;
    EDIT(world, health, row) =
        int_min(change_clamp(health), world->rules->uses.stats[STAT_HEALTH] ? RULES_MAX_HEALTH : type->health);
    if (type->weapon)
        EDIT(world, ready_tick, row) =
            int_min(units->ready_tick[row], world->counters.tick + type->weapon->reload_ticks);
}

/* Removes a unit whose type is gone. The last row takes its place. */
static void vanish(World *world, const RulesMapping *mapping, const MigratedUnit *unit) {
    UnitTable *units = &world->units;
    migrate_orders(world, mapping, unit);
    migrate_economy(world, mapping, unit);
    int32_t slot = unit_slot_at(world, unit->row);
    int32_t last = --units->row_count;
    units->row_of[unit_slot_at(world, last)] = unit->row;
    units->row_of[slot] = -1;
#define MOVE_LAST(name, holds)                        \
    EDIT(world, name, unit->row) = units->name[last]; \
    EDIT(world, name, last) = 0;
    UNIT_COLUMNS(MOVE_LAST)
}

/* Flow fields are flooded afresh when they are next asked for. */
static void migrate_move_groups(World *world) {
    for (MoveGroup *group = world->move_groups; group < world->move_groups + world->move_group_count; group++) {
        group->field = group->flooded = 0;
        if (group->layer && !world->layers[group->layer]) *group = (MoveGroup){0};
    }
    move_groups_after_change(world); /* a class may have lost the ground that a goal is on */
    world->counters.move_group_cursor = 0;
}

/* A passenger comes out if its carrier is gone, or can no longer be one. */
static void free_passenger(World *world, int32_t row, const UnitType *type) {
    UnitOrder *order = unit_order(world, row);
    if (order->kind == ORDER_INSIDE && (!world->cargo || type->footprint || unit_find(world, order->target) < 0))
        *order = (UnitOrder){.next = order->next};
}

/* Orders look at their targets, so all bodies go first. */
static bool migrate_the_living(World *world, const RulesMapping *mapping, MigratedUnit *units, Diag *diag) {
    for (int32_t row = 0; row < world->units.row_count; row++) {
        int32_t former = field_of(world->units.body[row], BODY_TYPE);
        units[row] =
            (MigratedUnit){row, &mapping->former[former], &world->rules->types[mapping->types.to[former]], false};
        free_passenger(world, row, units[row].type);
        if (!find_ground(world, &units[row], diag)) return false;
        migrate_body(world, &units[row]);
    }
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        int32_t row = world->units.row_of[slot];
        if (row < 0) continue;
        migrate_economy(world, mapping, &units[row]);
        migrate_orders(world, mapping, &units[row]);
    }
    return true;
}

bool migrate_world(World *world, const RulesMapping *mapping, Diag *diag) {
    WorldTables tables;
    tables_list(world, &tables);
    for (int i = 0; i < TABLE_COUNT; i++) state_renumber(&tables.all[i], rules_mapping_renumber, mapping);
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        player_choose(world, player, 0, (uint8_t[RULES_MAX_OPTIONS]){0});
    if (!migrate_footprints(world, mapping, diag)) return false;
    nav_update(&world->nav, (TileBox){0, 0, world->terrain->width, world->terrain->depth});
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        if (world->units.row_of[slot] >= 0) {
            MigratedUnit unit = migrated_at(world, mapping, world->units.row_of[slot]);
            if (!unit.type) vanish(world, mapping, &unit);
        }
        /* The zeros in a free slot were renumbered too. */
        if (world->units.row_of[slot] < 0) storage_clear_slot(world, slot);
    }
    migrate_move_groups(world);
    Arena arena = {0};
    bool migrated = migrate_the_living(world, mapping, ARENA_ARRAY(&arena, MigratedUnit, world->units.row_count), diag);
    arena_free(&arena);
    if (migrated) migrate_last_seen(world, mapping);
    return migrated;
}

void migrate_finish(World *world) {
    move_groups_after_change(world);
    for (int team = 0; team < PLAYER_NUMBERS; team++) world->counters.changed_tick[team] = world->counters.tick;
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        int32_t row = world->units.row_of[slot];
        if (row < 0) continue;
        if (unit_order_kind(world, row) == ORDER_IDLE && unit_order(world, row)->next) orders_finish(world, row);
        if (world->has_economy) unit_refresh_speed(world, row);
    }
    /* A change of rules alone defeats nobody who still has a unit. */
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (!world->vital[player]) world->players[player].mortal = false;
    vision_start(world);
}
