/* The keys of a rules section. One row gives a key its parser, range, default and line in the reference. */
#pragma once

#include "base/decimal.h"
#include "rules/rules.h"

/* A unit's weapon, by name, until every file has been read. */
typedef struct Reference {
    char name[NAME_SIZE]; /* empty for none */
    Where where;
} Reference;

/* What one section says. */
typedef struct Definition {
    char name[NAME_SIZE];
    Where where;
    UnitType unit;
    Reference unit_weapon;
    Weapon weapon;
} Definition;

typedef struct Field Field;
typedef bool FieldParser(const Field *field, Span text, void *value, Diag *diag);

struct Field {
    const char *key;
    FieldParser *parse;
    size_t offset;            /* in Definition */
    int32_t scale, low, high; /* of a number, as in Quantity */
    const char *preset;       /* the text that a missing key stands for; NULL makes the key required */
    const char *doc;
};

typedef struct Section {
    const char *keyword;
    const Field *fields;
    int field_count;
} Section;

typedef enum SectionKind { SECTION_UNIT, SECTION_WEAPON } SectionKind;
enum { SECTION_KINDS = SECTION_WEAPON + 1, SECTION_MAX_FIELDS = 32 };

extern const Section SECTIONS[SECTION_KINDS];

static inline bool field_parse(const Field *field, Span text, Definition *definition, Diag *diag) {
    return field->parse(field, text, (char *)definition + field->offset, diag);
}
