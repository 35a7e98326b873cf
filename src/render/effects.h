/* The flashes, blasts, smoke and scorch marks that a view's events leave. */
#pragma once

#include "render/canvas.h"

/* A power of two. Beyond it the oldest give way. */
enum { EFFECT_RING_SIZE = 8192 };

typedef struct EffectRing {
    TimedEvent events[EFFECT_RING_SIZE];
    uint32_t oldest, next;
} EffectRing;

/* Zeroed, it is empty. Deaths outlast the rest by far, so they have a ring to themselves. */
typedef struct Effects {
    EffectRing brief, deaths;
} Effects;

/* Takes in the scene's events, and adds all that still shows. */
void effects_gather(Effects *effects, Canvas *canvas);
