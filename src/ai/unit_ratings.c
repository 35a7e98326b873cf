#include "ai/unit_ratings.h"

#include "rules/combat_model.h"

static AiRole role_of(const UnitType *type, bool harms) {
    if (type_is_deposit(type)) return AI_ROLE_DEPOSIT;
    if (type_is_worker(type)) return AI_ROLE_WORKER;
    if (!type->speed) return harms && !type->makes.count && !type->accepts ? AI_ROLE_TOWER : AI_ROLE_BUILDING;
    if (harms) return AI_ROLE_FIGHTER;
    return type->ability_count ? AI_ROLE_SUPPORT : AI_ROLE_CIVILIAN;
}

static bool is_general(const UnitType *type) {
    return type->in_skirmish && !type_is_deposit(type);
}

void ratings_init(UnitRatings *ratings, Arena *arena, const Rules *rules) {
    int32_t count = ratings->type_count = rules->type_count;
    ratings->powers = ARENA_ARRAY(arena, int32_t, count * count);
    ratings->roles = ARENA_ARRAY(arena, AiRole, count);
    ratings->worth = ARENA_ARRAY(arena, int32_t, count);
    ratings->general_power = ARENA_ARRAY(arena, int64_t, count);
    ratings->general_count = 0;
    for (int32_t index = 0; index < count; index++) {
        const UnitType *type = &rules->types[index];
        int32_t best = 0;
        for (int32_t victim = 0; victim < count; victim++) {
            ratings->powers[index * count + victim] = combat_power(rules, type, &rules->types[victim]);
            best = int_max(best, ratings_power(ratings, index, victim));
            if (is_general(&rules->types[victim]))
                ratings->general_power[index] += ratings_power(ratings, index, victim);
        }
        ratings->general_count += is_general(type);
        ratings->roles[index] = role_of(type, best > 0);
        ratings->worth[index] =
            price_total(&type->price) ? price_total(&type->price) : int_clamp(best / 4, 1, RULES_MAX_HEALTH);
    }
}

Fixed ratings_advantage(const UnitRatings *ratings, int32_t type, int32_t against) {
    /* NOLINTNEXTLINE(readability-suspicious-call-argument): the other way round is meant */
    CombatSide theirs = {ratings_power(ratings, against, type), ratings->worth[against]};
    return combat_advantage((CombatSide){ratings_power(ratings, type, against), ratings->worth[type]}, theirs);
}
