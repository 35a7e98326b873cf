/* Where a frame's models, sprites and dots are gathered, before any GPU sees them. */
#pragma once

#include "render/scene.h"
#include "render/sprites.h"
#include "render/units/batches.h"

/* With fewer pixels than this to a tile, a flash is a dot and smoke is nothing. */
#define NEAR_SCALE 8.0F

/* A power of two. Sites share them by slot. */
enum { CANVAS_UNFINISHED_SITES = 256 };

typedef struct UnfinishedSite {
    UnitId id;
    float unbuilt;
} UnfinishedSite;

typedef struct Canvas {
    const Surface *surface;
    const Visuals *visuals;
    const Scene *scene;   /* the one that is being gathered */
    double now;           /* its game time */
    bool afar;            /* every figure is an icon, all over the screen at once */
    Point low, high;      /* the corners of a box round all the ground that is on the screen, or near it */
    int32_t repeats_left; /* how many more particles of repeating effects it takes */
    UnfinishedSite unfinished[CANVAS_UNFINISHED_SITES]; /* as last drawn, so that only what stood of one falls */
    Batches batches;
    Sprites sprites;
} Canvas;

/* A unit or a site that is on the screen. */
typedef struct ScreenUnit {
    const UnitVisual *visual;
    vec3s at;    /* its feet */
    float scale; /* pixels to a tile */
    UnitId id;
    int32_t row; /* among the view's units, if it is one */
    int32_t health;
    uint8_t player;
    bool selected, hovered;
} ScreenUnit;

void canvas_begin(Canvas *canvas, const Scene *scene);

/* A quick look, which is false only far off the screen. */
static inline bool canvas_may_show(const Canvas *canvas, Point at) {
    return (at.x >= canvas->low.x) & (at.x <= canvas->high.x) & (at.z >= canvas->low.z) & (at.z <= canvas->high.z);
}

/* Fills in its scale, and whether it is selected or hovered. False if it is off the screen. */
bool canvas_sight(const Canvas *canvas, ScreenUnit *shown);
/* Its owner's, or a deposit's resource's. */
Colour canvas_colour_of(const Canvas *canvas, const ScreenUnit *shown);

/* The pixels to a tile at a place; 0 if all within `reach` of it is off the screen. */
float canvas_scale_at(const Canvas *canvas, vec3s at, float reach);
/* From 0 up to 1, `rate` times a second of game time. Each `seed` has its own phase. */
float canvas_cycle(const Canvas *canvas, float rate, int32_t seed);

/* A line `pixels` wide, in pieces that follow the ground. */
void canvas_add_circle(Canvas *canvas, Point centre, float radius, float pixels, Colour colour, SpriteLayer layer);
/* One straight piece of such a line, with dashes at `phase`, or with none if that is negative. */
void canvas_add_stroke(Canvas *canvas, vec3s from, vec3s to, float pixels, float phase, Colour colour,
                       SpriteLayer layer);

/* It takes `scale` as canvas_scale_at gives it. */
void canvas_add_glow(Canvas *canvas, float scale, vec3s at, float radius, Colour colour);
