#include "client/controls/control_groups.h"

#include <string.h>

/* The rows of ControlGroups.tallies, after one for each group. */
enum { TALLY_IDLE = GROUP_COUNT, TALLY_ARMY, TALLIES };

ControlGroups control_groups_make(Arena *arena, const Rules *rules, int32_t capacity) {
    return (ControlGroups){.rules = rules,
                           .members = ARENA_ARRAY(arena, Membership, capacity),
                           .tallies = ARENA_ARRAY(arena, int32_t, TALLIES * rules->type_count)};
}

Membership control_groups_member(const ControlGroups *control_groups, UnitId id) {
    const Membership *member = &control_groups->members[unit_slot(id)];
    return member->id == id ? *member : (Membership){0};
}

Membership *control_groups_edit(ControlGroups *control_groups, UnitId id) {
    Membership *member = &control_groups->members[unit_slot(id)];
    if (member->id != id) *member = (Membership){.id = id};
    return member;
}

bool type_makes_army(const Rules *rules, const UnitType *type) {
    for (const Product *product = type->makes.items; product < type->makes.items + type->makes.count; product++)
        if (!product_is_upgrade(*product) && type_is_army(&rules->types[*product])) return true;
    return false;
}

static unsigned groups_of(const ControlGroups *control_groups, UnitId id) {
    return control_groups_member(control_groups, id).groups;
}

static bool is_idle_worker(const void *rules, const View *view, int32_t row) {
    return view->units.order[row] == ORDER_IDLE &&
           type_is_worker(&((const Rules *)rules)->types[view->units.type[row]]);
}

static ControlGroup summarize(const int32_t *type_counts, int32_t types) {
    ControlGroup group = {0};
    for (int32_t type = 0; type < types; type++) {
        group.count += type_counts[type];
        if (type_counts[type] > type_counts[group.type]) group.type = type;
    }
    return group;
}

/* The resource that a worker is sent for. When its deposit is in the fog, this is the one that it carries. */
static int resource_sought(const View *view, UnitId worker) {
    const ViewDetail *detail = view_detail(view, worker);
    const ViewDetail *site = view_detail(view, detail->site);
    return site->amount ? site->resource : detail->resource;
}

int32_t control_groups_crew(const View *view, UnitId deposit) {
    int32_t count = 0;
    for (int32_t i = 0; i < view->detail_count; i++) count += view->details[i].site == deposit;
    return count;
}

/* What a group's units add up to. The places are summed apart for its recruits, in [true]. */
typedef struct GroupSums {
    int64_t x[2], z[2];
    int32_t recruits, feeders;
    bool is_fighting;
} GroupSums;

static void add_member(GroupSums *sums, const ViewUnits *units, int32_t row, bool is_recruit) {
    sums->x[is_recruit] += units->at[row].x;
    sums->z[is_recruit] += units->at[row].z;
    sums->recruits += is_recruit;
    sums->is_fighting |= units->target[row] != NO_UNIT;
}

static void take_sums(ControlGroup *group, const GroupSums *sums) {
    bool all_recruits = sums->recruits == group->count;
    int32_t count = int_max(all_recruits ? group->count : group->count - sums->recruits, 1);
    group->at = (Point){(Fixed)(sums->x[all_recruits] / count), (Fixed)(sums->z[all_recruits] / count)};
    group->recruits = sums->recruits;
    group->feeders = sums->feeders;
    group->is_fighting = sums->is_fighting;
}

/* The middle of a group that goes round a lake is in the water, so such a group takes its nearest unit's place. */
static void keep_places_among_units(ControlGroups *control_groups, const View *view) {
    enum { AMONG = 4 * FIXED_ONE };
    const ViewUnits *units = &view->units;
    ControlGroup *groups = control_groups->groups;
    Point nearest[GROUP_COUNT];
    unsigned adrift = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        nearest[group] = (Point){-1, -1};
        adrift |= (unsigned)(groups[group].count > 0) << group;
    }
    for (int32_t row = 0; row < units->count && adrift; row++) {
        if (units->player[row] != view->player) continue;
        Membership member = control_groups_member(control_groups, units->id[row]);
        for (unsigned left = member.groups & adrift; left; left &= left - 1) {
            int index = __builtin_ctz(left);
            const ControlGroup *group = &groups[index];
            if (member.marches_left && group->recruits < group->count) continue;
            if (point_within(units->at[row], group->at, AMONG)) adrift &= ~(1U << index);
            if (nearest[index].x < 0 ||
                point_distance_squared(units->at[row], group->at) < point_distance_squared(nearest[index], group->at))
                nearest[index] = units->at[row];
        }
    }
    for (; adrift; adrift &= adrift - 1) groups[__builtin_ctz(adrift)].at = nearest[__builtin_ctz(adrift)];
}

