/* Turns valid rules into the tables that the sim runs: the short keys of weapons and abilities become actions, and each
 * type, and the game, learns which mechanics it uses, so that it pays for no others. */
#include "rules/syntaxes.h"

#include <stdio.h>

static const Action *prepend(RulesParser *parser, Action action, const Action *rest) {
    action.next = rest;
    return action_make(parser, action);
}

static Action with_amount(ActionKind kind, int32_t amount) {
    return (Action){kind, {.value = amount * FIXED_ONE}, .subject = NO_SUBJECT};
}

static const Action *with_modifier(RulesParser *parser, const Modifier *modifier, const Action *rest) {
    if (!modifier) return rest;
    return prepend(parser, (Action){ACTION_APPLY, .subject = (int32_t)(modifier - parser->rules.modifiers)}, rest);
}

/* The units that `whom` and `affects` pick out. */
static const Condition *touched_by(RulesParser *parser, const Ability *ability) {
    if (ability->whom == WHOM_ALL) return ability->affects;
    bool friends = ability->whom == WHOM_FRIENDS;
    Condition *side = condition_make(parser, (Test){.kind = friends ? TEST_FRIEND : TEST_ENEMY},
                                     friends ? "friend" : "enemy", NOWHERE);
    if (!ability->affects) return side;
    return condition_make(parser, (Test){TEST_AND, .left = ability->affects->root, .right = side->root},
                          arena_format(parser->arena, "%s and (%s)", side->text, ability->affects->text), NOWHERE);
}

static void compile_ability(RulesParser *parser, Ability *ability) {
    bool is_reaction = ability->trigger > TRIGGER_TOGGLE;
    if (!ability->price.ticks && !is_reaction) ability->price.ticks = TICKS_PER_SECOND;
    const Action *each = actions_join(parser, ability->actions, NULL);
    if (ability->trigger != TRIGGER_TOGGLE) each = with_modifier(parser, ability->applies, each);
    if (ability->damage) each = prepend(parser, with_amount(ACTION_DAMAGE, ability->damage), each);
    if (ability->heal) each = prepend(parser, with_amount(ACTION_HEAL, ability->heal), each);
    if (each && ability->whom == WHOM_SELF) each = prepend(parser, (Action){ACTION_SELF, .inner = each}, NULL);
    if (each && ability_has_area(ability))
        each = prepend(
            parser,
            (Action){ACTION_AREA, .distance = ability->area, .condition = touched_by(parser, ability), .inner = each},
            NULL);
    Action spawn = {ACTION_SPAWN, .subject = ability->spawn_type, .count = ability->spawn_count};
    ability->actions = ability->spawn_count ? actions_join(parser, each, prepend(parser, spawn, NULL)) : each;
    price_list_prerequisites(parser, &ability->price);
    Mechanics *uses = &parser->rules.uses;
    uses->triggers |= 1U << ability->trigger;
    uses->autocast |= ability->autocast != NULL;
    uses->watches |= ability->trigger == TRIGGER_CONDITION || ability->trigger == TRIGGER_FINISHED;
}

static void compile_weapon(RulesParser *parser, Weapon *weapon) {
    weapon->on_hit = with_modifier(parser, weapon->applies, actions_join(parser, weapon->on_hit, NULL));
    weapon->on_impact = actions_join(parser, weapon->on_impact, NULL);
    if (weapon->bonus)
        target_table_add(parser->arena, &weapon->against, (TargetRow){weapon->bonus_against, {.add = weapon->bonus}});
}

typedef struct Numbering {
    Rules *rules;
    const Action **all; /* NULL while they are only counted */
    uint64_t key;
} Numbering;

static void number_action(const Action *action, void *context) {
    Numbering *numbering = context;
    Action *own = (Action *)action;
    own->number = numbering->rules->action_count++;
    numbering->key = hash_number(numbering->key, 0);
    own->key = (int32_t)(random_hash(hash_number(numbering->key, action->kind)) >> 33) | 1;
    if (numbering->all) numbering->all[own->number] = action;
    numbering->rules->uses.delays |= action->kind >= ACTION_SPAWN && action->kind != ACTION_AREA;
    numbering->rules->uses.reveals |= action->kind == ACTION_REVEAL || action->kind == ACTION_DETECT;
}

static void number_list(Numbering *numbering, const char *role, const char *name, const Action *list) {
    numbering->key = hash_name(hash_name(0, role), name);
    actions_visit(list, number_action, numbering);
}

static void number_actions(Rules *rules, const Action **all) {
    Numbering numbering = {rules, all, 0};
    rules->action_count = 0;
    for (const Ability *ability = rules->abilities; ability < rules->abilities + rules->ability_count; ability++)
        number_list(&numbering, "do", ability->name, ability->actions);
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++) {
        number_list(&numbering, "on_hit", weapon->name, weapon->on_hit);
        number_list(&numbering, "on_impact", weapon->name, weapon->on_impact);
    }
    for (const Modifier *modifier = rules->modifiers; modifier < rules->modifiers + rules->modifier_count; modifier++) {
        number_list(&numbering, "on_pulse", modifier->name, modifier->on_pulse);
        number_list(&numbering, "on_end", modifier->name, modifier->on_end);
        number_list(&numbering, "on_death", modifier->name, modifier->on_death);
    }
}

static bool is_of_planes(const Test *test, int plane) { // NOLINT(misc-no-recursion): as in condition.c
    if (test->kind == TEST_OR) return is_of_planes(test->left, plane) || is_of_planes(test->right, plane);
    return test->kind == TEST_TAG && !test->of_self && test->subject == plane;
}

