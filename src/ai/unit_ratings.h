/* The opponent's tables of unit types, worked out once from the rules: each type's role, and its power against others.
 */
#pragma once

#include "rules/rules.h"

typedef enum AiRole {
    AI_ROLE_DEPOSIT,
    AI_ROLE_WORKER,
    AI_ROLE_FIGHTER, /* moves, and does harm */
    AI_ROLE_SUPPORT, /* moves, and has abilities but does no harm */
    AI_ROLE_CIVILIAN,
    AI_ROLE_TOWER,
    AI_ROLE_BUILDING, /* or anything else that stands still */
} AiRole;

typedef struct UnitRatings {
    int32_t type_count;
    AiRole *roles;
    int32_t *worth;         /* a type's cost, or an estimate if it has none; at least 1 */
    int32_t *powers;        /* see ratings_power */
    int64_t *general_power; /* the sum of its powers against the general_count types that a skirmish may bring */
    int32_t general_count;
} UnitRatings;

void ratings_init(UnitRatings *ratings, Arena *arena, const Rules *rules);

/* Looks up combat_power. */
static inline int32_t ratings_power(const UnitRatings *ratings, int32_t type, int32_t against) {
    return ratings->powers[type * ratings->type_count + against];
}

/* How a type fares against another at equal cost: from 0, through FIXED_HALF for even, to FIXED_ONE. */
Fixed ratings_advantage(const UnitRatings *ratings, int32_t type, int32_t against);
