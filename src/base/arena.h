/* Arena (bump) allocator: memory that is freed all at once. A zeroed Arena is empty and grows on demand; running out of
 * memory ends the process, so callers check sizes against their stated limits first. */
#pragma once

#include "base/printf_like.h"

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    ArenaBlock *block;
} Arena;

typedef struct ArenaMark {
    ArenaBlock *block;
    size_t used;
} ArenaMark;

/* Returns memory that is zeroed and aligned to a cache line. Fresh pages stay untouched, so capacity that is never used
 * costs no memory. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))
#define ARENA_NEW(arena, Type) ARENA_ARRAY(arena, Type, 1)

/* As arena_alloc, but the bytes may hold anything. */
void *arena_alloc_raw(Arena *arena, size_t count, size_t size);
#define ARENA_RAW_ARRAY(arena, Type, count) ((Type *)arena_alloc_raw((arena), (size_t)(count), sizeof(Type)))

/* A new string, as printf would print it. */
PRINTF_LIKE(2, 3) char *arena_format(Arena *arena, const char *format, ...);

/* As arena_alloc, with the first `warm` elements touched now, so that no tick waits for the system to map them. */
void *arena_alloc_warm(Arena *arena, size_t count, size_t size, size_t warm);
#define ARENA_WARM_ARRAY(arena, Type, count, warm) \
    ((Type *)arena_alloc_warm((arena), (size_t)(count), sizeof(Type), (size_t)(warm)))

/* Ends the process, as an arena does when the system has no memory for it. */
_Noreturn void arena_out_of_memory(void);

/* Makes sure that the next `bytes`, alignment included, are served with no call to the system. */
void arena_reserve(Arena *arena, size_t bytes);

ArenaMark arena_mark(const Arena *arena);
/* Frees all that was allocated since `mark`. */
void arena_rewind(Arena *arena, ArenaMark mark);
/* The Arena may lie in the memory that it frees. */
void arena_free(Arena *arena);
/* `SCOPED Arena scratch = {0};` is freed when its block is left, by any way but a longjmp such as a Lua error. */
#define SCOPED __attribute__((cleanup(arena_free)))

/* A zeroed record that lives in its own member `arena`, so that freeing that member frees the record too. */
#define ARENA_NEW_OWNER(Type) ((Type *)arena_alloc_owner(sizeof(Type), offsetof(Type, arena)))
void *arena_alloc_owner(size_t size, size_t arena_offset);
