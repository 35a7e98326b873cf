#include "sim/mechanics/cargo.h"

#include "base/random.h"
#include "sim/combat/combat.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/abilities.h"
#include "sim/mechanics/conditions.h"
#include "sim/mechanics/transform.h"
#include "sim/movement/footprints.h"
#include "sim/orders.h"
#include "sim/placement.h"

/* The gap between two edges that a passenger crosses, as from the shore to a boat. Leaving allows more, so that no
 * passenger is stuck where it could board. */
enum { BOARDING_GAP = 3 * FIXED_HALF, LANDING_GAP = 3 * FIXED_ONE, UNLOADS_WITHIN = FIXED_ONE };

int32_t cargo_used(const World *world, int32_t carrier) {
    int32_t used = 0;
    FOR_CARGO(row, world, carrier) used += unit_type(world, row)->size;
    return used;
}

static bool can_be_carried(const World *world, int32_t row) {
    return unit_plane(world, row) != PLANE_FOOTPRINT && !world->cargo[unit_slot_at(world, row)].first;
}

bool cargo_has_room(const World *world, int32_t carrier, int32_t row) {
    return world->cargo && carrier != row && can_be_carried(world, row) && !unit_is_inside(world, row) &&
           !unit_is_inside(world, carrier) && world->units.health[row] && world->units.health[carrier] &&
           unit_is_finished(world, carrier) &&
           cargo_used(world, carrier) + unit_type(world, row)->size <= unit_capacity(world, carrier);
}

/* The link in a carrier's list that leads to a slot, or would. */
static int32_t *link_to(const World *world, int32_t carrier_slot, int32_t slot) {
    int32_t *link = &world->cargo[carrier_slot].first;
    while (*link && *link - 1 < slot) link = &world->cargo[*link - 1].next;
    return link;
}

static void link_in(World *world, int32_t carrier, int32_t row) {
    int32_t slot = unit_slot_at(world, row);
    int32_t *link = link_to(world, unit_slot_at(world, carrier), slot);
    world->cargo[slot].next = *link;
    *link = slot + 1;
}

static void link_out(World *world, int32_t row) {
    int32_t slot = unit_slot_at(world, row);
    int32_t *link = link_to(world, unit_slot(unit_order(world, row)->target), slot);
    if (*link == slot + 1) *link = world->cargo[slot].next;
    world->cargo[slot].next = 0;
}

static void report(World *world, int32_t row, EventKind kind, UnitId carrier) {
    Event event = unit_event(world, row, kind);
    event.other = carrier;
    world_report(world, event);
}

void cargo_load(World *world, int32_t carrier, int32_t row) {
    UnitId carrier_id = world->units.id[carrier];
    Point at = unit_at(world, carrier);
    report(world, row, EVENT_ENTERED, carrier_id);
    link_in(world, carrier, row);
    unit_jump(world, row, at);
    orders_replace(world, row, &(UnitOrder){ORDER_INSIDE, at.x, at.z, .target = carrier_id});
    unit_refresh(world, row);
    abilities_trigger(world, carrier_id, TRIGGER_LOAD, world->units.id[row], 0);
}

static bool put_out(World *world, int32_t carrier, int32_t row) {
    footprints_settle(world); /* the carrier may be a building that has just fallen */
    const NavLayer *layer = unit_true_layer(world, row);
    Point centre = unit_at(world, carrier);
    Fixed edges = unit_radius(world, carrier) + unit_radius(world, row);
    uint64_t dice = random_hash(world->seed + (uint32_t)world->units.id[row] + ((uint64_t)world->counters.tick << 32));
    Point place = point_add(centre, point_scale(point_unit(random_offset(dice, FIXED_ONE)), edges));
    Tile under = layer_node_at(layer, centre);
    /* Where the carrier stands on its ground, a passenger stays on that side of any wall. */
    const Tile *within = layer_is_open(layer, under) ? &under : NULL;
    Fixed farthest = edges * 4 / 3 + LANDING_GAP;
    if (!(formation_slot_nearest(layer, within, unit_radius(world, row), place, &place) &&
          point_within(place, centre, farthest)) &&
        !(formation_slot_nearest(layer, within, unit_radius(world, row), centre, &place) &&
          point_within(place, centre, farthest)))
        return false;
    if (!placement_find(world, &(PlaceRequest){unit_type(world, row), .near = place, .keeps_to_region = true}, &place))
        return false;
    link_out(world, row);
    unit_jump(world, row, place);
    orders_finish(world, row);
    unit_refresh(world, row);
    if (!unit_is(world, row, UNIT_CLOAKED)) EDIT(world, seen, row) |= world->units.seen[carrier] & PRESENCE_TEAMS;
    report(world, row, EVENT_LEFT, world->units.id[carrier]);
    return true;
}

bool cargo_release(World *world, int32_t row) {
    int32_t carrier = unit_carrier(world, row);
    return carrier >= 0 && put_out(world, carrier, row);
}

bool cargo_release_all(World *world, int32_t carrier) {
    bool any = false;
    for (int32_t link = world->cargo ? world->cargo[unit_slot_at(world, carrier)].first : 0; link;) {
        int32_t row = cargo_row(world, link);
        link = world->cargo[link - 1].next;
        any |= put_out(world, carrier, row);
    }
    return any;
}

void cargo_abandon(World *world, int32_t row) {
    if (unit_is_inside(world, row)) link_out(world, row);
    if (unit_type(world, row)->cargo_survives) cargo_release_all(world, row);
    for (int32_t *first = &world->cargo[unit_slot_at(world, row)].first; *first;) {
        int32_t passenger = cargo_row(world, *first);
        link_out(world, passenger);
        health_change(world, passenger, -RULES_MAX_HEALTH);
    }
}

