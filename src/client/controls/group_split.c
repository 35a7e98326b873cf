#include "client/controls/group_split.h"

#include <stdlib.h>

typedef struct RankedUnit {
    int32_t type;
    float along; /* the selection's longest extent */
    UnitId id;
} RankedUnit;

static bool moves(const Selection *selection, const View *view, int32_t index) {
    return selection->rules->types[view->units.type[selection->rows[index]]].speed > 0;
}

/* Lists the groups that the parts could take, and returns their number. */
static int list_free_groups(const ControlGroups *control_groups, const Selection *selection, const View *view,
                            int free_groups[GROUP_COUNT]) {
    int32_t leaving[GROUP_COUNT] = {0};
    int32_t movers = 0;
    for (int32_t i = 0; i < selection->count; i++) {
        if (!moves(selection, view, i)) continue;
        movers++;
        for (unsigned left = control_groups_member(control_groups, selection->ids[i]).groups; left; left &= left - 1)
            leaving[__builtin_ctz(left)]++;
    }
    int count = 0;
    for (int group = 0; group < GROUP_COUNT && count < movers; group++)
        if (leaving[group] == control_groups->groups[group].count) free_groups[count++] = group;
    return count;
}

bool group_split_is_possible(const ControlGroups *control_groups, const Selection *selection, const View *view,
                             int parts) {
    return list_free_groups(control_groups, selection, view, (int[GROUP_COUNT]){0}) >= parts;
}

/* The principal axis of the selection's places. It never points west. */
static vec2s longest_extent(const Selection *selection, const View *view) {
    double x = 0;
    double z = 0;
    double xx = 0;
    double xz = 0;
    double zz = 0;
    for (int32_t i = 0; i < selection->count; i++) {
        Point at = view->units.at[selection->rows[i]];
        x += at.x;
        z += at.z;
        xx += (double)at.x * at.x;
        xz += (double)at.x * at.z;
        zz += (double)at.z * at.z;
    }
    double angle = atan2(2 * (xz - x * z / selection->count), xx - zz - (x * x - z * z) / selection->count) / 2;
    return (vec2s){{(float)cos(angle), (float)sin(angle)}};
}

static int compare_ranked(const void *first, const void *second) {
    const RankedUnit *a = first;
    const RankedUnit *b = second;
    if (a->type != b->type) return a->type - b->type;
    return a->along != b->along ? (a->along > b->along) - (a->along < b->along) : (a->id > b->id) - (a->id < b->id);
}

static void enlist(ControlGroups *control_groups, UnitId id, int group) {
    Membership *member = control_groups_edit(control_groups, id);
    member->groups = (uint16_t)(1U << group);
    member->marches_left = 0;
}

void group_split(ControlGroups *control_groups, Selection *selection, const View *view, int parts) {
    int groups[GROUP_COUNT] = {0};
    if (list_free_groups(control_groups, selection, view, groups) < parts) return;
    SCOPED Arena scratch = {0};
    RankedUnit *units = ARENA_RAW_ARRAY(&scratch, RankedUnit, selection->count);
    vec2s axis = longest_extent(selection, view);
    int32_t count = 0;
    for (int32_t i = 0; i < selection->count; i++) {
        Point at = view->units.at[selection->rows[i]];
        if (moves(selection, view, i))
            units[count++] = (RankedUnit){view->units.type[selection->rows[i]],
                                          axis.x * (float)at.x + axis.y * (float)at.z, selection->ids[i]};
    }
    qsort(units, (size_t)count, sizeof *units, compare_ranked);
    /* Shares are counted as if dealt in turn, so that the odd ones of several types go to different parts. */
    for (int32_t first = 0, end = 0; first < count; first = end) {
        end = first + selection->types[units[first].type].count;
        const RankedUnit *unit = &units[first];
        for (int part = 0; part < parts; part++)
            for (int32_t turn = first; turn < end; turn++)
                if (turn % parts == part) enlist(control_groups, unit++->id, groups[part]);
    }
    control_groups_refresh(control_groups, view);
    control_groups_select_group(control_groups, view, groups[0], selection);
}
