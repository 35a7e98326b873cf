/* What is under the pointer. Units are picked by their bounding spheres as they stand on the screen. */
#pragma once

#include "render/eye.h"
#include "render/surface.h"
#include "rules/rules.h"
#include "ui/draw_list.h"
#include "view/view.h"

/* The world as the player last saw it. */
typedef struct Picker {
    const Surface *surface;
    const Rules *rules;
    const View *view;
    float blend;
    Eye eye;
} Picker;

enum { NO_ROW = -1 };

typedef enum Allegiance { ANYONE, OWN, HOSTILE } Allegiance;

bool pick_matches(const View *view, int32_t row, Allegiance allegiance);

/* The view's row whose sphere best holds the pixel, or nearly does; else NO_ROW. */
int32_t pick_unit(const Picker *picker, vec2s pixel, Allegiance allegiance);
bool pick_touches(const Picker *picker, int32_t row, Rect box);
/* The nearest place on the map, if the pixel is beside it. */
Point pick_ground(const Picker *picker, vec2s pixel);
