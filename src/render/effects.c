#include "render/effects.h"

#include "render/noise.h"
#include "render/palette.h"

#define MUZZLE_SECONDS 0.1F
#define SPARK_SECONDS 0.16F
#define BLAST_SECONDS 0.4F
#define SMOKE_SECONDS 1.1F
#define SCORCH_SECONDS 12.0F
/* With fewer pixels than this to a tile, a flash is a dot and smoke is nothing. */
#define NEAR_SCALE 9.0F

static const Colour SPARK = COLOUR(0xffe9a0);
static const Colour FLAME = COLOUR(0xff9a30);
static const Colour SMOKE = COLOUR_ALPHA(0x4c4846, 150);
static const Colour SOOT = COLOUR_ALPHA(0x241e1a, 120);

/* Where effects are drawn, and the one that is being drawn. */
typedef struct Canvas {
    const Army *army;
    const Eye *eye;
    Sprites *sprites;
    float scale; /* pixels to a tile */
} Canvas;

/* False if `at` is well off the screen. */
static bool focus_on(Canvas *canvas, vec3s at) {
    enum { MARGIN_TILES = 4 };
    ScreenPoint point = eye_project(canvas->eye, at);
    canvas->scale = point.scale;
    return eye_sees(canvas->eye, point, MARGIN_TILES);
}

static void add_glow(const Canvas *canvas, vec3s at, float radius, Colour colour) {
    if (canvas->scale >= NEAR_SCALE) {
        sprites_add(canvas->sprites, SPRITES_AIR, sprite_billboard(SPRITE_GLOW, canvas->eye, at, radius, colour));
        return;
    }
    float pixels = radius * canvas->scale * (float)colour.a / UINT8_MAX;
    if (pixels > 0.7F) sprites_add_dot(canvas->sprites, (Dot){at, glm_max(pixels, 1), colour_faded(colour, 0)});
}

static void add_tracer(const Canvas *canvas, vec3s tail, vec3s head, float width, Colour colour) {
    if (canvas->scale < NEAR_SCALE)
        add_glow(canvas, head, width, colour);
    else
        sprites_add(canvas->sprites, SPRITES_AIR, sprite_streak(SPRITE_GLOW, canvas->eye, tail, head, width, colour));
}

static void add_shot(const Canvas *canvas, const Event *event, vec3s at, float age) {
    if (age >= MUZZLE_SECONDS) return;
    const Figure *figure = &canvas->army->figures[event->type];
    const Weapon *weapon = canvas->army->rules->types[event->type].weapon;
    vec3s target = vector_raised(surface_at(canvas->army->surface, event->to), figure->muzzle_height);
    vec3s chest = vector_raised(at, figure->muzzle_height);
    vec3s muzzle = vector_step(chest, glms_vec3_normalize(glms_vec3_sub(target, chest)), figure->muzzle_reach);
    Colour colour = colour_faded(SPARK, 1 - age / MUZZLE_SECONDS);
    add_glow(canvas, muzzle, 0.85F * figure->radius, colour);
    if (figure->model != MODEL_MELEE && weapon && !weapon->projectile_speed)
        add_tracer(canvas, muzzle, target, 0.3F * figure->radius, colour);
}

static void add_impact(const Canvas *canvas, const Event *event, vec3s at, float age) {
    const Weapon *weapon = canvas->army->rules->types[event->type].weapon;
    float splash = weapon ? fixed_to_float(weapon->splash) : 0;
    float progress = age / (splash > 0 ? BLAST_SECONDS : SPARK_SECONDS);
    if (progress >= 1) return;
    float radius = (0.3F + splash) * (0.5F + 0.5F * sqrtf(progress));
    add_glow(canvas, vector_raised(at, 0.6F), radius, colour_faded(colour_mix(SPARK, FLAME, progress), 1 - progress));
}

/* Pieces in the team's colour fly out and fall. */
static void add_debris(const Canvas *canvas, const Event *event, vec3s at, float radius, float progress) {
    enum { PIECES = 6 };
    for (int piece = 0; piece < PIECES; piece++) {
        float angle = 2 * GLM_PIf * noise_white(event->unit, piece, 0);
        float force = (0.5F + noise_white(event->unit, piece, 1)) * (0.6F + radius);
        vec3s flight = vector(sinf(angle) * progress, 4 * progress * (1 - progress), cosf(angle) * progress);
        Colour colour = piece % 2 ? palette_player(event->player) : (Colour)COLOUR(0x30333c);
        Sprite shard =
            sprite_billboard(SPRITE_SOLID, canvas->eye, vector_step(at, flight, force), 0.17F * radius, colour);
        float spin = angle + 9 * progress;
        vec3s u = vector_step(glms_vec3_scale(shard.u, cosf(spin)), shard.v, sinf(spin));
        shard.v = vector_step(glms_vec3_scale(shard.v, cosf(spin)), shard.u, -sinf(spin));
        shard.u = u;
        sprites_add(canvas->sprites, SPRITES_AIR, shard);
    }
}

