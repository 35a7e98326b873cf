#include "render/effects/live_effects.h"

#include "render/noise.h"
#include "render/palette.h"

/* A shot that takes longer than this is lobbed. */
#define FLAT_FLIGHT_SECONDS 0.35F
/* The height of a lob for each second beyond that. */
#define LOB_TILES_PER_SECOND 3.5F
/* After a long frame, a trail is laid no further back than this. */
enum { LONGEST_TRAIL_TICKS = 20 };
static const int32_t TRACER_BUDGETS[QUALITY_COUNT] = {500, 1200, 1200};

/* Where a shot at a place lands. */
static vec3s struck_point(const Surface *surface, Point at, bool aloft) {
    vec3s point = surface_at(surface, at);
    if (aloft) point.y = surface_airspace(surface, point.x, point.z) + FLYING_ALTITUDE;
    return vector_raised(point, STRIKE_HEIGHT);
}

/* How far a shot that flies for `seconds` rises over a straight line, half way. */
static float lob_height(const UnitVisual *shooter, bool aloft, float seconds) {
    if (aloft || shooter->altitude > 0) return 0;
    return LOB_TILES_PER_SECOND * glm_clamp(seconds - FLAT_FLIGHT_SECONDS, 0, 2);
}

/* Gives a projectile its height, since the sim moves it only over the ground. At `interpolation` 0 it is where it was a
 * tick ago, and at 1 where it is. */
static vec3s flight_point(const Canvas *canvas, const ViewProjectile *projectile, const UnitVisual *shooter,
                          float interpolation) {
    float progress =
        glm_clamp_zo(fixed_to_float(projectile->progress) + (interpolation - 1) / (float)projectile->flight_ticks);
    vec3s at = surface_interpolate(canvas->surface, projectile->was_at, projectile->at, interpolation);
    bool high = projectile->aloft || shooter->altitude > 0;
    float sky = high ? surface_airspace(canvas->surface, at.x, at.z) + FLYING_ALTITUDE : 0;
    float start = (shooter->altitude > 0 ? sky : at.y) + shooter->model->muzzle.y * shooter->radius;
    float end = (projectile->aloft ? sky : at.y) + STRIKE_HEIGHT;
    float lob = lob_height(shooter, projectile->aloft, (float)projectile->flight_ticks / TICKS_PER_SECOND);
    at.y = glm_lerp(start, end, progress) + 4 * lob * progress * (1 - progress);
    return at;
}

/* How far a projectile is past the muzzle. */
static float way_flown(const ViewProjectile *projectile, const UnitVisual *shooter, float interpolation) {
    float ticks = fixed_to_float(projectile->progress) * (float)projectile->flight_ticks + interpolation - 1;
    Point step = point_sub(projectile->at, projectile->was_at);
    return ticks * hypotf(fixed_to_float(step.x), fixed_to_float(step.z)) - shooter->model->muzzle.z * shooter->radius;
}

static bool is_in_sight(const View *view, vec3s at) {
    return bit_grid_get(&view->visible, int_clamp((int32_t)at.x, 0, view->visible.width - 1),
                        int_clamp((int32_t)at.z, 0, view->visible.depth - 1));
}

static EffectSource source_of(const Canvas *canvas, const ViewProjectile *projectile, const UnitVisual *shooter,
                              float interpolation) {
    vec3s at = flight_point(canvas, projectile, shooter, interpolation);
    return (EffectSource){
        .at = at,
        .aim = glms_vec3_normalize(glms_vec3_sub(at, flight_point(canvas, projectile, shooter, interpolation - 1))),
        .span = way_flown(projectile, shooter, interpolation),
        .radius = shooter->radius,
        .colour = palette_player(projectile->player)};
}

