/* Reads every file's sections into definitions, then ties each unit to its weapon. */
#include "rules/rules.h"

#include "rules/fields.h"

#include <stdlib.h>
#include <string.h>

typedef struct Catalogue {
    Definition *definitions; /* room for RULES_MAX_TYPES */
    int32_t count;
} Catalogue;

typedef struct Parser {
    Diag *diag;
    TextReader reader;
    Catalogue catalogues[SECTION_KINDS];
} Parser;

static const Definition *catalogue_find(const Catalogue *catalogue, const char *name) {
    for (int32_t index = 0; index < catalogue->count; index++)
        if (!strcmp(catalogue->definitions[index].name, name)) return &catalogue->definitions[index];
    return NULL;
}

/* The next line, unless it starts a section. */
static bool take_entry(Parser *parser, Span *line) {
    TextReader ahead = parser->reader;
    if (!text_next_line(&ahead, line) || line->bytes[0] == '[') return false;
    parser->reader = ahead;
    return true;
}

/* `lines` holds the line on which each field was set, or 0. */
static bool read_entry(Span line, const Section *section, int *lines, Definition *definition, Diag *diag) {
    Span key;
    Span value;
    if (!span_split(line, '=', &key, &value))
        return diag_error(diag, line.where, "expected `key = value`, but found %s", span_quote(line).text);
    int index = keywords_read((Keywords){section->fields, sizeof(Field), section->field_count}, key, "a key", diag);
    if (index < 0) return false;
    if (lines[index])
        return diag_error(diag, key.where, "%s was already set on line %d", section->fields[index].key, lines[index]);
    lines[index] = key.where.line;
    return field_parse(&section->fields[index], value, definition, diag);
}

static void read_entries(Parser *parser, const Section *section, Definition *definition) {
    int lines[SECTION_MAX_FIELDS] = {0};
    bool clean = true;
    for (Span line; !diag_is_full(parser->diag) && take_entry(parser, &line);)
        clean = read_entry(line, section, lines, definition, parser->diag) && clean;

    /* After a fault a missing key is no news: it is most likely the mistyped one. */
    for (int index = 0; clean && index < section->field_count; index++) {
        const Field *field = &section->fields[index];
        if (lines[index]) continue;
        if (field->preset)
            field_parse(field, span_of(field->preset), definition, parser->diag);
        else
            diag_error(parser->diag, definition->where, "%s `%s` needs a line `%s = ...`. %s", section->keyword,
                       definition->name, field->key, field->doc);
    }
}

/* The kind of section that `line` starts, or -1. */
static int read_heading(Span line, Definition *definition, Diag *diag) {
    Span inside;
    Span after;
    if (line.bytes[0] != '[' || !span_split(span_slice(line, 1, line.size), ']', &inside, &after)) {
        diag_error(diag, line.where, "expected `[unit NAME]` or `[weapon NAME]`, but found %s", span_quote(line).text);
        return -1;
    }
    int kind = keywords_read(KEYWORDS(SECTIONS), span_take_word(&inside), "a kind of section", diag);
    definition->where = inside.where;
    bool named = kind >= 0 && span_read_name(inside, "the name", definition->name, diag);
    return named && span_expect_end(after, diag) ? kind : -1;
}

static bool read_section(Parser *parser, Span heading) {
    Definition definition = {0};
    int kind = read_heading(heading, &definition, parser->diag);
    if (kind < 0) return false;

    const Section *section = &SECTIONS[kind];
    Catalogue *catalogue = &parser->catalogues[kind];
    const Definition *earlier = catalogue_find(catalogue, definition.name);
    if (earlier)
        return diag_error(parser->diag, definition.where, "%s `%s` is already defined at %s:%d", section->keyword,
                          definition.name, earlier->where.file, earlier->where.line);
    if (!strcmp(definition.name, "none"))
        return diag_error(parser->diag, definition.where, "`none` is reserved; choose another name");
    if (catalogue->count == RULES_MAX_TYPES)
        return diag_error(parser->diag, definition.where, "a game may have at most %d kinds of %s", RULES_MAX_TYPES,
                          section->keyword);
    read_entries(parser, section, &definition);
    catalogue->definitions[catalogue->count++] = definition;
    return true;
}

static void read_file(Parser *parser, const RulesFile *file) {
    if (!text_open(&parser->reader, file->file, file->text, file->size, "#;", parser->diag)) return;
    for (Span line; !diag_is_full(parser->diag) && text_next_line(&parser->reader, &line);)
        if (!read_section(parser, line))
            while (take_entry(parser, &line)) continue;
}

static const Weapon *link_weapon(Arena *arena, const Catalogue *weapons, const Reference *reference, Diag *diag) {
    if (!reference->name[0]) return NULL;
    const Definition *definition = catalogue_find(weapons, reference->name);
    if (!definition) {
        Suggestion suggestion = {.word = span_of(reference->name)};
        for (int32_t index = 0; index < weapons->count; index++)
            suggestion_offer(&suggestion, weapons->definitions[index].name);
        diag_error(diag, reference->where, "no weapon is called `%s`%s", reference->name,
                   suggestion_phrase(&suggestion).text);
        return NULL;
    }
    Weapon *weapon = ARENA_NEW(arena, Weapon);
    *weapon = definition->weapon;
    memcpy(weapon->name, definition->name, NAME_SIZE);
    return weapon;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const UnitType *)a)->name, ((const UnitType *)b)->name);
}

static Rules link_types(Arena *arena, const Parser *parser) {
    const Catalogue *units = &parser->catalogues[SECTION_UNIT];
    Rules rules = {.types = ARENA_ARRAY(arena, UnitType, units->count), .type_count = units->count};
    for (int32_t index = 0; index < units->count; index++) {
        const Definition *definition = &units->definitions[index];
        UnitType *type = &rules.types[index];
        *type = definition->unit;
        memcpy(type->name, definition->name, NAME_SIZE);
        type->weapon = link_weapon(arena, &parser->catalogues[SECTION_WEAPON], &definition->unit_weapon, parser->diag);
    }
    qsort(rules.types, (size_t)rules.type_count, sizeof *rules.types, compare_names);
    return rules;
}

bool rules_parse(Arena *arena, const RulesFile *files, int32_t file_count, Rules *rules, Diag *diag) {
    Arena scratch = {0};
    Parser parser = {.diag = diag};
    int faults_before = diag->count;
    for (int kind = 0; kind < SECTION_KINDS; kind++)
        parser.catalogues[kind].definitions = ARENA_ARRAY(&scratch, Definition, RULES_MAX_TYPES);
    for (int32_t index = 0; index < file_count; index++) read_file(&parser, &files[index]);

    /* A weapon whose section was faulty would be reported again as unknown. */
    *rules = diag->count == faults_before ? link_types(arena, &parser) : (Rules){0};
    arena_free(&scratch);
    return diag->count == faults_before;
}

int32_t rules_find_type(const Rules *rules, const char *name) {
    for (int32_t index = 0; index < rules->type_count; index++)
        if (span_is(span_of(name), rules->types[index].name)) return index;
    return -1;
}
