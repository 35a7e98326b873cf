/* Where buildings go. Each keeps a lane clear on all sides, so a base can never wall itself in. */
#pragma once

#include "ai/state.h"

/* Near `anchor`, and out of the way of mining. False if there is no room. */
bool base_layout_place(Ai *ai, const UnitType *type, Point anchor, Point *place);
/* As near a field's deposits as leaves room for its workers. */
bool base_layout_place_depot(Ai *ai, const UnitType *type, int32_t field, Point *place);
