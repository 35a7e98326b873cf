/* The keys of a rules section. One row gives a key its parser, range, default and line in the reference. */
#pragma once

#include "rules/definition.h"

typedef struct RuleField RuleField;

/* How one sort of value is written. */
typedef struct Syntax {
    const char *name; /* for the reference; NULL for a plain number */
    bool (*parse)(RulesParser *parser, const RuleField *field, Span text, void *value);
    /* Mixes the value into a fingerprint. NULL for what does not bear on a match. */
    uint64_t (*digest)(uint64_t hash, const void *value);
    /* Where the default follows from the section's name, this makes it, and RuleField.preset only describes it. */
    void (*derive)(RulesParser *parser, const Definition *definition, void *value);
    /* For `+=`, which only lists take. */
    bool (*add)(RulesParser *parser, const RuleField *field, Span text, void *value);
    bool personal;    /* not inherited */
    bool keeps_marks; /* a word in it may start with a comment's mark, as `#ffaa00` does */
} Syntax;

struct RuleField {
    const char *key;
    const Syntax *syntax;
    size_t offset;            /* in SectionValues */
    int32_t scale, low, high; /* of its numbers, as in Quantity */
    const char *preset;       /* the text that a missing key stands for; NULL makes the key required */
    const char *doc;
};

typedef struct SectionSchema {
    const char *keyword;
    const RuleField *fields;
    int field_count;
    int32_t limit; /* how many of them a game may have */
} SectionSchema;

extern const SectionSchema SECTIONS[ALL_SECTION_KINDS];

/* The field's index, or -1. */
static inline int section_find_field(const SectionSchema *section, Span key) {
    return keywords_find((Keywords){section->fields, sizeof(RuleField), section->field_count}, key);
}
