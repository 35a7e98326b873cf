/* Reads whole files, and writes them atomically: a write that fails leaves the old file as it was. */
#pragma once

#include "base/archive.h"
#include "base/diag.h"
#include "os/path.h"

#include <stdio.h>

typedef struct FileContents {
    char *bytes; /* ended by a zero that `size` does not count */
    size_t size;
} FileContents;

/* Reads pipes too. Refuses more than `limit` bytes. */
bool file_read(Arena *arena, const char *path, size_t limit, FileContents *contents, Diag *diag);
/* Reads up to `*size` bytes from `start` on; `*size` becomes how many there were. */
bool file_read_part(const char *path, size_t start, void *bytes, size_t *size, Diag *diag);

typedef struct FileReads {
    ByteWriter paths; /* each ends with a zero */
} FileReads;

/* Lists each path that file_read is given from now on; NULL stops that. Only for a process with one thread. */
void file_list_reads(FileReads *reads);

/* Whether `path` is a regular file that starts with the format's magic, whatever its name. */
bool file_has_format(const char *path, const Format *format);

/* A file being written beside its final path. A device or a pipe cannot be replaced, so it is written directly. */
typedef struct FileWriter {
    FILE *stream; /* file_commit reports its errors, so single writes need no check */
    const char *path;
    const char *target;    /* `path` with links followed; NULL when writing directly */
    const char *temporary; /* NULL when writing directly, and once the file is in place */
    int error;             /* the first errno */
    Arena arena;
} FileWriter;

/* After a success, file_commit or file_abandon must follow. It also calls folder_clear_temporaries. */
bool file_begin(FileWriter *writer, const char *path, Diag *diag);
/* Lets whoever may read the new file run it too. */
void file_make_executable(FileWriter *writer);
/* Puts the file in place early, once it is of use, and writing goes on. If false, file_commit will say why. */
bool file_publish(FileWriter *writer);
/* Puts the new file in place if all of it reached the disk, and otherwise removes it. */
bool file_commit(FileWriter *writer, Diag *diag);
/* Closes the file, and removes it unless it was put in place. */
void file_abandon(FileWriter *writer);
/* Whether file_begin would succeed. It leaves the file as it is. */
bool file_can_write(const char *path, Diag *diag);

/* file_begin, one write and file_commit. */
bool file_replace(const char *path, const void *bytes, size_t size, Diag *diag);
/* As file_replace, for a secret: at no moment can another user read it. */
bool file_replace_private(const char *path, const void *bytes, size_t size, Diag *diag);
/* Removes the temporary files that killed processes left in a folder. Those still being written stay. */
void folder_clear_temporaries(const char *path);

/* Outputs are the files that a command was asked to write. Claiming them first means that a bad path is refused before
 * the work starts, and that no output replaces an input or another output, under any name. */

typedef struct Output {
    const char *flag;      /* as messages name it: "--save" */
    const char *path;      /* NULL if it was not asked for; must outlive the command */
    const char *continues; /* the one input that it may replace, as a save does the save that it continues; or NULL */
} Output;

/* Call this before the command reads a file or starts a thread. It replaces any earlier claims, and changes no output.
 */
bool outputs_claim(const Output *outputs, int count, Diag *diag);
/* For a command whose one output is its -o. */
bool outputs_claim_one(const char *path, Diag *diag);
/* Call this once the inputs are read. False if one of them is a claimed output; file_begin refuses that too. */
bool outputs_check(Diag *diag);
/* Counts a file as an input. file_read does so itself, so this is for a file that a library opens. Takes NULL too. */
void outputs_note_input(const char *path);
/* Whether a claimed output would replace a file. If not, there is no need to note any input. */
bool outputs_replace_files(void);
