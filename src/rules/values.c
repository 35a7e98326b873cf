/* Parses plain values: numbers, choices, texts, paths, colours and curves. */
#include "rules/syntaxes.h"
#include <string.h>

uint64_t hash_word(uint64_t hash, const void *value) {
    return hash_number(hash, *(const int32_t *)value);
}

Where where_kept(RulesParser *parser, Where where) {
    if (where.file) where.file = arena_format(parser->arena, "%s", where.file);
    return where;
}

Where asset_use_add(RulesParser *parser, AssetUseKind kind, const char *name, Where where) {
    where = where_kept(parser, where);
    if (!name[0]) return where;
    AssetUse *use = ARENA_NEW(parser->arena, AssetUse);
    *use = (AssetUse){kind, name, where, parser->asset_uses};
    parser->asset_uses = use;
    return where;
}

static bool parse_number(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return field_read_number(field, text, value, parser->diag);
}

/* A slower projectile would fly for longer than the world keeps room for it. */
static bool parse_projectile_speed(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const Fixed *speed = value;
    return parse_number(parser, field, text, value) &&
           (*speed == 0 || *speed >= FIXED_ONE ||
            diag_error(parser->diag, text.where, "%s must be at least 1, or 0 to hit at once", field->key));
}

static bool parse_time_or_word(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(int32_t *)value = 0;
    return span_is(text, field->syntax == &SYNTAX_LASTS ? "forever" : "auto") ||
           parse_number(parser, field, text, value);
}

const Syntax SYNTAX_NUMBER = {.parse = parse_number, .hash = hash_word};
const Syntax SYNTAX_PROJECTILE_SPEED = {.parse = parse_projectile_speed, .hash = hash_word};
const Syntax SYNTAX_LASTS = {"`forever`, or seconds", .parse = parse_time_or_word, .hash = hash_word};
const Syntax SYNTAX_COOLDOWN = {"`auto`, or seconds", .parse = parse_time_or_word, .hash = hash_word};

/* A limit that is not raised adds nothing, so that rules keep the fingerprint that stored files have for them. */
static uint64_t hash_raise(uint64_t hash, const char *limit, const int32_t *raise) {
    return *raise ? hash_number(hash_name(hash, limit), *raise) : hash;
}

static uint64_t hash_more_supply(uint64_t hash, const void *value) {
    return hash_raise(hash, "supply_cap", value);
}

static uint64_t hash_more_units(uint64_t hash, const void *value) {
    return hash_raise(hash, "unit_limit", value);
}

static uint64_t hash_more_time(uint64_t hash, const void *value) {
    return hash_raise(hash, "time_limit", value);
}

static uint64_t hash_detour(uint64_t hash, const void *value) {
    return hash_raise(hash, "max_detour", value);
}

const Syntax SYNTAX_DETOUR = {.parse = parse_number, .hash = hash_detour};
const Syntax SYNTAX_MORE_TIME = {.parse = parse_number, .hash = hash_more_time};
const Syntax SYNTAX_MORE_SUPPLY = {.parse = parse_number, .hash = hash_more_supply};
const Syntax SYNTAX_MORE_UNITS = {.parse = parse_number, .hash = hash_more_units};

static bool parse_footprint(RulesParser *parser, const RuleField *field, Span text, void *value) {
    UnitType *type = value;
    Span width = span_take_word(&text);
    if (!parse_number(parser, field, width, &type->footprint_width) ||
        !parse_number(parser, field, text.size ? text : width, &type->footprint_depth))
        return false;
    type->footprint = int_max(type->footprint_width, type->footprint_depth);
    return !type->footprint_width == !type->footprint_depth ||
           diag_error(parser->diag, width.where, "both sides of a footprint must be at least 1");
}

/* A square adds only its side, so that rules keep the fingerprint that stored files have for them. */
static uint64_t hash_footprint(uint64_t hash, const void *value) {
    const UnitType *type = value;
    hash = hash_number(hash, type->footprint_width);
    return type_can_turn(type) ? hash_number(hash, type->footprint_depth) : hash;
}

const Syntax SYNTAX_FOOTPRINT = {"one or two whole numbers", .parse = parse_footprint, .hash = hash_footprint};

