#include "base/fixed.h"
#include "test.h"
#include "ui/theme.h"

static void assert_reads(Colour ink, Colour ground, float least) {
    if (colour_contrast(ink, ground) < least)
        fail_msg("#%02x%02x%02x on #%02x%02x%02x has a contrast of %.1f", ink.r, ink.g, ink.b, ground.r, ground.g,
                 ground.b, (double)colour_contrast(ink, ground));
}

static void any_colour_of_panel_gives_a_readable_theme(void **state) {
    (void)state;
    assert_float_equal(colour_contrast(THEME_BLACK, THEME_WHITE), 21, 0.01F);
    for (int i = 0; i < 6 * 6 * 6; i++) {
        theme_use(&(Theme){.panel = {(uint8_t)(i % 6 * 51), (uint8_t)(i / 6 % 6 * 51), (uint8_t)(i / 36 * 51), 255}});
        const Colour inks[] = {THEME_TEXT, THEME_MUTED, THEME_ACCENT, THEME_GOOD, THEME_BAD};
        for (int ink = 0; ink < COUNT_OF(inks); ink++) {
            assert_reads(inks[ink], THEME_PANEL, 4.5F);
            assert_reads(inks[ink], THEME_CONTROL, 4.5F);
            assert_reads(inks[ink], THEME_WELL, 4.5F);
        }
        assert_reads(THEME_ON_ACCENT, THEME_ACCENT, 4.5F);
    }
}

static void a_fixed_ink_is_darkened_on_light_panels_alone(void **state) {
    (void)state;
    const Colour pale = COLOUR(0xb9d3ee);
    theme_use(&(Theme){.panel = COLOUR(0xe9dcc0), .disabled = COLOUR(0xcccccc)});
    assert_reads(theme_ink(pale), THEME_PANEL, 4.5F);
    assert_int_equal(theme_ink(THEME_DISABLED).r, 0xcc);
    theme_use(NULL);
    assert_int_equal(theme_ink(pale).r, pale.r);
}

static void a_new_accent_leaves_the_rest_of_the_standard_theme(void **state) {
    (void)state;
    theme_use(NULL);
    Theme standard = *THEME;
    theme_use(&(Theme){.accent = COLOUR(0x2040a0)});
    assert_memory_equal(&THEME->control, &standard.control, sizeof(Colour));
    assert_reads(THEME_ON_ACCENT, (Colour)COLOUR(0x2040a0), 4.5F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_colour_of_panel_gives_a_readable_theme),
        cmocka_unit_test(a_fixed_ink_is_darkened_on_light_panels_alone),
        cmocka_unit_test(a_new_accent_leaves_the_rest_of_the_standard_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
