/* The syntaxes of values that name other things: one, or a list with commas between. `none` is the empty one. */
#pragma once

#include "rules/fields.h"

extern const Syntax SYNTAX_WEAPON, SYNTAX_MODIFIER;            /* a pointer to one */
extern const Syntax SYNTAX_PRODUCTS, SYNTAX_MAKERS;            /* Products */
extern const Syntax SYNTAX_RESOURCES;                          /* ResourceSet */
extern const Syntax SYNTAX_AMOUNTS;                            /* int32_t[RULES_MAX_RESOURCES] */
extern const Syntax SYNTAX_OWN_TAGS, SYNTAX_TAGS, SYNTAX_HITS; /* Tags */
extern const Syntax SYNTAX_EFFECTS;                            /* EffectLinks */
/* These set more than one member, so their value is a whole struct. */
extern const Syntax SYNTAX_ABILITIES, SYNTAX_HOLDS; /* UnitType */
extern const Syntax SYNTAX_SPAWNS;                  /* Ability */
extern const Syntax SYNTAX_START;                   /* GameRules */

/* The index of the definition that `name` names, or -1 after a message that suggests one. */
int32_t reference_read(RulesParser *parser, SectionKind kind, Span name);

/* Appends those of `more` that are not there yet. The old array stays as it is, since heirs may share it. */
void products_add(Arena *arena, Products *products, Products more);
