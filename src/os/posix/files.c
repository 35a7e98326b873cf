/* Files on Linux, and in Emscripten's likeness of it. */
#include "os/clock.h"
#include "os/file.h"
#include "os/host.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec);
}

HostEntry host_entry(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (HostEntry){0};
    HostKind other = S_ISDIR(status.st_mode) ? HOST_FOLDER : HOST_DEVICE;
    return (HostEntry){S_ISREG(status.st_mode) ? HOST_FILE : other,
                       {status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim), status.st_ino}};
}

char *host_resolve(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_format(arena, "%s", resolved) : NULL;
}

FILE *host_create_draft(const char *draft, const char *target) {
    FILE *stream = fopen(draft, "wbx");
    struct stat old;
    if (stream && !stat(target, &old)) (void)fchmod(fileno(stream), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return stream;
}

bool host_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

bool host_rename(const char *path, const char *new_path) {
    return rename(path, new_path) == 0;
}

bool host_make_folder(const char *path) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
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
