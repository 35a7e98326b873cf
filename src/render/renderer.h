/* Draws scenes of one map. */
#pragma once

#include "gpu/gpu.h"
#include "render/scene.h"
#include "render/surface.h"
#include "rules/rules.h"

typedef struct Renderer Renderer;

/* All of it must outlive the renderer. */
typedef struct RendererDesc {
    Gpu *gpu;
    const Surface *surface;
    const Rules *rules;
    int32_t capacity; /* that of the views */
    const Font *font; /* needed only for scenes with a UI */
} RendererDesc;

/* It lasts as long as both the arena and the device do. */
Renderer *renderer_create(Arena *arena, const RendererDesc *desc);

/* One whole frame, at the size of the scene's eye. It allocates nothing. False if there was nothing to draw to. */
bool renderer_draw(Renderer *renderer, const Scene *scene);
