#include "render/effects.h"

#include "render/noise.h"
#include "render/palette.h"

#define MUZZLE_SECONDS 0.1F
#define SPARK_SECONDS 0.16F
#define BLAST_SECONDS 0.4F
#define WAVE_SECONDS 0.8F
#define SMOKE_SECONDS 1.2F
#define SCORCH_SECONDS 12.0F
/* In tiles: no effect but an ability's reaches further from its event. */
#define EFFECT_REACH 5.0F

static const Colour SPARK = COLOUR(0xffe9a0);
static const Colour FLAME = COLOUR(0xff9a30);
static const Colour SMOKE = COLOUR_ALPHA(0x5c5854, 200);
static const Colour DUST = COLOUR_ALPHA(0xe0d0b0, 170);
static const Colour SOOT = COLOUR_ALPHA(0x241e1a, 120);

/* An event that is on the screen. */
typedef struct Happening {
    const Event *event;
    const Figure *figure; /* of the event's type */
    vec3s ground;
    float age;   /* in seconds */
    float scale; /* pixels to a tile */
} Happening;

static vec3s struck_point(const Canvas *canvas, Point at, bool aloft) {
    vec3s point = surface_at(canvas->surface, at);
    if (aloft) point.y = surface_airspace(canvas->surface, point.x, point.z) + FLYING_ALTITUDE;
    return vector_raised(point, STRIKE_HEIGHT);
}

/* A ring of puffs that swell as they drift out and up. */
static void add_puffs(Canvas *canvas, const Happening *it, vec3s at, float radius, float progress, Colour colour) {
    if (it->scale < NEAR_SCALE || progress >= 1) return;
    int count = radius * it->scale < 8 ? 1 : 3 + (int)(2 * radius);
    for (int puff = 0; puff < count; puff++) {
        float luck = noise_white(it->event->at.x, it->event->at.z, (uint32_t)puff);
        vec3s out = heading_vector(2 * GLM_PIf * ((float)puff + luck) / (float)count);
        vec3s place =
            vector_raised(vector_step(at, out, radius * (0.3F + 0.5F * sqrtf(progress))), (0.4F + luck) * progress);
        float size = glm_min(radius, 1.2F) * (0.45F + 0.35F * luck) * sqrtf(sinf(GLM_PIf * sqrtf(progress)) + 0.01F);
        sprites_add(&canvas->sprites, SPRITES_AIR,
                    sprite_billboard(SPRITE_PUFF, canvas->scene->eye, place, size,
                                     colour_faded(colour, 1 - progress * progress)));
    }
}

static void add_shot(Canvas *canvas, const Happening *it) {
    const Event *event = it->event;
    const Figure *figure = it->figure;
    if (it->age >= MUZZLE_SECONDS) return;
    vec3s feet = figure_feet(figure, canvas->surface, event->at, event->at, 0);
    vec3s muzzle = figure_muzzle(figure, feet, heading_between(event->at, event->to));
    Colour colour = colour_faded(SPARK, 1 - it->age / MUZZLE_SECONDS);
    canvas_add_glow(canvas, it->scale, muzzle, glm_min(0.7F * figure->radius, 0.5F), colour);
    const Weapon *weapon = figure->type->weapon;
    if (weapon && !weapon->projectile_speed && weapon->range > ARMS_REACH)
        canvas_add_tracer(canvas, it->scale, muzzle, struck_point(canvas, event->to, event->aloft),
                          0.3F * figure->radius, colour);
}

static void add_impact(Canvas *canvas, const Happening *it) {
    const Weapon *weapon = it->figure->type->weapon;
    float splash = weapon ? fixed_to_float(weapon->splash) : 0;
    vec3s at = struck_point(canvas, it->event->at, it->event->aloft);
    if (splash > 0) add_puffs(canvas, it, at, 0.8F * splash, it->age / WAVE_SECONDS, it->event->aloft ? SMOKE : DUST);
    float progress = it->age / (splash > 0 ? BLAST_SECONDS : SPARK_SECONDS);
    if (progress >= 1) return;
    float radius = (0.3F + 0.8F * splash) * (0.5F + 0.5F * sqrtf(progress));
    canvas_add_glow(canvas, it->scale, at, radius, colour_faded(colour_mix(SPARK, FLAME, progress), 1 - progress));
}

/* Pieces in the team's colour fly out and fall to the ground. */
static void add_debris(Canvas *canvas, const Happening *it, vec3s from, float progress) {
    const Event *event = it->event;
    float radius = it->figure->radius;
    if (radius * it->scale < 5 || progress >= 1) return;
    for (int piece = 0; piece < 4 + (int)(6 * radius); piece++) {
        float angle = 2 * GLM_PIf * noise_white(event->unit, piece, 0);
        float force = (0.5F + noise_white(event->unit, piece, 1)) * (0.6F + radius);
        vec3s at = vector_step(from, heading_vector(angle), force * progress);
        at.y = glm_lerp(from.y, it->ground.y, progress * progress) + 3 * force * progress * (1 - progress);
        Colour colour = piece % 2 ? palette_player(event->player) : (Colour)COLOUR(0x30333c);
        Sprite shard = sprite_billboard(SPRITE_SOLID, canvas->scene->eye, at, 0.03F + 0.08F * radius, colour);
        float spin = angle + 9 * progress;
        vec3s u = vector_step(glms_vec3_scale(shard.u, cosf(spin)), shard.v, sinf(spin));
        shard.v = vector_step(glms_vec3_scale(shard.v, cosf(spin)), shard.u, -sinf(spin));
        shard.u = u;
        sprites_add(&canvas->sprites, SPRITES_AIR, shard);
    }
}

