#include "support/legal_ground.h"

bool square_is_legal_for(const Terrain *terrain, Passability way, Point at, Fixed half_width) {
    Tile low = tile_at((Point){at.x - half_width, at.z - half_width});
    Tile high = tile_at((Point){at.x + half_width, at.z + half_width});
    for (int32_t z = low.z; z <= high.z; z++)
        for (int32_t x = low.x; x <= high.x; x++)
            if (!terrain_is_of(terrain, way.open, x, z) ||
                (x < high.x && !terrain_connects_for(terrain, way, x, z, SIDE_EAST)) ||
                (z < high.z && !terrain_connects_for(terrain, way, x, z, SIDE_SOUTH)))
                return false;
    return true;
}

bool step_is_legal_for(const Terrain *terrain, Passability way, Point was_at, Point at, Fixed radius) {
    Tile a = tile_at(was_at);
    Tile b = tile_at(at);
    bool legal = square_is_legal_for(terrain, way, at, radius / 2);
    if (a.x != b.x && a.z == b.z) legal &= terrain_connects_for(terrain, way, int_min(a.x, b.x), a.z, SIDE_EAST);
    if (a.x == b.x && a.z != b.z) legal &= terrain_connects_for(terrain, way, a.x, int_min(a.z, b.z), SIDE_SOUTH);
    return legal;
}
