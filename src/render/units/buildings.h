/* Draws what is particular to buildings and deposits: construction, fire and depletion, buildings remembered under the
 * fog, planned ones, and the placement ghost. */
#pragma once

#include "render/canvas.h"

/* The share of a building's height that is missing. Even a new site shows its floor. */
static inline float site_unbuilt_share(Fixed unbuilt) {
    return 0.95F * fixed_to_float(unbuilt);
}

/* Notes how far a building has come, which tells whether anyone works on it. */
void site_note_progress(const Canvas *canvas, const ViewDetail *detail);
/* Adds a see-through model of what is only planned. */
void site_add_blueprint(Canvas *canvas, const UnitVisual *visual, ModelInstance instance);
/* Shapes the instance of a building that is partly built, or a deposit that is partly mined out. */
void site_shape(const Canvas *canvas, const ScreenUnit *site, const ViewDetail *detail, ModelInstance *instance);
/* The outline of what is yet to be built and the stars that rain on it while it grows, and the fire of a badly damaged
 * building. */
void site_add_state(Canvas *canvas, const ScreenUnit *site, const ViewDetail *detail);

/* Adds the ghosts and the remembered and planned buildings. At strategic zoom, icons are at least `icon_pixels`
 * wide. */
void sites_collect(Canvas *canvas, float icon_pixels);
