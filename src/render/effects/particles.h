/* Turns an effect into sprites. A particle is a function of its source and its age, so none is ever stored. */
#pragma once

#include "render/canvas.h"
#include "rules/effects.h"

/* What an effect plays on. */
typedef struct EffectSource {
    vec3s at;
    vec3s aim;    /* of length one, or zero */
    float span;   /* how far a beam reaches along the aim, and the longest that a streak may be; 0 for no bound */
    float radius; /* what a relative effect measures in */
    Colour colour;
    int32_t seed;

    /* For voxels, and for what rains on them. */
    const UnitVisual *visual; /* may be NULL */
    vec3s feet;
    float heading;
    float unbuilt; /* the share of its height that is missing */
} EffectSource;

/* At the middle of a figure that is on the screen. */
EffectSource source_of_shown(const Canvas *canvas, const ScreenUnit *shown);

/* The tiles in each of an effect's lengths. */
static inline float effect_unit(const Effect *effect, const EffectSource *source) {
    return effect->relative ? source->radius : 1;
}

Colour effect_colour(const Effect *effect, const EffectSource *source, float progress);
/* The greatest radius of its particles, in tiles. */
float effect_size(const Effect *effect, const EffectSource *source);

/* The first `count` of its particles, `age` seconds after its delay. `scale` is as canvas_scale_at gives it. */
void particles_add(Canvas *canvas, const Effect *effect, const EffectSource *source, int32_t count, float age,
                   float scale);
/* Where a particle ends; and when, in seconds after the delay. */
vec3s particle_end(const Canvas *canvas, const Effect *effect, const EffectSource *source, int32_t index,
                   float *seconds);

/* An effect and those in its `with`, whose particles are born again as they die, while Canvas.repeats_left lasts.
 * Takes NULL too. */
void particles_repeat(Canvas *canvas, const Effect *effect, const EffectSource *source, float scale);
