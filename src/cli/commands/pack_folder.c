/* Every file is first written as a hidden temporary file. Only when all are on the disk are they renamed into place.
 * Meanwhile the list names the files of both packs, so that a folder left by a killed run is still a pack, and can be
 * packed again. */
#include "cli/commands/pack_folder.h"

#include "os/system.h"

#include <errno.h>
#include <string.h>

/* This file marks a folder as a pack, and has a line for each file that packing put there. */
#define LIST_NAME "myriad.pack"
#define LIST_HEADING "MYRIAD_PACK 1\n"

typedef struct PackJob {
    Arena arena;
    const char *folder;
    PackEntries files;
    const char *earlier; /* the earlier pack's list */
    Diag *diag;
} PackJob;

/* NULL unless the folder is a pack. */
static const char *read_list(Arena *arena, const char *folder) {
    const char *path = path_join(arena, folder, LIST_NAME);
    FileContents list;
    bool read = file_size(path, &(size_t){0}) && file_read(arena, path, TEXT_MAX_SIZE, &list, &(Diag){0});
    return read && !strncmp(list.bytes, LIST_HEADING, strlen(LIST_HEADING)) ? list.bytes : NULL;
}

/* The folder, or the nearest one above it that exists, must take new files. */
static bool can_write_in(Arena *arena, const char *folder, Diag *diag) {
    const char *nearest = folder;
    while (!file_exists(nearest) && strcmp(nearest, ".") != 0) nearest = path_folder(arena, nearest);
    return folder_is_writable(path_join(arena, nearest, ".")) ||
           diag_error(diag, (Where){.file = folder}, "cannot write the folder: %s", strerror(errno));
}

bool pack_folder_is_free(const char *folder, Diag *diag) {
    SCOPED Arena scratch = {0};
    folder_clear_temporaries(folder);
    bool is_free =
        !file_exists(folder) || folder_is_empty(folder) || read_list(&scratch, folder) ||
        diag_error(diag, (Where){.file = folder}, "this is %s; give a new or an empty folder, or an earlier pack",
                   folder_exists(folder) ? "a folder with other files in it" : "not a folder");
    return is_free && can_write_in(&scratch, folder, diag);
}

static bool is_listed(Arena *arena, const char *list, const char *name) {
    return list && strstr(list, arena_format(arena, "\n%s\n", name));
}

static const char *path_of(PackJob *pack, const char *name) {
    return path_join(&pack->arena, pack->folder, name);
}

static const char *temporary_of(PackJob *pack, int32_t index) {
    return path_of(pack, arena_format(&pack->arena, ".packing-%d", index));
}

/* What is not a real folder on the way to a file, or NULL. Through a link, a pack could overwrite its own source. */
static const char *obstacle_to(PackJob *pack, const char *name) {
    while (strchr(name, '/')) {
        name = path_folder(&pack->arena, name);
        const char *path = path_of(pack, name);
        if (file_is_link(path) || (file_exists(path) && !folder_exists(path))) return path;
    }
    return NULL;
}

static bool refuse_obstacle(PackJob *pack, const char *path) {
    return diag_error(pack->diag, (Where){.file = path},
                      "this is in the way, and the earlier pack did not put it here; move it");
}

static bool way_is_clear(PackJob *pack, const char *name) {
    const char *path = path_of(pack, name);
    const char *obstacle = obstacle_to(pack, name);
    if (!obstacle && file_exists(path) && (folder_exists(path) || !is_listed(&pack->arena, pack->earlier, name)))
        obstacle = path;
    return !obstacle || refuse_obstacle(pack, obstacle);
}

static bool write_temporary(PackJob *pack, int32_t index) {
    const PackEntry *file = &pack->files.items[index];
    const char *temporary = temporary_of(pack, index);
    FileWriter writer;
    if (!folder_make_for(path_of(pack, file->name), pack->diag) || !file_begin(&writer, temporary, pack->diag))
        return false;
    writer.path = path_of(pack, file->name);
    if (file->is_program) file_make_executable(&writer);
    (void)fwrite(file->contents.at, 1, file->contents.size, writer.stream);
    return file_commit(&writer, pack->diag);
}

static void remove_empty_folders_above(PackJob *pack, const char *name) {
    while (strchr(name, '/')) {
        name = path_folder(&pack->arena, name);
        folder_remove(path_of(pack, name));
    }
}

