/* The level editor's entry points: opening a file in it, and the panel that the main menu shows. */
#pragma once

#include "client/app.h"
#include "editor/level_file.h"

enum { EDITOR_DEFAULT_SIDE = 128 };

/* Takes over an open file, and leaves `file` zeroed. */
void editor_enter(App *app, LevelFile *file);

/* A panel for the main menu, which starts a new level or opens one of the game's. */
extern const Screen EDITOR_CHOOSER_SCREEN;
