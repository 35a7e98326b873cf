/* A game's icon, for its window, its page and its Windows program. */
#pragma once

#include "asset/image.h"
#include "os/game_folder.h"

enum { ICON_SIDE = 256 };

/* Reads a picture of any shape as a square of ICON_SIDE, with clear margins. */
bool icon_load(Arena *arena, const char *path, Image *icon, Diag *diag);
/* The game's icon, or else the default game's. `icon` has no texels if neither has one. */
bool icon_of_game(Arena *arena, const GameFolder *game, Image *icon, Diag *diag);
