/* Vulkan and OpenGL ES draw the same pictures, and each picture has what its scene should show. */
#include "drawing/picture.h"
#include "map/grid.h"

#include <string.h>

/* Whether a channel is within the range of the other picture's, `reach` pixels around. */
static bool channel_fits(int value, const Picture *other, Tile at, int channel, int reach) {
    enum { TOLERANCE = 12 };
    bool above = false;
    bool below = false;
    for (int y = int_max(at.z - reach, 0); y <= int_min(at.z + reach, HEIGHT - 1); y++)
        for (int x = int_max(at.x - reach, 0); x <= int_min(at.x + reach, WIDTH - 1); x++) {
            int theirs = ((const uint8_t *)&other->pixels[y][x])[channel];
            above |= theirs >= value - TOLERANCE;
            below |= theirs <= value + TOLERANCE;
        }
    return above && below;
}

static int count_misfits(const Picture *one, const Picture *other, int reach) {
    int misfits = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int channel = 0; channel < 3; channel++)
                misfits +=
                    !channel_fits(((const uint8_t *)&one->pixels[y][x])[channel], other, (Tile){x, y}, channel, reach);
    return misfits;
}

/* Returns Vulkan's. With anti-aliasing the two sample at other places in a pixel, so there an edge may move by one. */
static const Picture *shoot_both(Arena *arena, const char *level, const char *quality, const char *flags) {
    const Picture *vulkan = shoot(arena, level, arena_format(arena, "--gpu vulkan --quality %s %s", quality, flags));
    const Picture *gles = shoot(arena, level, arena_format(arena, "--gpu gles --quality %s %s", quality, flags));
    assert_in_range(count_misfits(vulkan, gles, !strcmp(quality, "high")), 0, 3 * WIDTH * HEIGHT / 50);
    return vulkan;
}

static bool is_shade(Pixel pixel) {
    return pixel.g > pixel.r + 8 && pixel.g > pixel.b + 25 && pixel.g < 130;
}

static void a_fight_at_a_ford_is_the_same_on_both_at_every_quality(void **state) {
    static const char *const QUALITIES[] = {"low", "medium", "high"};
    shell_run(*state, 0, "cp '" MYRIAD_SOURCE_DIR "/tests/levels/ford.level' a.level");
    for (int i = 0; i < COUNT_OF(QUALITIES); i++) {
        const Picture *picture = shoot_both(*state, NULL, QUALITIES[i], "--seconds 18 --camera 50,50,24");
        assert_true(count_in(picture, 0, WIDTH, is_orange) > 100);
    }
}

static void a_flyer_casts_its_shadow_away_from_the_sun_on_both(void **state) {
    static const char FLAGS[] = "--camera 49,31,14";
    const Picture *empty = shoot_both(*state, FIELD, "medium", FLAGS);
    const Picture *picture = shoot_both(*state, FIELD "spawn 1 gunship 47 33\n", "medium", FLAGS);
    assert_true(count_in(picture, 0, WIDTH / 2, is_blue) > 20);
    assert_in_range(count_in(picture, WIDTH / 2, WIDTH, is_shade) - count_in(empty, WIDTH / 2, WIDTH, is_shade), 60,
                    600);
}

static void water_is_the_same_on_both(void **state) {
    const char *level = repeated(*state, "MYRIAD_LEVEL 1\nsize 20 14\nmaterial\n", "ggggggggsswwwwwwwwww", 14);
    const Picture *picture = shoot_both(*state, level, "medium", "--camera 10,7,14");
    assert_true(count_in(picture, WIDTH / 2, WIDTH, is_blue) > 9000);
}

/* At this distance a trooper is four pixels wide: too small for a mesh, and too big for an icon. */
static void billboards_keep_their_sides_colours_on_both(void **state) {
    static const char LEVEL[] = FIELD "spawn 1 trooper 36 27 8 10\nspawn 2 tank 52 27 4 5\n";
    const Picture *picture = shoot_both(*state, LEVEL, "medium", "--camera 48,32,40");
    assert_true(count_in(picture, 0, WIDTH / 2, is_blue) > 200);
    assert_true(count_in(picture, WIDTH / 2, WIDTH, is_orange) > 200);
    assert_int_equal(count_in(picture, WIDTH / 2, WIDTH, is_blue) + count_in(picture, 0, WIDTH / 2, is_orange), 0);
}

/* The two share a driver here, so they agree more closely. The far view has billboards, which are points. */
static void desktop_gl_draws_what_gles_does(void **state) {
    static const char *const SCENES[] = {"--quality low --camera 50,50,24", "--quality high --camera 50,50,60"};
    shell_run(*state, 0, "cp '" MYRIAD_SOURCE_DIR "/tests/levels/ford.level' a.level");
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        const Picture *gles = shoot(*state, NULL, arena_format(*state, "--seconds 18 --gpu gles %s", SCENES[i]));
        const Picture *gl = shoot(*state, NULL, arena_format(*state, "--seconds 18 --gpu gl %s", SCENES[i]));
        assert_in_range(count_misfits(gl, gles, 0), 0, 60);
    }
}

static void gles_stands_in_where_there_is_no_vulkan(void **state) {
    scratch_write("a.level", FIELD);
    shell_run(*state, 0, "VK_DRIVER_FILES=none.json myriad shot a.level -o a.png --size 240x160");
    assert_true(is_grass(read_picture(*state)->pixels[HEIGHT / 2][WIDTH / 2]));
    shell_refuses(*state, 1,
                  "VK_DRIVER_FILES=none.json __EGL_VENDOR_LIBRARY_FILENAMES=none.json SDL_VIDEODRIVER=dummy "
                  "myriad shot a.level -o b.png",
                  "OpenGL: no OpenGL ES 3.0");
}

static void the_render_benchmark_has_its_whole_army_and_forest_in_view(void **state) {
    MatchOutcome outcome =
        shell_run(*state, 0,
                  "myriad bench --render --units 2000 --frames 1 --size 160x120 --validate --json | "
                  "jq -e '.trees >= 2000 and .views.whole.units > 1900 and ([.views[] | .draws > 0 and "
                  ".draws < 100 and .triangles > 0] | all)'");
    assert_string_equal(outcome.err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_fight_at_a_ford_is_the_same_on_both_at_every_quality),
        SCRATCH_TEST(a_flyer_casts_its_shadow_away_from_the_sun_on_both),
        SCRATCH_TEST(water_is_the_same_on_both),
        SCRATCH_TEST(billboards_keep_their_sides_colours_on_both),
        SCRATCH_TEST(desktop_gl_draws_what_gles_does),
        SCRATCH_TEST(gles_stands_in_where_there_is_no_vulkan),
        SCRATCH_TEST(the_render_benchmark_has_its_whole_army_and_forest_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
