/* Values an upgrade by all that it does for the player's units: its stats, and the abilities, weapons, modifiers and
 * morphs that wait for it. */
#include "ai/census.h"
#include "ai/economy.h"
#include "rules/action_worth.h"
#include "rules/boost_worth.h"

enum { UNLOCK_PERCENT = 15, MOST_PERCENT = 1000 };

/* Whether a condition asks for the upgrade, rather than for the lack of it. */
static bool asks_for(const Test *test, Product upgrade) { // NOLINT(misc-no-recursion): a condition has a bounded size
    if (test->kind == TEST_AND || test->kind == TEST_OR)
        return asks_for(test->left, upgrade) || asks_for(test->right, upgrade);
    return test->kind == TEST_HAS && test->subject == upgrade;
}

static bool waits_for(const Condition *condition, Product upgrade) {
    return condition && asks_for(condition->root, upgrade);
}

static int64_t unlocked_percent(const Ai *ai, Product upgrade, const UnitType *type) {
    const int64_t *powers = ai->ratings.general_power;
    int64_t percent = 0;
    for (int32_t i = 0; i < type->ability_count; i++) {
        const Ability *ability = type->abilities[i];
        if (!waits_for(ability->when, upgrade) && !waits_for(ability->price.condition, upgrade)) continue;
        const UnitType *form = ability_has_button(ability) ? NULL : ability_morphs_into(ai->rules, ability);
        percent += form && powers[type->index] ? 100 * powers[form->index] / powers[type->index] - 100 : UNLOCK_PERCENT;
    }
    for (int32_t i = 0; i < type->weapons.count; i++)
        if (waits_for(type->weapons.items[i]->usable_while, upgrade)) percent += 100 / type->weapons.count;
    for (int32_t i = 0; i < type->modifiers.count; i++) {
        const Modifier *modifier = type->modifiers.items[i];
        if (waits_for(modifier->held_while, upgrade))
            percent += modifier_fighting_worth(ai->rules, modifier, type) +
                       boost_working_worth(ai->rules, &modifier->boost, modifier->boost_only, type);
    }
    return percent;
}

/* What the changes to a purchase save on those still to come, which are taken to be as many again. */
static int64_t purchase_percent(const Ai *ai, const Change *of, const UnitType *type) {
    int64_t saved = 0;
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
        saved += type->price.cost[resource] - change_apply(of[STAT_PRICE + resource], type->price.cost[resource]);
    int64_t percent = 100 * saved / int_max(price_total(&type->price), 1) -
                      change_in_percent(of[STAT_BUILD_TIME], type->price.ticks) / 4;
    if (!type->footprint) percent += change_in_percent(of[STAT_BATCH], type->batch);
    if (type->supply_used) percent -= change_in_percent(of[STAT_SUPPLY], type->supply_used) / 4;
    if (type->supply_given) percent += change_in_percent(of[STAT_GIVES_SUPPLY], type->supply_given) / 2;
    return percent;
}

/* In percent of one unit. A worker's labour repays its cost several times, and it seldom fights. */
static int32_t percent_for(const Ai *ai, Product product, const UnitType *type) {
    const Upgrade *upgrade = &ai->rules->upgrades[product - FIRST_UPGRADE];
    int64_t percent = unlocked_percent(ai, product, type);
    if (condition_must_fit(upgrade->affects, type)) {
        AiRole role = ai->ratings.roles[type->index];
        int32_t fighting = boost_fighting_worth(ai->rules, &upgrade->boost, upgrade->boost_only, type);
        int32_t working = boost_working_worth(ai->rules, &upgrade->boost, upgrade->boost_only, type);
        percent += role == AI_ROLE_WORKER     ? fighting / 4 + 4 * working
                   : role == AI_ROLE_BUILDING ? fighting / 16 + working
                                              : fighting;
        if (!upgrade->boost_only.count) percent += purchase_percent(ai, upgrade->boost.of, type);
    }
    return int_clamp(change_clamp(percent), -100, MOST_PERCENT);
}

int32_t upgrade_list_holdings(const Ai *ai) {
    int32_t count = 0;
    for (const UnitType *type = ai->rules->types; type < ai->rules->types + ai->rules->type_count; type++) {
        int64_t worth = (int64_t)census_count(ai, type->index) * ai->ratings.worth[type->index];
        if (worth)
            ai->weighed[count++] =
                (WeighedType){type->index, worth * type->batch / economy_batch_of(&ai->budget, ai->rules, type)};
    }
    return count;
}

int64_t upgrade_worth(const Ai *ai, Product upgrade, int32_t holdings) {
    enum { KNOWN = 200 }; /* is added to an entry of the cache, so that 0 means not worked out yet */
    int16_t *cache = &ai->upgrade_percents[(size_t)(upgrade - FIRST_UPGRADE) * (size_t)ai->ratings.type_count];
    int64_t worth = 0;
    for (const WeighedType *own = ai->weighed; own < ai->weighed + holdings; own++) {
        if (!cache[own->type])
            cache[own->type] = (int16_t)(KNOWN + percent_for(ai, upgrade, &ai->rules->types[own->type]));
        worth += own->weight * (cache[own->type] - KNOWN);
    }
    return worth / 100;
}
