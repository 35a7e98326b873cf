/* Draws the terrain, its cliffs and its water, in spans of the chunks that pass frustum culling. */
#pragma once

#include "render/mesh.h"
#include "render/terrain/ground_paint.h"
#include "render/terrain/ripples.h"
#include "render/terrain/terrain_mesh.h"

/* A part of the map with a mesh of its own. A match has one; an editor has many, so that a change uploads little. */
typedef struct TerrainPart {
    TileBox tiles;
    Arena arena;         /* of `terrain` */
    TerrainMesh terrain; /* with no triangles, unless it can change: `mesh` has them */
    GpuMesh mesh;
    TerrainSpans seen, casting;
} TerrainPart;

enum { MAX_TERRAIN_PARTS_ACROSS = 4 };

typedef struct Landscape {
    const Surface *surface;
    TerrainPart parts[MAX_TERRAIN_PARTS_ACROSS * MAX_TERRAIN_PARTS_ACROSS];
    int part_count;
    GroundPaint *paint;
    Wakes wakes;
    GpuTexture ripple_texture;
    GpuTexture heights; /* for shaders/surface.glsl */

    /* Only for ground that can change. */
    TileHeights *height_texels;
    bool heights_changed;
    GpuMesh sheet; /* one square over the whole map */
} Landscape;

/* A texel of four floats for each tile: its TileHeights. */
GpuTexture landscape_upload_heights(Gpu *gpu, const Surface *surface);

Landscape landscape_make(Arena *arena, Gpu *gpu, const Surface *surface, const Scenery *scenery, const Visuals *visuals,
                         bool editable);
void landscape_destroy(Landscape *landscape, Gpu *gpu);
/* Between frames, once the surface and the scenery have followed the change. */
void landscape_reshape(Landscape *landscape, Gpu *gpu, const Scenery *scenery, const DirtyTiles *dirty);

/* Before the frame begins: steps the ripples, and culls the chunks for the draws below. */
void landscape_prepare(Landscape *landscape, const Scene *scene);
/* For FrameUniforms: the x and z of the ripples' corner, and one over their side. */
vec4s landscape_ripple_box(const Landscape *landscape);
/* Sets the colours of the water and the stairs. */
void landscape_set_colours(const Landscape *landscape, FrameUniforms *uniforms);
/* Call it among the frame's texture updates. */
void landscape_upload(Landscape *landscape, Gpu *gpu, const Scene *scene);
/* Call it among the frame's passes on textures. It paints the low tier's ground, if that is due. */
void landscape_paint(const Landscape *landscape, Painter *painter, const Scene *scene, const FrameUniforms *uniforms);

void landscape_draw_solid(const Landscape *landscape, const Pass *pass);
/* Tints the ground by `tiles`, which holds a Reach for each tile, or else its pathfinding region. */
void landscape_draw_overlay(const Landscape *landscape, Pass pass, GpuTexture tiles, bool is_reach);
void landscape_draw_water(const Landscape *landscape, const Pass *pass);
