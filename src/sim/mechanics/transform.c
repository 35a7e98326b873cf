#include "sim/mechanics/transform.h"

#include "nav/line.h"
#include "sim/combat/combat.h"
#include "sim/economy/economy.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/economy/workplaces.h"
#include "sim/lifecycle.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"
#include "sim/movement/team_maps.h"
#include "sim/orders.h"
#include "sim/persist/migrate.h"
#include "sim/placement.h"
#include "sim/vision/vision.h"

#include <string.h>

/* How far from where it stands a morphed unit may be put, beyond its own size. */
enum { MORPH_SHIFT = 3 * FIXED_ONE, PUSH_TRIES = 4 };

void unit_jump(World *world, int32_t row, Point to) {
    EDIT(world, x, row) = to.x;
    EDIT(world, z, row) = to.z;
    EDIT(world, step, row) = 0;
    world->runs.has_jumps = true;
    placement_note(world, row);
}

static bool is_loose(const World *world, int32_t row) {
    return unit_plane(world, row) != PLANE_FOOTPRINT && !unit_is_inside(world, row);
}

static bool land(World *world, int32_t row, Point at) {
    unit_jump(world, row, at);
    orders_restart(world, row);
    EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    if (order_has(unit_order_kind(world, row), ORDER_IS_JOB)) job_set_out_again(world, row);
    return true;
}

bool unit_teleport(World *world, int32_t row, Point near) {
    PlaceRequest request = {unit_type(world, row), near, .self = world->units.id[row], .keeps_to_region = true};
    Point place;
    /* In a packed yard it squeezes in, rather than landing outside. */
    return is_loose(world, row) &&
           (placement_find(world, &request, &place) ||
            formation_slot_nearest(unit_true_layer(world, row), NULL, unit_radius(world, row), near, &place)) &&
           land(world, row, place);
}

bool unit_push(World *world, int32_t row, Point by) {
    if (!is_loose(world, row) || (!by.x && !by.z)) return false;
    const NavLayer *layer = unit_true_layer(world, row);
    for (int share = PUSH_TRIES; share; share--) {
        Point to = point_add(unit_at(world, row), point_scale(by, share * FIXED_ONE / PUSH_TRIES));
        if (world_contains(world, to) && layer_is_open(layer, layer_node_at(layer, to)) &&
            line_is_clear(layer, unit_at(world, row), to, LINE_NARROW))
            return land(world, row, nav_clear_of_walls(layer, to, nav_wall_margin(unit_radius(world, row))));
    }
    return false;
}

/* Finds where the unit would stand as `type`. Its own footprint does not count as in the way. */
static bool find_place(World *world, int32_t row, const UnitType *type, Point *place) {
    Point at = *place = unit_at(world, row);
    const UnitType *former = unit_type(world, row);
    if (unit_is_inside(world, row)) return !type->footprint;
    if (structure_has_same_footprint(former, type)) return true;
    if (type->footprint) {
        TileBox site = {0};
        if (former->footprint) structure_mark(world, row, false);
        bool found = structure_find_site(world, type, at, unit_is_turned(world, row), &site);
        if (former->footprint) structure_mark(world, row, true);
        *place = site_centre(site);
        return found && point_within(*place, at, type->radius + MORPH_SHIFT);
    }
    const NavLayer *layer = world->layers[type_layer(type)];
    return (!former->footprint && layer == unit_true_layer(world, row)) ||
           (formation_slot_nearest(layer, NULL, type->radius, at, place) &&
            point_within(*place, at, former->radius + type->radius + MORPH_SHIFT));
}

/* An ability that both types have keeps its cooldown and its settings, and the old type's own modifiers end. */
static void carry_status_over(World *world, int32_t row, const UnitType *type) {
    UnitStatus *status = unit_status(world, row);
    UnitStatus carried = *status;
    memset(carried.ready, 0, sizeof carried.ready);
    memset(carried.granted, 0, sizeof carried.granted);
    carried.manual = carried.latched = 0;
    for (int place = 0; place < type->ability_count; place++)
        for (int former = 0; former < RULES_MAX_ABILITIES_OF_A_UNIT; former++) {
            if (unit_ability(world, row, former) != type->abilities[place]) continue;
            carried.ready[place] = status->ready[former];
            carried.manual |= (status->manual >> former & 1) << place;
            carried.latched |= (status->latched >> former & 1) << place;
        }
    *status = carried;
    unit_stats(world, row)->granted = 0;
    const UnitType *former = unit_type(world, row);
    FOR_MODIFIERS (held, world, unit_slot_at(world, row)) {
        const Modifier *modifier = held_modifier(world, held);
        if (*held.until == UNTIL_REMOVED && type_holds_modifier(former, modifier) &&
            !type_holds_modifier(type, modifier))
            modifier_set_stacks(world, row, modifier, 0);
    }
}

static bool revive(World *world, int32_t row) {
    Blow *blow = health_blow(world, row);
    if (blow->revived || world->players[unit_player(world, row)].defeated ||
        (unit_is_inside(world, row) && unit_carrier(world, row) < 0))
        return false;
    *blow = (Blow){blow->tick, .revived = true};
    world->units.requests[unit_slot_at(world, row)] &= (Requests) ~(REQUEST_DEATH | REQUEST_SLAIN);
    EDIT(world, health, row) = unit_max_health(world, row);
    return true;
}

