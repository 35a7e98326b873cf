/* Files on Windows. The program's manifest makes UTF-8 the encoding of every narrow string. */
#include "os/file.h"
#include "os/native.h"
#include "os/path.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { LONGEST_PATH = 4 * MAX_PATH /* in bytes of UTF-8 */, RENAME_TRIES = 20, RENAME_PAUSE_MS = 25 };

static bool fail_with_last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_FILE_EXISTS: errno = EEXIST; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EIO;
    }
    return false;
}

/* Asks for no access, so it opens folders, and files that others hold. */
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

/* Windows counts hundreds of nanoseconds from 1601. */
static int64_t nanoseconds(FILETIME time) {
    const uint64_t start_of_1970 = 116444736000000000;
    return (int64_t)((joined(time.dwHighDateTime, time.dwLowDateTime) - start_of_1970) * 100);
}

/* The standard stream that POSIX has under this path, or NULL. */
static FILE *standard_stream(const char *path) {
    if (!strcmp(path, "/dev/stdin")) return stdin;
    if (!strcmp(path, "/dev/stdout")) return stdout;
    return strcmp(path, "/dev/stderr") ? NULL : stderr;
}

static bool is_null_device(const char *path) {
    return !strcmp(path, "/dev/null");
}

FILE *native_open(const char *path, const char *mode) {
    FILE *standard = standard_stream(path);
    if (!standard) return fopen(is_null_device(path) ? "NUL" : path, mode);
    int copy = _dup(_fileno(standard));
    return copy < 0 || _setmode(copy, _O_BINARY) < 0 ? NULL : _fdopen(copy, mode);
}

/* Windows tells only when it is opened. */
bool native_device_is_writable(const char *path) {
    (void)path;
    return true;
}

NativeEntry native_entry(const char *path) {
    if (standard_stream(path) || is_null_device(path)) return (NativeEntry){.kind = NATIVE_DEVICE};
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE) return (NativeEntry){0};
    NativeEntry entry = {.kind = NATIVE_DEVICE};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &about))
        entry = (NativeEntry){about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? NATIVE_FOLDER : NATIVE_FILE,
                              .size = (int64_t)joined(about.nFileSizeHigh, about.nFileSizeLow),
                              .written_ns = nanoseconds(about.ftLastWriteTime),
                              .node = joined(about.nFileIndexHigh, about.nFileIndexLow),
                              .volume = about.dwVolumeSerialNumber};
    CloseHandle(handle);
    return entry;
}

char *native_resolve(Arena *arena, const char *path) {
    HANDLE handle = open_to_ask(path);
    char resolved[LONGEST_PATH];
    DWORD size = handle == INVALID_HANDLE_VALUE ? 0 : GetFinalPathNameByHandleA(handle, resolved, sizeof resolved, 0);
    bool found = (size && size < sizeof resolved) || fail_with_last_error();
    if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
    if (!found) return NULL;
    /* The path comes as //?/C:/folder or //?/UNC/server/share, and in those forms only backslashes would do. */
    char *whole = path_from_windows(arena, resolved) + strlen("//?/");
    return strncmp(whole, "UNC/", 4) ? whole : arena_format(arena, "/%s", whole + 3);
}

const char *native_program(Arena *arena) {
    char path[LONGEST_PATH] = "";
    GetModuleFileNameA(NULL, path, sizeof path - 1);
    return path_from_windows(arena, path);
}

/* The file takes its permissions from its folder, and the user's own folders are private. Being open is its lock. */
FILE *native_create_temporary(const char *temporary, const char *target, bool is_private) {
    (void)target, (void)is_private;
    HANDLE handle = CreateFileA(temporary, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, CREATE_NEW,
                                FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

/* Sharing nothing, this cannot open a file that is open elsewhere. */
void native_remove_if_abandoned(const char *temporary) {
    HANDLE handle = CreateFileA(temporary, DELETE, 0, NULL, OPEN_EXISTING,
                                FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
}

bool native_sync(FILE *stream) {
    return _commit(_fileno(stream)) == 0;
}

/* A file that is open cannot be replaced, and virus scanners and indexers hold new ones open for a moment. */
bool native_rename(const char *path, const char *new_path) {
    for (int tries = 1; !MoveFileExA(path, new_path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
        fail_with_last_error();
        if ((errno != EACCES && errno != EBUSY) || tries == RENAME_TRIES) return false;
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}

bool native_make_folder(const char *path, bool is_private) {
    (void)is_private;
    return _mkdir(path) == 0;
}

/* `access` would see only the read-only attribute, and not who is allowed to write. */
bool folder_is_writable(const char *path) {
    HANDLE handle = CreateFileA(path, FILE_ADD_FILE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return handle == INVALID_HANDLE_VALUE ? fail_with_last_error() : CloseHandle(handle);
}

/* A folder cannot be locked, so a mutex is named after it. */
bool folder_lock(const char *path, FolderLock *lock) {
    SCOPED Arena scratch = {0};
    NativeEntry folder = native_entry(path);
    if (folder.kind == NATIVE_MISSING) return fail_with_last_error();
    const char *name = arena_format(&scratch, "myriad-%" PRIx64 "-%" PRIx64, folder.volume, folder.node);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (!mutex) return fail_with_last_error();
    WaitForSingleObject(mutex, INFINITE);
    lock->handle = (intptr_t)mutex;
    return true;
}

void folder_unlock(FolderLock lock) {
    HANDLE mutex = (HANDLE)lock.handle; // NOLINT(performance-no-int-to-ptr)
    ReleaseMutex(mutex);
    CloseHandle(mutex);
}

/* Windows goes by a file's extension. */
void file_make_executable(FileWriter *writer) {
    (void)writer;
}

bool file_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

/* Symbolic links and junctions, but not the reparse points by which cloud storage stands in for plain files. */
bool file_is_link(const char *path) {
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(found.dwReserved0);
}

static const char *folder_of_user(Arena *arena, const char *variable) {
    const char *folder = getenv(variable);
    return folder && folder[0] ? path_from_windows(arena, folder) : NULL;
}

const char *folder_of_settings(Arena *arena) {
    return folder_of_user(arena, "APPDATA");
}

const char *folder_of_data(Arena *arena) {
    return folder_of_user(arena, "APPDATA");
}

const char *folder_of_cache(Arena *arena) {
    return folder_of_user(arena, "LOCALAPPDATA");
}
