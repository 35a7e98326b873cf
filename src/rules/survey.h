/* All that can be told of rules and effects even when they have errors, so that what refers to them can be checked. */
#pragma once

#include "rules/effects.h"

/* A line that could not be read, and so may be what defines a name that seems to be missing. */
typedef struct Doubt Doubt;
struct Doubt {
    const char *line; /* NULL for a whole file */
    bool is_heading;
    const Doubt *older;
};

/* Whether a lost heading may have had that name; and whether any lost line may have had that word. */
bool doubts_cover_section(const Doubt *doubts, Span name);
bool doubts_cover_word(const Doubt *doubts, Span word);

typedef enum MentionKind { MENTION_MODEL, MENTION_SOUND, MENTION_EFFECT } MentionKind;

/* A place where the rules name something outside themselves. An heir's copy is no second one. */
typedef struct Mention Mention;
struct Mention {
    MentionKind kind;
    const char *name;
    Where where;
    const Mention *older;
};

typedef struct RulesSurvey {
    bool sound;
    Rules rules; /* unless it is sound, trust only the names */
    const Mention *mentions;
    const Doubt *doubts;
} RulesSurvey;

typedef struct EffectsSurvey {
    bool sound;
    EffectBook book; /* unless it is sound, trust only the names */
    const Doubt *doubts;
} EffectsSurvey;

/* As rules_parse and effects_parse. `doubts` are those that the caller has already, such as a file it could not open.
 */
RulesSurvey rules_survey(Arena *arena, const TextFile *files, int32_t file_count, const Doubt *doubts, Diag *diag);
EffectsSurvey effects_survey(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count,
                             const Doubt *doubts, Diag *diag);
