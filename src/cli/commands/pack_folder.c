/* Every file is first written as a hidden draft. Only when all are on the disk are they renamed into place. Meanwhile
 * the list names the files of both packs, so that a folder left by a killed run is still a pack, and can be packed
 * again. */
#include "cli/commands/pack_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* It marks a folder as a pack, and has a line for each file that packing put there. */
#define LIST_NAME "myriad.pack"
#define LIST_HEADING "MYRIAD_PACK 1\n"

typedef struct Delivery {
    Arena arena;
    const char *folder;
    PackEntries files;
    const char *earlier; /* the earlier pack's list */
    Diag *diag;
} Delivery;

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
    return !access(path_join(arena, nearest, "."), W_OK) ||
           diag_error(diag, (Where){.file = folder}, "cannot write the folder: %s", strerror(errno));
}

bool pack_folder_is_free(const char *folder, Diag *diag) {
    Arena scratch = {0};
    folder_clear_temporaries(folder);
    bool is_free =
        !file_exists(folder) || folder_is_empty(folder) || read_list(&scratch, folder) ||
        diag_error(diag, (Where){.file = folder}, "this is %s; give a new or an empty folder, or an earlier pack",
                   folder_exists(folder) ? "a folder with other files in it" : "not a folder");
    is_free = is_free && can_write_in(&scratch, folder, diag);
    arena_free(&scratch);
    return is_free;
}

static bool is_listed(Arena *arena, const char *list, const char *name) {
    return list && strstr(list, arena_format(arena, "\n%s\n", name));
}

static const char *path_of(Delivery *delivery, const char *name) {
    return path_join(&delivery->arena, delivery->folder, name);
}

static const char *draft_of(Delivery *delivery, int32_t index) {
    return path_of(delivery, arena_format(&delivery->arena, ".packing-%d", index));
}

/* What is not a real folder on the way to a file, or NULL. Through a link, a pack could overwrite its own source. */
static const char *obstacle_to(Delivery *delivery, const char *name) {
    while (strchr(name, '/')) {
        name = path_folder(&delivery->arena, name);
        const char *path = path_of(delivery, name);
        if (file_is_link(path) || (file_exists(path) && !folder_exists(path))) return path;
    }
    return NULL;
}

static bool refuse_obstacle(Delivery *delivery, const char *path) {
    return diag_error(delivery->diag, (Where){.file = path},
                      "this is in the way, and the earlier pack did not put it here; move it");
}

static bool way_is_clear(Delivery *delivery, const char *name) {
    const char *path = path_of(delivery, name);
    const char *obstacle = obstacle_to(delivery, name);
    if (!obstacle && file_exists(path) &&
        (folder_exists(path) || !is_listed(&delivery->arena, delivery->earlier, name)))
        obstacle = path;
    return !obstacle || refuse_obstacle(delivery, obstacle);
}

static bool write_draft(Delivery *delivery, int32_t index) {
    const PackEntry *file = &delivery->files.items[index];
    const char *draft = draft_of(delivery, index);
    FileWriter writer;
    if (!folder_make_for(path_of(delivery, file->name), delivery->diag) || !file_begin(&writer, draft, delivery->diag))
        return false;
    writer.path = path_of(delivery, file->name);
    struct stat status;
    if (!strcmp(file->name, PACK_PROGRAM) && !fstat(fileno(writer.stream), &status))
        (void)fchmod(fileno(writer.stream), status.st_mode | (status.st_mode & (S_IRUSR | S_IRGRP | S_IROTH)) >> 2);
    (void)fwrite(file->contents.at, 1, file->contents.size, writer.stream);
    return file_commit(&writer, delivery->diag);
}

static void remove_empty_folders_above(Delivery *delivery, const char *name) {
    while (strchr(name, '/')) {
        name = path_folder(&delivery->arena, name);
        (void)rmdir(path_of(delivery, name));
    }
}

