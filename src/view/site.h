/* Building placement: the tiles that a building covers, and whether they are free. The sim, the placement preview and
 * bots share these tests. */
#pragma once

#include "map/terrain.h"
#include "view/view.h"

/* The tiles that a type with a footprint covers when it is put as near to `at` as whole tiles allow. They may hang
 * over the map's edge. A quarter turn swaps its width and depth. */
static inline TileBox site_box(const UnitType *type, Point at, bool turned) {
    int32_t width = turned ? type->footprint_depth : type->footprint_width;
    int32_t depth = turned ? type->footprint_width : type->footprint_depth;
    Tile first = tile_at((Point){at.x - (width - 1) * FIXED_HALF, at.z - (depth - 1) * FIXED_HALF});
    return (TileBox){first.x, first.z, first.x + width, first.z + depth};
}

/* Whether a type must be turned to cover `box`, which is one of its sites. */
static inline bool site_is_turned(const UnitType *type, TileBox box) {
    return box.x1 - box.x0 != type->footprint_width;
}

static inline Point site_centre(TileBox box) {
    return (Point){(box.x0 + box.x1) * FIXED_HALF, (box.z0 + box.z1) * FIXED_HALF};
}

/* Whether one tile of `box` is on the map, of one of `kinds`, flat, as high as the box's middle, and not in `taken`,
 * which may be NULL. */
bool site_tile_is_free(const Terrain *terrain, const BitGrid *taken, TerrainKinds kinds, TileBox box, Tile tile);
/* Whether `box` has the neighbour that a type's `built_beside` asks for, if it asks for one. */
bool site_is_beside(const Terrain *terrain, const UnitType *type, TileBox box);
/* Whether a building of this type may stand on `box`. */
bool site_fits(const Terrain *terrain, const BitGrid *taken, const UnitType *type, TileBox box);
/* Whether `box` is free, dry land, whatever is to stand there. */
bool site_is_free(const Terrain *terrain, const BitGrid *taken, TileBox box);

/* Makes `taken`, which is the map's size, hold the footprints that a view knows of, planned ones included. */
void site_mark_taken(const View *view, const Rules *rules, const BitGrid *taken);
/* As site_mark_taken, but leaving out the footprints that units can walk over. */
void site_mark_closed(const View *view, const Rules *rules, const BitGrid *closed);
/* As site_mark_taken, but leaving out the plans of one builder. */
void site_mark_taken_except(const View *view, const Rules *rules, UnitId builder, const BitGrid *taken);

/* A build order that is not queued drops its builder's plans, and their refund helps to pay for it. Given such an order
 * of `product` to `units`, this adds that refund to `budget` and returns the builder. NO_UNIT if no plan is sure to go:
 * of several units, one with plans is chosen only when nothing else pays. */
UnitId site_refund_replaced_plans(const View *view, const Rules *rules, Product product, const UnitId *units,
                                  int32_t unit_count, PlayerEconomy *budget);
