#include "ai/walk_distance.h"

#include "base/limits.h"

#include <string.h>

static const Tile SIDE_STEPS[] = {
    [SIDE_EAST] = {1, 0}, [SIDE_SOUTH] = {0, 1}, [SIDE_WEST] = {-1, 0}, [SIDE_NORTH] = {0, -1}};

WalkDistance walk_distance_make(Arena *arena, const Terrain *terrain, Passability passability) {
    int32_t count = terrain->blocked.stride * terrain->depth;
    return (WalkDistance){.terrain = terrain,
                          .passability = passability,
                          .steps = ARENA_ARRAY(arena, uint16_t, count),
                          .exits = ARENA_ARRAY(arena, uint8_t, count),
                          .queue = ARENA_ARRAY(arena, int32_t, count)};
}

static uint16_t *steps_at(const WalkDistance *ground, Tile tile) {
    return &ground->steps[grid_index(&ground->terrain->blocked, tile.x, tile.z)];
}

/* One of the four tiles around a point. A point on an edge belongs to both sides, or mirrored starts would differ. */
static inline Tile tile_touching(const WalkDistance *ground, Point point, int corner) {
    return tile_at(walk_distance_clamp(ground, (Point){point.x - corner % 2, point.z - corner / 2}));
}

/* Writes the tiles one step away, and returns how many. Diagonals on every other step make distances nearly round. */
static int neighbours(const WalkDistance *ground, Tile tile, bool diagonals, Tile found[12]) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
        if (!(walk_distance_exits(ground, tile) >> side & 1)) continue;
        Tile next = found[count++] = (Tile){tile.x + SIDE_STEPS[side].x, tile.z + SIDE_STEPS[side].z};
        for (int turn = (side + 1) % 2; turn < 4 && diagonals; turn += 2)
            if (walk_distance_exits(ground, next) >> turn & 1)
                found[count++] = (Tile){next.x + SIDE_STEPS[turn].x, next.z + SIDE_STEPS[turn].z};
    }
    return count;
}

static void reach(WalkDistance *ground, int32_t *queued, Tile tile, int32_t steps) {
    if (*steps_at(ground, tile) != WALK_UNREACHABLE) return;
    *steps_at(ground, tile) = (uint16_t)int_min(steps, WALK_UNREACHABLE - 1);
    ground->queue[(*queued)++] = tile.z * MAX_MAP_SIDE + tile.x;
}

static void find_exits(const WalkDistance *ground) {
    const Terrain *terrain = ground->terrain;
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++) {
            uint8_t *exits = &ground->exits[grid_index(&terrain->blocked, x, z)];
            for (Side side = SIDE_EAST; side <= SIDE_SOUTH; side++) {
                if (!terrain_connects_for(terrain, ground->passability, x, z, side)) continue;
                *exits |= (uint8_t)(1 << side);
                exits[grid_index(&terrain->blocked, SIDE_STEPS[side].x, SIDE_STEPS[side].z)] |=
                    (uint8_t)(1 << (side ^ 2));
            }
        }
}

void walk_distance_measure(WalkDistance *ground, Point home) {
    const Terrain *terrain = ground->terrain;
    ground->home = home;
    find_exits(ground);
    memset(ground->steps, 0xff, (size_t)terrain->blocked.stride * (size_t)terrain->depth * sizeof *ground->steps);
    int32_t queued = 0;
    for (int corner = 0; corner < 4; corner++) reach(ground, &queued, tile_touching(ground, home, corner), 0);
    for (int32_t next = 0; next < queued; next++) {
        Tile tile = {ground->queue[next] % MAX_MAP_SIDE, ground->queue[next] / MAX_MAP_SIDE};
        int32_t steps = *steps_at(ground, tile);
        Tile found[12];
        int count = neighbours(ground, tile, steps % 2, found);
        for (int i = 0; i < count; i++) reach(ground, &queued, found[i], steps + 1);
    }
}

static Tile nearest_touching(const WalkDistance *ground, Point point) {
    Tile best = tile_touching(ground, point, 0);
    for (int corner = 1; corner < 4; corner++) {
        Tile tile = tile_touching(ground, point, corner);
        if (*steps_at(ground, tile) < *steps_at(ground, best)) best = tile;
    }
    return best;
}

int32_t walk_distance_at(const WalkDistance *ground, Point point) {
    Tile low = tile_touching(ground, point, 3);
    Tile high = tile_touching(ground, point, 0);
    return int_min(int_min(*steps_at(ground, low), *steps_at(ground, high)),
                   int_min(*steps_at(ground, (Tile){low.x, high.z}), *steps_at(ground, (Tile){high.x, low.z})));
}

Point walk_distance_way_home(const WalkDistance *ground, Point from, int32_t steps) {
    Tile tile = nearest_touching(ground, from);
    if (*steps_at(ground, tile) >= WALK_UNREACHABLE - 1) return ground->home;
    while (*steps_at(ground, tile) > int_max(steps, 0)) {
        int32_t here = *steps_at(ground, tile);
        Tile found[12];
        int count = neighbours(ground, tile, true, found);
        int64_t nearest = INT64_MAX;
        /* Ties go by straight distance, which favours no compass direction. */
        for (int i = 0; i < count; i++) {
            int64_t distance = point_distance_squared(tile_centre(found[i]), ground->home);
            if (*steps_at(ground, found[i]) >= here || distance >= nearest) continue;
            nearest = distance;
            tile = found[i];
        }
        if (nearest == INT64_MAX) break;
    }
    return tile_centre(tile);
}
