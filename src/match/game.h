/* A game folder, and the files in it that a match starts from. */
#pragma once

#include "map/level.h"
#include "rules/rules.h"

/* The folder `game` beside the program, or NULL. */
const char *game_default_folder(Arena *arena, Diag *diag);

/* Reads every `.ini` file in the folder's `rules`, which must define at least one unit. */
bool game_load_rules(Arena *arena, const char *folder, Rules *rules, Diag *diag);

bool game_load_level(Arena *arena, const char *path, Level *level, Diag *diag);
