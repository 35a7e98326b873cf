/* Round-trips a level's text, so that saving keeps its author's layout. Writing goes through the old text line by line:
 * what has not changed keeps its bytes, and what has keeps its indentation, its comment and its line end. */
#pragma once

#include "editor/contents.h"

typedef struct LevelTextLine LevelTextLine;

typedef struct LevelText {
    LevelContents contents; /* as the text has them, with the objects in the order of their lines */
    LevelTextLine *lines;
    int32_t line_count;
    const char *text, *line_end;
    size_t size;
} LevelText;

/* Copies the text. `file` only names it in messages. */
bool level_text_read(Arena *arena, const char *file, const char *text, size_t size, LevelText *level_text, Diag *diag);

/* `contents` began as a copy of the level text's. The text ends with a zero that `size` does not count. */
char *level_text_write(Arena *arena, const LevelText *level_text, const LevelContents *contents, size_t *size);
