/* Which effect plays for what: a game's effects files over the built-in ones, bound to its rules. Plain data. */
#pragma once

#include "render/effects/rubble.h"
#include "render/units/visuals.h"
#include "rules/effects.h"

/* Here and below, NULL plays nothing. */
typedef struct TypeEffects {
    const Effect *muzzle, *tracer, *trail, *impact, *death;
    const Rubble *rubble; /* never NULL; types may share it */
} TypeEffects;

struct EffectBindings {
    EffectBook book;
    TextFiles texts; /* that the book was made from */
    bool has_texts;  /* false if it holds only what is built in, for want of good ones */
    TypeEffects types[RULES_MAX_TYPES];
    const Effect *abilities[RULES_MAX_TYPES], *modifiers[RULES_MAX_TYPES];
    const Effect *founding, *construction, *damaged, *working;
    int32_t voxel_count; /* of all rubble */
};

/* Never NULL. After an error in a file it keeps the effects of `last`, or with NULL the built-in ones. For a name that
 * no file defines it takes the built-in choice. With no folder there are no files and no errors. Of `visuals` it needs
 * the rules and the figures. */
const EffectBindings *effect_bindings_load(Arena *arena, const Visuals *visuals, const EffectBindings *last,
                                           const GameFolder *game, Diag *errors);

static inline const TypeEffects *effect_bindings_of(const Visuals *visuals, const UnitVisual *visual) {
    return &visuals->effect_bindings->types[visual - visuals->visuals];
}
