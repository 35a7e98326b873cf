/* Decides which buildings a marching unit stops for. Left to itself it would hit the nearest piece of a wall, and then
 * every other piece in sight. */
#include "nav/line.h"
#include "sim/combat/reach.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/stats.h"
#include "sim/movement/siege.h"
#include "sim/movement/team_maps.h"

enum { SHUT_OUT_STALL = 16, CROWD_MARGIN = 4 * FIXED_ONE, AT_THE_GOAL = 3 * FIXED_ONE };

static bool is_footprint(const World *world, int team, int32_t x, int32_t z) {
    return grid_contains(&world->terrain->height, x, z) && bit_grid_get(team_footprints(world, team), x, z);
}

bool siege_is_wall(const World *world, int team, int32_t row) {
    const UnitType *type = unit_type(world, row);
    if (!type_may_be_wall(type)) return false;
    TileBox box = structure_box(world, row);
    for (int32_t x = box.x0 - 1; x <= box.x1; x++)
        if (is_footprint(world, team, x, box.z0 - 1) || is_footprint(world, team, x, box.z1)) return true;
    for (int32_t z = box.z0; z < box.z1; z++)
        if (is_footprint(world, team, box.x0 - 1, z) || is_footprint(world, team, box.x1, z)) return true;
    return false;
}

/* Whether a target is an unarmed building. */
static bool is_passive(const World *world, TargetInfo target) {
    return target.known && !target.moves && !unit_type(world, target.row)->weapon;
}

static bool can_get_at(const World *world, int32_t row, TargetInfo target) {
    return target.known && (target.in_range || (!unit_behaves(world, row, BEHAVIOUR_ROOTED) &&
                                                line_is_clear(unit_layer(world, row), unit_at(world, row),
                                                              chase_place(world, row, target.row), LINE_NARROW)));
}

static TargetInfo info_on(const World *world, int32_t row, UnitId target) {
    TargetInfo info = unit_target_info_at(world, row, target, extra_range_of(&world->units, row));
    if (info.in_range &&
        reach_is_cut_off(world, row, unit_weapon_for(world, row, unit_type(world, info.row)), info.row))
        info.in_range = 0;
    return info;
}

static bool is_shut_out(const World *world, int32_t row) {
    return field_of(world->units.behaviour[row], BEHAVIOUR_STALL) >= SHUT_OUT_STALL;
}

/* With its way open, a unit passes walls by. Once it has broken in, it passes every unarmed building short of its goal,
 * but widens the gap while it has to queue there. */
static bool passes_by(World *world, int32_t row, TargetInfo building) {
    Siege *siege = unit_siege(world, row);
    Point goal = siege_shared_goal(world, row);
    siege->spreads = siege->besieged && building.in_range && (siege->spreads || is_shut_out(world, row));
    if (siege->spreads || point_within(box_nearest(structure_box(world, building.row), goal), goal, AT_THE_GOAL))
        return false;
    return siege->besieged || siege_is_wall(world, unit_team(world, row), building.row);
}

/* An enemy that fights back comes first, then the breach. A unit that the crowd shuts out of the breach takes the
 * nearest building instead, and so the crowd spreads along the wall. */
static UnitId choose_at_breach(World *world, int32_t row, UnitId present) {
    Siege *siege = unit_siege(world, row);
    TargetInfo target = info_on(world, row, present);
    TargetInfo breach = info_on(world, row, siege->breach);
    bool ordered = unit_behaves(world, row, BEHAVIOUR_PURSUES);
    if (ordered ? target.in_range : !is_passive(world, target) && can_get_at(world, row, target)) return present;
    if (breach.in_range) return siege->breach;
    /* An enemy that it cannot get at may hide one that it can. */
    if (!ordered && target.known && !is_passive(world, target)) unit_request(world, row, REQUEST_RETARGET);
    Fixed crowd = unit_move_group(world, row)->breadth + CROWD_MARGIN + unit_type(world, row)->weapon->range;
    if (!point_within(unit_at(world, row), siege_place(world, row), crowd)) return NO_UNIT;
    siege->spreads |= is_shut_out(world, row);
    if (siege->spreads && !ordered && can_get_at(world, row, target)) return present;
    return can_get_at(world, row, breach) ? siege->breach : NO_UNIT;
}

static bool has_building_as_target(const World *world, int32_t row) {
    int32_t target = world->units.target[row] ? row_of_unit(&world->units, world->units.target[row]) : -1;
    return target >= 0 && unit_plane(world, target) == PLANE_FOOTPRINT;
}

UnitId siege_choose_target(World *world, int32_t row) {
    UnitId target = world->units.target[row];
    if (!unit_behaves(world, row, BEHAVIOUR_PURSUES) && !sieges_hold_units(world) &&
        !has_building_as_target(world, row))
        return target;
    const UnitOrder *order = unit_order(world, row);
    int32_t kind = world->order_kinds[unit_slot_at(world, row)];
    Siege *siege = unit_siege(world, row);
    if (kind == ORDER_ATTACK) {
        target = order->target;
        /* The order is about to end, or to become an attack-move to where its target was. */
        if (siege->detours && !info_on(world, row, target).known) {
            *siege = (Siege){0};
            unit_set_goal(world, row, order_goal(order));
            unit_steer(world, row, STEER_NONE, unit_at(world, row));
        }
    }
    if (siege->breach && unit_breaks_walls(world, row)) {
        unit_set_goal(world, row, siege_place(world, row));
        return choose_at_breach(world, row, target);
    }
    if ((kind != ORDER_ATTACK_MOVE && kind != ORDER_PATROL) || !has_building_as_target(world, row)) return target;
    TargetInfo info = info_on(world, row, target);
    return is_passive(world, info) && !siege->detours && unit_bare_layer(world, row) && passes_by(world, row, info)
               ? NO_UNIT
               : target;
}
