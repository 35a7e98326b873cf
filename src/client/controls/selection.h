/* The selection: any number of the player's own units, or else one other unit that is being inspected. */
#pragma once

#include "client/controls/picking.h"

enum { NO_TYPE = -1 };

/* The selected units of one type. */
typedef struct SelectedType {
    int32_t count;
    int64_t health, max_health;
    int32_t senior; /* the index in Selection.ids of the least id, which stands for them all */
    int32_t stance_counts[STANCE_HOLD_FIRE + 1];
} SelectedType;

/* One of Rules.pools, summed over the selected units that have it. */
typedef struct SelectedPool {
    int32_t count;
    int64_t value, max;
} SelectedPool;

/* Every member but `by_slot` describes the view last given to selection_refresh. */
typedef struct Selection {
    const Rules *rules;
    UnitId *by_slot; /* the unit's id if it is selected or inspected */
    UnitId *ids;
    int32_t *rows; /* beside `ids` */
    int32_t count;
    SelectedType types[RULES_MAX_TYPES];
    SelectedPool pools[RULES_MAX_POOLS];
    uint32_t orders;    /* a bit for each Order that any of them is under */
    int32_t focus;      /* the type whose commands are offered; NO_TYPE when `count` is 0 */
    ViewUnit inspected; /* only when `count` is 0 */
    uint32_t choices;   /* rises whenever the player changes the selection */
} Selection;

Selection selection_make(Arena *arena, const Rules *rules, int32_t capacity);
/* Drops the dead and those that have gone inside another, and counts afresh. Call it for each new view. */
void selection_refresh(Selection *selection, const View *view);
void selection_clear(Selection *selection);

/* Chooses among the rows of a view. */
typedef bool RowTest(const void *context, const View *view, int32_t row);

/* Selects the player's own units that pass the test. With `add`, here and below, what was selected stays. */
void selection_take(Selection *selection, const View *view, RowTest *test, const void *context, bool add);
/* With `add`, a unit that is selected already is removed. Another player's unit is inspected. */
void selection_take_one(Selection *selection, const View *view, ViewUnit unit, bool add);
/* Selects the units in a drag box, or the buildings if it has no units. */
void selection_take_box(Selection *selection, const Picker *picker, Rect box, bool add);
/* Selects all the player's units on the screen that have this unit's type. */
void selection_take_like(Selection *selection, const Picker *picker, ViewUnit unit, bool add);
/* The list must be of the player's own units. Dead ones are skipped. */
void selection_take_listed(Selection *selection, const View *view, const UnitId *units, int32_t count);
/* Selects all units that move, but for workers. */
void selection_take_army(Selection *selection, const View *view, bool add);

/* Keeps only that type, or all but that type. */
void selection_narrow(Selection *selection, const View *view, int32_t type, bool keep);
/* Moves the focus to the next selected type, or with a `step` of -1 to the one before. */
void selection_cycle_focus(Selection *selection, int step);

/* The place of the selected unit that is nearest to their mean. The mean itself may be empty ground. */
Point selection_centre(const Selection *selection, const View *view);