static void add_death(Canvas *canvas, const Happening *it) {
    const Figure *figure = it->figure;
    float radius = figure->radius;
    vec3s heart =
        vector_raised(figure_feet(figure, canvas->surface, it->event->at, it->event->at, 0), 0.4F * figure->height);
    if (figure->role == ROLE_DEPOSIT) {
        add_puffs(canvas, it, heart, radius, it->age / SMOKE_SECONDS, DUST);
        return;
    }
    if (radius * it->scale >= 5 && figure->altitude <= 0) {
        Colour soot = colour_faded(SOOT, glm_min(3 * (1 - it->age / SCORCH_SECONDS), 1));
        vec2s slope = surface_slope(canvas->surface, it->ground, radius);
        sprites_add(&canvas->sprites, SPRITES_GROUND,
                    sprite_decal(SPRITE_BLOB, it->ground, slope, 1.5F * radius, soot));
    }
    add_puffs(canvas, it, heart, 1.2F * radius, it->age / SMOKE_SECONDS, SMOKE);
    add_debris(canvas, it, heart, it->age / (0.6F * SMOKE_SECONDS));
    float burn = it->age / BLAST_SECONDS;
    if (burn < 1)
        canvas_add_glow(canvas, it->scale, heart, (0.3F + radius) * (0.9F + 0.9F * sqrtf(burn)),
                        colour_faded(FLAME, 1 - burn * burn));
}

/* A ring spreads over the area that it touched. One that pulses by itself is faint, since it never stops. */
static void add_ability(Canvas *canvas, const Happening *it) {
    const Ability *ability = &canvas->looks->rules->abilities[it->event->subject];
    float progress = it->age / WAVE_SECONDS;
    if (it->scale < NEAR_SCALE || (ability->trigger == TRIGGER_PULSE && ability->whom == WHOM_SELF)) return;
    bool faint = ability->trigger == TRIGGER_PULSE;
    float radius = glm_max(fixed_to_float(ability->area), 2 * it->figure->radius) * (0.2F + 0.8F * sqrtf(progress));
    Colour colour = colour_faded(palette_ability(ability, it->event->player), (faint ? 0.3F : 1) * (1 - progress));
    canvas_add_circle(canvas, it->event->to, radius, faint ? 2 : 5, colour, SPRITES_GROUND);
}

static void add_founding(Canvas *canvas, const Happening *it) {
    add_puffs(canvas, it, vector_raised(it->ground, 0.2F), 1.3F * it->figure->radius, it->age / WAVE_SECONDS, DUST);
}

typedef void Effect(Canvas *canvas, const Happening *it);

static Effect *effect_of(const Event *event) {
    static Effect *const EFFECTS[] = {[EVENT_SHOT] = add_shot,
                                      [EVENT_IMPACT] = add_impact,
                                      [EVENT_DEATH] = add_death,
                                      [EVENT_ABILITY] = add_ability,
                                      [EVENT_FOUNDED] = add_founding};
    return event->kind < COUNT_OF(EFFECTS) ? EFFECTS[event->kind] : NULL;
}

/* Its scale is 0 if it is off the screen. */
static Happening happening_of(const Canvas *canvas, const TimedEvent *timed) {
    const Event *event = &timed->event;
    bool ability = event->kind == EVENT_ABILITY;
    vec3s ground = surface_at(canvas->surface, ability ? event->to : event->at);
    return (Happening){event, &canvas->looks->figures[event->type], ground,
                       glm_max((float)(canvas->now - event_seconds(timed)), 0),
                       canvas_scale_at(canvas, ground, ability ? fixed_to_float(RULES_MAX_SPLASH) : EFFECT_REACH)};
}

static void add_ring(Canvas *canvas, EffectRing *ring, double life_seconds) {
    while (ring->oldest != ring->next &&
           canvas->now - event_seconds(&ring->events[ring->oldest % EFFECT_RING_SIZE]) >= life_seconds)
        ring->oldest++;
    for (uint32_t i = ring->oldest; i != ring->next; i++) {
        Happening happening = happening_of(canvas, &ring->events[i % EFFECT_RING_SIZE]);
        if (happening.scale > 0) effect_of(happening.event)(canvas, &happening);
    }
}

void effects_gather(Effects *effects, Canvas *canvas) {
    for (int32_t i = 0; i < canvas->scene->event_count; i++) {
        const TimedEvent *timed = &canvas->scene->events[i];
        /* A battle elsewhere must not crowd out the one in sight. */
        if (!effect_of(&timed->event) || happening_of(canvas, timed).scale <= 0) continue;
        EffectRing *ring = timed->event.kind == EVENT_DEATH ? &effects->deaths : &effects->brief;
        if (ring->next - ring->oldest == EFFECT_RING_SIZE) ring->oldest++;
        ring->events[ring->next++ % EFFECT_RING_SIZE] = *timed;
    }
    add_ring(canvas, &effects->deaths, SCORCH_SECONDS);
    add_ring(canvas, &effects->brief, WAVE_SECONDS);
}
