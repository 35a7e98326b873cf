/* Control groups, and the other counts of the player's units on the HUD: idle workers, gatherers and the army. */
#pragma once

#include "client/controls/selection.h"

enum { GROUP_COUNT = 10 };

typedef struct Membership {
    UnitId id; /* so that the next unit in a dead one's slot is in no group */
    uint16_t groups;
    uint8_t feeds;        /* 1 more than the group that it reinforces, or 0: see reinforcements.h */
    uint8_t marches_left; /* above 0 for a recruit, which is still on its way to its group */
} Membership;

typedef struct ControlGroup {
    int32_t count;
    int32_t type; /* its commonest */
    /* The rest is only for the numbered groups. */
    Point at; /* the middle of its units, or one of them if none is near that. Recruits count only if all are */
    int32_t recruits, feeders;
    bool is_fighting;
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
    int32_t reinforced_tick;
    int32_t *tallies; /* scratch: rows of counts by type */
} ControlGroups;

ControlGroups control_groups_make(Arena *arena, const Rules *rules, int32_t capacity);
/* Counts afresh. Call it for each new view. */
void control_groups_refresh(ControlGroups *control_groups, const View *view);

/* Zero for a unit that has none. */
Membership control_groups_member(const ControlGroups *control_groups, UnitId id);
/* The unit's own record, to change. The counts follow at the next refresh. */
Membership *control_groups_edit(ControlGroups *control_groups, UnitId id);

bool type_makes_army(const Rules *rules, const UnitType *type);

/* How many of the player's team are sent to gather from a deposit. */
int32_t control_groups_crew(const View *view, UnitId deposit);

/* Makes the selection a group, or with `add` a part of it. With `steal` its units leave all other groups. An empty
 * selection changes nothing. */
void control_groups_set_group(ControlGroups *control_groups, const View *view, int group, const Selection *selection,
                              bool add, bool steal);
/* Whether the selection is that group, but for recruits that it has gained since. */
bool control_groups_is_selected(const ControlGroups *control_groups, int group, const Selection *selection);
/* Passengers stay in their groups, and a group that is all inside selects its carriers.
 * An empty group leaves the selection alone; so do the next two functions when no worker is idle. */
void control_groups_select_group(const ControlGroups *control_groups, const View *view, int group,
                                 Selection *selection);

/* Selects the soldiers that are in no group, if there are any. */
void control_groups_select_reserves(const ControlGroups *control_groups, const View *view, Selection *selection,
                                    bool add);

/* Selects one idle worker. Repeated calls cycle through them all. */
void control_groups_select_next_idle(ControlGroups *control_groups, const View *view, Selection *selection);
void control_groups_select_all_idle(const ControlGroups *control_groups, const View *view, Selection *selection);
