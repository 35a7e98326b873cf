#include "ai/cast_worth.h"

#include "ai/census.h"
#include "ai/conditions.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "rules/action_worth.h"
#include "rules/boost_worth.h"

/* Lists can run each other without end, so only this many actions are read for one cast. */
enum { MAX_STEPS = 600 };

typedef struct Cast {
    const Ai *ai;
    const ViewUnit *caster;
    Point aim;
    const Bystanders *bystanders;
    int32_t steps_left;
} Cast;

static bool is_friend(const Cast *cast, const ViewUnit *unit) {
    return view_is_friend(cast->ai->view, unit);
}

/* What it is worth to the player that a unit gains `times / over` of itself. */
static int64_t share_worth(const Cast *cast, const ViewUnit *unit, int64_t times, int64_t over) {
    int64_t worth = (int64_t)WORTH_SCALE * cast->ai->ratings.worth[unit->type] * change_clamp(times) / over;
    return is_friend(cast, unit) ? worth : -worth;
}

/* Half of a unit's worth lies in its health, and half in its being alive. One that exists to blow itself up loses
 * little by doing so. */
static int64_t wound_worth(const Cast *cast, const ViewUnit *unit, int64_t damage) {
    const UnitType *type = ai_type_of(cast->ai, unit);
    int64_t health = ai_toughness(cast->ai, unit);
    int64_t full = int_max(type_toughness(cast->ai->rules, type), ai_max_health(cast->ai, unit));
    if (damage <= 0 || unit->detail->flags & UNIT_INVULNERABLE) return 0;
    if (damage < health) return -share_worth(cast, unit, damage, 2 * full);
    bool is_bomb =
        unit == cast->caster && !type->weapons.count && cast->ai->ratings.roles[unit->type] == AI_ROLE_FIGHTER;
    return -share_worth(cast, unit, health + full, (is_bomb ? 16 : 2) * full);
}

/* Healing that would mostly be wasted can wait. */
static int64_t healing_worth(const Cast *cast, const ViewUnit *unit, int32_t amount) {
    int32_t full = ai_max_health(cast->ai, unit);
    int32_t missing = full - unit->health;
    if (unit->unbuilt || missing < int_clamp(amount, 1, int_max(full / 2, 1))) return 0;
    return share_worth(cast, unit, int_min(amount, missing), 2LL * full);
}

/* In Fixed. An enemy's pool that is hidden is taken to be half full. */
static ViewPool pool_of(const Cast *cast, const ViewUnit *unit, int32_t index) {
    const ViewPool *pool = view_pool(unit->detail, index);
    Fixed most = ai_type_of(cast->ai, unit)->pool_max[index] * FIXED_ONE;
    return pool ? *pool : (ViewPool){index, most / 2, most};
}

static int32_t amount_of(const Cast *cast, const Amount *amount, const ViewUnit *target) {
    const ViewUnit *whose = amount->of_self ? cast->caster : target;
    if (amount->source == AMOUNT_PLAIN || amount->source == AMOUNT_OF_DAMAGE || amount->of_max)
        return amount_between(amount, ai_type_of(cast->ai, cast->caster), ai_type_of(cast->ai, target), 0);
    int64_t whole =
        amount->source == AMOUNT_OF_HEALTH ? whose->health : pool_of(cast, whose, amount->pool).value / FIXED_ONE;
    return int_min(change_clamp(whole * amount->value / (100LL * FIXED_ONE)), RULES_MAX_HEALTH);
}

