/* Scans every file for its sections, reads their values once all names are known, and lays them out as Rules. */
#include "rules/parser.h"

#include <string.h>

static void scan_files(RulesParser *parser, Arena *scratch, const TextFile *files, int32_t file_count) {
    static const char PLAIN_GAME[] = "[game]";
    movement_scan_built_in(parser, scratch);
    terrain_scan_built_in(parser, scratch);
    interface_scan_built_in(parser, scratch);
    for (int32_t index = 0; index < file_count; index++) scan_file(parser, scratch, &files[index]);
    if (!parser->definitions[SECTION_GAME].count)
        scan_file(parser, scratch, &(TextFile){"", PLAIN_GAME, sizeof PLAIN_GAME - 1});
    for (int kind = 0; kind < SECTION_KINDS; kind++) definitions_sort(&parser->definitions[kind]);
    if (!diag_is_full(parser->diag)) changes_apply(parser, scratch);
}

static void allocate_rules(RulesParser *parser) {
    const DefinitionList *definitions = parser->definitions;
    Rules *rules = &parser->rules;
    *rules = (Rules){.type_count = definitions[SECTION_UNIT].count,
                     .resource_count = definitions[SECTION_RESOURCE].count,
                     .ability_count = definitions[SECTION_ABILITY].count,
                     .modifier_count = definitions[SECTION_MODIFIER].count,
                     .weapon_count = definitions[SECTION_WEAPON].count,
                     .pool_count = definitions[SECTION_POOL].count,
                     .first_faction = definitions[SECTION_UPGRADE].count,
                     .faction_count = definitions[SECTION_FACTION].count,
                     .option_count = definitions[SECTION_OPTION].count,
                     .movement_count = definitions[SECTION_MOVEMENT].count,
                     .tags = {"ground", "air", "building"},
                     .tag_count = ENGINE_TAG_COUNT};
    rules->types = ARENA_ARRAY(parser->arena, UnitType, rules->type_count);
    rules->resources = ARENA_ARRAY(parser->arena, Resource, rules->resource_count);
    rules->abilities = ARENA_ARRAY(parser->arena, Ability, rules->ability_count);
    rules->modifiers = ARENA_ARRAY(parser->arena, Modifier, rules->modifier_count);
    rules->upgrade_count = rules->first_faction + rules->faction_count;
    rules->upgrades =
        ARENA_ARRAY(parser->arena, Upgrade, rules->upgrade_count + rules->option_count * RULES_MAX_CHOICES);
    rules->options = ARENA_ARRAY(parser->arena, Option, rules->option_count);
    rules->pools = ARENA_ARRAY(parser->arena, Pool, rules->pool_count);
    rules->movements = ARENA_ARRAY(parser->arena, Movement, rules->movement_count);
    rules->weapons = ARENA_ARRAY(parser->arena, Weapon, rules->weapon_count);
}

static void number_choices(RulesParser *parser) {
    for (int32_t index = 0; index < parser->rules.option_count; index++) {
        Definition *definition = parser->definitions[SECTION_OPTION].definitions[index];
        definition->values.option.first_upgrade = parser->rules.upgrade_count;
        parser->rules.upgrade_count += definition->values.option.choice_count;
    }
}

static void resolve_definitions(RulesParser *parser) {
    names_declare(parser);
    for (int kind = 0; kind < SECTION_KINDS; kind++) {
        DefinitionList *definitions = &parser->definitions[kind];
        for (int32_t index = 0; index < definitions->count && !diag_is_full(parser->diag); index++)
            definition_resolve(parser, definitions->definitions[index]);
        if (kind < SECTION_UNIT) definitions_sort(definitions);
        if (kind == SECTION_OPTION) number_choices(parser);
    }
}

/* Adds what follows from the keys. Children have their copies by now, so they do not inherit it. */
static UnitType finish_type(const RulesParser *parser, UnitType type, int32_t index) {
    type.index = index;
    if (!type.movement || type.footprint) type.movement = movement_built_in(parser, type.flies);
    type.radius = (type.radius + RULES_RADIUS_STEP / 2) / RULES_RADIUS_STEP * RULES_RADIUS_STEP;
    bits_put(type.tags.bits, type.flies ? TAG_AIR : TAG_GROUND);
    if (type.footprint) {
        bits_put(type.tags.bits, TAG_BUILDING);
        type.radius = rules_footprint_radius(type.footprint);
    }
    return type;
}

#define PLACE(slot, value) ((slot) = (value), memcpy((slot).name, definition->name, NAME_SIZE))
#define PLACE_LABELLED(slot, value) (PLACE(slot, value), (slot).label = values->label)

