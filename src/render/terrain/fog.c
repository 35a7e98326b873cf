#include "render/terrain/fog.h"

#include "render/terrain/ground_fields.h"
#include "ui/colour.h"

#include <string.h>

enum { CLARITY_EXPLORED = 80, CLARITY_VISIBLE = 255 };

Fog fog_make(Arena *arena, int32_t width, int32_t depth) {
    return (Fog){.seen = {bit_grid_make(arena, width, depth), bit_grid_make(arena, width, depth)},
                 .lit = bit_grid_make(arena, width, depth),
                 .explored = bit_grid_make(arena, width, depth),
                 .sharp = grid_make(arena, width, depth),
                 .texels = ARENA_ARRAY(arena, FogTexel, width * depth),
                 .stale_rows = ARENA_ARRAY(arena, bool, depth)};
}

float fog_blend(const Fog *fog, double seconds) {
    return glm_clamp_zo((float)((seconds - fog->changed_at) / FOG_FADE_SECONDS));
}

static void turn_period(Fog *fog, double seconds) {
    if (seconds - fog->period_began < FOG_HOLD_SECONDS) return;
    BitGrid oldest = fog->seen[1];
    memset(oldest.words, 0, (size_t)bit_grid_word_count(&oldest) * sizeof *oldest.words);
    fog->seen[1] = fog->seen[0];
    fog->seen[0] = oldest;
    fog->period_began = seconds;
}

/* True if the word differed. */
static bool keep_word(const BitGrid *kept, int32_t x, int32_t z, uint64_t word) {
    bool differs = *bit_grid_word(kept, x, z) != word;
    *bit_grid_word(kept, x, z) = word;
    return differs;
}

static bool take_row(Fog *fog, const View *view, int32_t z) {
    bool differs = !fog->started;
    for (int32_t x = 0; x < fog->sharp.width; x += 64) {
        uint64_t *seen = bit_grid_word(&fog->seen[0], x, z);
        *seen |= view->player == SPECTATOR ? UINT64_MAX : *bit_grid_word(&view->visible, x, z);
        differs |= keep_word(&fog->lit, x, z, *seen | *bit_grid_word(&fog->seen[1], x, z));
        differs |= keep_word(&fog->explored, x, z, *bit_grid_word(&view->explored, x, z));
    }
    if (!differs) return false;
    for (int32_t x = 0; x < fog->sharp.width; x++) {
        uint8_t clarity = bit_grid_get(&fog->explored, x, z) ? CLARITY_EXPLORED : 0;
        if (bit_grid_get(&fog->lit, x, z)) clarity = CLARITY_VISIBLE;
        *grid_at(&fog->sharp, x, z) = clarity;
    }
    TileBox reach = grid_clip(&fog->sharp, (TileBox){0, z, 0, z + 1}, BLUR_REACH);
    for (int32_t row = reach.z0; row < reach.z1; row++) fog->stale_rows[row] = true;
    return true;
}

static void soften_row(Fog *fog, int32_t z) {
    uint8_t row[MAX_MAP_SIDE];
    blur_row(&fog->sharp, z, row);
    for (int32_t x = 0; x < fog->sharp.width; x++) {
        FogTexel *texel = &fog->texels[grid_index(&fog->sharp, x, z)];
        texel->will_be = row[x];
        if (texel->was < texel->will_be) texel->was = texel->will_be;
    }
    fog->stale_rows[z] = false;
}

/* Makes what is on the screen now the start of the next change. */
static void settle(Fog *fog, float share) {
    for (int32_t i = 0; i < fog->sharp.width * fog->sharp.depth; i++)
        fog->texels[i].was = colour_channel_mix(fog->texels[i].was, fog->texels[i].will_be, share);
}

void fog_update(Fog *fog, const View *view, double seconds) {
    turn_period(fog, seconds);
    bool changed = false;
    for (int32_t z = 0; z < fog->sharp.depth; z++) changed |= take_row(fog, view, z);
    if (!changed) return;
    settle(fog, fog_blend(fog, seconds));
    for (int32_t z = 0; z < fog->sharp.depth; z++)
        if (fog->stale_rows[z]) soften_row(fog, z);
    fog->changed = true;
    fog->started = true;
    fog->changed_at = seconds;
}