static void add_death(const Canvas *canvas, const Event *event, vec3s at, float age) {
    float radius = canvas->army->figures[event->type].radius;
    if (canvas->scale >= NEAR_SCALE) {
        Colour soot = colour_faded(SOOT, glm_min(3 * (1 - age / SCORCH_SECONDS), 1));
        vec2s slope = surface_slope(canvas->army->surface, at, radius);
        sprites_add(canvas->sprites, SPRITES_GROUND, sprite_decal(SPRITE_BLOB, at, slope, 1.7F * radius, soot));
    }
    float drift = age / SMOKE_SECONDS;
    if (canvas->scale >= NEAR_SCALE && drift < 1) {
        Colour smoke = colour_faded(SMOKE, glm_min(4 * drift, 1) * (1 - drift));
        sprites_add(canvas->sprites, SPRITES_AIR,
                    sprite_billboard(SPRITE_BLOB, canvas->eye, vector_raised(at, 0.6F + 1.2F * drift),
                                     radius * (1.5F + 1.5F * drift), smoke));
        if (drift < 0.6F) add_debris(canvas, event, at, radius, drift / 0.6F);
    }
    float burn = age / BLAST_SECONDS;
    if (burn < 1)
        add_glow(canvas, vector_raised(at, radius + 0.3F), radius * (1.8F + 1.6F * sqrtf(burn)),
                 colour_faded(FLAME, 1 - burn * burn));
}

static void add_ring(Canvas *canvas, EffectRing *ring, double now, double life_seconds) {
    while (ring->oldest != ring->next &&
           now - event_seconds(&ring->events[ring->oldest % EFFECT_RING_SIZE]) >= life_seconds)
        ring->oldest++;
    for (uint32_t i = ring->oldest; i != ring->next; i++) {
        const TimedEvent *timed = &ring->events[i % EFFECT_RING_SIZE];
        const Event *event = &timed->event;
        vec3s at = surface_at(canvas->army->surface, event->at);
        if (!focus_on(canvas, at)) continue;
        float age = glm_max((float)(now - event_seconds(timed)), 0);
        if (event->kind == EVENT_SHOT) add_shot(canvas, event, at, age);
        if (event->kind == EVENT_IMPACT) add_impact(canvas, event, at, age);
        if (event->kind == EVENT_DEATH) add_death(canvas, event, at, age);
    }
}

/* Shells fly in an arc, and bullets straight. */
static vec3s flight_point(const Army *army, const ViewProjectile *projectile, float blend) {
    const Figure *figure = &army->figures[projectile->type];
    float progress = glm_clamp_zo(fixed_to_float(projectile->progress));
    float arc = figure->model == MODEL_HEAVY_GUN ? 3 * progress * (1 - progress) : 0;
    return vector_raised(surface_between(army->surface, projectile->was_at, projectile->at, blend),
                         figure->muzzle_height + arc);
}

static void add_projectile(Canvas *canvas, const ViewProjectile *projectile, float blend) {
    vec3s head = flight_point(canvas->army, projectile, blend);
    if (!focus_on(canvas, head)) return;
    Point step = point_sub(projectile->at, projectile->was_at);
    vec3s along = glms_vec3_normalize(vector((float)step.x, 0, (float)step.z));
    float radius = canvas->army->figures[projectile->type].radius;
    Colour colour = colour_mix(SPARK, palette_player(projectile->player), 0.35F);
    add_tracer(canvas, vector_step(head, along, -0.5F - radius), head, 0.55F * radius, colour);
}

void effects_gather(Effects *effects, const Army *army, const Scene *scene, Sprites *sprites) {
    Canvas canvas = {army, scene->eye, sprites, 0};
    for (int32_t i = 0; i < scene->event_count; i++) {
        const Event *event = &scene->events[i].event;
        /* A battle elsewhere must not crowd out the one in sight. */
        if (event->kind == EVENT_REFUSED || !focus_on(&canvas, surface_at(army->surface, event->at))) continue;
        EffectRing *ring = event->kind == EVENT_DEATH ? &effects->deaths : &effects->shots;
        if (ring->next - ring->oldest == EFFECT_RING_SIZE) ring->oldest++;
        ring->events[ring->next++ % EFFECT_RING_SIZE] = scene->events[i];
    }
    add_ring(&canvas, &effects->deaths, scene_seconds(scene), SCORCH_SECONDS);
    add_ring(&canvas, &effects->shots, scene_seconds(scene), BLAST_SECONDS);
    for (int32_t i = 0; i < scene->view->projectile_count; i++)
        add_projectile(&canvas, &scene->view->projectiles[i], scene->blend);
}
