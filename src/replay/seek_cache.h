/* Saves that a playback keeps in memory, a few seconds apart, so that it can return quickly to what it has played. */
#pragma once

#include "match/match.h"
#include "os/background_task.h"

enum { MAX_SEEK_POINTS = 4096, SEEK_POINT_FIRST_PERIOD_TICKS = 4 * TICKS_PER_SECOND };

typedef struct SeekPoint {
    int32_t tick;
    Bytes packed;
    Arena arena;
} SeekPoint;

/* Zeroed but for `budget`, it is empty. It may not be moved once it is used. */
typedef struct SeekCache {
    size_t budget; /* in bytes. When they are over it, every other one is dropped and they are kept half as often */
    int halvings;
    SeekPoint items[MAX_SEEK_POINTS];
    int32_t count;
    BackgroundTask task; /* packs the last */
    ByteWriter plain;
    Arena arena;
} SeekCache;

/* After each tick. It keeps one if it is time to. */
void seek_cache_offer(SeekCache *seek_cache, const Match *match);
/* The latest that is no later than `tick`, until the next offer; or NULL. */
const SeekPoint *seek_cache_find(SeekCache *seek_cache, int32_t tick);
size_t seek_cache_size(SeekCache *seek_cache);
void seek_cache_free(SeekCache *seek_cache);
