#include "asset/texture.h"

#include "base/fixed.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* A reference-counted texture, which lives in its own arena unless its store has a home. */
typedef struct SharedTexture {
    Arena arena;
    Texture texture;
    int users;
} SharedTexture;

struct StoredTexture {
    SharedTexture *shared;
    StoredTexture *older;
};

static SharedTexture *find(const TextureStore *store, uint64_t id) {
    for (const StoredTexture *stored = store ? store->newest : NULL; stored; stored = stored->older)
        if (stored->shared->texture.id == id) return stored->shared;
    return NULL;
}

static const Texture *hold(TextureStore *store, SharedTexture *shared) {
    const Texture *texture = &shared->texture;
    StoredTexture *stored = ARENA_NEW(store->home ? store->home : &store->arena, StoredTexture);
    *stored = (StoredTexture){shared, store->newest};
    store->newest = stored;
    store->texel_count += texture->image.width * (texture->image.height + texture->team.height);
    shared->users++;
    return texture;
}

const Texture *texture_store_find(TextureStore *store, uint64_t id) {
    SharedTexture *shared = find(store, id);
    if (shared) return &shared->texture;
    shared = find(store->earlier, id);
    return shared ? hold(store, shared) : NULL;
}

static Image image_copy(Arena *arena, Image image) {
    size_t count = (size_t)image.width * (size_t)image.height;
    if (image.texels) image.texels = memcpy(ARENA_RAW_ARRAY(arena, Rgba, count), image.texels, count * sizeof(Rgba));
    return image;
}

const Texture *texture_store_add(TextureStore *store, const Texture *texture) {
    SharedTexture *shared = store->home ? ARENA_NEW(store->home, SharedTexture) : ARENA_NEW_OWNER(SharedTexture);
    Arena *arena = store->home ? store->home : &shared->arena;
    Texture *copy = &shared->texture;
    *copy = *texture;
    copy->image = image_copy(arena, texture->image);
    copy->team = image_copy(arena, texture->team);
    if (texture->file.size) copy->file = bytes_copy(arena, texture->file);
    if (texture->baked.size) copy->baked = bytes_copy(arena, texture->baked);
    return hold(store, shared);
}

void texture_store_free(TextureStore *store) {
    for (const StoredTexture *stored = store->newest; stored; stored = stored->older)
        if (!--stored->shared->users) arena_free(&stored->shared->arena);
    arena_free(&store->arena);
    *store = (TextureStore){0};
}

uint64_t texture_hash(uint64_t hash, const void *bytes, size_t size) {
    return XXH3_64bits_withSeed(bytes, size, hash);
}

static int32_t texel_along(float place, Wrap wrap, int32_t count) {
    if (wrap == WRAP_REPEAT) place -= floorf(place);
    if (wrap == WRAP_MIRROR) place = fabsf(remainderf(place, 2));
    return int_min((int32_t)(fminf(fmaxf(place, 0), 1) * (float)count), count - 1);
}

vec4s texture_sample(const Texture *texture, const Wrap wraps[2], vec2s place, bool *team) {
    const Image *image = &texture->image;
    int32_t at =
        texel_along(place.y, wraps[1], image->height) * image->width + texel_along(place.x, wraps[0], image->width);
    *team = texture->team.texels && texture->team.texels[at].channels[3] > UINT8_MAX / 2;
    const uint8_t *channels = (*team ? &texture->team : image)->texels[at].channels;
    vec3s colour = glms_vec3_divs((vec3s){{channels[0], channels[1], channels[2]}}, glm_max(channels[3], 1));
    return glms_vec4(colour, (float)image->texels[at].channels[3] / UINT8_MAX);
}
