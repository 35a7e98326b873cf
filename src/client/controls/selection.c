#include "client/controls/selection.h"

#include <string.h>

Selection selection_make(Arena *arena, const Rules *rules, int32_t capacity) {
    return (Selection){.rules = rules,
                       .by_slot = ARENA_ARRAY(arena, UnitId, capacity),
                       .ids = ARENA_ARRAY(arena, UnitId, capacity),
                       .rows = ARENA_ARRAY(arena, int32_t, capacity),
                       .focus = NO_TYPE};
}

static void clear_counts(Selection *selection) {
    selection->count = 0;
    selection->orders = 0;
    memset(selection->types, 0, (size_t)selection->rules->type_count * sizeof(SelectedType));
    memset(selection->pools, 0, sizeof selection->pools);
}

/* Which type's commands a mixed selection shows first: casters, then other soldiers, then workers, then buildings. */
static int focus_priority(const UnitType *type) {
    int casts = 0;
    for (int32_t i = 0; i < type->ability_count; i++) casts |= ability_has_button(type->abilities[i]);
    return 4 * type_is_army(type) + 2 * (type->speed > 0) + casts;
}

static int32_t best_focus(const Selection *selection) {
    const UnitType *types = selection->rules->types;
    int32_t best = NO_TYPE;
    for (int32_t type = 0; type < selection->rules->type_count; type++)
        if (selection->types[type].count &&
            (best == NO_TYPE || focus_priority(&types[type]) > focus_priority(&types[best])))
            best = type;
    return best;
}

static void inspect(Selection *selection, ViewUnit unit) {
    if (selection->inspected.id) selection->by_slot[unit_slot(selection->inspected.id)] = NO_UNIT;
    selection->inspected = unit;
    if (unit.id) selection->by_slot[unit_slot(unit.id)] = unit.id;
}

static void count_unit(Selection *selection, const View *view, int32_t row) {
    static const ViewDetail PLAIN = {0};
    const ViewUnits *units = &view->units;
    const Rules *rules = selection->rules;
    const ViewDetail *detail =
        rules->pool_count || rules->uses.stats[STAT_HEALTH] ? view_detail(view, units->id[row]) : &PLAIN;
    SelectedType *selected_type = &selection->types[units->type[row]];
    if (!selected_type->count++ || units->id[row] < selection->ids[selected_type->senior])
        selected_type->senior = selection->count;
    selection->ids[selection->count] = units->id[row];
    selection->rows[selection->count++] = row;
    selection->orders |= 1U << units->order[row];
    selected_type->health += units->health[row];
    selected_type->max_health += view_max_health(detail, &rules->types[units->type[row]]);
    selected_type->stance_counts[units->stance[row]]++;
    for (const ViewPool *pool = detail->pools; pool < detail->pools + detail->pool_count; pool++) {
        SelectedPool *sum = &selection->pools[pool->index];
        *sum = (SelectedPool){sum->count + 1, sum->value + pool->value, sum->max + pool->max};
    }
}

void selection_refresh(Selection *selection, const View *view) {
    const ViewUnits *units = &view->units;
    if (selection->inspected.id) {
        ViewUnit unit = view_find(view, selection->inspected.id);
        inspect(selection, unit.order == ORDER_INSIDE ? (ViewUnit){0} : unit);
        return;
    }
    clear_counts(selection);
    /* A dead unit's id stays in its slot, where it matches no later one. */
    for (int32_t row = 0; row < units->count; row++) {
        UnitId *slot = &selection->by_slot[unit_slot(units->id[row])];
        if (*slot != units->id[row]) continue;
        /* A restored selection may be another player's. */
        if (units->player[row] != view->player || units->order[row] == ORDER_INSIDE)
            *slot = NO_UNIT;
        else
            count_unit(selection, view, row);
    }
    if (selection->focus == NO_TYPE || !selection->types[selection->focus].count)
        selection->focus = best_focus(selection);
}

void selection_clear(Selection *selection) {
    for (int32_t i = 0; i < selection->count; i++) selection->by_slot[unit_slot(selection->ids[i])] = NO_UNIT;
    inspect(selection, (ViewUnit){0});
    clear_counts(selection);
    selection->focus = NO_TYPE;
    selection->choices++;
}

