/* The choice of one of the game's bots for a skirmish's seat. */
#pragma once

#include "client/app.h"

/* `seat` counts from 0. The game must have a bot. */
void bots_enter(App *app, int seat);
