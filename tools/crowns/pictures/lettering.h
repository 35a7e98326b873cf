/* An alphabet written with a broad pen. y runs up from the baseline: small letters are 6 high, and capitals 9. */
#pragma once

#include "painter.h"

/* Adds a letter's outline to `outline`, as clockwise pieces that overlap, from `x` on. Returns its width, which is 0 if
 * the alphabet lacks it. */
float letter_trace(char letter, float x, Path *outline);
