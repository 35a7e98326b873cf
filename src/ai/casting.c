/* Casts the abilities that need a command, judging each by what the rules say that it does. */
#include "ai/census.h"
#include "ai/influence.h"
#include "ai/military.h"

/* A few targets are weighed, against a sample of the crowd, so that a huge battle costs no more than a small one. */
enum { MAX_TARGETS = 12, MAX_SAMPLED = 400, CAST_GAP_TICKS = SECOND };

static bool is_ready(const Ai *ai, const ViewUnit *unit, const Ability *ability) {
    const ViewAbility *own = view_ability(unit->detail, (int32_t)(ability - ai->rules->abilities));
    return own && !unit->unbuilt && unit->order != ORDER_CAST && own->ready_tick <= ai->now;
}

static bool has_modifier(const Ai *ai, const ViewUnit *unit, const Modifier *modifier) {
    return view_stacks(unit->detail, (int32_t)(modifier - ai->rules->modifiers));
}

/* Whether the ability would do any good by touching this unit. */
static bool is_worth_affecting(const Ai *ai, const Ability *ability, const ViewUnit *unit) {
    const UnitType *type = ai_type_of(ai, unit);
    if (!condition_may_fit(ability->affects, type)) return false;
    bool modifies = ability->applies && !has_modifier(ai, unit, ability->applies);
    if (ability->whom == WHOM_ENEMIES) return ability->damage || modifies;
    bool heals = ability->heal || (modifies && ability->applies->health_per_second > 0);
    if (heals && unit->health <= type->health - int_clamp(ability->heal, 1, type->health / 2)) return true;
    return modifies && unit->target && unit->health > 2 * ability->damage;
}

static AiUnits subjects(const Ai *ai, const Ability *ability) {
    return ability->whom == WHOM_ENEMIES ? ai->census.enemies : ai->census.soldiers;
}

/* The worth of all that a cast there would touch to good effect. */
static int64_t gain_at(const Ai *ai, const Ability *ability, Point at) {
    AiUnits crowd = subjects(ai, ability);
    int32_t stride = crowd.count / MAX_SAMPLED + 1;
    int64_t gain = 0;
    for (int32_t i = 0; i < crowd.count; i += stride) {
        const ViewUnit *unit = &crowd.items[i];
        if (point_within(unit->at, at, ability->area + ai_type_of(ai, unit)->radius) &&
            is_worth_affecting(ai, ability, unit))
            gain += (int64_t)stride * ai->ratings.worth[unit->type];
    }
    return gain;
}

static bool find_aim(const Ai *ai, const Ability *ability, const ViewUnit *caster, Point *aim) {
    *aim = caster->at;
    if (ability->spawn_count) {
        const ViewUnit *enemy = census_nearest(ai->census.enemies, caster->at);
        if (!enemy) enemy = census_nearest(ai->census.enemy_buildings, caster->at);
        if (!enemy || !point_within(enemy->at, caster->at, ability->range + ai_type_of(ai, caster)->sight * FIXED_ONE))
            return false;
        if (ability->range && point_within(enemy->at, caster->at, ability->range)) *aim = enemy->at;
        return ratings_power(&ai->ratings, ability->spawn_type, enemy->type) ||
               ai->ratings.roles[ability->spawn_type] != AI_ROLE_FIGHTER;
    }
    if (!ability_has_area(ability)) return is_worth_affecting(ai, ability, caster);
    int64_t best = ability->range ? 0 : gain_at(ai, ability, caster->at);
    int32_t aims = ability->range ? MAX_TARGETS : 0;
    FOR_UNITS(unit, subjects(ai, ability)) {
        if (!point_within(unit->at, caster->at, ability->range) || !is_worth_affecting(ai, ability, unit)) continue;
        if (aims-- <= 0) break;
        int64_t gain = gain_at(ai, ability, unit->at);
        if (gain <= best) continue;
        best = gain;
        *aim = unit->at;
    }
    return best > 3LL * price_total(&ability->price);
}

/* Aimed casts go one at a time, so that two are not spent on the same victims. */
static void cast(Ai *ai, int32_t index) {
    const Ability *ability = &ai->rules->abilities[index];
    const AiUnits lists[] = {ai->census.soldiers, ai->census.buildings, ai->census.workers};
    bool one_at_a_time = ability_has_area(ability) && !ability->spawn_count;
    int32_t tries = !ability_has_area(ability) && !ability->spawn_count ? INT32_MAX : MAX_SAMPLED / 4;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(caster, lists[i]) {
            Point aim;
            if (!is_ready(ai, caster, ability) ||
                (!caster->target && !ability->heal && !influence_threat(ai, caster->at)))
                continue;
            if (tries-- <= 0 || economy_can_pay(&ai->budget, &ability->price).refusal) return;
            if (!find_aim(ai, ability, caster, &aim)) continue;
            for (int32_t resource = 0; resource < ai->rules->resource_count; resource++)
                ai->budget.stock[resource] -= ability->price.cost[resource];
            ai_command_one(ai, caster->id, (Command){.kind = COMMAND_CAST, .ability = index, .goal = aim});
            if (!one_at_a_time) continue;
            ai->memory.cast_ticks[index] = ai->now + CAST_GAP_TICKS;
            return;
        }
    }
}

void casting_direct(Ai *ai) {
    const Rules *rules = ai->rules;
    if (!ai->settings->casts) return;
    for (int32_t type = 0; type < rules->type_count; type++)
        for (int32_t i = 0; ai->view->economy.finished[type] && i < rules->types[type].ability_count; i++)
            ai->castable[rules->types[type].abilities[i] - rules->abilities] = true;
    for (int32_t index = 0; index < rules->ability_count; index++) {
        bool due = rules->abilities[index].trigger == TRIGGER_CAST && ai->now >= ai->memory.cast_ticks[index];
        if (due && ai->castable[index]) cast(ai, index);
        ai->castable[index] = false;
    }
}
