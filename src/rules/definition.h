/* A game's sections on their way from text to Rules or to an EffectBook: first as lines, then as values. */
#pragma once

#include "rules/survey.h"

/* They are read in this order: resources get their numbers, and units declare tags, before anything refers to them. */
typedef enum SectionKind {
    SECTION_RESOURCE,
    SECTION_UNIT,
    SECTION_WEAPON,
    SECTION_ABILITY,
    SECTION_MODIFIER,
    SECTION_UPGRADE,
    SECTION_GAME,
    SECTION_EFFECT, /* has files of its own */
} SectionKind;
/* SECTION_KINDS counts those of the rules. */
enum { SECTION_KINDS = SECTION_GAME + 1, ALL_SECTION_KINDS = SECTION_EFFECT + 1, SECTION_MAX_FIELDS = 32 };

/* The values of a section's keys. An heir starts as a copy of its parent's. */
typedef struct SectionValues {
    Label label;
    int32_t order;    /* of a resource */
    Products made_by; /* of a unit or an upgrade */
    union {
        Resource resource;
        UnitType unit;
        Weapon weapon;
        Ability ability;
        Modifier modifier;
        Upgrade upgrade;
        GameRules game;
        Effect effect;
    };
} SectionValues;

typedef enum ReadProgress { PROGRESS_UNREAD, PROGRESS_READING, PROGRESS_READ } ReadProgress;

typedef struct Definition Definition;
struct Definition {
    SectionKind kind;
    char name[NAME_SIZE];
    Where where;
    Span texts[SECTION_MAX_FIELDS]; /* what follows the `=` of each field; no bytes if the section has no such line */
    Span additions[SECTION_MAX_FIELDS]; /* likewise, of `+=` */
    Span parent;                        /* likewise, of `inherits` */
    const Definition *inherits_from;
    Definition *changes;     /* the lines that `[change ...]` sections gave it, or NULL */
    Definition *next_change; /* in one of those sections */
    bool invalid;            /* a line of its own or an ancestor's was lost */
    bool has_bad_value;
    bool built_in; /* a later one of the same name takes its place */
    ReadProgress progress;
    SectionValues record;
};

/* Once sorted, a definition's place here is its index in Rules. */
typedef struct DefinitionList {
    Definition *definitions[RULES_MAX_TYPES];
    int32_t count;
} DefinitionList;

typedef struct RulesParser {
    Arena *arena; /* the one that the rules will live in */
    Diag *diag;
    int first_kind, kind_count; /* of the sections that its files may have */
    DefinitionList definitions[ALL_SECTION_KINDS];
    Rules rules;     /* its arrays exist early, so that records can point into them, and are filled last */
    Weapon *weapons; /* likewise */
    Effect *effects; /* likewise */
    Definition *first_change, *last_change;
    int32_t change_count;
    const Doubt *doubts;
    const Mention *mentions;
} RulesParser;

/* Whether its record is what the user meant. */
static inline bool definition_is_sound(const Definition *definition) {
    return definition->progress == PROGRESS_READ && !definition->invalid && !definition->has_bad_value;
}

/* The index, or -1. */
static inline int32_t definitions_find(const DefinitionList *definitions, Span name) {
    for (int32_t index = 0; index < definitions->count; index++)
        if (span_is(name, definitions->definitions[index]->name)) return index;
    return -1;
}
