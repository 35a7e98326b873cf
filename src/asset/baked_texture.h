/* Baked textures: each is a file of its own, named after its id, which all the baked models that use it refer to. Its
 * picture stays a PNG or a JPEG. docs/models.md has the format. */
#pragma once

#include "asset/texture.h"

/* The limit for all the baked textures of a game, since a few bytes of PNG can stand for many megabytes. */
enum { BAKED_TEXTURES_MAX_MEGATEXELS = 128 };

/* Its path in a game's folder. */
const char *texture_baked_path(Arena *arena, uint64_t id);
Bytes texture_bake(Arena *arena, const Texture *texture);
/* Adds it to the store. The bytes are not trusted. NULL after an error, which is put at `name`. */
const Texture *texture_unbake(TextureStore *store, uint64_t id, Bytes bytes, const char *name, Diag *diag);
/* The store's texture of that id, or else the game's baked one. */
const Texture *texture_load_baked(TextureStore *store, const GameFolder *game, uint64_t id, Diag *diag);
