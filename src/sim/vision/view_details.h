/* The part of a view that is about the economy: the player's stock, unit details, and remembered and planned buildings.
 */
#pragma once

#include "sim/state.h"

/* View.player must be set. */
void view_details_copy(const World *world, View *view);
