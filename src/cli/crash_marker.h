/* Remembers a crash at start-up. While the graphics start, a locked file names what is being tried. A start that finds
 * the file unlocked knows that its last line crashed or hung. A file that cannot be read or written is no error. */
#pragma once

#include "gpu/gpu.h"
#include "os/file.h"

enum { MAX_CRASHES = 20 };

typedef struct CrashMarker {
    char crashed[MAX_CRASHES][GPU_NAME_SIZE]; /* since the last start that succeeded, the oldest first */
    int crash_count;
    FileWriter file;
    bool writing;
} CrashMarker;

/* `path` must outlive the marker. While another process is starting with the same file, this marker does nothing. */
void crash_marker_open(CrashMarker *marker, const char *path);
/* Returns once the name is on the disk. */
void crash_marker_note(CrashMarker *marker, const char *name);
/* The index in `crashed`, or -1. */
int crash_marker_find(const CrashMarker *marker, const char *name);
/* Unless the start has `failed`, every crash is forgotten. Only the first call counts. */
void crash_marker_close(CrashMarker *marker, bool failed);
