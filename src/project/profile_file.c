#include "project/profile_file.h"

#include "base/decimal.h"
#include "script/profile.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { VERSION = 1, MAX_FILE_SIZE = 2 * PROFILE_MAX_SIZE };

static const char *checksum_of(Arena *arena, const char *text, size_t size) {
    return arena_format(arena, "%016" PRIx64, (uint64_t)XXH3_64bits(text, size));
}

/* The heading is judged alone, since a newer version may keep anything after it. A file that a maker writes by hand has
 * no checksum. */
static ProfileStatus check_heading(Arena *arena, const char *path, const char *bytes, size_t size, Diag *diag) {
    size_t length = strcspn(bytes, "\n");
    TextReader reader;
    Span line = {0};
    int32_t version;
    Where where = {path, 1, 1};
    if (!text_open(&reader, path, bytes, length, "", &(Diag){0}) || !text_next_line(&reader, &line) ||
        !span_take_if(&line, "MYRIAD_PROFILE") ||
        !decimal_read(span_take_word(&line), (Quantity){"the version", 1, 1, INT32_MAX}, &version, &(Diag){0})) {
        diag_error(diag, where, "this is no profile, or a damaged one: it does not start with `MYRIAD_PROFILE %d`",
                   VERSION);
        return PROFILE_DAMAGED;
    }
    if (version > VERSION) {
        diag_error(diag, where, "this profile is of version %d, and needs a newer Myriad; this one reads %d", version,
                   VERSION);
        return PROFILE_REFUSED;
    }
    Span checksum = span_take_word(&line);
    if (length < size &&
        (!checksum.size || span_is(checksum, checksum_of(arena, bytes + length + 1, size - length - 1))))
        return PROFILE_GOOD;
    diag_error(diag, where,
               "the profile is damaged; if it was edited on purpose, take the checksum off its first line");
    return PROFILE_DAMAGED;
}

ProfileStatus profile_file_read(Arena *arena, const char *path, const char **text, Diag *diag) {
    SCOPED Arena scratch = {0};
    FileContents file;
    *text = "";
    if (!file_exists(path)) return PROFILE_MISSING;
    if (!file_read(&scratch, path, MAX_FILE_SIZE, &file, diag)) return PROFILE_REFUSED;
    ProfileStatus status = check_heading(&scratch, path, file.bytes, file.size, diag);
    if (status != PROFILE_GOOD) return status;
    /* The heading's line end stays, so that errors have the file's line numbers. */
    size_t heading = strcspn(file.bytes, "\n");
    const char *normal = profile_normalise(arena, (TextFile){path, file.bytes + heading, file.size - heading}, diag);
    if (normal) *text = normal;
    return normal ? PROFILE_GOOD : PROFILE_DAMAGED;
}

static bool set_aside(Arena *arena, const char *path, Diag *diag) {
    const char *aside = arena_format(arena, "%s.damaged", path);
    for (int number = 2; file_exists(aside); number++) aside = arena_format(arena, "%s.damaged-%d", path, number);
    return file_rename(path, aside, diag);
}

static const char *with_changes(Arena *arena, const char *base, const ProfileUpdate *update, Diag *diag) {
    const char *both = arena_format(arena, "%s%s", base, update->changes);
    return profile_normalise(arena, (TextFile){update->path, both, strlen(both)}, diag);
}

static bool update_locked(Arena *arena, const ProfileUpdate *update, ProfileOutcome *outcome, Diag *diag) {
    const char *present;
    Diag errors = {0};
    ProfileStatus status = profile_file_read(arena, update->path, &present, &errors);
    if (status == PROFILE_REFUSED) {
        diag_append(diag, &errors);
        return false;
    }
    if (!update->base) outcome->text = with_changes(arena, present, update, diag);
    const char *text = outcome->text;
    if (!text) return false;
    outcome->is_stored = status == PROFILE_GOOD && !strcmp(text, present);
    if (outcome->is_stored || (status == PROFILE_GOOD && update->keeps_earlier)) return true;
    const char *whole =
        arena_format(arena, "MYRIAD_PROFILE %d %s\n%s", VERSION, checksum_of(arena, text, strlen(text)), text);
    outcome->is_stored = (status != PROFILE_DAMAGED || set_aside(arena, update->path, diag)) &&
                         file_replace(update->path, whole, strlen(whole), diag);
    return outcome->is_stored;
}

bool profile_file_update(Arena *arena, const ProfileUpdate *update, ProfileOutcome *outcome, Diag *diag) {
    *outcome = (ProfileOutcome){update->base ? with_changes(arena, update->base, update, diag) : NULL, false};
    if ((update->base && !outcome->text) || !folder_make_for(update->path, diag)) return false;
    FolderLock lock;
    if (!folder_lock(path_folder(arena, update->path), &lock))
        return diag_error(diag, (Where){.file = update->path}, "cannot write the profile: %s", strerror(errno));
    bool done = update_locked(arena, update, outcome, diag);
    folder_unlock(lock);
    return done;
}
