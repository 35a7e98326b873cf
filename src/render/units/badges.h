/* What is drawn on and around a figure to tell its state. */
#pragma once

#include "render/canvas.h"

/* Its selection ring, its bars, and the effects of its modifiers. `crowded` spares those, and the bars of the unhurt.
 */
void badges_add(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded);
/* What flies from the tool of a worker that is busy. */
void badges_add_work(Canvas *canvas, const ScreenUnit *worker, float heading);
