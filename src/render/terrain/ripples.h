/* Water ripples and wakes: the wave equation, on a square window of the map that follows the camera. For looks only. */
#pragma once

#include "map/grid.h"
#include "render/scene.h"
#include "rules/rules.h"

#include <stdbool.h>

enum { RIPPLE_TILES = 64, RIPPLE_CELLS_PER_TILE = 5, RIPPLE_SIDE = RIPPLE_TILES * RIPPLE_CELLS_PER_TILE };

/* In tiles: no press takes the water further from its level. */
#define RIPPLE_HIGHEST 0.25F
/* In tiles for each step. A unit outruns it, and so draws a wake. */
#define RIPPLE_SPEED 0.06F

/* Each is zero at 128. */
typedef struct RippleTexel {
    uint8_t x, z;  /* the rise that way, up to 1 */
    uint8_t crest; /* how sharply the water peaks there */
    uint8_t unused;
} RippleTexel;

typedef struct Ripples {
    const Grid *water; /* FIELD_WATER */
    bool placed;
    Tile corner;                                /* the window's north-west one, which may be off the map */
    float heights[2][RIPPLE_SIDE][RIPPLE_SIDE]; /* one is the present, and the other a step old */
    int present;                                /* the index of the present heights */
    float keeps[RIPPLE_SIDE][RIPPLE_SIDE];      /* the share of a wave that a step leaves: none on land */
    struct {
        int32_t from, to;
    } wet[RIPPLE_SIDE];   /* the cells of each row from its first wet one to its last */
    bool has_water;       /* anywhere in the window */
    int32_t lively_steps; /* until all is calm, and a step costs nothing */
    RippleTexel texels[RIPPLE_SIDE][RIPPLE_SIDE];
    bool changed; /* the heights changed since ripples_draw */
} Ripples;

/* `water` must outlive the ripples. They have no window until the first ripples_follow. */
Ripples *ripples_create(Arena *arena, const Grid *water);
/* Moves the window if (x, z) has strayed from its middle. Waves stay where they are on the map. */
void ripples_follow(Ripples *ripples, float x, float z);

/* Presses a hollow into the water, and heaps it up around. All in tiles. */
void ripples_press(Ripples *ripples, float x, float z, float radius, float depth);
void ripples_step(Ripples *ripples);

/* Brings the texels up to date. False if they were. */
bool ripples_draw(Ripples *ripples);

/* Stirs the ripples with wading units, blasts and deaths. Only the view is read, so a hidden unit leaves no wake. */
typedef struct Wakes {
    const Rules *rules;
    Ripples *ripples;
    int32_t tick; /* the last that stirred the water */
} Wakes;

/* A step for each tick since the last scene, so the water holds still in a pause. */
void wakes_advance(Wakes *wakes, const Scene *scene);
