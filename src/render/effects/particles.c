#include "render/effects/particles.h"

#include "render/noise.h"
#include "render/units/animation.h"

/* The share of its life that rain takes to land. */
#define RAIN_FALL 0.6F

typedef enum Variation { VARY_ANGLE, VARY_PLACE, VARY_WAY, VARY_RISE, VARY_SIZE, VARY_LIFE, VARY_TURN } Variation;

typedef struct Particle {
    const Effect *effect;
    const EffectSource *source;
    int32_t index, seed;
    float progress; /* through its life */
} Particle;

typedef struct Flight {
    vec3s at, velocity;
} Flight;

EffectSource source_of_unit(const Canvas *canvas, const ScreenUnit *shown) {
    const UnitVisual *visual = shown->visual;
    Facing facing = canvas->scene->view->units.facing[shown->row];
    return (EffectSource){.at = vector_raised(shown->at, visual->height / 2),
                          .radius = visual->radius,
                          .colour = canvas_colour_of(canvas, shown),
                          .seed = shown->id,
                          .visual = visual,
                          .feet = shown->at,
                          .heading =
                              visual->type->footprint ? site_heading(shown->turned) : atan2f(facing.x, facing.z)};
}

/* The stop before `progress`, and in `share` how far it is to the next. */
static const int32_t *curve_place(const Curve *curve, float progress, float *share) {
    float place = progress * (float)(curve->count - 1);
    int32_t stop = int_clamp((int32_t)place, 0, int_max(curve->count - 2, 0));
    *share = place - (float)stop;
    return &curve->stops[stop];
}

static float curve_at(const Curve *curve, float progress) {
    float share;
    const int32_t *stop = curve_place(curve, progress, &share);
    return glm_lerp((float)stop[0], (float)stop[1], share);
}

static Colour colour_of_stop(int32_t stop, const EffectSource *source) {
    return stop == OWN_COLOUR ? source->colour
                              : (Colour){(uint8_t)(stop >> 16), (uint8_t)(stop >> 8), (uint8_t)stop, UINT8_MAX};
}

Colour effect_colour(const Effect *effect, const EffectSource *source, float progress) {
    float share;
    const int32_t *stop = curve_place(&effect->colour, progress, &share);
    return colour_faded(colour_mix(colour_of_stop(stop[0], source), colour_of_stop(stop[1], source), share),
                        curve_at(&effect->opacity, progress) / 100);
}

Colour effect_tint(const Effect *effect, Colour own, float progress) {
    Colour tint = effect_colour(effect, &(EffectSource){.colour = own}, progress);
    tint.a = unorm8(curve_at(&effect->tint, progress) / 100);
    return tint;
}

float effect_size(const Effect *effect, const EffectSource *source) {
    Fixed size = 0;
    for (int32_t stop = 0; stop < effect->size.count; stop++) size = int_max(size, effect->size.stops[stop]);
    return fixed_to_float(size) * effect_unit(effect, source);
}

static float variation(const Particle *particle, Variation use) {
    return noise_white(particle->seed, particle->index, use);
}

static float varied(const Particle *particle, Fixed value, Variation use) {
    return fixed_to_float(value) * (1 - (float)particle->effect->variety_percent / 100 * variation(particle, use));
}

static Flight fly(const Particle *particle) {
    /* Successive particles fill the circle evenly, however many of them are drawn. */
    const float golden_angle = 2.39996F;
    const Effect *effect = particle->effect;
    const EffectSource *source = particle->source;
    float unit = effect_unit(effect, source);
    float time = particle->progress;
    float rise = varied(particle, effect->rise, VARY_RISE) * unit;
    float fall = fixed_to_float(effect->fall) * unit;
    vec3s way = glms_vec3_scale(source->aim, varied(particle, effect->forward, VARY_RISE) * unit);
    vec3s at = vector_raised(source->at, (rise - fall * time) * time);
    if (effect->scatter || effect->spread) {
        vec3s out = heading_vector(golden_angle * (float)particle->index + 0.8F * variation(particle, VARY_ANGLE) +
                                   2 * GLM_PIf * noise_white(particle->seed, -1, 0));
        at = vector_step(at, out, fixed_to_float(effect->scatter) * unit * sqrtf(variation(particle, VARY_PLACE)));
        way = vector_step(way, out, varied(particle, effect->spread, VARY_WAY) * unit);
    }
    float left = 1 - time;
    return (Flight){vector_step(at, way, 1 - left * left * left),
                    vector_raised(glms_vec3_scale(way, 3 * left * left), rise - 2 * fall * time)};
}

