/* Finds every fault in a game, a level or a script in one go. A faulty file hides no fault of another, and what only
 * follows from a fault is not reported as a second one. */
#pragma once

#include "os/game_folder.h"

typedef void FileInspector(Arena *scratch, const GameFile *file, Diag *diag);

typedef struct InspectionDesc {
    const char *path;           /* a game's folder, any file in one, a level, the name of a level, or a script */
    const char *game;           /* for a level; NULL for the game around it, or else the default */
    const char *default_folder; /* of the default game */
    /* What only higher layers can read. Where one is NULL, such files need only be there. */
    FileInspector *model, *sound, *language;
} InspectionDesc;

/* A line for each fault, by file and place. Empty when there are none. */
const char *inspection_run(Arena *arena, const InspectionDesc *desc);
