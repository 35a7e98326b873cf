/* The painter begins and ends frames and render passes, and draws the UI's draw list. There is one for each device,
 * shared by menus and matches, and it owns the pipeline cache. */
#pragma once

#include "render/pass.h"
#include "ui/draw_list.h"

typedef struct Painter Painter;

/* The painter lasts as long as both the arena and the device do. */
Painter *painter_create(Arena *arena, Gpu *gpu);

/* A whole frame with nothing but a UI. False if there was nothing to draw to. */
bool painter_draw_ui(Painter *painter, const DrawList *ui, int width, int height);

/* The rest is for the renderer. */

Gpu *painter_gpu(const Painter *painter);
/* The next frame uploads the UI's pictures again, though a new one may have an old one's address and revision. */
void painter_forget_pictures(Painter *painter);

/* Begins a frame of the uniforms' screen size, and uploads what has changed of the UI, which may be NULL. False if
 * there is nothing to draw to; then skip the rest. Other textures may be updated until the pass begins. */
bool painter_begin_frame(Painter *painter, const FrameUniforms *uniforms, const DrawList *ui);
/* Begins a pass on a texture, before the pass on the screen. End it with gpu_pass_end. */
Pass painter_begin_pass_on(Painter *painter, GpuTexture target, const FrameUniforms *uniforms);
/* Clears the screen. The result has no textures yet. */
Pass painter_begin_pass(Painter *painter);
/* The same, on an HDR texture of the screen's size. End it with gpu_pass_end. */
Pass painter_begin_hdr_pass(Painter *painter, GpuTexture target);
/* Draws the UI over all, and shows the frame. */
void painter_end_frame(Painter *painter, const DrawList *ui);
