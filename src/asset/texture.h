/* A model's texture, and the store that shares each texture among all the models that use it. */
#pragma once

#include "asset/image.h"

#include <cglm/struct.h>

/* A larger texture is halved until it fits. */
enum { TEXTURE_KEPT_SIDE = 1024 };

/* As in shaders/textured.frag. */
typedef enum Wrap { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR, WRAP_COUNT } Wrap;

typedef struct Texture {
    uint64_t id; /* a hash of all that it was made from */
    Image image; /* with premultiplied alpha */
    /* The team layer, of the same size, or with no texels. Its alpha is the share of the image that it covers, and its
     * premultiplied grey is what the team's colour multiplies there. */
    Image team;

    /* What spares baking the work, or a second loss. */
    Bytes file;   /* unless empty, a PNG or JPEG file that image_mask turns into `image` */
    float cutoff; /* for that */
    bool was_jpeg;
    Bytes baked; /* unless empty, the baked texture that it was read from */
} Texture;

typedef struct StoredTexture StoredTexture;

/* Zeroed, it is empty. */
typedef struct TextureStore {
    /* Unless NULL, the textures live in this arena, and the store needs no freeing. */
    Arena *home;
    /* For a reload, and only while it is being filled: it shares that store's textures. Either may be freed first. */
    const struct TextureStore *earlier;
    Arena arena;
    StoredTexture *newest;
    int64_t texel_count; /* of all that it holds */
} TextureStore;

/* The texture of that id, which the store then holds; NULL if neither it nor the earlier one has it. */
const Texture *texture_store_find(TextureStore *store, uint64_t id);
/* Adds a deep copy of a texture that it lacks. */
const Texture *texture_store_add(TextureStore *store, const Texture *texture);
void texture_store_free(TextureStore *store);

/* Mixes bytes into a hash, to make an id. */
uint64_t texture_hash(uint64_t hash, const void *bytes, size_t size);

/* The nearest texel, with its alpha not premultiplied. Where it sets `team`, that is the team layer's grey. */
vec4s texture_sample(const Texture *texture, const Wrap wraps[2], vec2s place, bool *team);
