/* The linter behind `myriad check`. Finds every error in a game, a level or a script in one go. An invalid file hides
 * no error of another, and what only follows from an error is not reported as a second one. */
#pragma once

#include "os/game_folder.h"

typedef void FileChecker(Arena *scratch, const GameFile *file, Diag *diag);

typedef struct GameCheckDesc {
    const char *path;           /* a game's folder, any file in one, a level, the name of a level, or a script */
    const char *game;           /* for a level; NULL for the game around it, or else the default */
    const char *default_folder; /* of the default game */
    /* What only higher layers can read. Where one is NULL, such files need only be there. */
    FileChecker *model, *sound, *language;
} GameCheckDesc;

/* A line for each error, by file and place. Empty when there are none. */
const char *game_check_run(Arena *arena, const GameCheckDesc *desc);
