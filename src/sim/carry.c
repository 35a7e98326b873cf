/* Bodies, and the ground that they stand on. */
#include "sim/carry.h"

#include "sim/life.h"
#include "sim/modifiers.h"
#include "sim/orders.h"
#include "sim/parties.h"
#include "sim/structures.h"
#include "sim/vision.h"

/* While its body still has the former number. */
static Carried carried_at(const World *world, const Roster *roster, int32_t row) {
    int32_t former = field_of(world->frame.body[row], BODY_TYPE);
    int32_t type = renumber(&roster->types, former);
    return (Carried){row, &roster->former[former], type == ROSTER_GONE ? NULL : &world->rules->types[type], false};
}

static bool keeps_footprint(const Carried *unit) {
    return unit->former->footprint == (unit->type ? unit->type->footprint : 0);
}

static void put_footprint(World *world, TileBox box, bool placed) {
    box = grid_clip(&world->terrain->blocked, box, 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) bit_grid_put(&world->nav.footprints, x, z, placed);
}

static void move_to(World *world, int32_t row, Point place) {
    EDIT(world, x, row) = place.x;
    EDIT(world, z, row) = place.z;
}

bool carry_footprints(World *world, const Roster *roster, Diag *diag) {
    for (int32_t row = 0; row < world->frame.row_count; row++) {
        Carried unit = carried_at(world, roster, row);
        if (!keeps_footprint(&unit))
            put_footprint(world, site_box(&(UnitType){.footprint = unit.former->footprint}, unit_at(world, row)),
                          false);
    }
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        if (world->frame.row_of[slot] < 0) continue;
        Carried unit = carried_at(world, roster, world->frame.row_of[slot]);
        if (!unit.type || !unit.type->footprint || keeps_footprint(&unit)) continue;
        Point at = unit_at(world, unit.row);
        TileBox site = {0};
        if (!structure_find_site(world, unit.type, at, &site))
            return diag_error(diag, NOWHERE,
                              "the match cannot go on under these rules: no flat, free ground near the `%s` at %d, %d "
                              "fits a footprint of %d",
                              unit.type->name, tile_at(at).x, tile_at(at).z, unit.type->footprint);
        put_footprint(world, site, true);
        move_to(world, unit.row, site_centre(site));
    }
    return true;
}

static bool find_ground(World *world, Carried *unit, Diag *diag) {
    const UnitType *type = unit->type;
    const FormerType *former = unit->former;
    unit->displaced = type->footprint != former->footprint || type->flies != former->flies ||
                      nav_size_for(type->radius) != nav_size_for(former->radius);
    const NavLayer *layer = world->layers[type_layer(type)];
    Point at = unit_at(world, unit->row);
    if (type->footprint || layer_is_open(layer, layer_node_at(layer, at))) return true;
    unit->displaced = true;
    if (!slot_nearest(layer, NULL, type->radius, at, &at))
        return diag_error(diag, NOWHERE,
                          "the match cannot go on under these rules: the map has no open ground wide enough for `%s`",
                          type->name);
    move_to(world, unit->row, at);
    return true;
}

static void carry_body(World *world, const Carried *unit) {
    Frame *frame = &world->frame;
    const UnitType *type = unit->type;
    int32_t row = unit->row;
    EDIT(world, body, row) = unit_body(world, (int32_t)(type - world->rules->types), unit_player(world, row));
    EDIT(world, seen, row) = (frame->seen[row] & PRESENCE_TEAMS) | type_seen_flags(type);
    EDIT(world, health, row) = carry_share(frame->health[row], unit->former->health, type->health);
    if (type->weapon)
        EDIT(world, ready_tick, row) =
            int_min(frame->ready_tick[row], world->counters.tick + type->weapon->reload_ticks);
}

/* The last row takes its place. */
static void vanish(World *world, const Roster *roster, const Carried *unit) {
    Frame *frame = &world->frame;
    carry_orders(world, roster, unit);
    carry_economy(world, roster, unit);
    int32_t slot = unit_slot_at(world, unit->row);
    int32_t last = --frame->row_count;
    frame->row_of[unit_slot_at(world, last)] = unit->row;
    frame->row_of[slot] = -1;
#define MOVE_LAST(name)                               \
    EDIT(world, name, unit->row) = frame->name[last]; \
    EDIT(world, name, last) = 0;
    UNIT_COLUMNS(MOVE_LAST)
}

/* Fields are flooded afresh when they are next asked for. */
static void carry_parties(World *world) {
    for (Party *party = world->parties; party < world->parties + world->party_count; party++) {
        party->field = party->flooded = 0;
        if (party->layer > 0 && party->layer <= AIR_LAYER && !world->layers[party->layer]) *party = (Party){0};
    }
    world->counters.party_cursor = 0;
}

static void carry_shots(World *world, const Roster *roster) {
    int32_t kept = 0;
    for (Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++) {
        shot->type = renumber(&roster->types, shot->type);
        if (shot->type != ROSTER_GONE && world->rules->types[shot->type].weapon) world->shots[kept++] = *shot;
    }
    world->shot_count = kept;
}

/* Orders look at their targets, so all bodies go first. */
static bool carry_the_living(World *world, const Roster *roster, Carried *units, Diag *diag) {
    for (int32_t row = 0; row < world->frame.row_count; row++) {
        int32_t former = field_of(world->frame.body[row], BODY_TYPE);
        units[row] = (Carried){row, &roster->former[former], &world->rules->types[roster->types.to[former]], false};
        if (!find_ground(world, &units[row], diag)) return false;
        carry_body(world, &units[row]);
    }
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        int32_t row = world->frame.row_of[slot];
        if (row < 0) continue;
        carry_economy(world, roster, &units[row]);
        carry_orders(world, roster, &units[row]);
    }
    return true;
}

bool carry_units(World *world, const Roster *roster, Diag *diag) {
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        if (world->frame.row_of[slot] < 0) continue;
        Carried unit = carried_at(world, roster, world->frame.row_of[slot]);
        if (!unit.type) vanish(world, roster, &unit);
    }
    carry_parties(world);
    carry_shots(world, roster);
    carry_research(world, roster);
    Arena arena = {0};
    bool carried = carry_the_living(world, roster, ARENA_ARRAY(&arena, Carried, world->frame.row_count), diag);
    arena_free(&arena);
    if (carried) carry_memories(world, roster);
    return carried;
}

void carry_finish(World *world) {
    parties_after_change(world);
    world->counters.changed_tick = world->counters.tick;
    for (int32_t slot = 0; slot < world->capacity; slot++) {
        int32_t row = world->frame.row_of[slot];
        if (row < 0) continue;
        if (unit_order(world, row) == ORDER_IDLE && unit_plan(world, row)->queue) orders_finish(world, row);
        if (world->has_economy) unit_refresh_boosts(world, row);
    }
    /* A change of rules alone defeats nobody who still has a unit. */
    for (int player = 0; player < PLAYER_SLOTS; player++)
        if (!world->vital[player]) world->players[player].mortal = false;
    vision_start(world);
}