static int64_t store_worth(const Cast *cast, const Action *action, const ViewUnit *unit) {
    int64_t amount = amount_of(cast, &action->amount, unit);
    if (action->kind == ACTION_TAKE) amount = -amount;
    if (!action->of_pool) {
        if (action->kind == ACTION_SET) amount -= cast->ai->view->economy.stock[action->subject];
        return WORTH_SCALE * (is_friend(cast, unit) ? amount : -amount);
    }
    ViewPool pool = pool_of(cast, unit, action->subject);
    int64_t after = amount * FIXED_ONE + (action->kind == ACTION_SET ? 0 : pool.value);
    int64_t change = (int_clamp(change_clamp(after), 0, pool.max) - pool.value) / FIXED_ONE;
    if (cast->ai->rules->pools[action->subject].absorbs_percent)
        return share_worth(cast, unit, change, 2LL * type_toughness(cast->ai->rules, ai_type_of(cast->ai, unit)));
    return share_worth(cast, unit, change, 4LL * (pool.max / FIXED_ONE) + 1);
}

/* The worth of a modifier's boost, flags and healing. A passing one counts only for a unit that can use it now. */
static int64_t state_worth(const Cast *cast, const Modifier *modifier, const ViewUnit *unit) {
    const Ai *ai = cast->ai;
    const UnitType *type = ai_type_of(ai, unit);
    bool lasts = modifier->ticks == MODIFIER_FOREVER;
    int32_t ticks = lasts ? FIGHT_TICKS : int_min(modifier->ticks, FIGHT_TICKS);
    int32_t percent =
        ai->ratings.roles[unit->type] == AI_ROLE_BUILDING ? 0 : modifier_fighting_worth(ai->rules, modifier, type);
    bool shelters = modifier->flags & (UNIT_CLOAKED | UNIT_INVULNERABLE) && influence_threat(ai, unit->at);
    if (percent > 0 && is_friend(cast, unit) && !unit->target && !lasts && !shelters) percent = 0;
    if (unit->detail->queue_count || unit->order == ORDER_GATHER)
        percent += boost_working_worth(ai->rules, &modifier->boost, modifier->boost_only, type);
    int32_t health = change_clamp((int64_t)modifier->health_per_second * ticks / SECOND);
    return share_worth(cast, unit, (int64_t)percent * ticks, 100LL * FIGHT_TICKS) +
           (health > 0 ? healing_worth(cast, unit, health) : wound_worth(cast, unit, -health));
}

static int64_t dispel_worth(const Cast *cast, const Action *action, const ViewUnit *unit) {
    int64_t worth = 0;
    for (int i = 0; i < unit->detail->modifier_count; i++) {
        int32_t index = unit->detail->modifiers[i].index;
        const Modifier *modifier = &cast->ai->rules->modifiers[index];
        if (action->subject == NO_SUBJECT ? modifier->ticks != MODIFIER_FOREVER : action->subject == index)
            worth -= state_worth(cast, modifier, unit);
    }
    return worth;
}

/* A fighter with abilities or modifiers may not last, so it is called only to a fight that it can help in. */
static int64_t spawn_worth(const Cast *cast, const Action *action) {
    const Ai *ai = cast->ai;
    const UnitType *type = &ai->rules->types[action->subject];
    const ViewUnit *enemy = cast->bystanders->nearest_enemy;
    AiRole role = ai->ratings.roles[type->index];
    bool waits = role == AI_ROLE_TOWER || (role == AI_ROLE_FIGHTER && (type->ability_count || type->modifiers.count));
    if (!census_has_room(ai, type, action->count) ||
        (waits && !(enemy && ratings_power(&ai->ratings, type->index, enemy->type))))
        return 0;
    return (int64_t)WORTH_SCALE * ai->ratings.worth[type->index] * action->count;
}

static int64_t morph_worth(const Cast *cast, const ViewUnit *unit, int32_t form) {
    const int32_t *powers = is_friend(cast, unit) ? cast->ai->influence.own_power : cast->ai->influence.enemy_power;
    if (is_friend(cast, unit) && ai_type_of(cast->ai, unit)->makes.count) return 0;
    int64_t dearer = int_max(cast->ai->ratings.worth[form] / cast->ai->ratings.worth[unit->type], 1);
    return share_worth(cast, unit,
                       (powers[form] - powers[unit->type]) * (powers[form] > powers[unit->type] ? dearer : 1),
                       int_max(powers[form], powers[unit->type]) + 1);
}

