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
enum { UNIT_COLUMNS(COLUMN_NUMBER) };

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
    int32_t *spares;     /* one for each array that is sorted, laid out alike */
    Requests *requests;  /* by slot; the same memory as request_words */
    int32_t *bit_places; /* for each byte, 8 words that start with the places of its set bits */

    /* What has changed since the accelerator last ran, which clears these. */
    uint32_t *edits;  /* edit_words, or NULL with no accelerator */
    bool all_changed; /* includes moves_changed, and any write that bypassed units_edit */
    bool moves_changed;
    bool rows_moved; /* by one sort that took steps; see source_row */
} UnitTable;
typedef const UnitTable *UnitTableRef;

/* One word of a column, to be written. The row's word in extra_range counts as edited with it. */
static inline int32_t *units_edit(const UnitTable *units, int column, int32_t row) {
    if (units->edits) units->edits[row] |= 1U << column;
    return &units->columns[column][row];
}

/* A pass over the rows from `first` up to `end`. A row writes only to itself, and nothing that others read. */
typedef void RowPass(const UnitTable *units, int32_t first, int32_t end);

/* One that also lists some of its rows, and returns how many. May write ROW_PADDING more. */
typedef int32_t ListingPass(const UnitTable *units, int32_t first, int32_t end, int32_t *rows);

typedef struct Kernels {
    const char *name;
    ListingPass *find_repaths; /* lists the rows that the navigator must see to */
    RowPass *target, *steer, *move;
    ListingPass *integrate; /* lists the rows that must move to another cell */
} Kernels;