static void place_definition(RulesParser *parser, const Definition *definition, int32_t index) {
    const SectionValues *values = &definition->values;
    Rules *rules = &parser->rules;
    switch (definition->kind) {
    case SECTION_RESOURCE: PLACE_LABELLED(rules->resources[index], values->resource); break;
    case SECTION_UNIT: PLACE_LABELLED(rules->types[index], finish_type(parser, values->unit, index)); break;
    case SECTION_POOL: PLACE_LABELLED(rules->pools[index], values->pool); break;
    case SECTION_OPTION: PLACE_LABELLED(rules->options[index], values->option); break;
    case SECTION_FACTION: PLACE_LABELLED(rules->upgrades[rules->first_faction + index], values->upgrade); break;
    case SECTION_WEAPON: PLACE_LABELLED(rules->weapons[index], values->weapon); break;
    case SECTION_ABILITY: PLACE_LABELLED(rules->abilities[index], values->ability); break;
    case SECTION_MODIFIER: PLACE_LABELLED(rules->modifiers[index], values->modifier); break;
    case SECTION_UPGRADE: PLACE_LABELLED(rules->upgrades[index], values->upgrade); break;
    case SECTION_MOVEMENT: PLACE(rules->movements[index], values->movement); break;
    case SECTION_INTERFACE:
        rules->ui = memcpy(ARENA_NEW(parser->arena, InterfaceRules), &values->ui, sizeof values->ui);
        break;
    case SECTION_TERRAIN:
    case SECTION_SCENERY:
    case SECTION_MODEL:
    case SECTION_EFFECT: break;
    case SECTION_GAME:
        rules->game = values->game;
        rules->game.label = values->label;
        break;
    }
}

static void place_definitions(RulesParser *parser) {
    for (int kind = 0; kind < SECTION_KINDS; kind++)
        for (int32_t index = 0; index < parser->definitions[kind].count; index++)
            place_definition(parser, parser->definitions[kind].definitions[index], index);
    terrain_place(parser);
    models_place(parser);
}

static uint64_t fingerprint(const RulesParser *parser) {
    uint64_t hash = terrain_hash(0, parser->rules.terrain);
    for (int kind = 0; kind <= SECTION_MOVEMENT; kind++)
        for (int32_t index = 0; index < parser->definitions[kind].count; index++)
            if (!parser->definitions[kind].definitions[index]->built_in)
                hash = definition_hash(hash, parser->definitions[kind].definitions[index]);
    return hash;
}

/* NOLINTBEGIN(misc-no-recursion): once for each type */
static void mark_in_skirmish(Rules *rules, Product product);

static void mark_what_it_makes(const Action *action, void *rules) {
    if (action->kind == ACTION_SPAWN || action->kind == ACTION_MORPH) mark_in_skirmish(rules, action->subject);
}

static void mark_in_skirmish(Rules *rules, Product product) {
    if (product_is_upgrade(product) || rules->types[product].in_skirmish) return;
    UnitType *type = &rules->types[product];
    type->in_skirmish = true;
    for (int32_t i = 0; i < type->makes.count; i++) mark_in_skirmish(rules, type->makes.items[i]);
    for (int32_t i = 0; i < type->builds.count; i++) mark_in_skirmish(rules, type->builds.items[i]);
    for (int32_t i = 0; i < type->ability_count; i++)
        actions_visit(type->abilities[i]->actions, mark_what_it_makes, rules);
}
/* NOLINTEND(misc-no-recursion) */

static void find_skirmish_types(Rules *rules) {
    for (int32_t faction = 0; faction < int_max(rules->faction_count, 1); faction++) {
        StartList start = rules_start(rules, faction);
        for (int32_t i = 0; i < (start.count ? start.count : rules->type_count); i++)
            mark_in_skirmish(rules, start.count ? start.items[i].type : i);
    }
}

/* Each step skips what an earlier one has refused, so that no error is reported twice. */
PartialRules rules_parse_partial(Arena *arena, const TextFile *files, int32_t file_count, const SkippedLine *skipped,
                                 Diag *diag) {
    Arena scratch = {0};
    RulesParser parser = {.arena = arena, .diag = diag, .kind_count = SECTION_KINDS, .skipped = skipped};
    int errors_before = diag->count;
    scan_files(&parser, &scratch, files, file_count);
    allocate_rules(&parser);
    resolve_definitions(&parser);
    if (!diag_is_full(diag)) changes_add_to_makers(&parser, &scratch);
    place_definitions(&parser);
    conflicts_report(&parser);
    if (diag->count == errors_before && !parser.skipped) rules_compile(&parser);
    if (diag->count == errors_before && !parser.skipped) dead_actions_report(&parser);
    bool valid = diag->count == errors_before && !parser.skipped;
    if (valid) movement_number_classes(&parser);
    if (valid) find_skirmish_types(&parser.rules);
    if (valid) parser.rules.fingerprint = fingerprint(&parser);
    arena_free(&scratch);
    return (PartialRules){valid, parser.rules, parser.asset_uses, parser.skipped};
}

bool rules_parse(Arena *arena, const TextFile *files, int32_t file_count, Rules *rules, Diag *diag) {
    PartialRules parsed = rules_parse_partial(arena, files, file_count, NULL, diag);
    *rules = parsed.valid ? parsed.rules : (Rules){0};
    if (parsed.valid) rules->sources = (TextFiles){ARENA_ARRAY(arena, TextFile, file_count + 1), file_count};
    for (int32_t i = 0; i < rules->sources.count; i++) rules->sources.items[i] = text_file_copy(arena, &files[i]);
    return parsed.valid;
}

int32_t rules_find_type(const Rules *rules, const char *name) {
    enum { CASE_BIT = 'a' - 'A' };
    Span wanted = span_of(name);
    for (int32_t index = 0; index < rules->type_count; index++) {
        const char *own = rules->types[index].name;
        if ((own[0] | CASE_BIT) == (name[0] | CASE_BIT) && span_is(wanted, own)) return index;
    }
    return -1;
}
