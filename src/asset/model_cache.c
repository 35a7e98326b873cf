#include "asset/model_cache.h"

#include <string.h>

/* It lives in its own arena. */
struct CachedModel {
    Arena arena;
    const char *path;
    const Model *model;
    CachedModel *older;
};

const Model *model_cache_get(ModelCache *cache, const GameFolder *game, const char *path, Where asked, Diag *diag) {
    const char *key = game ? path : "";
    for (const CachedModel *cached = cache->newest; cached; cached = cached->older)
        if (strcmp(cached->path, key) == 0) return cached->model;

    Arena arena = {0};
    GameFile file;
    bool found = key[0] && game_folder_find(&arena, game, path, asked, &file, diag);
    const Model *model = found ? model_import(&arena, file.path, file.root, diag) : NULL;
    CachedModel *cached = ARENA_NEW(&arena, CachedModel);
    cached->path = arena_format(&arena, "%s", key);
    cached->model = model ? model : model_placeholder(&arena);
    cached->older = cache->newest;
    cached->arena = arena;
    cache->newest = cached;
    return cached->model;
}

void model_cache_free(ModelCache *cache) {
    while (cache->newest) {
        Arena arena = cache->newest->arena;
        cache->newest = cache->newest->older;
        arena_free(&arena);
    }
}
