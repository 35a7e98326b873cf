/* Horde's pictures, and the finishes that they share. */
#pragma once

#include "emboss.h"

extern const Finish BRASS, IRON, STEEL, WOOD, PALE_WOOD, PAPER, RED, FIRE, PALLOR, BILE, SOOT;

/* Each list ends with a drawing that has no path. */
extern const Drawing ICONS[], THEME[];

bool grounds_write(const char *game, Diag *diag);
