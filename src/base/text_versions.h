/* Helps hot reload keep track of text files: copies and compares versions, and detects a half-saved file. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

TextFiles text_files_copy(Arena *arena, TextFiles files);
/* Finds a text by its file name. NULL if there is none. */
const TextFile *text_files_find(TextFiles files, const char *file);

/* Whether both the name and the text are equal. `other` may be NULL. */
bool text_file_equals(const TextFile *file, const TextFile *other);
bool text_files_equal(TextFiles files, TextFiles others);

/* Refuses a text that is only the start of its last version, and is empty or ends in the middle of a line. It may well
 * parse, as `health = 5` does of `health = 50`. */
bool text_file_expect_whole(const TextFile *fresh, const TextFile *last, Diag *diag);
bool text_files_expect_whole(TextFiles fresh, TextFiles last, Diag *diag);
