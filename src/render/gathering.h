/* All of a frame's work that needs no GPU: from a scene to sorted instances, sprites and dots. */
#pragma once

#include "render/army.h"
#include "render/effects.h"

typedef struct Gathering {
    Canvas canvas;
    Army army;
    Plays plays;
    int32_t tick; /* of the last scene */
} Gathering;

/* `capacity` is that of the views. */
Gathering *gathering_create(Arena *arena, const Surface *surface, const Looks *looks, int32_t capacity);
/* Refills the canvas. */
void gathering_run(Gathering *gathering, const Scene *scene);
