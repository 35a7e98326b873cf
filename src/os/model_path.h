/* Finds the file behind a model's name, which is that of a `[model]` section or else a path in the game's folder. */
#pragma once

#include "base/model_options.h"
#include "os/game_folder.h"

/* The section of that name, or NULL if there is none or the game has it baked. `book` may be NULL. */
const ModelOptions *model_path_unbaked_section(const GameFolder *game, const ModelBook *book, const char *name);
/* The file that loading starts from. False if there is none, which for an empty name is no error. */
bool model_path_find(Arena *arena, const GameFolder *game, const ModelBook *book, PlacedName name, GameFile *file,
                     Diag *diag);
