#include "nav/paces.h"

/* A longer line is timed from this many tiles along it. */
enum { MAX_SAMPLES = 48 };

/* A tile counts as a little slower beside slower ground, so that routes keep to the middle of a road, and a step from a
 * marsh. The north and west count for more, since a node of an even size is centred on that corner of its tile. */
static uint8_t pace_with_margin(const Terrain *terrain, const uint8_t of_kind[TERRAIN_KIND_COUNT], Tile tile) {
    int32_t own = of_kind[terrain_kind(terrain, tile.x, tile.z)];
    int32_t extra = 0;
    for (int direction = EAST; direction < DIRECTIONS; direction += 2) {
        Tile next = tile_step(tile, direction);
        if (grid_contains(&terrain->height, next.x, next.z))
            extra =
                int_max(extra, (of_kind[terrain_kind(terrain, next.x, next.z)] - own) / (direction < WEST ? 12 : 8));
    }
    return (uint8_t)(own + extra);
}

Paces paces_make(Arena *arena, const Terrain *terrain, const int32_t speed_percent[TERRAIN_KIND_COUNT]) {
    int32_t areas[TERRAIN_KIND_COUNT] = {0};
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++) areas[terrain_kind(terrain, x, z)]++;
    int32_t fastest = 0;
    int32_t slowest = INT32_MAX;
    int commonest = -1;
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++) {
        if (!areas[kind] || !speed_percent[kind]) continue;
        fastest = int_max(fastest, speed_percent[kind]);
        slowest = int_min(slowest, speed_percent[kind]);
        if (commonest < 0 || areas[kind] > areas[commonest]) commonest = kind;
    }
    if (fastest <= slowest) return (Paces){0};

    /* Lines are timed before they are known to be clear, so closed ground has a pace too. */
    uint8_t of_kind[TERRAIN_KIND_COUNT];
    for (int kind = 0; kind < TERRAIN_KIND_COUNT; kind++) {
        int32_t speed = speed_percent[speed_percent[kind] ? kind : commonest];
        of_kind[kind] = (uint8_t)int_min((QUICKEST_PACE * fastest + speed / 2) / speed, UINT8_MAX);
    }
    Paces paces = {grid_make(arena, terrain->width, terrain->depth), of_kind[commonest]};
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++)
            *grid_at(&paces.tiles, x, z) = pace_with_margin(terrain, of_kind, (Tile){x, z});
    return paces;
}

uint32_t paces_time(const NavLayer *layer, Point from, Point to, uint32_t length) {
    Point span = point_sub(to, from);
    int32_t samples = int_min((int_max(int_abs(span.x), int_abs(span.z)) >> FIXED_SHIFT) + 1, MAX_SAMPLES);
    Point step = {span.x / samples, span.z / samples};
    Point at = {from.x + step.x / 2, from.z + step.z / 2};
    uint32_t sum = 0;
    for (int32_t i = 0; i < samples; i++, at = point_add(at, step))
        sum += *grid_at(&layer->paces.tiles, at.x >> FIXED_SHIFT, at.z >> FIXED_SHIFT);
    return (uint32_t)((uint64_t)length * sum / (uint32_t)(samples * QUICKEST_PACE));
}
