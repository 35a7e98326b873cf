#include "base/random.h"
#include "map/import/heightmap.h"
#include "support/scratch.h"
#include "support/texts.h"

typedef enum Shape { SHAPE_HILLS, SHAPE_STATIC, SHAPE_MESAS, SHAPE_SLOPE, SHAPE_FLAT, SHAPE_COUNT } Shape;

static const DepositKind KINDS[] = {{"ore", 2, .depth = 2}, {"gem", 3, .depth = 3}};

static Heightmap draw(Arena *arena, Shape shape, uint64_t seed, int32_t width, int32_t depth) {
    enum { PEAKS = 14 };
    Random random = random_seeded(seed);
    Tile peaks[PEAKS];
    for (int peak = 0; peak < PEAKS; peak++)
        peaks[peak] = (Tile){random_below(&random, width), random_below(&random, depth)};
    uint16_t *samples = ARENA_ARRAY(arena, uint16_t, width * depth);
    for (int32_t index = 0; index < width * depth; index++) {
        Tile at = {index % width, index / width};
        int32_t hills = 0;
        for (const Tile *peak = peaks; peak < peaks + PEAKS; peak++)
            hills += 4000 * width / (width + (at.x - peak->x) * (at.x - peak->x) + (at.z - peak->z) * (at.z - peak->z));
        const int32_t heights[SHAPE_COUNT] = {hills + random_below(&random, 600), random_below(&random, 65536),
                                              hills > 4000 ? 65535 : 0, at.x * 100, 777};
        samples[index] = (uint16_t)heights[shape];
    }
    return (Heightmap){samples, width, depth};
}

static Level import(Arena *arena, Heightmap picture, HeightmapRecipe recipe) {
    Level level;
    Diag diag = {0};
    recipe.deposits = (DepositKinds){KINDS, COUNT_OF(KINDS)};
    if (!heightmap_level(arena, picture, recipe, &level, &diag)) fail_msg("%s", diag.text);
    return level;
}

/* A tank needs a gap of two tiles. */
static bool tank_fits(const Terrain *terrain, int32_t x, int32_t z) {
    return terrain_connects(terrain, x, z, SIDE_EAST) && terrain_connects(terrain, x, z, SIDE_SOUTH) &&
           terrain_connects(terrain, x + 1, z + 1, SIDE_WEST) && terrain_connects(terrain, x + 1, z + 1, SIDE_NORTH);
}

/* The tiles that a tank can cover from `from`. */
static Grid tank_reach(Arena *arena, const Terrain *terrain, Tile from) {
    Grid seen = grid_make(arena, terrain->width, terrain->depth);
    Grid covered = grid_make(arena, terrain->width, terrain->depth);
    Tile *stack = ARENA_ARRAY(arena, Tile, 4 * terrain->width * terrain->depth + 1);
    int32_t count = 0;
    for (stack[count++] = from; count;) {
        Tile at = stack[--count];
        if (!tank_fits(terrain, at.x, at.z) || *grid_at(&seen, at.x, at.z)) continue;
        *grid_at(&seen, at.x, at.z) = true;
        grid_fill(&covered, (TileBox){at.x, at.z, at.x + 2, at.z + 2}, true);
        for (int side = 0; side < 4; side++)
            stack[count++] = (Tile){at.x + (side == 0) - (side == 1), at.z + (side == 2) - (side == 3)};
    }
    return covered;
}

static int32_t count_of(const Grid *grid, uint8_t value) {
    int32_t count = 0;
    for (int32_t index = 0; index < grid->width * grid->depth; index++) count += grid->bytes[index] == value;
    return count;
}

static void assert_room_around(const Terrain *terrain, const Grid *reach, Point centre, int32_t tiles) {
    Tile middle = tile_at(centre);
    for (int32_t z = middle.z - tiles; z < middle.z + tiles; z++)
        for (int32_t x = middle.x - tiles; x < middle.x + tiles; x++)
            assert_true(grid_contains(reach, x, z) && *grid_at(reach, x, z) && !*grid_at(&terrain->ramp, x, z) &&
                        *grid_at(&terrain->height, x, z) == *grid_at(&terrain->height, middle.x, middle.z));
}

