/* Desync reports: a state dump is a copy of a world's state that serves only to tell where two worlds differ, field by
 * field. */
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

/* Appends a dump. Unless it is `whole`, it leaves out free slots, so that its size follows the number of units. */
void state_dump_take(const World *world, bool whole, ByteWriter *writer);

/* A line for each of the first `most` fields that differ, or an empty string. Both dumps must be whole or both not, and
 * taken in this process from worlds made as `world` was. `world` also gives the units their names. */
const char *state_dump_compare(const World *world, Bytes ours, Bytes theirs, int most, Arena *arena);
