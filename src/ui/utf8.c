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

size_t utf8_put(char *text, uint32_t character) {
    static const uint8_t LEADS[UTF8_MAX_BYTES] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = more; i; i--, character >>= 6) text[i] = (char)(0x80 | (character & 0x3f));
    text[0] = (char)(LEADS[more] | character);
    return more + 1;
}

size_t utf8_start(const char *text, size_t index) {
    while (index && continues(text[index])) index--;
    return index;
}
