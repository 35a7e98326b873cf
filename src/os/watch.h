/* Notices when files change, by looking at a few of them in each frame. It tells of a change only once the files have
 * been left alone for a while, since a save takes several steps. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* What changes with a file's contents. It is all zero for a missing file. */
typedef struct FileStamp {
    int64_t size, written_ns, touched_ns;
    uint64_t node;
} FileStamp;

FileStamp file_stamp(const char *path);
bool file_stamp_equals(FileStamp stamp, FileStamp other);

#define WATCH_ROUND_SECONDS 0.25
#define WATCH_QUIET_SECONDS 0.5
/* For a file that has gone, which is most often on its way back. */
#define WATCH_ABSENCE_SECONDS 3.0

enum { WATCH_MOST_FILES = 16384, WATCH_MOST_LOOKS = 256 /* in one poll */ };

/* The kinds, as bits, of a file with that path inside a folder. With none it is not watched. */
typedef unsigned WatchSorter(const char *inner);

typedef struct Watch Watch;

Watch *watch_create(void);
/* Takes NULL too. */
void watch_destroy(Watch *watch);

/* At any depth, but not through links to folders. Here and below, it need not exist yet. */
void watch_add_folder(Watch *watch, const char *path, WatchSorter *sorter);
void watch_add_file(Watch *watch, const char *path, unsigned kinds);

/* The kinds of which some file has changed, and all are now quiet. `seconds` is since any fixed moment. */
unsigned watch_poll(Watch *watch, double seconds);
/* Whether the files of those kinds are still as that poll found them. If not, a later one tells of them again. */
bool watch_confirm(Watch *watch, unsigned kinds);
