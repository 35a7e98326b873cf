/* Projectiles, and the flashes, smoke and scorch marks that a view's events leave. */
#pragma once

#include "render/army.h"

/* A power of two. Beyond it the oldest give way. */
enum { EFFECT_RING_SIZE = 8192 };

typedef struct EffectRing {
    TimedEvent events[EFFECT_RING_SIZE];
    uint32_t oldest, next;
} EffectRing;

/* Zeroed, it is empty. Deaths outlast shots by far, so they have a ring to themselves. */
typedef struct Effects {
    EffectRing shots, deaths;
} Effects;

/* Takes in the scene's events, and adds to `sprites` all that still shows. */
void effects_gather(Effects *effects, const Army *army, const Scene *scene, Sprites *sprites);