void control_groups_refresh(ControlGroups *control_groups, const View *view) {
    const ViewUnits *units = &view->units;
    const Rules *rules = control_groups->rules;
    int32_t *grouped[TALLIES];
    for (ptrdiff_t i = 0; i < TALLIES; i++) grouped[i] = control_groups->tallies + i * rules->type_count;
    GroupSums sums[GROUP_COUNT] = {0};
    int32_t *idle = grouped[TALLY_IDLE];
    int32_t *army = grouped[TALLY_ARMY];
    memset(control_groups->tallies, 0, TALLIES * (size_t)rules->type_count * sizeof *control_groups->tallies);
    memset(control_groups->type_counts, 0, sizeof control_groups->type_counts);
    memset(control_groups->gatherers, 0, sizeof control_groups->gatherers);
    for (int32_t row = 0; row < units->count; row++) {
        if (units->player[row] != view->player) continue;
        control_groups->type_counts[units->type[row]]++;
        army[units->type[row]] += units->order[row] != ORDER_INSIDE;
        idle[units->type[row]] += is_idle_worker(rules, view, row);
        if (units->order[row] == ORDER_GATHER) control_groups->gatherers[resource_sought(view, units->id[row])]++;
        Membership member = control_groups_member(control_groups, units->id[row]);
        if (member.feeds) sums[member.feeds - 1].feeders++;
        for (unsigned left = member.groups; left; left &= left - 1) {
            grouped[__builtin_ctz(left)][units->type[row]]++;
            add_member(&sums[__builtin_ctz(left)], units, row, member.marches_left > 0);
        }
    }
    control_groups->workers = 0;
    for (int32_t type = 0; type < rules->type_count; type++) {
        if (!type_is_army(&rules->types[type])) army[type] = 0;
        if (type_is_worker(&rules->types[type])) control_groups->workers += control_groups->type_counts[type];
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        control_groups->groups[group] = summarize(grouped[group], rules->type_count);
        take_sums(&control_groups->groups[group], &sums[group]);
    }
    keep_places_among_units(control_groups, view);
    control_groups->idle = summarize(idle, rules->type_count);
    control_groups->army = summarize(army, rules->type_count);
}

void control_groups_set_group(ControlGroups *control_groups, const View *view, int group, const Selection *selection,
                              bool add, bool steal) {
    if (!selection->count) return;
    unsigned bit = 1U << group;
    for (int32_t slot = 0; !add && slot < view->capacity; slot++)
        control_groups->members[slot].groups &= (uint16_t)~bit;
    for (int32_t i = 0; i < selection->count; i++) {
        Membership *member = control_groups_edit(control_groups, selection->ids[i]);
        member->groups = (uint16_t)((steal ? 0 : member->groups) | bit);
        member->marches_left = 0;
    }
    control_groups_refresh(control_groups, view);
}

bool control_groups_is_selected(const ControlGroups *control_groups, int group, const Selection *selection) {
    const ControlGroup *counted = &control_groups->groups[group];
    if (!selection->count || selection->count < counted->count - counted->recruits) return false;
    for (int32_t i = 0; i < selection->count; i++)
        if (!(groups_of(control_groups, selection->ids[i]) >> group & 1)) return false;
    return true;
}

typedef struct GroupTest {
    const ControlGroups *control_groups;
    int group;
} GroupTest;

static bool is_in_group(const void *context, const View *view, int32_t row) {
    const GroupTest *test = context;
    return groups_of(test->control_groups, view->units.id[row]) >> test->group & 1;
}

void control_groups_select_group(const ControlGroups *control_groups, const View *view, int group,
                                 Selection *selection) {
    if (!control_groups->groups[group].count) return;
    GroupTest test = {control_groups, group};
    selection_take(selection, view, is_in_group, &test, false);
    if (selection->count) return;
    for (int32_t row = 0; row < view->units.count; row++) {
        UnitId carrier = is_in_group(&test, view, row) ? view_detail(view, view->units.id[row])->carrier : NO_UNIT;
        if (carrier) selection->by_slot[unit_slot(carrier)] = carrier;
    }
    selection_refresh(selection, view);
}

static bool is_reserve(const void *context, const View *view, int32_t row) {
    const ControlGroups *control_groups = context;
    return type_is_army(&control_groups->rules->types[view->units.type[row]]) &&
           !groups_of(control_groups, view->units.id[row]);
}

void control_groups_select_reserves(const ControlGroups *control_groups, const View *view, Selection *selection,
                                    bool add) {
    int32_t row = 0;
    while (row < view->units.count &&
           !(view->units.player[row] == view->player && is_reserve(control_groups, view, row)))
        row++;
    if (row < view->units.count) selection_take(selection, view, is_reserve, control_groups, add);
}

void control_groups_select_next_idle(ControlGroups *control_groups, const View *view, Selection *selection) {
    ViewUnit next = {0};
    uint32_t nearest = UINT32_MAX;
    for (int32_t row = 0; row < view->units.count; row++) {
        if (view->units.player[row] != view->player || !is_idle_worker(control_groups->rules, view, row)) continue;
        /* By slot, which stays the same while rows are shuffled, and round again after the last. */
        uint32_t ahead = (uint32_t)(unit_slot(view->units.id[row]) - unit_slot(control_groups->last_idle) - 1);
        if (ahead > nearest) continue;
        nearest = ahead;
        next = view_unit(view, row);
    }
    if (!next.id) return;
    control_groups->last_idle = next.id;
    selection_take_one(selection, view, next, false);
}

void control_groups_select_all_idle(const ControlGroups *control_groups, const View *view, Selection *selection) {
    if (control_groups->idle.count) selection_take(selection, view, is_idle_worker, control_groups->rules, false);
}
