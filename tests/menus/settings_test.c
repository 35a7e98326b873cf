#include "client/controls/key_names.h"
#include "client/files/settings.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

#define HEADER "MYRIAD_SETTINGS 1\n"

static Settings unusual(void) {
    Settings settings = {.ui_scale_percent = 125,
                         .full_screen = true,
                         .volume_percent = 0,
                         .part_volume_percents = {5, 10, 15, 20, 25},
                         .pan_speed_percent = 300,
                         .side_colours = true,
                         .language = "DE",
                         .quality = QUALITY_MEDIUM,
                         .lighting = {360, SUN_LOWEST, 0, 5, 10, 15, 20, 25, LIGHTING_MAX_PERCENT},
                         .frame_times = true,
                         .setup = {"#2.LEVEL", true, SETUP_MAX_SEED, 8, 3,
                                   .seats = {{CONTROLLER_HARD, .team = 4}, {CONTROLLER_CLOSED, .team = 0}}},
                         .bindings = bindings_default()};
    settings.bindings.keys[HOTKEY_PAUSE] = KEY_NONE;
    settings.bindings.keys[HOTKEY_HOME] = ';';
    return settings;
}

static void assert_same(Arena *arena, const Settings *a, const Settings *b) {
    assert_string_equal(settings_format(arena, a), settings_format(arena, b));
    assert_memory_equal(&a->bindings, &b->bindings, sizeof a->bindings);
}

static void settings_come_back_however_the_file_was_saved(void **state) {
    const Settings written = unusual();
    for (TextStyle style = 0; (int)style < STYLE_COUNT; style++) {
        const char *text = text_restyle(*state, settings_format(*state, &written), style);
        Settings read = settings_default();
        assert_true(settings_parse("f", text, strlen(text), &read, &(Diag){0}));
        assert_same(*state, &read, &written);
        assert_true(read.full_screen && read.side_colours && !read.edge_pan && !read.hints && read.setup.random);
        assert_int_equal(read.ui_scale_percent + read.pan_speed_percent + read.volume_percent, 425);
    }
}

static void every_key_has_a_name_that_reads_back(void **state) {
    (void)state;
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        Phrase name = key_name(key);
        Key read;
        assert_true(name.text[0] || key < KEY_ESCAPE);
        if (!name.text[0]) continue;
        assert_true(key_read(span_of(name.text), &read, &(Diag){0}));
        assert_int_equal(read, key);
    }
}

static bool parse(Arena *arena, const char *text, size_t size, Diag *diag) {
    (void)arena;
    Settings settings = settings_default();
    return settings_parse("f", text, size, &settings, diag);
}

static void errors_are_named_with_their_place(void **state) {
    static const Error ERRORS[] = {
        {"volume 3\n", "f:1:1", "must start with `MYRIAD_SETTINGS 1`"},
        {"MYRIAD_SETTINGS 2\nvolume 3\n", "f:1:1", "version 2"},
        {HEADER "volum 3\n", "f:2:1", "did you mean `volume`"},
        {HEADER "volume 101\n", "f:2:8", "100"},
        {HEADER "hints maybe\n", "f:2:7", "`maybe`"},
        {HEADER "seat 9 easy 0\n", "f:2:6", "the seat's number"},
        {HEADER "key atack Q\n", "f:2:5", "did you mean `attack`"},
        {HEADER "key attack spase\n", "f:2:12", "did you mean `space`"},
    };
    assert_errors(parse, ERRORS, COUNT_OF(ERRORS));
    const Settings sample = unusual();
    assert_damage_is_explained(parse, settings_format(*state, &sample));
}

static void nothing_is_written_until_a_setting_changes(void **state) {
    SettingsFile file = {.path = "config/myriad/settings.txt"};
    Diag diag = {0};
    Settings settings = settings_file_load(&file, &diag);
    assert_true(settings_file_save(&file, &settings, &diag));
    assert_int_equal(scratch_count(), 0);

    settings = unusual();
    assert_true(settings_file_save(&file, &settings, &diag));
    Settings loaded = settings_file_load(&file, &diag);
    assert_same(*state, &loaded, &settings);
    assert_int_equal(diag.count, 0);
}

