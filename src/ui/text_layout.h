/* Measures UTF-8, breaks it into lines, and puts a line's pieces in the order in which they are seen. `size` is a
 * line's height, in any unit, and widths are in the same. */
#pragma once

#include "ui/font.h"

/* The width of the text up to `end`. */
float font_measure_run(const Font *font, float size, const char *text, const char *end);
/* The width of a whole string. */
float font_measure(const Font *font, float size, const char *text);
/* The end of the longest start of `text` that is no wider than `width`. It parts no letter from its marks. */
const char *font_fit(const Font *font, float size, const char *text, float width);
/* Where the line that starts at `text` ends: at a newline, a space, or where its script lets it. A word that is wider
 * than a line is broken. */
const char *font_break_line(const Font *font, float size, const char *text, float width);

enum { TEXT_LINE_MAX_PIECES = 1024 };

typedef struct TextLine {
    TextPiece pieces[TEXT_LINE_MAX_PIECES]; /* from left to right; more are dropped */
    int count;
} TextLine;

/* `right_to_left` is the direction of the line's paragraph. */
void text_line_lay(TextLine *line, const Font *font, const char *text, const char *end, bool right_to_left);
/* How far from the left of a one-line text its caret stands, when that is before byte `index`. */
float text_caret_x(const Font *font, float size, const char *text, size_t index);
