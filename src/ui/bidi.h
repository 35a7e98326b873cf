/* Bidirectional text: the implicit part of Unicode's algorithm (UAX #9), on the pieces of one line. Direction marks,
 * embeddings and isolates are ignored, so that no name in a chat can turn the rest of its line round. */
#pragma once

#include "ui/font.h"

/* Sets each piece's level, and puts the pieces in order from left to right. */
void bidi_reorder(TextPiece *pieces, int count, bool right_to_left);
