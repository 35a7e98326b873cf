/* Takes a saved game or a replay from elsewhere in among the player's own. */
#pragma once

#include "client/files/save_folder.h"

/* Copies the file under a fresh name, if all of it is of the drawer's kind. Errors give its name without its folder. */
bool save_folder_import(const char *save_folder, SaveFolderKind drawer, const char *path, Diag *diag);
