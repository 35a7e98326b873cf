#include "drawing/picture.h"

#include <string.h>

static void terrain_shows_water_grass_and_rock_with_no_fog_when_there_are_no_units(void **state) {
    const char *level = repeated(*state, "MYRIAD_LEVEL 1\nsize 21 13\nmaterial\n", "wwwwwwwgggggggrrrrrrr", 13);
    level = repeated(*state, arena_format(*state, "%sblocked\n", level), "..............XXXXXXX", 13);
    const Picture *picture = shoot(*state, level, "--player 1");
    assert_true(count_in(picture, 0, 90, is_blue) > 3000);
    assert_true(count_in(picture, 85, 155, is_grass) > 3000);
    assert_true(count_in(picture, 150, WIDTH, is_stone) > 2500);
    assert_int_equal(count_in(picture, 100, WIDTH, is_blue), 0);
}

static void a_cliff_shows_its_face(void **state) {
    const char *level = repeated(*state, "MYRIAD_LEVEL 1\nsize 20 20\nheight\n", "66666666666666666666", 10);
    const Picture *picture = shoot(*state, repeated(*state, level, "00000000000000000000", 10), "--camera 10,11,14");
    assert_true(count_in(picture, 0, WIDTH, is_stone) > 5000);
    assert_true(is_grass(picture->pixels[HEIGHT - 10][WIDTH / 2]));
}

static void units_show_in_their_colours_near_and_far(void **state) {
    static const char LEVEL[] = FIELD "spawn 1 trooper 36 27 8 10\nspawn 2 tank 52 27 4 5\n";
    static const char *const CAMERAS[] = {"--camera 48,32,24", "--camera 48,32,150"};
    for (int i = 0; i < COUNT_OF(CAMERAS); i++) {
        const Picture *picture = shoot(*state, LEVEL, CAMERAS[i]);
        assert_true(count_in(picture, 0, WIDTH / 2, is_blue) > (i ? 60 : 600));
        assert_true(count_in(picture, WIDTH / 2, WIDTH, is_orange) > (i ? 30 : 600));
        assert_int_equal(count_in(picture, WIDTH / 2, WIDTH, is_blue) + count_in(picture, 0, WIDTH / 2, is_orange), 0);
    }
}

static void a_game_of_1024_models_is_drawn_near_and_far_while_the_opponent_plays(void **state) {
    static const char LEVEL[] = FIELD "spawn 1 u1023 36 27 8 10\nspawn 2 u0600 54 27 8 10\n";
    static const char *const FLAGS[] = {"--camera 48,32,24", "--camera 48,32,150 --gpu gles"};
    shell_run(*state, 0, "'" BIG_GAME "' g");
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        const Picture *picture =
            shoot(*state, LEVEL, arena_format(*state, "--game g --players ai:hard,ai:hard --seconds 1 %s", FLAGS[i]));
        assert_true(count_in(picture, 0, WIDTH / 2, is_blue) > 30);
        assert_true(count_in(picture, WIDTH / 2, WIDTH, is_orange) > 30);
    }
}

static void fog_dims_to_about_a_third(void **state) {
    static const char WATCHED[] = FIELD "spawn 1 trooper 34 32\nspawn 2 tank 60 36\n";
    const Picture *clear = shoot(*state, WATCHED, "--camera 48,32,40");
    const Picture *fogged = shoot(*state, WATCHED, "--camera 48,32,40 --player 1");
    assert_true(count_in(clear, 0, WIDTH, is_orange) > 10);
    assert_int_equal(fogged->pixels[HEIGHT / 2][50].g, clear->pixels[HEIGHT / 2][50].g);
    assert_in_range(100 * fogged->pixels[HEIGHT / 2][170].g / clear->pixels[HEIGHT / 2][170].g, 28, 45);
}

