/* The system's fonts, for the characters that a game's and the built-in one lack. SystemFonts in ui/font.h has the
 * contract of both functions. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* On a desktop. */
const char *system_font_find(Arena *arena, uint32_t character, const char *language, int attempt, int *index_in_file);
/* In a browser. */
float system_font_paint(const char *text, const char *language, float em, uint8_t *pixels, int width, int height, int x,
                        int y);
