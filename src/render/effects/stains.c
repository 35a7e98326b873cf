#include "render/effects/stains.h"

#include "render/noise.h"

#include <stdlib.h>

const int32_t STAINS_DRAWN[QUALITY_COUNT] = {150, 1000, 2000};
/* How many times over they may paint the screen. */
static const float STAINED_SCREENS[QUALITY_COUNT] = {0.6F, 3, 4};

static bool covers(const Stain *old, const Stain *new) {
    Tile tile = tile_at(old->place);
    Tile same = tile_at(new->place);
    return old->effect == new->effect &&tile.x == same.x &&tile.z == same.z &&
           old->radius >= new->radius &&new->begins < old->begins + (old->ends - old->begins) / 2;
}

void stains_start(Stains *stains, const Effect *effect, const EffectSource *source, double begins) {
    Stain stain = {{(Fixed)(source->at.x * FIXED_ONE), (Fixed)(source->at.z * FIXED_ONE)},
                   begins,
                   begins + fixed_to_float(effect->over + effect->lasts),
                   effect,
                   source->at,
                   source->aim,
                   source->radius,
                   source->colour,
                   source->seed,
                   .has_footing = false};
    Tile tile = tile_at(stain.place);
    uint32_t *latest = &stains->latest[(int32_t)(noise_white(tile.x, tile.z, 0) * STAINED_TILES)];
    if (covers(&stains->ring[*latest % MAX_STAINS], &stain)) return;
    if (stains->next - stains->oldest == MAX_STAINS) stains->oldest++;
    *latest = stains->next++;
    stains->ring[*latest % MAX_STAINS] = stain;
}

/* Returns the pixels that it paints. `squeeze` fades it early, from 0 to 1. */
static float add_stain(Canvas *canvas, Stain *stain, float squeeze) {
    const Effect *effect = stain->effect;
    EffectSource source = {stain->at, stain->aim, .radius = stain->radius, stain->colour, stain->seed};
    float size = effect_size(effect, &source);
    float way = fixed_to_float(effect->scatter + abs(effect->spread) + abs(effect->forward));
    float scale = canvas_scale_at(canvas, stain->at, size + way * effect_unit(effect, &source));
    if (size * scale < 1) return 0;
    if (!stain->has_footing) stain->footing = footing_at(canvas->surface, stain->at, size);
    stain->has_footing = true;
    if (way == 0) source.footing = &stain->footing;
    Sprite *decals = canvas->sprites.layers[SPRITES_GROUND];
    int32_t first = canvas->sprites.counts[SPRITES_GROUND];
    particles_add(canvas, effect, &source, effect->count, (float)(canvas->now - stain->begins), scale);
    int32_t end = canvas->sprites.counts[SPRITES_GROUND];
    for (int32_t i = first; i < end; i++) decals[i].colour.a = (uint8_t)((float)decals[i].colour.a * (1 - squeeze));
    return (float)(end - first) * 4 * size * size * scale * scale;
}

void stains_add(Stains *stains, Canvas *canvas) {
    while (stains->oldest != stains->next && stains->ring[stains->oldest % MAX_STAINS].ends <= canvas->now)
        stains->oldest++;
    if (canvas->strategic_zoom) return;
    const Scene *scene = canvas->scene;
    float most_pixels = STAINED_SCREENS[scene->quality] * scene->eye->width * scene->eye->height;
    float pixels = 0;
    int32_t first = canvas->sprites.counts[SPRITES_GROUND];
    for (uint32_t newer = 0; newer < stains->next - stains->oldest; newer++) {
        Stain *stain = &stains->ring[(stains->next - 1 - newer) % MAX_STAINS];
        if (!canvas_may_show(canvas, stain->place) || canvas->now < stain->begins || canvas->now >= stain->ends)
            continue;
        float drawn = (float)(canvas->sprites.counts[SPRITES_GROUND] - first) / (float)STAINS_DRAWN[scene->quality];
        float spent = glm_max(glm_max(drawn, pixels / most_pixels), (float)newer / MAX_STAINS);
        if (spent >= 1) return;
        pixels += add_stain(canvas, stain, budget_squeeze(spent));
    }
}
