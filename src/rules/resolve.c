/* Turns the lines of a definition into its values, through `[change ...]`, `inherits`, defaults and `made_by`. */
#include "rules/syntaxes.h"

/* Resolves and returns the parent; NULL if there is none, or after an error. A cycle ends the recursion. */
static const Definition *read_parent(RulesParser *parser, Definition *child) { // NOLINT(misc-no-recursion)
    if (!child->parent.bytes || span_is(child->parent, "none")) return NULL;
    int32_t index = reference_read(parser, child->kind, child->parent);
    Definition *parent = index < 0 ? NULL : parser->definitions[child->kind].definitions[index];
    if (parent && parent->progress == PROGRESS_READING) {
        diag_error(parser->diag, child->parent.where, "`inherits` goes in a circle: `%s` leads back to `%s`",
                   parent->name, child->name);
        parent = NULL;
    }
    if (parent) definition_resolve(parser, parent);
    child->invalid |= !parent || parent->invalid;
    return parent;
}

static void *value_of(Definition *definition, const RuleField *field) {
    return (char *)&definition->values + field->offset;
}

static bool take_default(RulesParser *parser, Definition *definition, const RuleField *field) {
    void *value = value_of(definition, field);
    if (field->syntax->derive) {
        field->syntax->derive(parser, definition, value);
        return true;
    }
    if (field->default_text) return field->syntax->parse(parser, field, span_of(field->default_text), value);
    /* After an error a missing key is not reported, since it is most likely the mistyped one. */
    return !definition->invalid &&
           diag_error(parser->diag, definition->where, "%s `%s` needs a line `%s = ...`. %s",
                      SECTIONS[definition->kind].keyword, definition->name, field->key, field->doc);
}

static void add_more_texts(RulesParser *parser, Definition *definition, int index, bool adds) {
    const RuleField *field = &SECTIONS[definition->kind].fields[index];
    for (const MoreText *more = definition->more; more; more = more->next)
        if (more->field == index && more->adds == adds)
            definition->has_bad_value |= !field->syntax->add(parser, field, more->text, value_of(definition, field));
}

void definition_resolve(RulesParser *parser, Definition *definition) { // NOLINT(misc-no-recursion)
    if (definition->progress != PROGRESS_UNREAD) return;
    definition->progress = PROGRESS_READING;
    const Definition *parent = read_parent(parser, definition);
    definition->inherits_from = parent;
    if (parent) definition->values = parent->values;
    if (parent) definition->has_bad_value = parent->has_bad_value;

    const SectionSchema *section = &SECTIONS[definition->kind];
    for (int index = 0; index < section->field_count && !diag_is_full(parser->diag); index++) {
        const RuleField *field = &section->fields[index];
        void *value = value_of(definition, field);
        if (definition->texts[index].bytes)
            definition->has_bad_value |= !field->syntax->parse(parser, field, definition->texts[index], value);
        else if (!parent || field->syntax->not_inherited)
            definition->has_bad_value |= !take_default(parser, definition, field);
        add_more_texts(parser, definition, index, false);
        if (definition->additions[index].bytes)
            definition->has_bad_value |= !field->syntax->add(parser, field, definition->additions[index], value);
        add_more_texts(parser, definition, index, true);
    }
    definition->progress = PROGRESS_READ;
}

uint64_t definition_hash(uint64_t hash, const Definition *definition) {
    const SectionSchema *section = &SECTIONS[definition->kind];
    hash = hash_name(hash_number(hash, definition->kind), definition->name);
    for (const RuleField *field = section->fields; field < section->fields + section->field_count; field++)
        if (field->syntax->hash) hash = field->syntax->hash(hash, (const char *)&definition->values + field->offset);
    return random_hash(hash);
}

/* `earlier` is another change's line for the same key. Two are refused, since the winner would depend on file names. */
static void move_line(RulesParser *parser, const char *key, Span line, Span *slot, Span *earlier) {
    if (!line.bytes) return;
    if (earlier->bytes)
        diag_error(parser->diag, line.where, "`%s` is already changed at %s:%d; make one line of the two", key,
                   earlier->where.file, earlier->where.line);
    else
        *slot = *earlier = line;
}

