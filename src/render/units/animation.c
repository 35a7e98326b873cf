#include "render/units/animation.h"

#include "render/noise.h"

#define TURN_RATE 12.0F
#define FLINCH_SECONDS 0.14F
/* A turret stays on its target this long after a shot. */
#define AIM_SECONDS 4.0F
/* A unit that has not been drawn for this long starts afresh rather than easing from its old pose. */
#define MEMORY_SECONDS 1.0F
/* A unit slower than this share of its speed is only being nudged. */
#define WALKING_PACE 0.15F

void animation_note_shot(UnitAnimation *animation, const TimedEvent *shot) {
    animation->shooter = shot->event.unit;
    animation->fired_at = event_seconds(shot);
    animation->shot_heading = heading_between(shot->event.at, shot->event.to);
}

static float since_shot(const UnitAnimation *animation, const Canvas *canvas) {
    return animation->shooter == animation->id ? glm_max((float)(canvas->now - animation->fired_at), 0) : INFINITY;
}

static float turned(float from, float to, float share) {
    return to + remainderf(from - to, 2 * GLM_PIf) * (1 - share);
}

static float pace_of(const ViewUnits *units, const ScreenUnit *unit) {
    Point step = point_sub(units->at[unit->row], units->was_at[unit->row]);
    Fixed full = unit->visual->type->speed;
    return full ? glm_min(hypotf((float)step.x, (float)step.z) * TICKS_PER_SECOND / (float)full, 2) : 0;
}

void animation_advance(UnitAnimation *animation, const Canvas *canvas, const ScreenUnit *unit) {
    const ViewUnits *units = &canvas->scene->view->units;
    const UnitVisual *visual = unit->visual;
    float elapsed = glm_max((float)(canvas->now - animation->drawn_at), 0);
    bool afresh = animation->id != unit->id || elapsed > MEMORY_SECONDS;
    if (afresh) {
        animation->id = unit->id;
        animation->health = unit->health;
        animation->walked = noise_white(unit->id, 0, 0); /* or an army would march in step */
        animation->hit_at = -MEMORY_SECONDS;
    }
    float share = afresh ? 1 : easing_share(TURN_RATE, elapsed);
    float pace = pace_of(units, unit);
    animation->pace = glm_lerp(animation->pace, pace, share);
    if (!afresh) animation->walked += pace * elapsed;

    float facing = visual->type->footprint ? site_heading(unit->turned)
                                           : atan2f(units->facing[unit->row].x, units->facing[unit->row].z);
    /* A hull stays as it stopped, and leaves the aiming to its turret. */
    bool parked = !afresh && pace < WALKING_PACE && visual->model->sections[DETAIL_FULL][SECTION_TURRET].count;
    if (!parked) animation->heading = turned(animation->heading, facing, share);
    if (since_shot(animation, canvas) < AIM_SECONDS)
        animation->aim = turned(animation->aim, animation->shot_heading, glm_min(3 * share, 1));
    else
        animation->aim = turned(animation->aim, facing, afresh ? 1 : share / 2);

    if (unit->health < animation->health) animation->hit_at = canvas->now;
    animation->health = unit->health;
    animation->drawn_at = canvas->now;
}

static int32_t frame_of(const Clip *clip, float share) {
    return clip->frames.first + int_min((int32_t)(share * (float)clip->frames.count), clip->frames.count - 1);
}

int32_t animation_frame(const UnitAnimation *animation, const Canvas *canvas, const UnitVisual *visual, bool working) {
    const Clip *clips = visual->model->clips;
    float since = since_shot(animation, canvas);
    if (since < clips[CLIP_ATTACK].seconds) return frame_of(&clips[CLIP_ATTACK], since / clips[CLIP_ATTACK].seconds);
    if (animation->pace >= WALKING_PACE && !working && clips[CLIP_WALK].seconds > 0)
        return frame_of(&clips[CLIP_WALK], fmodf(animation->walked / clips[CLIP_WALK].seconds, 1));
    const Clip *clip = &clips[working && clips[CLIP_WORK].seconds > 0 ? CLIP_WORK : CLIP_IDLE];
    return clip->seconds > 0 ? frame_of(clip, canvas_cycle(canvas, 1 / clip->seconds, animation->id)) : 0;
}

float animation_flinch(const UnitAnimation *animation) {
    return glm_clamp_zo(1 - (float)(animation->drawn_at - animation->hit_at) / FLINCH_SECONDS);
}
