/* Serializes a world to a snapshot and back, for those who store one inside a larger file. world_snapshot and
 * world_restore in sim/world.h do the same for a snapshot alone. */
#pragma once

#include "sim/persist/rules_mapping.h"
#include "sim/world.h"

uint64_t world_seed(const World *world);

void world_write(const World *world, ByteWriter *writer);
/* Also fills in `mapping`, for the caller's own stored numbers. */
World *world_read(const WorldDesc *desc, Bytes snapshot, RulesMapping *mapping, Diag *diag);
