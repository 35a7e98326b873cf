#include "replay/seek_cache.h"

#include "match/serialize.h"
#include "save/compression.h"

static bool is_due(const SeekCache *seek_cache, int32_t tick) {
    return tick % ((int64_t)SEEK_POINT_FIRST_PERIOD_TICKS << seek_cache->halvings) == 0;
}

static size_t sum_sizes(const SeekCache *seek_cache) {
    size_t size = 0;
    for (int32_t i = 0; i < seek_cache->count; i++) size += seek_cache->items[i].packed.size;
    return size;
}

static void halve(SeekCache *seek_cache) {
    seek_cache->halvings++;
    int32_t kept = 0;
    for (SeekPoint *item = seek_cache->items; item < seek_cache->items + seek_cache->count; item++)
        if (is_due(seek_cache, item->tick))
            seek_cache->items[kept++] = *item;
        else
            arena_free(&item->arena);
    seek_cache->count = kept;
}

static void pack_last(void *context) {
    SeekCache *seek_cache = context;
    SeekPoint *item = &seek_cache->items[seek_cache->count - 1];
    Arena scratch = {0};
    ByteWriter packed = {.arena = &scratch};
    compress_put(&packed, (Bytes){seek_cache->plain.bytes, seek_cache->plain.size});
    item->packed =
        (Bytes){memcpy(ARENA_RAW_ARRAY(&item->arena, uint8_t, packed.size), packed.bytes, packed.size), packed.size};
    arena_free(&scratch);
    while (seek_cache->count == MAX_SEEK_POINTS || sum_sizes(seek_cache) > seek_cache->budget) halve(seek_cache);
}

void seek_cache_offer(SeekCache *seek_cache, const Match *match) {
    int32_t tick = match_ticks(match);
    if (!seek_cache->budget || !tick || tick % SEEK_POINT_FIRST_PERIOD_TICKS) return;
    const SeekPoint *before = seek_cache_find(seek_cache, tick);
    if (!is_due(seek_cache, tick) || (before && before->tick == tick)) return;
    seek_cache->plain.arena = &seek_cache->arena;
    match_save_over(match, true, &seek_cache->plain);
    seek_cache->items[seek_cache->count++] = (SeekPoint){.tick = tick};
    background_task_start(&seek_cache->task, pack_last, seek_cache);
}

const SeekPoint *seek_cache_find(SeekCache *seek_cache, int32_t tick) {
    background_task_wait(&seek_cache->task);
    const SeekPoint *best = NULL;
    for (const SeekPoint *item = seek_cache->items; item < seek_cache->items + seek_cache->count; item++)
        if (item->tick <= tick && (!best || item->tick > best->tick)) best = item;
    return best;
}

size_t seek_cache_size(SeekCache *seek_cache) {
    background_task_wait(&seek_cache->task);
    return sum_sizes(seek_cache);
}

void seek_cache_free(SeekCache *seek_cache) {
    background_task_wait(&seek_cache->task);
    for (int32_t i = 0; i < seek_cache->count; i++) arena_free(&seek_cache->items[i].arena);
    arena_free(&seek_cache->arena);
}
