/* Shots, splash, armour and death. All of a tick's attacks are launched before any lands, so two units can kill each
 * other and no player strikes first. */
#pragma once

#include "sim/state.h"

void combat_step(World *world);
