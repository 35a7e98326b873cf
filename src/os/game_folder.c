#include "os/game_folder.h"

#include "base/bytes.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

/* Windows takes either slash. */
static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

bool path_stays_inside(const char *path) {
    if (is_slash(path[0])) return false;
    for (const char *dots = strstr(path, ".."); dots; dots = strstr(dots + 1, ".."))
        if ((dots == path || is_slash(dots[-1])) && (!dots[2] || is_slash(dots[2]))) return false;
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
    SCOPED Arena scratch = {0};
    if (file_exists(path_join(&scratch, game->own, path))) return game->own;
    bool in_base = game->base && !is_left_out(game, path) && file_exists(path_join(&scratch, game->base, path));
    return in_base ? game->base : NULL;
}

bool game_folder_has(const GameFolder *game, const char *path) {
    return path_stays_inside(path) && root_of(game, path);
}

/* NULL for a file that may be read. A link is not said to be broken, since that would tell what lies outside. */
static const char *refusal_of(const char *path, const char *root) {
    if (!file_is_within(path, root)) return "is a link to nothing inside its own folder; put a copy in its place";
    return file_size(path, &(size_t){0}) ? NULL : "is not a plain file";
}

static GameFile file_in(Arena *arena, const char *root, const char *inner) {
    return (GameFile){inner, path_name(inner), path_join(arena, root, inner), root};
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

/* Lists files and folders, unchecked: first the base's, then the game's own. */
static GameFiles list_entries(Arena *arena, const GameFolder *game, const char *subfolder, Diag *diag) {
    const char *const roots[] = {game->base, game->own};
    FolderList lists[2] = {[1] = list_inside(arena, game->own, subfolder, diag)};
    if (game->base) lists[0] = list_inside(arena, game->base, subfolder, diag);
    GameFiles entries = {ARENA_ARRAY(arena, GameFile, lists[0].count + lists[1].count + 1), 0};
    for (int layer = 0; layer < COUNT_OF(roots); layer++)
        for (int32_t index = 0; index < lists[layer].count; index++) {
            const char *inner = path_join(arena, subfolder, lists[layer].names[index]);
            if (root_of(game, inner) == roots[layer])
                entries.items[entries.count++] = file_in(arena, roots[layer], inner);
        }
    return entries;
}

static bool check_allowed(const GameFile *file, Diag *diag) {
    const char *refusal = refusal_of(file->path, file->root);
    return !refusal || diag_error(diag, (Where){.file = file->path}, "this %s", refusal);
}

static GameFiles list_files(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                            Diag *diag) {
    GameFiles entries = list_entries(arena, game, subfolder, diag);
    GameFiles files = {entries.items, 0};
    for (const GameFile *entry = entries.items; entry < entries.items + entries.count; entry++)
        if ((extension ? path_has_extension(entry->name, extension) : !folder_exists(entry->path)) &&
            check_allowed(entry, diag))
            files.items[files.count++] = *entry;
    return files;
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(((const GameFile *)first)->inner, ((const GameFile *)second)->inner);
}

static GameFiles sorted(GameFiles files) {
    qsort(files.items, (size_t)files.count, sizeof(GameFile), compare_paths);
    return files;
}

GameFiles game_folder_list(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                           Diag *diag) {
    return sorted(list_files(arena, game, subfolder, extension, diag));
}

/* Follows no link to a folder, so the walk cannot loop. Such files are met under their real paths. */
// NOLINTNEXTLINE(misc-no-recursion)
static void walk_into(const GameFolder *game, const char *subfolder, ByteWriter *files, Diag *diag) {
    GameFiles entries = list_entries(files->arena, game, subfolder, diag);
    for (const GameFile *entry = entries.items; entry < entries.items + entries.count; entry++) {
        if (!folder_exists(entry->path) || !file_is_within(entry->path, entry->root)) {
            if (check_allowed(entry, diag)) bytes_put(files, entry, sizeof *entry);
        } else if (!file_is_link(entry->path) && !file_exists(path_join(files->arena, entry->path, MANIFEST_NAME))) {
            walk_into(game, entry->inner, files, diag);
        }
    }
}

GameFiles game_folder_walk(Arena *arena, const GameFolder *game, Diag *diag) {
    return game_folder_walk_under(arena, game, "", diag);
}

GameFiles game_folder_walk_under(Arena *arena, const GameFolder *game, const char *subfolder, Diag *diag) {
    ByteWriter files = {.arena = arena};
    bytes_reserve(&files, 0);
    walk_into(game, subfolder, &files, diag);
    return sorted((GameFiles){(GameFile *)files.bytes, (int32_t)(files.size / sizeof(GameFile))});
}

/* A likely meaning of a missing file's path. Names are compared without folder and extension, which are long enough to
 * make any two look alike. */
typedef struct Guess {
    const char *stem, *extension;
    const char *path;
    int cost;
} Guess;

static void guess_among(Arena *arena, GameFiles files, bool elsewhere, Guess *guess) {
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        Suggestion suggestion = {.word = span_of(guess->stem)};
        suggestion_offer(&suggestion, path_stem(arena, file->name));
        bool alike = span_is(span_of(path_extension(file->name)), guess->extension);
        int cost = 2 * suggestion.best_edits + elsewhere + !alike;
        if (!suggestion.best || (elsewhere && !alike) || (guess->path && cost >= guess->cost)) continue;
        guess->path = file->inner;
        guess->cost = cost;
    }
}

