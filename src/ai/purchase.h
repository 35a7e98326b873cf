/* Orders one thing at a time out of Ai.purse. What it cannot afford yet it sets money aside for, so the order in which
 * things are asked for is their priority. */
#pragma once

#include "ai/state.h"

typedef enum Outcome { OUTCOME_BOUGHT, OUTCOME_SAVING, OUTCOME_UNABLE } Outcome;

void purchase_begin(Ai *ai);

/* A building goes in a base. */
Outcome purchase(Ai *ai, Product product);
Outcome purchase_near(Ai *ai, int32_t type, Point anchor);
Outcome purchase_depot(Ai *ai, int32_t type, int32_t field);

/* Whether the purse holds `times` the price. */
bool purchase_can_afford(const Ai *ai, Product product, int32_t times);
