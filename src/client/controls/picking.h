/* What is under the pointer. A unit is picked by its bounding sphere as it stands on the screen, and a building or a
 * deposit by its box. */
#pragma once

#include "client/controls/sighting.h"
#include "render/eye.h"
#include "render/units/visuals.h"
#include "ui/draw_list.h"

/* The world as the player last saw it. */
typedef struct Picker {
    const Surface *surface;
    const Visuals *visuals;
    const View *view;
    float interpolation;
    Eye eye;
} Picker;

/* Where several things are under the pointer, a selection wants the player's own unit. An order wants an enemy, and
 * then a building or a deposit, however many friends stand before it. */
typedef enum Purpose { PICK_TO_SELECT, PICK_TO_ORDER } Purpose;

/* It forgives a near miss. */
Sighting pick_thing(const Picker *picker, vec2s pixel, Purpose purpose);
bool pick_touches(const Picker *picker, int32_t row, Rect box);
/* The nearest place on the map, if the pixel is beside it. */
Point pick_ground(const Picker *picker, vec2s pixel);
