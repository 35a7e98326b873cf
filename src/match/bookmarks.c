#include "match/bookmarks.h"

#include "match/packing.h"
#include "match/save.h"

static bool is_due(const Bookmarks *bookmarks, int32_t tick) {
    return tick % ((int64_t)BOOKMARK_FIRST_PERIOD_TICKS << bookmarks->halvings) == 0;
}

static size_t sum_sizes(const Bookmarks *bookmarks) {
    size_t size = 0;
    for (int32_t i = 0; i < bookmarks->count; i++) size += bookmarks->items[i].packed.size;
    return size;
}

static void halve(Bookmarks *bookmarks) {
    bookmarks->halvings++;
    int32_t kept = 0;
    for (Bookmark *item = bookmarks->items; item < bookmarks->items + bookmarks->count; item++)
        if (is_due(bookmarks, item->tick))
            bookmarks->items[kept++] = *item;
        else
            arena_free(&item->arena);
    bookmarks->count = kept;
}

static void pack_last(void *context) {
    Bookmarks *bookmarks = context;
    Bookmark *item = &bookmarks->items[bookmarks->count - 1];
    Arena scratch = {0};
    ByteWriter packed = {.arena = &scratch};
    packing_put(&packed, (Bytes){bookmarks->plain.bytes, bookmarks->plain.size});
    item->packed =
        (Bytes){memcpy(ARENA_RAW_ARRAY(&item->arena, uint8_t, packed.size), packed.bytes, packed.size), packed.size};
    arena_free(&scratch);
    while (bookmarks->count == BOOKMARKS_MOST || sum_sizes(bookmarks) > bookmarks->budget) halve(bookmarks);
}

void bookmarks_offer(Bookmarks *bookmarks, const Match *match) {
    int32_t tick = match_ticks(match);
    if (!bookmarks->budget || !tick || tick % BOOKMARK_FIRST_PERIOD_TICKS) return;
    const Bookmark *before = bookmarks_find(bookmarks, tick);
    if (!is_due(bookmarks, tick) || (before && before->tick == tick)) return;
    bookmarks->plain.arena = &bookmarks->arena;
    match_save_over(match, true, &bookmarks->plain);
    bookmarks->items[bookmarks->count++] = (Bookmark){.tick = tick};
    errand_start(&bookmarks->errand, pack_last, bookmarks);
}

const Bookmark *bookmarks_find(Bookmarks *bookmarks, int32_t tick) {
    errand_wait(&bookmarks->errand);
    const Bookmark *best = NULL;
    for (const Bookmark *item = bookmarks->items; item < bookmarks->items + bookmarks->count; item++)
        if (item->tick <= tick && (!best || item->tick > best->tick)) best = item;
    return best;
}

size_t bookmarks_size(Bookmarks *bookmarks) {
    errand_wait(&bookmarks->errand);
    return sum_sizes(bookmarks);
}

void bookmarks_free(Bookmarks *bookmarks) {
    errand_wait(&bookmarks->errand);
    for (int32_t i = 0; i < bookmarks->count; i++) arena_free(&bookmarks->items[i].arena);
    arena_free(&bookmarks->arena);
}
