/* Steps through UTF-8 that ends with a zero. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd, UTF8_MAX_BYTES = 4 };

/* The character at `*text`, which moves past it. A broken one is UTF8_REPLACEMENT, and never swallows the zero. */
uint32_t utf8_next(const char **text);
/* Writes a character, with no zero after it. Returns how many bytes that took. */
size_t utf8_put(char *text, uint32_t character);
/* Where the character that holds byte `index` starts. */
size_t utf8_start(const char *text, size_t index);
