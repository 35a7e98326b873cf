#include "render/effects.h"

#include "render/palette.h"
#include "render/projectiles.h"
#include "render/repertoire.h"

/* In tiles: few effects reach further from their event, unless by its area. */
#define EFFECT_REACH 5.0F
/* From afar each event is a dot at most, and no more than these are looked at in a frame. */
enum { MOST_EVENTS_FROM_AFAR = 512 };

/* An event that is on the screen. */
typedef struct Happening {
    Plays *plays;
    const Canvas *canvas;
    const Event *event;
    const Figure *figure; /* of the event's type */
    const TypeEffects *effects;
    const Motion *motions;
    double seconds;
    float scale;
    Source source; /* on the ground where it happens */
} Happening;

static void start(const Happening *it, const Effect *effect, const Source *source) {
    plays_start(it->plays, it->canvas, effect, source, it->seconds, it->scale);
}

static void start_impact_at(const Happening *it, Point place) {
    const Surface *surface = it->canvas->surface;
    Fixed splash = it->figure->type->weapon ? it->figure->type->weapon->splash : 0;
    Source source = it->source;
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
    const Weapon *weapon = it->figure->type->weapon;
    /* A view hides a victim in the fog by giving the shooter's place for it. */
    bool aimed = !point_equal(event->at, event->to);
    const Motion *motion = &it->motions[unit_slot(event->unit)];
    float heading = aimed ? heading_between(event->at, event->to) : motion->id == event->unit ? motion->aim : 0;
    Source source = it->source;
    source.at = figure_muzzle(it->figure, figure_feet(it->figure, surface, event->at, event->at, 0), heading);
    source.aim = heading_vector(heading);
    if (aimed) {
        vec3s way = glms_vec3_sub(struck_point(surface, event->to, event->aloft), source.at);
        source.span = glms_vec3_norm(way);
        float seconds = weapon && weapon->projectile_speed ? source.span / fixed_to_float(weapon->projectile_speed) : 0;
        source.aim = glms_vec3_normalize(vector_raised(way, 4 * figure_lob(it->figure, event->aloft, seconds)));
    }
    start(it, it->effects->muzzle, &source);
    if (!aimed || !weapon || weapon->projectile_speed) return;
    start(it, it->effects->tracer, &source);
    start_impact_at(it, event->to);
}

static void start_death(const Happening *it) {
    const Event *event = it->event;
    const Figure *figure = it->figure;
    const Motion *motion = &it->motions[unit_slot(event->unit)];
    Source source = it->source;
    source.figure = figure;
    source.feet = figure_feet(figure, it->canvas->surface, event->at, event->at, 0);
    source.at = vector_raised(source.feet, glm_min(0.45F * figure->height, 1));
    if (motion->id == event->unit) source.heading = motion->heading;
    UnfinishedSite site = it->canvas->unfinished[unit_slot(event->unit) % CANVAS_UNFINISHED_SITES];
    if (site.id == event->unit) source.unbuilt = site.unbuilt;
    if (figure->role == ROLE_DEPOSIT)
        source.colour = palette_resource(it->canvas->looks->rules, figure->type->deposit.resource);
    start(it, it->effects->death, &source);
}

static void start_ability(const Happening *it) {
    const Looks *looks = it->canvas->looks;
    const Ability *ability = &looks->rules->abilities[it->event->subject];
    Source source = it->source;
    source.radius = glm_max(fixed_to_float(ability->area), 2 * it->figure->radius);
    source.colour = palette_ability(ability, it->event->player);
    start(it, looks->repertoire->abilities[it->event->subject], &source);
}

static void start_founding(const Happening *it) {
    start(it, it->canvas->looks->repertoire->founding, &it->source);
}

static void (*const STARTS[])(const Happening *it) = {
    [EVENT_SHOT] = start_shot,       [EVENT_IMPACT] = start_impact,    [EVENT_DEATH] = start_death,
    [EVENT_ABILITY] = start_ability, [EVENT_FOUNDED] = start_founding,
};

static void start_event(Plays *plays, const Canvas *canvas, const Motion *motions, const TimedEvent *timed) {
    const Event *event = &timed->event;
    if (event->kind >= COUNT_OF(STARTS)) return;
    /* Debris has a budget of its own, so a death is always looked at. */
    if (event->kind != EVENT_DEATH && !plays_have_room(plays, canvas, URGENCY_SHOT)) return;
    bool ability = event->kind == EVENT_ABILITY;
    Point place = ability ? event->to : event->at;
    /* A battle elsewhere must not crowd out the one in sight. */
    if (!ability && !canvas_may_show(canvas, place)) return;
    vec3s ground = surface_at(canvas->surface, place);
    float scale = canvas_scale_at(canvas, ground, ability ? fixed_to_float(RULES_MAX_SPLASH) : EFFECT_REACH);
    if (scale <= 0) return;
    const Figure *figure = &canvas->looks->figures[event->type];
    uint32_t seed = (uint32_t)place.x * 8191U + (uint32_t)place.z + (uint32_t)timed->tick * 131071U;
    Source source = {
        .at = ground, .radius = figure->radius, .colour = palette_player(event->player), .seed = (int32_t)seed};
    STARTS[event->kind](&(Happening){plays, canvas, event, figure, repertoire_of(canvas->looks, figure), motions,
                                     event_seconds(timed), scale, source});
}

void effects_gather(Plays *plays, Canvas *canvas, const Motion *motions) {
    const Scene *scene = canvas->scene;
    plays_expire(plays, canvas);
    int32_t stride = canvas->afar ? scene->event_count / MOST_EVENTS_FROM_AFAR + 1 : 1;
    for (int32_t i = 0; i < scene->event_count; i += stride) start_event(plays, canvas, motions, &scene->events[i]);
    projectiles_lay_trails(plays, canvas);
    plays_add(plays, canvas);
    projectiles_add_tracers(canvas);
}