static void a_bad_file_gives_what_it_can_and_is_never_lost(void **state) {
    static const char BAD[] = HEADER "volume 20\nui_scale 150 huge\nhints off\n";
    scratch_write("settings.txt", BAD);
    scratch_write("settings.txt.old", "earlier");
    SettingsFile file = {.path = "settings.txt"};
    Diag diag = {0};
    Settings settings = settings_file_load(&file, &diag);
    assert_contains(diag.text, "settings.txt:3:14: error:");
    assert_contains(diag.text, "settings.txt.old2");
    assert_true(settings.volume_percent == 20 && settings.ui_scale_percent == 100 && !settings.hints);
    assert_true(settings_file_save(&file, &settings, &diag));
    assert_string_equal(scratch_read(*state, "settings.txt"), BAD);

    for (settings.volume_percent = 30; settings.volume_percent <= 31; settings.volume_percent++)
        assert_true(settings_file_save(&file, &settings, &diag));
    assert_contains(scratch_read(*state, "settings.txt"), "volume 31\n");
    assert_string_equal(scratch_read(*state, "settings.txt.old"), "earlier");
    assert_string_equal(scratch_read(*state, "settings.txt.old2"), BAD);
    assert_int_equal(scratch_count(), 3);
}

static void a_change_keeps_comments_and_what_was_edited_meanwhile(void **state) {
    scratch_write("settings.txt", HEADER "volume 20\nkey attack Q\n");
    SettingsFile file = {.path = "settings.txt"};
    Settings settings = settings_file_load(&file, &(Diag){0});
    scratch_write("settings.txt", "# Mine\r\n" HEADER "\n# Quiet\r\n VOLUME 20\r\nkey attack Q\r\nglint 5\n# End");
    settings.volume_percent = 30;
    settings.hints = false;
    settings.bindings = bindings_default();
    assert_true(settings_file_save(&file, &settings, &(Diag){0}));
    assert_string_equal(scratch_read(*state, "settings.txt"),
                        "# Mine\r\n" HEADER "\n# Quiet\r\n volume 30\r\nglint 5\n# End\nhints off\n");
}

static void any_file_that_parses_can_be_edited_to_any_settings(void **state) {
    const Settings usual = settings_default();
    const Settings other = unusual();
    const struct {
        const char *text;
        const Settings *before, *after;
    } edits[] = {
        {"", &usual, &other}, {"# Only this", &usual, &other}, {settings_format(*state, &other), &other, &usual}};
    for (int i = 0; i < COUNT_OF(edits); i++)
        for (TextStyle style = 0; (int)style < STYLE_COUNT; style++) {
            const char *text =
                settings_edit(*state, text_restyle(*state, edits[i].text, style), edits[i].before, edits[i].after);
            Settings read = settings_default();
            assert_true(settings_parse("f", text, strlen(text), &read, &(Diag){0}));
            assert_same(*state, &read, edits[i].after);
        }
}

static void a_save_that_fails_says_why_once(void **state) {
    (void)state;
    scratch_write("config", "a file, not a folder");
    SettingsFile file = {.path = "config/myriad/settings.txt"};
    Diag diag = {0};
    Settings settings = settings_file_load(&file, &diag);
    settings.hints = false;
    assert_false(settings_file_save(&file, &settings, &diag));
    settings_file_save(&file, &settings, &diag);
    assert_error(&diag, "config/myriad", "cannot make the folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(settings_come_back_however_the_file_was_saved),
        cmocka_unit_test(every_key_has_a_name_that_reads_back),
        SCRATCH_TEST(errors_are_named_with_their_place),
        SCRATCH_TEST(nothing_is_written_until_a_setting_changes),
        SCRATCH_TEST(a_bad_file_gives_what_it_can_and_is_never_lost),
        SCRATCH_TEST(a_change_keeps_comments_and_what_was_edited_meanwhile),
        SCRATCH_TEST(any_file_that_parses_can_be_edited_to_any_settings),
        SCRATCH_TEST(a_save_that_fails_says_why_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
