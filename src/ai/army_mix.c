/* Army composition: which soldiers the opponent wants, and the factories to make them in. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/military.h"
#include "ai/reach.h"

enum { SUPPORT_SHARE = FIXED_ONE / 20, NO_TYPE = -1 };

/* Weighs the enemy types to expect: all that were seen, and some of everything that could be made, cheap things above
 * all. */
static void expect_enemies(const Ai *ai, int64_t *weights) {
    const UnitRatings *ratings = &ai->ratings;
    int64_t seen = 0;
    int64_t guessed = 1;
    for (int32_t type = 0; type < ratings->type_count; type++) {
        if (ai->settings->counters) seen += ai->influence.enemy_worth[type];
        if (ratings->roles[type] == AI_ROLE_FIGHTER && ai->steps[type] != STEP_NEVER)
            guessed += 2LL * ratings->worth[type];
    }
    guessed += seen / 8;
    for (int32_t type = 0; type < ratings->type_count; type++) {
        weights[type] = seen ? ai->influence.enemy_worth[type] * 4 * FIXED_ONE / (seen + guessed) : 0;
        if (ratings->roles[type] == AI_ROLE_FIGHTER && ai->steps[type] != STEP_NEVER)
            weights[type] += guessed * FIXED_ONE / (seen + guessed) / (ai->rules->types[type].flies ? 8 : 2) + 1;
    }
}

/* A type's mean advantage, raised to a power so that a clear counter gets most of the money but never all. */
static int64_t preference_for(const Ai *ai, int32_t type, const int64_t *weights) {
    int64_t sum = 0;
    int64_t total = 1;
    for (int32_t enemy = 0; enemy < ai->ratings.type_count; enemy++) {
        /* The advantage is capped, since a unit that cannot shoot back will have an escort that can. */
        sum += weights[enemy] * int_min(ratings_advantage(&ai->ratings, type, enemy), FIXED_ONE * 3 / 4);
        total += weights[enemy];
    }
    int64_t mean = sum / total;
    return mean * mean * mean / FIXED_ONE * mean / FIXED_ONE * mean / FIXED_ONE * ai->memory.taste[type] + 1;
}

/* Splits `share` among the types whose `uses` have the bit `use`. */
static void share_out(const Ai *ai, ArmyMix *mix, const int64_t *preferences, const uint32_t *uses, int32_t use,
                      Fixed share) {
    int64_t total = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        total += uses[type] >> use & 1 ? preferences[type] : 0;
    for (int32_t type = 0; type < ai->ratings.type_count && total; type++)
        if (uses[type] >> use & 1) mix->shares[type] += (Fixed)(preferences[type] * share / total);
}

/* Each of the enemy's places gets an equal part of the army, from the types that can get at it. While the enemy's army
 * is a danger, the defence of home counts as much as a third of them. */
ArmyMix army_mix_choose(const Ai *ai, bool ready_only) {
    int64_t weights[RULES_MAX_TYPES];
    int64_t preferences[RULES_MAX_TYPES] = {0};
    uint32_t defends[RULES_MAX_TYPES] = {0};
    expect_enemies(ai, weights);
    ArmyMix mix = {0};
    Fixed left = FIXED_ONE;
    bool guards = !ai->reach.count || ai->influence.enemy_army * 2 >= ai->influence.own_army;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (ready_only ? !tech_is_ready(ai, type) : ai->steps[type] == STEP_NEVER) continue;
        const UnitType *soldier = &ai->rules->types[type];
        defends[type] = terrain_regions_at_home(&ai->regions, soldier);
        if (ai->ratings.roles[type] == AI_ROLE_FIGHTER) preferences[type] = preference_for(ai, type, weights);
        if (ai->ratings.roles[type] == AI_ROLE_SUPPORT && left > FIXED_HALF &&
            (!ai->reach.count || reach_serves(ai, soldier, HOME_REGIONS)))
            left -= mix.shares[type] = SUPPORT_SHARE;
    }
    Fixed for_home = !ai->reach.count ? left : guards ? left / 4 : 0;
    /* The parts are summed at a finer scale, so that rounding loses no small share. */
    ArmyMix fine = {0};
    share_out(ai, &fine, preferences, defends, 0, for_home * MAX_ENEMY_PLACES);
    for (int32_t place = 0; place < ai->reach.count; place++)
        share_out(ai, &fine, preferences, ai->reach.suited, place,
                  (left - for_home) * MAX_ENEMY_PLACES / ai->reach.count);
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        mix.shares[type] += fine.shares[type] / MAX_ENEMY_PLACES;
    return mix;
}

