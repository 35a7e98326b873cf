/* Asks the rules about what is in a view: whether a condition may hold, what a player can never have, and a unit's
 * weapons and stats. A view does not tell all, so these spare the player an order that is sure to fail, and leave the
 * last word to the sim. */
#pragma once

#include "map/terrain.h"
#include "view/query.h"

/* Whom a condition is asked about. Self is the viewer's. */
typedef struct ViewSubjects {
    const View *view;
    const Rules *rules;
    const Terrain *terrain;
    ViewUnit self, target; /* either may be no unit */
    Point place;           /* stands in for a missing target's */
} ViewSubjects;

/* False only if the view shows that the condition fails. A `near` test makes a view_search. */
bool view_may_fit(const ViewSubjects *subjects, const Condition *condition);

/* Whether a `requires` can never hold again: it asks for another faction or choice, or against a researched upgrade. */
bool economy_rules_out(const PlayerEconomy *economy, const Rules *rules, const Condition *condition);

/* Whether a type's `requires` limits how many a player can have, as a hero's does. */
bool type_is_limited(const UnitType *type);

/* Writes a unit's weapons, its type's and then those that modifiers grant, and returns how many. */
int view_weapons(const Rules *rules, const UnitType *type, const ViewDetail *detail,
                 const Weapon *weapons[RULES_MAX_WEAPONS_OF_A_UNIT]);
/* A stat of a unit, or of its weapon or ability `part`, with its modifiers and, for the viewer's own, its upgrades. */
int32_t view_stat(const View *view, const Rules *rules, const ViewUnit *unit, Stat stat, const void *part,
                  int32_t base);
