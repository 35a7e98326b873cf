/* Takes a saved game or a replay from elsewhere in among the player's own. */
#pragma once

#include "client/vault.h"

/* Copies the file under a fresh name, if all of it is of the drawer's kind. Errors give its name without its folder. */
bool vault_import(const char *vault, Drawer drawer, const char *path, Diag *diag);
