#include "replay/seek_cache.h"

#include "match/serialize.h"
#include "save/compression.h"

static bool is_due(const SeekCache *cache, int32_t tick) {
    return tick % ((int64_t)SEEK_POINT_FIRST_PERIOD_TICKS << cache->halvings) == 0;
}

static size_t sum_sizes(const SeekCache *cache) {
    size_t size = 0;
    for (int32_t i = 0; i < cache->count; i++) size += cache->items[i].packed.size;
    return size;
}

static void halve(SeekCache *cache) {
    cache->halvings++;
    int32_t kept = 0;
    for (SeekPoint *item = cache->items; item < cache->items + cache->count; item++)
        if (is_due(cache, item->tick))
            cache->items[kept++] = *item;
        else
            arena_free(&item->arena);
    cache->count = kept;
}

static void pack_last(void *context) {
    SeekCache *cache = context;
    SeekPoint *item = &cache->items[cache->count - 1];
    SCOPED Arena scratch = {0};
    ByteWriter packed = {.arena = &scratch};
    compress_put(&packed, (Bytes){cache->plain.bytes, cache->plain.size});
    item->packed = bytes_copy(&item->arena, (Bytes){packed.bytes, packed.size});
    while (cache->count == MAX_SEEK_POINTS || sum_sizes(cache) > cache->budget) halve(cache);
}

void seek_cache_offer(SeekCache *cache, const Match *match) {
    int32_t tick = match_ticks(match);
    if (!cache->budget || !tick || tick % SEEK_POINT_FIRST_PERIOD_TICKS) return;
    const SeekPoint *before = seek_cache_find(cache, tick);
    if (!is_due(cache, tick) || (before && before->tick == tick)) return;
    cache->plain.arena = &cache->arena;
    match_save_over(match, true, &cache->plain);
    cache->items[cache->count++] = (SeekPoint){.tick = tick};
    background_task_start(&cache->task, pack_last, cache);
}

const SeekPoint *seek_cache_find(SeekCache *cache, int32_t tick) {
    background_task_wait(&cache->task);
    const SeekPoint *best = NULL;
    for (const SeekPoint *item = cache->items; item < cache->items + cache->count; item++)
        if (item->tick <= tick && (!best || item->tick > best->tick)) best = item;
    return best;
}

void seek_cache_free(SeekCache *cache) {
    background_task_wait(&cache->task);
    for (int32_t i = 0; i < cache->count; i++) arena_free(&cache->items[i].arena);
    arena_free(&cache->arena);
}
