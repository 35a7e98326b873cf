#include "client/controls/selection.h"

#include <string.h>

Selection selection_make(Arena *arena, const Rules *rules, int32_t capacity) {
    return (Selection){.rules = rules,
                       .by_slot = ARENA_ARRAY(arena, UnitId, capacity),
                       .ids = ARENA_ARRAY(arena, UnitId, capacity),
                       .rows = ARENA_ARRAY(arena, int32_t, capacity),
                       .focus = NO_TYPE};
}

static void forget_counts(Selection *selection) {
    selection->count = 0;
    memset(selection->types, 0, (size_t)selection->rules->type_count * sizeof(SelectedType));
}

/* Of a mixed selection, a player most wants the commands of what casts, then of what fights, and last of buildings. */
static int interest(const UnitType *type) {
    int casts = 0;
    for (int32_t i = 0; i < type->ability_count; i++) casts |= type->abilities[i]->trigger == TRIGGER_CAST;
    return 4 * type_is_army(type) + 2 * (type->speed > 0) + casts;
}

static int32_t best_focus(const Selection *selection) {
    const UnitType *types = selection->rules->types;
    int32_t best = NO_TYPE;
    for (int32_t type = 0; type < selection->rules->type_count; type++)
        if (selection->types[type].count && (best == NO_TYPE || interest(&types[type]) > interest(&types[best])))
            best = type;
    return best;
}

static void inspect(Selection *selection, Sighting thing) {
    if (selection->inspected.id) selection->by_slot[unit_slot(selection->inspected.id)] = NO_UNIT;
    selection->inspected = thing;
    if (thing.id) selection->by_slot[unit_slot(thing.id)] = thing.id;
}

void selection_refresh(Selection *selection, const View *view) {
    const ViewUnits *units = &view->units;
    if (selection->inspected.id) {
        inspect(selection, sighting_find(view, selection->inspected.id));
        return;
    }
    forget_counts(selection);
    /* A dead unit's id stays in its slot, where it matches no later one. */
    for (int32_t row = 0; row < units->count; row++) {
        UnitId *slot = &selection->by_slot[unit_slot(units->id[row])];
        if (*slot != units->id[row]) continue;
        /* A restored selection may be another player's. */
        if (units->player[row] != view->player) {
            *slot = NO_UNIT;
            continue;
        }
        selection->ids[selection->count] = units->id[row];
        selection->rows[selection->count++] = row;
        SelectedType *selected_type = &selection->types[units->type[row]];
        selected_type->count++;
        selected_type->health += units->health[row];
        selected_type->stance_counts[units->stance[row]]++;
    }
    if (selection->focus == NO_TYPE || !selection->types[selection->focus].count)
        selection->focus = best_focus(selection);
}

void selection_clear(Selection *selection) {
    for (int32_t i = 0; i < selection->count; i++) selection->by_slot[unit_slot(selection->ids[i])] = NO_UNIT;
    inspect(selection, (Sighting){0});
    forget_counts(selection);
    selection->focus = NO_TYPE;
    selection->choices++;
}

static void begin_choice(Selection *selection, bool add) {
    if (!add || selection->inspected.id) selection_clear(selection);
    selection->choices++;
}

void selection_take(Selection *selection, const View *view, RowTest *test, const void *context, bool add) {
    const ViewUnits *units = &view->units;
    begin_choice(selection, add);
    for (int32_t row = 0; row < units->count; row++)
        if (units->player[row] == view->player && test(context, view, row))
            selection->by_slot[unit_slot(units->id[row])] = units->id[row];
    selection_refresh(selection, view);
}

void selection_take_one(Selection *selection, const View *view, Sighting thing, bool add) {
    bool own = thing.id && thing.player == view->player;
    if (!own && add && selection->count) return;
    begin_choice(selection, add);
    if (!own) {
        inspect(selection, thing);
        return;
    }
    UnitId *slot = &selection->by_slot[unit_slot(thing.id)];
    *slot = *slot == thing.id ? NO_UNIT : thing.id;
    selection_refresh(selection, view);
}

typedef struct Net {
    const Picker *picker;
    Rect box;
    bool buildings;
    int32_t type; /* or NO_TYPE for any */
} Net;

static bool is_caught(const void *context, const View *view, int32_t row) {
    const Net *net = context;
    int32_t type = view->units.type[row];
    bool wanted =
        net->type == NO_TYPE ? !net->picker->visuals->rules->types[type].speed == net->buildings : type == net->type;
    return wanted && pick_touches(net->picker, row, net->box);
}

void selection_take_box(Selection *selection, const Picker *picker, Rect box, bool add) {
    const View *view = picker->view;
    Net net = {picker, box, .type = NO_TYPE};
    int32_t row = 0;
    while (row < view->units.count && !(view->units.player[row] == view->player && is_caught(&net, view, row))) row++;
    net.buildings = row == view->units.count;
    selection_take(selection, view, is_caught, &net, add);
}

void selection_take_like(Selection *selection, const Picker *picker, Sighting thing, bool add) {
    Net net = {picker, {0, 0, picker->eye.width, picker->eye.height}, .type = thing.type};
    if (thing.id && thing.player == picker->view->player)
        selection_take(selection, picker->view, is_caught, &net, add);
    else
        selection_take_one(selection, picker->view, thing, add);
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
    begin_choice(selection, true);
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

Point selection_heart(const Selection *selection, const View *view) {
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
