/* The parser of rules and effects, private to this folder. It scans files into definitions (scan.c), applies changes,
 * inheritance and defaults (resolve.c), and checks keys against each other (conflicts.c). fields.c lists every key. */
#pragma once

#include "rules/interface_rules.h"
#include "rules/partial.h"
#include "rules/terrain.h"

/* Sections are resolved in this order, so that resources and options have their numbers before they are referred to. */
typedef enum SectionKind {
    SECTION_RESOURCE,
    SECTION_POOL,
    SECTION_OPTION,
    SECTION_UNIT,
    SECTION_WEAPON,
    SECTION_ABILITY,
    SECTION_MODIFIER,
    SECTION_UPGRADE,
    SECTION_FACTION,
    SECTION_GAME,
    SECTION_MOVEMENT, /* a unit resolves the class that it names */
    SECTION_INTERFACE,
    SECTION_TERRAIN, /* likewise resolved when it is named */
    SECTION_SCENERY,
    SECTION_MODEL,
    SECTION_EFFECT, /* has files of its own */
} SectionKind;
/* SECTION_KINDS counts the kinds that a rules file may have. */
enum { SECTION_KINDS = SECTION_EFFECT, ALL_SECTION_KINDS = SECTION_EFFECT + 1, SECTION_MAX_FIELDS = 64 };

/* The values of a section's keys. A section that inherits starts with a copy of its parent's. */
typedef struct SectionValues {
    Label label;
    int32_t order;    /* of a resource, a pool, an option or a faction */
    Products made_by; /* of a unit or an upgrade */
    union {
        Resource resource;
        Pool pool;
        Option option;
        UnitType unit;
        Weapon weapon;
        Ability ability;
        Modifier modifier;
        Upgrade upgrade;
        GameRules game;
        Movement movement;
        TerrainType terrain;
        SceneryType scenery;
        InterfaceRules ui;
        ModelOptions model;
        Effect effect;
    };
} SectionValues;

typedef enum ReadProgress { PROGRESS_UNREAD, PROGRESS_READING, PROGRESS_READ } ReadProgress;

/* A line after the first, for a key that may be given several times. */
typedef struct MoreText MoreText;
struct MoreText {
    int field;
    bool adds; /* it is a `+=` line */
    Span text;
    MoreText *next;
};

/* One section, such as `[unit tank]`: first its lines, and then their values. */
typedef struct Definition Definition;
struct Definition {
    SectionKind kind;
    char name[NAME_SIZE];
    Where where;
    Span texts[SECTION_MAX_FIELDS]; /* what follows the `=` of each field; no bytes if the section has no such line */
    Span additions[SECTION_MAX_FIELDS]; /* what follows each `+=` */
    MoreText *more;
    int more_count;
    Span parent; /* what follows `inherits =` */
    const Definition *inherits_from;
    Definition *changes;     /* the lines that `[change ...]` sections gave it, or NULL */
    Definition *next_change; /* in a `[change ...]` section, the next such section */
    bool invalid;            /* one of its lines, or of an ancestor's, was skipped */
    bool has_bad_value;
    bool built_in; /* a later one of the same name takes its place */
    ReadProgress progress;
    SectionValues values;
};

/* Once sorted, a definition's index here is its index in Rules. */
typedef struct DefinitionList {
    Definition **definitions; /* NULL until there is one */
    int32_t count;
    int16_t *buckets; /* a hash table by name, of indices plus one */
} DefinitionList;

typedef struct RulesParser {
    Arena *arena; /* where the rules will live */
    Diag *diag;
    int first_kind, kind_count; /* of the sections that its files may have */
    DefinitionList definitions[ALL_SECTION_KINDS];
    Rules rules;           /* its arrays are allocated early, so that values can point into them, and filled last */
    Condition *conditions; /* all that have been read */
    Effect *effects;
    Definition *first_change, *last_change;
    int32_t change_count;
    const SkippedLine *skipped;
    const AssetUse *asset_uses;
} RulesParser;

/* Whether a definition was resolved without errors. */
static inline bool definition_is_valid(const Definition *definition) {
    return definition->progress == PROGRESS_READ && !definition->invalid && !definition->has_bad_value;
}

/* The index of the definition called `name`, or -1. */
int32_t definitions_find(const DefinitionList *definitions, Span name);
/* One that is built in and has the same name must have been dropped. */
void definitions_add(DefinitionList *definitions, Arena *scratch, Definition *definition);
void definitions_drop_built_in(DefinitionList *definitions, const char *name);

typedef struct RuleField RuleField;

