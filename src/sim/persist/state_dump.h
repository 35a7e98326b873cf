/* A copy of a world's state that is good only for telling where two worlds differ, field by field. */
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

/* Appends it. Unless it is `whole`, it leaves out the slots that no unit is in, and so follows the number of units. */
void state_dump_take(const World *world, bool whole, ByteWriter *writer);

/* A line for each of the first `most` fields that differ, or an empty string. Both are state dumps of the same kind,
 * from this process, of worlds made as `world` was; that also gives the units their names. */
const char *state_dump_compare(const World *world, Bytes ours, Bytes theirs, int most, Arena *arena);
