#include "test.h"
#include "ui/draw_list.h"

static const Colour WHITE = COLOUR(0xffffff);

static void every_printable_character_has_ink_in_the_atlas(void **state) {
    const DrawList *list = *state;
    /* The font lacks the last of these. */
    for (uint32_t code = 33; code <= 127; code++) {
        const Glyph *glyph = font_glyph(list->font, code);
        assert_in_range(glyph->y + glyph->box.height, 1, glyph_atlas_height(font_atlas(list->font)));
        int inked = 0;
        for (int y = 0; y < glyph->box.height; y++)
            for (int x = 0; x < glyph->box.width; x++)
                inked += font_atlas(list->font)->pixels[glyph->y + y][glyph->x + x] > 128;
        assert_true(inked > 0);
    }
    assert_ptr_equal(font_glyph(list->font, 0x1f600), font_glyph(list->font, 127));
    assert_ptr_not_equal(font_glyph(list->font, 127), font_glyph(list->font, '?'));
}

static void text_ends_where_it_was_measured_to(void **state) {
    DrawList *list = *state;
    list->count = 0;
    static const char TEXT[] = "Hold fire";
    float end = draw_list_run(list, 10, 0, (Pen){20, .colour = WHITE}, TEXT, TEXT + sizeof TEXT - 1);
    assert_float_equal(end, 10 + font_measure(list->font, 20, "Hold fire"), 0.01F);
    assert_int_equal(list->count, 8);
    assert_true(font_measure(list->font, 20, "WWW") > 2 * font_measure(list->font, 20, "iii"));
}

static void a_full_list_drops_what_is_added(void **state) {
    DrawList *list = *state;
    for (int i = 0; i < DRAW_LIST_CAPACITY; i++) draw_list_outline(list, (Rect){0, 0, 9, 9}, WHITE);
    assert_int_equal(list->count, DRAW_LIST_CAPACITY);
}

int main(void) {
    Arena arena = {0};
    DrawList *list = ARENA_NEW(&arena, DrawList);
    Font *font = font_create(NULL);
    list->font = font;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_printable_character_has_ink_in_the_atlas, list),
        cmocka_unit_test_prestate(text_ends_where_it_was_measured_to, list),
        cmocka_unit_test_prestate(a_full_list_drops_what_is_added, list),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_destroy(font);
    arena_free(&arena);
    return failures;
}
