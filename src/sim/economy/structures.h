/* Structures: buildings and deposits, which are units whose footprint blocks the ground. This places and removes them,
 * and finds where other units can stand beside them. */
#pragma once

#include "sim/units.h"
#include "view/site.h"

static inline TileBox structure_box(const World *world, int32_t row) {
    return site_box(unit_type(world, row), unit_at(world, row), is_turned(world->units.velocity[row]));
}

/* The footprint of what an order is to build or to gather from. */
static inline TileBox order_box(const World *world, const UnitOrder *order) {
    return site_box(&world->rules->types[order->subject], order_goal(order), order->turned);
}

static inline TileBox last_seen_box(const World *world, const LastSeen *memory) {
    return site_box(&world->rules->types[memory->type], (Point){memory->x, memory->z}, memory->turned);
}

/* The point of `box` nearest to `point`. */
static inline Point box_nearest(TileBox box, Point point) {
    return (Point){int_clamp(point.x, box.x0 * FIXED_ONE, box.x1 * FIXED_ONE),
                   int_clamp(point.z, box.z0 * FIXED_ONE, box.z1 * FIXED_ONE)};
}

/* Places a structure on free ground. Units there move aside, to ground that `beside` reaches if it is given. Rows may
 * be sorted again. Returns the structure's row, or -1 when a capacity is used up. */
int32_t structure_place(World *world, const UnitDesc *desc, bool finished, const Point *beside);
/* Puts only the footprint of such a structure on the ground. Rows may be sorted again. */
void structure_cover(World *world, const UnitDesc *desc, const Point *beside);
/* Sets or clears a structure's tiles for a search for a site, and leaves navigation alone. */
void structure_mark(World *world, int32_t row, bool covered);
/* Whether a structure can become one of another type with no change to the ground. */
static inline bool structure_has_same_footprint(const UnitType *a, const UnitType *b) {
    return a->footprint && a->footprint_width == b->footprint_width && a->footprint_depth == b->footprint_depth &&
           a->walkable == b->walkable && a->gate == b->gate && a->built_on == b->built_on &&
           a->built_beside == b->built_beside;
}
/* Finds the free site nearest to `at`. */
bool structure_find_site(const World *world, const UnitType *type, Point at, bool turned, TileBox *site);
/* Places a finished structure on the nearest free site. */
int32_t structure_place_near(World *world, const UnitDesc *desc);
/* Unblocks the ground of a structure that dies. */
void structure_remove(World *world, int32_t row);

/* The health of an undamaged building while `unbuilt` ticks of work are left. */
int32_t structure_health_with(const World *world, int32_t row, int32_t unbuilt);
/* The share of a building's work that is left, as in ViewDetail.unbuilt. */
Fixed structure_unbuilt_share(const World *world, int32_t row);

/* Whether the ground suits a building of this type, and no footprint is on it. */
bool structure_site_is_free(const World *world, const UnitType *type, TileBox box);

/* Whether no cliff parts a box from a walker on a node beside it. */
static inline bool structure_is_level_with(const World *world, TileBox box, const UnitType *walker, Tile node) {
    const Grid *height = &world->terrain->height;
    /* A site that has yet to be refused may hang over the map's edge. */
    box = grid_clip(height, box, 0);
    return walker->movement->passability.crosses_cliffs ||
           *grid_at(height, node.x, node.z) == *grid_at(height, box.x0, box.z0);
}

typedef struct Approach {
    const UnitType *walker;
    Point toward;   /* the place nearest to this point wins */
    int32_t region; /* the place must be in this region, unless it is NO_REGION */
    Fixed within;   /* the place must be this near to the box, unless it is 0 */
    int team;       /* whose map to go by. That of NEUTRAL is the true one */
} Approach;

/* Finds a place to stand against one of the box's walls, at the same height. False when there is none. `place` may be
 * NULL. */
bool structure_approach(const World *world, TileBox box, const Approach *approach, Point *place);

/* Where a unit must head to get at its target. */
Point chase_place(const World *world, int32_t row, int32_t target);
