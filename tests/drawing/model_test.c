#include "asset/gltf.h"
#include "drawing/picture.h"

#include <string.h>

static const Picture *draw(Arena *arena, const char *flags) {
    const char *command = arena_format(arena, "myriad model banner.gltf -o a.png --validate --size 240x160 %s", flags);
    assert_string_equal(shell_run(arena, 0, command).err, "");
    return read_picture(arena);
}

static bool is_pure_green(Pixel pixel) {
    return pixel.g > 90 && pixel.r < 30 && pixel.b < 30;
}

static bool is_pure_red(Pixel pixel) {
    return pixel.r > 90 && pixel.g < 30 && pixel.b < 30;
}

/* Of the plinth. */
static bool is_shaded(Pixel pixel) {
    return pixel.r > 60 && pixel.b > pixel.r + 8 && pixel.b < 130;
}

static void a_texture_shows_from_both_sides_and_the_sun_shines_through_its_holes(void **state) {
    gltf_write_banner(*state, "banner.gltf", "Cheer");
    const Picture *front = draw(*state, "--turn 0 --gpu vulkan --quality low");
    assert_true(count_in(front, 0, WIDTH / 2, is_pure_green) > 1000);
    assert_true(count_in(front, WIDTH / 2, WIDTH, is_pure_red) > 1000);
    assert_memory_equal(&front->pixels[HEIGHT / 3][WIDTH / 2], &front->pixels[0][0], sizeof(Pixel));
    assert_true(count_in(draw(*state, "--turn 180 --gpu gles --quality low"), 0, WIDTH / 2, is_pure_red) > 1000);

    const char *sunward = "--turn -60 --gpu gles --quality medium";
    int masked = count_in(draw(*state, sunward), 0, WIDTH, is_shaded);
    shell_run(*state, 0, "sed -i s/MASK/OPAQUE/ banner.gltf");
    assert_in_range(masked, 200, count_in(draw(*state, sunward), 0, WIDTH, is_shaded) * 9 / 10);
}

static void both_backends_bend_a_skin_alike(void **state) {
    gltf_write_banner(*state, "banner.gltf", "Cheer");
    const Picture *pictures[] = {draw(*state, "--turn 0 --clip walk --at 20 --gpu vulkan --quality medium"),
                                 draw(*state, "--turn 0 --clip walk --at 20 --gpu gles --quality medium")};
    int counts[2];
    for (int i = 0; i < 2; i++) counts[i] = count_in(pictures[i], WIDTH * 2 / 3, WIDTH, is_pure_red);
    assert_true(counts[0] > 50);
    assert_in_range(counts[1], counts[0] - 10, counts[0] + 10);
    const Picture *voxels = draw(*state, "--turn 0 --voxels --gpu gles --quality low");
    assert_int_equal(count_in(voxels, WIDTH * 3 / 4, WIDTH, is_pure_red), 0);
    assert_true(count_in(voxels, WIDTH / 2, WIDTH, is_pure_red) > 500);
}

static void a_match_draws_a_textured_unit_with_and_without_a_shadow_map(void **state) {
    gltf_write_banner(*state, "game/banner.gltf", "Cheer");
    scratch_write("game/rules/banner.ini",
                  "[unit banner]\nhealth = 1\nradius = 1\nspeed = 1\nsight = 1\nmodel = banner.gltf\n");
    static const char *const FLAGS[] = {"--quality low --gpu gles", "--quality medium --gpu vulkan"};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        const Picture *picture = shoot(*state, FIELD "spawn 1 banner 48 8\n",
                                       arena_format(*state, "--game game --camera 48,8,8 %s", FLAGS[i]));
        assert_true(count_in(picture, 0, WIDTH, is_pure_green) > 100 && count_in(picture, 0, WIDTH, is_pure_red) > 100);
    }
}

static void the_report_needs_no_driver_and_a_error_fails_it(void **state) {
    gltf_write_banner(*state, "banner.gltf", "idle \\\"\\u00e9\\\"");
    const char *out =
        shell_run(*state, 0,
                  "VK_ICD_FILENAMES=none __EGL_VENDOR_LIBRARY_FILENAMES=none myriad model banner.gltf --json")
            .out;
    assert_contains(out, "{\"triangles\": 2, \"animations\": 2, \"voxels\": ");
    assert_contains(out, "\"idle\": \"idle \\u0022é\\u0022\", \"walk\": \"Walking_A\", \"attack\": null");
    shell_refuses(*state, 1, "myriad model none.glb", "none.glb: error: cannot read the model: there is no such file");
    shell_refuses(*state, 1, "myriad model banner.gltf -o a.png --clip attack", "no animation that serves as `attack`");
    shell_refuses(*state, 2, "myriad model banner.gltf --clip attack", "--clip needs `-o PNG`");
    gltf_write_card(*state, "card.gltf", "lost.png", "");
    assert_contains(shell_run(*state, 1, "myriad model card.gltf").err, "cannot use the texture lost.png");
}

static int count_changed_in(const Picture *a, const Picture *b, int x0, int x1) {
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = x0; x < x1; x++) count += memcmp(&a->pixels[y][x], &b->pixels[y][x], sizeof(Pixel)) != 0;
    return count;
}

/* All stand still. On the left is a model that sways, in the middle one that does not, and on the right one with no
 * team paint, whose owner changes. */
static void billboards_play_their_clip_and_show_their_side(void **state) {
    gltf_write_banner(*state, "game/banner.gltf", "Cheer");
    shell_run(*state, 0,
              "cp " MYRIAD_SOURCE_DIR "/game/models/drone.glb " MYRIAD_SOURCE_DIR "/game/models/tank.glb game");
    scratch_write("game/rules/far.ini",
                  "[unit a]\nhealth = 1\nradius = 0.55\nspeed = 1\nsight = 1\nmodel = drone.glb\n"
                  "[unit b]\ninherits = a\nmodel = tank.glb\n[unit c]\ninherits = a\nmodel = banner.gltf\n");
    const Picture *pictures[2];
    for (int i = 0; i < 2; i++)
        pictures[i] =
            shoot(*state,
                  arena_format(*state, FIELD "spawn 1 a 38 32 2 4\nspawn 1 b 47 32 2 4\nspawn %d c 57 32 2 4\n", 1 + i),
                  arena_format(*state, "--game game --camera 48,34,33 --quality low --gpu gles --seconds %s",
                               i ? "1.5" : "1"));
    assert_true(count_changed_in(pictures[0], pictures[1], 0, WIDTH / 3) > 20);
    assert_int_equal(count_changed_in(pictures[0], pictures[1], WIDTH / 3, 2 * WIDTH / 3), 0);
    assert_true(count_changed_in(pictures[0], pictures[1], 2 * WIDTH / 3, WIDTH) > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_texture_shows_from_both_sides_and_the_sun_shines_through_its_holes),
        SCRATCH_TEST(both_backends_bend_a_skin_alike),
        SCRATCH_TEST(a_match_draws_a_textured_unit_with_and_without_a_shadow_map),
        SCRATCH_TEST(billboards_play_their_clip_and_show_their_side),
        SCRATCH_TEST(the_report_needs_no_driver_and_a_error_fails_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
