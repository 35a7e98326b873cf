#include "client/controls/area_orders.h"

#include <stdlib.h>

/* Soldiers go in teams of at least this many, so that each team kills quickly. */
enum { MIN_ATTACK_TEAM = 6 };
/* As many as a unit's queue holds. */
enum { MAX_TEAM_TARGETS = 64 };

/* In order of preference: a worker who is armed would still rather work. */
static const CommandKind AREA_COMMANDS[] = {COMMAND_REPAIR, COMMAND_GATHER, COMMAND_ATTACK};

typedef struct Placed {
    UnitId id;
    Point at;
    int64_t across; /* from left to right, as seen from the units */
} Placed;

typedef struct PlacedList {
    Placed *items;
    int32_t count;
} PlacedList;

bool area_orders_take(const Verb *button) {
    for (int i = 0; i < COUNT_OF(AREA_COMMANDS); i++)
        if (button == &VERBS[AREA_COMMANDS[i]]) return true;
    return false;
}

static Point mean_of(PlacedList list) {
    int64_t x = 0;
    int64_t z = 0;
    for (const Placed *item = list.items; item < list.items + list.count; item++) {
        x += item->at.x;
        z += item->at.z;
    }
    return (Point){(Fixed)(x / int_max(list.count, 1)), (Fixed)(z / int_max(list.count, 1))};
}

static int compare_across(const void *first, const void *second) {
    const Placed *a = first;
    const Placed *b = second;
    return a->across != b->across ? (a->across > b->across) - (a->across < b->across) : a->id - b->id;
}

static void sort_across(PlacedList list, Point way) {
    for (Placed *item = list.items; item < list.items + list.count; item++) item->across = point_cross(way, item->at);
    qsort(list.items, (size_t)list.count, sizeof *list.items, compare_across);
}

/* One of `parts` nearly equal runs of the list. With more parts than items, parts share an item. */
static PlacedList part_of(PlacedList list, int32_t part, int32_t parts) {
    int32_t first = (int32_t)((int64_t)list.count * part / parts);
    return (PlacedList){list.items + first, int_max((int32_t)((int64_t)list.count * (part + 1) / parts) - first, 1)};
}

/* Queues the targets for one team, going each time to the nearest that is left, as far as a queue holds them. */
static void send_team(Dispatch *dispatch, const View *view, Command command, PlacedList team, PlacedList targets) {
    for (int32_t i = 0; i < team.count; i++) dispatch->chosen[i] = team.items[i].id;
    command.goal = mean_of(team);
    if (targets.count > MAX_TEAM_TARGETS) dispatch->refused = (Verdict){.refusal = REFUSAL_QUEUE_FULL};
    for (Placed *next = targets.items; next < targets.items + int_min(targets.count, MAX_TEAM_TARGETS); next++) {
        Placed *nearest = next;
        for (Placed *other = next; other < targets.items + targets.count; other++)
            if (point_distance_squared(other->at, command.goal) < point_distance_squared(nearest->at, command.goal))
                nearest = other;
        Placed target = *nearest;
        *nearest = *next;
        *next = target;
        command.target = target.id;
        command.goal = target.at;
        dispatch_issue(dispatch, view, command, team.count);
        command.append = true;
    }
}

/* The units on the left take the targets on the left, so that paths do not cross. Gatherers go one by one, since the
 * sim would spread a team over deposits outside the box. */
static void share_out(Dispatch *dispatch, const View *view, Command command, PlacedList units, PlacedList targets) {
    Point way = point_sub(mean_of(targets), mean_of(units));
    sort_across(units, way);
    sort_across(targets, way);
    int32_t teams = command.kind == COMMAND_ATTACK ? int_max(units.count / MIN_ATTACK_TEAM, 1) : units.count;
    if (command.kind != COMMAND_GATHER) teams = int_min(teams, targets.count);
    for (int32_t team = 0; team < teams; team++)
        send_team(dispatch, view, command, part_of(units, team, teams), part_of(targets, team, teams));
}

static void list_targets(const Picker *picker, const UnitType *type, const Verb *verb, Rect box, PlacedList *targets) {
    const View *view = picker->view;
    targets->count = 0;
    for (int32_t i = 0; i < view->units.count + view->remembered_count; i++) {
        ViewUnit thing = i < view->units.count ? view_unit(view, i) : view_remembered_unit(view, i - view->units.count);
        ClickTarget target = dispatch_describe_target(view, picker->visuals->rules, NO_UNIT, &thing);
        if (verb->suits(type, &target) && pick_is_inside(picker, &thing, box))
            targets->items[targets->count++] = (Placed){.id = thing.id, .at = thing.at};
    }
}

static void list_units(const Selection *selection, const View *view, int32_t type, PlacedList *units) {
    units->count = 0;
    for (int32_t i = 0; i < selection->count; i++)
        if (view->units.type[selection->rows[i]] == type)
            units->items[units->count++] = (Placed){.id = selection->ids[i], .at = view->units.at[selection->rows[i]]};
}

bool area_orders_give(Dispatch *dispatch, const Picker *picker, const Verb *button, Rect box, bool append) {
    const View *view = picker->view;
    const Rules *rules = dispatch->selection->rules;
    Arena scratch = {0};
    PlacedList units = {.items = ARENA_RAW_ARRAY(&scratch, Placed, dispatch->selection->count)};
    PlacedList targets = {.items = ARENA_RAW_ARRAY(&scratch, Placed, view->units.count + view->remembered_count)};
    bool any = false;
    for (int32_t index = 0; index < rules->type_count; index++) {
        const UnitType *type = &rules->types[index];
        list_units(dispatch->selection, view, index, &units);
        for (int i = 0; i < COUNT_OF(AREA_COMMANDS) && units.count && type->speed; i++) {
            const Verb *verb = &VERBS[AREA_COMMANDS[i]];
            if ((button && verb != button) || !verb_is_for(verb, type)) continue;
            list_targets(picker, type, verb, box, &targets);
            if (!targets.count) continue;
            share_out(dispatch, view, (Command){AREA_COMMANDS[i], .append = append}, units, targets);
            any = true;
            break;
        }
    }
    arena_free(&scratch);
    if (!any && dispatch->selection->count) dispatch->refused = (Verdict){.refusal = REFUSAL_NO_TARGET};
    return any;
}
