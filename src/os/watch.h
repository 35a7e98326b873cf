/* A file watcher for hot reload, which polls a few files in each frame. It debounces: a change is reported only once
 * the files have been left alone for a while, since saving a file takes several steps. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The metadata that changes with a file's contents. All zero for a missing file. */
typedef struct FileStamp {
    int64_t size, written_ns, touched_ns;
    uint64_t node;
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamp_equals(FileStamp stamp, FileStamp other);

#define WATCH_ROUND_SECONDS 0.25
#define WATCH_QUIET_SECONDS 0.5
/* The wait for a file that has vanished, which an editor is most often about to write again. */
#define WATCH_ABSENCE_SECONDS 3.0

enum { WATCH_MAX_FILES = 16384, WATCH_MAX_POLLS = 256 /* in one watch_poll */ };

/* Returns the caller's bits for the kinds of the file at `inner`, a path inside the folder. 0 leaves it unwatched. */
typedef unsigned WatchClassifier(const char *inner);

typedef struct Watch Watch;

Watch *watch_create(void);
/* Takes NULL too. */
void watch_destroy(Watch *watch);

/* Watches files at any depth, but not through links to folders. Neither a folder nor a file need exist yet. */
void watch_add_folder(Watch *watch, const char *path, WatchClassifier *classifier);
void watch_add_file(Watch *watch, const char *path, unsigned kinds);

/* Returns the kinds in which some file has changed and all are now quiet. `seconds` counts from any fixed moment. */
unsigned watch_poll(Watch *watch, double seconds);
/* Whether the files of `kinds` are still as the last poll found them. If not, a later poll reports them again. */
bool watch_confirm(Watch *watch, unsigned kinds);
