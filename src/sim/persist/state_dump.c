/* For each table: how many rows follow, and then for each its key and its words. A unit's key is its slot. */
#include "sim/persist/state_dump.h"

#include "sim/persist/tables.h"
#include "sim/units.h"

static void put_row(const Table *table, int32_t key, int32_t index, ByteWriter *writer) {
    uint32_t words[1 + TABLE_MAX_COLUMNS] = {(uint32_t)key};
    for (int column = 0; column < table->column_count; column++) words[1 + column] = table_get(table, column, index);
    bytes_put(writer, words, (size_t)(1 + table->column_count) * sizeof *words);
}

void state_dump_take(const World *world, bool whole, ByteWriter *writer) {
    Table tables[MAX_TABLES];
    const int32_t *row_of = world->units.row_of;
    for (const Table *table = tables, *end = tables + tables_list(world, tables); table < end; table++) {
        bool sparse = table->unordered || (table->by_slot && !whole);
        bytes_put_word(writer, (uint32_t)(sparse ? world->units.row_count : table->count));
        for (int32_t key = 0; key < (sparse ? world->capacity : table->count); key++)
            if (!sparse || row_of[key] >= 0) put_row(table, key, table->unordered ? row_of[key] : key, writer);
    }
}

typedef struct Rows {
    Bytes *bytes;
    int32_t left;
    int32_t words[1 + TABLE_MAX_COLUMNS]; /* of the present row; past the last, its key is INT32_MAX */
} Rows;

static void next_row(Rows *rows, const Table *table) {
    if (rows->left-- <= 0 || !bytes_take(rows->bytes, rows->words, (size_t)(1 + table->column_count) * sizeof(int32_t)))
        rows->words[0] = INT32_MAX;
}

static Rows first_row(Bytes *bytes, const Table *table) {
    Rows rows = {.bytes = bytes};
    bytes_take(bytes, &rows.left, sizeof rows.left);
    next_row(&rows, table);
    return rows;
}

static const char *row_name(const World *world, const Table *table, int32_t key, Arena *arena) {
    if (!table->unordered && !table->by_slot) return arena_format(arena, "row %d", key);
    int32_t row = world->units.row_of[key];
    if (row < 0) return arena_format(arena, "the unit in slot %d", key);
    return arena_format(arena, "unit %d (%s of player %d)", world->units.id[row], unit_type(world, row)->name,
                        unit_player(world, row));
}

const char *state_dump_compare(const World *world, Bytes ours, Bytes theirs, int most, Arena *arena) {
    Table tables[MAX_TABLES];
    const char *lines = "";
    for (const Table *table = tables, *end = tables + tables_list(world, tables); table < end && most; table++) {
        Rows here = first_row(&ours, table);
        Rows there = first_row(&theirs, table);
        for (int32_t key; most && (key = int_min(here.words[0], there.words[0])) != INT32_MAX;) {
            if (here.words[0] != there.words[0]) {
                lines =
                    arena_format(arena, "%s%s: its row of `%s` is %s here\n", lines, row_name(world, table, key, arena),
                                 table->name, here.words[0] == key ? "only" : "missing");
                most--;
            }
            for (int column = 0; most && here.words[0] == there.words[0] && column < table->column_count; column++) {
                if (here.words[1 + column] == there.words[1 + column]) continue;
                lines = arena_format(arena, "%s%s: %s.%s is %d here, and should be %d\n", lines,
                                     row_name(world, table, key, arena), table->name, table->columns[column].name,
                                     here.words[1 + column], there.words[1 + column]);
                most--;
            }
            if (here.words[0] == key) next_row(&here, table);
            if (there.words[0] == key) next_row(&there, table);
        }
    }
    return lines;
}
