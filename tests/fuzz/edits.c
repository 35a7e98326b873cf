#include "fuzz/edits.h"

#include "base/archive.h"
#include "base/fixed.h"
#include "base/random.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { HEADER_SIZE = sizeof(Format){0}.magic + 2 * sizeof(uint32_t), MAX_ENTRIES = 4096, MAX_EDITS = 64 };

typedef struct Entry {
    Bytes name, contents;
    uint8_t width;
    uint64_t hash; /* of its name, and of those of the sections around it */
    int inner;     /* how many of the entries after it lie in it */
    bool is_file, dropped;
} Entry;

typedef struct Entries {
    Entry *items;
    int count;
} Entries;

static bool is_file(Bytes bytes) {
    return bytes.size >= HEADER_SIZE && !memcmp(bytes.at, "MYRIAD_", strlen("MYRIAD_"));
}

/* NOLINTNEXTLINE(misc-no-recursion): sections nest, and the file is our own */
static void list_inner(Entries *entries, Entry *outer) {
    Bytes bytes = outer->contents;
    outer->is_file = is_file(bytes);
    if (outer->is_file) (void)bytes_split(&bytes, HEADER_SIZE, &(Bytes){0});
    if (outer->width != 1 || !archive_is_whole(bytes)) return;
    while (bytes.size) {
        REQUIRE(entries->count < MAX_ENTRIES);
        Entry *entry = &entries->items[entries->count++];
        *entry = (Entry){0};
        (void)bytes_split(&bytes, input_byte(&bytes), &entry->name);
        entry->width = input_byte(&bytes);
        (void)bytes_split(&bytes, input_word(&bytes), &entry->contents);
        entry->hash = XXH3_64bits_withSeed(entry->name.at, entry->name.size, outer->hash);
        list_inner(entries, entry);
    }
    outer->inner = (int)(entries->items + entries->count - outer - 1);
}

/* By rank of name rather than by place, so that a stored input keeps its meaning when a format gains a column. */
static Entry *pick(const Entries *entries, uint16_t key) {
    Entry *best = NULL;
    uint64_t best_rank = 0;
    for (Entry *entry = entries->items + 1; entry < entries->items + entries->count; entry++) {
        uint64_t rank = random_hash(entry->hash + key);
        if (rank < best_rank) continue;
        best = entry;
        best_rank = rank;
    }
    REQUIRE(best);
    return best;
}

static size_t rows_of(const Entry *entry) {
    return entry->contents.size / entry->width;
}

/* It grows by repeating itself. Returns its bytes, which are now a copy. */
static uint8_t *resize(Arena *arena, Entry *entry, size_t rows) {
    Bytes old = entry->contents;
    size_t size = rows * entry->width;
    uint8_t *bytes = ARENA_ARRAY(arena, uint8_t, size);
    for (size_t at = 0; old.size && at < size; at += old.size)
        memcpy(bytes + at, old.at, size - at < old.size ? size - at : old.size);
    entry->contents = (Bytes){bytes, size};
    return bytes;
}

static void resize_table(Arena *arena, const Entries *entries, const Entry *column, size_t rows) {
    const uint8_t *dot = memchr(column->name.at, '.', column->name.size);
    size_t prefix = dot ? (size_t)(dot - column->name.at) + 1 : column->name.size;
    for (Entry *entry = entries->items + 1; entry < entries->items + entries->count; entry++)
        if (!entry->inner && entry->name.size >= prefix && !memcmp(entry->name.at, column->name.at, prefix))
            resize(arena, entry, rows);
}

static uint32_t value_at(const Entry *entry, size_t row) {
    uint32_t value = 0;
    if (rows_of(entry))
        memcpy(&value, entry->contents.at + row % rows_of(entry) * entry->width, entry->width < 4 ? entry->width : 4);
    return value;
}

typedef enum Verb {
    VERB_SET,
    VERB_SET_SMALL,
    VERB_SET_EXTREME,
    VERB_ADD,
    VERB_FLIP,
    VERB_COPY_ROW,
    VERB_COPY_COLUMN,
    VERB_RESIZE,
    VERB_RESIZE_TABLE,
    VERB_DROP,
    VERB_COUNT,
} Verb;