static void ground_units_and_fog_line_up_in_the_far_corner_of_a_large_odd_map(void **state) {
    const Picture *picture = shoot(*state, "MYRIAD_LEVEL 1\nsize 515 259\nspawn 1 tank 513 257\n", "--player 1");
    assert_true(is_blue(picture->pixels[HEIGHT / 2 - 2][WIDTH / 2 - 1]));
    assert_true(is_grass(picture->pixels[HEIGHT / 2 - 10][WIDTH / 2 - 20]));
    assert_false(is_grass(picture->pixels[HEIGHT / 2 - 10][WIDTH / 2 + 20]));
    assert_in_range(picture->pixels[HEIGHT / 2][20].g, 45, 85);
}

static void a_cliff_casts_its_shadow_in_the_far_corner_of_a_large_odd_map(void **state) {
    enum { SIDE = 515, DEPTH = 259 };
    char row[SIDE + 1] = {0};
    const char *level = repeated(*state, "MYRIAD_LEVEL 1\nsize 515 259\nheight\n", memset(row, '0', SIDE), DEPTH - 12);
    memset(&row[506], '3', 2);
    const Picture *picture = shoot(*state, repeated(*state, level, row, 12), "--camera 509,254,16");
    const Pixel *middle = &picture->pixels[HEIGHT / 2][WIDTH / 2];
    /* A tile is 16 pixels wide there, and the shadow reaches two tiles east of the wall. */
    assert_true(is_grass(middle[48]) && is_grass(middle[-80]));
    assert_in_range(100 * middle[0].g / middle[48].g, 45, 80);
    assert_false(is_grass(middle[110]));
}

static void blocked_water_is_darker_than_a_ford(void **state) {
    const char *level = repeated(*state, "MYRIAD_LEVEL 1\nsize 20 12\nmaterial\n", "wwwwwwwwwwwwwwwwwwww", 12);
    const Picture *picture =
        shoot(*state, repeated(*state, arena_format(*state, "%sblocked\n", level), "..........XXXXXXXXXX", 12), "");
    assert_true(picture->pixels[HEIGHT / 2][70].g > picture->pixels[HEIGHT / 2][170].g + 40);
    assert_true(count_in(picture, 130, WIDTH, is_blue) > 4000);
}

/* The player's own army, a sighted enemy and a deposit are the same in both, down to their ids, which seed a
 * unit's shade and gait. */
static void what_goes_on_under_the_fog_leaves_no_trace_in_a_frame(void **state) {
    static const char SEEN[] =
        FIELD "spawn 1 core 24 32\nspawn 1 trooper 28 30 2 2\nspawn 2 tank 33 33\nspawn 0 ore-vein 50 24\n";
    const char *quiet = arena_format(*state, "%sspawn 3 worker 94 62\n", SEEN);
    const char *busy = arena_format(
        *state, "%sspawn 3 factory 58 36\nspawn 2 gunship 54 28 2 2\nspawn 2 medic 56 30\nspawn 3 trooper 60 26 3 3\n",
        SEEN);
    static const char *const CAMERAS[] = {"--camera 44,32,28", "--camera 44,32,50"};
    for (int i = 0; i < COUNT_OF(CAMERAS); i++) {
        const char *flags = arena_format(*state, "--seconds 2 --player 1 %s", CAMERAS[i]);
        const Picture *picture = shoot(*state, quiet, flags);
        assert_true(count_in(picture, 0, WIDTH / 2, is_orange) > 5);
        assert_int_equal(count_changed(picture, shoot(*state, busy, flags)), 0);
    }
    const Picture *unfogged = shoot(*state, busy, "--seconds 2 --camera 44,32,28");
    assert_true(count_in(unfogged, 2 * WIDTH / 3, WIDTH, is_orange) > 40);
}

static bool is_magenta(Pixel pixel) {
    return pixel.r > 120 && pixel.b > 120 && pixel.g < 40;
}

