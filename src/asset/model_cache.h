/* A cache of models by path, each read once and kept in an arena of its own. A hot reload keeps the last good
 * version. */
#pragma once

#include "asset/model.h"
#include "os/game_folder.h"

typedef struct CachedModel CachedModel;

/* Zeroed, it is empty. */
typedef struct ModelCache {
    Arena arena;
    CachedModel *newest;
    const ModelBook *book; /* of the rules; may be NULL */
    TextureStore textures; /* of all its models */
    /* For a reload, and only while it is being filled. It shares the earlier cache's model where the file and its
     * options are as they were, or the file is now at error. Either cache may be freed first. */
    const struct ModelCache *earlier;
    bool textures_changed; /* so the same file may give another model */
} ModelCache;

/* Never NULL: a file that cannot be read gives a placeholder, and its reason the first time. So does a NULL game or
 * an empty path, but with no reason. `asked` is the place that names the path, or a section of the book. */
const Model *model_cache_get(ModelCache *cache, const GameFolder *game, const char *path, Where asked, Diag *diag);
void model_cache_free(ModelCache *cache);
