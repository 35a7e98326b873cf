/* Orders one thing at a time out of Ai.purse. What it cannot afford yet it sets money aside for, so the order in which
 * things are asked for is their priority. */
#pragma once

#include "ai/state.h"

typedef enum PurchaseResult { PURCHASE_BOUGHT, PURCHASE_SAVING, PURCHASE_UNABLE } PurchaseResult;

void purchase_begin(Ai *ai);

/* A building goes in a base. */
PurchaseResult purchase(Ai *ai, Product product);
PurchaseResult purchase_near(Ai *ai, int32_t type, Point anchor);
PurchaseResult purchase_depot(Ai *ai, int32_t type, int32_t field);

/* Whether the purse holds `times` the price. */
bool purchase_can_afford(const Ai *ai, Product product, int32_t times);
