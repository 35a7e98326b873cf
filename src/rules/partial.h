/* Parsing that goes on past errors, and returns what it could read of the rules or effects. `myriad check` uses it to
 * check levels and assets against broken rules without reporting follow-on errors. */
#pragma once

#include "rules/effects.h"

/* A line that could not be parsed. It may be what defines a name that seems to be missing. */
typedef struct SkippedLine SkippedLine;
struct SkippedLine {
    const char *line; /* NULL for a whole file */
    bool is_heading;
    const SkippedLine *older;
};

/* Whether a skipped heading may have defined `name`; and whether any skipped line may have contained `word`. */
bool skipped_may_define(const SkippedLine *skipped, Span name);
bool skipped_may_contain(const SkippedLine *skipped, Span word);

typedef enum AssetUseKind {
    USE_OF_MODEL,
    USE_OF_SOUND,
    USE_OF_PICTURE,
    USE_OF_CURSOR,
    USE_OF_FONT,
    USE_OF_EFFECT
} AssetUseKind;

/* A place where the rules name a file or an effect. An inherited value is not listed again. */
typedef struct AssetUse AssetUse;
struct AssetUse {
    AssetUseKind kind;
    const char *name;
    Where where;
    const AssetUse *older;
};

typedef struct PartialRules {
    bool valid;
    Rules rules; /* unless valid, only the names can be trusted */
    const AssetUse *asset_uses;
    const SkippedLine *skipped;
} PartialRules;

typedef struct PartialEffects {
    bool valid;
    EffectBook book; /* unless valid, only the names can be trusted */
    const SkippedLine *skipped;
} PartialEffects;

/* Like rules_parse and effects_parse. `skipped` is what the caller already missed, such as an unreadable file. */
PartialRules rules_parse_partial(Arena *arena, const TextFile *files, int32_t file_count, const SkippedLine *skipped,
                                 Diag *diag);
PartialEffects effects_parse_partial(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count,
                                     const SkippedLine *skipped, Diag *diag);