/* A jump is worth making out of a fight for a friend who is dying, or into one for a friend who is out of range. */
static bool is_good_jump(const Cast *cast, const ViewUnit *unit) {
    const ViewUnit *enemy = cast->bystanders->nearest_enemy;
    if (!enemy) return false;
    Fixed before = point_distance(unit->at, enemy->at);
    Fixed after = point_distance(cast->aim, enemy->at);
    const Weapon *theirs = type_weapon_for(ai_type_of(cast->ai, enemy), ai_type_of(cast->ai, unit));
    if (3 * unit->health < ai_max_health(cast->ai, unit))
        return theirs && before < theirs->range + 2 * FIXED_ONE && after > before + FIXED_ONE;
    const Weapon *ours = type_weapon_for(ai_type_of(cast->ai, unit), ai_type_of(cast->ai, enemy));
    return ours && unit->target && before > ours->range + 3 * FIXED_ONE && after < ours->range + 2 * FIXED_ONE;
}

/* A unit's own weapon fires without being told to. */
static int64_t shot_worth(const Cast *cast, const Weapon *weapon, const ViewUnit *target, Point place) {
    int64_t worth = 0;
    for (int32_t i = 0; i < cast->bystanders->count && !type_has_weapon(ai_type_of(cast->ai, cast->caster), weapon);
         i++) {
        const ViewUnit *unit = cast->bystanders->units[i];
        const UnitType *type = ai_type_of(cast->ai, unit);
        if (weapon_can_hit(weapon, type) && (weapon->friendly_fire || !is_friend(cast, unit)) &&
            (unit == target || point_within(unit->at, place, weapon->splash + type->radius)))
            worth +=
                wound_worth(cast, unit, damage_after_armour(weapon_damage_to(weapon, type), weapon->damage_type, type));
    }
    return worth;
}

/* The actions whose row of the table says all that they are worth. */
static int64_t listed_worth(const Cast *cast, const Action *action, const ViewUnit *unit) {
    const ActionSchema *schema = &ACTIONS[action->kind];
    if (schema->intent == INTENT_HARM && schema->worth_percent == 100) return wound_worth(cast, unit, INT32_MAX);
    const ViewDetail *room = cast->caster->detail;
    if (action->kind == ACTION_CONTAIN && room->cargo + ai_type_of(cast->ai, unit)->size > room->capacity) return 0;
    if (is_friend(cast, unit) && action->kind == ACTION_TELEPORT)
        return is_good_jump(cast, unit) ? share_worth(cast, unit, schema->worth_percent, 100) : 0;
    if (is_friend(cast, unit) && (schema->intent == INTENT_NEUTRAL || action->kind == ACTION_CONVERT)) return 0;
    return share_worth(cast, unit, schema->intent == INTENT_HELP ? schema->worth_percent : -schema->worth_percent, 100);
}

/* NOLINTBEGIN(misc-no-recursion): Cast.steps_left bounds it */
static int64_t list_worth(Cast *cast, const Action *list, const ViewUnit *target, Point place);

static int64_t modifier_worth(Cast *cast, const Modifier *modifier, const ViewUnit *unit) {
    if (view_stacks(unit->detail, (int32_t)(modifier - cast->ai->rules->modifiers)) >= modifier->max_stacks) return 0;
    int32_t ticks = modifier->ticks == MODIFIER_FOREVER ? FIGHT_TICKS : int_min(modifier->ticks, FIGHT_TICKS);
    return state_worth(cast, modifier, unit) + list_worth(cast, modifier->on_end, unit, unit->at) +
           list_worth(cast, modifier->on_pulse, unit, unit->at) * ticks / modifier->period_ticks;
}