static void assert_playable(Arena *arena, const Level *level, int32_t starts) {
    const Terrain *terrain = &level->terrain;
    Grid reach = tank_reach(arena, terrain, tile_at(level->starts[1].at));
    int32_t open = count_of(&terrain->blocked, 0);
    assert_in_range(open * 100 / (terrain->width * terrain->depth), 40, 100);
    assert_in_range(count_of(&reach, 1) * 100 / open, 98, 100);
    for (int player = 1; player <= starts; player++) assert_room_around(terrain, &reach, level->starts[player].at, 7);
    assert_true(level->spawn_count >= 8 * starts && !level->starts[starts + 1].given);
    for (int32_t index = 0; index < level->spawn_count; index++)
        assert_room_around(terrain, &reach, level->spawns[index].at, 1);
}

static void tanks_reach_every_start_and_nearly_all_open_ground(void **state) {
    for (int seed = 0; seed < 25; seed++) {
        ArenaMark mark = arena_mark(*state);
        HeightmapRecipe recipe = {113, 97, 2 + seed % 7 * 2, seed % 3 * 15, .starts = 1 + seed % 4};
        Heightmap picture = draw(*state, (Shape)(seed % SHAPE_COUNT), (uint64_t)seed, 40 + seed * 5, 90);
        Level level = import(*state, picture, recipe);
        assert_playable(*state, &level, recipe.starts);
        arena_rewind(*state, mark);
    }
}

static void a_slope_rises_the_right_way_through_every_level(void **state) {
    Terrain terrain = import(*state, draw(*state, SHAPE_SLOPE, 0, 90, 40), (HeightmapRecipe){.levels = 6}).terrain;
    assert_true(terrain.width == 90 && terrain.depth == 40);
    for (int level = 0; level < 6; level++) assert_int_equal(*grid_at(&terrain.height, 7 + 15 * level, 20), level);
    assert_int_equal(count_of(&terrain.blocked, 1), 0);
    Grid reach = tank_reach(*state, &terrain, (Tile){1, 1});
    assert_true(*grid_at(&reach, 88, 38));
}

static void noise_leaves_no_speck_of_height(void **state) {
    Terrain terrain = import(*state, draw(*state, SHAPE_STATIC, 1, 90, 90), (HeightmapRecipe){.levels = 9}).terrain;
    assert_true(count_of(&terrain.height, 0) < 90 * 90);
    for (int32_t z = 1; z < 89; z++)
        for (int32_t x = 1; x < 89; x++) {
            const uint8_t *own = grid_at(&terrain.height, x, z);
            assert_true(*own == own[-1] || *own == own[1] || *own == own[-90] || *own == own[90]);
        }
}

static void water_covers_the_lowest_share_and_no_flat_map(void **state) {
    HeightmapRecipe recipe = {.levels = 4, .water_percent = 30};
    Terrain slope = import(*state, draw(*state, SHAPE_SLOPE, 0, 100, 20), recipe).terrain;
    assert_in_range(count_of(&slope.material, MATERIAL_WATER), 27 * 20, 33 * 20);
    assert_int_equal(*grid_at(&slope.material, 0, 0), MATERIAL_WATER);
    Terrain flat = import(*state, draw(*state, SHAPE_FLAT, 0, 1, 1), recipe).terrain;
    assert_int_equal(count_of(&flat.material, MATERIAL_GRASS), HEIGHTMAP_MIN_SIDE * HEIGHTMAP_MIN_SIDE);
}

static void a_size_with_no_room_is_refused(void **state) {
    static const HeightmapRecipe RECIPES[] = {
        {7, 50, .levels = 2}, {30, 200, 2, .starts = 1}, {64, 64, 2, .starts = 4}};
    for (int index = 0; index < COUNT_OF(RECIPES); index++) {
        Diag diag = {0};
        assert_false(heightmap_level(*state, draw(*state, SHAPE_HILLS, 1, 9, 9), RECIPES[index], &(Level){0}, &diag));
        assert_contains(diag.text, index ? "too small" : "from 8 to 1024");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(tanks_reach_every_start_and_nearly_all_open_ground),
        SCRATCH_TEST(a_slope_rises_the_right_way_through_every_level),
        SCRATCH_TEST(noise_leaves_no_speck_of_height),
        SCRATCH_TEST(water_covers_the_lowest_share_and_no_flat_map),
        SCRATCH_TEST(a_size_with_no_room_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