/* The kernels choose targets by plane alone. A weapon that tells more apart is picky. */
static void find_planes(const Rules *rules, Weapon *weapon) {
    const Condition *targets = weapon->targets;
    weapon->hits = (!targets || is_of_planes(targets->root, TAG_GROUND) ? HITS_GROUND : 0) |
                   (!targets || is_of_planes(targets->root, TAG_AIR) ? HITS_AIR : 0);
    const UnitType *end = rules->types + rules->type_count;
    for (const UnitType *type = rules->types; type < end; type++)
        if (condition_may_fit(targets, type)) weapon->hits |= type_plane(type);
    weapon->is_picky = weapon->min_range || weapon->prefers.count || weapon->usable_while || weapon->price.has_cost;
    for (const UnitType *type = rules->types; type < end; type++)
        weapon->is_picky |=
            weapon->hits & type_plane(type) && !type_is_inert(type) && !condition_must_fit(targets, type);
}

static void note_boost(Rules *rules, const Boost *boost) {
    for (int stat = 0; stat < STAT_COUNT; stat++) rules->uses.stats[stat] |= !change_is_none(boost->of[stat]);
}

static void note_cost(Price *price) {
    for (int pool = 0; pool < RULES_MAX_POOLS; pool++) price->has_cost |= price->pool_cost[pool] > 0;
    price->has_cost |= price_total(price) > 0;
}

static void compile_type(RulesParser *parser, UnitType *type) {
    Rules *rules = &parser->rules;
    type->weapon = type->weapons.count ? type->weapons.items[0] : NULL;
    for (int32_t i = 0; i < type->weapons.count; i++) {
        const Weapon *weapon = type->weapons.items[i];
        type->hits |= weapon->hits;
        type->is_picky |= weapon->is_picky;
        type->is_gunner |= i || weapon->is_picky || weapon->windup_ticks || weapon->burst > 1 || weapon->fires_moving ||
                           weapon->is_boosted_alone || rules->uses.stats[STAT_BURST];
    }
    for (int32_t i = 0; i < type->ability_count; i++) type->triggers |= 1U << type->abilities[i]->trigger;
    for (int pool = 0; pool < rules->pool_count; pool++) type->has_pools |= type->pool_max[pool] > 0;
    rules->uses.watches |= type->modifiers.count > 0;
    rules->uses.guns |= type->is_gunner;
    rules->uses.cargo |= type->capacity > 0 || rules->uses.stats[STAT_CAPACITY];
    rules->uses.flags |= type->flags;
    price_list_prerequisites(parser, &type->price);
}

/* A faction, and each choice of an option, is an upgrade that a player has from the start. */
static void place_choices(Arena *arena, Rules *rules) {
    for (const Option *option = rules->options; option < rules->options + rules->option_count; option++)
        for (int32_t i = 0; i < option->choice_count; i++) {
            Upgrade *choice = &rules->upgrades[option->first_upgrade + i];
            choice->label = (Label){title_of_name(arena, option->choices[i]), ""};
            (void)snprintf(choice->name, NAME_SIZE, "%.31s=%.31s", option->name, option->choices[i]);
        }
}

static void compile_boosts(RulesParser *parser) {
    Rules *rules = &parser->rules;
    for (Upgrade *upgrade = rules->upgrades; upgrade < rules->upgrades + rules->upgrade_count; upgrade++) {
        price_list_prerequisites(parser, &upgrade->price);
        note_boost(rules, &upgrade->boost);
        rules->uses.automatic_upgrades |= upgrade->automatic;
        for (GameLimit limit = 0; limit < GAME_LIMITS; limit++)
            if (upgrade->raises[limit]) bits_put(rules->uses.raisers, (int32_t)(upgrade - rules->upgrades));
        rules->uses.parts |= upgrade->boost_only.count > 0;
        for (Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++)
            weapon->is_boosted_alone |= parts_include(upgrade->boost_only, weapon);
    }
    for (Modifier *modifier = rules->modifiers; modifier < rules->modifiers + rules->modifier_count; modifier++) {
        modifier->on_pulse = actions_join(parser, modifier->on_pulse, NULL);
        modifier->on_end = actions_join(parser, modifier->on_end, NULL);
        modifier->on_death = actions_join(parser, modifier->on_death, NULL);
        note_boost(rules, &modifier->boost);
        rules->uses.flags |= modifier->flags;
        rules->uses.granted_weapons |= modifier->weapons.count > 0;
        rules->uses.watches |= modifier->held_while != NULL;
        rules->uses.guns |= modifier->weapons.count || !change_is_none(modifier->boost.of[STAT_RANGE]);
        for (Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count; weapon++)
            weapon->is_boosted_alone |= parts_include(modifier->boost_only, weapon);
    }
}

void rules_compile(RulesParser *parser) {
    Rules *rules = &parser->rules;
    place_choices(parser->arena, rules);
    compile_boosts(parser);
    for (int32_t i = 0; i < rules->ability_count; i++) {
        note_cost(&rules->abilities[i].price);
        compile_ability(parser, &rules->abilities[i]);
    }
    conditions_finish(parser);
    for (int32_t i = 0; i < rules->weapon_count; i++) {
        note_cost(&rules->weapons[i].price);
        compile_weapon(parser, &rules->weapons[i]);
        find_planes(rules, &rules->weapons[i]);
    }
    for (int32_t i = 0; i < rules->type_count; i++) compile_type(parser, &rules->types[i]);
    rules->uses.guns |= rules->uses.cargo;
    number_actions(rules, NULL);
    const Action **all = ARENA_ARRAY(parser->arena, const Action *, rules->action_count + 1);
    number_actions(rules, all);
    rules->actions = all;
}