static bool parse_switch(RulesParser *parser, const RuleField *field, Span text, void *value) {
    static const char *const WORDS[] = {"no", "yes", "false", "true"};
    int choice = keywords_find(KEYWORDS(WORDS), text);
    *(bool *)value = choice % 2 == 1;
    return choice >= 0 || diag_error(parser->diag, text.where, "%s must be `yes` or `no`, but is %s", field->key,
                                     span_quote(text).text);
}

static uint64_t hash_switch(uint64_t hash, const void *value) {
    return hash_number(hash, *(const bool *)value);
}

/* The value is an enum: the index of the word among the syntax's choices. */
static bool parse_choice(RulesParser *parser, const RuleField *field, Span text, void *value) {
    int choice = keywords_read(field->syntax->choices, text, field->syntax->name, parser->diag);
    if (choice >= 0) *(int32_t *)value = choice;
    return choice >= 0;
}

static const char *const TRIGGERS[] = {
    [TRIGGER_CAST] = "cast",           [TRIGGER_PULSE] = "pulse", [TRIGGER_DEATH] = "death",
    [TRIGGER_TOGGLE] = "toggle",       [TRIGGER_HIT] = "hit",     [TRIGGER_HURT] = "hurt",
    [TRIGGER_KILL] = "kill",           [TRIGGER_FIRE] = "fire",   [TRIGGER_FINISHED] = "finished",
    [TRIGGER_CONDITION] = "condition", [TRIGGER_LOAD] = "load",   [TRIGGER_RUN] = "run"};
static const char *const WHOMS[] = {[WHOM_TARGET] = "target",
                                    [WHOM_SELF] = "self",
                                    [WHOM_FRIENDS] = "friends",
                                    [WHOM_ENEMIES] = "enemies",
                                    [WHOM_ALL] = "all"};
static const char *const POOL_STYLES[] = {
    [POOL_BAR] = "bar", [POOL_PIPS] = "pips", [POOL_NUMBER] = "number", [POOL_HIDDEN] = "hidden"};
static const char *const SHAPES[SHAPE_COUNT] = {
    [SHAPE_NONE] = "none",     [SHAPE_GLOW] = "glow",     [SHAPE_PUFF] = "puff",   [SHAPE_STAR] = "star",
    [SHAPE_STREAK] = "streak", [SHAPE_FLAME] = "flame",   [SHAPE_BEAM] = "beam",   [SHAPE_RING] = "ring",
    [SHAPE_STAIN] = "stain",   [SHAPE_VOXELS] = "voxels", [SHAPE_MODEL] = "model", [SHAPE_REMAINS] = "remains"};

#define CHOICE_OF(words) .parse = parse_choice, .choices = {words, sizeof *(words), COUNT_OF(words)}
_Static_assert(sizeof(Trigger) == 4 && sizeof(Whom) == 4 && sizeof(PoolStyle) == 4 && sizeof(EffectShape) == 4,
               "a choice is an int32_t");

const Syntax SYNTAX_SWITCH = {"`yes` or `no`", .parse = parse_switch, .hash = hash_switch};
const Syntax SYNTAX_TRIGGER = {"a trigger", CHOICE_OF(TRIGGERS), .hash = hash_word};
const Syntax SYNTAX_WHOM = {"`target`, `self`, `friends`, `enemies` or `all`", CHOICE_OF(WHOMS), .hash = hash_word};
const Syntax SYNTAX_POOL_STYLE = {"`bar`, `pips`, `number` or `hidden`", CHOICE_OF(POOL_STYLES), .hash = hash_word};
const Syntax SYNTAX_SHAPE = {"a shape", CHOICE_OF(SHAPES)};

/* Copies a text value; NULL after an error. */
static char *read_text(RulesParser *parser, const RuleField *field, Span text) {
    if (text.size > RULES_MAX_TEXT) {
        diag_error(parser->diag, text.where, "%s is longer than %d bytes", field->key, RULES_MAX_TEXT);
        return NULL;
    }
    if (!span_expect_prose(text, parser->diag)) return NULL;
    char *copy = arena_format(parser->arena, "%.*s", text.size, text.bytes);
    for (char *tab = copy; (tab = strchr(tab, '\t'));) *tab = ' ';
    return copy;
}

