#include "nav/ground.h"

#include "support/legal_ground.h"

void ground_make(Ground *ground, int seed) {
    *ground = (Ground){.random = random_seeded((uint64_t)seed)};
    ground->terrain = terrain_at_random(&ground->arena, &ground->random, GROUND_WIDTH, GROUND_DEPTH, 2 + seed % 8 * 6);
    nav_init(&ground->nav, &ground->arena, &ground->terrain);
    for (int size = 2; size <= GROUND_SIZES; size++) nav_add_layer(&ground->nav, &ground->arena, size);
}

Tile ground_open_node(Ground *ground, const NavLayer *layer) {
    for (;;) {
        TileBox box = box_at_random(&ground->random, GROUND_WIDTH, GROUND_DEPTH, 1);
        if (layer_is_open(layer, (Tile){box.x0, box.z0})) return (Tile){box.x0, box.z0};
    }
}

TileBox ground_change(Ground *ground) {
    bool placed = random_below(&ground->random, 2);
    TileBox box = box_at_random(&ground->random, GROUND_WIDTH, GROUND_DEPTH, placed ? 8 : NAV_MAX_FOOTPRINT);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) bit_grid_put(&ground->nav.footprints, x, z, placed);
    return box;
}

bool sweep_is_legal(const Terrain *terrain, Point from, Point to, Fixed half_width) {
    int64_t steps = point_distance(from, to) / (FIXED_ONE / 16) + 1;
    for (int64_t step = 0; step <= steps; step++) {
        Point at = {from.x + (Fixed)((to.x - from.x) * step / steps), from.z + (Fixed)((to.z - from.z) * step / steps)};
        if (!square_is_legal(terrain, at, half_width)) return false;
    }
    return true;
}
