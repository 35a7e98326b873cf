#include "cli/crash_marker.h"

#include "os/native.h"

#include <string.h>

#define CRASHED "crashed "
#define TRYING "trying "
enum { LARGEST_FILE = 1 << 16 };

int crash_marker_find(const CrashMarker *marker, const char *name) {
    for (int i = 0; i < marker->crash_count; i++)
        if (!strcmp(marker->crashed[i], name)) return i;
    return -1;
}

/* A name that crashes again moves to the end, so that the choices take turns. */
static void add_crash(CrashMarker *marker, const char *line) {
    char name[GPU_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(line, "\r\n"), line);
    int old = crash_marker_find(marker, name);
    if (old < 0 && marker->crash_count == MAX_CRASHES) old = 0;
    if (old >= 0)
        memmove(marker->crashed + old, marker->crashed + old + 1, (size_t)(--marker->crash_count - old) * sizeof name);
    memcpy(marker->crashed[marker->crash_count++], name, sizeof name);
}

static void read_crashes(CrashMarker *marker, const char *text) {
    const char *last_try = NULL;
    for (const char *line = text; strchr(line, '\n'); line = strchr(line, '\n') + 1) {
        if (!strncmp(line, CRASHED, strlen(CRASHED))) add_crash(marker, line + strlen(CRASHED));
        if (!strncmp(line, TRYING, strlen(TRYING))) last_try = line + strlen(TRYING);
    }
    if (last_try) add_crash(marker, last_try);
}

void crash_marker_open(CrashMarker *marker, const char *path) {
    SCOPED Arena scratch = {0};
    Diag ignored = {0};
    *marker = (CrashMarker){0};
    FileContents old;
    if (file_read(&scratch, path, LARGEST_FILE, &old, &ignored)) {
        native_remove_if_abandoned(path);
        if (file_exists(path)) return;
        read_crashes(marker, old.bytes);
    }
    /* A writer holds its lock for as long as it is open, even once it is published. */
    marker->writing = folder_make_for(path, &ignored) && file_begin(&marker->file, path, &ignored);
    for (int i = 0; marker->writing && i < marker->crash_count; i++)
        (void)fprintf(marker->file.stream, CRASHED "%s\n", marker->crashed[i]);
}

void crash_marker_note(CrashMarker *marker, const char *name) {
    if (!marker->writing) return;
    (void)fprintf(marker->file.stream, TRYING "%s\n", name);
    file_publish(&marker->file);
}

void crash_marker_close(CrashMarker *marker, bool failed) {
    if (!marker->writing) return;
    if (!failed) file_remove(marker->file.path, &(Diag){0});
    file_abandon(&marker->file);
    marker->writing = false;
}
