#include "os/watch.h"

#include "os/file.h"
#include "os/native.h"

#include <string.h>

enum { DEEPEST = 12 };

typedef struct Entry {
    const char *path;
    size_t root_size;    /* of the part of the path that a sorter is not shown */
    WatchSorter *sorter; /* only a folder has one */
    unsigned kinds;
    int depth;
    FileStamp seen, told;
    double quiet_at;
} Entry;

struct Watch {
    Arena arena;
    Entry *entries;
    int32_t count, next;
    double seconds, looks_owed;
    unsigned changed; /* kinds */
};

FileStamp file_stamp(const char *path) {
    return native_entry(path).stamp;
}

bool file_stamp_equals(FileStamp stamp, FileStamp other) {
    return stamp.size == other.size && stamp.written_ns == other.written_ns && stamp.touched_ns == other.touched_ns &&
           stamp.node == other.node;
}

static bool is_missing(FileStamp stamp) {
    return file_stamp_equals(stamp, (FileStamp){0});
}

Watch *watch_create(void) {
    Arena arena = {0};
    Watch *watch = ARENA_NEW(&arena, Watch);
    watch->entries = ARENA_ARRAY(&arena, Entry, WATCH_MOST_FILES);
    watch->arena = arena;
    return watch;
}

void watch_destroy(Watch *watch) {
    if (!watch) return;
    Arena arena = watch->arena;
    arena_free(&arena);
}

static void add(Watch *watch, Entry entry) {
    if (watch->count == WATCH_MOST_FILES) return;
    entry.path = arena_format(&watch->arena, "%s", entry.path);
    watch->entries[watch->count++] = entry;
}

/* Among the first `count`. */
static bool is_known(const Watch *watch, int32_t count, const char *path) {
    for (int32_t i = 0; i < count; i++)
        if (!strcmp(watch->entries[i].path, path)) return true;
    return false;
}

/* What it adds is taken to be missing, until it is first looked at. */
static void list(Watch *watch, const Entry *folder, bool again) {
    Arena scratch = {0};
    FolderList names = {0};
    int32_t known = again ? watch->count : 0;
    if (folder_exists(folder->path)) folder_list(&scratch, folder->path, &names, &(Diag){0});
    for (int32_t i = 0; i < names.count; i++) {
        Entry entry = {path_join(&scratch, folder->path, names.names[i]), folder->root_size,
                       .depth = folder->depth + 1};
        const char *inner = entry.path + entry.root_size;
        if (!folder_exists(entry.path))
            entry.kinds = folder->sorter(inner + (*inner == '/'));
        else if (!file_is_link(entry.path) && entry.depth < DEEPEST)
            entry.sorter = folder->sorter;
        if ((entry.kinds || entry.sorter) && !is_known(watch, known, entry.path)) add(watch, entry);
    }
    arena_free(&scratch);
}

/* True if it has changed since the last look. */
static bool look(Watch *watch, Entry *entry) {
    FileStamp stamp = file_stamp(entry->path);
    if (file_stamp_equals(stamp, entry->seen)) return false;
    entry->seen = stamp;
    entry->quiet_at =
        watch->seconds + (is_missing(stamp) && !is_missing(entry->told) ? WATCH_ABSENCE_SECONDS : WATCH_QUIET_SECONDS);
    watch->changed |= entry->kinds;
    if (entry->sorter) list(watch, entry, true);
    return true;
}

static void take_as_they_are(Watch *watch, int32_t first) {
    for (Entry *entry = watch->entries + first; entry < watch->entries + watch->count; entry++) {
        entry->seen = entry->told = file_stamp(entry->path);
        if (entry->sorter) list(watch, entry, false);
    }
}

void watch_add_folder(Watch *watch, const char *path, WatchSorter *sorter) {
    int32_t first = watch->count;
    add(watch, (Entry){path, strlen(path), .sorter = sorter});
    take_as_they_are(watch, first);
}

void watch_add_file(Watch *watch, const char *path, unsigned kinds) {
    int32_t first = watch->count;
    if (!is_known(watch, first, path)) add(watch, (Entry){path, .kinds = kinds});
    take_as_they_are(watch, first);
}

bool watch_confirm(Watch *watch, unsigned kinds) {
    bool still = true;
    for (Entry *entry = watch->entries; entry < watch->entries + watch->count; entry++)
        if ((entry->sorter || entry->kinds & kinds) && look(watch, entry)) still &= entry->sorter != NULL;
    if (!still) watch->changed |= kinds;
    return still;
}

static unsigned quiet_kinds(const Watch *watch) {
    unsigned quiet = watch->changed;
    for (const Entry *entry = watch->entries; quiet && entry < watch->entries + watch->count; entry++)
        if (entry->quiet_at > watch->seconds) quiet &= ~entry->kinds;
    return quiet;
}

unsigned watch_poll(Watch *watch, double seconds) {
    watch->looks_owed += (seconds - watch->seconds) / WATCH_ROUND_SECONDS * watch->count;
    watch->seconds = seconds;
    int32_t most = watch->count < WATCH_MOST_LOOKS ? watch->count : WATCH_MOST_LOOKS;
    if (watch->looks_owed > most) watch->looks_owed = most;
    while (watch->looks_owed >= 1) {
        look(watch, &watch->entries[watch->next]);
        watch->next = (watch->next + 1) % watch->count;
        watch->looks_owed--;
    }
    /* The last look at some of them may be a round old. */
    if (quiet_kinds(watch)) watch_confirm(watch, quiet_kinds(watch));
    unsigned quiet = quiet_kinds(watch);
    for (Entry *entry = watch->entries; quiet && entry < watch->entries + watch->count; entry++)
        if (entry->kinds & quiet) entry->told = entry->seen;
    watch->changed &= ~quiet;
    return quiet;
}
