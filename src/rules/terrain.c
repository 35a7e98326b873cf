/* Parses `[terrain]` and `[scenery]` sections, and the speeds that movement classes have on a game's own kinds. */
#include "rules/syntaxes.h"

#include <string.h>

static const char *const BUILT_IN_NAMES[TERRAIN_LOOK_COUNT] = {
    "grass", "dirt", "sand", "rock", "shallow_water", "deep_water", "forest", "crags", [LOOK_OF_CLIFFS] = "cliffs",
    "stairs"};

enum { NO_NUMBER = -1 };

const TerrainRules *rules_terrain(const Rules *rules) {
    static const TerrainRules PLAIN = {0};
    return rules->terrain ? rules->terrain : &PLAIN;
}

int32_t terrain_rules_find_scenery(const TerrainRules *terrain, const char *name) {
    for (int32_t index = 0; index < terrain->scenery_count; index++)
        if (!strcmp(terrain->scenery[index].name, name)) return index;
    return -1;
}

void terrain_scan_built_in(RulesParser *parser, Arena *scratch) {
    const char *text = "";
    for (int number = 0; number < TERRAIN_LOOK_COUNT; number++)
        if (BUILT_IN_NAMES[number]) text = arena_format(scratch, "%s[terrain %s]\n", text, BUILT_IN_NAMES[number]);
    for (int shape = 0; shape < SCENERY_SHAPE_COUNT; shape++)
        text = arena_format(scratch, "%s[scenery %s]\nmodel = none\n", text, SCENERY_SHAPE_NAMES[shape]);
    scan_file(parser, scratch, &(TextFile){"(built in)", text, strlen(text)});
    for (SectionKind kind = SECTION_TERRAIN; kind <= SECTION_SCENERY; kind++)
        for (int32_t index = 0; index < parser->definitions[kind].count; index++)
            parser->definitions[kind].definitions[index]->built_in = true;
}

static int32_t built_in_number(const char *name) {
    for (int32_t number = 0; number < TERRAIN_LOOK_COUNT; number++)
        if (BUILT_IN_NAMES[number] && !strcmp(BUILT_IN_NAMES[number], name)) return number;
    return NO_NUMBER;
}

static bool parse_letter(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(int32_t *)value = NO_NUMBER;
    for (int own = 0; own < TERRAIN_MAX_OWN_KINDS; own++)
        if (span_is(text, (char[]){TERRAIN_OWN_LETTERS[own], 0})) *(int32_t *)value = TERRAIN_FIRST_OWN + own;
    return *(int32_t *)value != NO_NUMBER ||
           diag_error(parser->diag, text.where,
                      "%s must be one letter, other than the built-in g, d, s, r and w, but is %s", field->key,
                      span_quote(text).text);
}

static void derive_letter(RulesParser *parser, const Definition *definition, void *value) {
    *(int32_t *)value = built_in_number(definition->name);
    if (*(int32_t *)value == NO_NUMBER && !definition->invalid)
        diag_error(parser->diag, definition->where,
                   "terrain `%s` needs a line `letter = ...`, which stands for it in a level's `material` grid",
                   definition->name);
}

static bool parse_optional_colour(RulesParser *parser, const RuleField *field, Span text, void *value) {
    OptionalColour *colour = value;
    *colour = (OptionalColour){.given = !span_is(text, "auto")};
    return !colour->given || SYNTAX_COLOUR.parse(parser, field, text, &colour->rgb);
}

static bool parse_radius(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(Fixed *)value = 0;
    return span_is(text, "auto") || field_read_number(field, text, value, parser->diag);
}

/* One entry, such as `30% oak`. */
static bool add_to_mix(RulesParser *parser, const RuleField *field, Span text, SceneryMix *mix) {
    static const Quantity SHARE = {"the share in percent", FIXED_ONE, 1, 100 * FIXED_ONE};
    Span number;
    Span name = text;
    Fixed percent = 100 * FIXED_ONE;
    if (span_split(text, '%', &number, &name)) {
        if (!decimal_read(number, SHARE, &percent, parser->diag)) return false;
    } else if (field->syntax == &SYNTAX_SCATTER) {
        return diag_error(parser->diag, text.where, "%s needs a share of the tiles for each, as in `2%% boulder`",
                          field->key);
    }
    if (mix->count == RULES_MAX_MIXED_SCENERY)
        return diag_error(parser->diag, text.where, "%s may list at most %d kinds of scenery", field->key,
                          RULES_MAX_MIXED_SCENERY);
    Fixed total = percent;
    for (int32_t i = 0; i < mix->count; i++) total += mix->items[i].percent;
    if (field->syntax == &SYNTAX_SCATTER && total > SHARE.high)
        return diag_error(parser->diag, text.where, "the shares of %s may add up to at most 100%%", field->key);
    int32_t type = reference_read(parser, SECTION_SCENERY, name);
    if (type < 0) return false;
    mix->items[mix->count].type = type;
    mix->items[mix->count++].percent = percent;
    return true;
}

