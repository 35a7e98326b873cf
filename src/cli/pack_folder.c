/* Every file is first written as a hidden draft. Only when all are on the disk are they renamed into place. */
#include "cli/pack_folder.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* It marks a folder as a pack, and has a line for each file that packing put there. */
#define LIST_NAME "myriad.pack"
#define LIST_HEADING "MYRIAD_PACK 1\n"

typedef struct Delivery {
    Arena arena;
    const char *folder;
    CrateFiles files;    /* the list is the last */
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

bool pack_folder_is_free(const char *folder, Diag *diag) {
    Arena scratch = {0};
    bool is_free = !file_exists(folder) || folder_is_empty(folder) || read_list(&scratch, folder);
    arena_free(&scratch);
    return is_free ||
           diag_error(diag, (Where){.file = folder}, "this is %s; give a new or an empty folder, or an earlier pack",
                      folder_exists(folder) ? "a folder with other files in it" : "not a folder");
}

static bool is_listed(Arena *arena, const char *list, const char *name) {
    return list && (!strcmp(name, LIST_NAME) || strstr(list, arena_format(arena, "\n%s\n", name)));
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

static bool way_is_clear(Delivery *delivery, const char *name) {
    const char *path = path_of(delivery, name);
    const char *obstacle = obstacle_to(delivery, name);
    if (!obstacle && file_exists(path) &&
        (folder_exists(path) || !is_listed(&delivery->arena, delivery->earlier, name)))
        obstacle = path;
    return !obstacle || diag_error(delivery->diag, (Where){.file = obstacle},
                                   "this is in the way, and the earlier pack did not put it here; move it");
}

static bool write_draft(Delivery *delivery, int32_t index) {
    const CrateFile *file = &delivery->files.items[index];
    const char *draft = draft_of(delivery, index);
    FileWriter writer;
    (void)unlink(draft);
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

static bool deliver(Delivery *delivery, const char *list) {
    CrateFiles files = delivery->files;
    bool done = true;
    for (int32_t i = 0; i < files.count; i++)
        if (!way_is_clear(delivery, files.items[i].name)) return false;
    for (int32_t i = 0; done && i < files.count; i++) done = write_draft(delivery, i);
    /* From the list back, so that whatever may stop this leaves a folder that can be packed again. */
    for (int32_t i = files.count - 1; done && i >= 0; i--)
        done = file_rename(draft_of(delivery, i), path_of(delivery, files.items[i].name), delivery->diag);
    if (done && delivery->earlier) remove_leftovers(delivery, list);
    for (int32_t i = 0; !done && i < files.count; i++) {
        (void)unlink(draft_of(delivery, i));
        remove_empty_folders_above(delivery, files.items[i].name);
    }
    return done;
}

bool pack_folder_write(const char *folder, CrateFiles files, Diag *diag) {
    Delivery delivery = {.folder = folder, .diag = diag};
    Arena *arena = &delivery.arena;
    delivery.earlier = read_list(arena, folder);
    ByteWriter list = {.arena = arena};
    bytes_put(&list, LIST_HEADING, strlen(LIST_HEADING));
    delivery.files = (CrateFiles){ARENA_ARRAY(arena, CrateFile, files.count + 1), files.count + 1};
    for (int32_t i = 0; i < files.count; i++) {
        delivery.files.items[i] = files.items[i];
        bytes_put(&list, files.items[i].name, strlen(files.items[i].name));
        bytes_put(&list, "\n", 1);
    }
    bytes_put(&list, "", 1);
    delivery.files.items[files.count] = (CrateFile){LIST_NAME, {list.bytes, list.size - 1}};

    /* Ctrl+C waits for the moment that this takes. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool was_there = file_exists(folder);
    bool done = deliver(&delivery, (const char *)list.bytes);
    if (!done && !was_there) (void)rmdir(folder);
    sigprocmask(SIG_SETMASK, &before, NULL);
    arena_free(arena);
    return done;
}
