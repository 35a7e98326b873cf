#include "rules/values.h"

#include <string.h>

uint64_t digest_word(uint64_t hash, const void *value) {
    return digest_number(hash, *(const int32_t *)value);
}

Where mention_add(RulesParser *parser, MentionKind kind, const char *name, Where where) {
    if (where.file) where.file = arena_format(parser->arena, "%s", where.file);
    if (!name[0]) return where;
    Mention *mention = ARENA_NEW(parser->arena, Mention);
    *mention = (Mention){kind, name, where, parser->mentions};
    parser->mentions = mention;
    return where;
}

static bool parse_number(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return field_read_number(field, text, value, parser->diag);
}

/* A slower shot would stay in the air for longer than the world keeps room for it. */
static bool parse_projectile_speed(RulesParser *parser, const RuleField *field, Span text, void *value) {
    const Fixed *speed = value;
    return parse_number(parser, field, text, value) &&
           (*speed == 0 || *speed >= FIXED_ONE ||
            diag_error(parser->diag, text.where, "%s must be at least 1, or 0 to hit at once", field->key));
}

/* The sign is required, since a bare 2 could as well mean two more, or twice as much. */
static bool parse_percent(RulesParser *parser, const RuleField *field, Span text, void *value) {
    if (text.size && text.bytes[text.size - 1] == '%')
        return parse_number(parser, field, span_slice(text, 0, text.size - 1), value);
    return diag_error(parser->diag, text.where, "%s must be a change in percent, such as `+20%%`, but is %s",
                      field->key, span_quote(text).text);
}

const Syntax SYNTAX_NUMBER = {.parse = parse_number, .digest = digest_word};
const Syntax SYNTAX_PROJECTILE_SPEED = {.parse = parse_projectile_speed, .digest = digest_word};
const Syntax SYNTAX_PERCENT = {"percent", .parse = parse_percent, .digest = digest_word};

static bool parse_switch(RulesParser *parser, const RuleField *field, Span text, void *value) {
    static const char *const WORDS[] = {"no", "yes", "false", "true"};
    int choice = keywords_find(KEYWORDS(WORDS), text);
    *(bool *)value = choice % 2 == 1;
    return choice >= 0 || diag_error(parser->diag, text.where, "%s must be `yes` or `no`, but is %s", field->key,
                                     span_quote(text).text);
}

static uint64_t digest_switch(uint64_t hash, const void *value) {
    return digest_number(hash, *(const bool *)value);
}

static bool parse_trigger(RulesParser *parser, const RuleField *field, Span text, void *value) {
    static const char *const WORDS[] = {[TRIGGER_CAST] = "cast", [TRIGGER_PULSE] = "pulse", [TRIGGER_DEATH] = "death"};
    int choice = keywords_read(KEYWORDS(WORDS), text, field->syntax->name, parser->diag);
    if (choice >= 0) *(Trigger *)value = (Trigger)choice;
    return choice >= 0;
}

static bool parse_whom(RulesParser *parser, const RuleField *field, Span text, void *value) {
    static const char *const WORDS[] = {[WHOM_SELF] = "self", [WHOM_FRIENDS] = "friends", [WHOM_ENEMIES] = "enemies"};
    int choice = keywords_read(KEYWORDS(WORDS), text, field->syntax->name, parser->diag);
    if (choice >= 0) *(Whom *)value = (Whom)choice;
    return choice >= 0;
}

_Static_assert(sizeof(Trigger) == sizeof(int32_t) && sizeof(Whom) == sizeof(int32_t), "they are digested as words");

const Syntax SYNTAX_SWITCH = {"`yes` or `no`", .parse = parse_switch, .digest = digest_switch};
const Syntax SYNTAX_TRIGGER = {"`cast`, `pulse` or `death`", .parse = parse_trigger, .digest = digest_word};
const Syntax SYNTAX_WHOM = {"`self`, `friends` or `enemies`", .parse = parse_whom, .digest = digest_word};

/* A copy; NULL after an error. */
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

static void derive_title(RulesParser *parser, const Definition *definition, void *value) {
    char *title = arena_format(parser->arena, "%s", definition->name);
    for (char *letter = title; *letter; letter++)
        if (*letter == '-' || *letter == '_') *letter = ' ';
    if (*title >= 'a' && *title <= 'z') *title = (char)(*title - 'a' + 'A');
    *(const char **)value = title;
}

/* A game that someone else made must not reach files outside its own folder. */
static bool stays_in_folder(const char *path) {
    if (*path == '/' || strchr(path, ':')) return false;
    for (const char *dots = path; (dots = strstr(dots, "..")); dots++)
        if ((dots == path || dots[-1] == '/') && (!dots[2] || dots[2] == '/')) return false;
    return true;
}

static bool parse_path(RulesParser *parser, const RuleField *field, Span text, void *value) {
    char *path = read_text(parser, field, span_is(text, "none") ? span_of("") : text);
    if (!path) return false;
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    if (!stays_in_folder(path))
        return diag_error(parser->diag, text.where, "%s must be a path inside the game's folder, but is %s", field->key,
                          span_quote(text).text);
    MentionKind kind = field->syntax == &SYNTAX_MODEL ? MENTION_MODEL : MENTION_SOUND;
    *(AssetPath *)value = (AssetPath){path, mention_add(parser, kind, path, text.where)};
    return true;
}

/* A lost line may have named another model. */
static void derive_model(RulesParser *parser, const Definition *definition, void *value) {
    const char *path = definition->invalid ? "" : arena_format(parser->arena, "models/%s.glb", definition->name);
    *(AssetPath *)value = (AssetPath){path, mention_add(parser, MENTION_MODEL, path, definition->where)};
}

const Syntax SYNTAX_TITLE = {"text", .parse = parse_title, .derive = derive_title, .personal = true,
                             .keeps_marks = true};
const Syntax SYNTAX_TEXT = {"text", .parse = parse_text, .keeps_marks = true};
const Syntax SYNTAX_MODEL = {"a path", .parse = parse_path, .derive = derive_model};
const Syntax SYNTAX_SOUND = {"a path", .parse = parse_path};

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

const Syntax SYNTAX_COLOUR = {"`#rrggbb`", .parse = parse_colour, .keeps_marks = true};
