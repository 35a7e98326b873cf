#include "render/motion.h"

#include "render/noise.h"

#define TURN_RATE 12.0F
#define FLINCH_SECONDS 0.14F
/* A turret stays on its target this long after a shot. */
#define AIM_SECONDS 4.0F
/* A unit that has not been drawn for this long starts afresh rather than easing from its old pose. */
#define MEMORY_SECONDS 1.0F
/* Slower than this share of its speed, it is only being nudged. */
#define WALKING_PACE 0.15F

void motion_note_shot(Motion *motion, const TimedEvent *shot) {
    motion->shooter = shot->event.unit;
    motion->fired_at = event_seconds(shot);
    motion->shot_heading = heading_between(shot->event.at, shot->event.to);
}

static float since_shot(const Motion *motion, const Canvas *canvas) {
    return motion->shooter == motion->id ? glm_max((float)(canvas->now - motion->fired_at), 0) : INFINITY;
}

static float turned(float from, float to, float share) {
    return to + remainderf(from - to, 2 * GLM_PIf) * (1 - share);
}

static float pace_of(const ViewUnits *units, const ScreenFigure *unit) {
    Point step = point_sub(units->at[unit->row], units->was_at[unit->row]);
    Fixed full = unit->figure->type->speed;
    return full ? glm_min(hypotf((float)step.x, (float)step.z) * TICKS_PER_SECOND / (float)full, 2) : 0;
}

void motion_advance(Motion *motion, const Canvas *canvas, const ScreenFigure *unit) {
    const ViewUnits *units = &canvas->scene->view->units;
    const Figure *figure = unit->figure;
    float elapsed = glm_max((float)(canvas->now - motion->drawn_at), 0);
    bool afresh = motion->id != unit->id || elapsed > MEMORY_SECONDS;
    if (afresh) {
        motion->id = unit->id;
        motion->health = unit->health;
        motion->walked = noise_white(unit->id, 0, 0); /* or an army would march in step */
        motion->hit_at = -MEMORY_SECONDS;
    }
    float share = afresh ? 1 : easing_share(TURN_RATE, elapsed);
    float pace = pace_of(units, unit);
    motion->pace = glm_lerp(motion->pace, pace, share);
    if (!afresh) motion->walked += pace * elapsed;

    float facing = figure->type->footprint ? 0 : atan2f(units->facing[unit->row].x, units->facing[unit->row].z);
    /* A hull stays as it stopped, and leaves the aiming to its turret. */
    bool parked = !afresh && pace < WALKING_PACE && figure->model->sections[DETAIL_FULL][SECTION_TURRET].count;
    if (!parked) motion->heading = turned(motion->heading, facing, share);
    if (since_shot(motion, canvas) < AIM_SECONDS)
        motion->aim = turned(motion->aim, motion->shot_heading, glm_min(3 * share, 1));
    else
        motion->aim = turned(motion->aim, facing, afresh ? 1 : share / 2);

    if (unit->health < motion->health) motion->hit_at = canvas->now;
    motion->health = unit->health;
    motion->drawn_at = canvas->now;
}

static int32_t frame_of(const Clip *clip, float share) {
    return clip->frames.first + int_min((int32_t)(share * (float)clip->frames.count), clip->frames.count - 1);
}

int32_t motion_frame(const Motion *motion, const Canvas *canvas, const Figure *figure, bool working) {
    const Clip *clips = figure->model->clips;
    float since = since_shot(motion, canvas);
    if (since < clips[CLIP_ATTACK].seconds) return frame_of(&clips[CLIP_ATTACK], since / clips[CLIP_ATTACK].seconds);
    if (motion->pace >= WALKING_PACE && !working && clips[CLIP_WALK].seconds > 0)
        return frame_of(&clips[CLIP_WALK], fmodf(motion->walked / clips[CLIP_WALK].seconds, 1));
    const Clip *clip = &clips[working && clips[CLIP_WORK].seconds > 0 ? CLIP_WORK : CLIP_IDLE];
    return clip->seconds > 0 ? frame_of(clip, canvas_cycle(canvas, 1 / clip->seconds, motion->id)) : 0;
}

float motion_flinch(const Motion *motion) {
    return glm_clamp_zo(1 - (float)(motion->drawn_at - motion->hit_at) / FLINCH_SECONDS);
}
