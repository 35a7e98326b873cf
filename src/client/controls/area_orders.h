/* Area orders: a box that is dragged with an order gathers, repairs or attacks all that is in it. */
#pragma once

#include "client/controls/dispatch.h"
#include "client/controls/picking.h"

/* Whether a box can follow the button's press. */
bool area_orders_take(const Verb *button);
/* Shares what is in `box` among the selection, as queued orders. `button` is the one that was pressed, or NULL for the
 * obvious order. False, after a refusal, if there is nothing in it to do. */
bool area_orders_give(Dispatch *dispatch, const Picker *picker, const Verb *button, Rect box, bool append);
