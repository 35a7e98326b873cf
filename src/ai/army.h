/* Chooses between guarding, defending against the strongest invader, and attacking. */
#pragma once

#include "ai/state.h"

void army_direct(Ai *ai);

/* How many soldiers its next attack should have. */
int32_t army_wave_size(const Ai *ai);
