/* Reads the text files that only a game's looks depend on, for the renderer, which may not use os/ itself. */
#pragma once

#include "os/game_folder.h"

/* Every `.ini` file in one of the game's folders. A game need not have that folder. */
bool asset_read_texts(Arena *arena, const GameFolder *game, const char *folder, TextFiles *texts, Diag *diag);
