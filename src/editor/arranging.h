/* Placing, picking, moving and deleting things, each with its mirror images. Changes join the open step. */
#pragma once

#include "editor/document.h"
#include "editor/mirror.h"

typedef struct Arranger {
    Document *document;
    const Rules *rules;
    Mirror mirror;
} Arranger;

enum { NO_THING = -1 };

typedef enum Placing { PLACING_FINE, PLACING_OFF_MAP, PLACING_NO_FOOTING, PLACING_TAKEN, PLACING_FULL } Placing;

/* With its middle as near to `at` as suits it: a building on whole tiles, and the rest on quarters. */
Thing arranger_centre(const Arranger *arranger, Thing thing, Point at);
Thing arranger_image(const Arranger *arranger, Thing thing, int image);
Placing arranger_judge(const Arranger *arranger, const Thing *thing);
/* A start takes the place of its player's old one. An image that would overlap something is left out. */
Placing arranger_place(const Arranger *arranger, Thing thing);
/* It is named `region1`, or the first such name that is free. Returns its slot, or NO_THING. */
int32_t arranger_add_region(const Arranger *arranger, Bounds bounds);
/* False, with nothing changed, if the name is malformed or taken. */
bool arranger_rename_region(const Arranger *arranger, int32_t slot, const char *name);

/* The smallest thing within `slack` of a point, or NO_THING. A region is picked by its edge. Orders are never picked.
 */
int32_t arranger_pick(const Arranger *arranger, Point at, Fixed slack);

void arranger_select_nothing(const Arranger *arranger);
/* Adds all whose middles are in the box, and the regions that are wholly so. */
void arranger_select_box(const Arranger *arranger, Bounds box);
/* Marks the images of the selected things. */
void arranger_find_images(const Arranger *arranger);

/* These three act on the selection and its marked images. A move stops at the map's edge, and keeps to whole tiles if a
 * building or a region is in it. */
void arranger_move(const Arranger *arranger, Point by);
void arranger_delete(const Arranger *arranger);
/* Only spawns change hands. */
void arranger_give(const Arranger *arranger, int player);
