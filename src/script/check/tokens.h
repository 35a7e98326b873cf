/* A tokenizer for Lua text that is known to compile. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

typedef enum TokenKind { TOKEN_OTHER, TOKEN_NAME } TokenKind;

typedef struct Token {
    TokenKind kind; /* a reserved word is no name */
    uint32_t offset, size;
} Token;

/* So many empty tokens lie before the first and after the last, so that a reader may look about freely. */
enum { TOKEN_MARGIN = 4 };

typedef struct Tokens {
    const Token *items;
    int32_t count;
} Tokens;

/* The text must end with a zero. */
Tokens tokens_read(Arena *arena, const TextFile *source);
bool token_is(const TextFile *source, const Token *token, const char *text);
