#include "client/files/save_folder.h"

#include "os/clock.h"
#include "os/file.h"
#include "project/game.h"
#include "replay/replay.h"
#include "save/saved_game.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    const char *folder, *extension;
    const Format *format;
} KINDS[] = {
    [SAVE_FOLDER_SAVES] = {"saves", SAVED_GAME_EXTENSION, &SAVED_GAME_FORMAT},
    [SAVE_FOLDER_REPLAYS] = {"replays", REPLAY_EXTENSION, &REPLAY_FORMAT},
};

/* A fresh name has this shape, and then perhaps `_2`. */
static const char DATED[] = "0000-00-00_00-00-00";

/* A part of a name has no dot, so that in a folder's name the first dot ends the title. */
static const char *name_part(Arena *arena, const char *text) {
    char name[SAVE_HEADER_TEXT_SIZE];
    save_header_set_text(name, text);
    for (char *at = name; *at; at++)
        if (strchr("/\\.:", *at)) *at = '_';
    return arena_format(arena, "%s", name[0] ? name : "_");
}

const char *save_folder_of_game(Arena *arena, const Rules *rules) {
    const char *data = folder_of_data(arena);
    return data ? arena_format(arena, "%s/myriad/%s", data, name_part(arena, rules->game.label.title)) : NULL;
}

const char *save_folder_game_name(Arena *arena, const GameFolder *game, const Rules *rules) {
    const char *title = rules->game.label.title;
    const char *folder = folder_name(arena, game->own);
    const char *id = manifest_id(arena, game);
    /* The default game's folder is called `game` wherever it is installed. */
    bool untitled = (!title[0] || !strcmp(title, "Myriad")) && strcmp(folder, "game") != 0;
    if (untitled && !id[0]) id = folder;
    return id[0] ? arena_format(arena, "%s.%s", name_part(arena, title), name_part(arena, id))
                 : name_part(arena, title);
}

const char *save_folder_path(Arena *arena, const char *save_folder, SaveFolderKind kind, const char *name) {
    return arena_format(arena, "%s/%s/%s%s", save_folder, KINDS[kind].folder, name, KINDS[kind].extension);
}

static const char *fresh_path(Arena *arena, const char *save_folder, SaveFolderKind kind, const char *prefix,
                              int64_t time_ns) {
    Date date = clock_date(time_ns);
    const char *name = arena_format(arena, "%s%04d-%02d-%02d_%02d-%02d-%02d", prefix, date.year, date.month, date.day,
                                    date.hour, date.minute, date.second);
    const char *path = save_folder_path(arena, save_folder, kind, name);
    for (int number = 2; file_exists(path); number++)
        path = save_folder_path(arena, save_folder, kind, arena_format(arena, "%s_%d", name, number));
    return path;
}

const char *save_folder_fresh_path(Arena *arena, const char *save_folder, SaveFolderKind kind) {
    return fresh_path(arena, save_folder, kind, "", clock_calendar_ns());
}

static const char *autosave_name(Arena *arena, uint64_t match_id, int number) {
    return arena_format(arena, AUTOSAVE_NAME "%016" PRIx64 "-%d", match_id, number);
}

const char *save_folder_autosave_path(Arena *arena, const char *save_folder, uint64_t match_id) {
    const char *oldest = NULL;
    for (int number = 1; number <= SAVE_FOLDER_AUTOSAVES; number++) {
        const char *path =
            save_folder_path(arena, save_folder, SAVE_FOLDER_SAVES, autosave_name(arena, match_id, number));
        if (!oldest || file_changed_ns(path) < file_changed_ns(oldest)) oldest = path;
    }
    return oldest;
}

bool save_folder_has_quick_save_of(const char *save_folder, uint64_t match_id) {
    SCOPED Arena scratch = {0};
    SaveHeader header;
    return save_header_read_file(save_folder_path(&scratch, save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME),
                                 &SAVED_GAME_FORMAT, &header, &(Diag){0}) &&
           header.match_id == match_id;
}

bool save_folder_free_quick_save(const char *save_folder, uint64_t match_id, Diag *diag) {
    SCOPED Arena scratch = {0};
    const char *path = save_folder_path(&scratch, save_folder, SAVE_FOLDER_SAVES, QUICK_SAVE_NAME);
    return !file_size(path, &(size_t){0}) || save_folder_has_quick_save_of(save_folder, match_id) ||
           file_rename(path,
                       fresh_path(&scratch, save_folder, SAVE_FOLDER_SAVES, OLD_QUICK_SAVE_NAME, file_changed_ns(path)),
                       diag);
}

static bool is_dated(const char *name) {
    for (const char *mark = DATED; *mark; mark++, name++)
        if (*mark == '0' ? *name < '0' || *name > '9' : *name != *mark) return false;
    return !name[0] || (name[0] == '_' && !name[1 + strspn(name + 1, "0123456789")]);
}

