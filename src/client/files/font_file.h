/* Reads one of a game's fonts. */
#pragma once

#include "os/game_folder.h"
#include "ui/typeface.h"

enum { FONT_FILE_MAX_MEGABYTES = 64 };

/* The file's bytes go in `arena`, which must outlive the typeface. NULL after an error. */
Typeface *font_file_open(Arena *arena, const GameFile *file, Diag *diag);
