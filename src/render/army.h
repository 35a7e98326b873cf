/* Turns a view's units into model instances, with their shadows, rings and health bars, or into dots when far. */
#pragma once

#include "render/models.h"
#include "render/scene.h"
#include "render/sprites.h"
#include "render/surface.h"

/* How a type looks, in tiles. */
typedef struct Figure {
    Model model;
    float radius, height, muzzle_height, muzzle_reach;
} Figure;

Figure figure_of(const UnitType *type);

typedef struct Batch {
    ModelInstance *instances;
    int32_t count;
} Batch;

typedef struct Pose Pose;

typedef struct Army {
    const Surface *surface;
    const Rules *rules;
    Figure figures[RULES_MAX_TYPES];
    /* The radii on the screen, in pixels, under which a unit loses its detail, and then its mesh. */
    float coarse_below, dot_below;
    Pose *poses; /* by unit_slot */
    Batch batches[UNIT_MODEL_COUNT][DETAIL_COUNT];
} Army;

/* `thrifty` gives up detail sooner. */
Army *army_create(Arena *arena, const Surface *surface, const Rules *rules, int32_t capacity, bool thrifty);
/* Refills the batches and adds to `sprites`. */
void army_gather(Army *army, const Scene *scene, Sprites *sprites);
