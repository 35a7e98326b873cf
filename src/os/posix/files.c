/* Files on POSIX systems, and in Emscripten's emulation of them. */
#include "os/clock.h"
#include "os/file.h"
#include "os/native.h"
#include "os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec);
}

NativeEntry native_entry(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (NativeEntry){0};
    NativeKind other = S_ISDIR(status.st_mode) ? NATIVE_FOLDER : NATIVE_DEVICE;
    return (NativeEntry){S_ISREG(status.st_mode) ? NATIVE_FILE : other,
                         status.st_size,
                         nanoseconds(status.st_mtim),
                         nanoseconds(status.st_ctim),
                         status.st_ino,
                         status.st_dev};
}

FILE *native_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool native_device_is_writable(const char *path) {
    return !access(path, W_OK);
}

char *native_resolve(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_format(arena, "%s", resolved) : NULL;
}

FILE *native_create_temporary(const char *temporary, const char *target, bool is_private) {
    const mode_t for_user = S_IRUSR | S_IWUSR;
    struct stat status;
    bool inherits = !is_private && !stat(target, &status);
    mode_t mode = is_private || inherits ? for_user : for_user | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH;
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0) return NULL;
    if (inherits) (void)fchmod(descriptor, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    (void)flock(descriptor, LOCK_EX);
    /* Before it was locked, another process may have taken it for abandoned. */
    bool removed = !file_exists(temporary);
    FILE *stream = removed ? NULL : fdopen(descriptor, "wb");
    if (!stream) (void)close(descriptor);
    if (removed) errno = EEXIST;
    return stream;
}

void native_remove_if_abandoned(const char *temporary) {
#ifdef __EMSCRIPTEN__
    (void)temporary; /* its flock always succeeds, so a temporary file in use would look abandoned */
#else
    int descriptor = open(temporary, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW);
    if (descriptor < 0) return;
    if (!flock(descriptor, LOCK_SH | LOCK_NB)) (void)unlink(temporary);
    (void)close(descriptor);
#endif
}

bool native_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

/* A new name survives a power cut only once its folder is synced. Some file systems cannot, which is no error. */
static void sync_folder_of(const char *path) {
    SCOPED Arena scratch = {0};
    int descriptor = open(path_folder(&scratch, path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    (void)fsync(descriptor);
    (void)close(descriptor);
}

bool native_rename(const char *path, const char *new_path) {
    if (rename(path, new_path)) return false;
    sync_folder_of(new_path);
    return true;
}

bool native_make_folder(const char *path, bool is_private) {
    if (mkdir(path, is_private ? S_IRWXU : S_IRWXU | S_IRWXG | S_IRWXO)) return false;
    sync_folder_of(path);
    return true;
}

bool folder_is_writable(const char *path) {
    return !access(path, W_OK);
}

bool folder_lock(const char *path, FolderLock *lock) {
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return false;
    (void)flock(descriptor, LOCK_EX); /* some file systems have no locks, which is no error */
    lock->handle = descriptor;
    return true;
}

void folder_unlock(FolderLock lock) {
    (void)close((int)lock.handle);
}

void file_make_executable(FileWriter *writer) {
    struct stat status;
    if (!fstat(fileno(writer->stream), &status))
        (void)fchmod(fileno(writer->stream), status.st_mode | (status.st_mode & (S_IRUSR | S_IRGRP | S_IROTH)) >> 2);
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
