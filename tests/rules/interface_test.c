#include "rules/interface_rules.h"
#include "rules/sample.h"

static Rules with(Arena *arena, const char *text) {
    return sample_parse(arena, arena_format(arena, "%s%s", UNIT, text));
}

static void a_game_with_no_interface_has_the_defaults(void **state) {
    const InterfaceRules *ui = with(*state, "").ui;
    assert_int_equal(ui->colours.panel, 0x1d1b20);
    assert_int_equal(ui->colours.text, COLOUR_AUTO);
    assert_int_equal(ui->fonts.count, 0);
    assert_string_equal(ui->cursors[CURSOR_ROLE_CAST].picture.path, "");
}

static void fonts_are_lists_and_cursors_have_hot_spots(void **state) {
    const InterfaceRules *ui = with(*state, "[interface]\nfont = fonts/My Font.ttf, fonts\\b.otf\ntext = #102030\n"
                                            "attack_cursor = a sword.png, 3 5\ncursor = arrow.png\n"
                                            "[change interface]\nfont += c.ttf\n")
                                   .ui;
    assert_int_equal(ui->fonts.count, 3);
    assert_string_equal(ui->fonts.items[0].path, "fonts/My Font.ttf");
    assert_string_equal(ui->fonts.items[1].path, "fonts/b.otf");
    assert_int_equal(ui->colours.text, 0x102030);
    CursorRule attack = ui->cursors[CURSOR_ROLE_ATTACK];
    assert_string_equal(attack.picture.path, "a sword.png");
    assert_true(attack.hot_x == 3 && attack.hot_y == 5 && !ui->cursors[CURSOR_ROLE_NORMAL].hot_x);
}

static void no_key_of_the_interface_bears_on_a_match(void **state) {
    uint64_t plain = with(*state, "").fingerprint;
    assert_int_equal(with(*state, "icon = a.png\nportrait = b.png\n[interface]\ncorner = 0\n").fingerprint, plain);
    assert_int_equal(with(*state, "[change interface]\nlogo = a.png\n").fingerprint, plain);
}

static void mistakes_are_named(void **state) {
    static const char *const CASES[][2] = {
        {"icon = ../a.png", "icon must be a path inside the game's folder"},
        {"[interface]\nfont = a.ttf, /usr/b.ttf", "font must be a path inside the game's folder"},
        {"[interface]\nfont = a.ttf,", "font lacks a path here"},
        {"[interface]\nfont = a,b,c,d,e,f,g,h,i", "font may list at most 8 files"},
        {"[interface]\ncursor = a.png, 3", "the hot spot of cursor must be two numbers"},
        {"[interface]\ncursor = a.png, 3 128", "127"},
        {"[interface]\naccent = red", "accent must be six hex digits"},
        {"[interface dark]", "`[interface]` takes no name"},
        {"[interface]\n[interface]", "write `[change interface]`"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diag diag = {0};
        assert_false(sample_try(*state, arena_format(*state, "%s%s\n", UNIT, CASES[i][0]), &(Rules){0}, &diag));
        assert_contains(diag.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_game_with_no_interface_has_the_defaults),
        SCRATCH_TEST(fonts_are_lists_and_cursors_have_hot_spots),
        SCRATCH_TEST(no_key_of_the_interface_bears_on_a_match),
        SCRATCH_TEST(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
