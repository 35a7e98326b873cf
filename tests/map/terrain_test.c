#include "base/random.h"
#include "map/bit_grid.h"
#include "map/terrain.h"
#include "test.h"

static const Tile STEPS[] = {
    [SIDE_EAST] = {1, 0}, [SIDE_SOUTH] = {0, 1}, [SIDE_WEST] = {-1, 0}, [SIDE_NORTH] = {0, -1}};
static const Ramp RAMPS[] = {
    [SIDE_EAST] = RAMP_EAST, [SIDE_SOUTH] = RAMP_SOUTH, [SIDE_WEST] = RAMP_WEST, [SIDE_NORTH] = RAMP_NORTH};

static Side turned(int side, int quarters) {
    return (Side)((side + quarters) % 4);
}

static void a_ramp_joins_two_levels_and_its_sides_are_cliffs(void **state) {
    (void)state;
    Arena arena = {0};
    for (int up = 0; up < 4; up++) {
        Terrain terrain = terrain_make(&arena, 3, 3);
        *grid_at(&terrain.height, 1 + STEPS[up].x, 1 + STEPS[up].z) = 1;
        assert_false(terrain_connects(&terrain, 1, 1, turned(up, 0)));

        *grid_at(&terrain.ramp, 1, 1) = (uint8_t)RAMPS[up];
        assert_true(terrain_connects(&terrain, 1, 1, turned(up, 0)));
        assert_true(terrain_connects(&terrain, 1, 1, turned(up, 2)));
        assert_false(terrain_connects(&terrain, 1, 1, turned(up, 1)));
        assert_false(terrain_connects(&terrain, 1, 1, turned(up, 3)));

        Tile beside = STEPS[turned(up, 1)];
        *grid_at(&terrain.ramp, 1 + beside.x, 1 + beside.z) = (uint8_t)RAMPS[up];
        assert_true(terrain_connects(&terrain, 1, 1, turned(up, 1)));

        *grid_at(&terrain.height, 1 + STEPS[up].x, 1 + STEPS[up].z) = 2;
        assert_false(terrain_connects(&terrain, 1, 1, turned(up, 0)));
    }
    arena_free(&arena);
}

static void water_is_wadeable_but_blocks_and_the_outside_are_not(void **state) {
    (void)state;
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 3, 1);
    *grid_at(&terrain.material, 0, 0) = MATERIAL_WATER;
    *grid_at(&terrain.blocked, 2, 0) = 1;
    assert_true(terrain_connects(&terrain, 1, 0, SIDE_WEST));
    assert_false(terrain_connects(&terrain, 1, 0, SIDE_EAST));
    assert_true(terrain_edge_is_level(&terrain, 1, 0, SIDE_EAST));
    assert_false(terrain_connects(&terrain, 0, 0, SIDE_WEST));
    assert_false(terrain_edge_is_level(&terrain, 1, 0, SIDE_NORTH));
    assert_false(terrain_edge_is_level(&terrain, 1, 0, SIDE_SOUTH));
    arena_free(&arena);
}

static void an_edge_is_the_same_from_both_of_its_sides(void **state) {
    (void)state;
    enum { WIDTH = 37, DEPTH = 23 };
    Arena arena = {0};
    Random random = random_seeded(1);
    Terrain terrain = terrain_make(&arena, WIDTH, DEPTH);
    for (int tile = 0; tile < WIDTH * DEPTH; tile++) {
        *grid_at(&terrain.height, tile % WIDTH, tile / WIDTH) = (uint8_t)random_below(&random, 2);
        *grid_at(&terrain.ramp, tile % WIDTH, tile / WIDTH) = (uint8_t)random_below(&random, 5);
    }
    int joined = 0;
    for (int edge = 0; edge < WIDTH * DEPTH * 4; edge++) {
        int side = edge % 4;
        Tile tile = {edge / 4 % WIDTH, edge / 4 / WIDTH};
        bool there = terrain_connects(&terrain, tile.x, tile.z, turned(side, 0));
        assert_int_equal(there,
                         terrain_connects(&terrain, tile.x + STEPS[side].x, tile.z + STEPS[side].z, turned(side, 2)));
        joined += there;
    }
    assert_in_range(joined, WIDTH * DEPTH / 4, WIDTH * DEPTH * 2);
    arena_free(&arena);
}

static void a_bit_window_is_the_next_64_tiles_with_zeros_off_the_map(void **state) {
    (void)state;
    static const int32_t WIDTHS[] = {1, 63, 64, 65, 130};
    Arena arena = {0};
    Random random = random_seeded(2);
    for (int index = 0; index < COUNT_OF(WIDTHS); index++) {
        int32_t width = WIDTHS[index];
        BitGrid bits = bit_grid_make(&arena, width, 3);
        Grid bytes = grid_make(&arena, width, 3);
        for (int32_t write = 0; write < 9 * width; write++) {
            Tile tile = {random_below(&random, width), random_below(&random, 3)};
            bool value = random_below(&random, 2);
            bit_grid_put(&bits, tile.x, tile.z, value);
            *grid_at(&bytes, tile.x, tile.z) = value;
        }
        for (int32_t x = -64; x < width; x++)
            for (int bit = 0; bit < 64; bit++)
                assert_int_equal(bit_grid_window(&bits, x, 1) >> bit & 1,
                                 grid_contains(&bytes, x + bit, 1) && *grid_at(&bytes, x + bit, 1));
    }
    arena_free(&arena);
}

static void a_window_written_over_an_edge_touches_no_other_row(void **state) {
    (void)state;
    enum { WIDTH = 128 };
    Arena arena = {0};
    for (int32_t start = -64; start < WIDTH; start++) {
        BitGrid bits = bit_grid_make(&arena, WIDTH, 3);
        bit_grid_or_window(&bits, start, 1, ~0ULL);
        for (int32_t z = 0; z < 3; z++)
            for (int32_t x = 0; x < WIDTH; x++)
                assert_int_equal(bit_grid_get(&bits, x, z), z == 1 && x >= start && x < start + 64);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ramp_joins_two_levels_and_its_sides_are_cliffs),
        cmocka_unit_test(water_is_wadeable_but_blocks_and_the_outside_are_not),
        cmocka_unit_test(an_edge_is_the_same_from_both_of_its_sides),
        cmocka_unit_test(a_bit_window_is_the_next_64_tiles_with_zeros_off_the_map),
        cmocka_unit_test(a_window_written_over_an_edge_touches_no_other_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
