/* The `[model]` sections of the rules: their keys, their lists of names, and the book that they become. */
#include "rules/syntaxes.h"

#include <string.h>

static bool read_path(RulesParser *parser, const RuleField *field, Span text, PlacedName *path) {
    const char *checked = asset_path_check(parser, field, text);
    *path = (PlacedName){checked && checked[0] ? checked : NULL, where_kept(parser, text.where)};
    return checked != NULL;
}

static bool parse_path(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_path(parser, field, text, value);
}

static bool parse_file(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_path(parser, field, text, value) &&
           (((PlacedName *)value)->text || diag_error(parser->diag, text.where, "a `[model]` needs a file"));
}

/* The default is filled in last, so that a section does not inherit a file that is named after its parent. */
static void derive_file(RulesParser *parser, const Definition *definition, void *value) {
    (void)parser;
    (void)definition;
    *(PlacedName *)value = (PlacedName){0};
}

static bool read_name(RulesParser *parser, const RuleField *field, Span text, PlacedName *name) {
    if (!text.size) return diag_error(parser->diag, text.where, "a name is missing in %s", field->key);
    if (text.size > RULES_MAX_TEXT)
        return diag_error(parser->diag, text.where, "a name in %s is longer than %d bytes", field->key, RULES_MAX_TEXT);
    *name = (PlacedName){arena_format(parser->arena, "%.*s", text.size, text.bytes), where_kept(parser, text.where)};
    return span_expect_prose(text, parser->diag);
}

static const Syntax SYNTAX_PATHS;

/* The old array is left alone, since children may share it. */
static bool add_names(RulesParser *parser, const RuleField *field, Span text, void *value) {
    PlacedNames *list = value;
    if (span_is(text, "none")) return true;
    PlacedName *items = ARENA_ARRAY(parser->arena, PlacedName, MODEL_MAX_LISTED);
    for (int32_t i = 0; i < list->count; i++) items[i] = list->items[i];
    list->items = items;
    for (bool more = true; more;) {
        Span item = text;
        more = span_split(text, ',', &item, &text);
        if (list->count == MODEL_MAX_LISTED)
            return diag_error(parser->diag, item.where, "%s may list at most %d", field->key, MODEL_MAX_LISTED);
        PlacedName *next = &items[list->count];
        if (!read_name(parser, field, item, next)) return false;
        if (field->syntax == &SYNTAX_PATHS && !read_path(parser, field, item, next)) return false;
        list->count += next->text != NULL;
    }
    return true;
}

static bool parse_names(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(PlacedNames *)value = (PlacedNames){0};
    return add_names(parser, field, text, value);
}

/* The event's own spelling, or NULL after an error. */
static const char *read_event(RulesParser *parser, Span word) {
    static const SectionKind KINDS[] = {SECTION_WEAPON, SECTION_ABILITY};
    int kind = keywords_find(KEYWORDS(CLIP_EVENTS), word);
    if (kind >= 0) return CLIP_EVENTS[kind];
    Suggestion suggestion = {.word = word};
    for (int i = 0; i < CLIP_COUNT; i++) suggestion_offer(&suggestion, CLIP_EVENTS[i]);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const DefinitionList *definitions = &parser->definitions[KINDS[i]];
        int32_t index = definitions_find(definitions, word);
        if (index >= 0) return arena_format(parser->arena, "%s", definitions->definitions[index]->name);
        reference_offer(parser, KINDS[i], &suggestion);
    }
    reference_refuse(parser, "event, weapon or ability", &suggestion);
    return NULL;
}

/* A later choice for an event replaces an earlier one, such as a parent's. */
static bool add_clip(RulesParser *parser, const RuleField *field, Span text, void *value) {
    ClipChoices *choices = value;
    Span event;
    Span animation;
    if (span_is(text, "auto")) return true;
    if (!span_split(text, ':', &event, &animation))
        return diag_error(parser->diag, text.where,
                          "expected an event and an animation, as in `walk: Running_A`, but found %s",
                          span_quote(text).text);
    ClipChoice choice = {read_event(parser, event), {0}};
    if (!choice.event || !read_name(parser, field, animation, &choice.animation)) return false;
    if (span_is(animation, "none")) choice.animation.text = NULL;
    ClipChoice *items = ARENA_ARRAY(parser->arena, ClipChoice, choices->count + 1);
    int32_t count = 0;
    for (int32_t i = 0; i < choices->count; i++)
        if (strcmp(choices->items[i].event, choice.event) != 0) items[count++] = choices->items[i];
    if (count == MODEL_MAX_CLIPS)
        return diag_error(parser->diag, text.where, "a model may have at most %d clips", MODEL_MAX_CLIPS);
    items[count++] = choice;
    *choices = (ClipChoices){items, count};
    return true;
}

static bool parse_clip(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(ClipChoices *)value = (ClipChoices){0};
    return add_clip(parser, field, text, value);
}

