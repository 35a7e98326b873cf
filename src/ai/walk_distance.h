/* A distance field: how far each tile is from the opponent's home on foot, by the terrain alone. */
#pragma once

#include "map/terrain.h"

enum { WALK_UNREACHABLE = UINT16_MAX };

typedef struct WalkDistance {
    const Terrain *terrain;
    Passability passability;
    Point home;
    uint16_t *steps; /* by grid_index */
    uint8_t *exits;  /* by grid_index: a bit for each Side that can be crossed */
    int32_t *queue;
} WalkDistance;

WalkDistance walk_distance_make(Arena *arena, const Terrain *terrain, Passability passability);
void walk_distance_measure(WalkDistance *ground, Point home);

/* The walk from home in tiles, or WALK_UNREACHABLE. */
int32_t walk_distance_at(const WalkDistance *ground, Point point);

/* The place on the way from `from` to home that is at most `steps` from home. Home, if there is no such way. */
Point walk_distance_way_home(const WalkDistance *ground, Point from, int32_t steps);

/* The nearest point on the map. */
static inline Point walk_distance_clamp(const WalkDistance *ground, Point point) {
    return (Point){int_clamp(point.x, 0, ground->terrain->width * FIXED_ONE - 1),
                   int_clamp(point.z, 0, ground->terrain->depth * FIXED_ONE - 1)};
}

/* A bit for each Side of a tile that can be crossed. Call it after walk_distance_measure. */
static inline unsigned walk_distance_exits(const WalkDistance *ground, Tile tile) {
    return ground->exits[grid_index(&ground->terrain->blocked, tile.x, tile.z)];
}
