/* Splits rules and effects files into sections and `key = value` lines. */
#include "rules/parser.h"
#include <string.h>

enum { MAX_REPEATED_LINES = 256 };

static const char INHERITS[] = "inherits";
static const char CHANGE[] = "change";

/* Records a line that could not be parsed; with no `line`, a whole file. */
static void skip_line(RulesParser *parser, const Span *line, bool is_heading) {
    enum { LONGEST = 1000 };
    SkippedLine *entry = ARENA_NEW(parser->arena, SkippedLine);
    *entry = (SkippedLine){line ? arena_format(parser->arena, "%.*s", int_min(line->size, LONGEST), line->bytes) : NULL,
                           is_heading, parser->skipped};
    parser->skipped = entry;
}

/* Takes the next line, unless it starts a section. */
static bool take_entry(TextReader *reader, Span *line) {
    TextReader ahead = *reader;
    if (!text_next_line(&ahead, line) || line->bytes[0] == '[') return false;
    *reader = ahead;
    return true;
}

/* Where the key's value belongs, or NULL. */
static Span *find_text(Definition *definition, Span key, Diag *diag) {
    const SectionSchema *section = &SECTIONS[definition->kind];
    bool can_inherit = !section_is_nameless(definition->kind);
    if (can_inherit && span_is(key, INHERITS)) return &definition->parent;
    int found = section_find_field(section, key);
    if (found >= 0) return &definition->texts[found];

    Suggestion suggestion = {.word = key};
    for (int index = 0; index < section->field_count; index++)
        suggestion_offer(&suggestion, section->fields[index].key);
    if (can_inherit) suggestion_offer(&suggestion, INHERITS);
    for (int kind = 0; kind < SECTION_KINDS && !suggestion.best; kind++) {
        if (section_find_field(&SECTIONS[kind], key) < 0 || definition->kind == SECTION_EFFECT) continue;
        diag_error(diag, key.where, "%s is a key of `[%s]`, not of `[%s]`", span_quote(key).text,
                   SECTIONS[kind].keyword, section->keyword);
        return NULL;
    }
    diag_error(diag, key.where, "expected a key of `[%s]`, but found %s%s", section->keyword, span_quote(key).text,
               suggestion_phrase(&suggestion).text);
    return NULL;
}

/* Other INI files have taught people to put quotes around values. */
static Span unquoted(Span value) {
    bool quoted = value.size >= 2 && value.bytes[0] == '"' &&
                  memchr(value.bytes + 1, '"', (size_t)value.size - 1) == value.bytes + value.size - 1;
    return quoted ? span_slice(value, 1, value.size - 1) : value;
}

static void add_more_text(Arena *scratch, Definition *definition, MoreText more) {
    MoreText **link = &definition->more;
    while (*link) link = &(*link)->next;
    *(*link = ARENA_NEW(scratch, MoreText)) = more;
}

/* Whether the line is for the section's last field, which takes the keys that only other sections can explain. */
static bool is_other_key(const Definition *definition, Span key) {
    const SectionSchema *section = &SECTIONS[definition->kind];
    int last = section->field_count - 1;
    int found = section_find_field(section, key);
    return section->fields[last].syntax->takes_other_keys && !span_is(key, INHERITS) && (found < 0 || found == last);
}

static bool scan_other_key(Arena *scratch, Span line, Span key, Definition *definition, Diag *diag) {
    char name[NAME_SIZE];
    if (!span_read_name(key, "the key", name, diag)) return false;
    for (const MoreText *more = definition->more; more; more = more->next) {
        Span earlier;
        if (span_split(more->text, '=', &earlier, &(Span){0}) && span_is(earlier, name))
            return diag_error(diag, key.where, "%s was already set on line %d", span_quote(key).text,
                              earlier.where.line);
    }
    if (++definition->more_count > MAX_REPEATED_LINES)
        return diag_error(diag, key.where, "a section may have at most %d such lines", MAX_REPEATED_LINES);
    add_more_text(scratch, definition, (MoreText){SECTIONS[definition->kind].field_count - 1, true, line, NULL});
    return true;
}

