/* A generated map, stocked with a game's own deposits. */
#pragma once

#include "map/generate.h"
#include "rules/rules.h"

/* Uses one type of deposit for each resource; the first resource's is the common one. All that `level` points to is
 * in `arena`. */
bool random_map_make(Arena *arena, const Rules *rules, const MapRecipe *recipe, Level *level, Diag *diag);
