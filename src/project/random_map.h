/* A generated map, stocked with a game's own deposits. */
#pragma once

#include "map/generator/generate.h"
#include "rules/rules.h"

/* One type of deposit for each resource; the first resource's is the common one. */
DepositKinds random_map_deposits(Arena *arena, const Rules *rules);

/* All that `level` points to is in `arena`. */
bool random_map_make(Arena *arena, const Rules *rules, const MapRecipe *recipe, Level *level, Diag *diag);
