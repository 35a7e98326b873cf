/* Paths and folders: what a path names, listing and making folders, the user's own folders, and path strings. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

/* Whether anything has that name, even a broken link. */
bool file_exists(const char *path);
bool file_is_link(const char *path);
/* Whether both exist and are one file or folder, by whatever spelling or link. */
bool file_is_same(const char *path, const char *other);
/* False unless `path` is a plain file, or a link to one. */
bool file_size(const char *path, size_t *size);
/* Whether `path` exists somewhere under `folder`, once all links are followed. */
bool file_is_within(const char *path, const char *folder);
/* The modification time, in nanoseconds since 1970; 0 for a missing file. */
int64_t file_changed_ns(const char *path);
bool file_remove(const char *path, Diag *diag);
bool file_rename(const char *path, const char *new_path, Diag *diag);

typedef struct FolderList {
    const char **names; /* sorted by their bytes, without those that start with a dot */
    int32_t count;
} FolderList;

bool folder_list(Arena *arena, const char *path, FolderList *list, Diag *diag);
/* Whether `path` is a folder, or a link to one. */
bool folder_exists(const char *path);
/* Whether files can be made in a folder. If not, errno says why. */
bool folder_is_writable(const char *path);
/* Removes a folder if it is empty. */
void folder_remove(const char *path);
/* Hidden files count too. */
bool folder_is_empty(const char *path);
/* The folder's own name, even if `path` is `.` or ends with a slash. */
const char *folder_name(Arena *arena, const char *path);
/* The parent folder, spelt as briefly as `path` allows. NULL above the root. */
const char *folder_above(Arena *arena, const char *path);

/* Makes processes take turns in a folder. It holds back only those that ask for it too, and ends with its process. */
typedef struct FolderLock {
    intptr_t handle;
} FolderLock;

/* Waits for the lock. If false, errno says why. */
bool folder_lock(const char *path, FolderLock *lock);
void folder_unlock(FolderLock lock);

/* The folder that holds the running program, with links followed. NULL when the system will not say. */
const char *folder_of_program(Arena *arena, Diag *diag);
/* The user's folder for settings: $XDG_CONFIG_HOME, or else ~/.config; %APPDATA% on Windows. NULL with none. */
const char *folder_of_settings(Arena *arena);
/* The user's folder for data: $XDG_DATA_HOME, or else ~/.local/share; %APPDATA% on Windows. NULL with none. */
const char *folder_of_data(Arena *arena);
/* The user's folder for caches: $XDG_CACHE_HOME, or else ~/.cache; %LOCALAPPDATA% on Windows. NULL with none. */
const char *folder_of_cache(Arena *arena);
/* Makes each missing folder on the way to a file. Those that lead into the user's three folders are private. */
bool folder_make_for(const char *file, Diag *diag);

/* The path_ functions work on the text alone. "a/b.c" has the folder "a", the name "b.c", the stem "b" and the
 * extension ".c". */
const char *path_join(Arena *arena, const char *start, const char *rest);
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);
const char *path_extension(const char *path);
/* Whether the extension is among `extensions`, such as ".wav .ogg", without regard to case. */
bool path_has_extension(const char *path, const char *extensions);
/* A copy of `path` with forward slashes. */
char *path_from_windows(Arena *arena, const char *path);
