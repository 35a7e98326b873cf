/* The textures and trees of the games in examples/terrain. Each function writes its files under that folder. */
#pragma once

#include "base/diag.h"

bool textures_write(const char *folder, Diag *diag);
bool trees_write(const char *folder, Diag *diag);