/* The list is not trusted to stay inside. */
static void remove_leftovers(PackJob *pack, const char *list) {
    Span line;
    for (Span rest = span_of(pack->earlier + strlen(LIST_HEADING)); span_split(rest, '\n', &line, &rest);) {
        const char *name = arena_format(&pack->arena, "%.*s", line.size, line.bytes);
        if (is_listed(&pack->arena, list, name) || !path_stays_inside(name) || obstacle_to(pack, name)) continue;
        file_remove(path_of(pack, name), &(Diag){0});
        remove_empty_folders_above(pack, name);
    }
}

/* Temporary files are numbered from 0 with no gap, and go from the last back, so a killed run's are all found. */
static void remove_temporaries(PackJob *pack) {
    int32_t count = 0;
    while (file_exists(temporary_of(pack, count))) count++;
    while (count--) file_remove(temporary_of(pack, count), &(Diag){0});
}

static bool write_list(PackJob *pack, const char *list, Diag *diag) {
    return file_replace(path_of(pack, LIST_NAME), list, strlen(list), diag);
}

/* `list` with a line for each of the new files that it lacks. */
static const char *extend_list(PackJob *pack, const char *list) {
    ByteWriter longer = {.arena = &pack->arena};
    bytes_put(&longer, list, strlen(list));
    if (list[strlen(list) - 1] != '\n') bytes_put(&longer, "\n", 1);
    for (const PackEntry *file = pack->files.items; file < pack->files.items + pack->files.count; file++) {
        if (is_listed(&pack->arena, list, file->name)) continue;
        bytes_put(&longer, file->name, strlen(file->name));
        bytes_put(&longer, "\n", 1);
    }
    bytes_put(&longer, "", 1);
    return (const char *)longer.bytes;
}

static void undo(PackJob *pack) {
    remove_temporaries(pack);
    for (int32_t i = 0; i < pack->files.count; i++) remove_empty_folders_above(pack, pack->files.items[i].name);
    if (pack->earlier)
        write_list(pack, pack->earlier, &(Diag){0});
    else
        file_remove(path_of(pack, LIST_NAME), &(Diag){0});
}

static bool write_pack(PackJob *pack) {
    PackEntries files = pack->files;
    pack->earlier = read_list(&pack->arena, pack->folder);
    for (int32_t i = 0; i < files.count; i++)
        if (!way_is_clear(pack, files.items[i].name)) return false;
    if (file_is_link(path_of(pack, LIST_NAME))) return refuse_obstacle(pack, path_of(pack, LIST_NAME));
    const char *list = extend_list(pack, LIST_HEADING);
    if (!write_list(pack, pack->earlier ? extend_list(pack, pack->earlier) : list, pack->diag)) return false;
    remove_temporaries(pack);
    for (int32_t i = 0; i < files.count; i++) {
        if (write_temporary(pack, i)) continue;
        undo(pack);
        return false;
    }
    for (int32_t i = files.count - 1; i >= 0; i--)
        if (!file_rename(temporary_of(pack, i), path_of(pack, files.items[i].name), pack->diag)) return false;
    if (!pack->earlier) return true;
    remove_leftovers(pack, list);
    return write_list(pack, list, pack->diag);
}

/* Two packs into one folder take turns, since they would share their temporary names. */
static bool write_pack_locked(PackJob *pack) {
    if (!folder_make_for(path_of(pack, LIST_NAME), pack->diag)) return false;
    FolderLock lock;
    if (!folder_lock(pack->folder, &lock))
        return diag_error(pack->diag, (Where){.file = pack->folder}, "cannot open the folder: %s", strerror(errno));
    bool done = write_pack(pack);
    folder_unlock(lock);
    return done;
}

bool pack_folder_write(const char *folder, PackEntries files, Diag *diag) {
    PackJob pack = {.folder = folder, .files = files, .diag = diag};
    /* Ctrl+C waits for the moment that this takes. */
    interrupt_catch();
    bool was_there = file_exists(folder);
    bool done = write_pack_locked(&pack);
    if (!done && !was_there) folder_remove(folder);
    arena_free(&pack.arena);
    interrupt_pass_on();
    return done;
}
