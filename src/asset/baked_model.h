/* Baked models: a model and its textures serialized in the engine's own format, which needs no importer to read.
 * docs/models.md has the format. */
#pragma once

#include "asset/model.h"
#include "base/bytes.h"

enum { BAKED_MODEL_MAX_BYTES = 96 << 20 };

Bytes model_bake(Arena *arena, const Model *model);
/* The bytes are not trusted. NULL after an error, which is put at `name`. */
const Model *model_unbake(Arena *arena, Bytes bytes, const char *name, Diag *diag);

/* Judges a file by its first bytes, whatever its name. */
bool model_file_is_baked(const char *path);
/* Reads a baked model, or else imports the file as model_import does. */
const Model *model_load(Arena *arena, const char *path, const char *root, Diag *diag);
