/* Switches toggles, and forms such as a siege mode, to whichever suits a unit's surroundings. */
#include "ai/influence.h"
#include "ai/military.h"
#include "rules/action_worth.h"
#include "rules/boost_worth.h"
#include "rules/combat_model.h"

/* A mode is kept this long after it was last the right one, so that a lull does not end it. */
enum { LULL_TICKS = 3 * SECOND, MAX_SAMPLED = 200, MAX_WEIGHED = 8 };

/* What is asked about a unit in one of its modes. */
typedef struct Mode {
    const UnitType *type;
    Change range; /* to its weapons */
    bool stands;  /* it cannot walk up to an enemy */
} Mode;

static bool is_in_range(const Ai *ai, const ViewUnit *unit, Mode mode, const ViewUnit *enemy) {
    const UnitType *victim = ai_type_of(ai, enemy);
    Fixed edges = mode.type->radius + victim->radius;
    for (int32_t i = 0; i < mode.type->weapons.count; i++) {
        const Weapon *weapon = mode.type->weapons.items[i];
        if (weapon_can_hit(weapon, victim) &&
            point_within(unit->at, enemy->at, change_apply(mode.range, weapon->range) + edges) &&
            !(weapon->min_range && point_within(unit->at, enemy->at, weapon->min_range + edges)))
            return true;
    }
    return false;
}

/* The greatest power that the mode could bring against an enemy in sight: in full if that one is in range, and a
 * quarter if it has to be walked to. */
static int32_t power_here(const Ai *ai, const ViewUnit *unit, Mode mode) {
    const AiUnits lists[] = {ai->census.enemies, ai->census.enemy_buildings};
    int32_t best = 0;
    int32_t weighed[2] = {0};
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int32_t i = 0, stride = lists[list].count / MAX_SAMPLED + 1; i < lists[list].count; i += stride) {
            const ViewUnit *enemy = &lists[list].items[i];
            if (enemy->remembered || !point_within(unit->at, enemy->at, RULES_MAX_RANGE)) continue;
            bool in_range = is_in_range(ai, unit, mode, enemy);
            if ((!in_range && (mode.stands || !point_within(unit->at, enemy->at, mode.type->sight * FIXED_ONE))) ||
                weighed[in_range]++ >= MAX_WEIGHED)
                continue;
            best = int_max(best, combat_form_power(ai->rules, mode.type, ai_type_of(ai, enemy)) / (in_range ? 1 : 4));
        }
    return best;
}

static Mode mode_of(const Ai *ai, const UnitType *type) {
    return (Mode){type, economy_change(&ai->view->economy, ai->rules, type, STAT_RANGE, NULL), !type->speed};
}

static bool is_fleeing(const Ai *ai, const ViewUnit *unit) {
    const UnitAssignment *assignment = assignment_of(ai, unit);
    return assignment->squad == SQUAD_SCOUT ||
           (assignment->squad == SQUAD_GUARD && ai->now < ai->memory.wave.retreat_tick);
}

/* With nothing to fight, the faster form is the better, and of two as fast the one that works. */
static bool prefers_form(const Ai *ai, const ViewUnit *unit, const UnitType *form) {
    const UnitType *type = ai_type_of(ai, unit);
    if (!is_fleeing(ai, unit)) {
        int64_t present = power_here(ai, unit, mode_of(ai, type));
        int64_t other = power_here(ai, unit, mode_of(ai, form));
        if (present || other) return other * 10 > present * 11;
    }
    return type_is_worker(form) != type_is_worker(type) ? type_is_worker(form) : form->speed > type->speed;
}

/* A toggle that holds its unit back is for when an enemy is in range. One that costs something is for when enemies are
 * near, and any other that helps stays on. */
