/* Whole files in and out. A write that fails leaves the old file as it was. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

#include <stdint.h>
#include <stdio.h>

typedef struct FileContents {
    char *bytes; /* ended by a zero that `size` does not count */
    size_t size;
} FileContents;

/* Reads pipes too. Refuses more than `limit` bytes. */
bool file_read(Arena *arena, const char *path, size_t limit, FileContents *contents, Diag *diag);
/* Up to `*size` bytes from `start` on; `*size` becomes how many there were. */
bool file_read_part(const char *path, size_t start, void *bytes, size_t *size, Diag *diag);

/* A file being written beside its final path. A device or a pipe cannot be replaced, so it is written directly. */
typedef struct FileWriter {
    FILE *stream; /* file_commit reports its errors, so single writes need no check */
    const char *path;
    const char *target; /* `path` with links followed; NULL when writing directly */
    const char *draft;  /* NULL when writing directly, and once the file is in place */
    int error;          /* the first errno */
    Arena arena;
} FileWriter;

/* After a success, file_commit or file_abandon must follow. It also calls folder_clear_drafts. */
bool file_begin(FileWriter *writer, const char *path, Diag *diag);
/* Puts the file in place early, once it is of use, and writing goes on. If false, file_commit will say why. */
bool file_publish(FileWriter *writer);
/* Puts the new file in place if all of it reached the disk, and otherwise removes it. */
bool file_commit(FileWriter *writer, Diag *diag);
/* Closes the file, and removes it unless it was put in place. */
void file_abandon(FileWriter *writer);
/* Whether file_begin would succeed. It leaves the file as it is. */
bool file_can_write(const char *path, Diag *diag);

/* file_begin, one write and file_commit. */
bool file_replace(const char *path, const void *bytes, size_t size, Diag *diag);
/* As file_replace, for a secret: at no moment can another user read it. */
bool file_replace_private(const char *path, const void *bytes, size_t size, Diag *diag);
/* Removes the drafts that killed processes left in a folder. Those still being written stay. */
void folder_clear_drafts(const char *path);

/* Whether anything has that name, even a broken link. */
bool file_exists(const char *path);
bool file_is_link(const char *path);
/* Whether both exist and are one file or folder, by whatever spelling or link. */
bool file_is_same(const char *path, const char *other);
/* False unless it is a plain file, or a link to one. */
bool file_size(const char *path, size_t *size);
/* Whether it exists somewhere under `folder`, once all links are followed. */
bool file_is_within(const char *path, const char *folder);
/* When it last changed, in nanoseconds since 1970; 0 if there is none. */
int64_t file_changed_ns(const char *path);
bool file_remove(const char *path, Diag *diag);
bool file_rename(const char *path, const char *new_path, Diag *diag);

typedef struct FolderList {
    const char **names; /* sorted by their bytes, without those that start with a dot */
    int32_t count;
} FolderList;

bool folder_list(Arena *arena, const char *path, FolderList *list, Diag *diag);
/* Whether it is a folder, or a link to one. */
bool folder_exists(const char *path);
/* Hidden files count too. */
bool folder_is_empty(const char *path);
/* Its own name, even if `path` is `.` or ends with a slash. */
const char *folder_name(Arena *arena, const char *path);
/* The folder that holds it, spelt as briefly as `path` allows. NULL above the root. */
const char *folder_above(Arena *arena, const char *path);

/* The folder that holds the running program, with links followed. NULL when the system will not say. */
const char *folder_of_program(Arena *arena, Diag *diag);
/* On Windows these three are %APPDATA%, the same again, and %LOCALAPPDATA%.
 * Where the user's programs keep their settings: $XDG_CONFIG_HOME, or else ~/.config. NULL with neither. */
const char *folder_of_settings(Arena *arena);
/* Where they keep their data: $XDG_DATA_HOME, or else ~/.local/share. NULL with neither. */
const char *folder_of_data(Arena *arena);
/* Where they keep what can be had again: $XDG_CACHE_HOME, or else ~/.cache. NULL with neither. */
const char *folder_of_cache(Arena *arena);
/* Makes each missing folder on the way to a file. On the way into the three above, they are private. */
bool folder_make_for(const char *file, Diag *diag);

/* These work on the text alone. "a/b.c" has the folder "a", the name "b.c", the stem "b" and the extension ".c". */
const char *path_join(Arena *arena, const char *start, const char *rest);
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);
const char *path_extension(const char *path);
/* A copy with its backslashes turned. */
char *path_from_windows(Arena *arena, const char *path);
