/* Carries a snapshot over to rules that have changed since it was taken. Until the world is validated, its columns hold
 * the former rules' numbers and may hold anything, so the code here works on them directly and calls little of the sim.
 */
#pragma once

#include "sim/roster.h"
#include "sim/state.h"

/* For a world just read, whose links are validated. Leaves it ready for nav_update and carry_units. */
bool carry_footprints(World *world, const Roster *roster, Diag *diag);
/* Leaves it ready to be validated. */
bool carry_units(World *world, const Roster *roster, Diag *diag);
/* Once it is validated and sorted. */
void carry_finish(World *world);

/* The parts of carry_units. A unit that is about to vanish has no `type`. */
typedef struct Carried {
    int32_t row;
    const FormerType *former;
    const UnitType *type;
    bool displaced; /* it has moved, or walks on another layer */
} Carried;

void carry_orders(World *world, const Roster *roster, const Carried *unit);
void carry_economy(World *world, const Roster *roster, const Carried *unit);
void carry_memories(World *world, const Roster *roster);
void carry_research(World *world, const Roster *roster);

/* The same share of a new whole, rounded up. Of a whole that was nothing, all. */
static inline int32_t carry_share(int32_t part, int32_t former_whole, int32_t whole) {
    if (former_whole <= 0) return whole;
    return (int32_t)(((int64_t)int_clamp(part, 0, former_whole) * whole + former_whole - 1) / former_whole);
}