static bool wants_toggle(const Ai *ai, const ViewUnit *unit, const Ability *ability) {
    const UnitType *type = ai_type_of(ai, unit);
    const Modifier *modifier = ability->applies;
    const Change *of = modifier->boost.of;
    bool slows = type->speed && (modifier->flags & UNIT_ROOTED || change_in_percent(of[STAT_SPEED], type->speed) < 0);
    int32_t worth = modifier_fighting_worth(ai->rules, modifier, type);
    /* The loss of speed does not count where a unit would stand and shoot anyway. */
    if (slows) worth += (modifier->flags & UNIT_ROOTED ? 25 : 0) - change_in_percent(of[STAT_SPEED], type->speed) / 4;
    if (modifier->health_per_second > 0 && worth <= 0)
        return unit->health < ai_max_health(ai, unit) /
                                  (view_stacks(unit->detail, (int32_t)(modifier - ai->rules->modifiers)) ? 1 : 3);
    if (unit->order == ORDER_GATHER && boost_working_worth(ai->rules, &modifier->boost, modifier->boost_only, type) > 0)
        return !slows;
    if (worth <= 0) return false;
    if (slows) {
        Mode mode = mode_of(ai, type);
        mode.range = change_add(mode.range, of[STAT_RANGE], 1);
        mode.stands = true;
        return !is_fleeing(ai, unit) &&
               (modifier->weapons.count ? unit->target != NO_UNIT : power_here(ai, unit, mode) > 0);
    }
    bool costs =
        modifier->held_while || modifier->on_pulse || modifier->health_per_second < 0 || ability->price.has_cost;
    for (int pool = 0; pool < ai->rules->pool_count; pool++) costs |= of[STAT_POOL_RATE + pool].add < 0;
    if (modifier->health_per_second < 0 && 3 * unit->health < ai_max_health(ai, unit)) return false;
    return !costs || unit->target || influence_threat(ai, unit->at) ||
           (modifier->flags & UNIT_DETECTING && detection_is_urgent(ai));
}

/* The ability to use now, or NULL. It notes when the unit's present modes were last right for a fight. */
static const Ability *choose_switch(Ai *ai, const ViewUnit *unit) {
    const UnitType *type = ai_type_of(ai, unit);
    UnitAssignment *assignment = assignment_of(ai, unit);
    bool may_relax = ai->now >= assignment->mode_tick;
    for (int i = 0; i < unit->detail->ability_count; i++) {
        ViewAbility own = unit->detail->abilities[i];
        const Ability *ability = &ai->rules->abilities[own.index];
        const UnitType *form = ability_other_form(ai->rules, ability, type);
        if (!form && ability->trigger != TRIGGER_TOGGLE) continue;
        bool is_set = form ? form->speed > type->speed : own.is_on;
        bool switches = form ? prefers_form(ai, unit, form) : wants_toggle(ai, unit, ability) != own.is_on;
        if (is_set && !switches) assignment->mode_tick = ai->now + LULL_TICKS;
        bool is_able = (!form && own.is_on) || (!own.refusal && !economy_can_pay(&ai->budget, &ability->price).refusal);
        if (switches && is_able && (!is_set || may_relax)) return ability;
    }
    return NULL;
}

void modes_direct(Ai *ai) {
    const AiUnits lists[] = {ai->census.soldiers, ai->census.workers, ai->census.buildings};
    for (int i = 0; i < COUNT_OF(lists) && ai->ratings.any_modes; i++) {
        FOR_UNITS(unit, lists[i]) {
            UnitAssignment *assignment = assignment_of(ai, unit);
            if (!ai->ratings.has_modes[unit->type] || unit->order == ORDER_CAST || unit->order == ORDER_ENTER ||
                unit->order == ORDER_BUILD || ai->now < assignment->switch_tick)
                continue;
            const Ability *ability = choose_switch(ai, unit);
            if (!ability) continue;
            casting_order(ai, unit, ability, NO_UNIT, unit->at);
            assignment->switch_tick = assignment->mode_tick = ai->now + ability->windup_ticks + LULL_TICKS;
        }
    }
}
