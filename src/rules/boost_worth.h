/* Estimates from the rules alone what a change of stats, or a modifier, is worth to a unit. Each result is in percent
 * of the unit, and is negative for a change that harms it. */
#pragma once

#include "rules/rules.h"

/* The length of a typical fight. What works once, or until a pool is empty, counts as if spread over it. */
enum { FIGHT_TICKS = 10 * TICKS_PER_SECOND };

/* A type's health, and as much of its absorbing pools as is spent before that runs out. */
int32_t type_toughness(const Rules *rules, const UnitType *type);
/* The UNIT_ flags that a type has, or can give itself by its own modifiers, toggles and casts. */
uint32_t type_possible_flags(const Rules *rules, const UnitType *type);

/* A change, as a percentage of `base`. */
int32_t change_in_percent(Change change, int32_t base);

/* `only` is a boost's boost_only. The first is its worth in a fight, and the second in gathering, building and making.
 */
int32_t boost_fighting_worth(const Rules *rules, const Boost *boost, Parts only, const UnitType *type);
int32_t boost_working_worth(const Rules *rules, const Boost *boost, Parts only, const UnitType *type);

/* The worth in a fight of one stack while it lasts: its boost, flags and grants, but not its actions or its healing. */
int32_t modifier_fighting_worth(const Rules *rules, const Modifier *modifier, const UnitType *type);
