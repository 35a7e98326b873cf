/* Estimates from the rules alone which unit types beat which. The opponent chooses its army by this model, and tooltips
 * show its counters, so both hold for a modded game. */
#pragma once

#include "rules/rules.h"

/* The square root of a unit's health times its damage a second to `victim`, allowing for armour, pools, overkill,
 * splash, range, aim, actions and the forms that it can take. By Lanchester's square law, of two armies the one with
 * the greater total power wins. */
int32_t combat_power(const Rules *rules, const UnitType *type, const UnitType *victim);
/* The same, for a unit that keeps its present form. */
int32_t combat_form_power(const Rules *rules, const UnitType *type, const UnitType *victim);

/* One unit of a side in a fight between two types. */
typedef struct CombatSide {
    int32_t power, cost;
} CombatSide;

/* How our side fares when both spend the same: from 0, through FIXED_HALF for even, to FIXED_ONE. */
Fixed combat_advantage(CombatSide ours, CombatSide theirs);

enum { MAX_COUNTERS = 3 };

/* Types, the most useful to know first. */
typedef struct CounterTypes {
    int32_t types[MAX_COUNTERS];
    int count;
} CounterTypes;

typedef struct Matchups {
    CounterTypes strong, weak;
} Matchups;

/* What a type is strong and weak against, among the armed types that can be bought, workers aside. Both lists are empty
 * for a type that is not one of those. */
Matchups matchups_of(const Rules *rules, int32_t type);