bool cargo_restore(World *world, int32_t row) {
    int32_t carrier = unit_find(world, unit_order(world, row)->target);
    if (!world->cargo || carrier < 0 || unit_order_kind(world, carrier) == ORDER_INSIDE ||
        unit_plane(world, row) == PLANE_FOOTPRINT)
        return false;
    link_in(world, carrier, row);
    return true;
}

void cargo_follow(World *world) {
    const UnitTable *units = &world->units;
    FOR_TRAITS (slot, world, TRAIT_INSIDE) {
        int32_t row = units->row_of[slot];
        int32_t carrier = unit_carrier(world, row);
        if (!point_equal(unit_at(world, row), unit_at(world, carrier))) unit_jump(world, row, unit_at(world, carrier));
        EDIT(world, step, row) = units->step[carrier];
    }
}

static bool may_enter(const World *world, int32_t carrier, int32_t row) {
    return carrier >= 0 && carrier != row && unit_team(world, carrier) == unit_team(world, row) &&
           unit_capacity(world, carrier) && target_fits(world, carrier, row, unit_type(world, carrier)->carries);
}

/* An idle carrier of the player's own comes to meet its passengers, as a boat must. */
Verdict enter_command(World *world, const Command *command, CommandUnits named) {
    int32_t carrier = unit_find(world, command->target);
    if (carrier < 0 || unit_team(world, carrier) != world->teams[command->player])
        return (Verdict){REFUSAL_NO_TARGET, 0};
    Point at = unit_at(world, carrier);
    Verdict verdict = {REFUSAL_UNABLE, 0};
    int32_t nearest = -1;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        if (!may_enter(world, carrier, row)) continue;
        Verdict own =
            command->append || cargo_has_room(world, carrier, row)
                ? job_give(world, row, (UnitOrder){ORDER_ENTER, at.x, at.z, .target = command->target}, command->append)
                : (Verdict){REFUSAL_NO_ROOM, 0};
        if (verdict.refusal) verdict = own;
        if (!own.refusal && (nearest < 0 || point_distance_squared(unit_at(world, row), at) <
                                                point_distance_squared(unit_at(world, nearest), at)))
            nearest = row;
    }
    Fixed speed = unit_type(world, carrier)->speed;
    if (nearest >= 0 && speed && !command->append && unit_player(world, carrier) == command->player &&
        unit_order_kind(world, carrier) == ORDER_IDLE &&
        unit_true_layer(world, carrier) != unit_true_layer(world, nearest))
        orders_give(world, carrier,
                    &(UnitOrder){ORDER_MOVE, world->units.x[nearest], world->units.z[nearest],
                                 .move_group = as_field(speed, MOVE_GROUP_SPEED)},
                    false);
    return verdict;
}

void entering_step(World *world, int32_t row) {
    int32_t carrier = unit_find(world, unit_order(world, row)->target);
    if (!may_enter(world, carrier, row)) {
        orders_finish(world, row);
        return;
    }
    /* A passenger waits at the shore for as long as its carrier is under way. */
    if (order_has(unit_order_kind(world, carrier), ORDER_TRAVELS | ORDER_IS_JOB) &&
        unit_steering(world, carrier) != STEER_NONE)
        unit_job(world, row)->tries = 0;
    Fixed reach = unit_radius(world, carrier) + unit_radius(world, row) + BOARDING_GAP;
    if (unit_plane(world, carrier) == PLANE_FOOTPRINT ? !job_reach_box(world, row, structure_box(world, carrier))
                                                      : !job_reach_point(world, row, unit_at(world, carrier), reach))
        return;
    if (cargo_has_room(world, carrier, row))
        cargo_load(world, carrier, row);
    else
        job_give_up(world, row, (Verdict){REFUSAL_NO_ROOM, 0});
}

/* A passenger that is named comes out alone, unless the order is for later or elsewhere. A carrier goes to the goal
 * first, if the command has one and it moves. */
Verdict unload_command(World *world, const Command *command, CommandUnits named) {
    if (command->at_goal && !world_contains(world, command->goal)) return (Verdict){REFUSAL_OFF_MAP, 0};
    Verdict verdict = {REFUSAL_UNABLE, 0};
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        Verdict own = {0};
        Point goal = command->at_goal && unit_type(world, row)->speed ? command->goal : orders_last_place(world, row);
        if (unit_is_inside(world, row) && (command->at_goal || command->append)) continue;
        if (unit_is_inside(world, row))
            own.refusal = cargo_release(world, row) ? REFUSAL_NONE : REFUSAL_NO_WAY;
        else if (!unit_capacity(world, row) && !cargo_used(world, row))
            continue;
        else if (command->append || (command->at_goal && unit_type(world, row)->speed))
            own = job_give(world, row, (UnitOrder){.kind = ORDER_UNLOAD, goal.x, goal.z}, command->append);
        else if (cargo_used(world, row) && !cargo_release_all(world, row))
            own.refusal = REFUSAL_NO_WAY;
        if (verdict.refusal) verdict = own;
    }
    return verdict;
}

/* A boat cannot reach a goal on land, so it unloads where its walk ends. */
void unloading_step(World *world, int32_t row) {
    const Job *job = unit_job(world, row);
    bool has_stopped = !unit_type(world, row)->speed || (job->tries > 1 && !job_is_walking(world, row));
    if (!has_stopped &&
        !job_reach_point(world, row, order_goal(unit_order(world, row)), unit_radius(world, row) + UNLOADS_WITHIN))
        return;
    cargo_release_all(world, row);
    if (cargo_used(world, row))
        job_give_up(world, row, (Verdict){REFUSAL_NO_WAY, 0});
    else
        orders_finish(world, row);
}
