/* Corpses, wrecks and ruins: the model of a dead unit, which falls, lies for a time and sinks away. They are kept for
 * the whole map, so they are there when the camera comes. Each follows from its death and the clock alone, so one in
 * the fog tells nothing new. */
#pragma once

#include "render/effects/particles.h"

/* A power of two. Past it, the oldest gives way. */
enum { MAX_REMAINS = 8192 };

typedef struct Remain {
    Point place;
    double begins, ends;
    const Effect *effect;
    const UnitVisual *visual; /* whose model it shows */
    vec3s ground;
    vec2s slope;
    float drop; /* from where the unit died down to the ground */
    float radius, heading, unbuilt;
    float luck; /* from 0 to 1 */
    Colour team;
    bool is_site;
} Remain;

/* Zeroed, it is empty. */
typedef struct Remains {
    Remain ring[MAX_REMAINS];
    uint32_t oldest, next; /* they count on past the ring's size */
} Remains;

/* The most that one frame draws, and their triangles. */
extern const int32_t REMAINS_DRAWN[QUALITY_COUNT], REMAINS_TRIANGLES[QUALITY_COUNT];

/* Does nothing unless the source is a unit. */
void remains_start(Remains *remains, const Canvas *canvas, const Effect *effect, const EffectSource *source,
                   double begins);
/* Sinks those whose middle is within `reach` tiles of a place along x and z, to make way for a building. */
void remains_clear_away(Remains *remains, Point at, float reach, double seconds);
/* Adds the newest on the screen, as far as the budget goes. */
void remains_add(Remains *remains, Canvas *canvas);
