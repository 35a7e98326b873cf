/* The notes of `myriad check` on files in a game's own folder that nothing uses. */
#pragma once

#include "os/game_folder.h"

/* `reads` lists every file that a clean check of the game read. Returns a line for each note, or "". */
const char *unused_files_notes(Arena *arena, const GameFolder *game, const FileReads *reads);
