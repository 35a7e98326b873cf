#include "os/game_folder.h"

#include <stdlib.h>
#include <string.h>

static bool stays_inside(const char *path) {
    if (path[0] == '/') return false;
    for (const char *dots = strstr(path, ".."); dots; dots = strstr(dots + 1, ".."))
        if ((dots == path || dots[-1] == '/') && (!dots[2] || dots[2] == '/')) return false;
    return true;
}

static bool is_left_out(const GameFolder *game, const char *path) {
    for (int32_t index = 0; index < game->left_out_count; index++) {
        size_t size = strlen(game->left_out[index]);
        if (!strncmp(path, game->left_out[index], size) && (!path[size] || path[size] == '/')) return true;
    }
    return false;
}

/* Which of the two folders has something of that path, or NULL. */
static const char *root_of(const GameFolder *game, const char *path) {
    Arena scratch = {0};
    const char *root = NULL;
    if (file_exists(path_join(&scratch, game->own, path)))
        root = game->own;
    else if (game->base && !is_left_out(game, path) && file_exists(path_join(&scratch, game->base, path)))
        root = game->base;
    arena_free(&scratch);
    return root;
}

bool game_folder_has(const GameFolder *game, const char *path) {
    return stays_inside(path) && root_of(game, path);
}

/* NULL for a file that may be read. A link is not said to be broken, since that would tell what lies outside. */
static const char *refusal_of(const char *path, const char *root) {
    if (!file_is_within(path, root)) return "is a link to nothing inside its own folder; put a copy in its place";
    return file_size(path, &(size_t){0}) ? NULL : "is not a plain file";
}

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return !extension || (dot && span_is(span_of(dot), extension));
}

static FolderList list_inside(Arena *arena, const char *root, const char *subfolder, Diag *diag) {
    FolderList list = {0};
    const char *path = path_join(arena, root, subfolder);
    if (!file_exists(path)) return list;
    if (subfolder[0] && !file_is_within(path, root))
        diag_error(diag, (Where){.file = path}, "this %s", refusal_of(path, root));
    else
        folder_list(arena, path, &list, diag);
    return list;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(((const GameFile *)first)->name, ((const GameFile *)second)->name);
}

GameFiles game_folder_list(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                           Diag *diag) {
    const char *const roots[] = {game->own, game->base};
    FolderList lists[2] = {list_inside(arena, game->own, subfolder, diag)};
    if (game->base) lists[1] = list_inside(arena, game->base, subfolder, diag);
    GameFiles files = {ARENA_ARRAY(arena, GameFile, lists[0].count + lists[1].count + 1), 0};
    for (int layer = 0; layer < COUNT_OF(roots); layer++)
        for (int32_t index = 0; index < lists[layer].count; index++) {
            const char *name = lists[layer].names[index];
            const char *inner = path_join(arena, subfolder, name);
            if (!has_extension(name, extension) || root_of(game, inner) != roots[layer]) continue;
            GameFile file = {name, path_join(arena, roots[layer], inner), roots[layer]};
            const char *refusal = refusal_of(file.path, file.root);
            if (!refusal)
                files.items[files.count++] = file;
            else if (extension || !folder_exists(file.path))
                diag_error(diag, (Where){.file = file.path}, "this %s", refusal);
        }
    qsort(files.items, (size_t)files.count, sizeof(GameFile), compare_names);
    return files;
}

static void offer_files(Arena *arena, const GameFolder *game, const char *subfolder, Suggestion *suggestion) {
    GameFiles files = game_folder_list(arena, game, subfolder, NULL, &(Diag){0});
    for (int32_t index = 0; index < files.count; index++)
        suggestion_offer(suggestion, path_join(arena, subfolder, files.items[index].name));
}

static bool refuse_missing(Arena *arena, const GameFolder *game, const char *path, Where asked, Diag *diag) {
    Suggestion suggestion = {.word = span_of(path)};
    offer_files(arena, game, strchr(path, '/') ? path_folder(arena, path) : "", &suggestion);
    return diag_error(diag, asked, "there is no file %s in %s%s", span_quote(span_of(path)).text, game->own,
                      suggestion.best ? suggestion_phrase(&suggestion).text : "");
}

bool game_folder_find(Arena *arena, const GameFolder *game, const char *path, Where asked, GameFile *file, Diag *diag) {
    if (!stays_inside(path))
        return diag_error(diag, asked, "%s leads outside %s; a path may not start with `/` or hold `..`",
                          span_quote(span_of(path)).text, game->own);
    const char *root = root_of(game, path);
    if (!root) return refuse_missing(arena, game, path, asked, diag);
    const char *whole = path_join(arena, root, path);
    const char *refusal = refusal_of(whole, root);
    if (refusal) return diag_error(diag, asked, "%s %s", span_quote(span_of(path)).text, refusal);
    *file = (GameFile){path_name(whole), whole, root};
    return true;
}

bool game_folder_read_texts(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                            size_t limit, TextFiles *texts, Diag *diag) {
    int faults_before = diag->count;
    GameFiles files = game_folder_list(arena, game, subfolder, extension, diag);
    *texts = (TextFiles){.items = ARENA_ARRAY(arena, TextFile, files.count + 1)};
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        FileContents contents;
        if (file_read(arena, file->path, limit, &contents, diag))
            texts->items[texts->count++] = (TextFile){file->path, contents.bytes, contents.size};
    }
    return diag->count == faults_before;
}
