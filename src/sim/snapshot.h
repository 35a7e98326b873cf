/* world_snapshot and world_restore, for those who store a world inside something larger. */
#pragma once

#include "sim/roster.h"
#include "sim/world.h"

uint64_t world_seed(const World *world);

void world_write(const World *world, ByteWriter *writer);
/* Also fills in `roster`, for the caller's own stored numbers. */
World *world_read(const WorldDesc *desc, Bytes snapshot, Roster *roster, Diag *diag);
