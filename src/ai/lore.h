/* What the opponent works out from the rules alone: what each type is for, and how it fares against each other. */
#pragma once

#include "rules/rules.h"

enum { PRODUCT_COUNT = FIRST_UPGRADE + RULES_MAX_UPGRADES };

typedef enum Role {
    ROLE_DEPOSIT,
    ROLE_WORKER,
    ROLE_FIGHTER, /* moves, and does harm */
    ROLE_HELPER,  /* moves, and has abilities but does no harm */
    ROLE_CIVILIAN,
    ROLE_TOWER,
    ROLE_BUILDING, /* or anything else that stands still */
} Role;

typedef struct Lore {
    int32_t type_count;
    Role roles[RULES_MAX_TYPES];
    int32_t worth[RULES_MAX_TYPES]; /* its cost, or an estimate for one that has none; at least 1 */
    int32_t *powers;                /* see lore_power */
} Lore;

void lore_init(Lore *lore, Arena *arena, const Rules *rules);

/* The root of a unit's health times its damage a second to one type, after armour, overkill, splash and range. By
 * Lanchester's square law, of two armies the one with the greater sum of these wins. */
static inline int32_t lore_power(const Lore *lore, int32_t type, int32_t against) {
    return lore->powers[type * lore->type_count + against];
}

/* How a type fares against another at equal cost: from 0, through FIXED_HALF for even, to FIXED_ONE. */
Fixed lore_advantage(const Lore *lore, int32_t type, int32_t against);
