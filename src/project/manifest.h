/* Parses a game's manifest, `myriad.game`, which says what the game builds on. */
#pragma once

#include "os/game_folder.h"

/* Fills all of `game` but `own`. `default_folder` is what `base default` stands for. */
bool manifest_parse(Arena *arena, const TextFile *text, const char *default_folder, GameFolder *game, Diag *diag);
/* The `id` that tells an opened game from others of its title; empty if its manifest has none. */
const char *manifest_id(Arena *arena, const GameFolder *game);
