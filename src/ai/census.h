/* Reads the view into Ai.census, and keeps the memory of enemies that have gone into the fog. */
#pragma once

#include "ai/state.h"

void census_init(Ai *ai, Arena *arena);
void census_take(Ai *ai);

/* Whether the place is in sight now. */
bool census_sees(const Ai *ai, Point point);

/* Finished or coming. */
static inline int32_t census_count(const Ai *ai, int32_t type) {
    return ai->view->economy.finished[type] + ai->census.coming[type];
}

/* NULL if there are none. */
const AiUnit *pieces_nearest(AiUnits pieces, Point point);
