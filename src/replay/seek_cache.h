/* The seek cache: compressed saves that a playback keeps in memory, a few seconds apart, so that seeking back is quick.
 */
#pragma once

#include "match/match.h"
#include "os/thread.h"

enum { MAX_SEEK_POINTS = 4096, SEEK_POINT_FIRST_PERIOD_TICKS = 4 * TICKS_PER_SECOND };

typedef struct SeekPoint {
    int32_t tick;
    Bytes packed;
    Arena arena;
} SeekPoint;

/* A cache that is zeroed but for `budget` is empty. It must not be moved once it is used. */
typedef struct SeekCache {
    size_t budget; /* in bytes; past it, every other save is dropped and new ones are kept half as often */
    int halvings;
    SeekPoint items[MAX_SEEK_POINTS];
    int32_t count;
    BackgroundTask task; /* compresses the newest save */
    ByteWriter plain;
    Arena arena;
} SeekCache;

/* Call after each tick. Keeps a save if one is due. */
void seek_cache_offer(SeekCache *cache, const Match *match);
/* The latest save that is no later than `tick`, or NULL. It is valid until the next offer. */
const SeekPoint *seek_cache_find(SeekCache *cache, int32_t tick);
void seek_cache_free(SeekCache *cache);
