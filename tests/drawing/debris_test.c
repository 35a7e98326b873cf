/* A tank is shot from off the screen, and bursts. */
#include "drawing/picture.h"

#define TRENCH_SIDE "222222222222222222222222222222"

static const char ARMIES[] = "spawn 2 tank 31 20\nspawn 1 sniper 31 38\nspawn 2 sniper 62 1\n";

static void write_game(Arena *arena, const char *death) {
    scratch_write("g/rules/a.ini",
                  arena_format(arena,
                               "[unit tank]\nhealth = 1\nradius = 0.75\ndeath_effect = %s\n"
                               "[unit sniper]\ninherits = tank\nmodel = models/tank.glb\nsight = 24\nweapon = gun\n"
                               "[weapon gun]\ndamage = 1\nrange = 20\ntracer_effect = none\nimpact_effect = none\n",
                               death));
    scratch_write("g/effects/a.ini",
                  "[effect burst]\nshape = voxels\nlasts = 20\nspread = 4\nrise = 3\nopacity = 0%\n");
    shell_run(arena, 0, "mkdir -p g/models && cp '" MYRIAD_SOURCE_DIR "/game/models/tank.glb' g/models");
}

static bool is_debris(Pixel pixel) {
    return pixel.r > pixel.g + 70 && pixel.g < 110;
}

/* On the high ground to the left of the trench, well clear of its wall. */
static int count_beside(const Picture *picture) {
    return count_in(picture, 0, WIDTH * 3 / 8, is_debris);
}

static void debris_comes_to_rest_on_higher_ground_on_both_backends(void **state) {
    const char *level = arena_format(
        *state, "%s%s", repeated(*state, "MYRIAD_LEVEL 1\nsize 64 40\nheight\n", TRENCH_SIDE "11" TRENCH_SIDE "22", 40),
        ARMIES);
    static const char *const FLAGS[] = {"--quality low --gpu vulkan", "--quality low --gpu gles",
                                        "--quality medium --gpu vulkan", "--quality medium --gpu gles"};
    const char *scene = "--game g --camera 31,20,9 --seconds 2";
    int counts[COUNT_OF(FLAGS)];
    write_game(*state, "burst");
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        counts[i] = count_beside(shoot(*state, level, arena_format(*state, "%s %s", scene, FLAGS[i])));
        assert_in_range(counts[i], 20, 2000);
        if (i % 2) assert_in_range(counts[i], counts[i - 1] * 8 / 10, counts[i - 1] * 12 / 10);
    }
    write_game(*state, "none");
    assert_int_equal(
        count_in(shoot(*state, level, arena_format(*state, "%s %s", scene, FLAGS[0])), 0, WIDTH, is_debris), 0);
}

static bool is_shaded_grass(Pixel pixel) {
    return pixel.g > pixel.r + 20 && pixel.g > pixel.b + 20 && pixel.g < 115;
}

static void debris_casts_shadows_on_the_detailed_tiers(void **state) {
    const char *level = arena_format(*state, "MYRIAD_LEVEL 1\nsize 64 40\n%s", ARMIES);
    const char *flags = "--game g --camera 31,20,9 --seconds 0.9 --quality medium";
    write_game(*state, "none");
    int bare = count_in(shoot(*state, level, flags), 0, WIDTH, is_shaded_grass);
    write_game(*state, "burst");
    assert_in_range(count_in(shoot(*state, level, flags), 0, WIDTH, is_shaded_grass), bare + 400, WIDTH * HEIGHT);
}

static bool is_smoke(Pixel pixel) {
    return pixel.b > 70 && pixel.r < 150 && pixel.r >= pixel.b && pixel.r < pixel.b + 40 && pixel.g < pixel.b + 40;
}

/* The scorch and the smoke are two draws in a row with one pipeline. */
static void the_built_in_death_smokes_on_both_backends(void **state) {
    const char *level = arena_format(*state, "MYRIAD_LEVEL 1\nsize 64 40\n%s", ARMIES);
    const char *scene = "--game g --camera 31,20,9 --seconds 0.7 --quality low --gpu";
    write_game(*state, "auto");
    int smoke = count_in(shoot(*state, level, arena_format(*state, "%s vulkan", scene)), 0, WIDTH, is_smoke);
    assert_in_range(smoke, 500, WIDTH * HEIGHT / 4);
    assert_in_range(count_in(shoot(*state, level, arena_format(*state, "%s gles", scene)), 0, WIDTH, is_smoke),
                    smoke * 9 / 10, smoke * 11 / 10);
}

static void a_death_in_the_fog_does_not_show(void **state) {
    const char *level = arena_format(*state, "MYRIAD_LEVEL 1\nsize 64 40\n%sspawn 3 tank 1 1\n", ARMIES);
    const char *flags = "--game g --camera 31,20,9 --seconds 0.9 --quality low --player 3";
    write_game(*state, "none");
    const Picture *bare = shoot(*state, level, flags);
    write_game(*state, "auto");
    assert_int_equal(count_changed(bare, shoot(*state, level, flags)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(debris_comes_to_rest_on_higher_ground_on_both_backends),
        SCRATCH_TEST(debris_casts_shadows_on_the_detailed_tiers),
        SCRATCH_TEST(the_built_in_death_smokes_on_both_backends),
        SCRATCH_TEST(a_death_in_the_fog_does_not_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
