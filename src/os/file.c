#include "os/file.h"

#include "os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_SIZE = 64 * 1024 };

static bool report(Diag *diag, const char *path, const char *action, int error) {
    return diag_error(diag, (Where){.file = path}, "cannot %s: %s", action, strerror(error));
}

/* Stops once it holds more than `limit`. A pipe has no size to ask for, so the room doubles as it fills. */
static FileContents read_stream(Arena *arena, FILE *stream, size_t limit) {
    FileContents contents = {0};
    for (size_t room = FIRST_READ_SIZE;; room *= 2) {
        if (room > limit) room = limit + 1;
        char *bytes = ARENA_RAW_ARRAY(arena, char, room + 1);
        if (contents.size) memcpy(bytes, contents.bytes, contents.size);
        contents.bytes = bytes;
        contents.size += fread(bytes + contents.size, 1, room - contents.size, stream);
        bytes[contents.size] = '\0';
        if (contents.size < room || contents.size > limit) return contents;
    }
}

bool file_read(Arena *arena, const char *path, size_t limit, FileContents *contents, Diag *diag) {
    FILE *stream = fopen(path, "rb");
    if (!stream) return report(diag, path, "read the file", errno);
    Arena scratch = {0};
    FileContents read = read_stream(&scratch, stream, limit);
    bool whole = !ferror(stream) || report(diag, path, "read the file", errno);
    (void)fclose(stream);
    if (read.size > limit)
        whole = diag_error(diag, (Where){.file = path}, "the file is larger than the limit of %zu bytes", limit);
    if (whole)
        *contents =
            (FileContents){memcpy(ARENA_RAW_ARRAY(arena, char, read.size + 1), read.bytes, read.size + 1), read.size};
    arena_free(&scratch);
    return whole;
}

bool file_read_part(const char *path, size_t start, void *bytes, size_t *size, Diag *diag) {
    FILE *stream = fopen(path, "rb");
    if (!stream) return report(diag, path, "read the file", errno);
    *size = fseek(stream, (long)start, SEEK_SET) ? 0 : fread(bytes, 1, *size, stream);
    bool read = !ferror(stream) || report(diag, path, "read the file", errno);
    (void)fclose(stream);
    return read;
}

bool file_begin(FileWriter *writer, const char *path, Diag *diag) {
    *writer = (FileWriter){.path = path};
    struct stat old;
    bool exists = !stat(path, &old);
    if (exists && !S_ISREG(old.st_mode)) {
        writer->stream = fopen(path, "wb");
    } else {
        char resolved[PATH_MAX];
        writer->target = arena_format(&writer->arena, "%s", realpath(path, resolved) ? resolved : path);
        writer->draft = arena_format(&writer->arena, "%s.%" PRIx64 ".tmp", writer->target, (uint64_t)clock_now_ns());
        writer->stream = fopen(writer->draft, "wbx");
        if (writer->stream && exists) (void)fchmod(fileno(writer->stream), old.st_mode & ACCESSPERMS);
    }
    if (writer->stream) return true;
    report(diag, path, "write the file", errno);
    arena_free(&writer->arena);
    return false;
}

bool file_begin_in_place(FileWriter *writer, const char *path, Diag *diag) {
    *writer = (FileWriter){.stream = fopen(path, "wb"), .path = path};
    return writer->stream || report(diag, path, "write the file", errno);
}

bool file_commit(FileWriter *writer, Diag *diag) {
    int error = 0;
    /* An earlier write that failed has left its reason in errno, unless something since has cleared it. */
    if (fflush(writer->stream) || ferror(writer->stream)) error = errno ? errno : EIO;
    if (!error && writer->draft && fsync(fileno(writer->stream))) error = errno;
    if (fclose(writer->stream) && !error) error = errno;
    if (!error && writer->draft && rename(writer->draft, writer->target)) error = errno;
    if (error && writer->draft) (void)remove(writer->draft);
    arena_free(&writer->arena);
    return !error || report(diag, writer->path, "write the file", error);
}

