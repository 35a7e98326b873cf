#include "rules/action_worth.h"

/* NOLINTBEGIN(misc-no-recursion): a condition has a bounded number of tests, and scopes a bounded depth */

/* Whether the test can come out as `wanted`. */
static bool may_be(const Test *test, bool wanted, Relation relation, const UnitType *type) {
    switch (test->kind) {
    case TEST_CONSTANT: return (test->subject != 0) == wanted;
    case TEST_NOT: return may_be(test->left, !wanted, relation, type);
    case TEST_AND:
    case TEST_OR:
        return (test->kind == TEST_AND) == wanted
                   ? may_be(test->left, wanted, relation, type) && may_be(test->right, wanted, relation, type)
                   : may_be(test->left, wanted, relation, type) || may_be(test->right, wanted, relation, type);
    default: break;
    }
    if (test->of_self) return true;
    switch (test->kind) {
    case TEST_TYPE: return !type || (test->subject == type->index) == wanted;
    case TEST_TAG: return !type || tags_have(&type->tags, test->subject) == wanted;
    case TEST_ENEMY: return (relation == RELATION_ENEMY) == wanted;
    case TEST_FRIEND:
    case TEST_OWN: return (relation != RELATION_ENEMY) == wanted;
    case TEST_NEUTRAL: return relation == RELATION_ENEMY || !wanted;
    case TEST_ITSELF: return (relation == RELATION_ITSELF) == wanted;
    default: return true;
    }
}

/* The last morph counts, so that a cocoon on the way does not. */
static const UnitType *last_morph(const Rules *rules, const Action *list, bool on_self) {
    const UnitType *form = NULL;
    for (const Action *action = list; action; action = action->next) {
        const UnitType *found = NULL;
        if (action->kind == ACTION_MORPH && on_self) found = &rules->types[action->subject];
        if (action->kind == ACTION_SELF || action->kind == ACTION_AFTER || action->kind == ACTION_IF)
            found = last_morph(rules, action->inner, on_self || action->kind == ACTION_SELF);
        if (found) form = found;
    }
    return form;
}

/* In Fixed. An area counts as finding one unit. */
static int64_t yield_of(const Action *list, int32_t resource) {
    int64_t sum = 0;
    for (const Action *action = list; action; action = action->next) {
        if ((action->kind == ACTION_ADD || action->kind == ACTION_TAKE) && !action->of_pool &&
            action->subject == resource && action->amount.source == AMOUNT_PLAIN)
            sum += action->kind == ACTION_ADD ? action->amount.value : -action->amount.value;
        int32_t percent = action->kind == ACTION_CHANCE   ? action->count
                          : action->kind == ACTION_REPEAT ? 100 * action->count
                          : action->kind == ACTION_CARGO  ? 0
                                                          : 100;
        sum += change_clamp(yield_of(action->inner, resource) * percent / 100);
    }
    return sum;
}
/* NOLINTEND(misc-no-recursion) */

bool test_allows(const Test *test, Relation relation, const UnitType *type) {
    return !test || may_be(test, true, relation, type);
}

int32_t damage_after_armour(int32_t damage, int32_t damage_type, const UnitType *victim) {
    Change resists = damage_type == NO_DAMAGE_TYPE ? (Change){0} : victim->resists[damage_type];
    if (damage <= 0 || resists.percent >= 100 || victim->flags & UNIT_INVULNERABLE) return 0;
    int64_t dealt = int_max(damage - victim->armour - resists.add, 1);
    return int_max(change_clamp(dealt * (100 - resists.percent) / 100), 1);
}

int32_t amount_between(const Amount *amount, const UnitType *self, const UnitType *target, int32_t damage) {
    if (amount->source == AMOUNT_PLAIN) return (amount->value + FIXED_HALF) / FIXED_ONE;
    const UnitType *whose = amount->of_self ? self : target;
    int64_t whole = amount->source == AMOUNT_OF_DAMAGE   ? damage
                    : amount->source == AMOUNT_OF_HEALTH ? whose->health
                                                         : whose->pool_max[amount->pool];
    return int_min(change_clamp(whole * amount->value / (100LL * FIXED_ONE)), RULES_MAX_HEALTH);
}

const Action *action_inner_list(const Rules *rules, const Action *action) {
    return action->kind == ACTION_RUN ? rules->abilities[action->subject].actions : action->inner;
}

const UnitType *ability_morphs_into(const Rules *rules, const Ability *ability) {
    return last_morph(rules, ability->actions, !ability->targets);
}

/* A form that makes things is a building put up, and no way of fighting. */
const UnitType *ability_other_form(const Rules *rules, const Ability *ability, const UnitType *type) {
    if (ability->trigger != TRIGGER_CAST || ability_is_aimed(ability)) return NULL;
    const UnitType *form = ability_morphs_into(rules, ability);
    if (!form || form == type || form->makes.count || type->makes.count) return NULL;
    for (int32_t i = 0; i < form->ability_count; i++)
        if (form->abilities[i]->trigger == TRIGGER_CAST && ability_morphs_into(rules, form->abilities[i]) == type)
            return form;
    return NULL;
}

int32_t type_income(const UnitType *type, int32_t resource) {
    enum { MINUTE = 60 * TICKS_PER_SECOND };
    int64_t income = 0;
    for (int32_t i = 0; i < type->ability_count; i++) {
        const Ability *ability = type->abilities[i];
        if (ability->trigger == TRIGGER_PULSE)
            income += (yield_of(ability->actions, resource) - (int64_t)ability->price.cost[resource] * FIXED_ONE) *
                      MINUTE / ability->price.ticks;
    }
    for (int32_t i = 0; i < type->modifiers.count; i++) {
        const Modifier *modifier = type->modifiers.items[i];
        income += yield_of(modifier->on_pulse, resource) * MINUTE / modifier->period_ticks;
    }
    return int_clamp(change_clamp(income / FIXED_ONE), -RULES_MAX_HEALTH, RULES_MAX_HEALTH);
}
