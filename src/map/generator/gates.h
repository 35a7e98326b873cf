/* Gates: the wide ramps by which lanes climb cliffs. */
#pragma once

#include "map/generator/draft.h"

/* Opens a gate at each cliff on the straight line, and adds the points on both sides of it to `lane`. False, perhaps
 * leaving gates that the caller must forget, when a cliff is too high or too crowded. */
bool gates_lead_through(Draft *draft, Point from, Point to, Lane *lane);

/* Sets in `locked` the tiers that must then stay as they are. */
void gates_level_aprons(const Draft *draft, const Grid *locked);
void gates_cut_ramps(const Draft *draft);
