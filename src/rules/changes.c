#include "rules/changes.h"

#include "rules/references.h"

/* `earlier` is the line that another change gave for the same key. Which of two won would depend on file names. */
static void move_line(RulesParser *parser, const char *key, Span line, Span *slot, Span *earlier) {
    if (!line.bytes) return;
    if (earlier->bytes)
        diag_error(parser->diag, line.where, "`%s` is already changed at %s:%d; make one line of the two", key,
                   earlier->where.file, earlier->where.line);
    else
        *slot = *earlier = line;
}

static void apply(RulesParser *parser, Arena *scratch, const Definition *change) {
    Span name = span_of(change->name);
    name.where = change->where;
    int32_t index = reference_read(parser, change->kind, name);
    if (index < 0) return;
    Definition *target = parser->definitions[change->kind].definitions[index];
    if (!target->changes) target->changes = ARENA_NEW(scratch, Definition);
    target->changes->kind = target->kind;
    target->invalid |= change->invalid;
    target->built_in = false;
    move_line(parser, "inherits", change->parent, &target->parent, &target->changes->parent);
    const SectionSchema *section = &SECTIONS[change->kind];
    for (int field = 0; field < section->field_count; field++) {
        const char *key = section->fields[field].key;
        if (change->texts[field].bytes) target->additions[field] = target->changes->additions[field];
        move_line(parser, key, change->texts[field], &target->texts[field], &target->changes->texts[field]);
        move_line(parser, key, change->additions[field], &target->additions[field], &target->changes->additions[field]);
    }
}

void changes_apply(RulesParser *parser, Arena *scratch) {
    for (const Definition *change = parser->first_change; change; change = change->next_change)
        apply(parser, scratch, change);
}

/* Whether `heir` is `maker`, or has its list from there. */
static bool shares_list(const Definition *heir, const Definition *maker, int field) {
    while (heir && heir != maker && !heir->texts[field].bytes) heir = heir->inherits_from;
    return heir == maker;
}

static void add_to_maker(RulesParser *parser, const Definition *made, Product product, Product maker_index) {
    const DefinitionList *units = &parser->definitions[SECTION_UNIT];
    Where where = made->texts[section_find_field(&SECTIONS[made->kind], span_of("made_by"))].where;
    const Definition *maker = units->definitions[maker_index];
    bool built = made->kind == SECTION_UNIT && made->record.unit.footprint;
    if (built && !maker->record.unit.speed) {
        if (definition_is_sound(maker))
            diag_error(parser->diag, where, "`%s` has a `footprint`, so what builds it needs a `speed`; `%s` has none",
                       made->name, maker->name);
        return;
    }
    int field = section_find_field(&SECTIONS[SECTION_UNIT], span_of(built ? "builds" : "makes"));
    for (int32_t index = 0; index < units->count; index++) {
        UnitType *type = &units->definitions[index]->record.unit;
        if (shares_list(units->definitions[index], maker, field) && (!built || type->speed))
            products_add(parser->arena, built ? &type->builds : &type->makes, (Products){&product, 1});
    }
}

void changes_add_to_makers(RulesParser *parser) {
    static const SectionKind KINDS[] = {SECTION_UNIT, SECTION_UPGRADE};
    for (const SectionKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        for (int32_t index = 0; index < parser->definitions[*kind].count; index++) {
            const Definition *made = parser->definitions[*kind].definitions[index];
            Products makers = made->record.made_by;
            for (int32_t maker = 0; definition_is_sound(made) && maker < makers.count; maker++)
                add_to_maker(parser, made, index + (*kind == SECTION_UPGRADE ? FIRST_UPGRADE : 0), makers.items[maker]);
        }
}
