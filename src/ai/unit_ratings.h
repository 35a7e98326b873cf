/* The opponent's tables, worked out once from the rules: each type's role and its power against others, and what each
 * ability is for. */
#pragma once

#include "rules/rules.h"

typedef enum AiRole {
    AI_ROLE_DEPOSIT,
    AI_ROLE_WORKER,
    AI_ROLE_FIGHTER,    /* moves, in one of its forms, and does harm */
    AI_ROLE_SUPPORT,    /* moves, and has abilities or cargo that fires, but does no harm */
    AI_ROLE_SPECIALIST, /* moves, and only carries or detects, so it is bought when that is needed */
    AI_ROLE_CIVILIAN,
    AI_ROLE_TOWER,
    AI_ROLE_BUILDING, /* or anything else that stands still */
} AiRole;

/* A product that comes from a cast rather than from a queue or a builder: a morph, or research. One that comes from
 * a pulse is a caster of those in turn, as a larva is, and can only be waited for. */
typedef struct Conversion {
    int32_t caster; /* a type */
    const Ability *ability;
    Product product;
} Conversion;

/* What must be looked at to judge a cast. */
typedef struct AbilityUse {
    bool on_enemies, on_friends; /* it can touch such units, apart from its caster */
    bool peaceful;               /* it can be of use with no enemy near */
    bool detects, teleports, spawns;
    Fixed area; /* how far from its aim it reaches */
} AbilityUse;

typedef struct UnitRatings {
    int32_t type_count;
    AiRole *roles;
    int32_t *worth;         /* one unit's cost, or an estimate if it has none; at least 1 */
    int32_t *powers;        /* see ratings_power */
    int64_t *general_power; /* the sum of its powers against the general_count types that a skirmish may bring */
    int32_t general_count;
    uint32_t *flags;     /* see type_possible_flags */
    int32_t *income;     /* of all resources, in a minute */
    ResourceSet *yields; /* by itself, or as a deposit */
    bool *has_modes;     /* a toggle, or another form */
    uint32_t *refills;   /* a bit for each pool that it fills for the friends around it */
    Conversion *conversions;
    int32_t conversion_count;
    AbilityUse *uses; /* by ability */

    /* What the game has at all. The opponent spends no time on the rest. */
    bool any_modes, any_ferries, any_garrisons, any_income, any_refills;
    ResourceSet farmed; /* from deposits that can be built */
} UnitRatings;

void ratings_init(UnitRatings *ratings, Arena *arena, const Rules *rules);

/* Looks up combat_power. */
static inline int32_t ratings_power(const UnitRatings *ratings, int32_t type, int32_t against) {
    return ratings->powers[type * ratings->type_count + against];
}

/* How a type fares against another at equal cost: from 0, through FIXED_HALF for even, to FIXED_ONE. */
Fixed ratings_advantage(const UnitRatings *ratings, int32_t type, int32_t against);
