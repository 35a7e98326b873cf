#include "client/vault.h"

#include "match/manifest.h"
#include "match/replay.h"
#include "match/saved_game.h"
#include "os/clock.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    const char *folder, *extension;
    const Format *format;
} DRAWERS[] = {
    [DRAWER_SAVES] = {"saves", SAVED_GAME_EXTENSION, &SAVED_GAME_FORMAT},
    [DRAWER_REPLAYS] = {"replays", REPLAY_EXTENSION, &REPLAY_FORMAT},
};

/* A fresh name has this shape, and then perhaps `_2`. */
static const char DATED[] = "0000-00-00_00-00-00";

/* It has no dot, so that in a folder's name the first dot ends the title. */
static const char *name_part(Arena *arena, const char *text) {
    char name[CAPTION_TEXT_SIZE];
    caption_set_text(name, text);
    for (char *at = name; *at; at++)
        if (strchr("/\\.:", *at)) *at = '_';
    return arena_format(arena, "%s", name[0] ? name : "_");
}

const char *vault_folder(Arena *arena, const Rules *rules) {
    const char *data = folder_of_data(arena);
    return data ? arena_format(arena, "%s/myriad/%s", data, name_part(arena, rules->game.label.title)) : NULL;
}

const char *vault_game_name(Arena *arena, const GameFolder *game, const Rules *rules) {
    const char *title = rules->game.label.title;
    const char *folder = folder_name(arena, game->own);
    const char *id = manifest_id(arena, game);
    /* The default game's folder is called `game` wherever it is installed. */
    bool untitled = (!title[0] || !strcmp(title, "Myriad")) && strcmp(folder, "game") != 0;
    if (untitled && !id[0]) id = folder;
    return id[0] ? arena_format(arena, "%s.%s", name_part(arena, title), name_part(arena, id))
                 : name_part(arena, title);
}

const char *vault_path(Arena *arena, const char *vault, Drawer drawer, const char *name) {
    return arena_format(arena, "%s/%s/%s%s", vault, DRAWERS[drawer].folder, name, DRAWERS[drawer].extension);
}

static const char *fresh_path(Arena *arena, const char *vault, Drawer drawer, const char *prefix, int64_t time_ns) {
    Date date = clock_date(time_ns);
    const char *name = arena_format(arena, "%s%04d-%02d-%02d_%02d-%02d-%02d", prefix, date.year, date.month, date.day,
                                    date.hour, date.minute, date.second);
    const char *path = vault_path(arena, vault, drawer, name);
    for (int number = 2; file_exists(path); number++)
        path = vault_path(arena, vault, drawer, arena_format(arena, "%s_%d", name, number));
    return path;
}

const char *vault_fresh_path(Arena *arena, const char *vault, Drawer drawer) {
    return fresh_path(arena, vault, drawer, "", clock_calendar_ns());
}

static const char *autosave_name(Arena *arena, uint64_t match_id, int number) {
    return arena_format(arena, AUTOSAVE_NAME "%016" PRIx64 "-%d", match_id, number);
}

const char *vault_autosave_path(Arena *arena, const char *vault, uint64_t match_id) {
    const char *oldest = NULL;
    for (int number = 1; number <= VAULT_AUTOSAVES; number++) {
        const char *path = vault_path(arena, vault, DRAWER_SAVES, autosave_name(arena, match_id, number));
        if (!oldest || file_changed_ns(path) < file_changed_ns(oldest)) oldest = path;
    }
    return oldest;
}

bool vault_has_quick_save_of(const char *vault, uint64_t match_id) {
    Arena scratch = {0};
    Caption caption;
    bool has = caption_read_file(vault_path(&scratch, vault, DRAWER_SAVES, QUICK_SAVE_NAME), &SAVED_GAME_FORMAT,
                                 &caption, &(Diag){0}) &&
               caption.match_id == match_id;
    arena_free(&scratch);
    return has;
}

bool vault_free_quick_save(const char *vault, uint64_t match_id, Diag *diag) {
    Arena scratch = {0};
    const char *path = vault_path(&scratch, vault, DRAWER_SAVES, QUICK_SAVE_NAME);
    bool freed =
        !file_size(path, &(size_t){0}) || vault_has_quick_save_of(vault, match_id) ||
        file_rename(path, fresh_path(&scratch, vault, DRAWER_SAVES, OLD_QUICK_SAVE_NAME, file_changed_ns(path)), diag);
    arena_free(&scratch);
    return freed;
}

