/* Baked models: a model serialized in the engine's own format, which needs no importer to read. Its textures are baked
 * into files of their own. docs/models.md has the format. */
#pragma once

#include "asset/model.h"
#include "base/bytes.h"

enum { BAKED_MODEL_MAX_BYTES = 96 << 20 };

/* Where a baked model's textures go, and the game that has those which the store lacks. */
typedef struct BakedTextures {
    TextureStore *store;
    const GameFolder *game;
} BakedTextures;

Bytes model_bake(Arena *arena, const Model *model);
/* The bytes are not trusted. NULL after an error, which is put at `name`. */
const Model *model_unbake(Arena *arena, Bytes bytes, const char *name, BakedTextures textures, Diag *diag);

/* Judges a file by its first bytes, whatever its name. */
bool model_file_is_baked(const char *path);