/* The type that is furthest behind its share, of those not yet passed over. */
static int32_t most_lacking(const Ai *ai, const ArmyMix *mix, const bool *passed, bool *behind) {
    int64_t army_worth = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (mix->shares[type]) army_worth += (int64_t)census_count(ai, type) * ai->ratings.worth[type];
    int32_t best = NO_TYPE;
    int64_t lowest = INT64_MAX;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (!mix->shares[type] || passed[type]) continue;
        /* The size of army at which one more of these would be due. */
        int64_t due = (2LL * census_count(ai, type) + 1) * ai->ratings.worth[type] * FIXED_HALF / mix->shares[type];
        if (due >= lowest) continue;
        lowest = due;
        best = type;
    }
    *behind = best != NO_TYPE && lowest <= army_worth * 5 / 4 + 4LL * ai->ratings.worth[best];
    return best;
}

static int32_t attackers_at_home(const Ai *ai) {
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        count += assignment_of(ai, soldier)->squad == SQUAD_GUARD && !reach_is_stranded(ai, soldier) &&
                 (ai->reach.suited[soldier->type] || !ai->reach.count);
    }
    return count;
}

void army_mix_buy_soldiers(Ai *ai, const ArmyMix *mix) {
    if (ai->settings->caps_waves && attackers_at_home(ai) > army_wave_size(ai) * 3 / 2) return;
    bool passed[RULES_MAX_TYPES] = {false};
    while (ai->now >= ai->memory.recruit_tick) {
        bool behind;
        int32_t type = most_lacking(ai, mix, passed, &behind);
        if (type == NO_TYPE) return;
        /* A type that is ahead of its share is still better than money lying idle. */
        bool spare = mix->shares[type] > SUPPORT_SHARE && purchase_can_afford(ai, type, ai_is_invaded(ai) ? 1 : 4);
        passed[type] = !(behind || spare) || purchase(ai, type) != PURCHASE_BOUGHT;
        if (!passed[type])
            ai->memory.recruit_tick = ai->now + ai->rules->types[type].price.ticks * ai->settings->delay_percent / 100;
    }
}

static bool makes_soldiers(const Ai *ai, const UnitType *type) {
    for (int32_t i = 0; i < type->makes.count; i++)
        if (!product_is_upgrade(type->makes.items[i]) && ai->ratings.roles[type->makes.items[i]] == AI_ROLE_FIGHTER)
            return true;
    return false;
}

/* Finished or coming. */
static int32_t count_factories(const Ai *ai) {
    int32_t count = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (makes_soldiers(ai, &ai->rules->types[type])) count += census_count(ai, type);
    return count;
}

/* How many of one kind of factory the income could keep busy, in hundredths. */
static int64_t factories_wanted(const Ai *ai, const ArmyMix *mix, const UnitType *factory) {
    int64_t wanted = 0;
    for (int32_t i = 0; i < factory->makes.count; i++) {
        Product product = factory->makes.items[i];
        if (product_is_upgrade(product)) continue;
        int64_t worth = ai->memory.income * mix->shares[product] / FIXED_ONE;
        wanted += worth * 100 / ai->ratings.worth[product] * ai->rules->types[product].price.ticks / (MINUTE / 2);
    }
    return wanted;
}

void army_mix_buy_factories(Ai *ai, const ArmyMix *mix) {
    if (count_factories(ai) >= ai->settings->max_factories) return;
    int32_t best = NO_TYPE;
    int64_t widest_gap = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) {
        if (!tech_is_ready(ai, type) || !makes_soldiers(ai, &ai->rules->types[type])) continue;
        /* Some income goes on other things, unless money is piling up. */
        int32_t percent = purchase_can_afford(ai, type, 4 + 2 * ai->census.coming[type]) ? 130 : 70;
        int64_t gap =
            factories_wanted(ai, mix, &ai->rules->types[type]) * percent / 100 - 100LL * census_count(ai, type);
        if (gap <= widest_gap) continue;
        widest_gap = gap;
        best = type;
    }
    purchase(ai, best);
}