bool file_replace(const char *path, const void *bytes, size_t size, Diag *diag) {
    FileWriter writer;
    if (!file_begin(&writer, path, diag)) return false;
    (void)fwrite(bytes, 1, size, writer.stream);
    return file_commit(&writer, diag);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Not alphasort, which follows the locale. */
static int compare_bytes(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool folder_list(Arena *arena, const char *path, FolderList *list, Diag *diag) {
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, compare_bytes);
    if (count < 0) return report(diag, path, "read the folder", errno);
    *list = (FolderList){ARENA_ARRAY(arena, const char *, count), count};
    for (int index = 0; index < count; index++) {
        list->names[index] = arena_format(arena, "%s", entries[index]->d_name);
        free(entries[index]);
    }
    free(entries);
    return true;
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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
    char resolved[PATH_MAX];
    char *copy = arena_format(arena, "%s", realpath(path, resolved) ? resolved : path);
    for (size_t size = strlen(copy); size && copy[size - 1] == '/'; size--) copy[size - 1] = '\0';
    return path_name(copy);
}

const char *folder_above(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    const char *name = path_name(path);
    if (!strcmp(path, "/") || (realpath(path, resolved) && !strcmp(resolved, "/"))) return NULL;
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) return path_folder(arena, path);
    if (!folder_exists(path)) return NULL;
    return strcmp(path, ".") ? path_join(arena, path, "..") : "..";
}

const char *folder_of_program(Arena *arena, Diag *diag) {
    static const char SELF[] = "/proc/self/exe";
    char path[PATH_MAX];
    if (!realpath(SELF, path)) {
        report(diag, SELF, "find the program's own folder", errno);
        return NULL;
    }
    return arena_format(arena, "%.*s", (int)(strrchr(path, '/') - path), path);
}

static const char *folder_of_user(Arena *arena, const char *variable, const char *in_home) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    /* The XDG specification has a relative path ignored. */
    if (chosen && chosen[0] == '/') return arena_format(arena, "%s", chosen);
    return home && home[0] ? arena_format(arena, "%s/%s", home, in_home) : NULL;
}

const char *folder_of_settings(Arena *arena) {
    return folder_of_user(arena, "XDG_CONFIG_HOME", ".config");
}

const char *folder_of_data(Arena *arena) {
    return folder_of_user(arena, "XDG_DATA_HOME", ".local/share");
}

const char *folder_of_cache(Arena *arena) {
    return folder_of_user(arena, "XDG_CACHE_HOME", ".cache");
}

bool folder_make_for(const char *file, Diag *diag) {
    Arena arena = {0};
    bool made = true;
    for (const char *slash = strchr(file, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        const char *folder = arena_format(&arena, "%.*s", (int)(slash - file), file);
        if (folder[0] && mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST)
            made = report(diag, folder, "make the folder", errno);
    }
    arena_free(&arena);
    return made;
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_size(const char *path, size_t *size) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    *size = (size_t)status.st_size;
    return true;
}

bool file_is_within(const char *path, const char *folder) {
    char inner[PATH_MAX];
    char outer[PATH_MAX];
    if (!realpath(path, inner) || !realpath(folder, outer)) return false;
    size_t length = strcmp(outer, "/") == 0 ? 0 : strlen(outer);
    return strncmp(inner, outer, length) == 0 && inner[length] == '/';
}

int64_t file_changed_ns(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (int64_t)status.st_mtim.tv_sec * NS_PER_SECOND + status.st_mtim.tv_nsec : 0;
}

bool file_remove(const char *path, Diag *diag) {
    return unlink(path) == 0 || report(diag, path, "remove the file", errno);
}

bool file_rename(const char *path, const char *new_path, Diag *diag) {
    return rename(path, new_path) == 0 || report(diag, path, "rename the file", errno);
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

char *path_from_windows(Arena *arena, const char *path) {
    char *copy = arena_format(arena, "%s", path);
    for (char *slash = copy; (slash = strchr(slash, '\\'));) *slash = '/';
    return copy;
}
