/* The unit table, which is what kernels are handed, and the function table of one build of them. A kernel is a pass
 * that does the same work for every unit. This is the C side of layout.h. */
#pragma once

#include "sim/kernels/dialect.h"
#include "sim/kernels/layout.h"

/* Columns may be read and written this many rows past the last, so that SIMD loops need no tail. */
enum { ROW_PADDING = 64 };
/* Kernels are handed at most this many rows at a time, from a multiple of it. */
enum { ROWS_IN_A_TASK = 512 };

#define COLUMN_NUMBER(name, holds) COLUMN_##name,
enum { UNIT_COLUMNS(COLUMN_NUMBER) COLUMN_next_cell };

/* Columns are const so that no write outside the kernels can miss units_edit. */
#define COLUMN_POINTER(name, holds) const int32_t *name;
#define DERIVED_ARRAY(name, length) int32_t *name;
#define KERNEL_SETTING(name) int32_t name;
typedef struct UnitTable {
    union {
        struct {
            UNIT_COLUMNS(COLUMN_POINTER)
        };
        int32_t *columns[UNIT_COLUMN_COUNT];
    };
    DERIVED_ARRAYS(DERIVED_ARRAY)
    KERNEL_SETTINGS(KERNEL_SETTING)
    const uint8_t *moves[MAX_LAYERS + 1 + GATE_LAYERS];
    int32_t last_layer;  /* the last that has moves */
    Requests *requests;  /* by slot; the same memory as request_words */
    int32_t *bit_places; /* for each byte, 8 words that start with the places of its set bits */

    /* What has changed since the accelerator last ran, which clears these. */
    uint32_t *edits;  /* edit_words, or NULL with no accelerator */
    bool all_changed; /* includes moves_changed, and any write that bypassed units_edit */
    bool moves_changed;
} UnitTable;
typedef const UnitTable *UnitTableRef;

/* One word of a column, to be written. The row's words in row_of and extra_range count as edited with it. */
static inline int32_t *units_edit(const UnitTable *units, int column, int32_t row) {
    if (units->edits) units->edits[row * EDIT_WORDS_IN_A_ROW + column / 32] |= 1U << column % 32;
    return &(column == COLUMN_next_cell ? units->next_cell : units->columns[column])[row];
}

/* A pass over the rows from `first` up to `end`. A row writes only to itself, and nothing that others read. */
typedef void RowPass(const UnitTable *units, int32_t first, int32_t end);

enum { LONGEST_RUN = 8 };

/* Inline, so that each build of the kernels copies with its widest registers. */
static inline void copy_runs(int32_t *restrict to, const int32_t *restrict from, const int32_t *sources,
                             const int32_t *rows, int32_t count) {
    typedef int32_t Run __attribute__((vector_size(4 * LONGEST_RUN), aligned(4), may_alias));
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++) *(Run *)(to + rows[i]) = *(const Run *)(from + sources[rows[i]]);
}

typedef struct Kernels {
    const char *name;
    /* Lists the rows that the navigator must see to, and returns how many. May write ROW_PADDING more. */
    int32_t (*find_repaths)(const UnitTable *units, int32_t first, int32_t end, int32_t *rows);
    RowPass *target, *steer, *move, *integrate;
    /* For each of `rows`, copies LONGEST_RUN words to there from its source. */
    void (*copy_runs)(int32_t *to, const int32_t *from, const int32_t *sources, const int32_t *rows, int32_t count);
} Kernels;
