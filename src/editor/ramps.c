#include "editor/ramps.h"

/* In tiles. The landing at each end has room for a large unit to turn. */
enum { SEARCH_REACH = 4, LEAST_LANDING = 2 };

static Tile stepped(Tile tile, Ramp way, int32_t steps) {
    return (Tile){tile.x + ramp_uphill(way).x * steps, tile.z + ramp_uphill(way).z * steps};
}

static bool is_flat(const Terrain *terrain, Tile tile) {
    return grid_contains(&terrain->height, tile.x, tile.z) && !*grid_at(&terrain->ramp, tile.x, tile.z);
}

/* The height of the cliff that rises `way` from a tile, or 0. The side of another ramp is no place for one. */
static int32_t cliff_above(const Terrain *terrain, Tile foot, Ramp way) {
    Tile top = stepped(foot, way, 1);
    if (!is_flat(terrain, foot) || !is_flat(terrain, top)) return 0;
    return int_max(cell_at(terrain, top).height - cell_at(terrain, foot).height, 0);
}

typedef struct Cliff {
    Tile foot;
    Ramp way;
    Fixed distance;
} Cliff;

/* The nearest cliff within `reach` that rises `way`. `weight` counts such cliffs, with the near ones counting for more.
 */
static Cliff nearest_cliff(const Terrain *terrain, Point near, Ramp way, int32_t reach, int64_t *weight) {
    Tile middle = tile_at(near);
    TileBox box = grid_clip(&terrain->height, (TileBox){middle.x, middle.z, middle.x + 1, middle.z + 1}, reach);
    Cliff nearest = {.distance = reach * FIXED_ONE};
    *weight = 0;
    for (Tile foot = {.z = box.z0}; foot.z < box.z1; foot.z++)
        for (foot.x = box.x0; foot.x < box.x1; foot.x++) {
            if (!cliff_above(terrain, foot, way)) continue;
            Point cliff_edge =
                point_add(tile_centre(foot), (Point){ramp_uphill(way).x * FIXED_HALF, ramp_uphill(way).z * FIXED_HALF});
            Fixed distance = point_distance(cliff_edge, near);
            *weight += int_max(reach * FIXED_ONE - distance, 0);
            if (distance < nearest.distance) nearest = (Cliff){foot, way, distance};
        }
    return nearest;
}

/* A cliff that runs askew is steps of two ways. Of the ways that are near, it takes the one that most of them face. */
static Cliff choose_cliff(const Terrain *terrain, Point near, int32_t width) {
    int32_t reach = SEARCH_REACH + width / 2;
    Cliff cliffs[RAMP_NORTH + 1];
    int64_t weights[RAMP_NORTH + 1];
    Fixed least = reach * FIXED_ONE;
    for (Ramp way = RAMP_EAST; way <= RAMP_NORTH; way++) {
        cliffs[way] = nearest_cliff(terrain, near, way, reach, &weights[way]);
        least = int_min(least, cliffs[way].distance);
    }
    Cliff chosen = {0};
    for (Ramp way = RAMP_EAST; way <= RAMP_NORTH && least <= SEARCH_REACH * FIXED_ONE; way++)
        if (cliffs[way].way && cliffs[way].distance <= least + 2 * FIXED_ONE &&
            (!chosen.way || weights[way] > weights[chosen.way]))
            chosen = cliffs[way];
    return chosen;
}

/* Whether the plan would spoil another ramp. One that runs the same way is only widened. */
static bool crosses_a_ramp(const Terrain *terrain, const RampPlan *plan) {
    TileBox box = grid_clip(&terrain->ramp, plan->flights, LEAST_LANDING);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (*grid_at(&terrain->ramp, x, z) && *grid_at(&terrain->ramp, x, z) != plan->way) return true;
    return false;
}

