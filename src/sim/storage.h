/* Storage for the tables of state.h. Shots, queued orders and move groups are pools that all players draw from, and
 * each player has a quota of its own in each, so none can use up what another needs. docs/capacities.md lists every
 * capacity. */
#pragma once

#include "sim/state.h"

/* A world with room for the lists in a snapshot's entries, which may have been saved under other quotas. */
World *world_create_for(const WorldDesc *desc, Bytes snapshot_entries);

/* Sets the quotas and makes the tables, once vision and has_economy are set up. A new match has no entries. */
void storage_init(World *world, Bytes snapshot_entries);
/* Works out how much of each quota is used, in a world that is restored and valid. */
void storage_count(World *world);
/* Zeroes a slot's record in each table that is by slot. */
void storage_clear_slot(World *world, int32_t slot);
