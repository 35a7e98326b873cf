/* The text files of a game that only its looks depend on. */
#pragma once

#include "os/game_folder.h"

/* Every `.ini` file in one of the game's folders. A game need not have that folder. */
bool asset_read_texts(Arena *arena, const GameFolder *game, const char *folder, TextFiles *texts, Diag *diag);