static void begin_change(Selection *selection, bool add) {
    if (!add || selection->inspected.id) selection_clear(selection);
    selection->choices++;
}

void selection_take(Selection *selection, const View *view, RowTest *test, const void *context, bool add) {
    const ViewUnits *units = &view->units;
    begin_change(selection, add);
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == view->player && test(context, view, row))
            selection->by_slot[unit_slot(units->id[row])] = units->id[row];
    selection_refresh(selection, view);
}

void selection_take_one(Selection *selection, const View *view, ViewUnit unit, bool add) {
    bool own = unit.id && unit.player == view->player;
    if (!own && add && selection->count) return;
    begin_change(selection, add);
    if (!own) {
        inspect(selection, unit);
        return;
    }
    UnitId *slot = &selection->by_slot[unit_slot(unit.id)];
    *slot = *slot == unit.id ? NO_UNIT : unit.id;
    selection_refresh(selection, view);
}

typedef struct BoxTest {
    const Picker *picker;
    Rect box;
    bool buildings;
    int32_t type; /* or NO_TYPE for any */
} BoxTest;

static bool is_in_box(const void *context, const View *view, int32_t row) {
    const BoxTest *test = context;
    int32_t type = view->units.type[row];
    bool wanted = test->type == NO_TYPE ? !test->picker->visuals->rules->types[type].speed == test->buildings
                                        : type == test->type;
    return wanted && pick_touches(test->picker, row, test->box);
}

void selection_take_box(Selection *selection, const Picker *picker, Rect box, bool add) {
    const View *view = picker->view;
    BoxTest test = {picker, box, .type = NO_TYPE};
    int32_t row = 0;
    while (row < view->units.count && !(view->units.player[row] == view->player && is_in_box(&test, view, row))) row++;
    test.buildings = row == view->units.count;
    selection_take(selection, view, is_in_box, &test, add);
}

void selection_take_like(Selection *selection, const Picker *picker, ViewUnit unit, bool add) {
    BoxTest test = {picker, {0, 0, picker->eye.width, picker->eye.height}, .type = unit.type};
    if (unit.id && unit.player == picker->view->player)
        selection_take(selection, picker->view, is_in_box, &test, add);
    else
        selection_take_one(selection, picker->view, unit, add);
}

static bool is_army(const void *rules, const View *view, int32_t row) {
    return type_is_army(&((const Rules *)rules)->types[view->units.type[row]]);
}

void selection_take_army(Selection *selection, const View *view, bool add) {
    selection_take(selection, view, is_army, selection->rules, add);
}

void selection_take_listed(Selection *selection, const View *view, const UnitId *units, int32_t count) {
    selection_clear(selection);
    for (int32_t i = 0; i < count; i++) selection->by_slot[unit_slot(units[i])] = units[i];
    selection_refresh(selection, view);
}

void selection_narrow(Selection *selection, const View *view, int32_t type, bool keep) {
    begin_change(selection, true);
    for (int32_t i = 0; i < selection->count; i++)
        if ((view->units.type[selection->rows[i]] == type) != keep)
            selection->by_slot[unit_slot(selection->ids[i])] = NO_UNIT;
    selection_refresh(selection, view);
}

void selection_cycle_focus(Selection *selection, int step) {
    int32_t types = selection->rules->type_count;
    if (!selection->count) return;
    do selection->focus = (selection->focus + types + step) % types;
    while (!selection->types[selection->focus].count);
    selection->choices++;
}

Point selection_centre(const Selection *selection, const View *view) {
    const Point *at = view->units.at;
    if (!selection->count) return selection->inspected.at;
    int64_t sum_x = 0;
    int64_t sum_z = 0;
    for (int32_t i = 0; i < selection->count; i++) {
        sum_x += at[selection->rows[i]].x;
        sum_z += at[selection->rows[i]].z;
    }
    Point mean = {(Fixed)(sum_x / selection->count), (Fixed)(sum_z / selection->count)};
    Point best = at[selection->rows[0]];
    for (int32_t i = 1; i < selection->count; i++)
        if (point_distance_squared(at[selection->rows[i]], mean) < point_distance_squared(best, mean))
            best = at[selection->rows[i]];
    return best;
}
