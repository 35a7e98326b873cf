#include "rules/combat_model.h"

/* Damage rates are in sixteenths of a point each second. */
enum { RATE_SCALE = 16 * TICKS_PER_SECOND, MAX_RATE = 1 << 30 };

/* How many victims a hit with this splash radius finds in a dense crowd, in hundredths. */
static int64_t victims_percent(Fixed reach, const UnitType *victim) {
    int64_t spacings_percent = (int64_t)(reach + victim->radius) * 100 / (victim->radius * 9 / 4);
    int64_t in_circle = 314 * spacings_percent * spacings_percent / 10000;
    return int_clamp((int32_t)in_circle, 100, 1000);
}

/* The damage of one hit, after armour and less overkill. */
static int64_t useful_damage(int32_t damage, const UnitType *victim) {
    int32_t dealt = int_max(damage - victim->armour, 1);
    int32_t hits_to_kill = (victim->health + dealt - 1) / dealt;
    return victim->health / hits_to_kill;
}

/* More ranks of an army can bring a longer weapon to bear, and they shoot first. */
static int64_t reach_percent(const Weapon *weapon) {
    return 22 + 16 * weapon->range / FIXED_ONE;
}

static int64_t weapon_rate(const Weapon *weapon, const UnitType *victim) {
    if (!weapon_can_hit(weapon, victim)) return 0;
    int64_t rate = useful_damage(weapon_damage_to(weapon, victim), victim) * RATE_SCALE / weapon->reload_ticks;
    if (weapon->applies && weapon->applies->health_per_second < 0)
        rate -= (int64_t)weapon->applies->health_per_second * RATE_SCALE / TICKS_PER_SECOND;
    return (rate + 1) * victims_percent(weapon->splash, victim) * reach_percent(weapon) / 10000;
}

static int64_t weapons_rate(const UnitType *type, const UnitType *victim) {
    int64_t rate = 0;
    for (int32_t i = 0; i < type->weapons.count; i++) rate += weapon_rate(type->weapons.items[i], victim);
    return rate;
}

static int64_t ability_rate(const Rules *rules, const Ability *ability, const UnitType *victim) {
    /* An ability that works once counts as if spread over a short fight. */
    int32_t ticks = ability->trigger >= TRIGGER_DEATH ? 10 * TICKS_PER_SECOND : ability->price.ticks;
    int64_t rate = 0;
    if (ability->spawn_count)
        rate += ability->spawn_count * weapons_rate(&rules->types[ability->spawn_type], victim) / 2;
    if (ability->whom != WHOM_ENEMIES || !condition_may_fit(ability->affects, victim)) return rate;
    int64_t damage = ability->damage ? useful_damage(ability->damage, victim) : 0;
    if (ability->applies && ability->applies->health_per_second < 0)
        damage -=
            (int64_t)ability->applies->health_per_second * int_min(ability->applies->ticks, ticks) / TICKS_PER_SECOND;
    return rate + damage * RATE_SCALE / ticks * victims_percent(ability->area, victim) / 100;
}

int32_t combat_power(const Rules *rules, const UnitType *type, const UnitType *victim) {
    if (type_is_inert(victim)) return 0;
    int64_t rate = weapons_rate(type, victim);
    for (int32_t i = 0; i < type->ability_count; i++) rate += ability_rate(rules, type->abilities[i], victim);
    /* A tower seldom gets to shoot at a unit that outranges it. */
    if (!type->speed && type->weapon && weapon_can_hit(victim->weapon, type) &&
        victim->weapon->range > type->weapon->range)
        rate /= 6;
    return int_sqrt((rate < MAX_RATE ? rate : MAX_RATE) * type->health);
}

Fixed combat_advantage(CombatSide ours, CombatSide theirs) {
    int64_t our_army = (int64_t)ours.power * theirs.cost;
    int64_t their_army = (int64_t)theirs.power * ours.cost;
    return our_army ? (Fixed)(our_army * FIXED_ONE / (our_army + their_army)) : 0;
}

static bool is_fighter(const UnitType *type) {
    return type->weapon && price_total(&type->price) > 0 && !type_is_worker(type);
}

static CombatSide side_against(const Rules *rules, const UnitType *type, const UnitType *victim) {
    return (CombatSide){combat_power(rules, type, victim), price_total(&type->price)};
}

/* With this advantage, over a third of the winning army survives. */
enum { CLEAR_ADVANTAGE = FIXED_ONE * 52 / 100 };

/* Takes the greatest clear advantages out of `advantages`, which is by type. */
static CounterTypes take_greatest(Fixed *advantages, int32_t count) {
    CounterTypes counters = {0};
    while (counters.count < MAX_COUNTERS) {
        int32_t best = 0;
        for (int32_t type = 1; type < count; type++)
            if (advantages[type] > advantages[best]) best = type;
        if (advantages[best] < CLEAR_ADVANTAGE) break;
        counters.types[counters.count++] = best;
        advantages[best] = 0;
    }
    return counters;
}

Matchups matchups_of(const Rules *rules, int32_t type) {
    const UnitType *own = &rules->types[type];
    Fixed over[RULES_MAX_TYPES] = {0};
    Fixed under[RULES_MAX_TYPES] = {0};
    for (int32_t index = 0; is_fighter(own) && index < rules->type_count; index++) {
        const UnitType *other = &rules->types[index];
        if (!is_fighter(other) || other->in_skirmish != own->in_skirmish) continue;
        CombatSide sides[] = {side_against(rules, own, other), side_against(rules, other, own)};
        over[index] = combat_advantage(sides[0], sides[1]);
        under[index] = combat_advantage(sides[1], sides[0]);
        /* The lists are short, so the obvious entries go last: towers, and then victims that cannot shoot back. */
        if (!other->speed) under[index] = int_min(under[index], CLEAR_ADVANTAGE);
        if (!other->speed) over[index] = int_min(over[index], CLEAR_ADVANTAGE + 1);
        if (!sides[1].power) over[index] = int_min(over[index], CLEAR_ADVANTAGE);
    }
    return (Matchups){take_greatest(over, rules->type_count), take_greatest(under, rules->type_count)};
}
