/* Which of the player's own units are selected. There is no cap. */
#pragma once

#include "client/picking.h"

typedef struct Selection {
    UnitId *by_slot; /* the unit's id, or NO_UNIT */
    UnitId *ids;
    int32_t count;
    int32_t type_counts[RULES_MAX_TYPES];
    int32_t stance_counts[STANCE_HOLD_FIRE + 1];
} Selection;

Selection selection_make(Arena *arena, int32_t capacity);
/* Drops the dead and counts afresh. Call it for each new view. */
void selection_refresh(Selection *selection, const View *view);
void selection_clear(Selection *selection);

/* With `add` these keep what was selected, and a click on a selected unit removes it. Without, finding nothing
 * selects nothing. */
void selection_click(Selection *selection, const Picker *picker, vec2s pixel, bool add);
void selection_box(Selection *selection, const Picker *picker, Rect box, bool add);
/* All on the screen that are of the type under the pixel. */
void selection_type(Selection *selection, const Picker *picker, vec2s pixel, bool add);
void selection_army(Selection *selection, const View *view, int player);
