#include "ui/desk.h"
#include "ui/picture.h"
#include "ui/picture_cache.h"

#include <stdio.h>
#include <stdlib.h>

static int loads;

/* A path such as "200x100" is a picture of that size, in half-clear white. Anything may follow the size. */
static bool load(void *self, Arena *arena, const char *path, UiPicture *picture) {
    (void)self;
    loads++;
    char *end;
    picture->width = (int)strtol(path, &end, 10);
    if (*end != 'x') return false;
    picture->height = (int)strtol(end + 1, NULL, 10);
    Colour *pixels = ARENA_ARRAY(arena, Colour, picture->width * picture->height);
    for (int i = 0; i < picture->width * picture->height; i++) pixels[i] = (Colour)COLOUR_ALPHA(0xffffff, 128);
    picture->pixels = pixels;
    return true;
}

static void nothing(Desk *desk, Ui *ui) {
    (void)desk, (void)ui;
}

static int make(void **state) {
    desk_make(state);
    ((Desk *)*state)->ui.picture_cache = picture_cache_create(load, NULL);
    desk_show(state, nothing);
    loads = 0;
    return 0;
}

static int destroy(void **state) {
    picture_cache_destroy(((Desk *)*state)->ui.picture_cache);
    return desk_free(state);
}

static const Rect SQUARE = {0, 0, 96, 96};

static void a_picture_keeps_its_proportions_and_is_held_at_the_size_shown(void **state) {
    Ui *ui = &((Desk *)*state)->ui;
    assert_true(ui_picture(ui, SQUARE, "400x200", (PictureStyle){0}));
    assert_true(ui_picture(ui, SQUARE, "400x200", (PictureStyle){.fit = PICTURE_COVER}));
    const UiQuad *quads = ui->list.quads;
    assert_memory_equal(&quads[0].rect, (&(Rect){0, 24, 96, 48}), sizeof(Rect));
    assert_memory_equal(&quads[0].source, (&(Rect){0, 0, 96, 48}), sizeof(Rect));
    assert_memory_equal(&quads[1].rect, &SQUARE, sizeof(Rect));
    assert_memory_equal(&quads[1].source, (&(Rect){48, 0, 96, 96}), sizeof(Rect));
    assert_in_range(ui->list.game_pictures[quads[0].game_picture].pixels[0].r, 127, 129);
    assert_int_equal(loads, 1);
}

static void a_file_is_read_once_until_the_cache_is_cleared(void **state) {
    Desk *desk = *state;
    for (int frame = 0; frame < 4; frame++) {
        assert_true(ui_picture(&desk->ui, SQUARE, "8x8", (PictureStyle){0}));
        assert_false(ui_picture(&desk->ui, SQUARE, "broken", (PictureStyle){0}));
        assert_false(ui_picture(&desk->ui, SQUARE, "", (PictureStyle){0}));
        assert_int_equal(loads, frame < 3 ? 2 : 4);
        if (frame == 2) picture_cache_clear(desk->ui.picture_cache);
        desk_frame(desk);
    }
}

static int count_drawn(Ui *ui, const char *size, int first, int count) {
    int drawn = 0;
    for (int i = first; i < first + count; i++) {
        char path[32];
        (void)snprintf(path, sizeof path, "%s %d", size, i);
        drawn += ui_picture(ui, (Rect){0, 0, 2048, 2048}, path, (PictureStyle){0});
    }
    return drawn;
}

static void a_full_cache_drops_old_pictures_but_none_of_this_frame(void **state) {
    Desk *desk = *state;
    assert_int_equal(count_drawn(&desk->ui, "4x4", 0, 300), DRAW_LIST_MAX_GAME_PICTURES);
    desk_frame(desk);
    assert_int_equal(count_drawn(&desk->ui, "4x4", 300, 200), 200);
    desk_frame(desk);
    assert_int_equal(count_drawn(&desk->ui, "2048x2048", 0, 5), PICTURE_CACHE_BYTES / (2048 * 2048 * 4));
}

static void large_files_are_spread_over_frames(void **state) {
    Desk *desk = *state;
    for (int frame = 0; frame < 2; frame++) {
        assert_true(ui_picture_size(&desk->ui, "4096x4096 a").width > 0 &&
                    ui_picture_size(&desk->ui, "4096x4096 b").width > 0);
        assert_int_equal(ui_picture_size(&desk->ui, "8x8").width > 0, frame);
        desk_frame(desk);
    }
}

static void a_nine_slice_keeps_its_corners_and_stretches_its_middle(void **state) {
    Ui *ui = &((Desk *)*state)->ui;
    assert_true(ui_nine_slice(ui, (Rect){0, 0, 300, 100}, "48x48", 10));
    assert_int_equal(ui->list.count, 9);
    assert_memory_equal(&ui->list.quads[4].rect, (&(Rect){10, 10, 280, 80}), sizeof(Rect));
    assert_memory_equal(&ui->list.quads[8].rect, (&(Rect){290, 90, 10, 10}), sizeof(Rect));
    assert_float_equal(ui->list.quads[8].source.x, 32, 0.01F);
}

#define PICTURE_TEST(test) cmocka_unit_test_setup_teardown(test, make, destroy)

int main(void) {
    const struct CMUnitTest tests[] = {
        PICTURE_TEST(a_picture_keeps_its_proportions_and_is_held_at_the_size_shown),
        PICTURE_TEST(a_file_is_read_once_until_the_cache_is_cleared),
        PICTURE_TEST(a_full_cache_drops_old_pictures_but_none_of_this_frame),
        PICTURE_TEST(large_files_are_spread_over_frames),
        PICTURE_TEST(a_nine_slice_keeps_its_corners_and_stretches_its_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
