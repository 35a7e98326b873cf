/* The canvas collects a frame's model instances, sprites and dots on the CPU, before the GPU draws them. It also
 * answers the frustum culling questions of the code that fills it. */
#pragma once

#include "render/scene.h"
#include "render/sprites.h"
#include "render/units/instancing.h"

/* With fewer pixels than this to a tile, a flash is a dot and smoke is nothing. */
#define NEAR_SCALE 8.0F

/* A building under construction, as it was last seen. */
typedef struct UnfinishedSite {
    UnitId id;
    float unbuilt;
    int32_t seen_tick, busy_until_tick;
} UnfinishedSite;

typedef struct Canvas {
    const Surface *surface;
    const Visuals *visuals;
    const Scene *scene;              /* that is being drawn */
    double now;                      /* the scene's game time */
    bool strategic_zoom;             /* the camera is so far out that every unit is an icon */
    Point low, high;                 /* the corners of a box round all the ground that is on the screen, or near it */
    int32_t repeats_left;            /* this frame's remaining budget of looping particles */
    int32_t particle_triangles_left; /* and that of triangles for the particles that are models */
    UnfinishedSite *unfinished;      /* by unit_slot */
    Batches batches;
    Sprites sprites;
} Canvas;

/* A unit or a building that is on the screen. */
typedef struct ScreenUnit {
    const UnitVisual *visual;
    vec3s at;    /* its feet */
    float scale; /* pixels to a tile */
    UnitId id;
    int32_t row; /* among the view's units, if it is one */
    int32_t health;
    uint8_t player;
    bool selected, hovered;
    bool turned; /* its footprint */
} ScreenUnit;

void canvas_begin(Canvas *canvas, const Scene *scene);

/* How far something has faded, from 0 to 1, when what comes before it has `spent` a share of their budget. The last
 * to fit fade away, so none vanishes at once. */
static inline float budget_squeeze(float spent) {
    return glm_clamp_zo((spent - 0.8F) / 0.2F);
}

/* Coarse culling: false only far off the screen. */
static inline bool canvas_may_show(const Canvas *canvas, Point at) {
    return (at.x >= canvas->low.x) & (at.x <= canvas->high.x) & (at.z >= canvas->low.z) & (at.z <= canvas->high.z);
}

/* Fills in the unit's scale, and whether it is selected or hovered. False if it is off the screen. */
bool canvas_project_unit(const Canvas *canvas, ScreenUnit *shown);
/* The colour of the unit's owner, or of its resource for a deposit that all may gather from. */
Colour canvas_colour_of(const Canvas *canvas, const ScreenUnit *shown);

/* The pixels to a tile at a place; 0 if all within `reach` of it is off the screen. */
float canvas_scale_at(const Canvas *canvas, vec3s at, float reach);
/* From 0 up to 1, `rate` times a second of game time. Each `seed` has its own phase. */
float canvas_cycle(const Canvas *canvas, float rate, int32_t seed);

/* A circle whose line is `pixels` wide and follows the ground. */
void canvas_add_circle(Canvas *canvas, Point centre, float radius, float pixels, Colour colour, SpriteLayer layer);
/* A straight line `pixels` wide, with dashes at `phase`, or with none if that is negative. */
void canvas_add_stroke(Canvas *canvas, vec3s from, vec3s to, float pixels, float phase, Colour colour,
                       SpriteLayer layer);

/* A soft light, or a dot when it is far. `scale` is from canvas_scale_at. */
void canvas_add_glow(Canvas *canvas, float scale, vec3s at, float radius, Colour colour);

/* Overlays that explain the world: order markers, waypoints, range circles, attack arcs, and the pathfinding debug
 * view. A view tells only its own side's targets, so no arc gives an enemy's away. */

void guides_collect(Canvas *canvas);

/* Arcs run from attackers to their victims, where either is selected or hovered. Past MAX_ARCS the lowest ids are
 * kept, so that the choice holds from frame to frame. */
enum { MAX_ARCS = 32 };

void arcs_collect(Canvas *canvas);
