/* One picture of the whole ground, with its materials blended and its shadows in, so that drawing it takes one
 * texture read however the tiles were merged. */
#pragma once

#include "render/scenery.h"

typedef struct GroundPaint {
    int32_t width, height;
    Colour *texels; /* alpha is the water's depth, as a share of WADING_DEPTH */
} GroundPaint;

GroundPaint ground_paint_bake(Arena *arena, const Surface *surface, const Scenery *scenery);
