/* A new file is a locked temporary beside its target until a rename puts it in place.
 */
#include "os/file.h"

#include "os/clock.h"
#include "os/native.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

/* A temporary file's name ends with the mark, a number and the extension. */
#define TEMP_MARK ".myriad-"
#define TEMP_EXTENSION ".tmp"

enum { TEMP_DIGITS = 16, MAX_TEMP_STEM = 200 /* a name may have 255 bytes */, TEMP_TRIES = 8 };

enum { READ_SIZE = 64 * 1024, MAX_OUTPUTS = 8 };

typedef struct Claim {
    Output output;
    bool guarded; /* it exists, and is not the input that it may replace */
    atomic_bool was_read;
} Claim;

/* Global, since inputs are read in many layers, and none of them may be missed. */
static Claim claims[MAX_OUTPUTS];
static int claim_count;

/* Files that do not exist yet are the same if their folders and their names are. */
static bool name_one_file(const char *path, const char *other) {
    NativeKind kind = native_entry(path).kind;
    /* A device such as /dev/null can take any number of outputs. */
    if (kind != NATIVE_MISSING) return kind == NATIVE_FILE && file_is_same(path, other);
    SCOPED Arena scratch = {0};
    return !strcmp(path_name(path), path_name(other)) &&
           file_is_same(path_folder(&scratch, path), path_folder(&scratch, other));
}

static bool claim(const Output *output, Diag *diag) {
    for (const Claim *other = claims; other < claims + claim_count; other++)
        if (name_one_file(output->path, other->output.path))
            return diag_error(diag, (Where){.file = output->path}, "%s and %s name the same file; give each its own",
                              other->output.flag, output->flag);
    if (!file_can_write(output->path, diag)) return false;
    assert(claim_count < MAX_OUTPUTS);
    Claim *added = &claims[claim_count++];
    added->output = *output;
    added->guarded =
        file_size(output->path, &(size_t){0}) && !(output->continues && file_is_same(output->path, output->continues));
    added->was_read = false;
    return true;
}

bool outputs_claim(const Output *outputs, int count, Diag *diag) {
    bool claimed = true;
    claim_count = 0;
    for (const Output *output = outputs; output < outputs + count; output++)
        if (output->path && !claim(output, diag)) claimed = false;
    return claimed;
}

bool outputs_claim_one(const char *path, Diag *diag) {
    return outputs_claim(&(Output){"-o", path, NULL}, 1, diag);
}

bool outputs_replace_files(void) {
    for (const Claim *each = claims; each < claims + claim_count; each++)
        if (each->guarded) return true;
    return false;
}

void outputs_note_input(const char *path) {
    for (Claim *each = claims; path && each < claims + claim_count; each++)
        if (each->guarded && file_is_same(path, each->output.path)) each->was_read = true;
}

static bool check_not_input(const Claim *checked, Diag *diag) {
    return !checked->was_read ||
           diag_error(diag, (Where){.file = checked->output.path},
                      "%s would replace this file, which is an input; choose another name", checked->output.flag);
}

bool outputs_check(Diag *diag) {
    bool spared = true;
    for (const Claim *each = claims; each < claims + claim_count; each++)
        spared = check_not_input(each, diag) && spared;
    return spared;
}

/* False if `path` is a claimed output that has since been read as an input. */
static bool outputs_allow(const char *path, Diag *diag) {
    for (const Claim *each = claims; each < claims + claim_count; each++)
        if (!strcmp(path, each->output.path)) return check_not_input(each, diag);
    return true;
}

static bool report_read(Diag *diag, const char *path) {
    return diag_error(diag, (Where){.file = path}, "cannot read the file: %s", strerror(errno));
}

static bool report_excess(Diag *diag, const char *path, size_t limit) {
    return diag_error(diag, (Where){.file = path}, "the file is larger than the limit of %zu bytes", limit);
}

/* Global for the same reason as the claims. */
static FileReads *listed_reads;

void file_list_reads(FileReads *reads) {
    listed_reads = reads;
}

bool file_read(Arena *arena, const char *path, size_t limit, FileContents *contents, Diag *diag) {
    if (listed_reads) bytes_put(&listed_reads->paths, path, strlen(path) + 1);
    outputs_note_input(path);
    size_t size;
    if (file_size(path, &size) && size > limit) return report_excess(diag, path, limit);
    FILE *stream = native_open(path, "rb");
    if (!stream) return report_read(diag, path);
    SCOPED Arena scratch = {0};
    /* A pipe has no size to ask for, so this reads until the end, or until it is past the limit. */
    ByteWriter read = {.arena = &scratch};
    while (!feof(stream) && !ferror(stream) && read.size <= limit) {
        bytes_reserve(&read, READ_SIZE);
        read.size += fread(read.bytes + read.size, 1, READ_SIZE, stream);
    }
    bool whole = !ferror(stream) || report_read(diag, path);
    (void)fclose(stream);
    if (read.size > limit) return report_excess(diag, path, limit);
    bytes_put(&read, "", 1);
    if (whole)
        *contents =
            (FileContents){memcpy(ARENA_RAW_ARRAY(arena, char, read.size), read.bytes, read.size), read.size - 1};
    return whole;
}