static bool is_dated(const char *name) {
    for (const char *mark = DATED; *mark; mark++, name++)
        if (*mark == '0' ? *name < '0' || *name > '9' : *name != *mark) return false;
    return !name[0] || (name[0] == '_' && !name[1 + strspn(name + 1, "0123456789")]);
}

static int newest_first(const void *left, const void *right) {
    const VaultFile *a = left;
    const VaultFile *b = right;
    return a->changed_ns != b->changed_ns ? (a->changed_ns < b->changed_ns ? 1 : -1) : strcmp(b->name, a->name);
}

static FolderList list_drawer(Arena *arena, const char *vault, Drawer drawer) {
    const char *folder = path_join(arena, vault, DRAWERS[drawer].folder);
    FolderList paths = {0};
    /* There is no folder until the first file. */
    (void)folder_list(arena, folder, &paths, &(Diag){0});
    for (int32_t i = 0; i < paths.count; i++) paths.names[i] = path_join(arena, folder, paths.names[i]);
    return paths;
}

static void add_files(Arena *arena, FolderList paths, Drawer drawer, bool shared, VaultFiles *files) {
    for (int32_t i = 0; i < paths.count; i++) {
        const char *path = paths.names[i];
        if (!span_is(span_of(path_extension(path)), DRAWERS[drawer].extension) || !file_size(path, &(size_t){0}))
            continue;
        const char *name = path_stem(arena, path);
        VaultFile file = {path, name, is_dated(name), .shared = shared, .changed_ns = file_changed_ns(path)};
        Diag diag = {0};
        if (!caption_read_file(path, DRAWERS[drawer].format, &file.caption, &diag))
            file.fault = arena_format(arena, "%s", diag.text);
        for (int number = 1; number <= VAULT_AUTOSAVES && !file.fault; number++)
            file.autosave |= !strcmp(name, autosave_name(arena, file.caption.match_id, number));
        if (!shared || (!file.fault && !file.caption.match_id)) files->items[files->count++] = file;
    }
}

VaultFiles vault_list(Arena *arena, const char *vault, Drawer drawer) {
    const char *id = path_extension(vault);
    FolderList own = list_drawer(arena, vault, drawer);
    FolderList shared = {0};
    if (id[0]) shared = list_drawer(arena, arena_format(arena, "%.*s", (int)(id - vault), vault), drawer);
    VaultFiles files = {ARENA_ARRAY(arena, VaultFile, own.count + shared.count + 1), 0};
    add_files(arena, own, drawer, false, &files);
    add_files(arena, shared, drawer, true, &files);
    qsort(files.items, (size_t)files.count, sizeof *files.items, newest_first);
    return files;
}

void vault_prune_replays(const char *vault) {
    Arena arena = {0};
    VaultFiles files = vault_list(&arena, vault, DRAWER_REPLAYS);
    int32_t count = 0;
    uint64_t bytes = 0;
    for (const VaultFile *file = files.items; file < files.items + files.count; file++) {
        size_t size;
        if (!file->dated || file->shared || !file_size(file->path, &size)) continue;
        bytes += size;
        if (++count >= VAULT_KEPT_REPLAYS || bytes >> 20 >= VAULT_KEPT_MEGABYTES) file_remove(file->path, &(Diag){0});
    }
    arena_free(&arena);
}

void vault_prune_autosaves(const char *vault) {
    Arena arena = {0};
    VaultFiles files = vault_list(&arena, vault, DRAWER_SAVES);
    uint64_t kept[VAULT_KEPT_MATCHES]; /* their ids, the last played first */
    int kept_count = 0;
    for (const VaultFile *file = files.items; file < files.items + files.count; file++) {
        if (!file->autosave || file->shared) continue;
        int rank = 0;
        while (rank < kept_count && kept[rank] != file->caption.match_id) rank++;
        if (rank == kept_count && rank < VAULT_KEPT_MATCHES)
            kept[kept_count++] = file->caption.match_id;
        else if (rank >= VAULT_RECENT_MATCHES)
            file_remove(file->path, &(Diag){0});
    }
    arena_free(&arena);
}