/* A trail stops at the fog, or it would point at whoever fired from there. */
static void lay_trail(LiveEffects *live, const Canvas *canvas, const ViewProjectile *projectile, int32_t ticks) {
    const UnitVisual *shooter = &canvas->visuals->visuals[projectile->type];
    const View *view = canvas->scene->view;
    for (int32_t back = 0; back < ticks; back++) {
        EffectSource source = source_of(canvas, projectile, shooter, (float)-back);
        float scale = canvas_scale_at(canvas, source.at, 1);
        if (source.span <= 0 || scale < NEAR_SCALE || !is_in_sight(view, source.at)) return;
        source.seed = (int32_t)(source.at.x * FIXED_ONE) + 251 * (int32_t)(source.at.z * FIXED_ONE);
        live_effects_start(live, canvas, canvas->visuals->effect_bindings->weapons[projectile->weapon].trail, &source,
                           (double)(view->tick - 1 - back) / TICKS_PER_SECOND, scale);
    }
}

/* Lays trails for the ticks since the last frame. */
static void lay_trails(LiveEffects *live, const Canvas *canvas) {
    const View *view = canvas->scene->view;
    int32_t ticks = int_min(view->tick - live->trailed_tick, LONGEST_TRAIL_TICKS);
    live->trailed_tick = view->tick;
    if (ticks <= 0 || canvas->scene->eye->focus_scale < 2 * NEAR_SCALE) return;
    for (const ViewProjectile *it = view->projectiles; it < view->projectiles + view->projectile_count; it++) {
        if (!canvas->visuals->effect_bindings->weapons[it->weapon].trail || !canvas_may_show(canvas, it->at)) continue;
        if (!live_effects_have_room(live, canvas, URGENCY_TRAIL)) return;
        lay_trail(live, canvas, it, ticks);
    }
}

static void add_tracer(Canvas *canvas, const ViewProjectile *projectile) {
    const UnitVisual *shooter = &canvas->visuals->visuals[projectile->type];
    const Effect *tracer = canvas->visuals->effect_bindings->weapons[projectile->weapon].tracer;
    if (!tracer) return;
    EffectSource source = source_of(canvas, projectile, shooter, canvas->scene->interpolation);
    float scale = canvas_scale_at(canvas, source.at, 1);
    if (scale <= 0 || source.span <= 0) return;
    if (scale >= NEAR_SCALE) {
        particles_repeat(canvas, tracer, &source, scale);
        return;
    }
    canvas->repeats_left--;
    canvas_add_glow(canvas, scale, source.at, glm_max(effect_size(tracer, &source), 0.8F / scale),
                    effect_colour(tracer, &source, 0));
}

static void add_tracers(Canvas *canvas) {
    const View *view = canvas->scene->view;
    int32_t budget = TRACER_BUDGETS[canvas->strategic_zoom ? QUALITY_LOW : canvas->scene->quality];
    int32_t shown = 0;
    for (int32_t i = 0; i < view->projectile_count; i++) shown += canvas_may_show(canvas, view->projectiles[i].at);
    /* Too many are thinned evenly. A tracer may have a few particles. */
    int32_t stride = shown / budget + 1;
    canvas->repeats_left = 3 * budget;
    for (int32_t i = 0; i < view->projectile_count && canvas->repeats_left > 0; i += stride)
        if (canvas_may_show(canvas, view->projectiles[i].at)) add_tracer(canvas, &view->projectiles[i]);
}

/* In tiles: few effects reach further from their event, unless by its area. */
#define EFFECT_REACH 5.0F
/* At strategic zoom each event is a dot at most, and a frame samples no more events than this. */
enum { MAX_ZOOMED_OUT_EVENTS = 512 };

/* An event, with what its effects need. */
typedef struct PlacedEvent {
    LiveEffects *live;
    const Canvas *canvas;
    const Event *event;
    const UnitVisual *visual; /* of the event's type */
    const EffectBindings *bindings;
    const UnitAnimation *animations;
    double seconds;
    float scale;         /* 0 off the screen */
    EffectSource source; /* on the ground where it happens */
} PlacedEvent;

static void start(const PlacedEvent *it, const Effect *effect, const EffectSource *source) {
    live_effects_start(it->live, it->canvas, effect, source, it->seconds, it->scale);
}

