#include "render/effects/effects.h"

#include "render/effects/effect_bindings.h"
#include "render/effects/projectiles.h"
#include "render/palette.h"

/* In tiles: few effects reach further from their event, unless by its area. */
#define EFFECT_REACH 5.0F
/* From afar each event is a dot at most, and no more than these are looked at in a frame. */
enum { MOST_EVENTS_FROM_AFAR = 512 };

/* An event that is on the screen. */
typedef struct Happening {
    LiveEffects *live_effects;
    const Canvas *canvas;
    const Event *event;
    const UnitVisual *visual; /* of the event's type */
    const TypeEffects *effects;
    const UnitAnimation *animations;
    double seconds;
    float scale;
    EffectSource source; /* on the ground where it happens */
} Happening;

static void start(const Happening *it, const Effect *effect, const EffectSource *source) {
    live_effects_start(it->live_effects, it->canvas, effect, source, it->seconds, it->scale);
}

static void start_impact_at(const Happening *it, Point place) {
    const Surface *surface = it->canvas->surface;
    Fixed splash = it->visual->type->weapon ? it->visual->type->weapon->splash : 0;
    EffectSource source = it->source;
    source.at = struck_point(surface, place, it->event->aloft);
    if (splash) source.radius = fixed_to_float(splash);
    start(it, it->effects->impact, &source);
}

static void start_impact(const Happening *it) {
    start_impact_at(it, it->event->at);
}

static void start_shot(const Happening *it) {
    const Event *event = it->event;
    const Surface *surface = it->canvas->surface;
    const Weapon *weapon = it->visual->type->weapon;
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
        float seconds = weapon && weapon->projectile_speed ? source.span / fixed_to_float(weapon->projectile_speed) : 0;
        source.aim = glms_vec3_normalize(vector_raised(way, 4 * visual_lob(it->visual, event->aloft, seconds)));
    }
    start(it, it->effects->muzzle, &source);
    if (!aimed || !weapon || weapon->projectile_speed) return;
    start(it, it->effects->tracer, &source);
    start_impact_at(it, event->to);
}

static void start_death(const Happening *it) {
    const Event *event = it->event;
    const UnitVisual *visual = it->visual;
    const UnitAnimation *animation = &it->animations[unit_slot(event->unit)];
    EffectSource source = it->source;
    source.visual = visual;
    source.feet = visual_feet(visual, it->canvas->surface, event->at, event->at, 0);
    source.at = vector_raised(source.feet, glm_min(0.45F * visual->height, 1));
    if (animation->id == event->unit) source.heading = animation->heading;
    UnfinishedSite site = it->canvas->unfinished[unit_slot(event->unit) % CANVAS_UNFINISHED_SITES];
    if (site.id == event->unit) source.unbuilt = site.unbuilt;
    if (visual->role == ICON_DEPOSIT)
        source.colour = palette_resource(it->canvas->visuals->rules, visual->type->deposit.resource);
    start(it, it->effects->death, &source);
}

static void start_ability(const Happening *it) {
    const Visuals *visuals = it->canvas->visuals;
    const Ability *ability = &visuals->rules->abilities[it->event->subject];
    EffectSource source = it->source;
    source.radius = glm_max(fixed_to_float(ability->area), 2 * it->visual->radius);
    source.colour = palette_ability(ability, it->event->player);
    start(it, visuals->effect_bindings->abilities[it->event->subject], &source);
}

static void start_founding(const Happening *it) {
    start(it, it->canvas->visuals->effect_bindings->founding, &it->source);
}

static void (*const STARTS[])(const Happening *it) = {
    [EVENT_SHOT] = start_shot,       [EVENT_IMPACT] = start_impact,    [EVENT_DEATH] = start_death,
    [EVENT_ABILITY] = start_ability, [EVENT_FOUNDED] = start_founding,
};

static void start_event(LiveEffects *live_effects, const Canvas *canvas, const UnitAnimation *animations,
                        const TimedEvent *timed) {
    const Event *event = &timed->event;
    if (event->kind >= COUNT_OF(STARTS)) return;
    /* Debris has a budget of its own, so a death is always looked at. */
    if (event->kind != EVENT_DEATH && !live_effects_have_room(live_effects, canvas, URGENCY_SHOT)) return;
    bool ability = event->kind == EVENT_ABILITY;
    Point place = ability ? event->to : event->at;
    /* A battle elsewhere must not crowd out the one in sight. */
    if (!ability && !canvas_may_show(canvas, place)) return;
    vec3s ground = surface_at(canvas->surface, place);
    float scale = canvas_scale_at(canvas, ground, ability ? fixed_to_float(RULES_MAX_SPLASH) : EFFECT_REACH);
    if (scale <= 0) return;
    const UnitVisual *visual = &canvas->visuals->visuals[event->type];
    uint32_t seed = (uint32_t)place.x * 8191U + (uint32_t)place.z + (uint32_t)timed->tick * 131071U;
    EffectSource source = {
        .at = ground, .radius = visual->radius, .colour = palette_player(event->player), .seed = (int32_t)seed};
    STARTS[event->kind](&(Happening){live_effects, canvas, event, visual, effect_bindings_of(canvas->visuals, visual),
                                     animations, event_seconds(timed), scale, source});
}

void effects_collect(LiveEffects *live_effects, Canvas *canvas, const UnitAnimation *animations) {
    const Scene *scene = canvas->scene;
    live_effects_expire(live_effects, canvas);
    int32_t stride = canvas->afar ? scene->event_count / MOST_EVENTS_FROM_AFAR + 1 : 1;
    for (int32_t i = 0; i < scene->event_count; i += stride)
        start_event(live_effects, canvas, animations, &scene->events[i]);
    projectiles_lay_trails(live_effects, canvas);
    live_effects_add(live_effects, canvas);
    projectiles_add_tracers(canvas);
}