Phrase game_folder_suggest(Arena *arena, const GameFolder *game, const char *path) {
    Diag ignored = {0};
    Guess guess = {path_stem(arena, path), .extension = path_extension(path)};
    const char *subfolder = strchr(path, '/') ? path_folder(arena, path) : "";
    guess_among(arena, list_files(arena, game, subfolder, NULL, &ignored), false, &guess);
    GameFiles top = list_entries(arena, game, "", &ignored);
    guess_among(arena, top, true, &guess);
    for (int32_t index = 0; index < top.count; index++)
        if (folder_exists(top.items[index].path))
            guess_among(arena, list_files(arena, game, top.items[index].inner, NULL, &ignored), true, &guess);
    /* A model may have another format than was written, but a script's namesake is its level. */
    bool misleads = guess.path && !strcmp(guess.extension, ".lua") && strcmp(path_extension(guess.path), ".lua") != 0;
    return suggestion_phrase(&(Suggestion){.best = misleads ? NULL : guess.path});
}

bool game_folder_find(Arena *arena, const GameFolder *game, const char *path, Where asked, GameFile *file, Diag *diag) {
    if (!path_stays_inside(path))
        return diag_error(diag, asked, "`%s` leads outside %s; a path may not start with `/` or hold `..`", path,
                          game->own);
    const char *root = root_of(game, path);
    if (!root)
        return diag_error(diag, asked, "there is no file `%s` in %s%s", path, game_folder_title(game),
                          game_folder_suggest(arena, game, path).text);
    *file = file_in(arena, root, arena_format(arena, "%s", path));
    const char *refusal = refusal_of(file->path, root);
    return !refusal || diag_error(diag, asked, "`%s` %s", path, refusal);
}

bool game_folder_read_texts(Arena *arena, const GameFolder *game, const char *subfolder, const char *extension,
                            size_t limit, TextFiles *texts, Diag *diag) {
    int errors_before = diag->count;
    GameFiles files = list_files(arena, game, subfolder, extension, diag);
    *texts = (TextFiles){.items = ARENA_ARRAY(arena, TextFile, files.count + 1)};
    for (const GameFile *file = files.items; file < files.items + files.count; file++) {
        FileContents contents;
        if (file_read(arena, file->path, limit, &contents, diag))
            texts->items[texts->count++] = (TextFile){file->path, contents.bytes, contents.size};
    }
    return diag->count == errors_before;
}
