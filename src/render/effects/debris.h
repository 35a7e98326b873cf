/* Debris: dead units and buildings that burst into voxels, all drawn by one instanced draw. The CPU keeps only how a
 * burst began, and shaders/debris.vert moves each cube. */
#pragma once

#include "render/effects/particles.h"

enum { DEBRIS_MAX_VOXELS = 48000, DEBRIS_MAX_CHUNKS = DEBRIS_MAX_VOXELS / RUBBLE_CHUNK };

/* Up to RUBBLE_CHUNK voxels of a burst, as shaders/debris.vert reads them. */
typedef struct DebrisChunk {
    vec3s feet;
    float heading;
    float first, count; /* among the voxels of all rubble */
    float radius, side; /* of the unit and of a cube, in tiles */
    float age, lasts, over, seed;
    float spread, rise, height, built; /* the last two are the model's whole height and its built height */
    Colour team;
    Colour ember; /* alpha is the share of the cubes that glow */
} DebrisChunk;

typedef struct Burst {
    DebrisChunk whole;
    double begins;
} Burst;

/* Zeroed, it is empty. */
typedef struct Debris {
    Burst bursts[DEBRIS_MAX_CHUNKS];
    int32_t burst_count;
    int32_t load;                          /* the chunks of all bursts */
    DebrisChunk chunks[DEBRIS_MAX_CHUNKS]; /* this frame's */
    int32_t chunk_count;
} Debris;

/* The most voxels in flight at once. */
extern const int32_t DEBRIS_BUDGETS[QUALITY_COUNT];

void debris_expire(Debris *debris, const Canvas *canvas);
/* Starts a burst, in cubes as fine as the distance and the remaining budget allow. With no budget left it is
 * skipped. */
void debris_start(Debris *debris, const Canvas *canvas, const Effect *effect, const EffectSource *source, double begins,
                  float scale);
/* Refills Debris.chunks for this frame. */
void debris_add(Debris *debris, const Canvas *canvas);

typedef struct GpuDebris {
    const Debris *debris;
    GpuTexture voxels;
    GpuBuffer corners, indices, stream;
    GpuSlice chunks; /* this frame's */
} GpuDebris;

GpuDebris gpu_debris_create(Gpu *gpu, const Visuals *visuals, const Debris *debris);
void gpu_debris_destroy(const GpuDebris *debris, Gpu *gpu);

/* Once in a frame, before any pass draws it. */
void gpu_debris_upload(GpuDebris *debris, Gpu *gpu);
void gpu_debris_draw(const GpuDebris *debris, const Pass *pass);
