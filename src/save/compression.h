/* Compression, as a zstd frame that knows its size and has a checksum. */
#pragma once

#include "base/bytes.h"

void compress_put(ByteWriter *writer, Bytes plain);
/* Slower and smaller, for data that is made once and downloaded often. */
void compress_put_tightly(ByteWriter *writer, Bytes plain);
/* False when the frame is damaged, or says that it holds more than `limit` bytes. */
bool decompress(Arena *arena, Bytes packed, size_t limit, Bytes *plain);
