#include "rules/combat_model.h"

#include "rules/action_worth.h"
#include "rules/boost_worth.h"

/* Damage is in sixteenths of a point, and a rate is that in a second. */
enum { POINT = 16, MAX_RATE = 1 << 30 };
/* Lists can run each other without end, so only this many actions are read for one pair of types. */
enum { MAX_STEPS = 200 };

/* A fight between crowds of two types. */
typedef struct Duel {
    const Rules *rules;
    const UnitType *type, *victim;
    int32_t toughness; /* the victim's */
    int32_t steps_left;
} Duel;

/* What a list of actions comes to, all counted as health. */
typedef struct Outcome {
    int64_t damage;
    int64_t hindrance; /* stuns, slows and pushes, which win nothing by themselves */
    int64_t healing;   /* of the unit itself */
} Outcome;

/* The circumstances of a list. */
typedef struct Run {
    Relation target;
    int32_t period_ticks; /* until it runs again */
    int32_t damage;       /* of the hit that started it */
} Run;

static void add_share(Outcome *sum, Outcome more, int64_t times, int64_t over) {
    if (more.damage) sum->damage = change_clamp(sum->damage + more.damage * times / over);
    if (more.hindrance) sum->hindrance = change_clamp(sum->hindrance + more.hindrance * times / over);
    if (more.healing) sum->healing = change_clamp(sum->healing + more.healing * times / over);
}

/* How many victims a hit with this splash radius finds in a dense crowd, in hundredths. */
static int64_t victims_percent(Fixed reach, const UnitType *victim) {
    int64_t spacings_percent = (int64_t)(reach + victim->radius) * 100 / (victim->radius * 9 / 4);
    int64_t in_circle = 314 * spacings_percent * spacings_percent / 10000;
    return int_clamp((int32_t)in_circle, 100, 1000);
}

/* What one hit deals, less overkill. */
static int64_t useful_damage(const Duel *duel, int32_t dealt) {
    return dealt > 0 ? (int64_t)POINT * (duel->toughness / ((duel->toughness + dealt - 1) / dealt)) : 0;
}

/* More ranks of an army can bring a longer weapon to bear, and they shoot first. An enemy that gets inside the minimum
 * range is safe. */
static int64_t reach_percent(const Duel *duel, const Weapon *weapon) {
    int64_t percent = 22 + 16 * weapon->range / FIXED_ONE;
    const Weapon *theirs = weapon->min_range ? type_weapon_for(duel->victim, duel->type) : NULL;
    return theirs && duel->victim->speed && theirs->range < weapon->min_range ? percent / 3 : percent;
}

/* The victims of a shot, in hundredths. A shot that misses still splashes. */
static int64_t struck_percent(const Weapon *weapon, const UnitType *victim) {
    int64_t first = weapon->accuracy_percent;
    int64_t size = victim->radius + weapon->splash;
    if (weapon->spread > size) first = first * size * size / ((int64_t)weapon->spread * weapon->spread);
    int64_t others = (victims_percent(weapon->splash, victim) - 100) * (300 - 2 * weapon->falloff_percent) / 300;
    return first + (weapon->friendly_fire ? others * 2 / 3 : others);
}

/* The ticks between two uses over a long fight, which are more than `ticks` if a pool runs dry. 0 if it cannot pay. */
static int32_t paid_period(const Duel *duel, const Price *price, int32_t ticks) {
    enum { LONG_FIGHT = 2 * FIGHT_TICKS };
    for (int pool = 0; price->has_cost && pool < duel->rules->pool_count; pool++) {
        if (!price->pool_cost[pool]) continue;
        if (price->pool_cost[pool] > duel->type->pool_max[pool]) return 0;
        int64_t gained = (int64_t)int_max(duel->rules->pools[pool].rate, 0) * LONG_FIGHT / TICKS_PER_SECOND / FIXED_ONE;
        ticks = int_max(
            ticks, (int32_t)((int64_t)LONG_FIGHT * price->pool_cost[pool] / (duel->type->pool_max[pool] + gained)));
    }
    return ticks;
}

/* The ticks from one burst to the next, or 0 if the weapon is of no use in this fight. */
static int32_t weapon_period(const Duel *duel, const Weapon *weapon) {
    if (!weapon_can_hit(weapon, duel->victim) || !condition_may_fit(weapon->usable_while, duel->type)) return 0;
    return paid_period(duel, &weapon->price,
                       weapon->reload_ticks + weapon->windup_ticks +
                           (weapon->burst - 1) * int_max(weapon->burst_ticks, 1));
}

