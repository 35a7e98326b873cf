/* The terrain on the GPU, drawn in runs of the chunks that are in sight. */
#pragma once

#include "render/gpu_mesh.h"
#include "render/scene.h"
#include "render/scenery.h"

typedef struct Landscape {
    const Surface *surface;
    const Chunk *chunks;
    int32_t chunk_count;
    float *chunk_scales; /* pixels to a tile at each chunk's nearest point; 0 when it is out of sight */
    GpuMesh mesh;
    GpuTexture paint;
} Landscape;

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery);
void landscape_destroy(const Landscape *landscape, Gpu *gpu);

/* Before the frame begins. Decides what the draws below will show. */
void landscape_prepare(Landscape *landscape, const Scene *scene);
void landscape_draw_solid(const Landscape *landscape, const Pass *pass);
void landscape_draw_regions(const Landscape *landscape, const Pass *pass);
void landscape_draw_water(const Landscape *landscape, const Pass *pass);
