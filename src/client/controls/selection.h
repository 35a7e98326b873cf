/* Which of the player's own units are selected, with no cap; or else the one other thing that is being looked at. */
#pragma once

#include "client/controls/picking.h"

enum { NO_TYPE = -1 };

/* The selected units of one type. */
typedef struct SelectedType {
    int32_t count;
    int64_t health;
    int32_t stance_counts[STANCE_HOLD_FIRE + 1];
} SelectedType;

/* All but `by_slot` describes the view that it was last given. */
typedef struct Selection {
    const Rules *rules;
    UnitId *by_slot; /* the unit's id if it is selected or inspected */
    UnitId *ids;
    int32_t *rows; /* beside `ids` */
    int32_t count;
    SelectedType types[RULES_MAX_TYPES];
    int32_t focus;      /* the type whose commands are offered; NO_TYPE when `count` is 0 */
    Sighting inspected; /* only when `count` is 0 */
    uint32_t choices;   /* rises whenever the player chooses anew */
} Selection;

Selection selection_make(Arena *arena, const Rules *rules, int32_t capacity);
/* Drops the dead and counts afresh. Call it for each new view. */
void selection_refresh(Selection *selection, const View *view);
void selection_clear(Selection *selection);

/* Chooses among the rows of a view. */
typedef bool RowTest(const void *context, const View *view, int32_t row);

/* The player's own units that pass. With `add`, here and below, what was selected stays. */
void selection_take(Selection *selection, const View *view, RowTest *test, const void *context, bool add);
/* With `add`, a unit that is selected already is removed. What is not the player's own is inspected. */
void selection_take_one(Selection *selection, const View *view, Sighting thing, bool add);
/* Units if it touches any, and else buildings. */
void selection_take_box(Selection *selection, const Picker *picker, Rect box, bool add);
/* All on the screen that are the player's own and of the thing's type. */
void selection_take_like(Selection *selection, const Picker *picker, Sighting thing, bool add);
/* The list is of the player's own, living or dead. */
void selection_take_listed(Selection *selection, const View *view, const UnitId *units, int32_t count);
/* All that move and are no workers. */
void selection_take_army(Selection *selection, const View *view, bool add);

/* Keeps only that type, or all but that type. */
void selection_narrow(Selection *selection, const View *view, int32_t type, bool keep);
/* To the next selected type, or with a `step` of -1 to the one before. */
void selection_cycle_focus(Selection *selection, int step);

/* The place of the selected unit that is nearest to their mean, which for a split army is empty ground. */
Point selection_heart(const Selection *selection, const View *view);
