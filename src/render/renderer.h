/* Draws scenes of one map. */
#pragma once

#include "map/level.h"
#include "render/painter.h"
#include "render/scene.h"
#include "render/units/visuals.h"

typedef struct Renderer Renderer;

/* All of it must outlive the renderer. */
typedef struct RendererDesc {
    Painter *painter;
    const Surface *surface;
    const Visuals *visuals;
    int32_t capacity;                /* that of the views */
    const LevelOrnaments *ornaments; /* may be NULL */
    bool editable;                   /* for renderer_reshape, at some cost in memory and draws */
} RendererDesc;

Renderer *renderer_create(Arena *arena, const RendererDesc *desc);
/* Gives back what it holds of the device, which can then serve another. Its memory goes with the arena. */
void renderer_destroy(Renderer *renderer);
/* Between frames: follows a change to the tiles or the ornaments, once the surface has. The work is mostly that of the
 * stale tiles, and not of the map. */
void renderer_reshape(Renderer *renderer, const DirtyTiles *stale);

/* What was wished for; or for QUALITY_AUTO, low where a CPU draws and otherwise high. */
Quality renderer_quality(const Renderer *renderer, Quality wish);

typedef struct RendererCounts {
    int32_t units; /* on the screen or just off it, in the last frame */
    int32_t trees; /* on the map */
} RendererCounts;

RendererCounts renderer_counts(const Renderer *renderer);

/* Lets a scene leave its ripples on the water, without drawing it. */
void renderer_skip(Renderer *renderer, const Scene *scene);
/* One whole frame, at the size of the scene's eye. It allocates nothing. False if there was nothing to draw to. */
bool renderer_draw(Renderer *renderer, const Scene *scene);
