/* Buildings and deposits: units whose footprint closes the ground. */
#pragma once

#include "sim/units.h"
#include "view/site.h"

static inline TileBox structure_box(const World *world, int32_t row) {
    return site_box(unit_type(world, row), unit_at(world, row));
}

/* The point of `box` nearest to `point`. */
Point box_nearest(TileBox box, Point point);

/* Closes free ground and puts a structure on it. Units there move aside, to ground that `beside` reaches where it is
 * given. Rows may be sorted afresh. Returns its row, or -1 when a capacity is used up. */
int32_t structure_place(World *world, const UnitDesc *desc, bool finished, const Point *beside);
/* The nearest free ground for one. */
bool structure_find_site(const World *world, const UnitType *type, Point at, TileBox *site);
/* A finished one, on the nearest free ground. */
int32_t structure_place_near(World *world, int32_t type, int player, Point at);
/* Opens its ground again, as it dies. */
void structure_remove(World *world, int32_t row);

/* What an undamaged one has while `unbuilt` ticks of work are left. */
int32_t structure_health_with(const UnitType *type, int32_t unbuilt);
/* As ViewDetail.unbuilt. */
Fixed structure_unbuilt_share(const World *world, int32_t row);

typedef struct Approach {
    const UnitType *walker;
    Point toward;   /* of the places that qualify, the nearest to this */
    int32_t region; /* they are in this one, unless it is NO_REGION */
    Fixed within;   /* and this near to the middle, unless it is 0 */
} Approach;

/* A place against one of the box's walls, on its level. False when there is none. */
bool structure_approach(const World *world, TileBox box, const Approach *approach, Point *place);

/* Where a unit must head to get at its target. */
Point chase_place(const World *world, int32_t row, int32_t target);
