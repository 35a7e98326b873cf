/* The types of value that a key of the rules or effects can have. The comment beside each is the C type it fills. */
#pragma once

#include "base/decimal.h"
#include "base/random.h"
#include "rules/parser.h"

enum { RULES_MAX_TEXT = 600 }; /* bytes of a title, a description or a path */

/* Plain values, in values.c. */
extern const Syntax SYNTAX_NUMBER, SYNTAX_PROJECTILE_SPEED, SYNTAX_PERCENT;  /* int32_t */
extern const Syntax SYNTAX_SWITCH;                                           /* bool */
extern const Syntax SYNTAX_TRIGGER, SYNTAX_WHOM;                             /* their enums */
extern const Syntax SYNTAX_TITLE, SYNTAX_TEXT;                               /* const char * */
extern const Syntax SYNTAX_MODEL, SYNTAX_SOUND;                              /* AssetPath */
extern const Syntax SYNTAX_COLOUR;                                           /* uint32_t */
extern const Syntax SYNTAX_SHAPE;                                            /* EffectShape */
extern const Syntax SYNTAX_CURVE, SYNTAX_PERCENT_CURVE, SYNTAX_COLOUR_CURVE; /* Curve */
extern const Syntax SYNTAX_SHARE, SYNTAX_FACTOR;                             /* int32_t, in percent */
extern const Syntax SYNTAX_FOOTPRINT;                                        /* UnitType */
extern const Syntax SYNTAX_EFFECT_NAME;                                      /* EffectName */

/* Parses one number, and checks it against the field's range. */
static inline bool field_read_number(const RuleField *field, Span text, int32_t *number, Diag *diag) {
    return decimal_read(text, (Quantity){field->key, field->scale, field->low, field->high}, number, diag);
}

/* Records a use of an asset, and returns a copy of `where` that lasts as long as the rules. */
Where asset_use_add(RulesParser *parser, AssetUseKind kind, const char *name, Where where);

static inline uint64_t hash_number(uint64_t hash, int64_t number) {
    return random_hash(hash + 1) ^ (uint64_t)number;
}

static inline uint64_t hash_name(uint64_t hash, const char *name) {
    for (; *name; name++) hash = hash_number(hash, (uint8_t)*name);
    return hash_number(hash, 0);
}

/* Hashes an int32_t or a uint32_t. */
uint64_t hash_word(uint64_t hash, const void *value);

/* Names of other sections, in references.c: one, or a list with commas between. `none` is the empty list. */
extern const Syntax SYNTAX_WEAPON, SYNTAX_MODIFIER;            /* a pointer to one */
extern const Syntax SYNTAX_PRODUCTS, SYNTAX_MAKERS;            /* Products */
extern const Syntax SYNTAX_RESOURCES;                          /* ResourceSet */
extern const Syntax SYNTAX_AMOUNTS;                            /* int32_t[RULES_MAX_RESOURCES] */
extern const Syntax SYNTAX_OWN_TAGS, SYNTAX_TAGS, SYNTAX_HITS; /* Tags */
extern const Syntax SYNTAX_EFFECTS;                            /* EffectLinks */
/* The next syntaxes set more than one member, so their value is a whole struct. */
extern const Syntax SYNTAX_ABILITIES, SYNTAX_HOLDS; /* UnitType */
extern const Syntax SYNTAX_SPAWNS;                  /* Ability */
extern const Syntax SYNTAX_START;                   /* GameRules */

/* Movement classes, in movement.c. */
extern const Syntax SYNTAX_FLIES, SYNTAX_MOVEMENT;        /* UnitType */
extern const Syntax SYNTAX_BUILT_ON, SYNTAX_BUILT_BESIDE; /* a pointer to a Movement */
extern const Syntax SYNTAX_WALKABLE, SYNTAX_GATE;         /* bool */

/* The index of the definition that `name` names, or -1 after a message that suggests one. */
int32_t reference_read(RulesParser *parser, SectionKind kind, Span name);
