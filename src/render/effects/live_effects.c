#include "render/effects/live_effects.h"

const int32_t LIVE_EFFECTS_BUDGETS[QUALITY_COUNT] = {1500, 6000, 10000};
/* A particle costs as much as painting this many pixels does. */
static const float PIXELS_TO_A_PARTICLE[QUALITY_COUNT] = {700, 4000, 4000};
static const int32_t STAIN_COUNTS[QUALITY_COUNT] = {24, 128, MOST_STAINS};

void live_effects_expire(LiveEffects *live_effects, const Canvas *canvas) {
    int32_t kept = 0;
    for (const LiveEffect *play = live_effects->brief; play < live_effects->brief + live_effects->count; play++) {
        if (play->ends > canvas->now)
            live_effects->brief[kept++] = *play;
        else
            live_effects->load -= play->cost;
    }
    live_effects->count = kept;
    debris_expire(&live_effects->debris, canvas);
}

static float fullness(const LiveEffects *live_effects, const Canvas *canvas) {
    return glm_max((float)live_effects->load / (float)LIVE_EFFECTS_BUDGETS[canvas->scene->quality],
                   (float)live_effects->count / MOST_LIVE_EFFECTS);
}

bool live_effects_have_room(const LiveEffects *live_effects, const Canvas *canvas, Urgency urgency) {
    static const float SHARES[] = {[URGENCY_TRAIL] = 0.5F, [URGENCY_SHOT] = 0.7F};
    return fullness(live_effects, canvas) < SHARES[urgency];
}

static void admit(LiveEffects *live_effects, const Canvas *canvas, LiveEffect play, float scale) {
    const Effect *effect = play.effect;
    Quality quality = canvas->scene->quality;
    float pixels = effect_size(effect, &play.source) * scale;
    if (pixels < 0.5F || (scale < NEAR_SCALE && effect->shape != SHAPE_GLOW)) return;
    if (effect->shape == SHAPE_STAIN) {
        live_effects->next_stain = (live_effects->next_stain + 1) % STAIN_COUNTS[quality];
        live_effects->stains[live_effects->next_stain] = play;
        return;
    }
    float room = 1 - fullness(live_effects, canvas);
    if (room <= 0) return;
    /* Small particles would only pile up in the same few pixels. */
    float share = glm_min(1.5F * room, 1) * glm_min(scale / (3 * NEAR_SCALE), 1);
    play.count = (int32_t)ceilf((float)effect->count * share);
    play.cost = play.count * (1 + (int32_t)glm_min(4 * pixels * pixels / PIXELS_TO_A_PARTICLE[quality], 8));
    live_effects->load += play.cost;
    live_effects->brief[live_effects->count++] = play;
}

/* effects_parse has refused circles and long chains. */
// NOLINTNEXTLINE(misc-no-recursion)
void live_effects_start(LiveEffects *live_effects, const Canvas *canvas, const Effect *effect,
                        const EffectSource *source, double seconds, float scale) {
    if (!effect) return;
    double begins = seconds + fixed_to_float(effect->delay);
    LiveEffect play = {effect, *source, begins, begins + fixed_to_float(effect->over + effect->lasts),
                       .count = effect->count};
    if (play.ends > canvas->now && effect->shape == SHAPE_VOXELS)
        debris_start(&live_effects->debris, canvas, effect, source, begins, scale);
    else if (play.ends > canvas->now && effect->shape != SHAPE_NONE)
        admit(live_effects, canvas, play, scale);

    for (int32_t i = 0; i < effect->with.count; i++)
        live_effects_start(live_effects, canvas, effect->with.items[i], source, begins, scale);
    if (scale < NEAR_SCALE || !live_effects_have_room(live_effects, canvas, URGENCY_SHOT)) return;
    for (int32_t index = 0; index < effect->count && effect->then.count; index++) {
        float after;
        EffectSource next = *source;
        next.at = particle_end(canvas, effect, source, index, &after);
        next.seed = (int32_t)((uint32_t)source->seed * 31U + (uint32_t)index + 1U);
        for (int32_t i = 0; i < effect->then.count; i++)
            live_effects_start(live_effects, canvas, effect->then.items[i], &next, begins + after, scale);
    }
}

static void add_play(Canvas *canvas, const LiveEffect *play) {
    /* In tiles: few particles fly further than this. */
    const float reach = 4;
    if (canvas->now < play->begins || canvas->now >= play->ends) return;
    const EffectSource *source = &play->source;
    float span = play->effect->shape == SHAPE_BEAM ? source->span : 0;
    float scale = canvas_scale_at(canvas, source->at, reach + source->radius + span);
    if (scale > 0) particles_add(canvas, play->effect, source, play->count, (float)(canvas->now - play->begins), scale);
}

void live_effects_add(LiveEffects *live_effects, Canvas *canvas) {
    for (int32_t i = 0; i < STAIN_COUNTS[canvas->scene->quality]; i++)
        if (live_effects->stains[i].effect) add_play(canvas, &live_effects->stains[i]);
    /* Smoke first, so that light shows through it. */
    for (const LiveEffect *play = live_effects->brief; play < live_effects->brief + live_effects->count; play++)
        if (play->effect->shape == SHAPE_PUFF) add_play(canvas, play);
    for (const LiveEffect *play = live_effects->brief; play < live_effects->brief + live_effects->count; play++)
        if (play->effect->shape != SHAPE_PUFF) add_play(canvas, play);
    debris_add(&live_effects->debris, canvas);
}
