/* The fog of war as a texture: a view's two bit grids, blurred, and eased from one state to the next. */
#pragma once

#include "view/view.h"

/* How clear a tile is: 0 if never seen, 255 if in sight. The GPU blends the two. */
typedef struct FogTexel {
    uint8_t was, will_be;
} FogTexel;

typedef struct Fog {
    BitGrid visible, explored; /* as last seen */
    Grid sharp;
    FogTexel *texels; /* laid out as `sharp` is */
    bool *stale_rows;
    bool started;
    double changed_at;
} Fog;

Fog fog_make(Arena *arena, int32_t width, int32_t depth);
/* True if the texels changed. A spectator's view has no fog. */
bool fog_update(Fog *fog, const View *view, double seconds);
/* How far to go from `was` to `will_be`. */
float fog_blend(const Fog *fog, double seconds);
