/* What is remembered of a unit between frames, so that it turns smoothly, aims, flinches and plays the right clip. */
#pragma once

#include "render/canvas.h"

typedef struct Motion {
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
} Motion;

void motion_note_shot(Motion *motion, const TimedEvent *shot);
/* Brings it up to the canvas's time. */
void motion_advance(Motion *motion, const Canvas *canvas, const ScreenFigure *unit);
/* The frame of the unit's model to show. */
int32_t motion_frame(const Motion *motion, const Canvas *canvas, const Figure *figure, bool working);
/* From 1 as it is hit down to 0. */
float motion_flinch(const Motion *motion);
