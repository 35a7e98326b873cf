/* The part of a view that is about the economy: standings, details, and remembered and planned buildings. */
#pragma once

#include "sim/state.h"

/* For the view's player. */
void view_details_copy(const World *world, View *view);
