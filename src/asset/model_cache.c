#include "asset/model_cache.h"

#include "asset/model_load.h"
#include "os/model_path.h"
#include "os/watch.h"

#include <string.h>

/* From the worst to the best. */
typedef enum LoadResult { LOADED_PLACEHOLDER, LOADED_WITH_ERRORS, LOADED_WHOLE } LoadResult;

/* A reference-counted model, which lives in its own arena. */
typedef struct SharedModel {
    Arena arena;
    const Model *model;
    LoadResult result;
    FileStamp stamp;
    uint64_t options_hash;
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

static uint64_t hash_text(uint64_t hash, const char *text) {
    return text ? texture_hash(hash, text, strlen(text) + 1) : hash + 1;
}

static uint64_t hash_names(uint64_t hash, PlacedNames list) {
    for (int32_t i = 0; i < list.count; i++) hash = hash_text(hash, list.items[i].text);
    return hash + 1;
}

/* A library counts by its file's stamp too. */
static uint64_t hash_options(const ModelBook *book, const GameFolder *game, const char *name) {
    const ModelOptions *options = model_book_find(book, name);
    uint64_t hash = book ? hash_names(0, book->events) : 0;
    if (!options) return hash;
    SCOPED Arena scratch = {0};
    const int32_t numbers[] = {options->scale,
                               options->lift,
                               options->turn_degrees,
                               options->tilt_degrees,
                               (int32_t)options->team_key,
                               options->team_tolerance_percent};
    const PlacedNames lists[] = {options->hidden, options->turret,    options->load,       options->muzzle,
                                 options->team,   options->libraries, {&options->file, 1}, {&options->team_mask, 1}};
    hash = texture_hash(hash, numbers, sizeof numbers);
    for (int i = 0; i < COUNT_OF(lists); i++) hash = hash_names(hash, lists[i]);
    for (int32_t i = 0; i < options->clips.count; i++)
        hash = hash_text(hash_text(hash, options->clips.items[i].event), options->clips.items[i].animation.text);
    for (int32_t i = 0; i < options->libraries.count; i++) {
        GameFile file;
        bool found = game_folder_find(&scratch, game, options->libraries.items[i].text, NOWHERE, &file, &(Diag){0});
        FileStamp stamp = found ? file_stamp(file.path) : (FileStamp){0};
        hash = texture_hash(hash, &stamp, sizeof stamp);
    }
    return hash;
}

/* `file` is NULL if the path is empty, or none was found. */
static SharedModel *read_model(const ModelSource *source, PlacedName name, const GameFile *file, Diag *diag) {
    SharedModel *shared = ARENA_NEW_OWNER(SharedModel);
    int errors = diag->count;
    if (file) {
        shared->stamp = file_stamp(file->path);
        shared->options_hash = hash_options(source->book, source->game, name.text);
        shared->model = model_load(&shared->arena, source, name, diag);
    }
    if (shared->model)
        shared->result = diag->count == errors ? LOADED_WHOLE : LOADED_WITH_ERRORS;
    else
        shared->model = model_placeholder(&shared->arena, name.text[0]);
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
    if (!game) path = "";
    const CachedModel *known = find(cache, path);
    if (known) return known->shared->model;

    cache->textures.earlier = cache->earlier ? &cache->earlier->textures : NULL;
    const ModelSource source = {game, cache->book, &cache->textures, NULL};
    GameFile found;
    const GameFile *file =
        model_path_find(&cache->arena, game, cache->book, (PlacedName){path, asked}, &found, diag) ? &found : NULL;
    const CachedModel *last = find(cache->earlier, path);
    CachedModel *cached = ARENA_NEW(&cache->arena, CachedModel);
    bool is_kept = is_current(cache, last, file) && last->shared->options_hash == hash_options(cache->book, game, path);
    SharedModel *shared = is_kept ? last->shared : read_model(&source, (PlacedName){path, asked}, file, diag);
    *cached = (CachedModel){arena_format(&cache->arena, "%s", path), shared, .older = cache->newest};
    if (last && cached->shared->result < last->shared->result) {
        free_if_unused(cached->shared);
        cached->shared = last->shared;
        cached->is_last_good = true;
    }
    cached->shared->users++;
    cache->newest = cached;
    /* A model from the earlier cache needs its textures to outlive that cache. */
    const Model *model = cached->shared->model;
    for (int32_t i = 1; i <= model->patch_count; i++)
        texture_store_find(&cache->textures, model->patches[i].texture->id);
    return model;
}

void model_cache_free(ModelCache *cache) {
    for (const CachedModel *cached = cache->newest; cached; cached = cached->older) {
        cached->shared->users--;
        free_if_unused(cached->shared);
    }
    texture_store_free(&cache->textures);
    arena_free(&cache->arena);
    *cache = (ModelCache){0};
}
