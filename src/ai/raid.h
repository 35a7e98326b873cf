/* An attack in progress: it gathers short of the least defended target, assaults it, and goes on to the next. */
#pragma once

#include "ai/marching.h"

/* Sends out up to `most` of the guard, as a new raid or to join the one that is out. */
void raid_launch(Ai *ai, int32_t most);
void raid_direct(Ai *ai, const Force *force);
/* Its members become guards again. */
void raid_end(Ai *ai);