/* Rain falls onto the highest built voxel of a column. */
static Flight rain(const Particle *particle) {
    const EffectSource *source = particle->source;
    const UnitVisual *visual = source->visual;
    vec3s goal = source->at;
    if (visual && visual->rubble.roof.count) {
        Voxels roof = visual->rubble.roof;
        vec3s top =
            vector_raised(roof.list[(int32_t)(variation(particle, VARY_PLACE) * (float)roof.count)].at, roof.size / 2);
        top.y = glm_min(top.y, visual->model->height * (1 - source->unbuilt));
        goal = vector_step(source->feet, vector_turned(top, source->heading), visual->radius);
    }
    float fall = fixed_to_float(particle->effect->fall) * effect_unit(particle->effect, source);
    float time = glm_min(particle->progress / RAIN_FALL, 1);
    return (Flight){vector_raised(goal, fall * (1 - time * time)), vector(0, -fall, 0)};
}

static Flight flight_of(const Particle *particle) {
    return particle->effect->rains ? rain(particle) : fly(particle);
}

/* The outline of what is yet to be built would hide the rain within it. */
static SpriteLayer layer_of(const Particle *particle) {
    return particle->effect->rains && particle->source->unbuilt > 0 ? SPRITES_TOP : SPRITES_AIR;
}

static void add_line(Canvas *canvas, const Particle *particle, Flight flight, float size, Colour colour) {
    const Effect *effect = particle->effect;
    const EffectSource *source = particle->source;
    bool moves = effect->shape != SHAPE_BEAM && glms_vec3_norm2(flight.velocity) > FLT_EPSILON;
    vec3s ahead = moves ? glms_vec3_normalize(flight.velocity) : source->aim;
    float length = varied(particle, effect->length, VARY_SIZE) * effect_unit(effect, source);
    if (effect->shape == SHAPE_BEAM) length = source->span;
    if (effect->shape == SHAPE_STREAK) length = source->span > 0 ? -glm_min(length, source->span) : -length;
    vec3s end = vector_step(flight.at, ahead, length);
    if (glms_vec3_distance2(end, flight.at) <= FLT_EPSILON) return;
    SpriteShape shape = effect->shape == SHAPE_BEAM ? SPRITE_BEAM : SPRITE_FLAME;
    sprites_add(&canvas->sprites, layer_of(particle),
                sprite_streak(shape, canvas->scene->eye, flight.at, end, 2 * size, colour));
}

Footing footing_at(const Surface *surface, vec3s at, float radius) {
    at.y = surface_height(surface, at.x, at.z);
    return (Footing){at.y, surface_slope(surface, at, 0.6F * radius)};
}

/* A decal lies on the ground. High over the ground a ring hangs in the air, and a stain is left out. */
static void add_decal(Canvas *canvas, const Particle *particle, vec3s at, float size, Colour colour, float scale) {
    const float widest_flat = 2.5F;
    bool ring = particle->effect->shape == SHAPE_RING;
    Footing footing = particle->source->footing ? *particle->source->footing : footing_at(canvas->surface, at, size);
    vec3s ground = vector(at.x, footing.height, at.z);
    bool aloft = at.y - ground.y > FLYING_ALTITUDE - STRIKE_HEIGHT;
    if (aloft && !ring) return;
    float thickness = 0.06F + 0.1F * (1 - particle->progress);
    if (ring && !aloft && size > widest_flat) {
        Point centre = {(Fixed)(at.x * FIXED_ONE), (Fixed)(at.z * FIXED_ONE)};
        canvas_add_circle(canvas, centre, size, 0.6F * thickness * scale, colour, SPRITES_GROUND);
        return;
    }
    vec2s slope = aloft ? glms_vec2_zero() : footing.slope;
    Sprite decal = sprite_decal(ring ? SPRITE_WAVE : SPRITE_STAIN, aloft ? at : ground, slope, size, colour);
    decal.amount = variation(particle, VARY_TURN);
    sprites_add(&canvas->sprites, aloft ? SPRITES_AIR : SPRITES_GROUND, decal);
}

static void add_facing(Canvas *canvas, const Particle *particle, SpriteShape shape, vec3s at, float size,
                       Colour colour) {
    Sprite sprite = sprite_billboard(shape, canvas->scene->eye, at, size, colour);
    sprite.amount = variation(particle, VARY_TURN) + 0.15F * particle->progress;
    sprites_add(&canvas->sprites, layer_of(particle), sprite);
}