static bool parse_key(RulesParser *parser, const RuleField *field, Span text, void *value) {
    uint32_t *key = value;
    *key = 0;
    if (span_is(text, "none")) return true;
    if (!SYNTAX_COLOUR.parse(parser, field, text, key)) return false;
    *key |= TEAM_KEY_GIVEN;
    return true;
}

static const Syntax SYNTAX_FILE = {"a path", .parse = parse_file, .derive = derive_file};
static const Syntax SYNTAX_PATH = {"a path", .parse = parse_path};
static const Syntax SYNTAX_PATHS = {"paths", .parse = parse_names, .add = add_names, .repeats = true};
static const Syntax SYNTAX_NAMES = {"names", .parse = parse_names, .add = add_names, .repeats = true};
static const Syntax SYNTAX_CLIP = {"`event: animation`", .parse = parse_clip, .add = add_clip, .repeats = true};
static const Syntax SYNTAX_KEY = {"`#rrggbb`", .parse = parse_key, .allows_comment_marks = true};

#define RANGED(syntax, member, scale, low, high) \
    &SYNTAX_##syntax, offsetof(SectionValues, model.member), (scale), (low), (high)
#define PLAIN(syntax, member) RANGED(syntax, member, 0, 0, 0)

const RuleField MODEL_FIELDS[MODEL_FIELD_COUNT] = {
    {"file", PLAIN(FILE, file), "models/NAME.glb", "The model's file."},
    {"scale", RANGED(NUMBER, scale, FIXED_ONE, FIXED_ONE / 16, 8 * FIXED_ONE), "1",
     "Its size, where 1 just fits the unit's disc or footprint."},
    {"turn", RANGED(NUMBER, turn_degrees, 1, -360, 360), "0",
     "Degrees about the upright, anticlockwise from above, until it faces +z."},
    {"tilt", RANGED(NUMBER, tilt_degrees, 1, -360, 360), "0",
     "Degrees about x, before it is turned. `-90` stands up a file with +z up."},
    {"lift", RANGED(NUMBER, lift, FIXED_ONE, -8 * FIXED_ONE, 8 * FIXED_ONE), "0",
     "How far it is raised off the ground, in the unit's radii."},
    {"hide", PLAIN(NAMES, hidden), "none", "Parts and materials to leave out. A `*` stands for any letters."},
    {"turret", PLAIN(NAMES, turret), "none", "The parts that turn toward the target, in place of `turret`."},
    {"load", PLAIN(NAMES, load), "none", "The parts that show while it carries something, in place of `load`."},
    {"muzzle", PLAIN(NAMES, muzzle), "none", "The node where shots start, in place of `muzzle`."},
    {"team", PLAIN(NAMES, team), "none",
     "Materials that take the player's colour. With a mask or a key, those apply to these alone."},
    {"team_mask", PLAIN(PATH, team_mask), "none",
     "A picture laid over its textures. White takes the player's colour, and black does not."},
    {"team_key", PLAIN(KEY, team_key), "none", "A colour that, in any brightness, becomes the player's."},
    {"team_tolerance", RANGED(SHARE, team_tolerance_percent, 1, 1, 100), "25%",
     "How far from the key a colour may be."},
    {"animations", PLAIN(PATHS, libraries), "none", "Files with more animations for the same bones."},
    {"clip", PLAIN(CLIP, clips), "auto",
     "The animation for an event, a weapon or an ability, as in `walk: Running_A`. Repeat the key for more."},
};

static PlacedNames list_events(const RulesParser *parser) {
    const Rules *rules = &parser->rules;
    PlacedName *items = ARENA_ARRAY(parser->arena, PlacedName, rules->weapon_count + rules->ability_count);
    int32_t count = 0;
    for (int32_t i = 0; i < rules->weapon_count; i++) items[count++].text = rules->weapons[i].name;
    for (int32_t i = 0; i < rules->ability_count; i++) items[count++].text = rules->abilities[i].name;
    return (PlacedNames){items, count};
}

void models_place(RulesParser *parser) {
    const DefinitionList *definitions = &parser->definitions[SECTION_MODEL];
    ModelOptions *sections = ARENA_ARRAY(parser->arena, ModelOptions, definitions->count);
    for (int32_t i = 0; i < definitions->count; i++) {
        const Definition *definition = definitions->definitions[i];
        ModelOptions *section = &sections[i];
        if (definition_is_valid(definition))
            *section = definition->values.model;
        else
            section->file.text = "";
        memcpy(section->name, definition->name, NAME_SIZE);
        if (!section->file.text)
            section->file = (PlacedName){arena_format(parser->arena, "models/%s.glb", section->name),
                                         where_kept(parser, definition->where)};
    }
    ModelBook *book = ARENA_NEW(parser->arena, ModelBook);
    *book = (ModelBook){sections, definitions->count, list_events(parser)};
    parser->rules.models = book;
}
