/* The syntaxes of values that stand by themselves: numbers, choices, texts, paths and colours. */
#pragma once

#include "base/decimal.h"
#include "base/random.h"
#include "rules/fields.h"

enum { RULES_MAX_TEXT = 600 }; /* bytes of a title, a description or a path */

extern const Syntax SYNTAX_NUMBER, SYNTAX_PROJECTILE_SPEED, SYNTAX_PERCENT; /* int32_t */
extern const Syntax SYNTAX_SWITCH;                                          /* bool */
extern const Syntax SYNTAX_TRIGGER, SYNTAX_WHOM;                            /* their enums */
extern const Syntax SYNTAX_TITLE, SYNTAX_TEXT;                              /* const char * */
extern const Syntax SYNTAX_MODEL, SYNTAX_SOUND;                             /* AssetPath */
extern const Syntax SYNTAX_COLOUR;                                          /* uint32_t */

/* One of the field's numbers, within its range. */
static inline bool field_read_number(const RuleField *field, Span text, int32_t *number, Diag *diag) {
    return decimal_read(text, (Quantity){field->key, field->scale, field->low, field->high}, number, diag);
}

/* Notes it for rules_survey, and returns a copy of `where` that lasts as long as the rules. */
Where mention_add(RulesParser *parser, MentionKind kind, const char *name, Where where);

static inline uint64_t digest_number(uint64_t hash, int64_t number) {
    return random_hash(hash + 1) ^ (uint64_t)number;
}

static inline uint64_t digest_name(uint64_t hash, const char *name) {
    for (; *name; name++) hash = digest_number(hash, (uint8_t)*name);
    return digest_number(hash, 0);
}

/* Of an int32_t or a uint32_t. */
uint64_t digest_word(uint64_t hash, const void *value);
