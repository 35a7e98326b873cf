#include "sim/combat/reach.h"

#include "nav/line.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/stats.h"

/* The tile of a unit that is nearest to `toward`. */
static Tile nearest_tile(const World *world, int32_t row, Point toward) {
    if (unit_plane(world, row) != PLANE_FOOTPRINT) return tile_at(unit_at(world, row));
    TileBox box = structure_box(world, row);
    Tile tile = tile_at(toward);
    return (Tile){int_clamp(tile.x, box.x0, box.x1 - 1), int_clamp(tile.z, box.z0, box.z1 - 1)};
}

/* Whether the way that goes along x and then along z crosses no cliff. */
static bool is_level_between(const Terrain *terrain, Tile from, Tile to) {
    while (!tile_equal(from, to)) {
        Side side = from.x < to.x ? SIDE_EAST : from.x > to.x ? SIDE_WEST : from.z < to.z ? SIDE_SOUTH : SIDE_NORTH;
        if (!terrain_edge_is_level(terrain, from.x, from.z, side)) return false;
        from = (Tile){from.x + side_step(side).x, from.z + side_step(side).z};
    }
    return true;
}

bool reach_is_cut_off(const World *world, int32_t row, const Weapon *weapon, int32_t target) {
    if (!weapon || !weapon_is_melee(weapon) || unit_plane(world, row) == PLANE_AIR ||
        unit_plane(world, target) == PLANE_AIR)
        return false;
    /* A climber must be able to break a wall at the top of a cliff, since its way leads there. */
    if (unit_plane(world, target) == PLANE_FOOTPRINT && unit_type(world, row)->movement->passability.crosses_cliffs)
        return false;
    const Terrain *terrain = world->terrain;
    Tile from = nearest_tile(world, row, unit_at(world, target));
    Tile to = nearest_tile(world, target, unit_at(world, row));
    return *grid_at(&terrain->height, from.x, from.z) != *grid_at(&terrain->height, to.x, to.z) &&
           !is_level_between(terrain, from, to) && !is_level_between(terrain, to, from);
}

bool reach_by_walking_straight(const World *world, int32_t row, int32_t target) {
    const Weapon *weapon = unit_weapon_for(world, row, unit_type(world, target));
    if (!weapon || weapon_is_melee(weapon)) return false;
    Point at = unit_at(world, row);
    Point there = unit_at(world, target);
    /* The range without the two radii leaves room for the unit's margin from walls. */
    Fixed walk = int_max(point_distance(at, there) - weapon->range, 0);
    Point stand = point_add(at, point_scale(point_unit(point_sub(there, at)), walk));
    return line_is_clear(unit_layer(world, row), at, stand, LINE_NARROW);
}

static void flood(ShortWalk *walk, const NavLayer *layer, Tile start) {
    *walk = (ShortWalk){layer, start, .node_count = 1};
    Tile queue[2 * SHORT_WALK_STEPS * (SHORT_WALK_STEPS + 1) + 1];
    queue[0] = start;
    walk->reached[SHORT_WALK_STEPS] = 1ULL << SHORT_WALK_STEPS;
    for (int32_t step = 0, next = 0; step < SHORT_WALK_STEPS; step++)
        for (int32_t end = walk->node_count; next < end; next++)
            for (int direction = EAST; direction < DIRECTIONS; direction += 2) {
                Tile node = tile_step(queue[next], direction);
                uint64_t *line = &walk->reached[node.z - start.z + SHORT_WALK_STEPS];
                uint64_t bit = 1ULL << (node.x - start.x + SHORT_WALK_STEPS);
                if (*line & bit || !moves_allow(*grid_at(&layer->moves, queue[next].x, queue[next].z), direction))
                    continue;
                *line |= bit;
                queue[walk->node_count++] = node;
            }
}

bool short_walk_reaches(ShortWalk *walk, const NavLayer *layer, Point from, Point to) {
    Tile start = layer_node_at(layer, from);
    if (walk->layer != layer || !tile_equal(walk->start, start)) flood(walk, layer, start);
    /* A small unit may stand where a large one has no node, so any node that covers the point will do. */
    Tile tile = tile_at(to);
    for (int32_t z = tile.z - start.z + SHORT_WALK_STEPS, top = z - layer->size; z > top; z--)
        for (int32_t x = tile.x - start.x + SHORT_WALK_STEPS, left = x - layer->size; x > left; x--)
            if (int_min(x, z) >= 0 && int_max(x, z) <= 2 * SHORT_WALK_STEPS && walk->reached[z] >> x & 1) return true;
    return false;
}
