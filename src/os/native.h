/* What the rest of this layer asks of the operating system, where systems differ. A call that fails sets errno. */
#pragma once

#include "base/arena.h"
#include "os/thread.h"
#include "os/watch.h"

#include <stdio.h>

typedef enum NativeKind { NATIVE_MISSING, NATIVE_FILE, NATIVE_FOLDER, NATIVE_DEVICE /* or a pipe */ } NativeKind;

typedef struct NativeEntry {
    NativeKind kind;
    FileStamp stamp;
    uint64_t volume; /* with the stamp's node, it identifies the file */
} NativeEntry;

/* Follows links. All zero for what is missing. */
NativeEntry native_entry(const char *path);
/* The whole path, with links followed and forward slashes. NULL for what is missing. */
char *native_resolve(Arena *arena, const char *path);
/* A path that leads to the running program. */
const char *native_program(Arena *arena);

/* A new file that is to replace `target`, which need not exist. It is locked until it is closed, and can be
 * renamed meanwhile. Fails with EEXIST if another name should be tried. */
FILE *native_create_draft(const char *draft, const char *target, bool is_private);
/* Removes a draft unless it is locked. */
void native_remove_abandoned_draft(const char *draft);
/* Waits for the disk. */
bool native_sync(FILE *stream);
/* Replaces any file at `new_path` in one step, and waits for the disk. */
bool native_rename(const char *path, const char *new_path);
bool native_make_folder(const char *path, bool is_private);

extern const bool NATIVE_HAS_THREADS;
