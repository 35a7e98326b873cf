/* The way from what a player has to each thing that it could make. */
#pragma once

#include "ai/state.h"

enum { STEP_NEVER = -1, STEP_WAIT = -2 };

/* Fills Ai.steps with what to order next for each product: the product itself, something that it needs first,
 * STEP_WAIT when that is coming already, or STEP_NEVER. */
void tech_plan(Ai *ai);

static inline bool tech_is_ready(const Ai *ai, Product product) {
    return ai->steps[product] == product;
}
