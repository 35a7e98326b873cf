/* Refuses keys that are valid alone but make no sense together. */
#include "rules/parser.h"

#include <assert.h>
#include <string.h>

typedef struct Conflict {
    bool found;
    const char *key, *other_key; /* the message goes to the first of these that the section sets itself */
    const char *message;
} Conflict;

/* The section's own text for a key; NULL if the key is inherited or left out. */
static const Span *own_text(const Definition *definition, const char *key) {
    if (!definition || !key) return NULL;
    int field = section_find_field(&SECTIONS[definition->kind], span_of(key));
    assert(field >= 0);
    if (definition->additions[field].bytes) return &definition->additions[field];
    return definition->texts[field].bytes ? &definition->texts[field] : NULL;
}

/* A change is blamed first, since the section was valid without it. */
static const Span *text_to_blame(const Definition *definition, const Conflict *conflict) {
    const Span *text = own_text(definition->changes, conflict->key);
    if (!text) text = own_text(definition->changes, conflict->other_key);
    if (!text) text = own_text(definition, conflict->key);
    return text ? text : own_text(definition, conflict->other_key);
}

static bool has_known_footprint(const RulesParser *parser, int32_t type) {
    return definition_is_valid(parser->definitions[SECTION_UNIT].definitions[type]);
}

static void report_first(const Definition *definition, const Conflict *conflicts, int count, Diag *diag) {
    for (const Conflict *conflict = conflicts; conflict < conflicts + count; conflict++) {
        if (!conflict->found) continue;
        const Span *text = text_to_blame(definition, conflict);
        if (!text) continue;
        diag_error(diag, text->where, "%s `%s` %s", SECTIONS[definition->kind].keyword, definition->name,
                   conflict->message);
        return;
    }
}

/* Buildings belong in `builds`, and all other products in `makes`. */
static void check_products(const RulesParser *parser, const Definition *definition, const char *key, Products products,
                           bool on_the_ground) {
    const Span *text = own_text(definition, key);
    for (int32_t index = 0; text && index < products.count; index++) {
        Product product = products.items[index];
        bool is_upgrade = product_is_upgrade(product);
        if (!is_upgrade && !has_known_footprint(parser, product)) continue;
        if ((!is_upgrade && parser->rules.types[product].footprint) == on_the_ground) continue;
        diag_error(parser->diag, text->where, "`%s` has %s footprint, so it belongs in `%s`",
                   is_upgrade ? parser->rules.upgrades[product - FIRST_UPGRADE].name
                              : parser->rules.types[product].name,
                   on_the_ground ? "no" : "a", on_the_ground ? "makes" : "builds");
    }
}

static void check_unit(const RulesParser *parser, const Definition *definition) {
    const UnitType *type = &definition->values.unit;
    const Conflict conflicts[] = {
        {type->footprint && type->speed, "speed", "footprint", "has a `footprint`, so it needs `speed = 0`"},
        {type->footprint && type->movement, "movement", NULL,
         "has a `footprint`, so it takes `built_on`, and no `movement`"},
        {!type->footprint, "built_on", "built_beside", "has no `footprint`, so it is not built on the ground"},
        {type->gate && !type->footprint, "gate", NULL, "is a `gate`, so it needs a `footprint`"},
        {type->gate && type->walkable, "gate", "walkable",
         "is a `gate`, which stops enemies, so it needs `walkable = no`"},
        {type->walkable && !type->footprint, "walkable", NULL, "is `walkable`, so it needs a `footprint`"},
        {type->movement && own_text(definition, "movement") && own_text(definition, "flies"), "flies", "movement",
         "sets both `flies` and `movement`; leave `flies` out, since the class decides it"},
        {type->footprint && type->flies, "flies", "footprint", "has a `footprint`, so it needs `flies = no`"},
        {type->footprint > 0, "radius", NULL, "has a `footprint`, which sets its size; leave `radius` out"},
        {type->builds.count && !type->speed, "builds", "speed", "`builds`, so it needs a `speed`"},
        {type->gathers && !type->speed, "gathers", "speed", "`gathers`, so it needs a `speed`"},
        {type->accepts && !type->footprint, "accepts", "footprint", "`accepts` loads, so it needs a `footprint`"},
        {type_is_deposit(type) && !type->footprint, "holds", "footprint", "is a deposit, so it needs a `footprint`"},
        {!type_is_deposit(type), "load", "load_time", "`holds` nothing; a load is set on the deposit"},
        {!type_is_deposit(type), "crew", NULL, "`holds` nothing; a crew is set on the deposit"},
        {!type_is_deposit(type) && type->deposit.is_private, "private", NULL,
         "is `private`, so it must be a deposit that `holds` something"},
        {!type_is_deposit(type), "generated_as", NULL, "`holds` nothing, and only deposits are generated"},
        {(type->deposit.places.woods || type->deposit.places.shoals) && type->footprint > 1, "generated_as", NULL,
         "is generated as woods or shoals, so it needs `footprint = 1`"},
        {!type->footprint && type->site, "site", NULL, "has no `footprint`, so it has no `site`"},
        {type->footprint && type->batch > 1, "batch", "footprint", "has a `footprint`, so it is built one at a time"},
    };
    report_first(definition, conflicts, COUNT_OF(conflicts), parser->diag);
    check_products(parser, definition, "makes", type->makes, false);
    check_products(parser, definition, "builds", type->builds, true);
}

