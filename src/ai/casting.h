/* Uses the abilities that need a command, judging each by what the rules say that it does. */
#pragma once

#include "ai/state.h"

void casting_direct(Ai *ai);
