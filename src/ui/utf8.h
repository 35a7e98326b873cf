/* Steps through UTF-8 that ends with a zero. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd };

/* The character at `*text`, which moves past it. A broken one is UTF8_REPLACEMENT, and never swallows the zero. */
uint32_t utf8_next(const char **text);
/* Where the character that holds byte `index` starts. */
size_t utf8_start(const char *text, size_t index);
/* As many whole characters as fit in `room` bytes with the zero. Returns how many bytes they take. */
size_t utf8_copy(char *into, size_t room, const char *text);
