/* The opponent's picture of the match: sorts the view's units into lists, and remembers enemies that leave sight. */
#pragma once

#include "ai/state.h"

void census_init(Ai *ai, Arena *arena);
void census_take(Ai *ai);

/* Whether the place is in sight now. */
bool census_sees(const Ai *ai, Point point);

/* The player's units of one type, finished or coming. */
static inline int32_t census_count(const Ai *ai, int32_t type) {
    return ai->view->economy.finished[type] + ai->census.coming[type];
}

/* NULL if the list is empty. */
const ViewUnit *census_nearest(AiUnits units, Point point);
