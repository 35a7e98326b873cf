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

/* Whether the supply and the game's limit allow so many more units of a type, after those bought in this think. */
bool census_has_room(const Ai *ai, const UnitType *type, int32_t count);
/* Whether no more supply could make room for one more purchase of a type. */
bool census_is_at_cap(const Ai *ai, int32_t type);

/* NULL if the list is empty. */
const ViewUnit *census_nearest(AiUnits units, Point point);
