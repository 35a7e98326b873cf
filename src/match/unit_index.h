/* A view's units sorted into coarse cells, so that many boxes can each find their units without a pass over all. */
#pragma once

#include "view/view.h"

typedef struct UnitIndex {
    const ViewUnits *units;
    int32_t capacity;
    int32_t width, depth; /* in cells */
    int32_t *cell_starts; /* into `rows`, with one more at the end */
    int32_t *rows;        /* of the view, by cell and then by slot */
    int32_t *slot_rows;
} UnitIndex;

/* Empty, and good for `view` for as long as that stays where it is. */
UnitIndex unit_index_make(Arena *arena, const View *view);
/* Catches up with what the view now holds. */
void unit_index_update(UnitIndex *index);

/* Writes the ids of the player's units between two corners, edges included, and returns how many. Their order does
 * not depend on the view's. */
int32_t unit_index_find(const UnitIndex *index, int player, Point low, Point high, UnitId *found);
