/* The platform layer under the rest of os/: the calls that differ between POSIX and Windows. A call that fails sets
 * errno. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum NativeKind { NATIVE_MISSING, NATIVE_FILE, NATIVE_FOLDER, NATIVE_DEVICE /* or a pipe */ } NativeKind;

typedef struct NativeEntry {
    NativeKind kind;
    int64_t size, written_ns, touched_ns;
    uint64_t node, volume; /* together they identify the file */
} NativeEntry;

/* Follows links. All zero for what is missing. */
NativeEntry native_entry(const char *path);
/* As fopen. /dev/stdin, /dev/stdout, /dev/stderr and /dev/null work on every system. */
FILE *native_open(const char *path, const char *mode);
/* Whether a device or a pipe may be written, without opening it. */
bool native_device_is_writable(const char *path);
/* The whole path, with links followed and forward slashes. NULL for what is missing. */
char *native_resolve(Arena *arena, const char *path);
/* Keeps the name that the program was started by, for a POSIX system that has no other way to find it. */
void native_note_program(const char *name);
/* A path that leads to the running program. */
const char *native_program(Arena *arena);

/* Creates the temporary file that is to replace `target`, which need not exist. It is locked until it is closed, and
 * can be renamed meanwhile. Fails with EEXIST if another name should be tried. */
FILE *native_create_temporary(const char *temporary, const char *target, bool is_private);
/* Removes a temporary file unless it is locked. */
void native_remove_if_abandoned(const char *temporary);
/* Flushes a file to the disk, as fsync does. */
bool native_sync(FILE *stream);
/* Replaces any file at `new_path` in one step, and waits for the disk. */
bool native_rename(const char *path, const char *new_path);
bool native_make_folder(const char *path, bool is_private);

extern const bool NATIVE_HAS_THREADS;
