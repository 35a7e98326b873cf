#include "save/compression.h"

#include <stdlib.h>
#include <zstd.h>

/* zstd levels: the fastest ordinary one, for when a player is waiting, and the last before they get very slow. */
enum { QUICK_LEVEL = 1, TIGHT_LEVEL = 12 };
/* The smallest block is a header and one byte to repeat. So a frame's length bounds what it can hold, whatever size it
 * declares. */
enum { SMALLEST_BLOCK_BYTES = 4 };

static void put(ByteWriter *writer, Bytes plain, int level) {
    size_t room = ZSTD_compressBound(plain.size);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (!context) abort();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t size = ZSTD_compress2(context, bytes_extend(writer, room), room, plain.at, plain.size);
    /* With room for the worst case, only a lack of memory can fail it. */
    if (ZSTD_isError(size)) abort();
    writer->size -= room - size;
    ZSTD_freeCCtx(context);
}

void compress_put(ByteWriter *writer, Bytes plain) {
    put(writer, plain, QUICK_LEVEL);
}

void compress_put_tightly(ByteWriter *writer, Bytes plain) {
    put(writer, plain, TIGHT_LEVEL);
}

bool decompress(Arena *arena, Bytes packed, size_t limit, Bytes *plain) {
    unsigned long long size = ZSTD_getFrameContentSize(packed.at, packed.size);
    if (size > limit || size / ZSTD_BLOCKSIZE_MAX > packed.size / SMALLEST_BLOCK_BYTES) return false;
    uint8_t *bytes = ARENA_RAW_ARRAY(arena, uint8_t, size + 1);
    *plain = (Bytes){bytes, (size_t)size};
    return ZSTD_decompress(bytes, plain->size, packed.at, packed.size) == size;
}
