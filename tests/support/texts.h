/* What tests of every text format need: the ways people save a file, damage, and a look at the messages. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"

typedef enum TextStyle {
    STYLE_CRLF,
    STYLE_CR,
    STYLE_BOM,
    STYLE_TABS,
    STYLE_PADDED,
    STYLE_UPPER,
    STYLE_UNENDED
} TextStyle;
enum { STYLE_COUNT = STYLE_UNENDED + 1 };

/* The same text, saved another way. */
const char *text_restyle(Arena *arena, const char *text, TextStyle style);

void assert_contains(const char *text, const char *part);
/* Exactly one error, at `place` (as "file:2:7"), whose message has `cause` in it. */
void assert_error(const Diag *diag, const char *place, const char *cause);
/* At least one error, and each is a line of printable text that starts with `file`, a line and a column. */
void assert_errors_have_places(const Diag *diag, const char *file);

/* Reads a text that it calls "f", and may assert whatever must hold of one that it accepts. */
typedef bool TextParser(Arena *arena, const char *text, size_t size, Diag *diag);

typedef struct Error {
    const char *text, *place, *cause;
} Error;

/* Each text is refused as assert_error describes. */
void assert_errors(TextParser *parse, const Error *errors, int count);
/* Thousands of copies of `sample`, each with a little random damage, are either accepted or refused with a place. */
void assert_damage_is_explained(TextParser *parse, const char *sample);
