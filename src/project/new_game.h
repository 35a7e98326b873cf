/* Starts a game of the user's own from the template that comes with the default game. */
#pragma once

#include "base/diag.h"

/* `folder` must be empty, missing, or left half written by a killed call. No file is ever replaced, and after a failure
 * none that was written is left. */
bool new_game_write(const char *folder, const char *default_folder, Diag *diag);