static uint32_t new_value(const Entries *entries, const Entry *entry, Verb verb, size_t row, uint32_t operand) {
    static const uint32_t EXTREMES[] = {INT32_MAX, 1U << 31, UINT32_MAX, 1U << 30, INT32_MAX / 2, 1U << 20, 1U << 16};
    switch (verb) {
    case VERB_SET_SMALL: return operand % 32;
    case VERB_SET_EXTREME: return EXTREMES[operand % COUNT_OF(EXTREMES)];
    case VERB_ADD:
        return value_at(entry, row) + (uint32_t)((int32_t)(operand & INT16_MAX) - (int32_t)(operand & 0x8000));
    case VERB_FLIP: return value_at(entry, row) ^ 1U << operand % 32;
    case VERB_COPY_ROW: return value_at(entry, operand);
    case VERB_COPY_COLUMN: return value_at(pick(entries, (uint16_t)operand), operand >> 16);
    default: return operand;
    }
}

static void make_edit(Arena *arena, const Entries *entries, Bytes *edits) {
    enum { ALL_ROWS = 0x80 };
    Entry *entry = pick(entries, input_half(edits));
    uint8_t code = input_byte(edits);
    size_t row = input_half(edits);
    uint32_t operand = input_word(edits);
    Verb verb = (Verb)(code % ALL_ROWS % VERB_COUNT);
    size_t rows = rows_of(entry);
    if (verb == VERB_DROP || entry->inner) {
        entry->dropped = true;
    } else if (verb == VERB_RESIZE) {
        resize(arena, entry, row % (2 * rows + 2));
    } else if (verb == VERB_RESIZE_TABLE) {
        resize_table(arena, entries, entry, row % 1024);
    } else if (rows) {
        uint8_t *bytes = resize(arena, entry, rows);
        size_t first = code & ALL_ROWS ? 0 : row % rows;
        for (row = first; row < (code & ALL_ROWS ? rows : first + 1); row++) {
            uint64_t value = new_value(entries, entry, verb, row, operand);
            memcpy(bytes + row * entry->width, &value, entry->width < sizeof value ? entry->width : sizeof value);
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as list_inner */
static void write_contents(const Entry *outer, ByteWriter *writer) {
    if (!outer->inner) {
        bytes_put(writer, outer->contents.at, outer->contents.size);
        return;
    }
    if (outer->is_file) bytes_put(writer, outer->contents.at, HEADER_SIZE);
    size_t start = writer->size;
    for (const Entry *entry = outer + 1; entry <= outer + outer->inner; entry += entry->inner + 1) {
        if (entry->dropped) continue;
        seed_put_byte(writer, (int)entry->name.size);
        bytes_put(writer, entry->name.at, entry->name.size);
        seed_put_byte(writer, entry->width);
        bytes_put_word(writer, 0);
        size_t mark = writer->size;
        write_contents(entry, writer);
        archive_end(writer, mark);
    }
    if (outer->is_file) archive_end(writer, start);
}

Bytes edits_apply(Arena *arena, Bytes file, Bytes edits) {
    static Entry room[MAX_ENTRIES];
    Entries entries = {room, 1};
    room[0] = (Entry){.contents = file, .width = 1};
    list_inner(&entries, room);
    for (int count = 0; edits.size && count < MAX_EDITS; count++) make_edit(arena, &entries, &edits);

    ByteWriter writer = {.arena = arena};
    bytes_reserve(&writer, file.size / 2);
    write_contents(room, &writer);
    uint8_t *bytes = memcpy(ARENA_RAW_ARRAY(arena, uint8_t, writer.size), writer.bytes, writer.size);
    if (archive_count((Bytes){bytes + HEADER_SIZE, writer.size - HEADER_SIZE}, "hash") == 1) {
        uint64_t hash = XXH3_64bits(bytes, writer.size - sizeof hash);
        memcpy(bytes + writer.size - sizeof hash, &hash, sizeof hash);
    }
    return (Bytes){bytes, writer.size};
}
