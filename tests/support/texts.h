/* What tests of every text format need: the ways people save a file, damage, and a look at the messages. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "base/random.h"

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

/* A copy with a few random faults, for the caller to free. It has no spare byte, so a sanitizer sees any overrun. */
char *text_mutate(Random *random, const char *text, size_t *size);

void assert_contains(const char *text, const char *part);
/* Exactly one fault, at `place` (as "file:2:7"), whose message has `cause` in it. */
void assert_fault(const Diag *diag, const char *place, const char *cause);
/* At least one fault, and each is a line of printable text that starts with `file`, a line and a column. */
void assert_faults_have_places(const Diag *diag, const char *file);
