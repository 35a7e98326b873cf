#include "map/import/elevation_tile.h"
#include "support/scratch.h"

enum { SIDE = 64, PEAK = 20 * SIDE + 40 };

typedef int32_t Coding(int32_t metres);

static int32_t terrain_rgb(int32_t metres) {
    return (metres + 10000) * 10;
}

static int32_t terrarium(int32_t metres) {
    return (metres + 32768) * 256;
}

static int32_t grey(int32_t metres) {
    return (90 + metres / 64) * 0x010101;
}

/* From dull green to pale brown, with reds that Terrarium could have. */
static int32_t painted(int32_t metres) {
    return (90 + metres / 64) << 16 | (120 + metres / 100) << 8 | (60 + metres / 50);
}

static bool decodes(Arena *arena, Coding *coding, int32_t slope, Heightmap *heights) {
    uint8_t(*pixels)[4] = arena_alloc_raw(arena, (size_t)SIDE * SIDE, 4);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        int32_t code = coding(3800 - slope * (int_abs(i % SIDE - PEAK % SIDE) + int_abs(i / SIDE - PEAK / SIDE)));
        for (int channel = 0; channel < 3; channel++) pixels[i][channel] = (uint8_t)(code >> (16 - 8 * channel));
        pixels[i][3] = i == PEAK + 2 ? 0 : UINT8_MAX;
    }
    return elevation_tile_decode(arena, (const uint8_t(*)[4])pixels, SIDE, SIDE, heights);
}

static void a_mountain_in_either_coding_rises_evenly_to_its_summit(void **state) {
    Coding *const codings[] = {terrain_rgb, terrarium};
    for (int trial = 0; trial < 4; trial++) {
        Heightmap heights;
        assert_true(decodes(*state, codings[trial % 2], trial < 2 ? 45 : 4, &heights));
        assert_int_equal(heights.samples[PEAK], UINT16_MAX);
        assert_int_equal(heights.samples[PEAK + 2], 0);
        for (int32_t i = PEAK; i % SIDE; i--) assert_in_range(heights.samples[i] - heights.samples[i - 1], 789, 790);
    }
}

static void grey_and_painted_pictures_are_not_taken_for_tiles(void **state) {
    assert_false(decodes(*state, grey, 45, &(Heightmap){0}));
    assert_false(decodes(*state, painted, 45, &(Heightmap){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_mountain_in_either_coding_rises_evenly_to_its_summit),
        SCRATCH_TEST(grey_and_painted_pictures_are_not_taken_for_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
