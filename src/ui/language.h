/* Localisation: translations from English, read from gettext's PO text. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

typedef struct Translation {
    const char *english, *translated;
    Where where;
} Translation;

typedef struct Language {
    Translation *entries; /* sorted by their English */
    int count;
} Language;

/* `file` only names the text in messages. All that `language` points to is in `arena`. */
bool language_parse(Arena *arena, const char *file, const char *text, size_t size, Language *language, Diag *diag);
/* NULL when `english` has no translation. */
const char *language_find(const Language *language, const char *english);

/* The number of the placeholder, from {1} to {9}, that `text` starts with, or 0. */
int language_placeholder(const char *text);
