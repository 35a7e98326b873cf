#include "ai/unit_ratings.h"

#include "rules/action_worth.h"
#include "rules/boost_worth.h"
#include "rules/combat_model.h"

static bool moves_in_some_form(const Rules *rules, const UnitType *type) {
    bool moves = type->speed;
    for (int32_t i = 0; i < type->ability_count; i++) {
        const UnitType *form = ability_other_form(rules, type->abilities[i], type);
        moves |= form && form->speed;
    }
    return moves;
}

/* A toggle changes only its own unit. */
static bool has_support_ability(const UnitType *type) {
    for (int32_t i = 0; i < type->ability_count; i++)
        if (type->abilities[i]->trigger != TRIGGER_TOGGLE) return true;
    return false;
}

static AiRole role_of(const Rules *rules, const UnitType *type, bool harms) {
    if (type_is_deposit(type)) return AI_ROLE_DEPOSIT;
    if (type_is_worker(type)) return AI_ROLE_WORKER;
    if (!moves_in_some_form(rules, type))
        return (harms || type->cargo_fires) && !type->makes.count && !type->accepts ? AI_ROLE_TOWER : AI_ROLE_BUILDING;
    if (harms) return AI_ROLE_FIGHTER;
    if (has_support_ability(type) || type->cargo_fires) return AI_ROLE_SUPPORT;
    return type->capacity || type_possible_flags(rules, type) & UNIT_DETECTING ? AI_ROLE_SPECIALIST : AI_ROLE_CIVILIAN;
}

static bool is_general(const UnitType *type) {
    return type->in_skirmish && !type_is_deposit(type);
}

static void rate_powers(UnitRatings *ratings, const Rules *rules, const UnitType *type) {
    int32_t index = type->index;
    int32_t best = 0;
    for (int32_t victim = 0; victim < rules->type_count; victim++) {
        ratings->powers[index * rules->type_count + victim] = combat_power(rules, type, &rules->types[victim]);
        best = int_max(best, ratings_power(ratings, index, victim));
        if (is_general(&rules->types[victim])) ratings->general_power[index] += ratings_power(ratings, index, victim);
    }
    ratings->general_count += is_general(type);
    ratings->roles[index] = role_of(rules, type, best > 0);
    int32_t cost = price_total(&type->price) / (type->footprint ? 1 : type->batch);
    ratings->worth[index] = cost ? cost : int_clamp(best / 4, 1, RULES_MAX_HEALTH);
}

static uint32_t pools_refilled_by(const Ability *ability) {
    uint32_t pools = 0;
    for (const Action *scope = ability->actions; scope && (ability->trigger == TRIGGER_PULSE || ability->autocast);
         scope = scope->next) {
        if (!scope->inner && !ability->targets) continue;
        for (const Action *action = scope->inner ? scope->inner : scope; action && scope->kind != ACTION_SELF;
             action = action->next)
            if ((action->kind == ACTION_ADD || action->kind == ACTION_SET) && action->of_pool)
                pools |= 1U << action->subject;
    }
    return pools;
}

static void note_mechanics(UnitRatings *ratings, const Rules *rules, const UnitType *type) {
    int32_t index = type->index;
    ratings->flags[index] = type_possible_flags(rules, type);
    for (int32_t resource = 0; resource < rules->resource_count; resource++) {
        int32_t income = type_income(type, resource);
        ratings->income[index] += income;
        if (income > 0) ratings->yields[index] |= 1U << resource;
    }
    if (type_is_deposit(type)) ratings->yields[index] |= 1U << type->deposit.resource;
    for (int32_t i = 0; i < type->ability_count; i++)
        ratings->has_modes[index] |=
            type->abilities[i]->trigger == TRIGGER_TOGGLE || ability_other_form(rules, type->abilities[i], type);
    for (int32_t i = 0; i < type->builds.count; i++) {
        const UnitType *built = &rules->types[type->builds.items[i]];
        if (type_is_deposit(built)) ratings->farmed |= 1U << built->deposit.resource;
    }
    for (int32_t i = 0; i < type->ability_count; i++) ratings->refills[index] |= pools_refilled_by(type->abilities[i]);
    ratings->any_refills |= ratings->refills[index] != 0;
    ratings->any_modes |= ratings->has_modes[index];
    ratings->any_ferries |= type->capacity && type->speed;
    ratings->any_garrisons |= type->capacity && type->cargo_fires;
    ratings->any_income |= ratings->income[index] > 0;
}