static bool scan_entry(Arena *scratch, const TextReader *reader, Span line, Definition *definition, Diag *diag) {
    Span key;
    Span value;
    if (!span_split(line, '=', &key, &value))
        return diag_error(diag, line.where, "expected `key = value`, but found %s", span_quote(line).text);
    bool adds = key.size && key.bytes[key.size - 1] == '+';
    key = span_slice(key, 0, key.size - adds);
    if (!adds && is_other_key(definition, key)) return scan_other_key(scratch, line, key, definition, diag);
    Span *slot = find_text(definition, key, diag);
    if (!slot) return false;
    const RuleField *field =
        slot == &definition->parent ? NULL : &SECTIONS[definition->kind].fields[slot - definition->texts];
    if (adds && !(field && field->syntax->add && !field->syntax->takes_other_keys))
        return diag_error(diag, key.where, "%s cannot be added to; give its whole value after `=`",
                          span_quote(key).text);
    if (adds) slot = &definition->additions[slot - definition->texts];
    if (slot->bytes && field && field->syntax->repeats) {
        if (++definition->more_count > MAX_REPEATED_LINES)
            return diag_error(diag, key.where, "a section may repeat its keys on at most %d lines", MAX_REPEATED_LINES);
        int index = (int)(field - SECTIONS[definition->kind].fields);
        add_more_text(scratch, definition, (MoreText){index, adds, unquoted(value), NULL});
        return true;
    }
    if (slot->bytes)
        return diag_error(diag, key.where, "%s was already set on line %d", span_quote(key).text, slot->where.line);
    *slot = unquoted(field && field->syntax->allows_comment_marks ? text_keep_marks(reader, value) : value);
    return true;
}

static bool scan_heading(const RulesParser *parser, Span line, Definition *definition, bool *is_change) {
    Diag *diag = parser->diag;
    Span inside;
    Span after;
    if (line.bytes[0] != '[' || !span_split(span_slice(line, 1, line.size), ']', &inside, &after))
        return diag_error(diag, line.where, "expected a heading such as `[%s NAME]`, but found %s",
                          SECTIONS[int_max(parser->first_kind, SECTION_UNIT)].keyword, span_quote(line).text);
    Span keyword = span_take_word(&inside);
    *is_change = span_is(keyword, CHANGE);
    if (*is_change) keyword = span_take_word(&inside);
    Suggestion misspelt = {.word = keyword};
    suggestion_offer(&misspelt, CHANGE);
    if (misspelt.best && !*is_change)
        return diag_error(diag, keyword.where, "expected a kind of section, but found %s%s", span_quote(keyword).text,
                          suggestion_phrase(&misspelt).text);
    Keywords kinds = {&SECTIONS[parser->first_kind], sizeof(SectionSchema), parser->kind_count};
    int stray = keywords_find(kinds, keyword) < 0 ? keywords_find(KEYWORDS(SECTIONS), keyword) : -1;
    if (stray >= 0)
        return diag_error(diag, keyword.where, "`[%s]` belongs in the folder `%s`", SECTIONS[stray].keyword,
                          stray == SECTION_EFFECT ? "effects" : "rules");
    int kind = keywords_read(kinds, keyword, "a kind of section", diag);
    if (kind < 0) return false;
    definition->kind = (SectionKind)(parser->first_kind + kind);
    if (section_is_nameless(definition->kind)) {
        if (inside.size)
            return diag_error(diag, inside.where, "`[%s]` takes no name%s", SECTIONS[definition->kind].keyword,
                              definition->kind == SECTION_GAME ? "; give it a `title` instead" : "");
        inside = keyword;
    }
    definition->where = inside.where;
    return span_read_name(inside, "the name", definition->name, diag) && span_expect_end(after, diag);
}

static bool name_is_free(const RulesParser *parser, const Definition *definition, SectionKind among) {
    const DefinitionList *definitions = &parser->definitions[among];
    int32_t earlier = definitions_find(definitions, span_of(definition->name));
    if (earlier < 0) return true;
    Where first = definitions->definitions[earlier]->where;
    const char *keyword = SECTIONS[among].keyword;
    const char *advice =
        among != definition->kind ? ", and the two kinds cannot share a name"
        : section_is_nameless(among)
            ? arena_format(parser->arena, "; to alter it, write `[change %s]`", keyword)
            : arena_format(parser->arena, "; to alter it, write `[change %s %s]`", keyword, definition->name);
    return diag_error(parser->diag, definition->where, "%s `%s` is already defined at %s:%d%s", keyword,
                      definition->name, first.file, first.line, advice);
}

