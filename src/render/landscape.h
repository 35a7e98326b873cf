/* The terrain and its scenery on the GPU, drawn in runs of the chunks that are in sight. */
#pragma once

#include "render/eye.h"
#include "render/gpu_mesh.h"
#include "render/scenery.h"

typedef struct Landscape {
    const Surface *surface;
    const Chunk *chunks;
    int32_t chunk_count;
    float *chunk_scales; /* pixels to a tile at each chunk's nearest point; 0 when it is out of sight */
    GpuMesh mesh, prop_mesh;
    Range prop_ranges[PROP_COUNT][DETAIL_COUNT];
    GpuTexture paint;
    Scenery scenery;
    GpuBuffer props[PROP_COUNT];
} Landscape;

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface);
void landscape_destroy(const Landscape *landscape, Gpu *gpu);

/* Decides what the draws below will show. */
void landscape_cull(Landscape *landscape, const Eye *eye);
void landscape_draw(const Landscape *landscape, const Pass *pass, TerrainLayer layer, Pipeline pipeline);
void landscape_draw_scenery(const Landscape *landscape, const Pass *pass);