static int64_t effect_worth(Cast *cast, const Action *action, const ViewUnit *unit, Point place) {
    const Ai *ai = cast->ai;
    switch (action->kind) {
    case ACTION_DAMAGE:
        return wound_worth(
            cast, unit,
            damage_after_armour(amount_of(cast, &action->amount, unit), action->subject, ai_type_of(ai, unit)));
    case ACTION_DRAIN: return wound_worth(cast, unit, amount_of(cast, &action->amount, unit));
    case ACTION_HEAL: return healing_worth(cast, unit, amount_of(cast, &action->amount, unit));
    case ACTION_ADD:
    case ACTION_TAKE:
    case ACTION_SET: return store_worth(cast, action, unit);
    case ACTION_APPLY: return modifier_worth(cast, &ai->rules->modifiers[action->subject], unit);
    case ACTION_DISPEL: return dispel_worth(cast, action, unit);
    case ACTION_SPAWN: return spawn_worth(cast, action);
    case ACTION_MORPH: return morph_worth(cast, unit, action->subject);
    case ACTION_FIRE: return shot_worth(cast, &ai->rules->weapons[action->subject], unit, place);
    case ACTION_DETECT:
        return detection_is_urgent(ai) && point_within(place, ai->memory.ambush, action->distance / 2)
                   ? share_worth(cast, cast->caster, 1, 1)
                   : 0;
    default: return listed_worth(cast, action, unit);
    }
}

/* A chain is counted as if it stayed around its first target. */
static int64_t crowd_worth(Cast *cast, const Action *scope, const ViewUnit *target, Point place) {
    bool takes_all = scope->kind == ACTION_AREA || scope->kind == ACTION_LINE;
    int32_t left = takes_all ? MAX_BYSTANDERS : scope->count;
    int64_t worth = 0;
    for (int32_t i = 0; i < cast->bystanders->count && left; i++) {
        const ViewUnit *unit = cast->bystanders->units[i];
        Point from = scope->kind == ACTION_LINE ? segment_nearest(cast->caster->at, place, unit->at) : place;
        if (!point_within(unit->at, from, scope->distance + ai_type_of(cast->ai, unit)->radius) ||
            (scope->kind != ACTION_AREA && unit == cast->caster) || (scope->kind == ACTION_CHAIN && unit == target) ||
            !conditions_fit(cast->ai, scope->condition, cast->caster, unit))
            continue;
        left--;
        worth += list_worth(cast, scope->inner, unit, unit->at) * (takes_all ? cast->bystanders->weights[i] : 1);
    }
    return worth;
}

static int64_t scope_worth(Cast *cast, const Action *scope, const ViewUnit *target, Point place) {
    const Action *inner = action_inner_list(cast->ai->rules, scope);
    switch (scope->kind) {
    case ACTION_SELF: return list_worth(cast, inner, cast->caster, cast->caster->at);
    case ACTION_IF:
        return conditions_fit(cast->ai, scope->condition, cast->caster, target) ? list_worth(cast, inner, target, place)
                                                                                : 0;
    case ACTION_CHANCE: return list_worth(cast, inner, target, place) * scope->count / 100;
    case ACTION_REPEAT: return list_worth(cast, inner, target, place) * scope->count;
    case ACTION_AFTER: return list_worth(cast, inner, target, place) * 3 / 4;
    case ACTION_RUN: return list_worth(cast, inner, target, place);
    default: return scope->kind >= ACTION_AREA ? crowd_worth(cast, scope, target, place) : 0;
    }
}

static int64_t list_worth(Cast *cast, const Action *list, const ViewUnit *target, Point place) {
    int64_t worth = 0;
    for (const Action *action = list; action && cast->steps_left > 0; action = action->next) {
        cast->steps_left--;
        worth = change_clamp(worth + (action->kind >= ACTION_RUN ? scope_worth(cast, action, target, place)
                                                                 : effect_worth(cast, action, target, place)));
    }
    return worth;
}
/* NOLINTEND(misc-no-recursion) */

int64_t cast_worth(const Ai *ai, const Ability *ability, const ViewUnit *caster, const ViewUnit *target, Point aim,
                   const Bystanders *bystanders) {
    return list_worth(&(Cast){ai, caster, aim, bystanders, MAX_STEPS}, ability->actions, target, aim);
}
