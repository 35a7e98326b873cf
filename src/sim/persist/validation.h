/* Validates loaded state: that a tick could have left it, as far as the sim's memory and arithmetic rely on that. Each
 * field's own range is in its list, and must be checked first. The checks here relate several fields. */
#pragma once

#include "sim/state.h"

/* Returns what is wrong, or NULL. Also rebuilds the index from slots to rows, and the counts of the living. */
const char *validation_index_and_check(World *world);

/* For state that is yet to be migrated from rules with `type_count` types: checks only that its rows, slots and queues
 * can be followed. */
const char *validation_index_and_check_links(World *world, int32_t type_count);

/* Whether the unit could have been given this order, present or waiting. */
bool validation_order_fits(const World *world, int32_t row, const UnitOrder *order);
