/* Post-processing: bloom and tone mapping. The upper tiers draw the world to an HDR texture, which is multisampled on
 * the high tier, and one pass then takes that to the screen. The low tier draws straight to the screen. */
#pragma once

#include "render/lighting.h"
#include "render/painter.h"

/* It starts zeroed. */
typedef struct PostProcessing {
    GpuTexture world; /* none on the low tier */
    GpuTexture bloom, smaller_bloom;
    GpuBuffer corners;
    vec2s size;
    Quality quality;
} PostProcessing;

/* Between frames: makes the textures again if the screen's size or the tier has changed. */
void post_processing_fit(PostProcessing *post, Gpu *gpu, vec2s screen_size, Quality quality);
void post_processing_destroy(const PostProcessing *post, Gpu *gpu);

/* Begins the pass that draws the world. */
Pass post_processing_begin(const PostProcessing *post, Painter *painter);
/* Brings the world to the screen, and leaves the screen's pass open for painter_end_frame. */
void post_processing_finish(const PostProcessing *post, Painter *painter);
