/* Stains: scorch marks and other lasting decals. They are kept for the whole map, so a fought-over field shows them
 * when the camera comes. */
#pragma once

#include "render/effects/particles.h"

/* Powers of two. Past MAX_STAINS, the oldest gives way. */
enum { MAX_STAINS = 8192, STAINED_TILES = 4096 };

typedef struct Stain {
    Point place;
    double begins, ends;
    const Effect *effect;
    vec3s at, aim;
    float radius;
    Colour colour;
    int32_t seed;
    bool has_footing; /* found when it is first drawn */
    Footing footing;
} Stain;

/* Zeroed, it is empty. */
typedef struct Stains {
    Stain ring[MAX_STAINS];
    uint32_t oldest, next;          /* they count on past the ring's size */
    uint32_t latest[STAINED_TILES]; /* by a hash of the tile: the number of the last stain on it */
} Stains;

/* The most that one frame draws. */
extern const int32_t STAINS_DRAWN[QUALITY_COUNT];

/* A tile that has a fresh stain of that effect, and no smaller, gets no other, or a shelled spot would go black. */
void stains_start(Stains *stains, const Effect *effect, const EffectSource *source, double begins);
/* Adds the newest on the screen, as far as the budget goes. */
void stains_add(Stains *stains, Canvas *canvas);
