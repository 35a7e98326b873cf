/* The C side of what kernels are handed, and the table of one build of them. */
#pragma once

#include "sim/kernels/dialect.h"
#include "sim/kernels/layout.h"

/* Columns may be read and written this many rows past the last, so that SIMD loops need no tail. */
enum { ROW_PADDING = 64 };
/* Kernels are handed at most this many rows at a time, from a multiple of it. */
enum { ROWS_IN_A_TASK = 512 };

#define FRAME_ARRAY(name) int32_t *name;
#define FRAME_SETTING(name) int32_t name;
typedef struct Frame {
    UNIT_COLUMNS(FRAME_ARRAY)
    FRAME_ARRAYS(FRAME_ARRAY)
    FRAME_SETTINGS(FRAME_SETTING)
    const uint8_t *moves[AIR_LAYER + 1];
    uint8_t *notes;
    int32_t *bit_places; /* for each byte, 8 words that start with the places of its set bits */
} Frame;
typedef const Frame *FrameRef;

/* A pass over the rows from `first` up to `end`. A row writes only to itself, and nothing that others read. */
typedef void RowPass(const Frame *frame, int32_t first, int32_t end);

typedef struct Kernels {
    const char *name;
    /* Lists the rows that the navigator must see to, and returns how many. May write ROW_PADDING more. */
    int32_t (*sift)(const Frame *frame, int32_t first, int32_t end, int32_t *rows);
    RowPass *target, *steer, *move;
} Kernels;