static bool parse_text(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const char **string = value;
    *string = span_is(text, "none") ? "" : read_text(parser, field, text);
    return *string != NULL;
}

static bool parse_title(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const char **title = value;
    *title = read_text(parser, field, text);
    return *title && (**title || diag_error(parser->diag, text.where, "%s is missing", field->key));
}

const char *title_of_name(Arena *arena, const char *name) {
    char *title = arena_format(arena, "%s", name);
    for (char *letter = title; *letter; letter++)
        if (*letter == '-' || *letter == '_') *letter = ' ';
    if (*title >= 'a' && *title <= 'z') *title = (char)(*title - 'a' + 'A');
    return title;
}

static void derive_title(RulesParser *parser, const Definition *definition, void *value) {
    *(const char **)value = title_of_name(parser->arena, definition->name);
}

/* A game that someone else made must not reach files outside its own folder. */
static bool stays_in_folder(const char *path) {
    if (*path == '/' || strchr(path, ':')) return false;
    for (const char *dots = path; (dots = strstr(dots, "..")); dots++)
        if ((dots == path || dots[-1] == '/') && (!dots[2] || dots[2] == '/')) return false;
    return true;
}

const char *asset_path_check(RulesParser *parser, const RuleField *field, Span text) {
    char *path = read_text(parser, field, span_is(text, "none") ? span_of("") : text);
    if (!path) return NULL;
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    if (stays_in_folder(path)) return path;
    diag_error(parser->diag, text.where, "%s must be a path inside the game's folder, but is %s", field->key,
               span_quote(text).text);
    return NULL;
}

bool asset_path_read(RulesParser *parser, const RuleField *field, Span text, AssetUseKind kind, AssetPath *asset) {
    const char *path = asset_path_check(parser, field, text);
    if (!path) return false;
    *asset = (AssetPath){path, asset_use_add(parser, kind, path, text.where)};
    return true;
}

static bool parse_path(RulesParser *parser, const RuleField *field, Span text, void *value) {
    AssetUseKind kind =
        field->syntax == &SYNTAX_MODEL || field->syntax == &SYNTAX_OTHER_MODEL ? USE_OF_MODEL : USE_OF_SOUND;
    return asset_path_read(parser, field, text, field->syntax == &SYNTAX_PICTURE ? USE_OF_PICTURE : kind, value);
}

/* An invalid definition gets no default model, since a skipped line may have named another. */
static void derive_model(RulesParser *parser, const Definition *definition, void *value) {
    Span name = span_of(definition->name);
    bool has_section = definitions_find(&parser->definitions[SECTION_MODEL], name) >= 0;
    const char *path = arena_format(parser->arena, has_section ? "%s" : "models/%s.glb", definition->name);
    if (definition->invalid) path = "";
    *(AssetPath *)value = (AssetPath){path, asset_use_add(parser, USE_OF_MODEL, path, definition->where)};
}

const Syntax SYNTAX_TITLE = {"text", .parse = parse_title, .derive = derive_title, .not_inherited = true,
                             .allows_comment_marks = true};
const Syntax SYNTAX_TEXT = {"text", .parse = parse_text, .allows_comment_marks = true};
const Syntax SYNTAX_MODEL = {"a path", .parse = parse_path, .derive = derive_model};
const Syntax SYNTAX_PICTURE = {"a path", .parse = parse_path};
const Syntax SYNTAX_OTHER_MODEL = {"a path", .parse = parse_path};
const Syntax SYNTAX_SOUND = {"a path", .parse = parse_path};

/* A voice is only ever looked up in a list of folders, so any text is safe. */
static bool parse_voice(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const char *name = read_text(parser, field, span_is(text, "none") ? span_of("") : text);
    if (name) *(AssetPath *)value = (AssetPath){name, text.where};
    return name != NULL;
}

const Syntax SYNTAX_VOICE = {"a folder's name", .parse = parse_voice};

