#include "base/archive.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct Entry {
    Bytes name, contents;
    uint8_t width;
} Entry;

ArchiveName archive_name(const char *format, ...) {
    ArchiveName name;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

static size_t begin_run(ByteWriter *writer) {
    bytes_put_word(writer, 0);
    return writer->size;
}

static size_t begin_entry(ByteWriter *writer, const char *name, size_t width) {
    size_t length = strlen(name);
    assert(length < ARCHIVE_NAME_SIZE);
    *bytes_extend(writer, 1) = (uint8_t)length;
    bytes_put(writer, name, length);
    *bytes_extend(writer, 1) = (uint8_t)width;
    return begin_run(writer);
}

size_t archive_begin_file(ByteWriter *writer, const Format *format) {
    bytes_put(writer, format->magic, sizeof format->magic);
    bytes_put_word(writer, format->version);
    return begin_run(writer);
}

size_t archive_begin_section(ByteWriter *writer, const char *name) {
    return begin_entry(writer, name, 1);
}

void archive_end(ByteWriter *writer, size_t mark) {
    assert(writer->size - mark <= UINT32_MAX);
    uint32_t size = (uint32_t)(writer->size - mark);
    memcpy(writer->bytes + mark - sizeof size, &size, sizeof size);
}

static size_t item_size(const ArchiveColumn *column) {
    return column->width * (column->length ? column->length : 1);
}

static size_t stride_of(const ArchiveColumn *column) {
    return column->stride ? column->stride : item_size(column);
}

static void copy(uint8_t *to, size_t to_stride, const uint8_t *from, size_t from_stride, const ArchiveColumn *column) {
    size_t count = column->count;
    size_t size = item_size(column);
    if (count && to_stride == from_stride) {
        memcpy(to, from, count * size);
    } else if (size == sizeof(uint32_t)) {
        /* Nearly all state is words, and a copy of a known size is one instruction. */
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++) memcpy(to + i * to_stride, from + i * from_stride, sizeof(uint32_t));
    } else {
        for (size_t i = 0; i < count; i++) memcpy(to + i * to_stride, from + i * from_stride, size);
    }
}

void archive_put(ByteWriter *writer, const char *name, ArchiveColumn column) {
    size_t mark = begin_entry(writer, name, column.width);
    size_t size = item_size(&column);
    copy(bytes_extend(writer, column.count * size), size, column.first, stride_of(&column), &column);
    archive_end(writer, mark);
}

static bool take_entry(Bytes *entries, Entry *entry) {
    uint8_t length;
    uint32_t size;
    return bytes_take(entries, &length, 1) && bytes_split(entries, length, &entry->name) &&
           bytes_take(entries, &entry->width, 1) && bytes_take(entries, &size, sizeof size) &&
           bytes_split(entries, size, &entry->contents) && entry->width && size % entry->width == 0;
}

bool archive_is_whole(Bytes entries) {
    Entry entry;
    for (int count = 0; entries.size; count++)
        if (count == ARCHIVE_MAX_ENTRIES || !take_entry(&entries, &entry)) return false;
    return true;
}

bool archive_open(Bytes file, const Format *format, Bytes *entries, Diag *diag) {
    char magic[sizeof format->magic];
    uint32_t version;
    uint32_t size;
    if (!bytes_take(&file, magic, sizeof magic) || memcmp(magic, format->magic, sizeof magic) != 0)
        return diag_error(diag, NOWHERE, "this is not a Myriad %s", format->noun);
    bool versioned = bytes_take(&file, &version, sizeof version);
    if (versioned && version > format->version)
        return diag_error(diag, NOWHERE,
                          "this %s has version %u, and this Myriad reads up to version %u; update Myriad", format->noun,
                          version, format->version);
    if (!versioned || !bytes_take(&file, &size, sizeof size) || !bytes_split(&file, size, entries))
        return diag_error(diag, NOWHERE, "the %s is cut short", format->noun);
    if (file.size) return diag_error(diag, NOWHERE, "the %s has bytes past its end", format->noun);
    return (version && archive_is_whole(*entries)) || diag_error(diag, NOWHERE, "the %s is damaged", format->noun);
}

bool archive_open_named(Bytes file, const Format *format, const char *name, Bytes *entries, Diag *diag) {
    Diag errors = {0};
    return archive_open(file, format, entries, &errors) || diag_append_at(diag, name, &errors);
}

uint32_t archive_version(Bytes file) {
    uint32_t version;
    memcpy(&version, file.at + sizeof((Format){0}).magic, sizeof version);
    return version;
}

static bool find(Bytes entries, const char *name, Entry *entry) {
    size_t length = strlen(name);
    while (take_entry(&entries, entry))
        if (entry->name.size == length && !memcmp(entry->name.at, name, length)) return true;
    return false;
}

Bytes archive_section(Bytes entries, const char *name) {
    Entry entry;
    return find(entries, name, &entry) ? entry.contents : (Bytes){0};
}

int64_t archive_count(Bytes entries, const char *name) {
    Entry entry;
    return find(entries, name, &entry) ? (int64_t)(entry.contents.size / entry.width) : -1;
}

bool archive_get(Bytes entries, const char *name, ArchiveColumn column) {
    Entry entry;
    if (!find(entries, name, &entry)) return true;
    if (entry.width != column.width || entry.contents.size != column.count * item_size(&column)) return false;
    copy(column.first, stride_of(&column), entry.contents.at, item_size(&column), &column);
    return true;
}
