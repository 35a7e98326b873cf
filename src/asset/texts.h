/* The text files of a game that only its looks depend on. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

/* Every `.ini` file in one of the game's folders. A game need not have that folder. */
bool asset_read_texts(Arena *arena, const char *game_folder, const char *folder, TextFiles *texts, Diag *diag);
