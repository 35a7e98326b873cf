#include "base/bytes.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "integers are copied as they lie in memory");

enum { FIRST_CAPACITY = 4096 };

void bytes_reserve(ByteWriter *writer, size_t size) {
    if (writer->bytes && size <= writer->capacity - writer->size) return;
    writer->capacity = 2 * (writer->size + size) + FIRST_CAPACITY;
    uint8_t *bytes = ARENA_RAW_ARRAY(writer->arena, uint8_t, writer->capacity);
    if (writer->bytes) memcpy(bytes, writer->bytes, writer->size);
    writer->bytes = bytes;
}

uint8_t *bytes_extend(ByteWriter *writer, size_t size) {
    bytes_reserve(writer, size);
    writer->size += size;
    return writer->bytes + writer->size - size;
}

void bytes_put(ByteWriter *writer, const void *from, size_t size) {
    if (size) memcpy(bytes_extend(writer, size), from, size);
}

void bytes_put_word(ByteWriter *writer, uint32_t word) {
    bytes_put(writer, &word, sizeof word);
}

bool bytes_split(Bytes *bytes, size_t size, Bytes *front) {
    if (size > bytes->size) return false;
    *front = (Bytes){bytes->at, size};
    if (size) *bytes = (Bytes){bytes->at + size, bytes->size - size};
    return true;
}

bool bytes_take(Bytes *bytes, void *out, size_t size) {
    Bytes front;
    if (!bytes_split(bytes, size, &front)) return false;
    if (size) memcpy(out, front.at, size);
    return true;
}

bool bytes_take_text(Bytes *bytes, size_t room, const char **text) {
    const uint8_t *end = bytes->size ? memchr(bytes->at, 0, bytes->size < room ? bytes->size : room) : NULL;
    if (!end) return false;
    *text = (const char *)bytes->at;
    return bytes_split(bytes, (size_t)(end - bytes->at) + 1, &(Bytes){0});
}

Bytes bytes_copy(Arena *arena, Bytes bytes) {
    if (!bytes.size) return bytes;
    return (Bytes){memcpy(ARENA_RAW_ARRAY(arena, uint8_t, bytes.size), bytes.at, bytes.size), bytes.size};
}