/* A line of the damage table that asks about more than the victim's type counts for half. */
static int32_t shot_damage(const Weapon *weapon, const UnitType *victim) {
    Change possible = {0};
    for (int32_t i = 0; i < weapon->against.count; i++)
        if (condition_may_fit(weapon->against.rows[i].condition, victim))
            possible = change_add(possible, weapon->against.rows[i].damage, 1);
    int32_t damage =
        weapon_damage_to(weapon, victim) / 2 + (int_max(change_apply(possible, weapon->damage), 0) + 1) / 2;
    return damage_after_armour(damage, weapon->damage_type, victim);
}

/* NOLINTBEGIN(misc-no-recursion): Duel.steps_left bounds it */
static Outcome list_outcome(Duel *duel, const Action *list, Run run);

static Outcome shot_outcome(Duel *duel, const Weapon *weapon, int32_t period_ticks) {
    Run run = {RELATION_ENEMY, period_ticks, shot_damage(weapon, duel->victim)};
    Outcome hit = weapon->on_hit ? list_outcome(duel, weapon->on_hit, run) : (Outcome){0};
    hit.damage += useful_damage(duel, run.damage);
    Outcome shot = weapon->on_impact ? list_outcome(duel, weapon->on_impact, run) : (Outcome){0};
    add_share(&shot, hit, struck_percent(weapon, duel->victim), 100);
    return shot;
}

static Outcome weapons_rate(Duel *duel) {
    Outcome rate = {0};
    for (int32_t i = 0; i < duel->type->weapons.count; i++) {
        const Weapon *weapon = duel->type->weapons.items[i];
        int32_t ticks = weapon_period(duel, weapon);
        if (!ticks) continue;
        Outcome shot = shot_outcome(duel, weapon, ticks / weapon->burst + (ticks < weapon->burst));
        int64_t least = shot.damage > 0;
        add_share(&rate, shot, reach_percent(duel, weapon) * weapon->burst * TICKS_PER_SECOND, 100LL * ticks);
        rate.damage += least;
    }
    return rate;
}

/* Applying a modifier again only restarts its time, so no more of that counts than passes between two runs. */
static Outcome modifier_outcome(Duel *duel, const Modifier *modifier, Run run) {
    int32_t ticks = modifier->ticks == MODIFIER_FOREVER ? FIGHT_TICKS : int_min(modifier->ticks, FIGHT_TICKS);
    ticks = int_min(ticks, run.period_ticks * int_min(modifier->max_stacks, 4));
    Outcome outcome = modifier->on_end ? list_outcome(duel, modifier->on_end, run) : (Outcome){0};
    if (modifier->on_pulse)
        add_share(&outcome, list_outcome(duel, modifier->on_pulse, run), ticks, modifier->period_ticks);
    int64_t health = (int64_t)POINT * modifier->health_per_second * ticks / TICKS_PER_SECOND;
    if (run.target == RELATION_FRIEND) return outcome;
    bool is_own = run.target == RELATION_ITSELF;
    const UnitType *holder = is_own ? duel->type : duel->victim;
    int64_t share = (int64_t)POINT * type_toughness(duel->rules, holder) *
                    modifier_fighting_worth(duel->rules, modifier, holder) * ticks / (100LL * FIGHT_TICKS);
    add_share(&outcome, is_own ? (Outcome){.healing = health + share} : (Outcome){-health, -share, 0}, 1, 1);
    return outcome;
}

/* Spawned units are counted as fighting for half of the time until the next ones come. */
static Outcome spawn_outcome(Duel *duel, const Action *action, Run run) {
    const UnitType *spawner = duel->type;
    duel->type = &duel->rules->types[action->subject];
    Outcome outcome = {0};
    add_share(&outcome, (Outcome){.damage = weapons_rate(duel).damage}, (int64_t)action->count * run.period_ticks,
              2LL * TICKS_PER_SECOND);
    duel->type = spawner;
    return outcome;
}

