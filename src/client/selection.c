#include "client/selection.h"

enum { ANY_TYPE = -1 };

Selection selection_make(Arena *arena, int32_t capacity) {
    return (Selection){.by_slot = ARENA_ARRAY(arena, UnitId, capacity), .ids = ARENA_ARRAY(arena, UnitId, capacity)};
}

static void forget_counts(Selection *selection) {
    *selection = (Selection){.by_slot = selection->by_slot, .ids = selection->ids};
}

void selection_refresh(Selection *selection, const View *view) {
    const ViewUnits *units = &view->units;
    forget_counts(selection);
    /* A dead unit's id stays in its slot, where it matches no later one. */
    for (int32_t row = 0; row < units->count; row++) {
        if (selection->by_slot[unit_slot(units->id[row])] != units->id[row]) continue;
        selection->ids[selection->count++] = units->id[row];
        selection->type_counts[units->type[row]]++;
        selection->stance_counts[units->stance[row]]++;
    }
}

void selection_clear(Selection *selection) {
    for (int32_t i = 0; i < selection->count; i++) selection->by_slot[unit_slot(selection->ids[i])] = NO_UNIT;
    forget_counts(selection);
}

void selection_click(Selection *selection, const Picker *picker, vec2s pixel, bool add) {
    if (!add) selection_clear(selection);
    int32_t row = pick_unit(picker, pixel, OWN);
    if (row == NO_ROW) return;
    UnitId id = picker->view->units.id[row];
    UnitId *slot = &selection->by_slot[unit_slot(id)];
    *slot = *slot == id ? NO_UNIT : id;
    selection_refresh(selection, picker->view);
}

static void add_within(Selection *selection, const Picker *picker, Rect box, int type) {
    const ViewUnits *units = &picker->view->units;
    for (int32_t row = 0; row < units->count; row++)
        if (pick_matches(picker->view, row, OWN) && (type == ANY_TYPE || units->type[row] == type) &&
            pick_touches(picker, row, box))
            selection->by_slot[unit_slot(units->id[row])] = units->id[row];
    selection_refresh(selection, picker->view);
}

void selection_box(Selection *selection, const Picker *picker, Rect box, bool add) {
    if (!add) selection_clear(selection);
    add_within(selection, picker, box, ANY_TYPE);
}

void selection_type(Selection *selection, const Picker *picker, vec2s pixel, bool add) {
    if (!add) selection_clear(selection);
    int32_t row = pick_unit(picker, pixel, OWN);
    if (row != NO_ROW)
        add_within(selection, picker, (Rect){0, 0, picker->eye.width, picker->eye.height},
                   picker->view->units.type[row]);
}

void selection_army(Selection *selection, const View *view, int player) {
    const ViewUnits *units = &view->units;
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == player) selection->by_slot[unit_slot(units->id[row])] = units->id[row];
    selection_refresh(selection, view);
}
