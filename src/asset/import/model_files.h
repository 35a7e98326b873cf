/* The files that one model is read from: its own, and the buffers, materials and images that it names. */
#pragma once

#include "os/file.h"

#include <assimp/scene.h>

enum { MODEL_MAX_MEGABYTES = 64 };

typedef struct HeldFile HeldFile;

/* Set the first four. */
typedef struct ModelFiles {
    Arena *scratch;
    const char *path;  /* the model's own */
    const char *fence; /* the folder that none may lie outside, or NULL */
    Diag *diag;
    HeldFile *newest;
    size_t size; /* of all that are held */
} ModelFiles;

/* Validated and with only triangles for polygons; release it with aiReleaseImport. NULL when it cannot be read, or has
 * more than MODEL_MAX_TRIANGLES, with the reason. */
const struct aiScene *model_files_import(ModelFiles *files);
/* Reads a file by the name that the model gives it. Returns NULL, or why it cannot. */
const char *model_files_read(ModelFiles *files, const char *name, FileContents *contents);
