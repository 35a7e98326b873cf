#include "ui/utf8.h"

#include <stdbool.h>

static bool continues(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **text) {
    uint32_t code = (uint8_t) * (*text)++;
    if (code < 0x80) return code;
    if (code < 0xc2 || code > 0xf4) return UTF8_REPLACEMENT;
    int more = 1 + (code >= 0xe0) + (code >= 0xf0);
    for (code &= 0x3fU >> more; more; more--) {
        if (!continues(**text)) return UTF8_REPLACEMENT;
        code = code << 6 | ((uint8_t) * (*text)++ & 0x3fU);
    }
    return code;
}

size_t utf8_start(const char *text, size_t index) {
    while (index && continues(text[index])) index--;
    return index;
}
