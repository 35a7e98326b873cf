/* A world's state as named columns of 32-bit words, for the checksum and snapshots. */
#pragma once

#include "sim/state.h"

enum { TABLE_MAX_COLUMNS = 16, MAX_TABLES = 17 + 2 * PLAYER_NUMBERS };

typedef struct Column {
    const char *name;
    void *first; /* use table_get and table_put, since a grid's memory is not of this type */
} Column;

typedef struct Table {
    char name[16];
    int32_t count;
    int32_t *counter; /* where a table that grows keeps its count; else NULL */
    int32_t capacity;
    size_t stride;  /* in bytes */
    bool unordered; /* its rows are a set, so their order is in no checksum */
    bool by_slot;
    Column columns[TABLE_MAX_COLUMNS];
    int column_count;
} Table;

/* Returns how many. */
int tables_list(const World *world, Table tables[MAX_TABLES]);

static inline uint32_t table_get(const Table *table, int column, int32_t index) {
    uint32_t word;
    __builtin_memcpy(&word, (const char *)table->columns[column].first + (size_t)index * table->stride, sizeof word);
    return word;
}

static inline void table_put(const Table *table, int column, int32_t index, uint32_t word) {
    __builtin_memcpy((char *)table->columns[column].first + (size_t)index * table->stride, &word, sizeof word);
}
