#include "render/effects/remains.h"

#include "render/noise.h"
#include "render/units/animation.h"

#include <stdlib.h>

const int32_t REMAINS_DRAWN[QUALITY_COUNT] = {200, 1000, 2000};
const int32_t REMAINS_TRIANGLES[QUALITY_COUNT] = {15000, 150000, 600000};

#define TOPPLE_SECONDS 0.45F
#define SINK_SECONDS 2.0F
/* In tiles a second, each second. */
#define GRAVITY 9.0F
/* The share of a building's height that its ruin lacks. */
#define RUINED_SHARE 0.7F
enum { RUIN_PIECES = 4 };
/* By their radius on the screen, smaller ones are left out, or are drawn coarse. */
#define LEAST_PIXELS 1.5F
#define LEAST_DETAILED_PIXELS 16.0F

void remains_start(Remains *remains, const Canvas *canvas, const Effect *effect, const EffectSource *source,
                   double begins) {
    const UnitVisual *own = source->visual;
    if (!own) return;
    const UnitVisual *named = visuals_effect_model(canvas->visuals, effect);
    vec3s ground = source->feet;
    ground.y = surface_height(canvas->surface, ground.x, ground.z);
    bool is_site = own->type->footprint > 0;
    vec2s halves = visual_halves(own, false);
    if (remains->next - remains->oldest == MAX_REMAINS) remains->oldest++;
    remains->ring[remains->next++ % MAX_REMAINS] =
        (Remain){.place = {(Fixed)(ground.x * FIXED_ONE), (Fixed)(ground.z * FIXED_ONE)},
                 .begins = begins,
                 .ends = begins + fixed_to_float(effect->lasts),
                 .effect = effect,
                 .visual = named ? named : own,
                 .ground = ground,
                 .slope = is_site ? glms_vec2_zero() : surface_slope(canvas->surface, ground, 0.8F * own->radius),
                 .drop = glm_max(source->feet.y - ground.y, 0),
                 .radius = named ? glm_min(halves.x, halves.y) : own->radius,
                 .heading = source->heading,
                 .unbuilt = source->unbuilt,
                 .luck = noise_white(source->seed, 1, 0),
                 .team = source->colour,
                 .is_site = is_site};
}

void remains_clear_away(Remains *remains, Point at, float reach, double seconds) {
    Fixed most = (Fixed)(reach * FIXED_ONE);
    for (uint32_t i = remains->oldest; i != remains->next; i++) {
        Remain *remain = &remains->ring[i % MAX_REMAINS];
        if (abs(remain->place.x - at.x) <= most && abs(remain->place.z - at.z) <= most)
            remain->ends = fmin(remain->ends, seconds + SINK_SECONDS / 2);
    }
}

/* With no clip to do it, what stands on legs topples, and what stands on wheels slumps to one side. */
static void fall_over(const Remain *remain, float age, ModelInstance *instance) {
    float fallen = glm_min(age / TOPPLE_SECONDS, 1);
    fallen *= fallen;
    float height = remain->visual->model->height;
    if (height >= 2) {
        instance->pitch = snorm8(fallen * (remain->luck < 0.7F ? 0.48F : -0.48F));
        instance->at =
            vector_step(vector_raised(instance->at, 0.2F * fallen * remain->radius), heading_vector(remain->heading),
                        (remain->luck < 0.7F ? 0.3F : -0.3F) * fallen * height * remain->radius);
        return;
    }
    vec3s low_side = heading_vector(40 * remain->luck);
    instance->slope_x = snorm8(remain->slope.x + 0.18F * fallen * low_side.x);
    instance->slope_z = snorm8(remain->slope.y + 0.18F * fallen * low_side.z);
    /* It lies low, since the living walk through it. */
    instance->upright *= 1 - 0.4F * fallen;
    instance->at.y -= 0.2F * fallen * height * instance->upright;
}

/* A building's own model, with no clip to bring it down. */
static bool is_ruin(const Remain *remain) {
    return remain->is_site && remain->visual->type && remain->visual->model->clips[CLIP_DEATH].seconds <= 0;
}

