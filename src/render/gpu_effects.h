/* Draws what a canvas holds beside its models. */
#pragma once

#include "render/canvas.h"
#include "render/pass.h"

typedef struct GpuEffects {
    const Canvas *canvas;
    GpuBuffer stream;
} GpuEffects;

GpuEffects gpu_effects_create(Gpu *gpu, const Canvas *canvas);
void gpu_effects_destroy(const GpuEffects *effects, Gpu *gpu);

/* Under the water. */
void gpu_effects_draw_low(const GpuEffects *effects, const Pass *pass);
/* Over all else. */
void gpu_effects_draw_high(const GpuEffects *effects, const Pass *pass);
