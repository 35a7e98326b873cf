/* Checks each command of a turn and carries it out, or refuses it with an event. */
#pragma once

#include "sim/state.h"

void commands_apply(World *world, const Turn *turn);
