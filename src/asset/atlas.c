#include "asset/atlas.h"

#include "base/fixed.h"

#include <string.h>

/* The tallest texture that has no place yet. */
static int32_t tallest_left(const Atlas *atlas, const Image *textures) {
    int32_t tallest = -1;
    for (int32_t i = 0; i < atlas->texture_count; i++)
        if (!atlas->patches[1 + i].width && (tallest < 0 || textures[i].height > textures[tallest].height)) tallest = i;
    return tallest;
}

/* Shelf packing. False if the textures do not fit. */
static bool shelve(Atlas *atlas, const Image *textures) {
    for (int32_t i = 0; i < atlas->texture_count; i++) atlas->patches[1 + i].width = 0;
    Image *whole = &atlas->image;
    *whole = (Image){0};
    int32_t x = 0;
    int32_t y = 0;
    for (int32_t placed = 0; placed < atlas->texture_count; placed++) {
        int32_t next = tallest_left(atlas, textures);
        if (x + textures[next].width > ATLAS_MAX_SIDE) {
            x = 0;
            y = whole->height;
        }
        AtlasPatch *patch = &atlas->patches[1 + next];
        *patch = (AtlasPatch){x, y, textures[next].width, textures[next].height, {patch->wraps[0], patch->wraps[1]}};
        x += patch->width;
        whole->width = int_max(whole->width, x);
        whole->height = int_max(whole->height, y + patch->height);
    }
    return whole->width <= ATLAS_MAX_SIDE && whole->height <= ATLAS_MAX_SIDE;
}

void atlas_pack(Atlas *atlas, Arena *arena, Image *textures) {
    if (!atlas->texture_count) return;
    while (!shelve(atlas, textures)) {
        Image *largest = textures;
        for (Image *texture = textures; texture < textures + atlas->texture_count; texture++)
            if (texture->width + texture->height > largest->width + largest->height) largest = texture;
        image_halve(largest);
    }
    Image *whole = &atlas->image;
    whole->texels = ARENA_ARRAY(arena, Rgba, whole->width * whole->height);
    for (int32_t i = 0; i < atlas->texture_count; i++) {
        const AtlasPatch *patch = &atlas->patches[1 + i];
        for (int32_t row = 0; row < patch->height; row++)
            memcpy(&whole->texels[(patch->y + row) * whole->width + patch->x], &textures[i].texels[row * patch->width],
                   (size_t)patch->width * sizeof(Rgba));
    }
}

static int32_t texel_along(float place, Wrap wrap, int32_t count) {
    if (wrap == WRAP_REPEAT) place -= floorf(place);
    if (wrap == WRAP_MIRROR) place = fabsf(remainderf(place, 2));
    return int_min((int32_t)(fminf(fmaxf(place, 0), 1) * (float)count), count - 1);
}

vec4s atlas_sample(const Atlas *atlas, int32_t patch_index, vec2s place) {
    if (!patch_index) return glms_vec4_one();
    const AtlasPatch *patch = &atlas->patches[patch_index];
    int32_t x = patch->x + texel_along(place.x, patch->wraps[0], patch->width);
    int32_t y = patch->y + texel_along(place.y, patch->wraps[1], patch->height);
    const uint8_t *channels = atlas->image.texels[y * atlas->image.width + x].channels;
    vec3s colour = glms_vec3_divs((vec3s){{channels[0], channels[1], channels[2]}}, glm_max(channels[3], 1));
    return glms_vec4(colour, (float)channels[3] / UINT8_MAX);
}
