/* The player's own units as the HUD counts them: control groups, idle workers and the army. */
#pragma once

#include "client/controls/selection.h"

enum { GROUP_COUNT = 10 };

typedef struct Membership {
    UnitId id; /* so that the next unit in a dead one's slot is in no group */
    uint16_t groups;
} Membership;

typedef struct Group {
    int32_t count;
    int32_t type; /* its commonest */
} Group;

typedef struct Roster {
    const Rules *rules;
    Membership *members; /* by unit_slot */
    Group groups[GROUP_COUNT];
    int32_t type_counts[RULES_MAX_TYPES]; /* unfinished buildings included */
    Group idle, army;
    int32_t workers;
    int32_t gatherers[RULES_MAX_RESOURCES];
    UnitId last_idle;
} Roster;

Roster roster_make(Arena *arena, const Rules *rules, int32_t capacity);
/* Counts afresh. Call it for each new view. */
void roster_refresh(Roster *roster, const View *view);

/* How many of the player's team are sent to gather from a deposit. */
int32_t roster_crew(const View *view, UnitId deposit);

/* Makes the selection a group, or with `add` a part of it. */
void roster_set_group(Roster *roster, const View *view, int group, const Selection *selection, bool add);
/* An empty group leaves the selection alone; so do the next two when they find nobody. */
void roster_select_group(const Roster *roster, const View *view, int group, Selection *selection);

/* Each call takes another, until all have had a turn. */
void roster_select_next_idle(Roster *roster, const View *view, Selection *selection);
void roster_select_all_idle(const Roster *roster, const View *view, Selection *selection);
