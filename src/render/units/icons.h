/* From afar every figure is a symbol for its role, in its side's colour. Its size does not follow perspective, so no
 * unit has to be projected. */
#pragma once

#include "render/canvas.h"

/* The least width that is big enough to tell a role by, unless `count` such icons would blot out the map. */
float icons_least_pixels(const Eye *eye, int32_t count);

/* For the view's units on `ground`. */
void icons_add(Canvas *canvas, TileBox ground, float least_pixels);
/* For what is only remembered. */
void icons_add_faded(Canvas *canvas, const ScreenUnit *shown, float least_pixels);
