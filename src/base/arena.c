#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64, SMALLEST_BLOCK = 256 * 1024 };

struct ArenaBlock {
    ArenaBlock *previous;
    unsigned char *bytes;
    size_t size;
    size_t used;
    size_t dirty; /* bytes past this are still zero from calloc */
};

_Noreturn void arena_out_of_memory(void) {
    (void)fputs("myriad: out of memory\n", stderr);
    _Exit(1);
}

void arena_reserve(Arena *arena, size_t bytes) {
    if (arena->block && arena->block->size - arena->block->used >= bytes) return;
    size_t size = bytes > SMALLEST_BLOCK ? bytes : SMALLEST_BLOCK;
    ArenaBlock *block = calloc(1, sizeof *block + ALIGNMENT + size);
    if (!block) arena_out_of_memory();
    unsigned char *start = (unsigned char *)(block + 1);
    *block = (ArenaBlock){.previous = arena->block, .bytes = start + (-(uintptr_t)start % ALIGNMENT), .size = size};
    arena->block = block;
}

/* Sets `stale` to how many of the leading bytes have been handed out before. */
static void *take(Arena *arena, size_t count, size_t size, size_t *stale) {
    if (size && count > SIZE_MAX / 2 / size) arena_out_of_memory();
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    arena_reserve(arena, bytes);
    ArenaBlock *block = arena->block;
    size_t start = block->used;
    block->used += bytes;
    *stale = block->dirty < block->used ? block->dirty - start : bytes;
    if (block->dirty < block->used) block->dirty = block->used;
    return block->bytes + start;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t stale;
    void *memory = take(arena, count, size, &stale);
    return memset(memory, 0, stale);
}

void *arena_alloc_raw(Arena *arena, size_t count, size_t size) {
    size_t stale;
    return take(arena, count, size, &stale);
}

void *arena_alloc_warm(Arena *arena, size_t count, size_t size, size_t warm) {
    return memset(arena_alloc(arena, count, size), 0, (warm < count ? warm : count) * size);
}

ArenaMark arena_mark(const Arena *arena) {
    return (ArenaMark){arena->block, arena->block ? arena->block->used : 0};
}

void arena_rewind(Arena *arena, ArenaMark mark) {
    while (arena->block != mark.block) {
        ArenaBlock *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
    if (mark.block) mark.block->used = mark.used;
}

void arena_free(Arena *arena) {
    /* Copied first, since an arena often lives in its own memory. */
    Arena copy = *arena;
    arena->block = NULL;
    arena_rewind(&copy, (ArenaMark){0});
}
