/* Kept out of arena.c, because the fuzzers replace that file with an allocator of their own. */
#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = ARENA_RAW_ARRAY(arena, char, size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_alloc_owner(size_t size, size_t arena_offset) {
    Arena arena = {0};
    char *owner = arena_alloc(&arena, 1, size);
    memcpy(owner + arena_offset, &arena, sizeof arena);
    return owner;
}
