/* What is under the pointer. A unit is picked by its bounding sphere as it stands on the screen, and a building or a
 * deposit by its box. */
#pragma once

#include "render/eye.h"
#include "render/looks.h"
#include "ui/draw_list.h"
#include "view/view.h"

/* The world as the player last saw it. */
typedef struct Picker {
    const Surface *surface;
    const Looks *looks;
    const View *view;
    float blend;
    Eye eye;
} Picker;

/* One of a view's units, or of its remembered sites. Zeroed, it is nothing. */
typedef struct Sighting {
    UnitId id;
    int32_t type;
    int player;
    Point at;
    int32_t health, amount;
    Fixed unbuilt;
    bool remembered;
} Sighting;

Sighting sighting_of_row(const View *view, int32_t row);
/* Nothing, if the view neither shows nor remembers it. */
Sighting sighting_find(const View *view, UnitId id);

bool sighting_is_friend(const View *view, const Sighting *sighting);
bool sighting_is_enemy(const View *view, const Rules *rules, const Sighting *sighting);

/* Where several things are under the pointer, a selection wants the player's own unit. An order wants an enemy, and
 * then a building or a deposit, however many friends stand before it. */
typedef enum Purpose { PICK_TO_SELECT, PICK_TO_ORDER } Purpose;

/* It forgives a near miss. */
Sighting pick_thing(const Picker *picker, vec2s pixel, Purpose purpose);
bool pick_touches(const Picker *picker, int32_t row, Rect box);
/* The nearest place on the map, if the pixel is beside it. */
Point pick_ground(const Picker *picker, vec2s pixel);
