#include "rules/record.h"

#include "rules/references.h"
#include "rules/values.h"

/* NULL if it has none, or after an error. The recursion is no deeper than a catalogue is long. */
static const Definition *read_parent(RulesParser *parser, Definition *heir) { // NOLINT(misc-no-recursion)
    if (!heir->parent.bytes || span_is(heir->parent, "none")) return NULL;
    int32_t index = reference_read(parser, heir->kind, heir->parent);
    Definition *parent = index < 0 ? NULL : parser->definitions[heir->kind].definitions[index];
    if (parent && parent->progress == PROGRESS_READING) {
        diag_error(parser->diag, heir->parent.where, "`inherits` goes in a circle: `%s` leads back to `%s`",
                   parent->name, heir->name);
        parent = NULL;
    }
    if (parent) record_read(parser, parent);
    heir->invalid |= !parent || parent->invalid;
    return parent;
}

static void *value_of(Definition *definition, const RuleField *field) {
    return (char *)&definition->record + field->offset;
}

static bool take_default(RulesParser *parser, Definition *definition, const RuleField *field) {
    void *value = value_of(definition, field);
    if (field->syntax->derive) {
        field->syntax->derive(parser, definition, value);
        return true;
    }
    if (field->preset) return field->syntax->parse(parser, field, span_of(field->preset), value);
    /* After an error a missing key is no news: it is most likely the mistyped one. */
    return !definition->invalid &&
           diag_error(parser->diag, definition->where, "%s `%s` needs a line `%s = ...`. %s",
                      SECTIONS[definition->kind].keyword, definition->name, field->key, field->doc);
}

void record_read(RulesParser *parser, Definition *definition) { // NOLINT(misc-no-recursion)
    if (definition->progress != PROGRESS_UNREAD) return;
    definition->progress = PROGRESS_READING;
    const Definition *parent = read_parent(parser, definition);
    definition->inherits_from = parent;
    if (parent) definition->record = parent->record;
    if (parent) definition->has_bad_value = parent->has_bad_value;

    const SectionSchema *section = &SECTIONS[definition->kind];
    for (int index = 0; index < section->field_count && !diag_is_full(parser->diag); index++) {
        const RuleField *field = &section->fields[index];
        void *value = value_of(definition, field);
        if (definition->texts[index].bytes)
            definition->has_bad_value |= !field->syntax->parse(parser, field, definition->texts[index], value);
        else if (!parent || field->syntax->personal)
            definition->has_bad_value |= !take_default(parser, definition, field);
        if (definition->additions[index].bytes)
            definition->has_bad_value |= !field->syntax->add(parser, field, definition->additions[index], value);
    }
    definition->progress = PROGRESS_READ;
}

uint64_t record_digest(uint64_t hash, const Definition *definition) {
    const SectionSchema *section = &SECTIONS[definition->kind];
    hash = digest_name(digest_number(hash, definition->kind), definition->name);
    for (const RuleField *field = section->fields; field < section->fields + section->field_count; field++)
        if (field->syntax->digest)
            hash = field->syntax->digest(hash, (const char *)&definition->record + field->offset);
    return random_hash(hash);
}
