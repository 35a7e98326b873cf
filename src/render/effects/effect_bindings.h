/* Effect bindings: which visual effect plays for each unit type, weapon, ability and modifier. A game's effects files
 * override the built-in effects. */
#pragma once

#include "asset/texts.h"
#include "rules/effects.h"
#include "rules/rules.h"

/* A weapon of no more range than this is swung rather than fired. */
enum { ARMS_REACH = FIXED_ONE };

/* Here and below, NULL plays nothing. */
typedef struct WeaponEffects {
    const Effect *muzzle, *tracer, *trail, *impact;
} WeaponEffects;

typedef struct EffectBindings {
    EffectBook book;
    TextFiles texts; /* that the book was made from */
    bool has_texts;  /* false if the files had errors, and the book has only the built-in effects */
    WeaponEffects weapons[RULES_MAX_TYPES];
    const Effect *deaths[RULES_MAX_TYPES], *abilities[RULES_MAX_TYPES], *modifiers[RULES_MAX_TYPES];
    const Effect *moves[RULES_MAX_TYPES][TERRAIN_KIND_COUNT];
    const Effect *corpse; /* in place of a death that the rules leave open, for a model with a death clip */
    const Effect *founding, *construction, *damaged, *working;
} EffectBindings;

/* The radius of the widest area that an ability acts on, or 0. */
Fixed ability_shown_area(const Ability *ability);
/* Whether it starts unasked, and so may be used all the time: a pulse, or a reaction to a hit or a shot. */
bool ability_is_frequent(const Ability *ability);

/* Never NULL. After an error in a file it keeps the effects of `last`, or with NULL the built-in ones. A name that no
 * file defines gets the built-in choice. With no folder there are no files and no errors. */
const EffectBindings *effect_bindings_load(Arena *arena, const Rules *rules, const EffectBindings *last,
                                           const GameFolder *game, Diag *errors);
