#include "client/controls/roster.h"

#include <string.h>

Roster roster_make(Arena *arena, const Rules *rules, int32_t capacity) {
    return (Roster){.rules = rules, .members = ARENA_ARRAY(arena, Membership, capacity)};
}

static unsigned groups_of(const Roster *roster, UnitId id) {
    const Membership *member = &roster->members[unit_slot(id)];
    return member->id == id ? member->groups : 0;
}

static bool is_idle_worker(const void *rules, const View *view, int32_t row) {
    return view->units.order[row] == ORDER_IDLE &&
           type_is_worker(&((const Rules *)rules)->types[view->units.type[row]]);
}

static Group sum_up(const int32_t *type_counts, int32_t types) {
    Group group = {0};
    for (int32_t type = 0; type < types; type++) {
        group.count += type_counts[type];
        if (type_counts[type] > type_counts[group.type]) group.type = type;
    }
    return group;
}

/* What it is sent for, which need not be what it carries. A deposit in the fog tells nothing. */
static int resource_sought(const View *view, UnitId worker) {
    const ViewDetail *detail = view_detail(view, worker);
    const ViewDetail *site = view_detail(view, detail->site);
    return site->amount ? site->resource : detail->resource;
}

int32_t roster_crew(const View *view, UnitId deposit) {
    int32_t count = 0;
    for (int32_t i = 0; i < view->detail_count; i++) count += view->details[i].site == deposit;
    return count;
}

void roster_refresh(Roster *roster, const View *view) {
    const ViewUnits *units = &view->units;
    const Rules *rules = roster->rules;
    int32_t grouped[GROUP_COUNT][RULES_MAX_TYPES] = {0};
    int32_t idle[RULES_MAX_TYPES] = {0};
    int32_t army[RULES_MAX_TYPES] = {0};
    memset(roster->type_counts, 0, sizeof roster->type_counts);
    memset(roster->gatherers, 0, sizeof roster->gatherers);
    for (int32_t row = 0; row < units->count; row++) {
        if (units->player[row] != view->player) continue;
        roster->type_counts[units->type[row]]++;
        idle[units->type[row]] += is_idle_worker(rules, view, row);
        if (units->order[row] == ORDER_GATHER) roster->gatherers[resource_sought(view, units->id[row])]++;
        for (unsigned left = groups_of(roster, units->id[row]); left; left &= left - 1)
            grouped[__builtin_ctz(left)][units->type[row]]++;
    }
    roster->workers = 0;
    for (int32_t type = 0; type < rules->type_count; type++) {
        if (type_is_army(&rules->types[type])) army[type] = roster->type_counts[type];
        if (type_is_worker(&rules->types[type])) roster->workers += roster->type_counts[type];
    }
    for (int group = 0; group < GROUP_COUNT; group++) roster->groups[group] = sum_up(grouped[group], rules->type_count);
    roster->idle = sum_up(idle, rules->type_count);
    roster->army = sum_up(army, rules->type_count);
}

void roster_set_group(Roster *roster, const View *view, int group, const Selection *selection, bool add) {
    unsigned bit = 1U << group;
    for (int32_t slot = 0; !add && slot < view->capacity; slot++) roster->members[slot].groups &= (uint16_t)~bit;
    for (int32_t i = 0; i < selection->count; i++) {
        UnitId id = selection->ids[i];
        roster->members[unit_slot(id)] = (Membership){id, (uint16_t)(groups_of(roster, id) | bit)};
    }
    roster_refresh(roster, view);
}

typedef struct Call {
    const Roster *roster;
    int group;
} Call;

static bool is_called(const void *context, const View *view, int32_t row) {
    const Call *call = context;
    return groups_of(call->roster, view->units.id[row]) >> call->group & 1;
}

void roster_select_group(const Roster *roster, const View *view, int group, Selection *selection) {
    if (roster->groups[group].count) selection_take(selection, view, is_called, &(Call){roster, group}, false);
}

void roster_select_next_idle(Roster *roster, const View *view, Selection *selection) {
    Sighting next = {0};
    uint32_t nearest = UINT32_MAX;
    for (int32_t row = 0; row < view->units.count; row++) {
        if (view->units.player[row] != view->player || !is_idle_worker(roster->rules, view, row)) continue;
        /* By slot, which stays the same while rows are shuffled, and round again after the last. */
        uint32_t ahead = (uint32_t)(unit_slot(view->units.id[row]) - unit_slot(roster->last_idle) - 1);
        if (ahead > nearest) continue;
        nearest = ahead;
        next = sighting_of_row(view, row);
    }
    if (!next.id) return;
    roster->last_idle = next.id;
    selection_take_one(selection, view, next, false);
}

void roster_select_all_idle(const Roster *roster, const View *view, Selection *selection) {
    if (roster->idle.count) selection_take(selection, view, is_idle_worker, roster->rules, false);
}
