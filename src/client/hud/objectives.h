/* How the HUD and the results show the state of a mission's objective. */
#pragma once

#include "ui/paint.h"
#include "view/mission_log.h"

enum { OBJECTIVE_SIGN_SIDE = 16, OBJECTIVE_SIGN_GAP = 6 };

Colour objective_colour(const Objective *objective);
/* A ring, a tick or a cross, which it cuts off the top left of `row`. */
void objective_draw_sign(Ui *ui, Rect *row, const Objective *objective);