bool file_read_part(const char *path, size_t start, void *bytes, size_t *size, Diag *diag) {
    outputs_note_input(path);
    FILE *stream = native_open(path, "rb");
    if (!stream) return report_read(diag, path);
    *size = fseek(stream, (long)start, SEEK_SET) ? 0 : fread(bytes, 1, *size, stream);
    bool read = !ferror(stream) || report_read(diag, path);
    (void)fclose(stream);
    return read;
}

bool file_has_format(const char *path, const Format *format) {
    char magic[sizeof format->magic];
    size_t size = sizeof magic;
    /* Reading from a pipe would consume it. */
    return file_size(path, &(size_t){0}) && file_read_part(path, 0, magic, &size, &(Diag){0}) && size == sizeof magic &&
           !memcmp(magic, format->magic, size);
}

static bool report_write(Diag *diag, const char *path, int error) {
    return diag_error(diag, (Where){.file = path}, "cannot write the file: %s", strerror(error));
}

static bool is_temporary(const char *name) {
    size_t size = strlen(name);
    size_t ending = strlen(TEMP_MARK TEMP_EXTENSION) + TEMP_DIGITS;
    if (size < ending || strncmp(name + size - ending, TEMP_MARK, strlen(TEMP_MARK)) != 0) return false;
    const char *digits = name + size - ending + strlen(TEMP_MARK);
    return strspn(digits, "0123456789abcdef") == TEMP_DIGITS && !strcmp(digits + TEMP_DIGITS, TEMP_EXTENSION);
}

void folder_clear_temporaries(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) return;
    SCOPED Arena scratch = {0};
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_temporary(entry->d_name)) native_remove_if_abandoned(path_join(&scratch, path, entry->d_name));
    (void)closedir(folder);
}

static void open_temporary(FileWriter *writer, bool is_private) {
    Arena *arena = &writer->arena;
    const char *resolved = native_resolve(arena, writer->path);
    writer->target = resolved ? resolved : arena_format(arena, "%s", writer->path);
    const char *folder = path_folder(arena, writer->target);
    const char *stem = strlen(path_name(writer->target)) > MAX_TEMP_STEM ? "" : path_name(writer->target);
    folder_clear_temporaries(folder);
    for (int tries = 0; tries < TEMP_TRIES; tries++) {
        uint64_t number = (uint64_t)clock_now_ns() + (uint64_t)tries;
        writer->temporary = path_join(
            arena, folder, arena_format(arena, "%s" TEMP_MARK "%0*" PRIx64 TEMP_EXTENSION, stem, TEMP_DIGITS, number));
        writer->stream = native_create_temporary(writer->temporary, writer->target, is_private);
        if (writer->stream || errno != EEXIST) return;
    }
}

static bool begin(FileWriter *writer, const char *path, bool is_private, Diag *diag) {
    *writer = (FileWriter){.path = path};
    if (!outputs_allow(path, diag)) return false;
    NativeKind old = native_entry(path).kind;
    if (old == NATIVE_FOLDER) return report_write(diag, path, EISDIR);
    if (old == NATIVE_DEVICE)
        writer->stream = native_open(path, "wb");
    else if (!access(path, W_OK) || errno == ENOENT) /* a rename would replace even a read-only file */
        open_temporary(writer, is_private);
    if (writer->stream) return true;
    report_write(diag, path, errno);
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
    /* The temporary file is renamed while it is open, since closing it would unlock it. */
    if (native_sync(writer->stream) && (!writer->temporary || native_rename(writer->temporary, writer->target)))
        writer->temporary = NULL;
    else
        writer->error = errno;
    return !writer->error;
}

void file_abandon(FileWriter *writer) {
    if (fclose(writer->stream) && !writer->error) writer->error = errno;
    if (writer->temporary) (void)remove(writer->temporary);
    arena_free(&writer->arena);
}

bool file_commit(FileWriter *writer, Diag *diag) {
    file_publish(writer);
    file_abandon(writer);
    return !writer->error || report_write(diag, writer->path, writer->error);
}

bool file_can_write(const char *path, Diag *diag) {
    /* Opening a pipe would wait for its reader, and closing it would end that reader's input. */
    if (native_entry(path).kind == NATIVE_DEVICE)
        return native_device_is_writable(path) || report_write(diag, path, errno);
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