static Outcome effect_outcome(Duel *duel, const Action *action, Run run) {
    const Rules *rules = duel->rules;
    if (action->kind == ACTION_APPLY) return modifier_outcome(duel, &rules->modifiers[action->subject], run);
    if (action->kind == ACTION_SPAWN) return spawn_outcome(duel, action, run);
    if (action->kind == ACTION_FIRE) {
        const Weapon *weapon = &rules->weapons[action->subject];
        bool counts = !type_has_weapon(duel->type, weapon) && weapon_can_hit(weapon, duel->victim);
        return counts ? shot_outcome(duel, weapon, run.period_ticks) : (Outcome){0};
    }
    const ActionSchema *schema = &ACTIONS[action->kind];
    bool is_own = run.target == RELATION_ITSELF;
    int32_t amount = amount_between(&action->amount, duel->type, is_own ? duel->type : duel->victim, run.damage);
    if (is_own && action->kind == ACTION_HEAL) return (Outcome){.healing = (int64_t)POINT * amount};
    if (run.target != RELATION_ENEMY || schema->intent != INTENT_HARM) return (Outcome){0};
    int64_t share = (int64_t)POINT * duel->toughness * schema->worth_percent / 100;
    if (share) return schema->worth_percent >= 100 ? (Outcome){.damage = share} : (Outcome){.hindrance = share};
    if (action->kind == ACTION_DAMAGE) amount = damage_after_armour(amount, action->subject, duel->victim);
    if (action->kind == ACTION_TAKE) return (Outcome){.hindrance = useful_damage(duel, amount) / 2};
    return (Outcome){.damage = useful_damage(duel, amount)};
}

/* How often a scope runs its list, in hundredths. It sets whom that is on. */
static int64_t scope_percent(const Duel *duel, const Action *scope, Run *run) {
    switch (scope->kind) {
    case ACTION_SELF: run->target = RELATION_ITSELF; return 100;
    case ACTION_KILLER: run->target = RELATION_ENEMY; return 100;
    case ACTION_SWAP:
    case ACTION_CARRIER:
    case ACTION_CARGO: return 0;
    case ACTION_CHANCE: return scope->count;
    case ACTION_REPEAT: return 100LL * scope->count;
    case ACTION_AFTER:
    case ACTION_RUN: return 100;
    default: break;
    }
    if (scope->kind != ACTION_IF) run->target = RELATION_ENEMY;
    const UnitType *type = run->target == RELATION_ITSELF ? duel->type : duel->victim;
    const Condition *condition = scope->condition;
    if (condition && (!condition_may_fit(condition, type) || !test_allows(condition->root, run->target, NULL)))
        return 0;
    if (scope->kind == ACTION_IF) return condition_must_fit(condition, type) ? 100 : 50;
    int64_t crowd = victims_percent(scope->distance, type);
    if (scope->kind == ACTION_NEAREST) return int_min((int32_t)crowd, 100 * scope->count);
    return scope->kind == ACTION_CHAIN ? 100LL * int_min(scope->count, 10) : crowd;
}

static Outcome list_outcome(Duel *duel, const Action *list, Run run) {
    Outcome sum = {0};
    for (const Action *action = list; action && duel->steps_left > 0; action = action->next) {
        duel->steps_left--;
        const Action *inner = action_inner_list(duel->rules, action);
        Run within = run;
        int64_t percent = inner ? scope_percent(duel, action, &within) : 100;
        if (percent)
            add_share(&sum, inner ? list_outcome(duel, inner, within) : effect_outcome(duel, action, run), percent,
                      100);
    }
    return sum;
}
/* NOLINTEND(misc-no-recursion) */

/* When an ability runs in a fight, and on whom. The period is 0 if it never does. */
static Run ability_run(const Duel *duel, const Ability *ability) {
    const Weapon *weapon = type_weapon_for(duel->type, duel->victim);
    Run run = {RELATION_ENEMY, FIGHT_TICKS, weapon ? shot_damage(weapon, duel->victim) : 0};
    switch (ability->trigger) {
    case TRIGGER_CAST:
    case TRIGGER_PULSE:
        run.period_ticks = ability->price.ticks + ability->windup_ticks;
        if (!ability->targets || ability->trigger == TRIGGER_PULSE) run.target = RELATION_ITSELF;
        break;
    case TRIGGER_HIT:
    case TRIGGER_FIRE: run.period_ticks = weapon ? weapon_period(duel, weapon) : 0; break;
    case TRIGGER_HURT: run.period_ticks = TICKS_PER_SECOND; break;
    case TRIGGER_KILL: break;
    case TRIGGER_DEATH:
    case TRIGGER_CONDITION: run.target = RELATION_ITSELF; break;
    default: run.period_ticks = 0;
    }
    const Condition *targets = run.target == RELATION_ENEMY ? ability->targets : NULL;
    if (!run.period_ticks || !condition_may_fit(ability->when, duel->type) ||
        (targets && (!condition_may_fit(targets, duel->victim) || !test_allows(targets->root, run.target, NULL))))
        return (Run){0};
    if (ability->trigger != TRIGGER_DEATH) run.period_ticks = int_max(run.period_ticks, ability->price.ticks);
    run.period_ticks = paid_period(duel, &ability->price, run.period_ticks);
    return run;
}

