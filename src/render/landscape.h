/* The terrain and its water on the GPU, drawn in spans of the chunks that are in sight. */
#pragma once

#include "render/gpu_mesh.h"
#include "render/ground_paint.h"
#include "render/terrain_spans.h"
#include "render/wakes.h"

typedef struct Landscape {
    TerrainMesh terrain; /* with no triangles: `mesh` has them */
    GpuMesh mesh;
    GroundPaint *paint;
    Wakes wakes;
    GpuTexture ripple_texture;
    GpuTexture heights; /* for shaders/surface.glsl */
    TerrainSpans seen, casting;
} Landscape;

/* A texel of four floats for each tile: its TileHeights. */
GpuTexture landscape_upload_heights(Gpu *gpu, const Surface *surface);

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery, const Rules *rules);
void landscape_destroy(const Landscape *landscape, Gpu *gpu);

/* Before the frame begins. Moves the ripples on, and decides what the draws below will show. */
void landscape_prepare(Landscape *landscape, const Scene *scene);
/* For FrameUniforms: the x and z of the ripples' corner, and one over their side. */
vec4s landscape_ripple_box(const Landscape *landscape);
/* Among the frame's texture updates. */
void landscape_upload(const Landscape *landscape, Gpu *gpu, const Scene *scene);
/* Among its passes on textures: paints the low tier's ground, if that is due. */
void landscape_paint(const Landscape *landscape, Painter *painter, const FrameUniforms *uniforms);

void landscape_draw_solid(const Landscape *landscape, const Pass *pass);
void landscape_draw_regions(const Landscape *landscape, const Pass *pass);
void landscape_draw_water(const Landscape *landscape, const Pass *pass);
