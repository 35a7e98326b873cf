/* What the rest of this layer asks of the operating system, where systems differ. A call that fails sets errno. */
#pragma once

#include "base/arena.h"
#include "os/thread.h"
#include "os/watch.h"

#include <stdio.h>

typedef enum HostKind { HOST_MISSING, HOST_FILE, HOST_FOLDER, HOST_DEVICE /* or a pipe */ } HostKind;

typedef struct HostEntry {
    HostKind kind;
    FileStamp stamp;
    uint64_t volume; /* with the stamp's node, it identifies the file */
} HostEntry;

/* Follows links. All zero for what is missing. */
HostEntry host_entry(const char *path);
/* The whole path, with links followed and forward slashes. NULL for what is missing. */
char *host_resolve(Arena *arena, const char *path);
/* A path that leads to the running program. */
const char *host_program(Arena *arena);

/* A new file that is to replace `target`, which need not exist. It is locked until it is closed, and can be
 * renamed meanwhile. Fails with EEXIST if another name should be tried. */
FILE *host_create_draft(const char *draft, const char *target, bool is_private);
/* Removes a draft unless it is locked. */
void host_remove_abandoned_draft(const char *draft);
/* Waits for the disk. */
bool host_sync(FILE *stream);
/* Replaces any file at `new_path` in one step, and waits for the disk. */
bool host_rename(const char *path, const char *new_path);
bool host_make_folder(const char *path, bool is_private);

extern const bool HOST_HAS_THREADS;
