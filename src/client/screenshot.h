/* Renders a screenshot of a match with no window: the world as the client draws it, without the HUD. */
#pragma once

#include "client/runner.h"
#include "gpu/gpu.h"
#include "match/match.h"
#include "render/scene.h"
#include "render/units/visuals.h"

typedef struct ScreenshotDesc {
    Gpu *gpu; /* with no window */
    Match *match;
    const Visuals *visuals;
    int32_t ticks; /* to run first */
    TickHook hook; /* called after each of those ticks; may be zero */
    int viewer;    /* whose fog it shows; may be SPECTATOR */
    int width, height;
    Point focus;
    Fixed distance;     /* 0 shows the viewer's army, or for a spectator the whole map */
    int32_t turn, tilt; /* in degrees; no tilt leaves the usual one */
    Quality quality;
    Overlay overlay;
    int overlay_player;
} ScreenshotDesc;

/* RGBA rows from the top, in `arena`. NULL if the device failed. */
const uint8_t *screenshot_draw(Arena *arena, const ScreenshotDesc *desc);
