/* Splits conditions and actions into tokens: words, comparison signs, and the marks `(`, `)`, `,` and `:`. */
#pragma once

#include "base/text.h"

#include <string.h>

/* Takes the first token off `text`. At the end the token is empty, but still has a place. */
static inline Span token_take(Span *text) {
    static const char MARKS[] = "(),:";
    static const char SIGNS[] = "<>=!";
    if (!text->size) return *text;
    bool is_sign = strchr(SIGNS, text->bytes[0]);
    int size = 1;
    for (; !strchr(MARKS, text->bytes[0]) && size < text->size; size++) {
        char next = text->bytes[size];
        if (next == ' ' || next == '\t' || strchr(MARKS, next) || is_sign != (strchr(SIGNS, next) != NULL)) break;
    }
    Span token = span_slice(*text, 0, size);
    *text = span_slice(*text, size, text->size);
    return token;
}

static inline Span token_peek(Span text) {
    return token_take(&text);
}

/* Takes the first token off `text` if it is `word`. */
static inline bool token_accept(Span *text, const char *word) {
    if (!span_is(token_peek(*text), word)) return false;
    token_take(text);
    return true;
}

static inline bool token_is_number(Span token) {
    return token.size && strchr("+-.0123456789", token.bytes[0]);
}

/* Takes a `%` off the end of `number`, or else off the start of `rest`, which follows it. */
static inline bool token_take_percent(Span *number, Span *rest) {
    if (!number->size || number->bytes[number->size - 1] != '%') return token_accept(rest, "%");
    *number = span_slice(*number, 0, number->size - 1);
    return true;
}