static bool parse_mix(RulesParser *parser, const RuleField *field, Span text, void *value) {
    SceneryMix *mix = value;
    *mix = (SceneryMix){.given = !span_is(text, "auto")};
    for (bool more = mix->given && !span_is(text, "none"); more;) {
        Span entry = text;
        more = span_split(text, ',', &entry, &text);
        if (!add_to_mix(parser, field, entry, mix)) return false;
    }
    return true;
}

static int32_t find_role(RulesParser *parser, Span name) {
    static const char *const ROLES[TERRAIN_ROLE_COUNT] = {
        [ROLE_GROUND] = "ground", [ROLE_PATCHES] = "patches", [ROLE_UPLAND] = "upland", [ROLE_FIELDS] = "fields",
        [ROLE_WOODS] = "woods",   [ROLE_SHORE] = "shore",     [ROLE_YARDS] = "yards",   [ROLE_ROADS] = "roads"};
    return keywords_read(KEYWORDS(ROLES), name, "a part of a generated map", parser->diag);
}

static bool parse_roles(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(TerrainRoles *)value = 0;
    return reference_read_set(parser, field, find_role, text, value);
}

static bool add_deposit_place(RulesParser *parser, const RuleField *field, Span entry, DepositPlaces *places) {
    static const char *const PARTS[] = {"woods", "shoals", "start", "expansion"};
    enum { WOODS, SHOALS, START, EXPANSION };
    Span count = span_take_word(&entry);
    int part = keywords_read(KEYWORDS(PARTS), entry.size ? entry : count, "a place for deposits", parser->diag);
    if (part < 0) return false;
    if ((part >= START) != (entry.size > 0))
        return diag_error(parser->diag, count.where, "%s takes a number before `start` and `expansion`, and no other",
                          field->key);
    places->woods |= part == WOODS;
    places->shoals |= part == SHOALS;
    return part < START ||
           field_read_number(field, count, part == START ? &places->per_start : &places->per_expansion, parser->diag);
}

static bool parse_deposit_places(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(DepositPlaces *)value = (DepositPlaces){0};
    for (bool more = !span_is(text, "none"); more;) {
        Span entry = text;
        more = span_split(text, ',', &entry, &text);
        if (!add_deposit_place(parser, field, entry, value)) return false;
    }
    return true;
}

static bool parse_tiles(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return field_read_number(field, text, value, parser->diag);
}

const Syntax SYNTAX_LETTER = {"a letter", .parse = parse_letter, .derive = derive_letter, .not_inherited = true};
const Syntax SYNTAX_OPTIONAL_COLOUR = {"`#rrggbb`", .parse = parse_optional_colour, .allows_comment_marks = true};
const Syntax SYNTAX_SCENERY_RADIUS = {"`auto`, or tiles", .parse = parse_radius};
const Syntax SYNTAX_OBSTACLES = {"scenery, with shares", .parse = parse_mix};
const Syntax SYNTAX_SCATTER = {"scenery, with shares", .parse = parse_mix};
const Syntax SYNTAX_ROLES = {"parts of a map", .parse = parse_roles, .not_inherited = true};
const Syntax SYNTAX_DEPOSIT_PLACES = {"places on a map", .parse = parse_deposit_places, .not_inherited = true};
const Syntax SYNTAX_LOOK_TILES = {.parse = parse_tiles};

/* Resolves the kind ahead of its turn. */
static int32_t kind_at(RulesParser *parser, int32_t index) {
    Definition *definition = parser->definitions[SECTION_TERRAIN].definitions[index];
    definition_resolve(parser, definition);
    return definition->values.terrain.number;
}

static void offer_kinds(const RulesParser *parser, Suggestion *suggestion) {
    const DefinitionList *kinds = &parser->definitions[SECTION_TERRAIN];
    for (int32_t index = 0; index < kinds->count; index++)
        if (built_in_number(kinds->definitions[index]->name) == NO_NUMBER)
            suggestion_offer(suggestion, kinds->definitions[index]->name);
}

