/* The CPU's part of a frame: culls a scene, and turns it into sorted model instances, sprites and dots. */
#pragma once

#include "render/effects/live_effects.h"
#include "render/units/army.h"
#include "render/units/walls.h"

typedef struct FrameBuilder {
    Canvas canvas;
    Army army;
    Walls walls;
    LiveEffects live_effects;
    int32_t tick; /* of the last scene */
    int viewer;
} FrameBuilder;

/* `capacity` is that of the views. */
FrameBuilder *frame_builder_create(Arena *arena, const Surface *surface, const Visuals *visuals, int32_t capacity);
/* Takes in a scene that is not drawn and needs no eye: how its buildings grow, and the remains and stains that its
 * events leave. */
void frame_builder_note(FrameBuilder *builder, const Scene *scene);
/* Refills the canvas. */
void frame_builder_run(FrameBuilder *builder, const Scene *scene);