bool unit_reprieve(World *world, int32_t row, const UnitType *type) {
    Point place;
    return find_place(world, row, type, &place) && revive(world, row);
}

bool unit_morph(World *world, int32_t row, const UnitType *type) {
    const UnitType *former = unit_type(world, row);
    bool is_dying = !world->units.health[row];
    Point place;
    if (former == type && !is_dying) return false;
    if (!find_place(world, row, type, &place)) {
        world_refuse(world, unit_player(world, row), (Verdict){REFUSAL_PLACE, 0});
        return false;
    }
    if (is_dying && !revive(world, row)) return false;
    Event event = unit_event(world, row, EVENT_MORPHED);
    event.subject = type->index;
    world_report(world, event);

    int32_t slot = unit_slot_at(world, row);
    bool keeps_footprint = structure_has_same_footprint(former, type);
    Structure structure = world->structures[slot];
    bool turned = unit_is_turned(world, row) && type_can_turn(type);
    player_count_unit(world, row, -1);
    production_keep_only(world, row, type->makes);
    carry_status_over(world, row, type);
    if (former->footprint && !keeps_footprint) structure_remove(world, row);
    EDIT(world, body, row) = unit_body(world, type->index, unit_player(world, row));
    /* Its step was worked out for its old body. */
    if (!point_equal(place, unit_at(world, row)) || (world->runs.is_late && world->units.step[row] & ~STEP_IS_DUE))
        unit_jump(world, row, place);
    if (type->footprint) unit_turn_footprint(world, row, turned);
    unit_widen_scans(world, row);
    team_maps_admit(world, row);
    world->structures[slot] =
        (Structure){.unbuilt = type->footprint && structure.unbuilt
                                   ? migrate_share(structure.unbuilt, former->price.ticks, type->price.ticks)
                                   : 0,
                    .amount = type->deposit.amount};
    player_count_unit(world, row, 1);
    if (world->guns) {
        world->guns[slot].wake_tick = world->guns[slot].extra_range = 0;
        memset(world->guns[slot].shots_left, 0, sizeof world->guns[slot].shots_left);
    }
    unit_refresh(world, row);
    migrate_orders_to_type(world, row, former);
    modifiers_start_own(world, row);
    FOR_CARGO(passenger, world, row) orders_set_behaviour(world, passenger);
    if (type_is_deposit(type)) deposits_index(world, row);
    if (type->accepts) world->counters.depot_tick = world->counters.tick + 1;
    if (type->footprint && !keeps_footprint)
        structure_cover(world, &(UnitDesc){type->index, unit_player(world, row), place, turned}, NULL);
    return true;
}

int32_t unit_hand_over(World *world, int32_t row, int player) {
    if (!unit_can_spawn(world, player)) return -1;
    const UnitType *type = unit_type(world, row);
    int32_t slot = unit_slot_at(world, row);
    Structure structure = world->structures[slot];
    if (world->cargo) cargo_release_all(world, row);
    UnitDesc desc = {type->index, player, unit_at(world, row), unit_is_turned(world, row)};
    /* A passenger, or a unit in a gate of its old team, needs ground of its own. */
    if (!type->footprint && !layer_is_open(unit_true_layer(world, row), unit_node(world, row)) &&
        !formation_slot_nearest(unit_true_layer(world, row), NULL, type->radius, desc.at, &desc.at))
        return -1;
    int32_t heir = unit_spawn(world, &desc, !structure.unbuilt);
    int32_t heir_slot = unit_slot_at(world, heir);
    EDIT(world, velocity, heir) =
        world->units.velocity[row] & (as_field(-1, VELOCITY_HEADING_X) | as_field(-1, VELOCITY_HEADING_Z));
    if (world->has_economy) {
        modifiers_clear(world, heir_slot);
        modifiers_move(world, slot, heir_slot);
        memcpy(world->status[heir_slot].ready, world->status[slot].ready, sizeof world->status[slot].ready);
        memcpy(world->status[heir_slot].granted, world->status[slot].granted, sizeof world->status[slot].granted);
        world->status[heir_slot].latched = world->status[slot].latched;
    }
    for (int pool = 0; pool < world->rules->pool_count; pool++)
        *pool_word(world, heir, pool) = *pool_word(world, row, pool);
    unit_refresh(world, heir);
    EDIT(world, health, heir) =
        migrate_share(world->units.health[row], unit_max_health(world, row), unit_max_health(world, heir));
    Event event = unit_event(world, row, EVENT_CONVERTED);
    event.other = world->units.id[heir];
    event.subject = player;
    world_report(world, event);
    /* The footprint stays on the ground, but a gate now opens for another team. */
    if (type->footprint) {
        world->structures[heir_slot] = (Structure){.unbuilt = structure.unbuilt, .amount = structure.amount};
        deposits_index(world, heir);
        world->runs.has_lost_structures = true;
        world_set_traits(world, slot, (world->traits[slot] ^ TRAIT_STRUCTURE) | SLOTS_LIVING);
    }
    if (type->accepts) world->counters.depot_tick = world->counters.tick + 1;
    unit_remove(world, row);
    if (type->gate) structure_cover(world, &desc, NULL);
    return unit_find(world, event.other);
}