static bool can_add(const RulesParser *parser, const Definition *definition) {
    SectionKind kind = definition->kind;
    if (!name_is_free(parser, definition, kind)) return false;
    /* The kinds of each row are named in the same lists. */
    static const SectionKind SHARING[][2] = {{SECTION_UNIT, SECTION_UPGRADE},
                                             {SECTION_UNIT, SECTION_FACTION},
                                             {SECTION_UPGRADE, SECTION_FACTION},
                                             {SECTION_RESOURCE, SECTION_POOL}};
    for (int i = 0; i < 2 * COUNT_OF(SHARING); i++)
        if (SHARING[i / 2][i % 2] == kind && !name_is_free(parser, definition, SHARING[i / 2][1 - i % 2])) return false;
    if (kind == SECTION_OPTION && strlen(definition->name) >= NAME_SIZE / 2)
        return diag_error(parser->diag, definition->where, "an option's name may have at most %d letters",
                          NAME_SIZE / 2 - 1);
    if (!strcmp(definition->name, "none") ||
        ((kind == SECTION_EFFECT || kind == SECTION_MOVEMENT) && !strcmp(definition->name, "auto")))
        return diag_error(parser->diag, definition->where, "`%s` is reserved; choose another name", definition->name);
    return parser->definitions[kind].count < SECTIONS[kind].limit ||
           diag_error(parser->diag, definition->where, "a game may have at most %d kinds of %s", SECTIONS[kind].limit,
                      SECTIONS[kind].keyword);
}

static bool add_definition(RulesParser *parser, Arena *scratch, Definition *definition, bool is_change) {
    enum { MAX_CHANGES = 4096 };
    if (is_change) {
        if (++parser->change_count > MAX_CHANGES)
            return diag_error(parser->diag, definition->where, "a game may have at most %d changes", MAX_CHANGES);
        *(parser->last_change ? &parser->last_change->next_change : &parser->first_change) = definition;
        parser->last_change = definition;
        return true;
    }
    DefinitionList *definitions = &parser->definitions[definition->kind];
    definitions_drop_built_in(definitions, definition->name);
    if (!can_add(parser, definition)) return false;
    definitions_add(definitions, scratch, definition);
    return true;
}

static void scan_section(RulesParser *parser, Arena *scratch, TextReader *reader, Span heading) {
    enum { MAX_SKIPPED_LINES = SECTION_MAX_FIELDS };
    Definition *definition = ARENA_NEW(scratch, Definition);
    bool is_change = false;
    Span line;
    if (!scan_heading(parser, heading, definition, &is_change) ||
        !add_definition(parser, scratch, definition, is_change)) {
        skip_line(parser, &heading, true);
        for (int count = 0; take_entry(reader, &line); count++)
            if (count < MAX_SKIPPED_LINES) skip_line(parser, &line, false);
        return;
    }
    while (!diag_is_full(parser->diag) && take_entry(reader, &line)) {
        if (scan_entry(scratch, reader, line, definition, parser->diag)) continue;
        definition->invalid = true;
        /* The line may be the next section's heading, without its opening bracket. */
        skip_line(parser, &line, line.bytes[line.size - 1] == ']');
    }
}

void scan_file(RulesParser *parser, Arena *scratch, const TextFile *file) {
    TextReader reader;
    if (!text_open(&reader, file->file, file->text, file->size, "#;", parser->diag)) {
        skip_line(parser, NULL, true);
        return;
    }
    for (Span line; !diag_is_full(parser->diag) && text_next_line(&reader, &line);)
        scan_section(parser, scratch, &reader, line);
    if (diag_is_full(parser->diag)) skip_line(parser, NULL, true);
}

static bool has_word(const char *line, Span word) {
    static const char BETWEEN_WORDS[] = " \t[]=,:\"";
    for (line += strspn(line, BETWEEN_WORDS); *line; line += strspn(line, BETWEEN_WORDS)) {
        size_t size = strcspn(line, BETWEEN_WORDS);
        char name[NAME_SIZE];
        if (span_read_name((Span){.bytes = line, .size = (int)size}, "", name, &(Diag){0}) && span_is(word, name))
            return true;
        line += size;
    }
    return false;
}

static bool may_contain(const SkippedLine *skipped, Span word, bool headings_only) {
    for (const SkippedLine *entry = skipped; entry; entry = entry->older)
        if (!entry->line || ((entry->is_heading || !headings_only) && has_word(entry->line, word))) return true;
    return false;
}

bool skipped_may_define(const SkippedLine *skipped, Span name) {
    return may_contain(skipped, name, true);
}

bool skipped_may_contain(const SkippedLine *skipped, Span word) {
    return may_contain(skipped, word, false);
}