static void note_offspring(const Action *action, void *context) {
    if (action->kind == ACTION_SPAWN || action->kind == ACTION_MORPH) *(int32_t *)context = action->subject;
}

/* The type that an ability with this trigger spawns or morphs into, or -1. */
static int32_t offspring_of(const Ability *ability, Trigger trigger) {
    int32_t offspring = -1;
    if (ability->trigger == trigger) actions_visit(ability->actions, note_offspring, &offspring);
    return offspring;
}

/* An egg stands for what hatches from it. */
static int32_t hatched_from(const UnitType *form) {
    for (int32_t i = 0; i < form->ability_count && !form->weapons.count && !form->makes.count; i++)
        if (offspring_of(form->abilities[i], TRIGGER_FINISHED) >= 0)
            return offspring_of(form->abilities[i], TRIGGER_FINISHED);
    return form->index;
}

static bool is_larva(const Rules *rules, const UnitType *type) {
    for (int32_t i = 0; i < type->ability_count && !type->weapons.count; i++)
        if (type->abilities[i]->trigger == TRIGGER_CAST && ability_morphs_into(rules, type->abilities[i])) return true;
    return false;
}

/* What an ability of this type would give it for good, or -1. */
static Product converted_by(const Rules *rules, const Ability *ability, const UnitType *type) {
    int32_t spawned = offspring_of(ability, TRIGGER_PULSE);
    if (spawned >= 0 && is_larva(rules, &rules->types[spawned])) return spawned;
    if (ability->trigger != TRIGGER_CAST || ability_is_aimed(ability) || ability_other_form(rules, ability, type))
        return -1;
    const UnitType *form = ability_morphs_into(rules, ability);
    if (form && form != type) return hatched_from(form);
    for (const Action *action = ability->actions; action; action = action->next)
        if (action->kind == ACTION_RESEARCH) return FIRST_UPGRADE + action->subject;
    return -1;
}

static void list_conversions(UnitRatings *ratings, const Rules *rules, const UnitType *type) {
    for (int32_t i = 0; i < type->ability_count; i++) {
        Product product = converted_by(rules, type->abilities[i], type);
        if (product < 0) continue;
        ratings->conversions[ratings->conversion_count++] = (Conversion){type->index, type->abilities[i], product};
        if (type->abilities[i]->trigger == TRIGGER_CAST && !product_is_upgrade(product) &&
            !price_total(&rules->types[product].price))
            ratings->worth[product] =
                int_min(ratings->worth[type->index] + price_total(&type->abilities[i]->price), RULES_MAX_HEALTH);
    }
}

typedef struct UseSearch {
    const Rules *rules;
    AbilityUse use;
    int depth;
} UseSearch;

static void note_sides(AbilityUse *use, const Condition *condition) {
    use->on_enemies |= test_allows(condition ? condition->root : NULL, RELATION_ENEMY, NULL);
    use->on_friends |= test_allows(condition ? condition->root : NULL, RELATION_FRIEND, NULL);
}

