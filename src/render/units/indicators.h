/* What tells a unit's state: its selection ring, its gauges, and the effects of its modifiers. At
 * strategic zoom an icon for its role, in its side's colour, replaces the whole unit. An icon's size ignores
 * perspective, so no unit has to be projected. */
#pragma once

#include "render/canvas.h"

/* Adds a unit's ring, gauges and modifier effects. `crowded` leaves out those effects, and the bars of unhurt units. */
void indicators_add(Canvas *canvas, const ScreenUnit *shown, const ViewDetail *detail, bool crowded);
/* What lies over the colours of a selected unit. It is faint where a large ring or the outline does the telling. */
Colour indicators_selection_tint(const ScreenUnit *shown, bool ringed);
/* Adds the sparks from a busy worker's tool. */
void indicators_add_work(Canvas *canvas, const ScreenUnit *worker, float heading);

/* The least width that is big enough to tell a role by, unless `count` such icons would blot out the map. */
float icons_least_pixels(const Eye *eye, int32_t count);

/* By type: the main colour of its model, apart from the team's. Alpha is how much of it the type's icon takes, so that
 * a band of one type keeps its tone when its icons are too small for shapes. */
Colour *icons_make_tones(Arena *arena, const Visuals *visuals);
/* Adds icons for the view's units on `ground`. Unless `ringed`, the selected ones are only a little paler. */
void icons_add(Canvas *canvas, TileBox ground, float least_pixels, const Colour *tones, bool ringed);
/* Adds the icon of a building that is remembered under the fog. */
void icons_add_faded(Canvas *canvas, const ScreenUnit *shown, float least_pixels);
