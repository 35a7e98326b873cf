#include "asset/atlas.h"

#include <assert.h>
#include <string.h>

/* The tallest box that has no place yet. */
static int32_t tallest_left(const Atlas *atlas, const bool *placed) {
    int32_t tallest = -1;
    for (int32_t i = 0; i < atlas->count; i++)
        if (!placed[i] && (tallest < 0 || atlas->boxes[i].height > atlas->boxes[tallest].height)) tallest = i;
    return tallest;
}

bool atlas_shelve(Atlas *atlas) {
    bool placed[MODEL_MAX_TEXTURES] = {0};
    int32_t x = 0;
    int32_t y = 0;
    atlas->width = atlas->height = 0;
    for (int32_t next; (next = tallest_left(atlas, placed)) >= 0; placed[next] = true) {
        AtlasBox *box = &atlas->boxes[next];
        if (x + box->width > ATLAS_MAX_SIDE) {
            x = 0;
            y = atlas->height;
        }
        box->x = x;
        box->y = y;
        x += box->width;
        atlas->width = int_max(atlas->width, x);
        atlas->height = int_max(atlas->height, y + box->height);
    }
    return atlas->width <= ATLAS_MAX_SIDE && atlas->height <= ATLAS_MAX_SIDE;
}

AtlasBox atlas_find(const Atlas *atlas, const Texture *texture) {
    for (int32_t i = 0; atlas && i < atlas->count; i++)
        if (atlas->textures[i] == texture)
            return (AtlasBox){atlas->boxes[i].x, atlas->boxes[i].y, texture->image.width, texture->image.height};
    return (AtlasBox){0};
}

/* False, with the atlas as it was, if there is no room for those of the model's textures that it lacks. */
static bool take_model(Atlas *atlas, const Model *model) {
    Atlas grown = *atlas;
    for (int32_t i = 1; i <= model->patch_count; i++) {
        const Texture *texture = model->patches[i].texture;
        if (atlas_find(&grown, texture).width) continue;
        if (grown.count == MODEL_MAX_TEXTURES) return false;
        grown.textures[grown.count] = texture;
        grown.boxes[grown.count++] =
            (AtlasBox){.width = texture->image.width, .height = texture->image.height + texture->team.height};
    }
    if (!atlas_shelve(&grown)) return false;
    *atlas = grown;
    return true;
}

bool atlas_can_hold(const Model *model) {
    return take_model(&(Atlas){0}, model);
}

static bool has_any_texture_of(const Atlas *atlas, const Model *model) {
    for (int32_t i = 1; i <= model->patch_count; i++)
        if (atlas_find(atlas, model->patches[i].texture).width) return true;
    return false;
}

static int32_t place_model(AtlasPlan *plan, const Model *model) {
    if (!model->patch_count) return NO_ATLAS;
    for (int32_t i = 0; i < plan->count; i++)
        if (has_any_texture_of(&plan->atlases[i], model) && take_model(&plan->atlases[i], model)) return i;
    bool fits = take_model(&plan->atlases[plan->count], model);
    assert(fits);
    (void)fits;
    return plan->count++;
}

AtlasPlan atlas_plan(Arena *arena, const Model *const *models, int32_t count) {
    AtlasPlan plan = {ARENA_ARRAY(arena, Atlas, count), .of_model = ARENA_ARRAY(arena, int32_t, count)};
    for (int32_t i = 0; i < count; i++) plan.of_model[i] = place_model(&plan, models[i]);
    return plan;
}

static void paste(const Image *whole, const Image *part, int32_t x, int32_t y) {
    for (int32_t row = 0; row < part->height; row++)
        memcpy(&whole->texels[(y + row) * whole->width + x], &part->texels[row * part->width],
               (size_t)part->width * sizeof(Rgba));
}

Image atlas_paint(Arena *arena, const Atlas *atlas) {
    Image whole = {ARENA_ARRAY(arena, Rgba, atlas->width * atlas->height), atlas->width, atlas->height};
    for (int32_t i = 0; i < atlas->count; i++) {
        const Texture *texture = atlas->textures[i];
        paste(&whole, &texture->image, atlas->boxes[i].x, atlas->boxes[i].y);
        paste(&whole, &texture->team, atlas->boxes[i].x, atlas->boxes[i].y + texture->image.height);
    }
    return whole;
}
