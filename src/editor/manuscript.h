/* A level's text as its author left it. Writing goes through it line by line: what has not changed keeps its bytes, and
 * what has keeps its indentation, its comment and its line end. */
#pragma once

#include "editor/contents.h"

typedef struct ManuscriptLine ManuscriptLine;

typedef struct Manuscript {
    Contents contents; /* as the text has them, with the things in the order of their lines */
    ManuscriptLine *lines;
    int32_t line_count;
    const char *text, *line_end;
    size_t size;
} Manuscript;

/* Copies the text. `file` only names it in messages. */
bool manuscript_read(Arena *arena, const char *file, const char *text, size_t size, Manuscript *manuscript, Diag *diag);

/* `contents` began as a copy of the manuscript's. The text ends with a zero that `size` does not count. */
char *manuscript_write(Arena *arena, const Manuscript *manuscript, const Contents *contents, size_t *size);