static bool is_peaceful(const Rules *rules, const Action *action) {
    if (action->kind == ACTION_SPAWN) {
        const UnitType *type = &rules->types[action->subject];
        return type_is_worker(type) || (!type->ability_count && !type->modifiers.count);
    }
    if (action->kind != ACTION_APPLY) return ACTIONS[action->kind].intent == INTENT_HELP || action->kind == ACTION_SET;
    const Modifier *modifier = &rules->modifiers[action->subject];
    const Change *of = modifier->boost.of;
    bool helps_work = of[STAT_WORK_RATE].percent > 0 || !change_is_none(of[STAT_LOAD]);
    for (int32_t resource = 0; resource < rules->resource_count; resource++)
        helps_work |= of[STAT_GATHER_RATE + resource].percent > 0;
    return helps_work || modifier->health_per_second > 0 || modifier->ticks == MODIFIER_FOREVER;
}

static void note_action(const Action *action, void *context) { // NOLINT(misc-no-recursion): `depth` bounds it
    UseSearch *search = context;
    AbilityUse *use = &search->use;
    if (action->kind >= ACTION_AREA && action->kind <= ACTION_CHAIN) {
        note_sides(use, action->condition);
        use->area = int_max(use->area, action->distance);
    }
    if (action->kind == ACTION_FIRE) {
        const Weapon *weapon = &search->rules->weapons[action->subject];
        use->on_enemies = true;
        use->on_friends |= weapon->friendly_fire;
        use->area = int_max(use->area, weapon->splash);
    }
    use->peaceful |= is_peaceful(search->rules, action);
    use->detects |= action->kind == ACTION_DETECT;
    use->teleports |= action->kind == ACTION_TELEPORT;
    use->spawns |= action->kind == ACTION_SPAWN;
    if (action->kind != ACTION_RUN || search->depth == 2) return;
    search->depth++;
    actions_visit(action_inner_list(search->rules, action), note_action, search);
    search->depth--;
}

static AbilityUse use_of(const Rules *rules, const Ability *ability) {
    UseSearch search = {.rules = rules};
    if (ability->targets) note_sides(&search.use, ability->targets);
    actions_visit(ability->actions, note_action, &search);
    search.use.on_enemies |= search.use.spawns || search.use.teleports;
    return search.use;
}

void ratings_init(UnitRatings *ratings, Arena *arena, const Rules *rules) {
    int32_t count = rules->type_count;
    *ratings = (UnitRatings){.type_count = count,
                             .roles = ARENA_ARRAY(arena, AiRole, count),
                             .worth = ARENA_ARRAY(arena, int32_t, count),
                             .powers = ARENA_ARRAY(arena, int32_t, count * count),
                             .general_power = ARENA_ARRAY(arena, int64_t, count),
                             .flags = ARENA_ARRAY(arena, uint32_t, count),
                             .income = ARENA_ARRAY(arena, int32_t, count),
                             .yields = ARENA_ARRAY(arena, ResourceSet, count),
                             .refills = ARENA_ARRAY(arena, uint32_t, count),
                             .has_modes = ARENA_ARRAY(arena, bool, count),
                             .conversions = ARENA_ARRAY(arena, Conversion, count * RULES_MAX_ABILITIES_OF_A_UNIT),
                             .uses = ARENA_ARRAY(arena, AbilityUse, rules->ability_count)};
    for (const UnitType *type = rules->types; type < rules->types + count; type++) {
        rate_powers(ratings, rules, type);
        note_mechanics(ratings, rules, type);
    }
    for (int32_t type = 0; type < count; type++) list_conversions(ratings, rules, &rules->types[type]);
    for (int32_t i = 0; i < rules->ability_count; i++) ratings->uses[i] = use_of(rules, &rules->abilities[i]);
}

Fixed ratings_advantage(const UnitRatings *ratings, int32_t type, int32_t against) {
    /* NOLINTNEXTLINE(readability-suspicious-call-argument): the other way round is meant */
    CombatSide theirs = {ratings_power(ratings, against, type), ratings->worth[against]};
    return combat_advantage((CombatSide){ratings_power(ratings, type, against), ratings->worth[type]}, theirs);
}
