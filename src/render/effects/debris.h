/* Figures that have burst into their voxels. Only a burst's start is kept here: shaders/debris.vert flies each cube. */
#pragma once

#include "render/effects/particles.h"
#include "render/effects/rubble.h"

enum { DEBRIS_MOST_VOXELS = 48000, DEBRIS_MOST_CHUNKS = DEBRIS_MOST_VOXELS / RUBBLE_CHUNK };

/* Up to RUBBLE_CHUNK voxels of a burst, as shaders/debris.vert reads them. */
typedef struct DebrisChunk {
    vec3s feet;
    float heading;
    float first, count; /* among the voxels of all rubble */
    float radius, side; /* of the figure and of a cube, in tiles */
    float age, lasts, over, seed;
    float spread, rise, height, built; /* the last two are the figure's whole height and what stood of it */
    Colour team;
    Colour ember; /* alpha is the share of the cubes that glow */
} DebrisChunk;

typedef struct Burst {
    DebrisChunk whole;
    double begins;
} Burst;

/* Zeroed, it is empty. */
typedef struct Debris {
    Burst bursts[DEBRIS_MOST_CHUNKS];
    int32_t burst_count;
    int32_t load;                           /* the chunks of all bursts */
    DebrisChunk chunks[DEBRIS_MOST_CHUNKS]; /* this frame's */
    int32_t chunk_count;
} Debris;

/* In voxels. */
extern const int32_t DEBRIS_BUDGETS[QUALITY_COUNT];

void debris_expire(Debris *debris, const Canvas *canvas);
/* In cubes as fine as the distance and what is left of the budget allow, or not at all. */
void debris_start(Debris *debris, const Canvas *canvas, const Effect *effect, const EffectSource *source, double begins,
                  float scale);
/* Refills the chunks. */
void debris_add(Debris *debris, const Canvas *canvas);
