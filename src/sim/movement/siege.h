/* Sieges: what a unit does when buildings stand between it and its order's goal. The order keeps that goal, and the
 * unit makes a detour: to the wall that is cheapest to break if its order fights, or else to the nearest place, where
 * it waits for a way to open. siege.c plans detours, and siege_targets.c decides what a unit hits meanwhile. */
#pragma once

#include "sim/units.h"

/* Each unit on the move has its plan reviewed this often. */
enum { SIEGE_REVIEW_TICKS = 16 };

/* Whether any unit has a detour, waits or swarms. Without one, no pass need look at a unit's Siege. */
static inline bool sieges_hold_units(const World *world) {
    return world->counters.tick < world->counters.sieges_until;
}

/* Whether that is so, or the game has buildings. Otherwise no tick spends time on sieges. */
static inline bool sieges_are_active(const World *world) {
    return world->breach_search.capacity || sieges_hold_units(world);
}

static inline void sieges_keep_active(World *world) {
    world->counters.sieges_until = world->counters.tick + 2 * SIEGE_REVIEW_TICKS;
}

static inline Siege *unit_siege(const World *world, int32_t row) {
    return &world->sieges[unit_slot_at(world, row)];
}

/* A unit's layer as it would be with no footprints; NULL for a flyer, and in a game with no buildings. */
static inline const NavLayer *unit_bare_layer(const World *world, int32_t row) {
    return world->bare_layers[type_layer(unit_type(world, row))];
}

/* Whether a unit's order and weapon let it break walls. */
static inline bool unit_breaks_walls(const World *world, int32_t row) {
    return unit_behaves(world, row, BEHAVIOUR_SEEKS | BEHAVIOUR_PURSUES) && unit_type(world, row)->hits & HITS_GROUND;
}

/* Whether a building does nothing but stand. */
static inline bool type_may_be_wall(const UnitType *type) {
    return !type->weapon && !type->makes.count && !type->accepts && !type->supply_given && !type->ability_count;
}

/* Call when a team has found walls within `tiles`. */
void siege_note_walls(World *world, int team, TileBox tiles);

void siege_init(World *world);

/* Reviews the plans of the units whose turn it is, within a budget for searches. */
void siege_step(World *world);

/* The node whose region an order to `goal` belongs in: beside the goal if only buildings shut it off, or else the
 * unit's own. */
Tile siege_goal_side(const World *world, int32_t row, Order order, Point goal);

/* Call when a unit has come to the end of its walk. True when its order is not done: it waits, or walks on. */
bool siege_holds_order(World *world, int32_t row);

/* The goal that a unit plans for: its group's, so that the plan is the same whoever makes it, unless a wall parts its
 * formation slot from that. */
Point siege_shared_goal(const World *world, int32_t row);
/* Where a unit on a detour walks to. */
Point siege_place(const World *world, int32_t row);

/* A piece of wall is a building that does nothing but stand beside another that the team knows. */
bool siege_is_wall(const World *world, int team, int32_t row);

/* The target that a unit should have, in place of its present one. This and the next are for the navigator's threads,
 * and write only the unit's own state. */
UnitId siege_choose_target(World *world, int32_t row);

/* Whether a unit with no target walks, given whether its order alone would make it. */
static inline bool siege_walks(const World *world, int32_t row, bool walks) {
    if (!sieges_hold_units(world)) return walks;
    return (walks || unit_siege(world, row)->detours) && !unit_siege(world, row)->waits;
}

/* A crowd with one goal and no formation slots comes to rest from the middle outward (swarm.c). True when a unit has
 * met the part that is at rest. */
bool swarm_has_arrived(World *world, int32_t row);
/* Whether a friend is stuck in a queue beside a unit. */
bool swarm_is_pressed(World *world, int32_t row);
