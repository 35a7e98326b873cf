/* Refuses abilities, weapons and actions that could never do anything, and says why. It runs on compiled rules. */
#include "rules/syntaxes.h"

typedef struct ListCheck {
    RulesParser *parser;
    bool has_damage, has_killer; /* what its trigger tells it */
    bool is_run;                 /* another list or a script starts it, with whatever that knows */
} ListCheck;

static bool any_type_has_pool(const Rules *rules, int32_t pool) {
    for (int32_t type = 0; type < rules->type_count; type++)
        if (rules->types[type].pool_max[pool]) return true;
    return rules->uses.stats[STAT_POOL_MAX + pool];
}

static const char *why_dead(const ListCheck *check, const Action *action) {
    const Rules *rules = &check->parser->rules;
    bool moves_cargo = action->kind == ACTION_CONTAIN || action->kind == ACTION_RELEASE ||
                       action->kind == ACTION_CARGO || action->kind == ACTION_CARRIER;
    if (action->amount.source == AMOUNT_OF_DAMAGE && !check->has_damage && !check->is_run)
        return "has no `damage` to take a share of; only `on_hit`, and the triggers `hit` and `hurt`, have one";
    if (action->kind == ACTION_KILLER && !check->has_killer && !check->is_run)
        return "has no killer; only `on_death` and the trigger `death` have one";
    if (moves_cargo && !rules->uses.cargo) return "can never fire, since no unit has a `capacity`";
    if (action->of_pool && !any_type_has_pool(rules, action->subject))
        return "can never fire, since no unit lists that pool in its `pools`";
    return NULL;
}

static void check_action(const Action *action, void *context) {
    const ListCheck *check = context;
    const char *why = why_dead(check, action);
    if (why) diag_error(check->parser->diag, action->where, "this `%s` %s", ACTIONS[action->kind].word, why);
}

static void check_list(ListCheck check, const Action *list) {
    actions_visit(list, check_action, &check);
}

static void check_cost(RulesParser *parser, const Definition *unit, const UnitType *type, const char *name,
                       const Price *price) {
    const Rules *rules = &parser->rules;
    for (int pool = 0; pool < rules->pool_count; pool++)
        if (price->pool_cost[pool] > type->pool_max[pool] && !rules->uses.stats[STAT_POOL_MAX + pool])
            diag_error(parser->diag, unit->where, "unit `%s` can never use `%s`: it costs %d %s, and `pools` gives %d",
                       type->name, name, price->pool_cost[pool], rules->pools[pool].name, type->pool_max[pool]);
}

static void check_type(RulesParser *parser, const UnitType *type) {
    const Rules *rules = &parser->rules;
    const Definition *unit = parser->definitions[SECTION_UNIT].definitions[type->index];
    for (int32_t i = 0; i < type->weapons.count; i++)
        check_cost(parser, unit, type, type->weapons.items[i]->name, &type->weapons.items[i]->price);
    for (int32_t i = 0; i < type->ability_count; i++) {
        const Ability *ability = type->abilities[i];
        check_cost(parser, unit, type, ability->name, &ability->price);
        const char *lack = NULL;
        if (ability->trigger == TRIGGER_FIRE && !type->weapon && !rules->uses.granted_weapons) lack = "has no `weapon`";
        if (ability->trigger == TRIGGER_LOAD && !type->capacity && !rules->uses.stats[STAT_CAPACITY])
            lack = "has no `capacity`";
        if (lack)
            diag_error(parser->diag, unit->where, "unit `%s` %s, so its ability `%s` can never fire", type->name, lack,
                       ability->name);
    }
}

void dead_actions_report(RulesParser *parser) {
    const Rules *rules = &parser->rules;
    for (const Ability *ability = rules->abilities; ability < rules->abilities + rules->ability_count; ability++) {
        Trigger trigger = ability->trigger;
        check_list((ListCheck){parser, trigger == TRIGGER_HIT || trigger == TRIGGER_HURT, trigger == TRIGGER_DEATH,
                               trigger == TRIGGER_RUN},
                   ability->actions);
    }
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++) {
        check_list((ListCheck){parser, .has_damage = true}, weapon->on_hit);
        check_list((ListCheck){.parser = parser}, weapon->on_impact);
    }
    for (const Modifier *modifier = rules->modifiers; modifier < rules->modifiers + rules->modifier_count; modifier++) {
        check_list((ListCheck){.parser = parser}, modifier->on_pulse);
        check_list((ListCheck){.parser = parser}, modifier->on_end);
        check_list((ListCheck){parser, .has_killer = true}, modifier->on_death);
    }
    for (int32_t type = 0; type < rules->type_count; type++) check_type(parser, &rules->types[type]);
}
