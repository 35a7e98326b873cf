/* What floats over a unit: bars, pips and numbers for its health, pools, cargo and progress, and over those its rank
 * and a sign for each state, such as stunned. */
#pragma once

#include "render/canvas.h"

/* `crowded` leaves only the bars of a unit that is hurt or hovered. */
void gauges_add(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded);
