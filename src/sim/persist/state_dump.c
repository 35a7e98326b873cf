/* A dump holds, for each table, how many records follow, and then each one's key and words. The key is its index, or
 * for a unit its slot. */
#include "sim/persist/state_dump.h"

#include "sim/persist/tables.h"
#include "sim/units.h"

static void dump_table(const World *world, const StateTable *table, bool whole, ByteWriter *writer) {
    const int32_t *row_of = world->units.row_of;
    bool living_only = state_count(table) && (table->columns || (table->by_slot && !whole));
    int32_t end = living_only ? world->capacity : state_count(table);
    size_t count = 0;
    for (int32_t key = 0; key < end; key++) count += !living_only || row_of[key] >= 0;
    bytes_put_word(writer, (uint32_t)count);
    if (!count) return;
    size_t size = (1 + table_record_words(table)) * sizeof(uint32_t);
    uint8_t *records = bytes_extend(writer, count * size);
    for (int32_t key = 0, i = 0; key < end; key++)
        if (!living_only || row_of[key] >= 0) memcpy(records + (size_t)i++ * size, &key, sizeof key);
    size_t offset = 0;
    FOR_WORD_COLUMNS (column, table) {
        offset += sizeof(uint32_t);
        for (uint8_t *record = records; record < records + count * size; record += size) {
            int32_t key;
            memcpy(&key, record, sizeof key);
            uint32_t word = word_get(&column, table->columns ? row_of[key] : key);
            memcpy(record + offset, &word, sizeof word);
        }
    }
}

void state_dump_take(const World *world, bool whole, ByteWriter *writer) {
    WorldTables tables;
    tables_list(world, &tables);
    for (int i = 0; i < TABLE_COUNT; i++) dump_table(world, &tables.all[i], whole, writer);
}

/* Reads one table of a dump. */
typedef struct DumpReader {
    Bytes *dump;
    int32_t left;
    size_t record_size;
    int32_t key; /* of the present record; INT32_MAX past the last */
    Bytes words;
} DumpReader;

static void next_record(DumpReader *reader) {
    if (reader->left-- <= 0 || !bytes_take(reader->dump, &reader->key, sizeof reader->key) ||
        !bytes_split(reader->dump, reader->record_size, &reader->words))
        reader->key = INT32_MAX;
}

static DumpReader first_record(Bytes *dump, const StateTable *table) {
    DumpReader reader = {dump, .record_size = table_record_words(table) * sizeof(uint32_t)};
    bytes_take(dump, &reader.left, sizeof reader.left);
    next_record(&reader);
    return reader;
}

typedef struct DesyncReport {
    const World *world;
    Arena *arena;
    const char *lines;
    int room; /* for more lines */
} DesyncReport;

static const char *record_name(const DesyncReport *report, const StateTable *table, int32_t key) {
    const World *world = report->world;
    if (!table->columns && !table->by_slot) return arena_format(report->arena, "row %d", key);
    int32_t row = world->units.row_of[key];
    if (row < 0) return arena_format(report->arena, "the unit in slot %d", key);
    return arena_format(report->arena, "unit %d (%s of player %d)", world->units.id[row], unit_type(world, row)->name,
                        unit_player(world, row));
}

static void compare_records(DesyncReport *report, const StateTable *table, int32_t key, Bytes ours, Bytes theirs) {
    FOR_WORD_COLUMNS (column, table) {
        int32_t here = 0;
        int32_t there = 0;
        bytes_take(&ours, &here, sizeof here);
        bytes_take(&theirs, &there, sizeof there);
        if (here == there || !report->room) continue;
        const StateField *field = column.field;
        const char *element =
            field->length > 1 ? arena_format(report->arena, "[%zu]", column.offset / field->width) : "";
        report->lines = arena_format(report->arena, "%s%s: %s.%s%s is %d here, and should be %d\n", report->lines,
                                     record_name(report, table, key), table->name, field->name, element, here, there);
        report->room--;
    }
}

const char *state_dump_compare(const World *world, Bytes ours, Bytes theirs, int most, Arena *arena) {
    WorldTables tables;
    tables_list(world, &tables);
    DesyncReport report = {world, arena, "", most};
    for (const StateTable *table = tables.all; table < tables.all + TABLE_COUNT && report.room; table++) {
        DumpReader here = first_record(&ours, table);
        DumpReader there = first_record(&theirs, table);
        for (int32_t key; report.room && (key = int_min(here.key, there.key)) != INT32_MAX;) {
            if (here.key == there.key) {
                compare_records(&report, table, key, here.words, there.words);
            } else {
                report.lines =
                    arena_format(arena, "%s%s: its row of `%s` is %s here\n", report.lines,
                                 record_name(&report, table, key), table->name, here.key == key ? "only" : "missing");
                report.room--;
            }
            if (here.key == key) next_record(&here);
            if (there.key == key) next_record(&there);
        }
    }
    return report.lines;
}