/* The later lines of a repeated key go with its first. */
static void move_more_texts(Definition *target, const Definition *change) {
    MoreText **link = &target->more;
    while (*link) {
        const MoreText *more = *link;
        bool from_change = more->adds && target->changes->additions[more->field].bytes;
        if ((change->texts[more->field].bytes && !from_change) || (more->adds && change->additions[more->field].bytes))
            *link = more->next;
        else
            link = &(*link)->next;
    }
    *link = change->more;
}

static void apply_change(RulesParser *parser, Arena *scratch, const Definition *change) {
    Span name = span_of(change->name);
    name.where = change->where;
    int32_t index = reference_read(parser, change->kind, name);
    if (index < 0) return;
    Definition *target = parser->definitions[change->kind].definitions[index];
    if (!target->changes) target->changes = ARENA_NEW(scratch, Definition);
    target->changes->kind = target->kind;
    target->changes->where = change->where;
    target->invalid |= change->invalid;
    target->built_in = false;
    move_more_texts(target, change);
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
        apply_change(parser, scratch, change);
}

/* What the `made_by` lines add to one list of one unit. */
typedef struct ProductSet {
    uint64_t words[PRODUCT_LIMIT / 64];
} ProductSet;

static void note_maker(RulesParser *parser, const Definition *made, Product product, Product maker_index,
                       ProductSet *const added[2]) {
    const Definition *maker = parser->definitions[SECTION_UNIT].definitions[maker_index];
    bool built = made->kind == SECTION_UNIT && made->values.unit.footprint;
    if (!built || maker->values.unit.speed)
        added[built][maker_index].words[product / 64] |= UINT64_C(1) << product % 64;
    else if (definition_is_valid(maker))
        diag_error(parser->diag, made->texts[section_find_field(&SECTIONS[made->kind], span_of("made_by"))].where,
                   "`%s` has a `footprint`, so what builds it needs a `speed`; `%s` has none", made->name, maker->name);
}

/* A unit gets what was added to itself, and to each ancestor whose list it inherits. */
static void extend_list(RulesParser *parser, const Definition *unit, const char *key, const ProductSet *added,
                        Products *list) {
    int field = section_find_field(&SECTIONS[SECTION_UNIT], span_of(key));
    ProductSet all = {0};
    for (const Definition *from = unit; from; from = from->texts[field].bytes ? NULL : from->inherits_from) {
        const ProductSet *own = &added[definitions_find(&parser->definitions[SECTION_UNIT], span_of(from->name))];
        for (int word = 0; word < COUNT_OF(all.words); word++) all.words[word] |= own->words[word];
    }
    for (int32_t i = 0; i < list->count; i++) all.words[list->items[i] / 64] &= ~(UINT64_C(1) << list->items[i] % 64);
    int32_t more = 0;
    for (int word = 0; word < COUNT_OF(all.words); word++) more += __builtin_popcountll(all.words[word]);
    if (!more) return;
    Product *items = ARENA_ARRAY(parser->arena, Product, list->count + more);
    for (int32_t i = 0; i < list->count; i++) items[i] = list->items[i];
    list->items = items;
    for (int word = 0; word < COUNT_OF(all.words); word++)
        for (uint64_t bits = all.words[word]; bits; bits &= bits - 1)
            items[list->count++] = 64 * word + __builtin_ctzll(bits);
}

void changes_add_to_makers(RulesParser *parser, Arena *scratch) {
    static const SectionKind KINDS[] = {SECTION_UNIT, SECTION_UPGRADE};
    const DefinitionList *units = &parser->definitions[SECTION_UNIT];
    ProductSet *const added[] = {ARENA_ARRAY(scratch, ProductSet, units->count),
                                 ARENA_ARRAY(scratch, ProductSet, units->count)};
    for (const SectionKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++)
        for (int32_t index = 0; index < parser->definitions[*kind].count; index++) {
            const Definition *made = parser->definitions[*kind].definitions[index];
            Product product = index + (*kind == SECTION_UPGRADE ? FIRST_UPGRADE : 0);
            Products makers = made->values.made_by;
            for (int32_t maker = 0; definition_is_valid(made) && maker < makers.count; maker++)
                note_maker(parser, made, product, makers.items[maker], added);
        }
    for (int32_t index = 0; index < units->count; index++) {
        Definition *unit = units->definitions[index];
        extend_list(parser, unit, "makes", added[false], &unit->values.unit.makes);
        if (unit->values.unit.speed) extend_list(parser, unit, "builds", added[true], &unit->values.unit.builds);
    }
}
