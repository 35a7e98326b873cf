/* Reads lists of actions as the opponent and the combat model do: how much they harm or help, and what they yield. */
#pragma once

#include "rules/rules.h"

/* What a unit is to the one that acts. */
typedef enum Relation { RELATION_ENEMY, RELATION_FRIEND, RELATION_ITSELF } Relation;

/* Whether a test can hold for a target in that relation. `type` may be NULL for any, and a NULL test always holds. */
bool test_allows(const Test *test, Relation relation, const UnitType *type);

/* What is left of a hit after the victim's armour and resistance. */
int32_t damage_after_armour(int32_t damage, int32_t damage_type, const UnitType *victim);

/* An amount as a whole number, between units of these types that have full health and pools. `damage` is that of the
 * hit which started the list. */
int32_t amount_between(const Amount *amount, const UnitType *self, const UnitType *target, int32_t damage);

/* The actions that a list goes on to: a scope's, or those of the ability that it runs. NULL for any other action. */
const Action *action_inner_list(const Rules *rules, const Action *action);

/* The type that an ability leaves its own unit as, or NULL if it does not morph it. */
const UnitType *ability_morphs_into(const Rules *rules, const Ability *ability);
/* The other form, if a unit of `type` can go there by this cast and come back by another, as with a siege mode. */
const UnitType *ability_other_form(const Rules *rules, const Ability *ability, const UnitType *type);

/* How much of a resource a unit of this type adds to its player's stock in a minute, by itself. */
int32_t type_income(const UnitType *type, int32_t resource);

static inline bool type_has_weapon(const UnitType *type, const Weapon *weapon) {
    for (int32_t i = 0; i < type->weapons.count; i++)
        if (type->weapons.items[i] == weapon) return true;
    return false;
}
