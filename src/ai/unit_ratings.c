#include "ai/unit_ratings.h"

/* Damage rates are in sixteenths of a point each second. */
enum { RATE_SCALE = 16 * TICKS_PER_SECOND, MOST_RATE = 1 << 30 };

/* How many victims a blow with this reach finds in a crowd that presses forward, in hundredths. */
static int64_t victims_percent(Fixed reach, const UnitType *victim) {
    int64_t spacings_percent = (int64_t)(reach + victim->radius) * 100 / (victim->radius * 9 / 4);
    int64_t in_circle = 314 * spacings_percent * spacings_percent / 10000;
    return int_clamp((int32_t)in_circle, 100, 1000);
}

static int64_t blow(int32_t damage, const UnitType *victim) {
    int32_t dealt = int_max(damage - victim->armour, 1);
    int32_t blows_to_kill = (victim->health + dealt - 1) / dealt;
    return victim->health / blows_to_kill;
}

/* More ranks of an army can bring a longer weapon to bear, and they shoot first. */
static int64_t reach_percent(const UnitType *type) {
    return 22 + 16 * type->weapon->range / FIXED_ONE;
}

static int64_t weapon_rate(const UnitType *type, const UnitType *victim) {
    const Weapon *weapon = type->weapon;
    if (!weapon_can_hit(weapon, victim)) return 0;
    int64_t rate = blow(weapon_damage_to(weapon, victim), victim) * RATE_SCALE / weapon->reload_ticks;
    if (weapon->applies && weapon->applies->health_per_second < 0)
        rate -= (int64_t)weapon->applies->health_per_second * RATE_SCALE / TICKS_PER_SECOND;
    return (rate + 1) * victims_percent(weapon->splash, victim) * reach_percent(type) / 10000;
}

static int64_t ability_rate(const Rules *rules, const Ability *ability, const UnitType *victim) {
    /* What works once counts as if spread over a short fight. */
    int32_t ticks = ability->trigger == TRIGGER_DEATH ? 10 * TICKS_PER_SECOND : ability->price.ticks;
    int64_t rate = 0;
    if (ability->spawn_count)
        rate += ability->spawn_count * weapon_rate(&rules->types[ability->spawn_type], victim) / 2;
    if (ability->whom != WHOM_ENEMIES || !(ability->affects & victim->tags)) return rate;
    int64_t damage = ability->damage ? blow(ability->damage, victim) : 0;
    if (ability->applies && ability->applies->health_per_second < 0)
        damage -=
            (int64_t)ability->applies->health_per_second * int_min(ability->applies->ticks, ticks) / TICKS_PER_SECOND;
    return rate + damage * RATE_SCALE / ticks * victims_percent(ability->area, victim) / 100;
}

static int32_t power_against(const Rules *rules, const UnitType *type, const UnitType *victim) {
    if (type_is_deposit(victim)) return 0;
    int64_t rate = weapon_rate(type, victim);
    for (int32_t i = 0; i < type->ability_count; i++) rate += ability_rate(rules, type->abilities[i], victim);
    /* What cannot move seldom gets to shoot at what outranges it. */
    if (!type->speed && type->weapon && weapon_can_hit(victim->weapon, type) &&
        victim->weapon->range > type->weapon->range)
        rate /= 6;
    return int_sqrt((rate < MOST_RATE ? rate : MOST_RATE) * type->health);
}

static AiRole role_of(const UnitType *type, bool harms) {
    if (type_is_deposit(type)) return AI_ROLE_DEPOSIT;
    if (type_is_worker(type)) return AI_ROLE_WORKER;
    if (!type->speed) return harms && !type->makes.count && !type->accepts ? AI_ROLE_TOWER : AI_ROLE_BUILDING;
    if (harms) return AI_ROLE_FIGHTER;
    return type->ability_count ? AI_ROLE_SUPPORT : AI_ROLE_CIVILIAN;
}

void ratings_init(UnitRatings *ratings, Arena *arena, const Rules *rules) {
    int32_t count = ratings->type_count = rules->type_count;
    ratings->powers = ARENA_ARRAY(arena, int32_t, count * count);
    for (int32_t index = 0; index < count; index++) {
        const UnitType *type = &rules->types[index];
        int32_t best = 0;
        for (int32_t victim = 0; victim < count; victim++) {
            ratings->powers[index * count + victim] = power_against(rules, type, &rules->types[victim]);
            best = int_max(best, ratings_power(ratings, index, victim));
        }
        ratings->roles[index] = role_of(type, best > 0);
        ratings->worth[index] =
            price_total(&type->price) ? price_total(&type->price) : int_clamp(best / 4, 1, RULES_MAX_HEALTH);
    }
}

Fixed ratings_advantage(const UnitRatings *ratings, int32_t type, int32_t against) {
    int64_t ours = (int64_t)ratings_power(ratings, type, against) * ratings->worth[against];
    /* NOLINTNEXTLINE(readability-suspicious-call-argument): the other way round is meant */
    int64_t theirs = (int64_t)ratings_power(ratings, against, type) * ratings->worth[type];
    return ours ? (Fixed)(ours * FIXED_ONE / (ours + theirs)) : 0;
}
