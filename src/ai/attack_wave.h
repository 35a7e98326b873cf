/* An attack in progress: it gathers short of the least defended target, assaults it, and goes on to the next. */
#pragma once

#include "ai/squad_orders.h"

/* Sends out up to `most` of the guard, as a new wave or to join the one that is out. */
void wave_launch(Ai *ai, int32_t most);
void wave_direct(Ai *ai, const Force *force);
/* Its members become guards again. */
void wave_end(Ai *ai);