static int newest_first(const void *left, const void *right) {
    const SaveFolderEntry *a = left;
    const SaveFolderEntry *b = right;
    return a->changed_ns != b->changed_ns ? (a->changed_ns < b->changed_ns ? 1 : -1) : strcmp(b->name, a->name);
}

static FolderList list_subfolder(Arena *arena, const char *save_folder, SaveFolderKind kind) {
    const char *folder = path_join(arena, save_folder, KINDS[kind].folder);
    FolderList paths = {0};
    /* There is no folder until the first file. */
    (void)folder_list(arena, folder, &paths, &(Diag){0});
    for (int32_t i = 0; i < paths.count; i++) paths.names[i] = path_join(arena, folder, paths.names[i]);
    return paths;
}

static void add_files(Arena *arena, FolderList paths, SaveFolderKind kind, bool shared, SaveFolderEntries *files) {
    for (int32_t i = 0; i < paths.count; i++) {
        const char *path = paths.names[i];
        if (!path_has_extension(path, KINDS[kind].extension) || !file_size(path, &(size_t){0})) continue;
        const char *name = path_stem(arena, path);
        SaveFolderEntry file = {path, name, is_dated(name), .shared = shared, .changed_ns = file_changed_ns(path)};
        Diag diag = {0};
        if (!save_header_read_file(path, KINDS[kind].format, &file.header, &diag))
            file.error = arena_format(arena, "%s", diag.text);
        for (int number = 1; number <= SAVE_FOLDER_AUTOSAVES && !file.error; number++)
            file.autosave |= !strcmp(name, autosave_name(arena, file.header.match_id, number));
        if (!shared || (!file.error && !file.header.match_id)) files->items[files->count++] = file;
    }
}

SaveFolderEntries save_folder_list(Arena *arena, const char *save_folder, SaveFolderKind kind) {
    const char *id = path_extension(save_folder);
    FolderList own = list_subfolder(arena, save_folder, kind);
    FolderList shared = {0};
    if (id[0]) shared = list_subfolder(arena, arena_format(arena, "%.*s", (int)(id - save_folder), save_folder), kind);
    SaveFolderEntries files = {ARENA_ARRAY(arena, SaveFolderEntry, own.count + shared.count + 1), 0};
    add_files(arena, own, kind, false, &files);
    add_files(arena, shared, kind, true, &files);
    qsort(files.items, (size_t)files.count, sizeof *files.items, newest_first);
    return files;
}

void save_folder_prune_replays(const char *save_folder) {
    SCOPED Arena arena = {0};
    SaveFolderEntries files = save_folder_list(&arena, save_folder, SAVE_FOLDER_REPLAYS);
    int32_t count = 0;
    uint64_t bytes = 0;
    for (const SaveFolderEntry *file = files.items; file < files.items + files.count; file++) {
        size_t size;
        if (!file->dated || file->shared || !file_size(file->path, &size)) continue;
        bytes += size;
        if (++count >= SAVE_FOLDER_KEPT_REPLAYS || bytes >> 20 >= SAVE_FOLDER_KEPT_MEGABYTES)
            file_remove(file->path, &(Diag){0});
    }
}

void save_folder_prune_autosaves(const char *save_folder) {
    SCOPED Arena arena = {0};
    SaveFolderEntries files = save_folder_list(&arena, save_folder, SAVE_FOLDER_SAVES);
    uint64_t kept[SAVE_FOLDER_KEPT_MATCHES]; /* their ids, the last played first */
    int kept_count = 0;
    for (const SaveFolderEntry *file = files.items; file < files.items + files.count; file++) {
        if (!file->autosave || file->shared) continue;
        int rank = 0;
        while (rank < kept_count && kept[rank] != file->header.match_id) rank++;
        if (rank == kept_count && rank < SAVE_FOLDER_KEPT_MATCHES)
            kept[kept_count++] = file->header.match_id;
        else if (rank >= SAVE_FOLDER_RECENT_MATCHES)
            file_remove(file->path, &(Diag){0});
    }
}

bool save_folder_import(const char *save_folder, SaveFolderKind kind, const char *path, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents file;
    Diag errors = {0};
    if (!file_read(&scratch, path, STORED_MAX_BYTES, &file, diag)) return false;
    Bytes bytes = {(const uint8_t *)file.bytes, file.size};
    const char *copy = save_folder_fresh_path(&scratch, save_folder, kind);
    bool whole = kind == SAVE_FOLDER_SAVES ? saved_game_unpack(&scratch, bytes, ARENA_NEW(&scratch, SavedGame), &errors)
                                           : replay_parse(&scratch, bytes, &(Replay){0}, &errors);
    return whole ? folder_make_for(copy, diag) && file_replace(copy, bytes.at, bytes.size, diag)
                 : diag_append_at(diag, path_name(path), &errors);
}
