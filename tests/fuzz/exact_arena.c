/* Takes the place of base/arena.c. There one block serves many arrays, so ASan cannot see a step from one to the next.
 * Here each has its own. */
#include "base/arena.h"

#include "fuzz/fuzz.h"

#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64, RUBBISH_BYTES = 4096 };
/* No input to a target has a right to more than that at once. */
enum { MAX_BYTES = 128 << 20 };

struct ArenaBlock {
    ArenaBlock *previous;
};

size_t largest_allocation;

_Noreturn void arena_out_of_memory(void) {
    abort();
}

/* From calloc, which leaves large arrays untouched, and then aligned by hand. */
void *arena_alloc(Arena *arena, size_t count, size_t size) {
    REQUIRE(!size || count <= MAX_BYTES / size);
    size_t bytes = count * size;
    if (bytes > largest_allocation) largest_allocation = bytes;
    ArenaBlock *block = calloc(1, sizeof *block + ALIGNMENT + bytes);
    REQUIRE(block);
    block->previous = arena->block;
    arena->block = block;
    uint8_t *room = (uint8_t *)(block + 1);
    size_t gap = ALIGNMENT - (uintptr_t)room % ALIGNMENT;
    ASAN_POISON_MEMORY_REGION(room, gap);
    ASAN_POISON_MEMORY_REGION(room + gap + bytes, ALIGNMENT - gap);
    return room + gap;
}

/* Its start is rubbish, for whoever counts on zeros. */
void *arena_alloc_raw(Arena *arena, size_t count, size_t size) {
    void *bytes = arena_alloc(arena, count, size);
    return memset(bytes, 0xbe, count * size < RUBBISH_BYTES ? count * size : RUBBISH_BYTES);
}

void *arena_alloc_warm(Arena *arena, size_t count, size_t size, size_t warm) {
    (void)warm;
    return arena_alloc(arena, count, size);
}

void arena_reserve(Arena *arena, size_t bytes) {
    (void)arena, (void)bytes;
}

ArenaMark arena_mark(const Arena *arena) {
    return (ArenaMark){arena->block, 0};
}

void arena_rewind(Arena *arena, ArenaMark mark) {
    while (arena->block != mark.block) {
        ArenaBlock *block = arena->block;
        arena->block = block->previous;
        free(block);
    }
}

void arena_free(Arena *arena) {
    Arena doomed = *arena;
    arena->block = NULL;
    arena_rewind(&doomed, (ArenaMark){0});
}
