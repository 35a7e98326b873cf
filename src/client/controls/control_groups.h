/* Control groups, and the other counts of the player's units on the HUD: idle workers, gatherers and the army. */
#pragma once

#include "client/controls/selection.h"

enum { GROUP_COUNT = 10 };

typedef struct Membership {
    UnitId id; /* so that the next unit in a dead one's slot is in no group */
    uint16_t groups;
} Membership;

typedef struct ControlGroup {
    int32_t count;
    int32_t type; /* its commonest */
} ControlGroup;

typedef struct ControlGroups {
    const Rules *rules;
    Membership *members; /* by unit_slot */
    ControlGroup groups[GROUP_COUNT];
    int32_t type_counts[RULES_MAX_TYPES]; /* unfinished buildings included */
    ControlGroup idle, army;
    int32_t workers;
    int32_t gatherers[RULES_MAX_RESOURCES];
    UnitId last_idle;
    int32_t *tallies; /* scratch: rows of counts by type */
} ControlGroups;

ControlGroups control_groups_make(Arena *arena, const Rules *rules, int32_t capacity);
/* Counts afresh. Call it for each new view. */
void control_groups_refresh(ControlGroups *control_groups, const View *view);

/* How many of the player's team are sent to gather from a deposit. */
int32_t control_groups_crew(const View *view, UnitId deposit);

/* Makes the selection a group, or with `add` a part of it. With `steal` its units leave all other groups. An empty
 * selection changes nothing. */
void control_groups_set_group(ControlGroups *control_groups, const View *view, int group, const Selection *selection,
                              bool add, bool steal);
/* Passengers stay in their groups, and a group that is all inside selects its carriers.
 * An empty group leaves the selection alone; so do the next two functions when no worker is idle. */
void control_groups_select_group(const ControlGroups *control_groups, const View *view, int group,
                                 Selection *selection);

/* Selects one idle worker. Repeated calls cycle through them all. */
void control_groups_select_next_idle(ControlGroups *control_groups, const View *view, Selection *selection);
void control_groups_select_all_idle(const ControlGroups *control_groups, const View *view, Selection *selection);
