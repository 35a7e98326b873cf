#include "map/fairness.h"

#include "test.h"

#include <string.h>

/* In tiles. */
enum { YARD_RADIUS = 15, HOME_REACH = 11, PASS_WIDTH = 6, DEPOSIT_APPROACH = 6 };

int fairness_count_starts(const Level *level) {
    int count = 0;
    while (count < MAX_PLAYERS && level->starts[count + 1].given) count++;
    return count;
}

/* One of the eight ways to lay a square on itself. */
enum { FLIP_X = 1, FLIP_Z = 2, SWAP_AXES = 4, FLIP_COUNT = 8 };

static Point flipped(const Terrain *terrain, int flip, Point point) {
    if (flip & SWAP_AXES) point = (Point){point.z, point.x};
    return (Point){flip & FLIP_X ? terrain->width * FIXED_ONE - point.x : point.x,
                   flip & FLIP_Z ? terrain->depth * FIXED_ONE - point.z : point.z};
}

static bool tile_matches(const Terrain *terrain, int flip, Tile tile) {
    Tile twin = tile_at(flipped(terrain, flip, tile_centre(tile)));
    Corners own = terrain_corners(terrain, tile.x, tile.z);
    Corners twins = terrain_corners(terrain, twin.x, twin.z);
    for (int corner = 0; corner < 4; corner++) {
        Point at =
            flipped(terrain, flip, (Point){(tile.x + corner % 2) * FIXED_ONE, (tile.z + corner / 2) * FIXED_ONE});
        if (own.level[corner / 2][corner % 2] != twins.level[tile_at(at).z - twin.z][tile_at(at).x - twin.x])
            return false;
    }
    return *grid_at(&terrain->blocked, tile.x, tile.z) == *grid_at(&terrain->blocked, twin.x, twin.z) &&
           *grid_at(&terrain->material, tile.x, tile.z) == *grid_at(&terrain->material, twin.x, twin.z);
}

static bool has_spawn(const Level *level, const char *type, Point at) {
    for (const LevelSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++)
        if (point_equal(spawn->at, at) && !strcmp(spawn->type, type)) return true;
    return false;
}

static bool has_symmetry(const Level *level, int flip) {
    const Terrain *terrain = &level->terrain;
    if (flip & SWAP_AXES && terrain->width != terrain->depth) return false;
    for (Tile tile = {0}; tile.z < terrain->depth; tile.z++)
        for (tile.x = 0; tile.x < terrain->width; tile.x++)
            if (!tile_matches(terrain, flip, tile)) return false;
    for (const LevelSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++)
        if (!has_spawn(level, spawn->type, flipped(terrain, flip, spawn->at))) return false;
    return true;
}

static void assert_evenly_spaced(const Level *level, int starts) {
    Fixed first_gap = point_distance(level->starts[starts].at, level->starts[1].at);
    for (int player = 1; player < starts; player++)
        assert_in_range(point_distance(level->starts[player].at, level->starts[player + 1].at),
                        first_gap - 2 * FIXED_ONE, first_gap + 2 * FIXED_ONE);
    assert_int_equal(level->spawn_count % starts, 0);
}

void assert_symmetric(const Level *level) {
    int starts = fairness_count_starts(level);
    bool exact = starts == 2 || starts == 4 || starts == 8;
    if (!exact) assert_evenly_spaced(level, starts);
    for (int player = 2; exact && player <= starts; player++) {
        bool found = false;
        for (int flip = 1; flip < FLIP_COUNT && !found; flip++)
            found = point_equal(flipped(&level->terrain, flip, level->starts[1].at), level->starts[player].at) &&
                    has_symmetry(level, flip);
        if (!found) fail_msg("%s: start %d is no image of the first", level->title, player);
    }
}

