#include "script/check/tokens.h"

#include <string.h>

#define DIGITS "0123456789"
#define WORD_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

/* Past a `[==[ ... ]==]` that starts at `at`, or NULL if none does. */
static const char *past_long_text(const char *at) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') return NULL;
    for (at += level + 2; *at; at++)
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') return at + level + 2;
    return at;
}

static const char *past_token(const char *at) {
    const char *end = past_long_text(at);
    if (end) return end;
    if (*at == '"' || *at == '\'') {
        for (end = at + 1; *end && *end != *at; end++) end += *end == '\\' && end[1];
        return end + (*end != '\0');
    }
    if (strchr(DIGITS, *at)) return at + strspn(at, WORD_BYTES ".");
    if (strchr(WORD_BYTES, *at)) return at + strspn(at, WORD_BYTES);
    if (*at == '.' || *at == ':') return at + strspn(at, *at == '.' ? "." : ":");
    return at + 1 + (strchr("=~<>", *at) && at[1] == '=');
}

static bool is_name(const char *word, size_t size) {
    static const char *const RESERVED[] = {"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
                                           "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
                                           "repeat",   "return", "then", "true", "until",  "while"};
    for (int i = 0; i < COUNT_OF(RESERVED); i++)
        if (strlen(RESERVED[i]) == size && !memcmp(RESERVED[i], word, size)) return false;
    return strchr(WORD_BYTES, *word) && !strchr(DIGITS, *word);
}

bool token_is(const TextFile *source, const Token *token, const char *text) {
    return token->size == strlen(text) && !memcmp(source->text + token->offset, text, token->size);
}

Tokens tokens_read(Arena *arena, const TextFile *source) {
    Token *items = ARENA_ARRAY(arena, Token, source->size + 2 * TOKEN_MARGIN) + TOKEN_MARGIN;
    int32_t count = 0;
    for (const char *at = source->text, *end; *(at += strspn(at, " \t\r\n\f\v")); at = end) {
        if (at[0] == '-' && at[1] == '-') {
            end = past_long_text(at + 2);
            if (!end) end = at + strcspn(at, "\r\n");
            continue;
        }
        end = past_token(at);
        size_t size = (size_t)(end - at);
        items[count++] =
            (Token){is_name(at, size) ? TOKEN_NAME : TOKEN_OTHER, (uint32_t)(at - source->text), (uint32_t)size};
    }
    return (Tokens){items, count};
}
