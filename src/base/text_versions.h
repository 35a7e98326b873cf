/* Texts that are read again while the program runs: copies of the last good ones, and signs of a half-saved one. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

/* The copy's text is ended by a zero. */
TextFile text_file_copy(Arena *arena, const TextFile *file);
TextFiles text_files_copy(Arena *arena, TextFiles files);
/* By its `file`. NULL if there is none. */
const TextFile *text_files_find(TextFiles files, const char *file);

/* Name and text alike. `other` may be NULL. */
bool text_file_equals(const TextFile *file, const TextFile *other);
bool text_files_equal(TextFiles files, TextFiles others);

/* Refuses a text that is only the start of its last version, and is empty or ends in the middle of a line. It may well
 * parse, as `health = 5` does of `health = 50`. */
bool text_file_expect_whole(const TextFile *fresh, const TextFile *last, Diag *diag);
bool text_files_expect_whole(TextFiles fresh, TextFiles last, Diag *diag);
