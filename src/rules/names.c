/* The names that a game makes up without a section for each: tags, damage types and the choices of options. */
#include "rules/syntaxes.h"

#include <string.h>

int32_t tag_find(const Rules *rules, Span name) {
    for (int32_t tag = 0; tag < rules->tag_count; tag++)
        if (span_is(name, rules->tags[tag])) return tag;
    return -1;
}

static int32_t find_or_add_tag(RulesParser *parser, Span name) {
    Rules *rules = &parser->rules;
    int32_t tag = tag_find(rules, name);
    if (tag >= ENGINE_TAG_COUNT) return tag;
    if (tag >= 0)
        diag_error(parser->diag, name.where, "the tag `%s` follows from `flies` and `footprint`; leave it out",
                   rules->tags[tag]);
    else if (span_is(name, "all") || span_is(name, "none"))
        diag_error(parser->diag, name.where, "%s is reserved; choose another name", span_quote(name).text);
    else if (rules->tag_count == RULES_MAX_TAGS)
        diag_error(parser->diag, name.where, "a game may have at most %d tags, the engine's three included",
                   RULES_MAX_TAGS);
    else if (span_read_name(name, "a tag", rules->tags[rules->tag_count], parser->diag))
        return rules->tag_count++;
    return -1;
}

static bool add_tags(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return reference_read_set(parser, field, find_or_add_tag, text, ((Tags *)value)->bits);
}

static bool parse_tags(RulesParser *parser, const RuleField *field, Span text, void *value) {
    return add_tags(parser, field, text, memset(value, 0, sizeof(Tags)));
}

static uint64_t hash_tags(uint64_t hash, const void *value) {
    const Tags *tags = value;
    for (int word = 0; word < COUNT_OF(tags->bits); word++) hash = hash_number(hash, tags->bits[word]);
    return hash;
}

const Syntax SYNTAX_OWN_TAGS = {"names", .parse = parse_tags, .hash = hash_tags, .add = add_tags};

/* The index of `name` among `names`, to which it is added if it is new; -1 after a message. */
static int32_t find_or_add(RulesParser *parser, Span name, char (*names)[NAME_SIZE], int32_t *count, int32_t limit) {
    int32_t found = name_list_index(NAMES_OF(names, *count), name);
    if (found >= 0) return found;
    if (*count == limit) diag_error(parser->diag, name.where, "this list may have at most %d names", limit);
    return *count < limit && span_read_name(name, "a name", names[*count], parser->diag) ? (*count)++ : -1;
}

static int32_t find_or_add_damage_type(RulesParser *parser, Span name) {
    Rules *rules = &parser->rules;
    return find_or_add(parser, name, rules->damage_types, &rules->damage_type_count, RULES_MAX_DAMAGE_TYPES);
}

static bool parse_damage_types(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)value;
    return reference_read_set(parser, field, find_or_add_damage_type, text, &(uint32_t){0});
}

int32_t damage_type_read(RulesParser *parser, Span name) {
    Suggestion suggestion = {.word = name};
    int32_t found = name_list_find(NAMES_OF(parser->rules.damage_types, parser->rules.damage_type_count), &suggestion);
    if (found < 0 && !skipped_may_contain(parser->skipped, name))
        diag_error(parser->diag, name.where, "%s is not among the `damage_types` of `[game]`%s", span_quote(name).text,
                   suggestion_phrase(&suggestion).text);
    return found;
}

static bool parse_damage_type(RulesParser *parser, const RuleField *field, Span text, void *value) {
    (void)field;
    *(int32_t *)value = NO_DAMAGE_TYPE;
    return span_is(text, "none") || (*(int32_t *)value = damage_type_read(parser, text)) >= 0;
}

const Syntax SYNTAX_DAMAGE_TYPES = {"up to 8 names", .parse = parse_damage_types, .add = parse_damage_types};
const Syntax SYNTAX_DAMAGE_TYPE = {"a damage type", .parse = parse_damage_type, .hash = hash_word};

/* An option's name and a choice's must fit one name together. */
enum { LONGEST_CHOICE = NAME_SIZE / 2 - 1 };

static bool add_choices(RulesParser *parser, const RuleField *field, Span text, void *value) {
    Option *option = value;
    for (bool more = true; more && text.size;) {
        Span name = text;
        more = span_split(text, ',', &name, &text);
        if (name.size > LONGEST_CHOICE)
            return diag_error(parser->diag, name.where, "a choice may have at most %d letters", LONGEST_CHOICE);
        if (find_or_add(parser, name, option->choices, &option->choice_count, RULES_MAX_CHOICES) < 0) return false;
    }
    return option->choice_count > 1 ||
           diag_error(parser->diag, text.where, "%s must list at least two, as in `off, on`", field->key);
}

static bool parse_choices(RulesParser *parser, const RuleField *field, Span text, void *value) {
    ((Option *)value)->choice_count = 0;
    return add_choices(parser, field, text, value);
}

static uint64_t hash_choices(uint64_t hash, const void *value) {
    const Option *option = value;
    for (int32_t index = 0; index < option->choice_count; index++) hash = hash_name(hash, option->choices[index]);
    return hash;
}

const Syntax SYNTAX_CHOICES = {"2 to 8 names", .parse = parse_choices, .hash = hash_choices, .add = add_choices};

/* Errors are left for when each line is read in its turn. */
static void declare(RulesParser *parser, SectionKind kind, const char *key) {
    int index = section_find_field(&SECTIONS[kind], span_of(key));
    const RuleField *field = &SECTIONS[kind].fields[index];
    Diag *diag = parser->diag;
    Diag ignored = {0};
    parser->diag = &ignored;
    for (int32_t i = 0; i < parser->definitions[kind].count; i++) {
        const Definition *definition = parser->definitions[kind].definitions[i];
        const Span lines[] = {definition->texts[index], definition->additions[index]};
        for (int line = 0; line < COUNT_OF(lines); line++) {
            ignored.count = 0;
            ignored.text[0] = 0;
            if (lines[line].bytes) field->syntax->parse(parser, field, lines[line], &(Tags){0});
        }
    }
    parser->diag = diag;
}

void names_declare(RulesParser *parser) {
    declare(parser, SECTION_UNIT, "tags");
    declare(parser, SECTION_MODIFIER, "tags");
    declare(parser, SECTION_GAME, "damage_types");
}
