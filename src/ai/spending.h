/* What to buy, in order of need. */
#pragma once

#include "ai/state.h"

void spending_decide(Ai *ai);
