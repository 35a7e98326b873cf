/* What to buy, in order of need. */
#pragma once

#include "ai/state.h"

void build_order_decide(Ai *ai);