static bool is_never(const Condition *condition) {
    return condition && condition->root->kind == TEST_CONSTANT && !condition->root->subject;
}

static void check_weapon(const RulesParser *parser, const Definition *definition) {
    const Weapon *weapon = &definition->values.weapon;
    const Conflict conflicts[] = {
        {weapon->bonus && is_never(weapon->bonus_against), "bonus", NULL, "has a `bonus`, so it needs `bonus_against`"},
        {is_never(weapon->targets), "hits", NULL, "must hit something, such as `ground`, `air` or both"},
        {weapon->min_range && weapon->min_range >= weapon->range, "min_range", "range",
         "can never fire, since its `min_range` is not below its `range`"},
        {weapon->falloff_percent && !weapon->splash, "falloff", NULL, "has a `falloff`, so it needs a `splash`"},
    };
    report_first(definition, conflicts, COUNT_OF(conflicts), parser->diag);
}

static void check_ability(const RulesParser *parser, const Definition *definition) {
    const Ability *ability = &definition->values.ability;
    const Conflict conflicts[] = {
        {ability->spawn_count && parser->rules.types[ability->spawn_type].footprint, "spawns", NULL,
         "cannot spawn a unit with a `footprint`"},
        {ability->range && ability->trigger != TRIGGER_CAST, "range", NULL,
         "is not a `cast`, so it cannot be aimed; its reach is its `area`"},
        {ability->trigger != TRIGGER_CAST && (ability->autocast || ability->repeats), "trigger", NULL,
         "is not a `cast`, so it takes no `autocast` or `repeats`"},
        {!ability_has_button(ability) && ability->windup_ticks, "trigger", NULL,
         "is not a `cast` or a `toggle`, so it takes no `windup`"},
        {ability->trigger == TRIGGER_TOGGLE && !ability->applies, "trigger", NULL,
         "is a `toggle`, so it needs `applies`: the modifier that it turns on and off"},
        {ability->trigger == TRIGGER_CONDITION && !ability->when, "trigger", NULL,
         "can never fire, since its trigger is `condition` and it has no `when`"},
        {ability->autocast && ability->repeats, "repeats", "autocast", "has `autocast`, which repeats by itself"},
    };
    report_first(definition, conflicts, COUNT_OF(conflicts), parser->diag);
}

/* NOLINTNEXTLINE(misc-no-recursion): a condition has a bounded size */
static bool asks_only_from(int32_t first_upgrade, const Test *test) {
    switch (test->kind) {
    case TEST_CONSTANT: return true;
    case TEST_AND:
    case TEST_OR: return asks_only_from(first_upgrade, test->left) && asks_only_from(first_upgrade, test->right);
    case TEST_NOT: return asks_only_from(first_upgrade, test->left);
    default: return test->kind == TEST_HAS && test->subject >= FIRST_UPGRADE + first_upgrade;
    }
}

/* Whether an upgrade follows from Rules.upgrades from `first_upgrade` on alone: the factions, and then the options. */
static bool follows_from(int32_t first_upgrade, const Upgrade *upgrade) {
    const Condition *needs = upgrade->price.condition;
    return upgrade->automatic && (!needs || asks_only_from(first_upgrade, needs->root));
}

static void check_upgrade(const RulesParser *parser, const Definition *definition) {
    const Upgrade *upgrade = &definition->values.upgrade;
    const Rules *rules = &parser->rules;
    const Conflict conflicts[] = {
        {upgrade->raises[GAME_LIMIT_TICKS] && !follows_from(rules->first_faction + rules->faction_count, upgrade),
         "raises_time_limit", NULL,
         "raises a limit that all players share, so it must be `automatic`, and require only options"},
        {upgrade->raises[GAME_LIMIT_UNITS] && !follows_from(rules->first_faction, upgrade), "raises_unit_limit", NULL,
         "raises a limit that is fixed when a match begins, so it must be `automatic`, and require only factions and "
         "options"},
    };
    report_first(definition, conflicts, COUNT_OF(conflicts), parser->diag);
}

/* A unit's `flies` picks one of these two classes. */
static void check_movement(const RulesParser *parser, const Definition *definition) {
    bool flies = definition->values.movement.passability.flies;
    if (!strcmp(definition->name, flies ? "ground" : "air"))
        diag_error(parser->diag, (definition->changes ? definition->changes : definition)->where,
                   "movement `%s` needs `flies = %s`", definition->name, flies ? "no" : "yes");
}

void conflicts_report(const RulesParser *parser) {
    static void (*const CHECKS[SECTION_KINDS])(const RulesParser *, const Definition *) = {
        [SECTION_UNIT] = check_unit,       [SECTION_WEAPON] = check_weapon,     [SECTION_ABILITY] = check_ability,
        [SECTION_UPGRADE] = check_upgrade, [SECTION_MOVEMENT] = check_movement, [SECTION_TERRAIN] = terrain_check};
    for (int kind = 0; kind < SECTION_KINDS; kind++) {
        const DefinitionList *definitions = &parser->definitions[kind];
        for (int32_t index = 0; CHECKS[kind] && index < definitions->count && !diag_is_full(parser->diag); index++)
            if (definition_is_valid(definitions->definitions[index]))
                CHECKS[kind](parser, definitions->definitions[index]);
    }
}
