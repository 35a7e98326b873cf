/* The tables that all players draw from: shots, queued orders and move groups. Each player has a quota of its own in
 * each, so none can use up what another needs. docs/capacities.md lists every capacity. */
#pragma once

#include "sim/state.h"

/* How long a snapshot's tables are. It may have been saved under other quotas, so a world makes room for these on top
 * of its own. Zero in a new match. */
typedef struct StoredLengths {
    int32_t shots, orders, last_seen, extra_modifiers;
} StoredLengths;

World *world_create_for(const WorldDesc *desc, StoredLengths stored);

/* Sets the quotas, and makes the tables. */
void pools_init(World *world, StoredLengths stored);
/* Works out how much of each quota is used, in a world that is restored and valid. */
void pools_count(World *world);