int32_t terrain_kind_read(RulesParser *parser, Span name) {
    int32_t index = definitions_find(&parser->definitions[SECTION_TERRAIN], name);
    int32_t number = index < 0 ? TERRAIN_LOOK_COUNT : kind_at(parser, index);
    if (number < TERRAIN_KIND_COUNT) return number;
    Suggestion suggestion = {.word = name};
    for (int kind = 0; kind < TERRAIN_FIRST_OWN; kind++) suggestion_offer(&suggestion, BUILT_IN_NAMES[kind]);
    offer_kinds(parser, &suggestion);
    if (!skipped_may_define(parser->skipped, name))
        diag_error(parser->diag, name.where, "expected a kind of terrain, but found %s%s", span_quote(name).text,
                   suggestion_phrase(&suggestion).text);
    return -1;
}

/* `line` is a whole `snow = 60%`. */
static bool add_own_speed(RulesParser *parser, const RuleField *field, Span line, void *value) {
    Movement *movement = value;
    Span name = line;
    Span speed = line;
    span_split(line, '=', &name, &speed);
    int32_t index = definitions_find(&parser->definitions[SECTION_TERRAIN], name);
    int32_t kind = index < 0 ? TERRAIN_LOOK_COUNT : kind_at(parser, index);
    if (kind == NO_NUMBER) return false;
    if (kind >= TERRAIN_KIND_COUNT) {
        const SectionSchema *section = &SECTIONS[SECTION_MOVEMENT];
        Suggestion suggestion = {.word = name};
        for (const RuleField *other = section->fields; other < field; other++)
            suggestion_offer(&suggestion, other->key);
        offer_kinds(parser, &suggestion);
        suggestion_offer(&suggestion, "inherits");
        return !skipped_may_define(parser->skipped, name) &&
               diag_error(parser->diag, name.where,
                          "expected a key of `[movement]` or a kind of terrain, but found %s%s", span_quote(name).text,
                          suggestion_phrase(&suggestion).text);
    }
    RuleField named = *field;
    named.key = parser->definitions[SECTION_TERRAIN].definitions[index]->name;
    movement->own_speeds |= 1U << kind;
    return SYNTAX_FACTOR.parse(parser, &named, speed, &movement->speed_percent[kind]);
}

static bool parse_no_own_speeds(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)parser, (void)field, (void)text, (void)value;
    return true;
}

/* A class that names no own kind adds nothing, so it keeps the fingerprint that stored files have for it. */
static uint64_t hash_own_speeds(uint64_t hash, const void *value) {
    const Movement *movement = value;
    for (int kind = TERRAIN_FIRST_OWN; kind < TERRAIN_KIND_COUNT; kind++)
        if (movement->own_speeds >> kind & 1)
            hash = hash_number(hash_number(hash, kind), movement->speed_percent[kind]);
    return hash;
}

const Syntax SYNTAX_OWN_SPEEDS = {"percent", .parse = parse_no_own_speeds, .hash = hash_own_speeds,
                                  .add = add_own_speed, .takes_other_keys = true};

static const Span *line_of(const Definition *definition, const char *key) {
    const Span *text = &definition->texts[section_find_field(&SECTIONS[definition->kind], span_of(key))];
    return text->bytes ? text : NULL;
}

/* Reports the first of `keys`, which ends with NULL, that the section has. */
static void refuse_keys(const RulesParser *parser, const Definition *definition, const char *const *keys,
                        const char *reason) {
    for (; *keys; keys++)
        if (line_of(definition, *keys)) {
            diag_error(parser->diag, line_of(definition, *keys)->where, "terrain `%s` takes no `%s`, since %s",
                       definition->name, *keys, reason);
            return;
        }
}

static void check_built_in(const RulesParser *parser, const Definition *definition, int32_t number) {
    if (definition->inherits_from)
        diag_error(parser->diag, definition->parent.where, "terrain `%s` is built in, so it cannot inherit",
                   definition->name);
    refuse_keys(parser, definition, (const char *[]){"letter", "generated_as", NULL}, "it is built in");
    if (number == TERRAIN_SHALLOW_WATER || number == TERRAIN_DEEP_WATER)
        refuse_keys(parser, definition, (const char *[]){"texture", "obstacles", NULL},
                    "water has only a `colour` and a `scatter`");
    if (number == TERRAIN_FOREST || number == TERRAIN_CRAGS)
        refuse_keys(parser, definition, (const char *[]){"scatter", NULL}, "what stands on it are its `obstacles`");
    if (number == LOOK_OF_STAIRS)
        refuse_keys(parser, definition, (const char *[]){"texture", NULL}, "stairs have only a `colour`");
    if (number >= TERRAIN_KIND_COUNT)
        refuse_keys(parser, definition, (const char *[]){"obstacles", "scatter", NULL}, "nothing stands on it");
}