bool ramp_plan(const Terrain *terrain, Point near, int32_t width, RampPlan *plan) {
    Cliff cliff = choose_cliff(terrain, near, width);
    if (!cliff.way) return false;
    int32_t low = cell_at(terrain, cliff.foot).height;
    int32_t rise = cliff_above(terrain, cliff.foot, cliff.way);
    /* Half of the ramp is cut into the cliff, and half stands out. */
    Tile first = stepped(cliff.foot, cliff.way, 1 - rise);
    Tile last = stepped(cliff.foot, cliff.way, rise - 1);
    TileBox box = {int_min(first.x, last.x), int_min(first.z, last.z), int_max(first.x, last.x) + 1,
                   int_max(first.z, last.z) + 1};
    Tile side =
        tile_at(point_sub(tile_centre(cliff.foot), (Point){(width - 1) * FIXED_HALF, (width - 1) * FIXED_HALF}));
    if (ramp_uphill(cliff.way).x)
        box = (TileBox){box.x0, side.z, box.x1, side.z + width};
    else
        box = (TileBox){side.x, box.z0, side.x + width, box.z1};
    *plan = (RampPlan){cliff.way, grid_clip(&terrain->height, box, 0), low, low + rise};
    return !crosses_a_ramp(terrain, plan);
}

typedef struct Cutter {
    Document *document;
    Mirror mirror;
} Cutter;

static void cut_tile(Cutter cutter, Tile tile, int32_t height, Ramp ramp) {
    const Terrain *terrain = &cutter.document->contents.terrain;
    if (!grid_contains(&terrain->height, tile.x, tile.z)) return;
    for (int image = mirror_image_count(cutter.mirror) - 1; image >= 0; image--) {
        Flip flip = mirror_flip(cutter.mirror, image);
        Tile at = flip_tile(flip, terrain, tile);
        TerrainCell old = cell_at(terrain, at);
        /* Water would hang in the air, or run up the stairs. */
        bool drains = old.material == MATERIAL_WATER && (ramp || height != old.height);
        document_set_cell(cutter.document, at,
                          (TerrainCell){false, (uint8_t)height, drains ? MATERIAL_DIRT : old.material,
                                        (uint8_t)flip_ramp(flip, ramp)});
    }
}

/* Levels a row of tiles from one end of the ramp to the ground of that height, if that is near. `sign` is 1 uphill. */
static void cut_landing(Cutter cutter, Tile end, Ramp way, int32_t sign, int32_t height, int32_t furthest) {
    const Terrain *terrain = &cutter.document->contents.terrain;
    int32_t length = LEAST_LANDING;
    for (int32_t steps = furthest; steps > 0; steps--) {
        Tile tile = stepped(end, way, sign * steps);
        if (is_flat(terrain, tile) && cell_at(terrain, tile).height == height) length = int_max(steps, LEAST_LANDING);
    }
    for (int32_t steps = 1; steps <= length; steps++)
        cut_tile(cutter, stepped(end, way, sign * steps), height, RAMP_FLAT);
}

void ramp_cut(Document *document, const RampPlan *plan, Mirror mirror) {
    Cutter cutter = {document, mirror};
    TileBox box = plan->flights;
    bool along_x = ramp_uphill(plan->way).x != 0;
    int32_t width = along_x ? box.z1 - box.z0 : box.x1 - box.x0;
    int32_t length = along_x ? box.x1 - box.x0 : box.z1 - box.z0;
    Tile corner = {plan->way == RAMP_WEST ? box.x1 - 1 : box.x0, plan->way == RAMP_NORTH ? box.z1 - 1 : box.z0};
    for (int32_t row_across = 0; row_across < width; row_across++) {
        Tile foot = stepped(corner, along_x ? RAMP_SOUTH : RAMP_EAST, row_across);
        for (int32_t step = 0; step < length; step++)
            cut_tile(cutter, stepped(foot, plan->way, step), plan->low + (step + 1) / 2,
                     step % 2 ? RAMP_FLAT : plan->way);
        cut_landing(cutter, foot, plan->way, -1, plan->low, width + SEARCH_REACH);
        cut_landing(cutter, stepped(foot, plan->way, length - 1), plan->way, 1, plan->high, width + SEARCH_REACH);
    }
}
