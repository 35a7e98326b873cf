/* Movement classes: the built-in ones, the keys by which a unit names one, and their numbers for pathfinding. */
#include "rules/syntaxes.h"

#include <string.h>

#define DRY_LAND "grass = 100%\ndirt = 100%\nsand = 100%\nrock = 100%\n"

void movement_scan_built_in(RulesParser *parser, Arena *scratch) {
    static const char TEXT[] = "[movement land]\n" DRY_LAND "[movement ground]\n" DRY_LAND "shallow_water = 100%\n"
                               "[movement air]\n" DRY_LAND "shallow_water = 100%\ndeep_water = 100%\n"
                               "forest = 100%\ncrags = 100%\ncrosses_cliffs = yes\nflies = yes\n";
    scan_file(parser, scratch, &(TextFile){"(built in)", TEXT, sizeof TEXT - 1});
    const DefinitionList *classes = &parser->definitions[SECTION_MOVEMENT];
    for (int32_t index = 0; index < classes->count; index++) classes->definitions[index]->built_in = true;
}

const Movement *movement_built_in(const RulesParser *parser, bool flies) {
    int32_t index = definitions_find(&parser->definitions[SECTION_MOVEMENT], span_of(flies ? "air" : "ground"));
    return index < 0 ? NULL : &parser->rules.movements[index];
}

/* Whether two classes go to the same places by the same routes: one is as much faster than the other everywhere. */
static bool route_alike(const Movement *a, const Movement *b) {
    if (a == b) return true;
    bool alike = passability_key(a->passability) == passability_key(b->passability);
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
        for (int other = 0; other < kind; other++)
            alike &=
                a->speed_percent[kind] * b->speed_percent[other] == a->speed_percent[other] * b->speed_percent[kind];
    return alike;
}

/* Classes that route alike share a number, and so their navigation layers. */
void movement_number_classes(RulesParser *parser) {
    Rules *rules = &parser->rules;
    for (Movement *movement = rules->movements; movement < rules->movements + rules->movement_count; movement++) {
        terrain_complete_speeds(rules->terrain, movement);
        for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++)
            movement->passability.open |= (TerrainKinds)(movement->speed_percent[kind] > 0) << kind;
    }

    rules->ground = movement_built_in(parser, false);
    const Movement *firsts[RULES_MAX_MOVEMENTS] = {rules->ground, movement_built_in(parser, true)};
    int32_t count = 2;
    for (int32_t index = 0; index < rules->type_count; index++) {
        UnitType *type = &rules->types[index];
        while (type->nav_class < count && !route_alike(firsts[type->nav_class], type->movement)) type->nav_class++;
        if (type->nav_class == count) firsts[count++] = type->movement;
    }
}

/* Finds a class, and resolves it ahead of its turn. NULL after an error. */
static const Definition *read_class(RulesParser *parser, Span name, const Movement **movement) {
    int32_t index = reference_read(parser, SECTION_MOVEMENT, name);
    if (index < 0) return NULL;
    Definition *definition = parser->definitions[SECTION_MOVEMENT].definitions[index];
    definition_resolve(parser, definition);
    memcpy(parser->rules.movements[index].name, definition->name, NAME_SIZE);
    *movement = &parser->rules.movements[index];
    return definition;
}

/* `flies` drops an inherited class that says otherwise. */
static bool parse_flies(RulesParser *parser, const RuleField *field, Span text, void *value) {
    UnitType *type = value;
    bool inherited = type->flies;
    if (!SYNTAX_SWITCH.parse(parser, field, text, &type->flies)) return false;
    if (type->flies != inherited) type->movement = NULL;
    return true;
}

static uint64_t hash_flies(uint64_t hash, const void *value) {
    return hash_number(hash, ((const UnitType *)value)->flies);
}

static bool parse_movement(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)field;
    UnitType *type = value;
    type->movement = NULL;
    if (span_is(text, "auto")) return true;
    const Definition *definition = read_class(parser, text, &type->movement);
    if (definition) type->flies = definition->values.movement.passability.flies;
    return definition;
}

/* The class that `flies` stands for adds nothing, so rules that name no class keep their fingerprint. */
static uint64_t hash_movement(uint64_t hash, const void *value) {
    const UnitType *type = value;
    bool implied = !type->movement || !strcmp(type->movement->name, type->flies ? "air" : "ground");
    return implied ? hash : hash_name(hash, type->movement->name);
}

static bool parse_built_on(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)field;
    return read_class(parser, text, value);
}

static bool parse_built_beside(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(const Movement **)value = NULL;
    return span_is(text, "none") || parse_built_on(parser, field, text, value);
}

static bool parse_switch(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return SYNTAX_SWITCH.parse(parser, field, text, value);
}

/* As with hash_movement, the defaults of the next four add nothing. */
static uint64_t hash_built_on(uint64_t hash, const void *value) {
    const Movement *movement = *(const Movement *const *)value;
    return strcmp(movement->name, "land") ? hash_name(hash_name(hash, "on"), movement->name) : hash;
}

static uint64_t hash_built_beside(uint64_t hash, const void *value) {
    const Movement *movement = *(const Movement *const *)value;
    return movement ? hash_name(hash_name(hash, "beside"), movement->name) : hash;
}

static uint64_t hash_walkable(uint64_t hash, const void *value) {
    return *(const bool *)value ? hash_name(hash, "walkable") : hash;
}

static uint64_t hash_gate(uint64_t hash, const void *value) {
    return *(const bool *)value ? hash_name(hash, "gate") : hash;
}

const Syntax SYNTAX_GATE = {"`yes` or `no`", .parse = parse_switch, .hash = hash_gate};
const Syntax SYNTAX_BUILT_ON = {"a movement class", .parse = parse_built_on, .hash = hash_built_on};
const Syntax SYNTAX_BUILT_BESIDE = {"a movement class", .parse = parse_built_beside, .hash = hash_built_beside};
const Syntax SYNTAX_WALKABLE = {"`yes` or `no`", .parse = parse_switch, .hash = hash_walkable};
const Syntax SYNTAX_FLIES = {"`yes` or `no`", .parse = parse_flies, .hash = hash_flies};
const Syntax SYNTAX_MOVEMENT = {"a movement class", .parse = parse_movement, .hash = hash_movement};
