/* Units inside others: transports and garrisons. A passenger keeps its row, at its carrier's place, and its order is
 * ORDER_INSIDE, with the carrier as its target. It touches nothing, and enemies neither see nor hit it. */
#pragma once

#include "sim/commands.h"
#include "sim/mechanics/stats.h"

static inline bool unit_is_inside(const World *world, int32_t row) {
    return world->rules->uses.cargo && unit_traits(world, row) & TRAIT_INSIDE;
}

/* The row of the unit that it is inside, or -1. */
static inline int32_t unit_carrier(const World *world, int32_t row) {
    return unit_is_inside(world, row) ? unit_find(world, unit_order(world, row)->target) : -1;
}

static inline int32_t unit_capacity(const World *world, int32_t row) {
    return unit_stat(world, row, STAT_CAPACITY, NULL, unit_type(world, row)->capacity, 0, RULES_MAX_CAPACITY);
}

/* The row that a link leads to, or -1. */
static inline int32_t cargo_row(const World *world, int32_t link) {
    return link ? world->units.row_of[link - 1] : -1;
}

/* Loops over the rows of the units inside `carrier`, in order of slot. None may leave meanwhile. */
#define FOR_CARGO(row, world, carrier)                                                                             \
    for (int32_t row = (world)->cargo ? cargo_row(world, (world)->cargo[unit_slot_at(world, carrier)].first) : -1; \
         (row) >= 0; (row) = cargo_row(world, (world)->cargo[unit_slot_at(world, row)].next))

/* The room that a carrier's passengers take. */
int32_t cargo_used(const World *world, int32_t carrier);
/* Whether a unit can go inside another now, whoever owns it. A carrier must be empty to be carried. */
bool cargo_has_room(const World *world, int32_t carrier, int32_t row);
/* Puts a unit for which there is room inside. Its present order is dropped, and those behind it wait. */
void cargo_load(World *world, int32_t carrier, int32_t row);
/* Puts a passenger out beside its carrier, where it goes on to its next order. False when there is no ground for it. */
bool cargo_release(World *world, int32_t row);
/* True if any came out. */
bool cargo_release_all(World *world, int32_t carrier);

/* For a unit that is being removed: it leaves its carrier, and its own passengers come out or die. */
void cargo_abandon(World *world, int32_t row);
/* Links a restored passenger to its carrier. False when that cannot carry it. */
bool cargo_restore(World *world, int32_t row);
/* Before the tick's sort, gives each passenger its carrier's place and step. */
void cargo_follow(World *world);

CommandHandler enter_command, unload_command;

/* One tick of an order to enter, and of one to unload at a place. */
void entering_step(World *world, int32_t row);
void unloading_step(World *world, int32_t row);
