/* The writing half of file.h. A new file is a locked draft beside its target until a rename puts it in place. */
#include "os/file.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/outputs.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* A draft's name ends with the mark, a number and the extension. */
#define DRAFT_MARK ".myriad-"
#define DRAFT_EXTENSION ".tmp"

enum { DRAFT_DIGITS = 16, LONGEST_DRAFT_STEM = 200 /* a name may have 255 bytes */, DRAFT_TRIES = 8 };

static bool report(Diag *diag, const char *path, int error) {
    return diag_error(diag, (Where){.file = path}, "cannot write the file: %s", strerror(error));
}

static bool is_draft(const char *name) {
    size_t size = strlen(name);
    size_t ending = strlen(DRAFT_MARK DRAFT_EXTENSION) + DRAFT_DIGITS;
    if (size < ending || strncmp(name + size - ending, DRAFT_MARK, strlen(DRAFT_MARK)) != 0) return false;
    const char *digits = name + size - ending + strlen(DRAFT_MARK);
    return strspn(digits, "0123456789abcdef") == DRAFT_DIGITS && !strcmp(digits + DRAFT_DIGITS, DRAFT_EXTENSION);
}

void folder_clear_drafts(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) return;
    Arena scratch = {0};
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_draft(entry->d_name)) native_remove_abandoned_draft(path_join(&scratch, path, entry->d_name));
    arena_free(&scratch);
    (void)closedir(folder);
}

static void open_draft(FileWriter *writer, bool is_private) {
    Arena *arena = &writer->arena;
    const char *resolved = native_resolve(arena, writer->path);
    writer->target = resolved ? resolved : arena_format(arena, "%s", writer->path);
    const char *folder = path_folder(arena, writer->target);
    const char *stem = strlen(path_name(writer->target)) > LONGEST_DRAFT_STEM ? "" : path_name(writer->target);
    folder_clear_drafts(folder);
    for (int tries = 0; tries < DRAFT_TRIES; tries++) {
        uint64_t number = (uint64_t)clock_now_ns() + (uint64_t)tries;
        writer->draft =
            path_join(arena, folder,
                      arena_format(arena, "%s" DRAFT_MARK "%0*" PRIx64 DRAFT_EXTENSION, stem, DRAFT_DIGITS, number));
        writer->stream = native_create_draft(writer->draft, writer->target, is_private);
        if (writer->stream || errno != EEXIST) return;
    }
}

static bool begin(FileWriter *writer, const char *path, bool is_private, Diag *diag) {
    *writer = (FileWriter){.path = path};
    if (!outputs_allow(path, diag)) return false;
    NativeKind old = native_entry(path).kind;
    if (old == NATIVE_FOLDER) return report(diag, path, EISDIR);
    if (old == NATIVE_DEVICE)
        writer->stream = fopen(path, "wb");
    else if (!access(path, W_OK) || errno == ENOENT) /* a rename would replace even a read-only file */
        open_draft(writer, is_private);
    if (writer->stream) return true;
    report(diag, path, errno);
    arena_free(&writer->arena);
    return false;
}

bool file_begin(FileWriter *writer, const char *path, Diag *diag) {
    return begin(writer, path, false, diag);
}

bool file_publish(FileWriter *writer) {
    /* An earlier write that failed has left its reason in errno, unless something since has cleared it. */
    if (!writer->error && (fflush(writer->stream) || ferror(writer->stream))) writer->error = errno ? errno : EIO;
    if (writer->error || !writer->target) return !writer->error;
    /* The draft is renamed while it is open, since closing it would unlock it. */
    if (native_sync(writer->stream) && (!writer->draft || native_rename(writer->draft, writer->target)))
        writer->draft = NULL;
    else
        writer->error = errno;
    return !writer->error;
}

void file_abandon(FileWriter *writer) {
    if (fclose(writer->stream) && !writer->error) writer->error = errno;
    if (writer->draft) (void)remove(writer->draft);
    arena_free(&writer->arena);
}

bool file_commit(FileWriter *writer, Diag *diag) {
    file_publish(writer);
    file_abandon(writer);
    return !writer->error || report(diag, writer->path, writer->error);
}

bool file_can_write(const char *path, Diag *diag) {
    /* Opening a pipe would wait for its reader, and closing it would end that reader's input. */
    if (native_entry(path).kind == NATIVE_DEVICE) return !access(path, W_OK) || report(diag, path, errno);
    FileWriter writer;
    if (!file_begin(&writer, path, diag)) return false;
    file_abandon(&writer);
    return true;
}

static bool replace(const char *path, const void *bytes, size_t size, bool is_private, Diag *diag) {
    FileWriter writer;
    if (!begin(&writer, path, is_private, diag)) return false;
    (void)fwrite(bytes, 1, size, writer.stream);
    return file_commit(&writer, diag);
}

bool file_replace(const char *path, const void *bytes, size_t size, Diag *diag) {
    return replace(path, bytes, size, false, diag);
}

bool file_replace_private(const char *path, const void *bytes, size_t size, Diag *diag) {
    return replace(path, bytes, size, true, diag);
}
