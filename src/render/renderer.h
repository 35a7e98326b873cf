/* The renderer draws a Scene: terrain, water, units, effects, fog of war and the UI. One serves one map. */
#pragma once

#include "map/level.h"
#include "render/painter.h"
#include "render/scene.h"
#include "render/units/visuals.h"

typedef struct Renderer Renderer;

/* All that these point to must outlive the renderer. */
typedef struct RendererDesc {
    Painter *painter;
    const Surface *surface;
    const Visuals *visuals;
    int32_t capacity;            /* that of the views */
    const LevelScenery *scenery; /* may be NULL */
    bool editable;               /* for renderer_reshape, at some cost in memory and draws */
} RendererDesc;

Renderer *renderer_create(Arena *arena, const RendererDesc *desc);
/* Releases the renderer's GPU resources and terrain meshes. The rest of its memory goes with the arena. */
void renderer_destroy(Renderer *renderer);
/* Between frames, after surface_reshape: follows an edit of the tiles or the level's scenery. The cost is mostly that
 * of the dirty tiles, and not of the map. */
void renderer_reshape(Renderer *renderer, const DirtyTiles *dirty);

/* Resolves QUALITY_AUTO: low on a software rasteriser, and otherwise high. */
Quality renderer_quality(const Renderer *renderer, Quality wish);

typedef struct RendererCounts {
    int32_t units; /* on the screen or just off it, in the last frame */
    int32_t trees; /* on the map */
} RendererCounts;

RendererCounts renderer_counts(const Renderer *renderer);

/* Lets a scene that is not drawn leave its wrecks and stains. It needs no eye. */
void renderer_note(Renderer *renderer, const Scene *scene);
/* Lets a scene leave its ripples on the water, without drawing it. */
void renderer_skip(Renderer *renderer, const Scene *scene);
/* One whole frame, at the size of the scene's eye. It allocates nothing. False if there was nothing to draw to. */
bool renderer_draw(Renderer *renderer, const Scene *scene);