static void start_impact_at(const PlacedEvent *it, Point place) {
    const Surface *surface = it->canvas->surface;
    Fixed splash = it->canvas->visuals->rules->weapons[it->event->subject].splash;
    EffectSource source = it->source;
    source.at = struck_point(surface, place, it->event->aloft);
    if (splash) source.radius = fixed_to_float(splash);
    start(it, it->bindings->weapons[it->event->subject].impact, &source);
}

static void start_impact(const PlacedEvent *it) {
    start_impact_at(it, it->event->at);
}

static void start_shot(const PlacedEvent *it) {
    const Event *event = it->event;
    const Surface *surface = it->canvas->surface;
    const Weapon *weapon = &it->canvas->visuals->rules->weapons[event->subject];
    /* A view hides a victim in the fog by giving the shooter's place for it. */
    bool aimed = !point_equal(event->at, event->to);
    const UnitAnimation *animation = &it->animations[unit_slot(event->unit)];
    float heading = aimed ? heading_between(event->at, event->to) : animation->id == event->unit ? animation->aim : 0;
    EffectSource source = it->source;
    source.at = visual_muzzle(it->visual, visual_feet(it->visual, surface, event->at, event->at, 0), heading);
    source.aim = heading_vector(heading);
    if (aimed) {
        vec3s way = glms_vec3_sub(struck_point(surface, event->to, event->aloft), source.at);
        source.span = glms_vec3_norm(way);
        float seconds = weapon->projectile_speed ? source.span / fixed_to_float(weapon->projectile_speed) : 0;
        source.aim = glms_vec3_normalize(vector_raised(way, 4 * lob_height(it->visual, event->aloft, seconds)));
    }
    start(it, it->bindings->weapons[event->subject].muzzle, &source);
    if (!aimed || weapon->projectile_speed) return;
    start(it, it->bindings->weapons[event->subject].tracer, &source);
    start_impact_at(it, event->to);
}

/* Unless the rules choose, a model that can act its death is not blown up. */
static const Effect *death_effect(const Visuals *visuals, int32_t type) {
    const UnitVisual *visual = &visuals->visuals[type];
    bool acts = !visual->type->death.name && visual->model->clips[CLIP_DEATH].seconds > 0;
    return acts ? visuals->effect_bindings->corpse : visuals->effect_bindings->deaths[type];
}

static void start_death(const PlacedEvent *it) {
    const Event *event = it->event;
    const UnitVisual *visual = it->visual;
    const UnitAnimation *animation = &it->animations[unit_slot(event->unit)];
    EffectSource source = it->source;
    source.visual = visual;
    source.feet = visual_feet(visual, it->canvas->surface, event->at, event->at, 0);
    source.at = vector_raised(source.feet, glm_min(0.45F * visual->height, 1));
    if (animation->id == event->unit)
        source.heading = animation->heading;
    else if (!visual->type->footprint)
        source.heading = 2 * GLM_PIf * noise_white(source.seed, 0, 0);
    UnfinishedSite site = it->canvas->unfinished[unit_slot(event->unit)];
    if (site.id == event->unit) source.unbuilt = site.unbuilt;
    if (visual->role == ICON_DEPOSIT)
        source.colour = palette_resource(it->canvas->visuals->rules, visual->type->deposit.resource);
    start(it, death_effect(it->canvas->visuals, event->type), &source);
}

static void start_ability(const PlacedEvent *it) {
    const Visuals *visuals = it->canvas->visuals;
    const Ability *ability = &visuals->rules->abilities[it->event->subject];
    EffectSource source = it->source;
    source.radius = glm_max(fixed_to_float(ability_shown_area(ability)), 2 * it->visual->radius);
    source.colour = palette_ability(visuals->rules, ability, source.colour);
    start(it, it->bindings->abilities[it->event->subject], &source);
}

static void start_founding(const PlacedEvent *it) {
    remains_clear_away(&it->live->remains, it->event->at, it->visual->radius + 0.5F, it->seconds);
    start(it, it->bindings->founding, &it->source);
}

