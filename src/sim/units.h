/* Accessors for one unit: they read its row of the unit table, and its entries in the tables by slot, as the engine's
 * own types. */
#pragma once

#include "nav/regions.h"
#include "sim/state.h"

#include "sim/kernels/rows.h"
#include "sim/kernels/scan_box.h"

/* Sets one bit field in a word of a unit's row. */
#define EDIT_FIELD(world, column, row, field, value) \
    (EDIT(world, column, row) = with_field((world)->units.column[row], field, value))

/* Loops over the slots from `first` up to `end` whose unit has left one of the `wanted` requests. */
#define FOR_REQUESTS(slot, world, wanted, first, end) \
    for (int32_t slot = (first); ((slot) = world_next_requested(world, slot, end, wanted)) < (end); (slot)++)

/* A random point in a square with this side, centred on zero. `dice` is a random_hash. */
static inline Point random_offset(uint64_t dice, Fixed side) {
    return (Point){(Fixed)(dice % (uint64_t)side) - side / 2, (Fixed)((dice >> 32) % (uint64_t)side) - side / 2};
}

/* How many tiles across the nodes of a type's navigation layer are. */
static inline int32_t type_size(const UnitType *type) {
    return type->flies || type->footprint ? 1 : nav_size_for(type->radius);
}

static inline int32_t type_layer(const UnitType *type) {
    return nav_layer_number(type->nav_class, type_size(type));
}

static inline int32_t unit_body(const World *world, int32_t type, int player) {
    const UnitType *kind = &world->rules->types[type];
    int32_t plane = kind->footprint ? PLANE_FOOTPRINT : kind->flies ? PLANE_AIR : PLANE_GROUND;
    return as_field(kind->radius >> RADIUS_SHIFT, BODY_RADIUS) | as_field(world->teams[player], BODY_TEAM) |
           as_field(player, BODY_PLAYER) | as_field(type, BODY_TYPE) | shifted_up(plane, BODY_PLANE >> 5);
}

static inline int32_t unit_slot_at(const World *world, int32_t row) {
    return unit_slot(world->units.id[row]);
}

/* Leaves a request for a later pass of this tick. */
static inline void unit_request(World *world, int32_t row, Requests request) {
    world->units.requests[unit_slot_at(world, row)] |= request;
}

static inline Point unit_at(const World *world, int32_t row) {
    return (Point){world->units.x[row], world->units.z[row]};
}

static inline Point unit_steer_point(const World *world, int32_t row) {
    return (Point){world->units.steer_x[row], world->units.steer_z[row]};
}

static inline int32_t unit_type_index(const World *world, int32_t row) {
    return field_of(world->units.body[row], BODY_TYPE);
}

static inline const UnitType *unit_type(const World *world, int32_t row) {
    return &world->rules->types[unit_type_index(world, row)];
}

static inline Fixed unit_radius(const World *world, int32_t row) {
    return radius_of(world->units.body[row]);
}

static inline int unit_team(const World *world, int32_t row) {
    return field_of(world->units.body[row], BODY_TEAM);
}

static inline int unit_player(const World *world, int32_t row) {
    return field_of(world->units.body[row], BODY_PLAYER);
}

static inline int unit_plane(const World *world, int32_t row) {
    return field_of(world->units.body[row], BODY_PLANE);
}

static inline Traits unit_traits(const World *world, int32_t row) {
    return world->traits[unit_slot_at(world, row)];
}

static inline bool unit_is_turned(const World *world, int32_t row) {
    return is_turned(world->units.velocity[row]) && type_can_turn(unit_type(world, row));
}

static inline bool unit_is_finished(const World *world, int32_t row) {
    return unit_plane(world, row) != PLANE_FOOTPRINT || !world->structures[unit_slot_at(world, row)].unbuilt;
}

static inline bool unit_is_seen_by(const World *world, int32_t row, int team) {
    return world->units.seen[row] >> team & 1;
}

/* The ground as the unit's team knows it. */
static inline const NavLayer *unit_layer(const World *world, int32_t row) {
    return world->team_layers[unit_team(world, row)][type_word(&world->units, world->units.body[row], TYPE_LAYER)];
}

/* The ground as it is, on which a unit must stand. */
static inline const NavLayer *unit_true_layer(const World *world, int32_t row) {
    return world->layers[type_word(&world->units, world->units.body[row], TYPE_LAYER)];
}

static inline const NavLayer *move_group_layer(const World *world, const MoveGroup *group) {
    return world->team_layers[group->team][group->layer];
}

/* Whether a unit must check all of its path, since its team has lately found the ground changed. Those near the change
 * do so in their next turn, and the others only in their regular review. For the navigator. */
static inline bool unit_ground_changed(const World *world, int32_t row) {
    return world->units.behaviour[row] & BEHAVIOUR_SCRAPED && world->ground_changed >> unit_team(world, row) & 1;
}

static inline Tile unit_node(const World *world, int32_t row) {
    return layer_node_at(unit_layer(world, row), unit_at(world, row));
}

static inline int32_t unit_region(const World *world, int32_t row) {
    return region_at(unit_layer(world, row), unit_node(world, row));
}

static inline NavAgent *unit_agent(const World *world, int32_t row) {
    return &world->agents[unit_slot(world->units.id[row])];
}

