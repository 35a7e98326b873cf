/* The fog of war as a texture, blurred from a view's two bit grids. A tile lights at once, and once out of sight it
 * holds for a moment before it fades, so that an edge never strobes. */
#pragma once

#include "view/view.h"

/* A tile holds for between one and two of these. */
#define FOG_HOLD_SECONDS 0.35
#define FOG_FADE_SECONDS 0.5

/* How clear a tile is: 0 if never seen, 255 if in sight. The GPU blends the two. */
typedef struct FogTexel {
    uint8_t was, will_be;
} FogTexel;

typedef struct Fog {
    BitGrid seen[2]; /* in this period of FOG_HOLD_SECONDS, and in the last */
    double period_began;
    BitGrid lit, explored; /* as the texels have them */
    Grid sharp;
    FogTexel *texels; /* laid out as `sharp` is */
    bool *stale_rows;
    bool started;
    bool changed; /* the texels changed; their reader clears it */
    double changed_at;
} Fog;

Fog fog_make(Arena *arena, int32_t width, int32_t depth);
/* A spectator's view has no fog. */
void fog_update(Fog *fog, const View *view, double seconds);
/* How far to go from `was` to `will_be`. */
float fog_blend(const Fog *fog, double seconds);
