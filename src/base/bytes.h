/* Little-endian byte buffers for serializing: a writer that grows, and a read cursor that cannot pass its end. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* A writer with only its arena set is empty. `bytes` moves as it grows. */
typedef struct ByteWriter {
    Arena *arena;
    uint8_t *bytes;
    size_t size, capacity;
} ByteWriter;

/* What is left to read. */
typedef struct Bytes {
    const uint8_t *at;
    size_t size;
} Bytes;

/* Makes sure that `size` more bytes can be written without a move. */
void bytes_reserve(ByteWriter *writer, size_t size);
/* Appends `size` bytes for the caller to fill in before the next write. */
uint8_t *bytes_extend(ByteWriter *writer, size_t size);
void bytes_put(ByteWriter *writer, const void *from, size_t size);
void bytes_put_word(ByteWriter *writer, uint32_t word);

Bytes bytes_copy(Arena *arena, Bytes bytes);

/* The three readers below return false, and consume nothing, when too few bytes are left. */
bool bytes_split(Bytes *bytes, size_t size, Bytes *front);
bool bytes_take(Bytes *bytes, void *out, size_t size);
/* Reads a zero-terminated string of at most `room` bytes, terminator included. `text` points into the buffer. */
bool bytes_take_text(Bytes *bytes, size_t room, const char **text);
