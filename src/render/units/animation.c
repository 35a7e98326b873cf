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

/* The clip that an event makes its unit play once, or NULL. A plain attack is left to animation_note_shot. */
static const Clip *act_of(const Rules *rules, const Model *model, const Event *event) {
    if (event->kind == EVENT_FINISHED) return product_is_upgrade(event->subject) ? NULL : &model->clips[CLIP_BIRTH];
    bool shot = event->kind == EVENT_SHOT;
    const char *name = shot ? rules->weapons[event->subject].name : rules->abilities[event->subject].name;
    const Clip *clip = model_clip_for(model, name, CLIP_CAST);
    if (clip->event) return clip;
    /* An aura would keep its unit casting for ever. */
    return shot || ability_is_frequent(&rules->abilities[event->subject]) ? NULL : clip;
}

void animations_note_acts(UnitAnimation *animations, const Canvas *canvas) {
    enum { ACTS = 1 << EVENT_SHOT | 1 << EVENT_ABILITY | 1 << EVENT_FINISHED };
    const Scene *scene = canvas->scene;
    if (canvas->strategic_zoom) return;
    for (const TimedEvent *timed = scene->events; timed < scene->events + scene->event_count; timed++) {
        const Event *event = &timed->event;
        if (!(ACTS >> event->kind & 1) || event->unit == NO_UNIT || !canvas_may_show(canvas, event->at)) continue;
        const Model *model = canvas->visuals->visuals[event->type].model;
        const Clip *clip = act_of(canvas->visuals->rules, model, event);
        if (!clip || clip->seconds <= 0) continue;
        UnitAnimation *animation = &animations[unit_slot(event->unit)];
        animation->actor = event->unit;
        animation->act = (int32_t)(clip - model->clips);
        animation->acted_at = event_seconds(timed);
    }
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
        animation->reeled_at = -INFINITY;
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

    if (unit->health < animation->health) {
        animation->hit_at = canvas->now;
        if (canvas->now - animation->reeled_at >= visual->model->clips[CLIP_HIT].seconds)
            animation->reeled_at = canvas->now;
    }
    animation->health = unit->health;
    animation->drawn_at = canvas->now;
}

/* A clip that plays once, and began `since` seconds ago. False once it is over. */
static bool plays(const Clip *clip, float since, int32_t *frame) {
    if (since >= clip->seconds) return false;
    *frame = clip_frame(clip, since / clip->seconds);
    return true;
}

int32_t animation_frame(const UnitAnimation *animation, const Canvas *canvas, const UnitVisual *visual, bool working) {
    const Clip *clips = visual->model->clips;
    int32_t frame;
    bool walks = animation->pace >= WALKING_PACE && !working && clips[CLIP_WALK].seconds > 0;
    /* A unit that has morphed since may have fewer clips. One that sets off at its birth would slide. */
    if (animation->actor == animation->id && animation->act < model_clip_count(visual->model) &&
        !(walks && animation->act == CLIP_BIRTH) &&
        plays(&clips[animation->act], glm_max((float)(canvas->now - animation->acted_at), 0), &frame))
        return frame;
    if (plays(&clips[CLIP_ATTACK], since_shot(animation, canvas), &frame)) return frame;
    if (walks) return clip_frame(&clips[CLIP_WALK], fmodf(animation->walked / clips[CLIP_WALK].seconds, 1));
    if (plays(&clips[CLIP_HIT], (float)(canvas->now - animation->reeled_at), &frame)) return frame;
    const Clip *clip = &clips[working && clips[CLIP_WORK].seconds > 0 ? CLIP_WORK : CLIP_IDLE];
    return clip->seconds > 0 ? clip_frame(clip, canvas_cycle(canvas, 1 / clip->seconds, animation->id)) : 0;
}

float animation_flinch(const UnitAnimation *animation) {
    return glm_clamp_zo(1 - (float)(animation->drawn_at - animation->hit_at) / FLINCH_SECONDS);
}