/* What a type's lasting states add to it, in percent. One that comes and goes counts for half. */
static int32_t states_percent(const Rules *rules, const UnitType *type, const UnitType *victim) {
    int32_t percent = type->flags & UNIT_CLOAKED && !(victim->flags & UNIT_DETECTING) ? 50 : 0;
    for (int32_t i = 0; i < type->modifiers.count; i++) {
        const Modifier *modifier = type->modifiers.items[i];
        percent += modifier_fighting_worth(rules, modifier, type) / (modifier->held_while ? 2 : 1);
    }
    for (int32_t i = 0; i < type->ability_count; i++)
        if (type->abilities[i]->trigger == TRIGGER_TOGGLE)
            percent += int_max(modifier_fighting_worth(rules, type->abilities[i]->applies, type), 0) / 2;
    return int_clamp(percent, -90, 200);
}

int32_t combat_form_power(const Rules *rules, const UnitType *type, const UnitType *victim) {
    if (type_is_inert(victim)) return 0;
    Duel duel = {rules, type, victim, type_toughness(rules, victim), MAX_STEPS};
    Outcome rate = weapons_rate(&duel);
    for (int32_t i = 0; i < type->ability_count; i++) {
        Run run = ability_run(&duel, type->abilities[i]);
        if (run.period_ticks)
            add_share(&rate, list_outcome(&duel, type->abilities[i]->actions, run), TICKS_PER_SECOND, run.period_ticks);
    }
    if (rate.damage <= 0) return 0;
    int64_t harm = rate.damage + int_clamp((int32_t)rate.hindrance, 0, change_clamp(2 * rate.damage));
    /* A tower seldom gets to shoot at a unit that outranges it. */
    const Weapon *ours = type->speed ? NULL : type_weapon_for(type, victim);
    /* NOLINTNEXTLINE(readability-suspicious-call-argument): the other way round is meant */
    const Weapon *theirs = ours ? type_weapon_for(victim, type) : NULL;
    if (theirs && theirs->range > ours->range) harm /= 6;
    /* A unit is under fire for about half of a fight, and only then does healing help it. */
    int32_t health = type_toughness(rules, type);
    health += int_clamp(change_clamp(rate.healing * FIGHT_TICKS / TICKS_PER_SECOND / POINT / 2), 0, health);
    int64_t power = int_sqrt((harm < MAX_RATE ? harm : MAX_RATE) * health);
    return (int32_t)(power * (100 + states_percent(rules, type, victim)) / 100);
}

/* Changing form takes time, so a better one adds only part of its edge. */
int32_t combat_power(const Rules *rules, const UnitType *type, const UnitType *victim) {
    int32_t own = combat_form_power(rules, type, victim);
    int32_t best = own;
    for (int32_t i = 0; i < type->ability_count; i++) {
        const UnitType *form = ability_other_form(rules, type->abilities[i], type);
        if (form) best = int_max(best, combat_form_power(rules, form, victim));
    }
    return best - (best - own) / 3;
}

Fixed combat_advantage(CombatSide ours, CombatSide theirs) {
    int64_t our_army = (int64_t)ours.power * theirs.cost;
    int64_t their_army = (int64_t)theirs.power * ours.cost;
    return our_army ? (Fixed)(our_army * FIXED_ONE / (our_army + their_army)) : 0;
}

static bool is_fighter(const UnitType *type) {
    return type->weapons.count && price_total(&type->price) > 0 && !type_is_worker(type);
}

static CombatSide side_against(const Rules *rules, const UnitType *type, const UnitType *victim) {
    return (CombatSide){combat_power(rules, type, victim), int_max(price_total(&type->price) / type->batch, 1)};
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
