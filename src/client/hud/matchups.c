/* Two forces of equal cost close from out of range and fight until one is gone. Each is a number that shrinks. */
#include "client/hud/matchups.h"

#include "render/vector.h"

#define STEP_SECONDS 0.1F
#define LONGEST_FIGHT_SECONDS 120.0F
/* The share of a force that must be left for a win to count as one-sided. */
#define CLEAR_WIN 0.45F
/* Only the front of a crowd reaches with a short weapon. */
#define MELEE_SHARE 0.5F
/* The share of a blast's disc that a loose crowd fills. */
#define CROWD_DENSITY 0.3F

static bool is_fighter(const UnitType *type) {
    return type->weapon && price_total(&type->price) > 0 && !type_is_worker(type);
}

/* The share of the victims' force that the whole of the attackers' kills in a second. */
static float kill_rate(const UnitType *attacker, const UnitType *victim) {
    const Weapon *weapon = attacker->weapon;
    if (!weapon_can_hit(weapon, victim)) return 0;
    int32_t damage = int_max(weapon_damage_to(weapon, victim) - victim->armour, 1);
    int32_t hits_to_kill = (victim->health + damage - 1) / damage;
    float blast = (float)(weapon->splash + victim->radius) / (float)victim->radius;
    float victims = glm_max(CROWD_DENSITY * blast * blast, 1);
    float kills = victims * TICKS_PER_SECOND / (float)weapon->reload_ticks / (float)hits_to_kill;
    return kills * (weapon->range < FIXED_ONE ? MELEE_SHARE : 1) * (float)price_total(&victim->price) /
           (float)price_total(&attacker->price);
}

/* The share of `a` that is left, less that of `b`. */
static float margin(const UnitType *a, const UnitType *b) {
    const UnitType *sides[] = {a, b};
    float rates[] = {kill_rate(a, b), kill_rate(b, a)};
    float left[] = {1, 1};
    float gap = fixed_to_float(int_max(a->weapon->range, b->weapon->range));
    for (int step = 0; step < (int)(LONGEST_FIGHT_SECONDS / STEP_SECONDS) && left[0] > 0 && left[1] > 0; step++) {
        float losses[2] = {0};
        float closing = 0;
        for (int side = 0; side < 2; side++) {
            if (gap <= fixed_to_float(sides[side]->weapon->range))
                losses[1 - side] = left[side] * rates[side] * STEP_SECONDS;
            else
                closing += fixed_to_float(sides[side]->speed) * STEP_SECONDS;
        }
        gap -= closing;
        for (int side = 0; side < 2; side++) left[side] = glm_max(left[side] - losses[side], 0);
    }
    return left[0] - left[1];
}

/* Takes the widest margins of one sign out of `margins`. */
static CounterTypes widest(float *margins, int32_t count, float sign) {
    CounterTypes counters = {0};
    while (counters.count < MOST_COUNTERS) {
        int32_t best = 0;
        for (int32_t type = 1; type < count; type++)
            if (sign * margins[type] > sign * margins[best]) best = type;
        if (sign * margins[best] < CLEAR_WIN) break;
        counters.types[counters.count++] = best;
        margins[best] = 0;
    }
    return counters;
}

Matchups matchups_of(const Rules *rules, int32_t type) {
    float margins[RULES_MAX_TYPES] = {0};
    for (int32_t other = 0; is_fighter(&rules->types[type]) && other < rules->type_count; other++)
        if (is_fighter(&rules->types[other]) && rules->types[other].in_skirmish == rules->types[type].in_skirmish)
            margins[other] = margin(&rules->types[type], &rules->types[other]);
    Matchups matchups = {.strong = widest(margins, rules->type_count, 1)};
    matchups.weak = widest(margins, rules->type_count, -1);
    return matchups;
}
