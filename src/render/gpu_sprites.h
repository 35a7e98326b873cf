/* Draws what a canvas holds beside its models. */
#pragma once

#include "render/canvas.h"
#include "render/pass.h"

typedef struct GpuSprites {
    const Canvas *canvas;
    GpuBuffer stream;
} GpuSprites;

GpuSprites gpu_sprites_create(Gpu *gpu, const Canvas *canvas);
void gpu_sprites_destroy(const GpuSprites *effects, Gpu *gpu);

/* Under the water. */
void gpu_sprites_draw_low(const GpuSprites *effects, const Pass *pass);
/* Over all else. */
void gpu_sprites_draw_high(const GpuSprites *effects, const Pass *pass);