static void assert_flat_yard(const Level *level, Point start) {
    const Terrain *terrain = &level->terrain;
    Tile middle = tile_at(start);
    for (int32_t z = middle.z - YARD_RADIUS; z < middle.z + YARD_RADIUS; z++)
        for (int32_t x = middle.x - YARD_RADIUS; x < middle.x + YARD_RADIUS; x++) {
            if (!point_within(tile_centre((Tile){x, z}), start, YARD_RADIUS * FIXED_ONE)) continue;
            if (!terrain_is_open(terrain, x, z) || *grid_at(&terrain->ramp, x, z) ||
                *grid_at(&terrain->material, x, z) == MATERIAL_WATER ||
                *grid_at(&terrain->height, x, z) != *grid_at(&terrain->height, middle.x, middle.z))
                fail_msg("%s: nothing can be built at (%d, %d), beside a start", level->title, x, z);
        }
}

static int count_near(const Level *level, const char *type, Point start) {
    int count = 0;
    for (const LevelSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++)
        count += (!type || !strcmp(spawn->type, type)) && point_within(spawn->at, start, HOME_REACH * FIXED_ONE);
    return count;
}

static bool square_fits(const Terrain *terrain, Tile first) {
    for (int32_t z = first.z; z < first.z + PASS_WIDTH; z++)
        for (int32_t x = first.x; x < first.x + PASS_WIDTH; x++)
            if (!terrain_is_open(terrain, x, z) || (x > first.x && !terrain_connects(terrain, x, z, SIDE_WEST)) ||
                (z > first.z && !terrain_connects(terrain, x, z, SIDE_NORTH)))
                return false;
    return true;
}

/* Where the top left tile of the square can slide to. */
static Grid slide_from(Arena *arena, const Terrain *terrain, Tile from) {
    static const Tile STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Grid reached = grid_make(arena, terrain->width, terrain->depth);
    Tile *stack = ARENA_RAW_ARRAY(arena, Tile, terrain->width * terrain->depth + 1);
    stack[0] = from;
    for (int32_t count = 1; count;) {
        Tile tile = stack[--count];
        for (int step = 0; step < COUNT_OF(STEPS); step++) {
            Tile next = {tile.x + STEPS[step].x, tile.z + STEPS[step].z};
            if (!grid_contains(&reached, next.x, next.z) || *grid_at(&reached, next.x, next.z) ||
                !square_fits(terrain, next))
                continue;
            *grid_at(&reached, next.x, next.z) = true;
            stack[count++] = next;
        }
    }
    return reached;
}

static Tile square_around(Point centre) {
    return (Tile){tile_at(centre).x - PASS_WIDTH / 2, tile_at(centre).z - PASS_WIDTH / 2};
}

static bool comes_within(const Grid *reached, Point goal, int32_t tiles) {
    Tile square = square_around(goal);
    TileBox box = grid_clip(reached, (TileBox){square.x, square.z, square.x + 1, square.z + 1}, tiles);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (*grid_at(reached, x, z)) return true;
    return false;
}

void assert_playable(Arena *arena, const Level *level) {
    int starts = fairness_count_starts(level);
    Point first = level->starts[1].at;
    Grid reached = slide_from(arena, &level->terrain, square_around(first));
    for (int player = 1; player <= starts; player++) {
        Point start = level->starts[player].at;
        assert_flat_yard(level, start);
        if (!comes_within(&reached, start, 0)) fail_msg("%s: no wide way leads to start %d", level->title, player);
    }
    for (const LevelSpawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        Tile tile = tile_at(spawn->at);
        if (!terrain_is_open(&level->terrain, tile.x, tile.z) || !comes_within(&reached, spawn->at, DEPOSIT_APPROACH))
            fail_msg("%s: no wide way leads to the deposit at (%d, %d)", level->title, tile.x, tile.z);
        int at_home = count_near(level, spawn->type, first);
        assert_true(at_home > 0);
        for (int player = 2; player <= starts; player++)
            assert_int_equal(count_near(level, spawn->type, level->starts[player].at), at_home);
    }
    assert_true(level->spawn_count > 2 * starts * count_near(level, NULL, first));
}
