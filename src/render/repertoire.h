/* Which effect plays for what: a game's effects files over the built-in ones, bound to its rules. Plain data. */
#pragma once

#include "render/looks.h"
#include "render/rubble.h"
#include "rules/effects.h"

/* Here and below, NULL plays nothing. */
typedef struct TypeEffects {
    const Effect *muzzle, *tracer, *trail, *impact, *death;
    const Rubble *rubble; /* never NULL; types may share it */
} TypeEffects;

struct Repertoire {
    EffectBook book;
    TextFiles texts; /* that the book was made from */
    bool has_texts;  /* false if it holds only what is built in, for want of good ones */
    TypeEffects types[RULES_MAX_TYPES];
    const Effect *abilities[RULES_MAX_TYPES], *modifiers[RULES_MAX_TYPES];
    const Effect *founding, *construction, *damaged, *working;
    int32_t voxel_count; /* of all rubble */
};

/* Never NULL. After a fault in a file it keeps the effects of `last`, or with NULL the built-in ones. For a name that
 * no file defines it takes the built-in choice. With no folder there are no files and no faults. Of `looks` it needs
 * the rules and the figures. */
const Repertoire *repertoire_load(Arena *arena, const Looks *looks, const Repertoire *last, const GameFolder *game,
                                  Diag *faults);

static inline const TypeEffects *repertoire_of(const Looks *looks, const Figure *figure) {
    return &looks->repertoire->types[figure - looks->figures];
}
