/* Saves that a playback keeps in memory, a few seconds apart, so that it can return quickly to what it has played. */
#pragma once

#include "match/match.h"
#include "os/errand.h"

enum { BOOKMARKS_MOST = 4096, BOOKMARK_FIRST_PERIOD_TICKS = 4 * TICKS_PER_SECOND };

typedef struct Bookmark {
    int32_t tick;
    Bytes packed;
    Arena arena;
} Bookmark;

/* Zeroed but for `budget`, it is empty. It may not be moved once it is used. */
typedef struct Bookmarks {
    size_t budget; /* in bytes. When they are over it, every other one is dropped and they are kept half as often */
    int halvings;
    Bookmark items[BOOKMARKS_MOST];
    int32_t count;
    Errand errand; /* packs the last */
    ByteWriter plain;
    Arena arena;
} Bookmarks;

/* After each tick. It keeps one if it is time to. */
void bookmarks_offer(Bookmarks *bookmarks, const Match *match);
/* The latest that is no later than `tick`, until the next offer; or NULL. */
const Bookmark *bookmarks_find(Bookmarks *bookmarks, int32_t tick);
size_t bookmarks_size(Bookmarks *bookmarks);
void bookmarks_free(Bookmarks *bookmarks);
