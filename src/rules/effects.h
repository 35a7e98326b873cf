/* Particle effects: a game's flashes, smoke and explosions, read from text in the same syntax as the rules
 * (docs/effects.md). Only the renderer uses them, so they cannot change a match. */
#pragma once

#include "rules/rules.h"

enum {
    EFFECT_MAX_COUNT = 64,
    EFFECT_MAX_LINKS = 8,    /* in `with`, and in `then` */
    EFFECT_MAX_WEIGHT = 256, /* particles of an effect and of all that it starts */
    EFFECT_MAX_STOPS = 4,    /* of a curve */
    EFFECT_MAX_SECONDS = 60 * FIXED_ONE,
    EFFECT_MAX_LIFE = 600 * FIXED_ONE,
    EFFECT_MAX_SPIN = 20 * FIXED_ONE,
    EFFECT_MAX_DISTANCE = 32 * FIXED_ONE,
};

typedef enum EffectShape {
    SHAPE_NONE,
    SHAPE_GLOW,
    SHAPE_PUFF,
    SHAPE_STAR,
    SHAPE_STREAK,
    SHAPE_FLAME,
    SHAPE_BEAM,
    SHAPE_RING,
    SHAPE_STAIN,
    SHAPE_VOXELS,
    SHAPE_MODEL,
    SHAPE_REMAINS,
    SHAPE_COUNT
} EffectShape;

/* In place of 0xRRGGBB: the colour of whatever started the effect. */
enum { OWN_COLOUR = -1 };

/* On a kind of ground, a unit's `move_effect` gives way to the effect called EFFECT-on-KIND, if there is one. */
#define EFFECT_ON_KIND "-on-"

/* Keyframes, spread evenly over a particle's life. */
typedef struct Curve {
    int32_t stops[EFFECT_MAX_STOPS];
    int32_t count;
} Curve;

typedef struct Effect Effect;

typedef struct EffectLinks {
    const Effect *items[EFFECT_MAX_LINKS];
    int32_t count;
} EffectLinks;

/* One particle emitter. EFFECT_FIELDS in fields.c explains each member; times are in seconds. */
struct Effect {
    char name[NAME_SIZE];
    EffectShape shape;
    int32_t count;
    Fixed delay, over, lasts;
    AssetPath model;
    Curve size, colour, opacity, tint;
    Fixed length, spin;
    bool relative, rains;
    Fixed scatter, spread, forward, rise, fall;
    int32_t variety_percent;
    bool has_built_in_name; /* so the engine may start it unasked */
    EffectLinks with, then; /* the effects that it starts; these never form a cycle */
};

/* All of a game's effects, sorted by name. */
typedef struct EffectBook {
    const Effect *effects;
    int32_t count;
} EffectBook;

/* The effects that every game has. */
extern const TextFile EFFECTS_BUILT_IN;

/* The files may refer to effects in `built_in`, and may redefine them. All that `book` points to is in `arena`. */
bool effects_parse(Arena *arena, const TextFile *built_in, const TextFile *files, int32_t file_count, EffectBook *book,
                   Diag *diag);

/* The effect of that name, or NULL. Given a `diag`, a miss is reported there with a suggestion. */
const Effect *effects_find(const EffectBook *book, Span name, Diag *diag);
