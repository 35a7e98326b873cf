/* Which units can get at what is left of the enemy, by their movement classes, their ranges and the terrain. */
#pragma once

#include "ai/state.h"

/* Fills Ai.reach. Call it after tech_plan. */
void reach_survey(Ai *ai);

/* Whether the soldier can be of use against a place. `victim` is the type that stands there, or NULL if unknown. */
bool reach_allows(const Ai *ai, const ViewUnit *soldier, Point at, const UnitType *victim);
/* Whether the soldier can get to where it sees a place. */
bool reach_can_look(const Ai *ai, const ViewUnit *soldier, Point at);
/* Whether a unit of `type` in region `from` can be of use against any of the enemy's places. */
bool reach_serves(const Ai *ai, const UnitType *type, Region from);
/* Whether a building on those tiles would let a unit of the type out where it is of use, as a dock does on the right
 * water. Always, for a type that can stand at home. */
bool reach_can_launch(const Ai *ai, TileBox box, int32_t type);
bool reach_can_launch_from(const Ai *ai, const ViewUnit *producer, Product product);

static inline Region reach_region_of(const Ai *ai, const ViewUnit *unit) {
    return terrain_regions_at(&ai->regions, ai_type_of(ai, unit), unit->at);
}

/* Whether the unit is of a type that can stand at home, but has no way back there. */
static inline bool reach_is_abroad(const Ai *ai, const ViewUnit *unit) {
    Region home = terrain_regions_at(&ai->regions, ai_type_of(ai, unit), ai->memory.home);
    return home != NO_REGION && reach_region_of(ai, unit) != home;
}

/* Whether the soldier can get at none of the enemy, and so can only defend. */
static inline bool reach_is_stranded(const Ai *ai, const ViewUnit *soldier) {
    return ai->reach.stranded[unit_slot(soldier->id)];
}
