/* Sends soldiers whose weapons have emptied a pool, such as ammunition, to a unit that fills it again. */
#include "ai/military.h"

enum { NO_POOL = -1, WAIT_TICKS = 2 * SECOND, RESEND_TICKS = 4 * SECOND };

/* A pool that keeps a weapon from firing, and does not fill by itself; or NO_POOL. */
static int32_t empty_pool(const Ai *ai, const ViewUnit *soldier, const Weapon *weapon, bool until_full) {
    for (int i = 0; weapon->price.has_cost && i < soldier->detail->pool_count; i++) {
        ViewPool pool = soldier->detail->pools[i];
        int32_t cost = weapon->price.pool_cost[pool.index];
        if (cost && ai->rules->pools[pool.index].rate <= 0 && pool.value < (until_full ? pool.max : cost * FIXED_ONE))
            return pool.index;
    }
    return NO_POOL;
}

/* A soldier sets out when none of its weapons can fire, and stays until one is full. */
static int32_t needed_pool(const Ai *ai, const ViewUnit *soldier, bool is_rearming) {
    Weapons weapons = ai_type_of(ai, soldier)->weapons;
    int32_t pool = NO_POOL;
    for (int32_t i = 0; i < weapons.count; i++)
        if ((pool = empty_pool(ai, soldier, weapons.items[i], is_rearming)) == NO_POOL) break;
    return pool;
}

static const ViewUnit *nearest_supplier(const Ai *ai, const ViewUnit *soldier, int32_t pool) {
    const AiUnits lists[] = {ai->census.buildings, ai->census.soldiers};
    const ViewUnit *best = NULL;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(unit, lists[i]) {
            if (ai->ratings.refills[unit->type] >> pool & 1 && !unit->unbuilt && unit != soldier &&
                (!best ||
                 point_distance_squared(unit->at, soldier->at) < point_distance_squared(best->at, soldier->at)))
                best = unit;
        }
    }
    return best;
}

void resupply_direct(Ai *ai) {
    if (!ai->ratings.any_refills) return;
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        bool was_rearming = assignment->rearms;
        int32_t pool = ai_type_of(ai, soldier)->speed ? needed_pool(ai, soldier, was_rearming) : NO_POOL;
        assignment->rearms &= pool != NO_POOL;
        if (pool == NO_POOL || (was_rearming && ai->now - assignment->tick < RESEND_TICKS)) continue;
        const ViewUnit *supplier = nearest_supplier(ai, soldier, pool);
        assignment->rearms = supplier != NULL;
        if (!supplier) continue;
        ai->command_units[0] = soldier->id;
        squad_send_listed(ai, 1, COMMAND_MOVE, supplier->at);
        assignment->busy_tick = ai->now + RESEND_TICKS + WAIT_TICKS;
    }
}
