/* The preview of `myriad model`: one picture of one model on a plinth, drawn as a match would draw it. */
#pragma once

#include "asset/voxels.h"
#include "gpu/gpu.h"
#include "render/lighting.h"

typedef struct ShowcaseDesc {
    Gpu *gpu; /* with no window */
    const Model *model;
    const Voxels *voxels; /* if not NULL, they are drawn in its place */
    int32_t frame;
    float heading; /* at 0 it faces the viewer */
    int width, height;
    Quality quality;
    int player; /* whose colour it has */
} ShowcaseDesc;

/* RGBA rows from the top, in `arena`. NULL if the device failed. */
const uint8_t *showcase_draw(Arena *arena, const ShowcaseDesc *desc);