static bool parse_colour(RulesParser *parser, const RuleField *field, Span text, void *value) {
    static const char DIGITS[] = "0123456789abcdef0123456789ABCDEF";
    Span hex = span_slice(text, text.size && text.bytes[0] == '#', text.size);
    uint32_t *colour = value;
    int count = 0;
    *colour = 0;
    for (const char *digit; count < hex.size && (digit = strchr(DIGITS, hex.bytes[count])); count++)
        *colour = *colour << 4 | (uint32_t)(digit - DIGITS) % 16;
    return (count == 6 && hex.size == 6) ||
           diag_error(parser->diag, text.where, "%s must be six hex digits, such as `#ffaa00`, but is %s", field->key,
                      span_quote(text).text);
}

const Syntax SYNTAX_COLOUR = {"`#rrggbb`", .parse = parse_colour, .allows_comment_marks = true};

/* The sign is required, since a bare 1 could as well mean 100%. */
static bool parse_share(RulesParser *parser, const RuleField *field, Span text, void *value) {
    if (text.size && text.bytes[text.size - 1] == '%')
        return field_read_number(field, span_slice(text, 0, text.size - 1), value, parser->diag);
    return diag_error(parser->diag, text.where, "%s must be in percent, such as `50%%`, but is %s", field->key,
                      span_quote(text).text);
}

static bool parse_own_colour(RulesParser *parser, const RuleField *field, Span text, void *value) {
    *(int32_t *)value = OWN_COLOUR;
    return span_is(text, "own") || SYNTAX_COLOUR.parse(parser, field, text, value);
}

/* Takes all up to the word `to`, and that word, off `text`. False if there is no such word, and all was taken. */
static bool take_stop(Span *text, Span *stop) {
    *stop = *text;
    while (text->size) {
        Span word = span_take_word(text);
        if (!span_is(word, "to")) continue;
        *stop = span_slice(*stop, 0, (int)(word.bytes - stop->bytes));
        return true;
    }
    return false;
}

/* The word `to` separates the stops, since a comma could be a decimal comma. */
static bool read_curve(RulesParser *parser, const RuleField *field, Span text, Curve *curve, const Syntax *each) {
    *curve = (Curve){0};
    for (bool more = true; more; curve->count++) {
        Span stop;
        more = take_stop(&text, &stop);
        if (curve->count == EFFECT_MAX_STOPS)
            return diag_error(parser->diag, stop.where, "%s may pass through at most %d values", field->key,
                              EFFECT_MAX_STOPS);
        Span rest = stop;
        span_take_word(&rest);
        if (rest.size && !span_is(rest, "%"))
            return diag_error(parser->diag, stop.where, "%s must be one value, or several with `to` between, but is %s",
                              field->key, span_quote(stop).text);
        if (!each->parse(parser, field, stop, &curve->stops[curve->count])) return false;
    }
    return true;
}

static bool parse_curve(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_curve(parser, field, text, value, &SYNTAX_NUMBER);
}

static bool parse_percent_curve(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_curve(parser, field, text, value, &SYNTAX_SHARE);
}

static bool parse_colour_curve(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return read_curve(parser, field, text, value, &(Syntax){.parse = parse_own_colour});
}

/* Only the renderer looks the name up, so the name keeps its place in the file for that error message. */
static bool parse_effect_name(RulesParser *parser, const RuleField *field, Span text, void *value) {
    char name[NAME_SIZE];
    EffectName *effect = value;
    *effect = (EffectName){0};
    if (span_is(text, "auto")) return true;
    if (!span_read_name(text, field->key, name, parser->diag)) return false;
    effect->name = arena_format(parser->arena, "%s", name);
    effect->where = asset_use_add(parser, USE_OF_EFFECT, effect->name, text.where);
    return true;
}

const Syntax SYNTAX_SHARE = {"percent", .parse = parse_share};
const Syntax SYNTAX_FACTOR = {"percent", .parse = parse_share, .hash = hash_word};
const Syntax SYNTAX_CURVE = {"a curve", .parse = parse_curve};
const Syntax SYNTAX_PERCENT_CURVE = {"a curve in percent", .parse = parse_percent_curve};
const Syntax SYNTAX_COLOUR_CURVE = {"a curve of `#rrggbb` or `own`", .parse = parse_colour_curve,
                                    .allows_comment_marks = true};
const Syntax SYNTAX_EFFECT_NAME = {"an effect, or `none`", .parse = parse_effect_name};
