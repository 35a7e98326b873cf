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
    double reeled_at; /* when its hit clip began, which further hits do not restart */

    /* Its last shot, which is noted even while it is not drawn. */
    UnitId shooter;
    float shot_heading;
    double fired_at;

    /* Likewise its last act: a cast, its birth, or the shot of a weapon that has a clip of its own. */
    UnitId actor;
    int32_t act; /* in Model.clips */
    double acted_at;
} UnitAnimation;

/* The frame `share` of the way through a clip. */
static inline int32_t clip_frame(const Clip *clip, float share) {
    return clip->frames.first + int_min((int32_t)(share * (float)clip->frames.count), clip->frames.count - 1);
}

/* Notes the acts among the scene's events. `animations` are by unit_slot. */
void animations_note_acts(UnitAnimation *animations, const Canvas *canvas);
void animation_note_shot(UnitAnimation *animation, const TimedEvent *shot);
/* Brings the animation up to the canvas's time. */
void animation_advance(UnitAnimation *animation, const Canvas *canvas, const ScreenUnit *unit);
/* The frame of the unit's model to show. */
int32_t animation_frame(const UnitAnimation *animation, const Canvas *canvas, const UnitVisual *visual, bool working);
/* The hit flash, from 1 as the unit is hit down to 0. */
float animation_flinch(const UnitAnimation *animation);
