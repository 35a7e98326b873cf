/* Stirs the ripples with what a scene shows: wading units, blasts and deaths. It reads only the view, so a hidden
 * unit leaves no wake. */
#pragma once

#include "render/scene.h"
#include "render/terrain/ripples.h"
#include "rules/rules.h"

typedef struct Wakes {
    const Rules *rules;
    Ripples *ripples;
    int32_t tick; /* up to which they have been stirred */
} Wakes;

/* A step for each tick since the last scene, so the water holds still in a pause. */
void wakes_advance(Wakes *wakes, const Scene *scene);
