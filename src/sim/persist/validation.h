/* Checks that state from outside is such as a tick could have left, as far as the sim's memory and arithmetic rely on
 * it. */
#pragma once

#include "sim/state.h"

/* Also rebuilds the index from slots to rows, and the counts of the living. Returns what is wrong, or NULL. */
const char *validation_index_and_check(World *world);

/* For state of other rules, which had so many types: checks only that its rows, slots and queues can be followed. */
const char *validation_index_and_check_links(World *world, int32_t type_count);

/* Whether the unit could have been given this order, present or waiting. */
bool validation_order_fits(const World *world, int32_t row, const UnitOrder *order);
