/* Little-endian bytes: a buffer that grows as it is written, and a cursor that cannot read past its end. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

/* Empty with only its arena set. `bytes` moves as it grows. */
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

/* These are false, and take nothing, when too few bytes are left. */
bool bytes_split(Bytes *bytes, size_t size, Bytes *front);
bool bytes_take(Bytes *bytes, void *out, size_t size);
/* A text and the zero that ends it, which together are at most `room` bytes. It stays where it lies. */
bool bytes_take_text(Bytes *bytes, size_t room, const char **text);
