/* Carries a snapshot over to rules that have changed since it was taken. Until the world is validated, its columns hold
 * the former rules' numbers and may hold anything, so the code here works on them directly and calls little of the sim.
 */
#pragma once

#include "sim/persist/rules_mapping.h"
#include "sim/state.h"

/* For a world just read, whose links are validated. Leaves it ready for nav_update and migrate_units. */
bool migrate_footprints(World *world, const RulesMapping *rules_mapping, Diag *diag);
/* Leaves it ready to be validated. */
bool migrate_units(World *world, const RulesMapping *rules_mapping, Diag *diag);
/* Once it is validated and sorted. */
void migrate_finish(World *world);

/* The parts of migrate_units. A unit that is about to vanish has no `type`. */
typedef struct MigratedUnit {
    int32_t row;
    const FormerType *former;
    const UnitType *type;
    bool displaced; /* it has moved, or walks on another layer */
} MigratedUnit;

void migrate_orders(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit);
void migrate_economy(World *world, const RulesMapping *rules_mapping, const MigratedUnit *unit);
void migrate_last_seen(World *world, const RulesMapping *rules_mapping);
void migrate_research(World *world, const RulesMapping *rules_mapping);

/* The same share of a new whole, rounded up. Of a whole that was nothing, all. */
static inline int32_t migrate_share(int32_t part, int32_t former_whole, int32_t whole) {
    if (former_whole <= 0) return whole;
    return (int32_t)(((int64_t)int_clamp(part, 0, former_whole) * whole + former_whole - 1) / former_whole);
}
