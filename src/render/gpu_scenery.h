/* Trees and rocks on the GPU, drawn in runs of the chunks that are in sight. */
#pragma once

#include "render/eye.h"
#include "render/gpu_mesh.h"
#include "render/scenery.h"

typedef struct GpuScenery {
    const Surface *surface;
    Scenery placed;
    float *chunk_scales; /* pixels to a tile at each chunk's nearest point; 0 when it is out of sight */
    GpuMesh mesh;
    Range ranges[PROP_COUNT][DETAIL_COUNT];
    GpuBuffer instances[PROP_COUNT];
} GpuScenery;

GpuScenery gpu_scenery_create(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *placed);
void gpu_scenery_destroy(const GpuScenery *scenery, Gpu *gpu);

void gpu_scenery_cull(GpuScenery *scenery, const Eye *eye);
void gpu_scenery_draw(const GpuScenery *scenery, const Pass *pass);
