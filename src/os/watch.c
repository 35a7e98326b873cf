#include "os/watch.h"

#include "os/native.h"
#include "os/path.h"

#include <string.h>

enum { MAX_DEPTH = 12 };

typedef struct WatchedPath {
    const char *path;
    size_t root_size;            /* of the part of the path that a classifier is not shown */
    WatchClassifier *classifier; /* only a folder has one */
    unsigned kinds;
    int depth;
    FileStamp seen, reported;
    double quiet_at;
} WatchedPath;

struct Watch {
    Arena arena;
    WatchedPath *entries;
    int32_t count, next;
    double seconds, polls_due;
    unsigned changed; /* kinds */
};

FileStamp file_stamp(const char *path) {
    NativeEntry entry = native_entry(path);
    return (FileStamp){entry.size, entry.written_ns, entry.touched_ns, entry.node};
}

bool file_stamp_equals(FileStamp stamp, FileStamp other) {
    return stamp.size == other.size && stamp.written_ns == other.written_ns && stamp.touched_ns == other.touched_ns &&
           stamp.node == other.node;
}

static bool is_missing(FileStamp stamp) {
    return file_stamp_equals(stamp, (FileStamp){0});
}

Watch *watch_create(void) {
    Watch *watch = ARENA_NEW_OWNER(Watch);
    watch->entries = ARENA_ARRAY(&watch->arena, WatchedPath, WATCH_MAX_FILES);
    return watch;
}

void watch_destroy(Watch *watch) {
    if (watch) arena_free(&watch->arena);
}

static void add(Watch *watch, WatchedPath entry) {
    if (watch->count == WATCH_MAX_FILES) return;
    entry.path = arena_format(&watch->arena, "%s", entry.path);
    watch->entries[watch->count++] = entry;
}

/* Whether `path` is among the first `count` entries. */
static bool is_known(const Watch *watch, int32_t count, const char *path) {
    for (int32_t i = 0; i < count; i++)
        if (!strcmp(watch->entries[i].path, path)) return true;
    return false;
}

/* Adds the files in a folder. Each counts as missing until it is first polled. */
static void add_children(Watch *watch, const WatchedPath *folder, bool again) {
    SCOPED Arena scratch = {0};
    FolderList names = {0};
    int32_t known = again ? watch->count : 0;
    if (folder_exists(folder->path)) folder_list(&scratch, folder->path, &names, &(Diag){0});
    for (int32_t i = 0; i < names.count; i++) {
        WatchedPath entry = {path_join(&scratch, folder->path, names.names[i]), folder->root_size,
                             .depth = folder->depth + 1};
        const char *inner = entry.path + entry.root_size;
        if (!folder_exists(entry.path))
            entry.kinds = folder->classifier(inner + (*inner == '/'));
        else if (!file_is_link(entry.path) && entry.depth < MAX_DEPTH)
            entry.classifier = folder->classifier;
        if ((entry.kinds || entry.classifier) && !is_known(watch, known, entry.path)) add(watch, entry);
    }
}

/* True if the file has changed since it was last polled. */
static bool poll_path(Watch *watch, WatchedPath *entry) {
    FileStamp stamp = file_stamp(entry->path);
    if (file_stamp_equals(stamp, entry->seen)) return false;
    entry->seen = stamp;
    entry->quiet_at = watch->seconds +
                      (is_missing(stamp) && !is_missing(entry->reported) ? WATCH_ABSENCE_SECONDS : WATCH_QUIET_SECONDS);
    watch->changed |= entry->kinds;
    if (entry->classifier) add_children(watch, entry, true);
    return true;
}

static void record_stamps(Watch *watch, int32_t first) {
    for (WatchedPath *entry = watch->entries + first; entry < watch->entries + watch->count; entry++) {
        entry->seen = entry->reported = file_stamp(entry->path);
        if (entry->classifier) add_children(watch, entry, false);
    }
}

void watch_add_folder(Watch *watch, const char *path, WatchClassifier *classifier) {
    int32_t first = watch->count;
    add(watch, (WatchedPath){path, strlen(path), .classifier = classifier});
    record_stamps(watch, first);
}

void watch_add_file(Watch *watch, const char *path, unsigned kinds) {
    int32_t first = watch->count;
    if (!is_known(watch, first, path)) add(watch, (WatchedPath){path, .kinds = kinds});
    record_stamps(watch, first);
}

bool watch_confirm(Watch *watch, unsigned kinds) {
    bool still = true;
    for (WatchedPath *entry = watch->entries; entry < watch->entries + watch->count; entry++)
        if ((entry->classifier || entry->kinds & kinds) && poll_path(watch, entry)) still &= entry->classifier != NULL;
    if (!still) watch->changed |= kinds;
    return still;
}

static unsigned quiet_kinds(const Watch *watch) {
    unsigned quiet = watch->changed;
    for (const WatchedPath *entry = watch->entries; quiet && entry < watch->entries + watch->count; entry++)
        if (entry->quiet_at > watch->seconds) quiet &= ~entry->kinds;
    return quiet;
}

unsigned watch_poll(Watch *watch, double seconds) {
    watch->polls_due += (seconds - watch->seconds) / WATCH_ROUND_SECONDS * watch->count;
    watch->seconds = seconds;
    int32_t limit = watch->count < WATCH_MAX_POLLS ? watch->count : WATCH_MAX_POLLS;
    if (watch->polls_due > limit) watch->polls_due = limit;
    while (watch->polls_due >= 1) {
        poll_path(watch, &watch->entries[watch->next]);
        watch->next = (watch->next + 1) % watch->count;
        watch->polls_due--;
    }
    /* Some of the files were last polled up to a round ago. */
    if (quiet_kinds(watch)) watch_confirm(watch, quiet_kinds(watch));
    unsigned quiet = quiet_kinds(watch);
    for (WatchedPath *entry = watch->entries; quiet && entry < watch->entries + watch->count; entry++)
        if (entry->kinds & quiet) entry->reported = entry->seen;
    watch->changed &= ~quiet;
    return quiet;
}
