/* Draws all the debris of a frame at once. */
#pragma once

#include "render/effects/debris.h"
#include "render/pass.h"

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
