/* A game's own ground and scenery, on both backends and on the tiers that draw them differently. */
#include "asset/image.h"
#include "drawing/picture.h"
#include "os/file.h"

static bool is_red(Pixel pixel) {
    return pixel.r > 90 && pixel.r > 3 * pixel.g && pixel.r > 3 * pixel.b;
}

static bool is_yellow(Pixel pixel) {
    return pixel.r > 3 * pixel.b + 60 && pixel.g > 3 * pixel.b + 60;
}

static bool is_purple(Pixel pixel) {
    return pixel.r > 2 * pixel.g + 20 && pixel.b > 2 * pixel.g + 20;
}

static void make_game(Arena *arena, const char *rules) {
    enum { SIDE = 16 };
    Rgba texels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) texels[i] = (Rgba){{220, i % SIDE < SIDE / 2 ? 0 : 220, 0, UINT8_MAX}};
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/a.ini", arena_format(arena, "[unit a]\nhealth = 1\nmodel = none\n%s", rules));
    scratch_write("g/models/spike.obj",
                  "mtllib spike.mtl\nusemtl team\nv 0 3 0\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\n"
                  "f 1 2 3\nf 1 3 4\nf 1 4 5\nf 1 5 2\n");
    scratch_write("g/models/spike.mtl", "newmtl team\nKd 1 1 1\n");
    Bytes png = image_encode(arena, &(Image){texels, SIDE, SIDE});
    assert_true(file_replace("g/stripes.png", png.at, png.size, &(Diag){0}));
}

static void a_texture_a_colour_and_the_water_show_where_their_kinds_are(void **state) {
    static const char *const FLAGS[] = {"--quality medium", "--quality low --gpu gles"};
    make_game(*state, "[terrain grass]\ntexture = stripes.png\ntexture_size = 3\nregular = yes\n"
                      "[terrain heath]\nletter = h\ncolour = #b000b0\n[terrain shallow_water]\ncolour = #00c000\n");
    const char *level =
        repeated(*state, "MYRIAD_LEVEL 1\nsize 30 24\nmaterial\n", "ggggggggggggghhhhhwwwwwwwwwwww", 24);
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        const Picture *picture =
            shoot(*state, level, arena_format(*state, "--game g --camera 15,12,16 --tilt 85 %s", FLAGS[i]));
        assert_true(count_in(picture, 0, 80, is_red) > 4000 && count_in(picture, 0, 80, is_yellow) > 4000);
        assert_true(count_in(picture, 110, 135, is_purple) > 3600);
        assert_int_equal(count_in(picture, 0, 80, is_purple) + count_in(picture, 115, WIDTH, is_red), 0);
        assert_int_equal(count_in(picture, 0, WIDTH, is_blue), 0);
    }
}

static void a_forest_of_a_games_model_shows_as_meshes_and_as_billboards(void **state) {
    static const char *const CAMERAS[] = {"--camera 48,32,14", "--camera 48,32,70 --gpu gles"};
    make_game(*state,
              "[terrain forest]\nobstacles = spike\n[scenery spike]\nmodel = models/spike.obj\ncolour = #ff00ff\n");
    const char *row = "";
    for (int x = 0; x < 96; x++) row = arena_format(*state, "%s%c", row, x < 44 ? 'X' : '.');
    const char *level = repeated(*state, FIELD "blocked\n", row, 64);
    for (int i = 0; i < COUNT_OF(CAMERAS); i++) {
        const Picture *picture = shoot(*state, level, arena_format(*state, "--game g --quality medium %s", CAMERAS[i]));
        assert_true(count_in(picture, 0, WIDTH / 2, is_purple) > 3000);
        assert_int_equal(count_in(picture, WIDTH / 2, WIDTH, is_purple), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_texture_a_colour_and_the_water_show_where_their_kinds_are),
        SCRATCH_TEST(a_forest_of_a_games_model_shows_as_meshes_and_as_billboards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
