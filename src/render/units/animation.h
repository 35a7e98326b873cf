/* A unit's animation state between frames, so that it turns smoothly, aims, flinches and plays the right clip. */
#pragma once

#include "render/canvas.h"

typedef struct UnitAnimation {
    UnitId id;
    int32_t health;
    float heading, aim; /* of its body and of its turret */
    float walked;       /* the seconds that its way so far would have taken at full speed */
    float pace;         /* as a share of its full speed */
    double drawn_at, hit_at;

    /* Its last shot, which is noted even while it is not drawn. */
    UnitId shooter;
    float shot_heading;
    double fired_at;
} UnitAnimation;

void animation_note_shot(UnitAnimation *animation, const TimedEvent *shot);
/* Brings the animation up to the canvas's time. */
void animation_advance(UnitAnimation *animation, const Canvas *canvas, const ScreenUnit *unit);
/* The frame of the unit's model to show. */
int32_t animation_frame(const UnitAnimation *animation, const Canvas *canvas, const UnitVisual *visual, bool working);
/* The hit flash, from 1 as the unit is hit down to 0. */
float animation_flinch(const UnitAnimation *animation);
