#include "render/plays.h"

const int32_t PLAYS_BUDGETS[QUALITY_COUNT] = {1500, 6000, 10000};
/* A particle costs as much as painting this many pixels does. */
static const float PIXELS_TO_A_PARTICLE[QUALITY_COUNT] = {700, 4000, 4000};
static const int32_t STAIN_COUNTS[QUALITY_COUNT] = {24, 128, MOST_STAINS};

void plays_expire(Plays *plays, const Canvas *canvas) {
    int32_t kept = 0;
    for (const Play *play = plays->brief; play < plays->brief + plays->count; play++) {
        if (play->ends > canvas->now)
            plays->brief[kept++] = *play;
        else
            plays->load -= play->cost;
    }
    plays->count = kept;
    debris_expire(&plays->debris, canvas);
}

static float fullness(const Plays *plays, const Canvas *canvas) {
    return glm_max((float)plays->load / (float)PLAYS_BUDGETS[canvas->scene->quality], (float)plays->count / MOST_PLAYS);
}

bool plays_have_room(const Plays *plays, const Canvas *canvas, Urgency urgency) {
    static const float SHARES[] = {[URGENCY_TRAIL] = 0.5F, [URGENCY_SHOT] = 0.7F};
    return fullness(plays, canvas) < SHARES[urgency];
}

static void admit(Plays *plays, const Canvas *canvas, Play play, float scale) {
    const Effect *effect = play.effect;
    Quality quality = canvas->scene->quality;
    float pixels = effect_size(effect, &play.source) * scale;
    if (pixels < 0.5F || (scale < NEAR_SCALE && effect->shape != SHAPE_GLOW)) return;
    if (effect->shape == SHAPE_STAIN) {
        plays->next_stain = (plays->next_stain + 1) % STAIN_COUNTS[quality];
        plays->stains[plays->next_stain] = play;
        return;
    }
    float room = 1 - fullness(plays, canvas);
    if (room <= 0) return;
    /* Small particles would only pile up in the same few pixels. */
    float share = glm_min(1.5F * room, 1) * glm_min(scale / (3 * NEAR_SCALE), 1);
    play.count = (int32_t)ceilf((float)effect->count * share);
    play.cost = play.count * (1 + (int32_t)glm_min(4 * pixels * pixels / PIXELS_TO_A_PARTICLE[quality], 8));
    plays->load += play.cost;
    plays->brief[plays->count++] = play;
}

/* effects_parse has refused circles and long chains. */
// NOLINTNEXTLINE(misc-no-recursion)
void plays_start(Plays *plays, const Canvas *canvas, const Effect *effect, const Source *source, double seconds,
                 float scale) {
    if (!effect) return;
    double begins = seconds + fixed_to_float(effect->delay);
    Play play = {effect, *source, begins, begins + fixed_to_float(effect->over + effect->lasts),
                 .count = effect->count};
    if (play.ends > canvas->now && effect->shape == SHAPE_VOXELS)
        debris_start(&plays->debris, canvas, effect, source, begins, scale);
    else if (play.ends > canvas->now && effect->shape != SHAPE_NONE)
        admit(plays, canvas, play, scale);

    for (int32_t i = 0; i < effect->with.count; i++)
        plays_start(plays, canvas, effect->with.items[i], source, begins, scale);
    if (scale < NEAR_SCALE || !plays_have_room(plays, canvas, URGENCY_SHOT)) return;
    for (int32_t index = 0; index < effect->count && effect->then.count; index++) {
        float after;
        Source next = *source;
        next.at = particle_end(canvas, effect, source, index, &after);
        next.seed = (int32_t)((uint32_t)source->seed * 31U + (uint32_t)index + 1U);
        for (int32_t i = 0; i < effect->then.count; i++)
            plays_start(plays, canvas, effect->then.items[i], &next, begins + after, scale);
    }
}

static void add_play(Canvas *canvas, const Play *play) {
    /* In tiles: few particles fly further than this. */
    const float reach = 4;
    if (canvas->now < play->begins || canvas->now >= play->ends) return;
    const Source *source = &play->source;
    float span = play->effect->shape == SHAPE_BEAM ? source->span : 0;
    float scale = canvas_scale_at(canvas, source->at, reach + source->radius + span);
    if (scale > 0) particles_add(canvas, play->effect, source, play->count, (float)(canvas->now - play->begins), scale);
}

void plays_add(Plays *plays, Canvas *canvas) {
    for (int32_t i = 0; i < STAIN_COUNTS[canvas->scene->quality]; i++)
        if (plays->stains[i].effect) add_play(canvas, &plays->stains[i]);
    /* Smoke first, so that light shows through it. */
    for (const Play *play = plays->brief; play < plays->brief + plays->count; play++)
        if (play->effect->shape == SHAPE_PUFF) add_play(canvas, play);
    for (const Play *play = plays->brief; play < plays->brief + plays->count; play++)
        if (play->effect->shape != SHAPE_PUFF) add_play(canvas, play);
    debris_add(&plays->debris, canvas);
}
