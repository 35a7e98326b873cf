/* Finds where and which way a ramp should go near a cliff, and cuts it so that it can be walked. */
#pragma once

#include "editor/document.h"
#include "editor/mirror.h"

enum { RAMP_MAX_WIDTH = 24 };

typedef struct RampPlan {
    Ramp way;          /* up */
    TileBox flights;   /* one for each level, with a landing between each two */
    int32_t low, high; /* the heights that it joins */
} RampPlan;

/* False if no cliff is near, or another ramp is in the way. */
bool ramp_plan(const Terrain *terrain, Point near, int32_t width, RampPlan *plan);
/* Cuts the ramp, as part of the open undo step. It also levels and clears the way to both ends, since a cliff is seldom
 * straight. */
void ramp_cut(Document *document, const RampPlan *plan, Mirror mirror);