static void a_missing_model_is_named_and_a_placeholder_stands_in(void **state) {
    scratch_write("mod/rules/walker.ini", "[unit walker]\nhealth = 10\nradius = 1\nspeed = 1\nsight = 5\n");
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 6 6\nspawn 1 walker 3 3\n");
    MatchOutcome outcome = shell_run(*state, 0, "myriad shot a.level -o a.png --game mod --size 240x160");
    assert_contains(outcome.err, "mod/rules/walker.ini:1:7: error: there is no file `models/walker.glb`");
    assert_true(count_in(read_picture(*state), 0, WIDTH, is_magenta) > 50);

    scratch_write("mod/rules/plain.ini", "[change unit walker]\nmodel = none\n");
    assert_string_equal(shell_run(*state, 0, "myriad shot a.level -o a.png --game mod --size 240x160").err, "");
    assert_int_equal(count_in(read_picture(*state), 0, WIDTH, is_magenta), 0);
}

static void overlays_draw_routes_and_regions(void **state) {
    const Picture *plain = shoot(*state, FIELD "spawn 1 trooper 20 30 2 2\norder 0 1 move 80 40\n", "--seconds 1");
    assert_in_range(count_changed(plain, shoot(*state, NULL, "--seconds 1 --overlay routes")), 50, 2000);
    assert_true(count_changed(plain, shoot(*state, NULL, "--seconds 1 --overlay regions")) > 10000);
}

static void the_default_level_is_a_fight_within_half_a_minute(void **state) {
    shell_run(*state, 0, "cp '" MYRIAD_SOURCE_DIR "/tests/levels/ford.level' a.level");
    const Picture *picture = shoot(*state, NULL, "--seconds 18 --camera 50,50,30 --player 1");
    assert_true(count_in(picture, 0, WIDTH, is_orange) > 40);
    assert_true(count_in(picture, 0, WIDTH, is_blue) > 100);
}

static void what_cannot_be_drawn_is_refused_with_the_reason(void **state) {
    scratch_write("a.level", "MYRIAD_LEVEL 1\nsize 8 8\nspawn 1 tank 4 4\n");
    shell_refuses(*state, 1, "myriad shot a.level -o a.png --player 2", "player 2 has no units");
    shell_refuses(*state, 1, "myriad shot a.level -o a.png --camera 9,4,10", "off the map");
    shell_refuses(*state, 2, "myriad shot a.level -o a.png --camera 4,4,0", "at least 1");
    shell_refuses(*state, 1, "myriad shot a.level -o none/a.png --size 8x8", "none/a.png");
    shell_refuses(*state, 1, "env -u DISPLAY -u WAYLAND_DISPLAY SDL_VIDEODRIVER=x11 myriad play a.level",
                  MYRIAD_WINDOW ? "no display" : "this build has no window");
}

static void only_drawing_needs_a_vulkan_driver(void **state) {
    scratch_write("a.level", FIELD);
    shell_refuses(*state, 1, "VK_DRIVER_FILES=none.json myriad shot a.level -o a.png --gpu vulkan", "no Vulkan driver");
    shell_run(*state, 0, "test ! -e a.png && VK_DRIVER_FILES=none.json myriad run a.level --seconds 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(terrain_shows_water_grass_and_rock_with_no_fog_when_there_are_no_units),
        SCRATCH_TEST(a_cliff_shows_its_face),
        SCRATCH_TEST(units_show_in_their_colours_near_and_far),
        SCRATCH_TEST(a_game_of_1024_models_is_drawn_near_and_far_while_the_opponent_plays),
        SCRATCH_TEST(fog_dims_to_about_a_third),
        SCRATCH_TEST(ground_units_and_fog_line_up_in_the_far_corner_of_a_large_odd_map),
        SCRATCH_TEST(a_cliff_casts_its_shadow_in_the_far_corner_of_a_large_odd_map),
        SCRATCH_TEST(blocked_water_is_darker_than_a_ford),
        SCRATCH_TEST(what_goes_on_under_the_fog_leaves_no_trace_in_a_frame),
        SCRATCH_TEST(a_missing_model_is_named_and_a_placeholder_stands_in),
        SCRATCH_TEST(overlays_draw_routes_and_regions),
        SCRATCH_TEST(the_default_level_is_a_fight_within_half_a_minute),
        SCRATCH_TEST(what_cannot_be_drawn_is_refused_with_the_reason),
        SCRATCH_TEST(only_drawing_needs_a_vulkan_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
