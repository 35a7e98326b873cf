/* The particle system, which turns an effect into sprites. It is stateless: a particle is a function of its source and
 * its age, so none is ever stored. */
#pragma once

#include "render/canvas.h"
#include "rules/effects.h"

/* The ground under a decal. */
typedef struct Footing {
    float height;
    vec2s slope;
} Footing;

/* An effect's emitter. */
typedef struct EffectSource {
    vec3s at;
    vec3s aim;    /* of length one, or zero */
    float span;   /* how far a beam reaches along the aim, and the longest that a streak may be; 0 for no bound */
    float radius; /* what a relative effect measures in */
    Colour colour;
    int32_t seed;
    const Footing *footing; /* unless NULL, it serves all its decals, which spares them a look at the mesh */

    /* For voxels and remains, and for what rains on a unit. */
    const UnitVisual *visual; /* may be NULL */
    vec3s feet;
    float heading;
    float unbuilt; /* the share of its height that is missing */
} EffectSource;

Footing footing_at(const Surface *surface, vec3s at, float radius);

/* An emitter at the middle of a unit. */
EffectSource source_of_unit(const Canvas *canvas, const ScreenUnit *shown);

/* The unit of an effect's lengths, in tiles. */
static inline float effect_unit(const Effect *effect, const EffectSource *source) {
    return effect->relative ? source->radius : 1;
}

Colour effect_colour(const Effect *effect, const EffectSource *source, float progress);
/* What covers a model's own colours, and in alpha how far. */
Colour effect_tint(const Effect *effect, Colour own, float progress);
/* The greatest radius of an effect's particles, in tiles. */
float effect_size(const Effect *effect, const EffectSource *source);

/* Adds an effect's first `count` particles, `age` seconds after its delay. `scale` is from canvas_scale_at. */
void particles_add(Canvas *canvas, const Effect *effect, const EffectSource *source, int32_t count, float age,
                   float scale);
/* Where a particle ends; and when, in seconds after the delay. */
vec3s particle_end(const Canvas *canvas, const Effect *effect, const EffectSource *source, int32_t index,
                   float *seconds);

/* Adds a looping effect, which may be NULL, and those in its `with`, while Canvas.repeats_left lasts. */
void particles_repeat(Canvas *canvas, const Effect *effect, const EffectSource *source, float scale);
