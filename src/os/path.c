#include "os/path.h"

#include "base/bytes.h"
#include "base/text.h"
#include "os/native.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool report(Diag *diag, const char *path, const char *action, int error) {
    return diag_error(diag, (Where){.file = path}, "cannot %s: %s", action, strerror(error));
}

static char *resolved_or_same(Arena *arena, const char *path) {
    char *resolved = native_resolve(arena, path);
    return resolved ? resolved : arena_format(arena, "%s", path);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(Arena *arena, const char *path, FolderList *list, Diag *diag) {
    DIR *folder = opendir(path);
    if (!folder) return report(diag, path, "read the folder", errno);
    ByteWriter names = {.arena = arena};
    bytes_reserve(&names, 0);
    for (const struct dirent *entry; (errno = 0, entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            bytes_put(&names, &(char *){arena_format(arena, "%s", entry->d_name)}, sizeof(char *));
    *list = (FolderList){(const char **)names.bytes, (int32_t)(names.size / sizeof(char *))};
    bool whole = !errno || report(diag, path, "read the folder", errno);
    (void)closedir(folder);
    qsort(list->names, (size_t)list->count, sizeof *list->names, compare_names);
    return whole;
}

bool folder_exists(const char *path) {
    return native_entry(path).kind == NATIVE_FOLDER;
}

void folder_remove(const char *path) {
    (void)rmdir(path);
}

bool folder_is_empty(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) return false;
    const struct dirent *entry = readdir(folder);
    while (entry && (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, ".."))) entry = readdir(folder);
    bool empty = !entry;
    (void)closedir(folder);
    return empty;
}

const char *folder_name(Arena *arena, const char *path) {
    char *copy = resolved_or_same(arena, path);
    for (size_t size = strlen(copy); size && copy[size - 1] == '/'; size--) copy[size - 1] = '\0';
    return path_name(copy);
}

/* A root is its own parent, whether it is spelt `/` or `C:`. */
static bool is_root(Arena *arena, const char *path) {
    const char *self = native_resolve(arena, path_join(arena, path, "."));
    const char *parent = native_resolve(arena, path_join(arena, path, ".."));
    return self && parent && !strcmp(self, parent);
}

const char *folder_above(Arena *arena, const char *path) {
    const char *name = path_name(path);
    if (!strcmp(path, "/") || is_root(arena, path)) return NULL;
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) return path_folder(arena, path);
    if (!folder_exists(path)) return NULL;
    return strcmp(path, ".") ? path_join(arena, path, "..") : "..";
}

const char *folder_of_program(Arena *arena, Diag *diag) {
    const char *program = native_program(arena);
    const char *resolved = native_resolve(arena, program);
    if (!resolved) report(diag, program, "find the program's own folder", errno);
    return resolved ? path_folder(arena, resolved) : NULL;
}

/* Whether the path starts with one of the user's own folders, which the XDG specification wants private. */
static bool is_in_user_folder(Arena *arena, const char *path) {
    const char *folders[] = {folder_of_settings(arena), folder_of_data(arena), folder_of_cache(arena)};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const char *start = folders[i] ? path_join(arena, folders[i], ".") : NULL;
        if (start && !strncmp(path, start, strlen(start) - 1)) return true;
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool make_folders_for(Arena *arena, const char *file, bool is_private, Diag *diag) {
    const char *folder = path_folder(arena, file);
    if (!strchr(file, '/') || !strcmp(folder, "/") || folder_exists(folder)) return true;
    return make_folders_for(arena, folder, is_private, diag) &&
           (native_make_folder(folder, is_private) || errno == EEXIST ||
            report(diag, folder, "make the folder", errno));
}

bool folder_make_for(const char *file, Diag *diag) {
    SCOPED Arena arena = {0};
    return make_folders_for(&arena, file, is_in_user_folder(&arena, file), diag);
}

bool file_is_same(const char *path, const char *other) {
    NativeEntry first = native_entry(path);
    NativeEntry second = native_entry(other);
    return first.kind != NATIVE_MISSING && first.kind == second.kind && first.volume == second.volume &&
           first.node == second.node;
}

bool file_size(const char *path, size_t *size) {
    NativeEntry entry = native_entry(path);
    if (entry.kind != NATIVE_FILE) return false;
    *size = (uint64_t)entry.size < SIZE_MAX ? (size_t)entry.size : SIZE_MAX;
    return true;
}

bool file_is_within(const char *path, const char *folder) {
    SCOPED Arena arena = {0};
    const char *inner = native_resolve(&arena, path);
    const char *outer = native_resolve(&arena, folder);
    if (!inner || !outer) return false;
    size_t length = strlen(outer) - (path_name(outer)[0] == '\0'); /* a root ends with its slash */
    return strncmp(inner, outer, length) == 0 && inner[length] == '/';
}

int64_t file_changed_ns(const char *path) {
    return native_entry(path).written_ns;
}

bool file_remove(const char *path, Diag *diag) {
    return unlink(path) == 0 || report(diag, path, "remove the file", errno);
}

bool file_rename(const char *path, const char *new_path, Diag *diag) {
    return native_rename(path, new_path) || report(diag, path, "rename the file", errno);
}

const char *path_join(Arena *arena, const char *start, const char *rest) {
    size_t size = strlen(start);
    return arena_format(arena, "%s%s%s", start, size && rest[0] && start[size - 1] != '/' ? "/" : "", rest);
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? arena_format(arena, "%.*s", slash == path ? 1 : (int)(slash - path), path) : ".";
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path);
    return arena_format(arena, "%.*s", (int)(path_extension(name) - name), name);
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_has_extension(const char *path, const char *extensions) {
    Span rest = span_of(extensions);
    for (Span word = span_take_word(&rest); word.size; word = span_take_word(&rest))
        if (span_is(word, path_extension(path))) return true;
    return false;
}

char *path_from_windows(Arena *arena, const char *path) {
    char *copy = arena_format(arena, "%s", path);
    for (char *slash = copy; (slash = strchr(slash, '\\'));) *slash = '/';
    return copy;
}
