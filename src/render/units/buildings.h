/* Buildings and deposits: how they stand, rise and dwindle, and those that are only remembered, planned or proposed. */
#pragma once

#include "render/canvas.h"

/* Shapes an instance of one that is partly built, or partly mined out. */
void site_shape(const ScreenUnit *site, const ViewDetail *detail, ModelInstance *instance);
/* The outline of what is yet to be built and the stars that rain on it, and the fire of a badly damaged building. */
void site_add_state(Canvas *canvas, const ScreenUnit *site, const ViewDetail *detail);

/* All that are not among the view's units. From afar they are icons of at least `icon_pixels`. */
void sites_collect(Canvas *canvas, float icon_pixels);
