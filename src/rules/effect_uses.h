/* Which of a game's effects its rules can start. Only those need their models, so a game that does without its base's
 * units does not need the models of their effects. */
#pragma once

#include "rules/effects.h"

/* A flag for each effect of the book. The rules may be partial. */
const bool *effects_in_use(Arena *arena, const EffectBook *book, const Rules *rules);

typedef struct AssetPaths {
    AssetPath *items;
    int32_t count;
} AssetPaths;

/* The models of the effects in use. A path may repeat. */
AssetPaths effects_list_models(Arena *arena, const EffectBook *book, const Rules *rules);
