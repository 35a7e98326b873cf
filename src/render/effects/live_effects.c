#include "render/effects/live_effects.h"

const int32_t LIVE_EFFECTS_BUDGETS[QUALITY_COUNT] = {1500, 6000, 10000};
/* A particle costs as much as painting this many pixels does. */
static const float PIXELS_TO_A_PARTICLE[QUALITY_COUNT] = {700, 4000, 4000};

void live_effects_expire(LiveEffects *live, const Canvas *canvas) {
    int32_t kept = 0;
    for (const LiveEffect *started = live->brief; started < live->brief + live->count; started++) {
        if (started->ends > canvas->now)
            live->brief[kept++] = *started;
        else
            live->load -= started->cost;
    }
    live->count = kept;
    debris_expire(&live->debris, canvas);
}

static float fullness(const LiveEffects *live, const Canvas *canvas) {
    return glm_max((float)live->load / (float)LIVE_EFFECTS_BUDGETS[canvas->scene->quality],
                   (float)live->count / MAX_LIVE_EFFECTS);
}

bool live_effects_have_room(const LiveEffects *live, const Canvas *canvas, Urgency urgency) {
    static const float SHARES[] = {[URGENCY_DUST] = 0.4F, [URGENCY_TRAIL] = 0.5F, [URGENCY_SHOT] = 0.7F};
    return fullness(live, canvas) < SHARES[urgency];
}

static void admit(LiveEffects *live, const Canvas *canvas, LiveEffect started, float scale) {
    const Effect *effect = started.effect;
    Quality quality = canvas->scene->quality;
    float pixels = effect_size(effect, &started.source) * scale;
    if (pixels < 0.5F || (scale < NEAR_SCALE && effect->shape != SHAPE_GLOW)) return;
    float room = 1 - fullness(live, canvas);
    if (room <= 0) return;
    /* Small particles would only pile up in the same few pixels. */
    float share = glm_min(1.5F * room, 1) * glm_min(scale / (3 * NEAR_SCALE), 1);
    started.count = (int32_t)ceilf((float)effect->count * share);
    started.cost = started.count * (1 + (int32_t)glm_min(4 * pixels * pixels / PIXELS_TO_A_PARTICLE[quality], 8));
    live->load += started.cost;
    live->brief[live->count++] = started;
}

static void start_alone(LiveEffects *live, const Canvas *canvas, const LiveEffect *started, float scale) {
    const Effect *effect = started->effect;
    switch (effect->shape) {
    case SHAPE_NONE: break;
    case SHAPE_VOXELS: debris_start(&live->debris, canvas, effect, &started->source, started->begins, scale); break;
    case SHAPE_STAIN: stains_start(&live->stains, effect, &started->source, started->begins); break;
    case SHAPE_REMAINS: remains_start(&live->remains, canvas, effect, &started->source, started->begins); break;
    default: admit(live, canvas, *started, scale); break;
    }
}

/* effects_parse has refused circles and long chains. */
// NOLINTNEXTLINE(misc-no-recursion)
void live_effects_start(LiveEffects *live, const Canvas *canvas, const Effect *effect, const EffectSource *source,
                        double seconds, float scale) {
    if (!effect) return;
    double begins = seconds + fixed_to_float(effect->delay);
    LiveEffect started = {effect, *source, begins, begins + fixed_to_float(effect->over + effect->lasts),
                          .count = effect->count};
    if (started.ends > canvas->now) start_alone(live, canvas, &started, scale);

    for (int32_t i = 0; i < effect->with.count; i++)
        live_effects_start(live, canvas, effect->with.items[i], source, begins, scale);
    if (scale < NEAR_SCALE || !live_effects_have_room(live, canvas, URGENCY_SHOT)) return;
    for (int32_t index = 0; index < effect->count && effect->then.count; index++) {
        float after;
        EffectSource next = *source;
        next.at = particle_end(canvas, effect, source, index, &after);
        next.seed = (int32_t)((uint32_t)source->seed * 31U + (uint32_t)index + 1U);
        for (int32_t i = 0; i < effect->then.count; i++)
            live_effects_start(live, canvas, effect->then.items[i], &next, begins + after, scale);
    }
}

static void add_live_effect(Canvas *canvas, const LiveEffect *started) {
    /* In tiles: few particles fly further than this. */
    const float reach = 4;
    if (canvas->now < started->begins || canvas->now >= started->ends) return;
    const EffectSource *source = &started->source;
    float span = started->effect->shape == SHAPE_BEAM ? source->span : 0;
    float scale = canvas_scale_at(canvas, source->at, reach + source->radius + span);
    if (scale > 0)
        particles_add(canvas, started->effect, source, started->count, (float)(canvas->now - started->begins), scale);
}

void live_effects_add(LiveEffects *live, Canvas *canvas) {
    remains_add(&live->remains, canvas);
    /* Smoke first, so that light shows through it. */
    for (const LiveEffect *started = live->brief; started < live->brief + live->count; started++)
        if (started->effect->shape == SHAPE_PUFF) add_live_effect(canvas, started);
    for (const LiveEffect *started = live->brief; started < live->brief + live->count; started++)
        if (started->effect->shape != SHAPE_PUFF) add_live_effect(canvas, started);
    debris_add(&live->debris, canvas);
}
