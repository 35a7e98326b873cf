/* Every table of a world's state, described for the checksums, snapshots and desync reports. */
#pragma once

#include "sim/state.h"

#include <string.h>

enum { VISION_GRIDS = 3 };

#define TABLE_NUMBER(member, ...) TABLE_##member,
enum {
    TABLE_UNITS,
    SLOT_TABLES(TABLE_NUMBER) LIST_TABLES(TABLE_NUMBER) FIXED_TABLES(TABLE_NUMBER) TABLE_GENERATIONS,
    TABLE_ECONOMIES,
    TABLE_STOCK,
    TABLE_POOLS,
    TABLE_FOOTPRINTS,
    TABLE_WALKABLE,
    TABLE_VISION, /* the grids of each team's TeamVision */
    TABLE_COUNT = TABLE_VISION + VISION_GRIDS * PLAYER_NUMBERS
};

/* A table that this world does not use has a capacity of 0. */
typedef struct WorldTables {
    StateTable all[TABLE_COUNT];
    StateField stock_fields[RULES_MAX_RESOURCES], pool_fields[RULES_MAX_POOLS];
    char vision_names[VISION_GRIDS * PLAYER_NUMBERS][16];
} WorldTables;

void tables_list(const World *world, WorldTables *tables);

/* One 32-bit word of each record of a table. All of a world's fields are whole words. */
typedef struct WordColumn {
    const StateField *field;
    size_t offset; /* in the field */
    char *first;
    size_t stride;
} WordColumn;

/* Steps through a table's word columns, from a zero WordColumn. False after the last. */
bool table_next_word(const StateTable *table, WordColumn *column);
#define FOR_WORD_COLUMNS(column, table) for (WordColumn column = {0}; table_next_word(table, &(column));)
size_t table_record_words(const StateTable *table);

static inline uint32_t word_get(const WordColumn *column, int32_t index) {
    uint32_t word;
    memcpy(&word, column->first + (size_t)index * column->stride, sizeof word);
    return word;
}
