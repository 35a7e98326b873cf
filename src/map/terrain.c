#include "map/terrain.h"

Terrain terrain_make(Arena *arena, int32_t width, int32_t depth) {
    Terrain terrain = {.width = width, .depth = depth};
    terrain.blocked = grid_make(arena, width, depth);
    terrain.height = grid_make(arena, width, depth);
    terrain.material = grid_make(arena, width, depth);
    terrain.ramp = grid_make(arena, width, depth);
    return terrain;
}

Terrain terrain_copy(Arena *arena, const Terrain *terrain) {
    Terrain copy = terrain_make(arena, terrain->width, terrain->depth);
    grid_copy(&copy.blocked, &terrain->blocked);
    grid_copy(&copy.height, &terrain->height);
    grid_copy(&copy.material, &terrain->material);
    grid_copy(&copy.ramp, &terrain->ramp);
    return copy;
}

Corners terrain_corners(const Terrain *terrain, int32_t x, int32_t z) {
    static const Corners RISES[] = {
        [RAMP_FLAT] = {{{0, 0}, {0, 0}}}, [RAMP_EAST] = {{{0, 1}, {0, 1}}},  [RAMP_SOUTH] = {{{0, 0}, {1, 1}}},
        [RAMP_WEST] = {{{1, 0}, {1, 0}}}, [RAMP_NORTH] = {{{1, 1}, {0, 0}}},
    };
    Corners corners = RISES[*grid_at(&terrain->ramp, x, z)];
    uint8_t height = *grid_at(&terrain->height, x, z);
    for (int corner = 0; corner < 4; corner++) corners.level[corner / 2][corner % 2] += height;
    return corners;
}

bool terrain_edge_is_level(const Terrain *terrain, int32_t x, int32_t z, Side side) {
    Tile step = side_step(side);
    Tile low = {x + int_min(step.x, 0), z + int_min(step.z, 0)};
    Tile high = {x + int_max(step.x, 0), z + int_max(step.z, 0)};
    if (!grid_contains(&terrain->height, low.x, low.z) || !grid_contains(&terrain->height, high.x, high.z))
        return false;
    if (!*grid_at(&terrain->ramp, low.x, low.z) && !*grid_at(&terrain->ramp, high.x, high.z))
        return *grid_at(&terrain->height, low.x, low.z) == *grid_at(&terrain->height, high.x, high.z);

    Corners a = terrain_corners(terrain, low.x, low.z);
    Corners b = terrain_corners(terrain, high.x, high.z);
    if (step.x) return a.level[0][1] == b.level[0][0] && a.level[1][1] == b.level[1][0];
    return a.level[1][0] == b.level[0][0] && a.level[1][1] == b.level[0][1];
}

bool terrain_connects_for(const Terrain *terrain, Passability passability, int32_t x, int32_t z, Side side) {
    return terrain_is_of(terrain, passability.open, x, z) &&
           terrain_is_of(terrain, passability.open, x + side_step(side).x, z + side_step(side).z) &&
           (passability.crosses_cliffs || terrain_edge_is_level(terrain, x, z, side));
}

bool terrain_connects(const Terrain *terrain, int32_t x, int32_t z, Side side) {
    return terrain_connects_for(terrain, PASSABILITY_GROUND, x, z, side);
}
