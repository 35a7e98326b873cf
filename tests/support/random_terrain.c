#include "support/random_terrain.h"

TileBox box_at_random(Random *random, int32_t width, int32_t depth, int32_t longest) {
    TileBox box;
    box.x0 = random_below(random, width);
    box.z0 = random_below(random, depth);
    box.x1 = int_min(box.x0 + 1 + random_below(random, longest), width);
    box.z1 = int_min(box.z0 + 1 + random_below(random, longest), depth);
    return box;
}

Terrain terrain_at_random(Arena *arena, Random *random, int32_t width, int32_t depth, int32_t clutter) {
    Terrain terrain = terrain_make(arena, width, depth);
    for (int32_t i = 0; i < clutter; i++) {
        TileBox top = box_at_random(random, width, depth, 14);
        int32_t breadth = 1 + random_below(random, 4);
        grid_fill(&terrain.height, top, 1);
        grid_fill(&terrain.ramp, top, RAMP_FLAT);
        if (random_below(random, 2))
            grid_fill(&terrain.ramp, (TileBox){top.x0 - 1, top.z0, top.x0, top.z0 + breadth}, RAMP_EAST);
        if (random_below(random, 2))
            grid_fill(&terrain.ramp, (TileBox){top.x1 - breadth, top.z1, top.x1, top.z1 + 1}, RAMP_NORTH);

        TileBox wall = box_at_random(random, width, depth, 20);
        if (i % 2) wall.x1 = wall.x0 + 1;
        if (i % 2 == 0) wall.z1 = wall.z0 + 1;
        grid_fill(&terrain.blocked, wall, 1);
        for (int boulder = 0; boulder < 3; boulder++)
            grid_fill(&terrain.blocked, box_at_random(random, width, depth, 2), 1);
    }
    return terrain;
}