static inline MoveGroup *unit_move_group(const World *world, int32_t row) {
    return &world->move_groups[field_of(world->units.move_group[row], MOVE_GROUP_INDEX)];
}

static inline Point unit_goal(const World *world, int32_t row) {
    return (Point){unit_agent(world, row)->goal_x, unit_agent(world, row)->goal_z};
}

static inline void unit_set_goal(World *world, int32_t row, Point goal) {
    unit_agent(world, row)->goal_x = goal.x;
    unit_agent(world, row)->goal_z = goal.z;
}

/* The unit's present order, which heads the list of those that wait. */
static inline UnitOrder *unit_order(const World *world, int32_t row) {
    return &world->present_orders[unit_slot_at(world, row)];
}

static inline int32_t unit_order_kind(const World *world, int32_t row) {
    return unit_order(world, row)->kind;
}

static inline const UnitOrder *order_after(const World *world, const UnitOrder *order) {
    return order->next ? &world->orders[order->next] : NULL;
}

static inline Point order_goal(const UnitOrder *order) {
    return (Point){order->goal_x, order->goal_z};
}

static inline void order_set_goal(UnitOrder *order, Point goal) {
    order->goal_x = goal.x;
    order->goal_z = goal.z;
}

/* Whether any of the BEHAVIOUR_ flags is set. Unlike the order, they lie with the unit's other hot data. */
static inline bool unit_behaves(const World *world, int32_t row, int32_t flags) {
    return world->units.behaviour[row] & flags;
}

/* What a unit's steering point is: one of the STEER_ values. */
static inline int unit_steering(const World *world, int32_t row) {
    return field_of(world->units.behaviour[row], BEHAVIOUR_STEERING);
}

static inline void unit_steer(World *world, int32_t row, int steering, Point point) {
    EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STEERING, steering);
    EDIT(world, step, row) |= STEP_IS_DUE;
    EDIT(world, steer_x, row) = point.x;
    EDIT(world, steer_z, row) = point.z;
}

static inline Point unit_step(const World *world, int32_t row) {
    return (Point){signed_field_of(world->units.step[row], STEP_X), signed_field_of(world->units.step[row], STEP_Z)};
}

static inline bool unit_is_walking(const World *world, int32_t row) {
    return has_footing(world->units.velocity[row], FOOTING_WALKING) &&
           field_of(world->units.velocity[row], VELOCITY_SPEED);
}

/* Whether a point is within `reach` of a unit's disc, or of the walls of its footprint. */
static inline bool unit_edge_is_within(const World *world, int32_t row, Point at, Fixed reach) {
    return point_within(unit_at(world, row), at, reach + RULES_MAX_FOOTPRINT * FIXED_ONE * 3 / 4) &&
           edge_is_within(&world->units, row, vec(at.x, at.z), reach);
}

/* What a unit would know of `target`, with this much added to its type's range. */
static inline TargetInfo unit_target_info_at(const World *world, int32_t row, UnitId target, Fixed extra_range) {
    const UnitTable *units = &world->units;
    return target_info_of(units, row_of_unit(units, target), row, position_of(units, row), units->body[row],
                          extra_range);
}

static inline TargetInfo unit_target_info(const World *world, int32_t row) {
    const UnitTable *units = &world->units;
    return units->target[row] ? unit_target_info_at(world, row, units->target[row], extra_range_of(units, row))
                              : (TargetInfo){0};
}

/* The row of a living unit, or -1. `id` may be any number at all. */
static inline int32_t unit_find(const World *world, UnitId id) {
    return unit_slot(id) < world->capacity ? row_of_unit(&world->units, id) : -1;
}

static inline void unit_turn_footprint(World *world, int32_t row, bool turned) {
    EDIT(world, velocity, row) = heading_toward(turned ? vec(ONE, 0) : vec(0, ONE));
}

/* A structure does not turn, since its heading says how its footprint lies. */
static inline void unit_face(World *world, int32_t row, Point point) {
    if (unit_plane(world, row) == PLANE_FOOTPRINT) return;
    Point toward = point_unit(point_sub(point, unit_at(world, row)));
    if (toward.x || toward.z) EDIT(world, velocity, row) = heading_toward(vec(toward.x, toward.z));
}

/* Widens the searches for neighbours enough to find a unit of this size. */
static inline void unit_widen_scans(World *world, int32_t row) {
    UnitTable *units = &world->units;
    units->largest_radius = world->counters.largest_radius =
        int_max(world->counters.largest_radius, unit_type(world, row)->radius);
    if (unit_plane(world, row) != PLANE_FOOTPRINT)
        units->largest_mover = int_max(units->largest_mover, unit_radius(world, row));
}

/* The teams that see a unit, as Event.seen_by has them. */
static inline uint16_t unit_seen_by(const World *world, int32_t row) {
    return (uint16_t)((world->units.seen[row] & PRESENCE_TEAMS) >> 1);
}

static inline Event unit_event(const World *world, int32_t row, EventKind kind) {
    return (Event){.kind = (uint8_t)kind,
                   .type = (uint16_t)unit_type_index(world, row),
                   .player = (int8_t)unit_player(world, row),
                   .hidden = unit_traits(world, row) & TRAIT_HIDDEN,
                   .seen_by = unit_seen_by(world, row),
                   .unit = world->units.id[row],
                   .at = unit_at(world, row),
                   .to = unit_at(world, row)};
}
