/* A unit's row, read in the engine's own types; and its birth and death. */
#pragma once

#include "sim/state.h"

#include "sim/kernels/rows.h"
#include "sim/kernels/windows.h"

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

static inline const NavLayer *unit_layer(const World *world, int32_t row) {
    return &world->nav.layers[nav_size_for(unit_radius(world, row))];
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

static inline Order unit_order(const World *world, int32_t row) {
    return (Order)field_of(world->frame.mind[row], MIND_ORDER);
}

static inline int unit_leg(const World *world, int32_t row) {
    return field_of(world->frame.mind[row], MIND_LEG);
}

static inline void unit_set_leg(World *world, int32_t row, int leg, Point way) {
    world->frame.mind[row] = with_field(world->frame.mind[row], MIND_LEG, leg);
    world->frame.way_x[row] = way.x;
    world->frame.way_z[row] = way.z;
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

int32_t unit_body(const World *world, int32_t type, int player);

/* The row stays until the next sort, but nothing finds it by id. */
void unit_kill(World *world, int32_t row);