/* A model points along its way, or else along the shot, and turns about its middle. */
static void add_model(Canvas *canvas, const Particle *particle, Flight flight, float size, float scale) {
    const float least_detailed_pixels = 12;
    const Effect *effect = particle->effect;
    const EffectSource *source = particle->source;
    const UnitVisual *visual = visuals_effect_model(canvas->visuals, effect);
    if (!visual || canvas->particle_triangles_left <= 0) return;
    vec3s ahead = glms_vec3_norm2(flight.velocity) > FLT_EPSILON ? flight.velocity : source->aim;
    if (glms_vec3_norm2(ahead) <= FLT_EPSILON) ahead = heading_vector(2 * GLM_PIf * variation(particle, VARY_TURN));
    float pitch = atan2f(ahead.y, hypotf(ahead.x, ahead.z));
    if (effect->spin)
        pitch -= 2 * GLM_PIf * canvas_cycle(canvas, fixed_to_float(effect->spin), source->seed + particle->index);
    float heading = atan2f(ahead.x, ahead.z);
    vec3s up = vector_turned(vector(0, cosf(pitch), -sinf(pitch)), heading);

    const Model *model = visual->model;
    ModelInstance instance =
        visual_instance(visual, vector_step(flight.at, up, -size * model->height / 2), source->colour);
    instance.radius = instance.upright = size;
    instance.heading = heading;
    instance.pitch = snorm8(remainderf(pitch, 2 * GLM_PIf) / GLM_PIf);
    instance.tint = effect_tint(effect, source->colour, particle->progress);
    const Clip *idle = &model->clips[CLIP_IDLE];
    if (idle->seconds > 0)
        instance.pose =
            (float)(clip_frame(idle, canvas_cycle(canvas, 1 / idle->seconds, source->seed)) * model->joint_count);
    DrawBucket bucket = size * scale < least_detailed_pixels ? BUCKET_COARSE : BUCKET_POSED;
    canvas->particle_triangles_left -= visual->triangles[bucket_detail(bucket)];
    batches_add_whole(&canvas->batches, bucket, visual, &instance);
}

static void add_particle(Canvas *canvas, const Particle *particle, float scale) {
    const float least_pixels = 0.35F;
    const Effect *effect = particle->effect;
    float size = varied(particle, (Fixed)curve_at(&effect->size, particle->progress), VARY_SIZE) *
                 effect_unit(effect, particle->source);
    if (size * scale < least_pixels) return;
    Colour colour = effect_colour(effect, particle->source, particle->progress);
    Flight flight = flight_of(particle);
    switch (effect->shape) {
    case SHAPE_GLOW: canvas_add_glow(canvas, scale, flight.at, size, colour); break;
    case SHAPE_PUFF: add_facing(canvas, particle, SPRITE_PUFF, flight.at, size, colour); break;
    case SHAPE_STAR: add_facing(canvas, particle, SPRITE_STAR, flight.at, size, colour); break;
    case SHAPE_STREAK:
    case SHAPE_FLAME:
    case SHAPE_BEAM: add_line(canvas, particle, flight, size, colour); break;
    case SHAPE_RING:
    case SHAPE_STAIN: add_decal(canvas, particle, flight.at, size, colour, scale); break;
    case SHAPE_MODEL: add_model(canvas, particle, flight, size, scale); break;
    default: break;
    }
}

/* The effects of one source get different seeds. Rain shares one, so that a star and its tail keep together. */
static int32_t seed_of(const Canvas *canvas, const Effect *effect, const EffectSource *source) {
    uint32_t salt = effect->rains ? 0 : (uint32_t)(effect - canvas->visuals->effect_bindings->book.effects);
    return (int32_t)((uint32_t)source->seed + salt * 7919U);
}

static float birth_of(const Particle *particle, int32_t count) {
    return fixed_to_float(particle->effect->over) * (float)particle->index / (float)count;
}

void particles_add(Canvas *canvas, const Effect *effect, const EffectSource *source, int32_t count, float age,
                   float scale) {
    Particle particle = {effect, source, .seed = seed_of(canvas, effect, source)};
    for (; particle.index < count; particle.index++) {
        particle.progress = (age - birth_of(&particle, count)) / varied(&particle, effect->lasts, VARY_LIFE);
        if (particle.progress >= 0 && particle.progress < 1) add_particle(canvas, &particle, scale);
    }
}

vec3s particle_end(const Canvas *canvas, const Effect *effect, const EffectSource *source, int32_t index,
                   float *seconds) {
    Particle particle = {effect, source, index, seed_of(canvas, effect, source), 1};
    *seconds = birth_of(&particle, effect->count) + varied(&particle, effect->lasts, VARY_LIFE);
    vec3s at = flight_of(&particle).at;
    if (effect->shape == SHAPE_BEAM) at = vector_step(at, source->aim, source->span);
    at.y = glm_max(at.y, surface_height(canvas->surface, at.x, at.z));
    return at;
}

/* effects_parse has refused circles and long chains. */
// NOLINTNEXTLINE(misc-no-recursion)
void particles_repeat(Canvas *canvas, const Effect *effect, const EffectSource *source, float scale) {
    if (!effect || canvas->repeats_left <= 0) return;
    canvas->repeats_left -= effect->count;
    double lives = canvas->now / fixed_to_float(effect->lasts) + noise_white(source->seed, 0, 0);
    for (int32_t index = 0; index < effect->count && effect->shape != SHAPE_NONE; index++) {
        double own = lives + (double)index / effect->count;
        double life = floor(own);
        uint32_t seed = (uint32_t)seed_of(canvas, effect, source) + 104729U * (uint32_t)(int64_t)life;
        add_particle(canvas, &(Particle){effect, source, index, (int32_t)seed, (float)(own - life)}, scale);
    }
    for (int32_t i = 0; i < effect->with.count; i++) particles_repeat(canvas, effect->with.items[i], source, scale);
}
