/* A unit's row, read in the engine's own types. */
#pragma once

#include "nav/regions.h"
#include "sim/state.h"

#include "sim/kernels/rows.h"
#include "sim/kernels/windows.h"

static inline int32_t type_layer(const UnitType *type) {
    return type->flies ? AIR_LAYER : type->footprint ? 1 : nav_size_for(type->radius);
}

static inline int32_t unit_body(const World *world, int32_t type, int player) {
    const UnitType *kind = &world->rules->types[type];
    int32_t plane = kind->footprint ? PLANE_FOOTPRINT : kind->flies ? PLANE_AIR : PLANE_GROUND;
    return as_field(kind->radius, BODY_RADIUS) | as_field(world->teams[player], BODY_TEAM) |
           as_field(player, BODY_PLAYER) | as_field(type, BODY_TYPE) | shifted_up(plane, BODY_PLANE >> 5);
}

static inline int32_t unit_slot_at(const World *world, int32_t row) {
    return unit_slot(world->frame.id[row]);
}

static inline Point unit_at(const World *world, int32_t row) {
    return (Point){world->frame.x[row], world->frame.z[row]};
}

static inline Point unit_way(const World *world, int32_t row) {
    return (Point){world->frame.way_x[row], world->frame.way_z[row]};
}

static inline const UnitType *unit_type(const World *world, int32_t row) {
    return &world->rules->types[field_of(world->frame.body[row], BODY_TYPE)];
}

static inline Fixed unit_radius(const World *world, int32_t row) {
    return field_of(world->frame.body[row], BODY_RADIUS);
}

static inline int unit_team(const World *world, int32_t row) {
    return field_of(world->frame.body[row], BODY_TEAM);
}

static inline int unit_player(const World *world, int32_t row) {
    return field_of(world->frame.body[row], BODY_PLAYER);
}

static inline int unit_plane(const World *world, int32_t row) {
    return field_of(world->frame.body[row], BODY_PLANE);
}

static inline uint8_t unit_roles(const World *world, int32_t row) {
    return world->roles[unit_slot_at(world, row)];
}

static inline bool unit_is_finished(const World *world, int32_t row) {
    return unit_plane(world, row) != PLANE_FOOTPRINT || !world->structures[unit_slot_at(world, row)].unbuilt;
}

static inline bool unit_is_seen_by(const World *world, int32_t row, int team) {
    return world->frame.seen[row] >> team & 1;
}

static inline const NavLayer *unit_layer(const World *world, int32_t row) {
    return world->layers[type_word(&world->frame, world->frame.body[row], TYPE_LAYER)];
}

static inline int32_t unit_region(const World *world, int32_t row) {
    return region_at(unit_layer(world, row), layer_node_at(unit_layer(world, row), unit_at(world, row)));
}

static inline Plan *unit_plan(const World *world, int32_t row) {
    return &world->plans[unit_slot(world->frame.id[row])];
}

static inline Party *unit_party(const World *world, int32_t row) {
    return &world->parties[field_of(world->frame.party[row], PARTY_INDEX)];
}

static inline Point unit_goal(const World *world, int32_t row) {
    return (Point){unit_plan(world, row)->goal_x, unit_plan(world, row)->goal_z};
}

static inline void unit_set_goal(World *world, int32_t row, Point goal) {
    unit_plan(world, row)->goal_x = goal.x;
    unit_plan(world, row)->goal_z = goal.z;
}

/* ORDER_BUILD stands for all later ones, as it does for the kernels. The job has the true one. */
static inline Order unit_order(const World *world, int32_t row) {
    return (Order)field_of(world->frame.mind[row], MIND_ORDER);
}

static inline int unit_leg(const World *world, int32_t row) {
    return field_of(world->frame.mind[row], MIND_LEG);
}

static inline void unit_set_leg(World *world, int32_t row, int leg, Point way) {
    EDIT(world, mind, row) = with_field(world->frame.mind[row], MIND_LEG, leg);
    EDIT(world, way_x, row) = way.x;
    EDIT(world, way_z, row) = way.z;
}

static inline Point unit_step(const World *world, int32_t row) {
    return (Point){signed_field_of(world->frame.step[row], PAIR_X), signed_field_of(world->frame.step[row], PAIR_Z)};
}

static inline Mark unit_mark(const World *world, int32_t row) {
    const Frame *frame = &world->frame;
    return frame->target[row] ? mark_of(frame, frame->target[row], position_of(frame, row), frame->body[row])
                              : (Mark){0};
}

/* -1 unless `id`, which may be any number at all, is alive. */
static inline int32_t unit_find(const World *world, UnitId id) {
    return unit_slot(id) < world->capacity ? row_of_unit(&world->frame, id) : -1;
}

static inline void unit_face(World *world, int32_t row, Point point) {
    Point toward = point_unit(point_sub(point, unit_at(world, row)));
    if (toward.x || toward.z) EDIT(world, gait, row) = heading_toward(vec(toward.x, toward.z));
}

/* Makes scans reach far enough to find it. */
static inline void unit_widen_scans(World *world, int32_t row) {
    Frame *frame = &world->frame;
    frame->largest_radius = int_max(frame->largest_radius, unit_radius(world, row));
    if (unit_plane(world, row) != PLANE_FOOTPRINT)
        frame->largest_mover = int_max(frame->largest_mover, unit_radius(world, row));
}

/* For Event.seen_by. */
static inline uint16_t unit_seen_by(const World *world, int32_t row) {
    return (uint16_t)((world->frame.seen[row] & PRESENCE_TEAMS) >> 1);
}

static inline Event unit_event(const World *world, int32_t row, EventKind kind) {
    return (Event){.kind = (uint8_t)kind,
                   .type = (uint8_t)field_of(world->frame.body[row], BODY_TYPE),
                   .player = (int8_t)unit_player(world, row),
                   .seen_by = unit_seen_by(world, row),
                   .unit = world->frame.id[row],
                   .at = unit_at(world, row),
                   .to = unit_at(world, row)};
}
