/* The container that binary files are serialized in: entries that are found by name, so that a reader can meet more or
 * fewer of them than it knows. An entry is a column of integers, or a section of bytes, which may be entries in turn.
 * docs/state.md has the layout. */
#pragma once

#include "base/bytes.h"
#include "base/diag.h"

enum { ARCHIVE_NAME_SIZE = 128, ARCHIVE_MAX_ENTRIES = 4096 };

typedef struct ArchiveName {
    char text[ARCHIVE_NAME_SIZE];
} ArchiveName;

/* An entry's name, as printf would print it. */
PRINTF_LIKE(1, 2) ArchiveName archive_name(const char *format, ...);

/* Where a column lies in memory. */
typedef struct ArchiveColumn {
    void *first;
    size_t width; /* of each integer: 1, 2, 4 or 8 bytes */
    size_t count;
    size_t stride; /* in bytes; 0 when they lie side by side */
    size_t length; /* when each of the `count` is an array of integers, its length; else 0 or 1 */
} ArchiveColumn;

#define COLUMN_OF(first, count) ((ArchiveColumn){(void *)(first), sizeof *(first), (size_t)(count), 0, 1})
/* One member of each record in an array. */
#define COLUMN_OF_MEMBER(records, member, count) \
    ((ArchiveColumn){(void *)&(records)->member, sizeof(records)->member, (size_t)(count), sizeof *(records), 1})

/* A kind of file, and the newest version of it that this program reads and writes. */
typedef struct Format {
    char magic[16];
    const char *noun; /* for messages */
    uint32_t version;
} Format;

/* Each of these starts a run of bytes, and returns the mark that archive_end takes after it. */
size_t archive_begin_file(ByteWriter *writer, const Format *format);
size_t archive_begin_section(ByteWriter *writer, const char *name);
void archive_end(ByteWriter *writer, size_t mark);

void archive_put(ByteWriter *writer, const char *name, ArchiveColumn column);

/* Checks a file's name, version and length, and that it is whole entries. */
bool archive_open(Bytes file, const Format *format, Bytes *entries, Diag *diag);
/* As archive_open, with the error put at `name`. */
bool archive_open_named(Bytes file, const Format *format, const char *name, Bytes *entries, Diag *diag);
/* The version of a file that archive_open has accepted. */
uint32_t archive_version(Bytes file);
/* Whether a section is whole entries. Check this before looking for an entry in it. */
bool archive_is_whole(Bytes entries);

/* A section's contents; empty when it is missing. */
Bytes archive_section(Bytes entries, const char *name);
/* How many integers a column has; -1 when it is missing. */
int64_t archive_count(Bytes entries, const char *name);
/* A missing column leaves the memory as it is. False when the column has another width or length. */
bool archive_get(Bytes entries, const char *name, ArchiveColumn column);
