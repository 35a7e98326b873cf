/* Mouse picking: finds the unit or the ground under the pointer. A unit is picked by its bounding sphere on the screen,
 * and a building or a deposit by its box. */
#pragma once

#include "render/eye.h"
#include "render/units/visuals.h"
#include "ui/draw_list.h"
#include "view/query.h"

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
typedef enum PickPurpose { PICK_TO_SELECT, PICK_TO_ORDER } PickPurpose;

/* The unit under the pointer, if any. A near miss counts, and a passenger is never picked. */
ViewUnit pick_unit(const Picker *picker, vec2s pixel, PickPurpose purpose);
/* As pick_unit, among the units that pass a test. With a NULL test, all do. */
typedef bool PickTest(const void *context, const View *view, const ViewUnit *unit);
ViewUnit pick_unit_where(const Picker *picker, vec2s pixel, PickPurpose purpose, PickTest *test, const void *context);
/* Whether the unit in a row of the view overlaps a box on the screen. */
bool pick_touches(const Picker *picker, int32_t row, Rect box);
/* Whether the middle of a unit, which may be a remembered one, is inside a box on the screen. */
bool pick_is_inside(const Picker *picker, const ViewUnit *unit, Rect box);
/* The ground under a pixel, clamped to the map. */
Point pick_ground(const Picker *picker, vec2s pixel);
