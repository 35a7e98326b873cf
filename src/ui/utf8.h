/* Steps through UTF-8 that ends with a zero. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd };

/* The character at `*text`, which moves past it. A broken one is UTF8_REPLACEMENT, and never swallows the zero. */
uint32_t utf8_next(const char **text);
/* Where the character that holds byte `index` starts. */
size_t utf8_start(const char *text, size_t index);