static void (*const STARTS[])(const PlacedEvent *it) = {
    [EVENT_SHOT] = start_shot,       [EVENT_IMPACT] = start_impact,    [EVENT_DEATH] = start_death,
    [EVENT_ABILITY] = start_ability, [EVENT_FOUNDED] = start_founding,
};

/* effects_parse has refused circles and long chains. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_lasting(const Effect *effect) {
    if (!effect) return false;
    for (int32_t i = 0; i < effect->with.count; i++)
        if (is_lasting(effect->with.items[i])) return true;
    return effect->shape == SHAPE_STAIN || effect->shape == SHAPE_REMAINS;
}

/* Whether an event changes what lies on the ground, and so matters off the screen too. */
static bool leaves_marks(const Visuals *visuals, const Event *event) {
    const EffectBindings *bindings = visuals->effect_bindings;
    switch (event->kind) {
    case EVENT_SHOT:
        return !visuals->rules->weapons[event->subject].projectile_speed &&
               is_lasting(bindings->weapons[event->subject].impact);
    case EVENT_IMPACT: return is_lasting(bindings->weapons[event->subject].impact);
    case EVENT_DEATH: return is_lasting(death_effect(visuals, event->type));
    case EVENT_ABILITY: return is_lasting(bindings->abilities[event->subject]);
    default: return event->kind == EVENT_FOUNDED;
    }
}

static Point place_of(const Event *event) {
    return event->kind == EVENT_ABILITY ? event->to : event->at;
}

/* As canvas_scale_at, but also 0 if the screen is too busy for the event. */
static float scale_of(const LiveEffects *live, const Canvas *canvas, const Event *event) {
    bool ability = event->kind == EVENT_ABILITY;
    /* A battle elsewhere must not crowd out the one in sight. */
    if (!ability && !canvas_may_show(canvas, event->at)) return 0;
    /* Debris has a budget of its own, so a death is always looked at. */
    if (event->kind != EVENT_DEATH && !live_effects_have_room(live, canvas, URGENCY_SHOT)) return 0;
    return canvas_scale_at(canvas, surface_at(canvas->surface, place_of(event)),
                           ability ? fixed_to_float(RULES_MAX_RANGE) : EFFECT_REACH);
}

static void start_event(LiveEffects *live, const Canvas *canvas, const UnitAnimation *animations,
                        const TimedEvent *timed, bool may_show) {
    const Event *event = &timed->event;
    if (event->kind >= COUNT_OF(STARTS)) return;
    float scale = may_show ? scale_of(live, canvas, event) : 0;
    if (scale <= 0 && !leaves_marks(canvas->visuals, event)) return;
    Point place = place_of(event);
    const UnitVisual *visual = &canvas->visuals->visuals[event->type];
    uint32_t seed = (uint32_t)place.x * 8191U + (uint32_t)place.z + (uint32_t)timed->tick * 131071U;
    EffectSource source = {.at = surface_at(canvas->surface, place),
                           .radius = visual->radius,
                           .colour = palette_player(event->player),
                           .seed = (int32_t)seed};
    STARTS[event->kind](&(PlacedEvent){live, canvas, event, visual, canvas->visuals->effect_bindings, animations,
                                       event_seconds(timed), scale, source});
}

void effects_start(LiveEffects *live, const Canvas *canvas, const UnitAnimation *animations) {
    const Scene *scene = canvas->scene;
    live_effects_expire(live, canvas);
    int32_t stride = canvas->strategic_zoom ? scene->event_count / MAX_ZOOMED_OUT_EVENTS + 1 : 1;
    for (int32_t i = 0; i < scene->event_count; i++)
        start_event(live, canvas, animations, &scene->events[i], i % stride == 0);
}

void effects_start_unseen(LiveEffects *live, const Canvas *canvas, const UnitAnimation *animations) {
    const Scene *scene = canvas->scene;
    for (int32_t i = 0; i < scene->event_count; i++) start_event(live, canvas, animations, &scene->events[i], false);
}

void effects_add(LiveEffects *live, Canvas *canvas) {
    lay_trails(live, canvas);
    live_effects_add(live, canvas);
    add_tracers(canvas);
}