void terrain_check(const RulesParser *parser, const Definition *definition) {
    int32_t built_in = built_in_number(definition->name);
    if (built_in != NO_NUMBER) {
        check_built_in(parser, definition, built_in);
        return;
    }
    const Definition *parent = definition->inherits_from;
    if (parent && built_in_number(parent->name) >= TERRAIN_SHALLOW_WATER)
        diag_error(parser->diag, definition->parent.where,
                   "a game's own terrain is dry land, so it may inherit only from `grass`, `dirt`, `sand`, `rock` or "
                   "another of its own");
    if (section_find_field(&SECTIONS[SECTION_MOVEMENT], span_of(definition->name)) >= 0 ||
        !strcmp(definition->name, "inherits"))
        diag_error(parser->diag, definition->where, "`%s` is a key of `[movement]`; choose another name",
                   definition->name);
    const Span *letter = line_of(definition, "letter");
    for (Definition *const *other = parser->definitions[SECTION_TERRAIN].definitions; letter && *other != definition;
         other++)
        if ((*other)->values.terrain.number == definition->values.terrain.number)
            diag_error(parser->diag, letter->where, "terrain `%s` has the letter %s too", (*other)->name,
                       span_quote(*letter).text);
}

static void place_terrain(TerrainRules *terrain, const Definition *definition) {
    TerrainType type = definition->values.terrain;
    if (type.number == NO_NUMBER) return;
    const Definition *root = definition;
    while (root->inherits_from) root = root->inherits_from;
    type.has_pattern = built_in_number(root->name) != NO_NUMBER;
    type.base = type.has_pattern ? (TerrainKind)built_in_number(root->name) : TERRAIN_GRASS;
    type.parent =
        definition->inherits_from ? (TerrainKind)definition->inherits_from->values.terrain.number : TERRAIN_GRASS;
    type.label = definition->values.label;
    type.has_title = line_of(definition, "title");
    memcpy(type.name, definition->name, NAME_SIZE);
    terrain->types[type.number] = type;
}

static SceneryType placed_scenery(const Definition *definition) {
    SceneryType type = definition->values.scenery;
    int shape = -1;
    for (const Definition *from = definition; from && shape < 0; from = from->inherits_from)
        shape = keywords_find(KEYWORDS(SCENERY_SHAPE_NAMES), span_of(from->name));
    type.shape = shape < 0 ? SCENERY_BOULDER : (SceneryShape)shape;
    type.label = definition->values.label;
    memcpy(type.name, definition->name, NAME_SIZE);
    return type;
}

void terrain_place(RulesParser *parser) {
    const DefinitionList *kinds = &parser->definitions[SECTION_TERRAIN];
    const DefinitionList *scenery = &parser->definitions[SECTION_SCENERY];
    TerrainRules *terrain = ARENA_NEW(parser->arena, TerrainRules);
    terrain->scenery = ARENA_ARRAY(parser->arena, SceneryType, scenery->count);
    terrain->scenery_count = scenery->count;
    for (int32_t index = 0; index < kinds->count; index++)
        if (kinds->definitions[index]->progress == PROGRESS_READ) place_terrain(terrain, kinds->definitions[index]);
    for (int32_t index = 0; index < scenery->count; index++)
        terrain->scenery[index] = placed_scenery(scenery->definitions[index]);
    parser->rules.terrain = terrain;
}

void terrain_complete_speeds(const TerrainRules *terrain, Movement *movement) {
    for (int kind = TERRAIN_FIRST_OWN; kind < TERRAIN_KIND_COUNT; kind++) {
        int from = kind;
        while (from >= TERRAIN_FIRST_OWN && !(movement->own_speeds >> from & 1))
            from = (int)terrain->types[from].parent;
        movement->speed_percent[kind] = movement->speed_percent[from];
    }
}

uint64_t terrain_hash(uint64_t hash, const TerrainRules *terrain) {
    for (int kind = TERRAIN_FIRST_OWN; kind < TERRAIN_KIND_COUNT; kind++) {
        const TerrainType *type = &terrain->types[kind];
        if (type->name[0]) hash = hash_number(hash_number(hash_name(hash, type->name), kind), type->parent);
    }
    return hash;
}
