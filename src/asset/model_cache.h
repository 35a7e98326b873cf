/* Models by path, each read once and kept in an arena of its own. */
#pragma once

#include "asset/model.h"
#include "os/game_folder.h"

typedef struct CachedModel CachedModel;

/* Zeroed, it is empty. */
typedef struct ModelCache {
    CachedModel *newest;
} ModelCache;

/* Never NULL: a file that cannot be read gives a placeholder, and its reason the first time. So does a NULL game or
 * an empty path, but with no reason. `asked` is the place that names the path. */
const Model *model_cache_get(ModelCache *cache, const GameFolder *game, const char *path, Where asked, Diag *diag);
void model_cache_free(ModelCache *cache);