/* Copies of the building's stump, each heaved up at one side and buried at the other, make a heap of broken slabs. */
static void add_ruin(Canvas *canvas, const Remain *remain, const ModelInstance *stump, DrawBucket bucket) {
    vec2s halves = visual_halves(remain->visual, false);
    for (int32_t piece = 0; piece < RUIN_PIECES; piece++) {
        float luck = noise_white((int32_t)(remain->luck * FIXED_ONE), piece, 0);
        vec3s out = heading_vector(2 * GLM_PIf * (remain->luck + (float)piece / RUIN_PIECES));
        ModelInstance slab = *stump;
        slab.at = vector_step(stump->at, out, 0.42F * glm_min(halves.x, halves.y));
        slab.at.y -= 0.1F * remain->radius;
        slab.heading += GLM_PIf * (float)piece + (luck - 0.5F) * (halves.x == halves.y ? 3 : 0.3F);
        slab.radius *= 0.5F + 0.15F * luck;
        slab.upright *= 0.7F;
        slab.slope_x = snorm8((piece % 2 ? 0.3F : -0.3F) * out.x);
        slab.slope_z = snorm8((piece % 2 ? 0.3F : -0.3F) * out.z);
        batches_add(&canvas->batches, bucket, remain->visual, SECTION_BODY, &slab);
    }
}

static ModelInstance instance_of(const Remain *remain, float age, float sunk) {
    const Model *model = remain->visual->model;
    const Clip *death = &model->clips[CLIP_DEATH];
    float aloft = glm_max(remain->drop - GRAVITY / 2 * age * age, 0);
    ModelInstance instance = visual_instance(remain->visual, vector_raised(remain->ground, aloft), remain->team);
    instance.radius = instance.upright = remain->radius;
    instance.heading = remain->heading;
    instance.slope_x = snorm8(remain->slope.x);
    instance.slope_z = snorm8(remain->slope.y);
    instance.tint = effect_tint(remain->effect, remain->team, glm_min(age / fixed_to_float(remain->effect->lasts), 1));
    float height = model->height;
    if (death->seconds > 0) {
        instance.pose = (float)(clip_frame(death, glm_min(age / death->seconds, 1)) * model->joint_count);
        instance.unbuilt = remain->unbuilt;
    } else if (is_ruin(remain)) {
        instance.unbuilt = glm_max(remain->unbuilt, RUINED_SHARE);
        height *= 1.1F - instance.unbuilt;
    } else if (remain->visual->type) {
        fall_over(remain, age, &instance);
    }
    /* What lies down is no taller than it is wide. */
    instance.at.y -= sunk * remain->radius * (remain->is_site ? height : glm_min(height, 1.5F));
    return instance;
}

/* Returns the triangles that it took. `squeeze` sinks it early, from 0 to 1. */
static int32_t add_remain(Canvas *canvas, const Remain *remain, float squeeze) {
    const UnitVisual *visual = remain->visual;
    float reach = remain->radius * (1 + visual->model->height) + remain->drop;
    float pixels = remain->radius * canvas_scale_at(canvas, remain->ground, reach);
    if (pixels < LEAST_PIXELS) return 0;
    float sinking = glm_min(SINK_SECONDS, (float)(remain->ends - remain->begins) / 3);
    float sunk = glm_max(1 - (float)(remain->ends - canvas->now) / sinking, squeeze);
    ModelInstance instance = instance_of(remain, (float)(canvas->now - remain->begins), sunk);
    DrawBucket bucket = pixels < LEAST_DETAILED_PIXELS ? BUCKET_COARSE : BUCKET_POSED;
    if (is_ruin(remain)) {
        add_ruin(canvas, remain, &instance, bucket);
        return RUIN_PIECES * visual->triangles[bucket_detail(bucket)];
    }
    batches_add(&canvas->batches, bucket, visual, SECTION_BODY, &instance);
    /* A wreck's turret is knocked askew. */
    if (instance.pose == 0 && !instance.pitch && !remain->is_site) instance.heading += 2 * remain->luck - 1;
    batches_add(&canvas->batches, bucket, visual, SECTION_TURRET, &instance);
    return visual->triangles[bucket_detail(bucket)];
}

void remains_add(Remains *remains, Canvas *canvas) {
    while (remains->oldest != remains->next && remains->ring[remains->oldest % MAX_REMAINS].ends <= canvas->now)
        remains->oldest++;
    if (canvas->strategic_zoom) return;
    Quality quality = canvas->scene->quality;
    int32_t drawn = 0;
    int32_t triangles = 0;
    for (uint32_t newer = 0; newer < remains->next - remains->oldest; newer++) {
        const Remain *remain = &remains->ring[(remains->next - 1 - newer) % MAX_REMAINS];
        if (!canvas_may_show(canvas, remain->place) || canvas->now < remain->begins || canvas->now >= remain->ends)
            continue;
        float spent = glm_max(glm_max((float)drawn / (float)REMAINS_DRAWN[quality], (float)newer / MAX_REMAINS),
                              (float)triangles / (float)REMAINS_TRIANGLES[quality]);
        if (spent >= 1) return;
        int32_t taken = add_remain(canvas, remain, budget_squeeze(spent));
        triangles += taken;
        drawn += taken > 0;
    }
}