/* The list is not trusted to stay inside. */
static void remove_leftovers(Delivery *delivery, const char *list) {
    Span line;
    for (Span rest = span_of(delivery->earlier + strlen(LIST_HEADING)); span_split(rest, '\n', &line, &rest);) {
        const char *name = arena_format(&delivery->arena, "%.*s", line.size, line.bytes);
        if (is_listed(&delivery->arena, list, name) || !path_stays_inside(name) || obstacle_to(delivery, name))
            continue;
        (void)unlink(path_of(delivery, name));
        remove_empty_folders_above(delivery, name);
    }
}

/* Drafts are numbered from 0 with no gap, and go from the last back, so a killed run's are all found. */
static void remove_drafts(Delivery *delivery) {
    int32_t count = 0;
    while (file_exists(draft_of(delivery, count))) count++;
    while (count--) (void)unlink(draft_of(delivery, count));
}

static bool write_list(Delivery *delivery, const char *list, Diag *diag) {
    return file_replace(path_of(delivery, LIST_NAME), list, strlen(list), diag);
}

/* `list` with a line for each of the new files that it lacks. */
static const char *extend_list(Delivery *delivery, const char *list) {
    ByteWriter longer = {.arena = &delivery->arena};
    bytes_put(&longer, list, strlen(list));
    if (list[strlen(list) - 1] != '\n') bytes_put(&longer, "\n", 1);
    for (const PackEntry *file = delivery->files.items; file < delivery->files.items + delivery->files.count; file++) {
        if (is_listed(&delivery->arena, list, file->name)) continue;
        bytes_put(&longer, file->name, strlen(file->name));
        bytes_put(&longer, "\n", 1);
    }
    bytes_put(&longer, "", 1);
    return (const char *)longer.bytes;
}

static void undo(Delivery *delivery) {
    remove_drafts(delivery);
    for (int32_t i = 0; i < delivery->files.count; i++)
        remove_empty_folders_above(delivery, delivery->files.items[i].name);
    if (delivery->earlier)
        write_list(delivery, delivery->earlier, &(Diag){0});
    else
        (void)unlink(path_of(delivery, LIST_NAME));
}

static bool deliver(Delivery *delivery) {
    PackEntries files = delivery->files;
    delivery->earlier = read_list(&delivery->arena, delivery->folder);
    for (int32_t i = 0; i < files.count; i++)
        if (!way_is_clear(delivery, files.items[i].name)) return false;
    if (file_is_link(path_of(delivery, LIST_NAME))) return refuse_obstacle(delivery, path_of(delivery, LIST_NAME));
    const char *list = extend_list(delivery, LIST_HEADING);
    if (!write_list(delivery, delivery->earlier ? extend_list(delivery, delivery->earlier) : list, delivery->diag))
        return false;
    remove_drafts(delivery);
    for (int32_t i = 0; i < files.count; i++) {
        if (write_draft(delivery, i)) continue;
        undo(delivery);
        return false;
    }
    for (int32_t i = files.count - 1; i >= 0; i--)
        if (!file_rename(draft_of(delivery, i), path_of(delivery, files.items[i].name), delivery->diag)) return false;
    if (!delivery->earlier) return true;
    remove_leftovers(delivery, list);
    return write_list(delivery, list, delivery->diag);
}

/* Two packs into one folder take turns, since they would share their drafts' names. */
static bool deliver_alone(Delivery *delivery) {
    if (!folder_make_for(path_of(delivery, LIST_NAME), delivery->diag)) return false;
    int lock = open(delivery->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return diag_error(delivery->diag, (Where){.file = delivery->folder}, "cannot open the folder: %s",
                          strerror(errno));
    (void)flock(lock, LOCK_EX);
    bool done = deliver(delivery);
    (void)close(lock);
    return done;
}

bool pack_folder_write(const char *folder, PackEntries files, Diag *diag) {
    Delivery delivery = {.folder = folder, .files = files, .diag = diag};
    /* Ctrl+C waits for the moment that this takes. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool was_there = file_exists(folder);
    bool done = deliver_alone(&delivery);
    if (!done && !was_there) (void)rmdir(folder);
    sigprocmask(SIG_SETMASK, &before, NULL);
    arena_free(&delivery.arena);
    return done;
}
