/* The queries that a match makes of its world on behalf of a level's orders and its script. */
#pragma once

#include "sim/world.h"

/* The player who owns an id, whether its unit is alive, dead or not yet spawned. */
int world_owner(const World *world, UnitId id);

/* An id for COMMAND_SPAWN in the coming tick, or NO_UNIT when the player has room for no more. `passed` counts the
 * slots already tried: zero it after each tick, and keep it between calls so that each id differs. */
UnitId world_free_id(const World *world, int player, int32_t *passed);

/* A bit for each EventKind in the last tick, regardless of fog. It lets the caller skip building a view. */
uint32_t world_event_kinds(const World *world);
/* The last tick's events, regardless of fog. */
const Event *world_events(const World *world, int32_t *count);
/* The type of a living unit, or -1. */
int32_t world_type_of(const World *world, UnitId id);

/* Lists a player's units from `low` to `high`, both included, in no stated order. Returns how many. */
int32_t world_units_in_box(const World *world, int player, Point low, Point high, UnitId *ids);

/* Whether each hit makes an EVENT_HIT. It is off at first, since few want so many. It changes no result. */
void world_report_hits(World *world, bool on);