/* How one type of value is parsed and hashed. syntaxes.h lists them. */
typedef struct Syntax {
    const char *name; /* for the reference; NULL for a plain number */
    bool (*parse)(RulesParser *parser, const RuleField *field, Span text, void *value);
    /* Mixes the value into the rules' fingerprint. NULL if the value cannot affect a match. */
    uint64_t (*hash)(uint64_t hash, const void *value);
    /* Makes a default from the section's name. RuleField.default_text then only describes it. */
    void (*derive)(RulesParser *parser, const Definition *definition, void *value);
    /* Parses a `+=` line. Only lists have one. */
    bool (*add)(RulesParser *parser, const RuleField *field, Span text, void *value);
    Keywords choices; /* for a value that is one of a few words */
    /* For a family of changes: the number of the member that a name stands for, and how many there can be. */
    int32_t (*read_member)(RulesParser *parser, Span name);
    int32_t family_size;
    bool needs_sign;
    bool repeats; /* its key may be given several times, and each line after the first adds */
    bool not_inherited;
    bool takes_other_keys;     /* only in a last field: `add` gets each whole line whose key the section lacks */
    bool allows_comment_marks; /* the value may contain `#` or `;`, as `#ffaa00` does, without starting a comment */
} Syntax;

/* One key of a section: its syntax, range, default and line in the reference. */
struct RuleField {
    const char *key;
    const Syntax *syntax;
    size_t offset;            /* in SectionValues */
    int32_t scale, low, high; /* of its numbers, as in Quantity */
    const char *default_text; /* the text that a missing key stands for; NULL makes the key required */
    const char *doc;
};

typedef struct SectionSchema {
    const char *keyword;
    const RuleField *fields;
    int field_count;
    int32_t limit; /* how many such sections a game may have */
} SectionSchema;

extern const SectionSchema SECTIONS[ALL_SECTION_KINDS];

/* A game has only one section of such a kind. */
static inline bool section_is_nameless(SectionKind kind) {
    return kind == SECTION_GAME || kind == SECTION_INTERFACE;
}

/* The field's index, or -1. */
static inline int section_find_field(const SectionSchema *section, Span key) {
    return keywords_find((Keywords){section->fields, sizeof(RuleField), section->field_count}, key);
}

/* Adds a file's sections to `parser->definitions`. Values stay text, since they may name what a later file defines.
 * What cannot be parsed goes in `parser->skipped`, and a definition with a bad line is kept, as invalid. */
void scan_file(RulesParser *parser, Arena *scratch, const TextFile *file);

/* Sorts by name; those that have an `order`, once resolved, sort by their `order` first. */
void definitions_sort(DefinitionList *definitions);

/* Once all files are scanned, moves the lines of each `[change ...]` into the section that it names. */
void changes_apply(RulesParser *parser, Arena *scratch);

/* Once all is resolved, adds each product to the `makes` or `builds` of the types that it is `made_by`. */
void changes_add_to_makers(RulesParser *parser, Arena *scratch);

/* Parses a definition's values: its own keys, else its parent's, else the defaults. Call it once all files are scanned.
 * A second call does nothing. */
void definition_resolve(RulesParser *parser, Definition *definition);

/* Mixes a definition's name, and each value that can affect a match, into `hash`. */
uint64_t definition_hash(uint64_t hash, const Definition *definition);

/* Adds the classes `ground`, `air` and `land`. Call it before any file is scanned. */
void movement_scan_built_in(RulesParser *parser, Arena *scratch);
/* The class `air`, or `ground`. */
const Movement *movement_built_in(const RulesParser *parser, bool flies);
/* Once valid rules are laid out, completes each class's passability and sets each type's `nav_class`. */
void movement_number_classes(RulesParser *parser);

/* Adds an empty `[interface]`, which a game's own replaces. Call it before any file is scanned. */
void interface_scan_built_in(RulesParser *parser, Arena *scratch);

/* Adds the built-in kinds of terrain and scenery. Call it before any file is scanned. */
void terrain_scan_built_in(RulesParser *parser, Arena *scratch);
/* Once they are resolved, lays the `[terrain]` and `[scenery]` sections out as Rules.terrain. */
void terrain_place(RulesParser *parser);
/* Reports the keys of a `[terrain]` section that do not suit its kind. */
void terrain_check(const RulesParser *parser, const Definition *definition);
/* Gives a class its speeds on the own kinds that it does not name. */
void terrain_complete_speeds(const TerrainRules *terrain, Movement *movement);
/* Mixes in the game's own kinds. Looks and scenery add nothing. */
uint64_t terrain_hash(uint64_t hash, const TerrainRules *terrain);

enum { MODEL_FIELD_COUNT = 15 };
extern const RuleField MODEL_FIELDS[MODEL_FIELD_COUNT];
/* Once weapons and abilities are laid out, makes Rules.models of the `[model]` sections. */
void models_place(RulesParser *parser);

/* Reports keys that make no sense together, such as a building that flies. Call it once `parser->rules` is complete. A
 * conflict that is wholly inherited is reported only in the parent. */
void conflicts_report(const RulesParser *parser);

/* Reads the names of all tags and damage types, so that any section can refer to them. Call it before resolving. */
void names_declare(RulesParser *parser);
/* Completes valid rules that are laid out. */
void rules_compile(RulesParser *parser);
/* Once they are compiled, reports what can never fire. */
void dead_actions_report(RulesParser *parser);
