#include "asset/model_cache.h"

#include "asset/baked_model.h"
#include "os/watch.h"

#include <string.h>

/* From the worst to the best. */
typedef enum LoadResult { LOADED_PLACEHOLDER, LOADED_WITHOUT_TEXTURE, LOADED_WHOLE } LoadResult;

/* A reference-counted model, which lives in its own arena. */
typedef struct SharedModel {
    Arena arena;
    const Model *model;
    LoadResult result;
    FileStamp stamp;
    int users;
} SharedModel;

struct CachedModel {
    const char *path;
    SharedModel *shared;
    bool is_last_good; /* the file now has an error, so this is its earlier version */
    CachedModel *older;
};

static const CachedModel *find(const ModelCache *cache, const char *path) {
    const CachedModel *cached = cache ? cache->newest : NULL;
    while (cached && strcmp(cached->path, path) != 0) cached = cached->older;
    return cached;
}

/* `file` is NULL if none was `wanted`, or none was found. */
static SharedModel *read_model(const GameFile *file, bool wanted, Diag *diag) {
    SharedModel *shared = ARENA_NEW_OWNER(SharedModel);
    int errors = diag->count;
    if (file) {
        shared->stamp = file_stamp(file->path);
        shared->model = model_load(&shared->arena, file->path, file->root, diag);
    }
    if (shared->model)
        shared->result = diag->count == errors ? LOADED_WHOLE : LOADED_WITHOUT_TEXTURE;
    else
        shared->model = model_placeholder(&shared->arena, wanted);
    return shared;
}

static void free_if_unused(SharedModel *shared) {
    if (!shared->users) arena_free(&shared->arena);
}

static bool is_current(const ModelCache *cache, const CachedModel *last, const GameFile *file) {
    return last && file && !cache->textures_changed && !last->is_last_good && last->shared->result == LOADED_WHOLE &&
           file_stamp_equals(last->shared->stamp, file_stamp(file->path));
}

const Model *model_cache_get(ModelCache *cache, const GameFolder *game, const char *path, Where asked, Diag *diag) {
    const char *key = game ? path : "";
    const CachedModel *known = find(cache, key);
    if (known) return known->shared->model;

    GameFile found;
    const GameFile *file = key[0] && game_folder_find(&cache->arena, game, path, asked, &found, diag) ? &found : NULL;
    const CachedModel *last = find(cache->earlier, key);
    CachedModel *cached = ARENA_NEW(&cache->arena, CachedModel);
    SharedModel *shared = is_current(cache, last, file) ? last->shared : read_model(file, key[0], diag);
    *cached = (CachedModel){arena_format(&cache->arena, "%s", key), shared, .older = cache->newest};
    if (last && cached->shared->result < last->shared->result) {
        free_if_unused(cached->shared);
        cached->shared = last->shared;
        cached->is_last_good = true;
    }
    cached->shared->users++;
    cache->newest = cached;
    return cached->shared->model;
}

void model_cache_free(ModelCache *cache) {
    for (const CachedModel *cached = cache->newest; cached; cached = cached->older) {
        cached->shared->users--;
        free_if_unused(cached->shared);
    }
    arena_free(&cache->arena);
    *cache = (ModelCache){0};
}
