/* Migrates a snapshot to rules that have changed since it was taken, as in a hot reload. docs/state.md lists the
 * effects.
 *
 * Fields that refer to the rules are renumbered from their lists. The code here does what relates several fields. Until
 * the world is validated those need not agree, so it works on them directly and calls little of the sim. */
#pragma once

#include "sim/persist/rules_mapping.h"
#include "sim/state.h"

/* For a world just read, whose ranges and links are checked. Updates its navigation, and leaves it to be validated. */
bool migrate_world(World *world, const RulesMapping *mapping, Diag *diag);
/* The last step, once the world is validated and sorted. */
void migrate_finish(World *world);

/* The rest are parts of migrate_world. A unit that is about to vanish has no `type`. */
typedef struct MigratedUnit {
    int32_t row;
    const FormerType *former;
    const UnitType *type;
    bool displaced; /* it has moved, or walks on another layer */
} MigratedUnit;

/* `mapping` is NULL when the rules are the same. */
void migrate_orders(World *world, const RulesMapping *mapping, const MigratedUnit *unit);
/* The same for a unit that has just morphed from `former`, in a world that is running. */
void migrate_orders_to_type(World *world, int32_t row, const UnitType *former);
void migrate_economy(World *world, const RulesMapping *mapping, const MigratedUnit *unit);
void migrate_last_seen(World *world, const RulesMapping *mapping);

/* The share of `whole` that `part` was of `former_whole`, rounded up; all of it if the former whole was 0. */
static inline int32_t migrate_share(int32_t part, int32_t former_whole, int32_t whole) {
    if (former_whole <= 0) return whole;
    return (int32_t)(((int64_t)int_clamp(part, 0, former_whole) * whole + former_whole - 1) / former_whole);
}
