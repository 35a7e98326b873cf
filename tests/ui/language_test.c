#include "base/fixed.h"
#include "support/texts.h"
#include "ui/desk.h"

#include <string.h>

static const char SAMPLE[] = "# A comment\n"
                             "msgid \"\"\nmsgstr \"Language: de\\n\"\n\n"
                             "msgid \"{1} needs {2}\"\n"
                             "msgstr \"\"\n\"{2} fehlt \"\n\"für \\\"{1}\\\" #%s\"\n\n"
                             "#, fuzzy\nmsgid \"Guessed\"\nmsgstr \"Geraten\"\n\n"
                             "msgid \"Left\"\nmsgstr \"\"\n";

static bool parse(Arena *arena, const char *text, size_t size, Diag *diag) {
    return language_parse(arena, "f", text, size, &(Language){0}, diag);
}

static void nothing(Desk *desk, Ui *ui) {
    (void)desk, (void)ui;
}

static void a_translation_may_reorder_its_arguments_however_the_file_was_saved(void **state) {
    static const TextStyle STYLES[] = {STYLE_CRLF, STYLE_CR, STYLE_BOM, STYLE_UNENDED};
    Ui *ui = &desk_show(state, nothing)->ui;
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        const char *text = text_restyle(&arena, SAMPLE, STYLES[i]);
        Language language;
        assert_true(language_parse(&arena, "f", text, strlen(text), &language, &(Diag){0}));
        ui->language = &language;
        assert_string_equal(TR(ui, "{1} needs {2}", words_verbatim("{2}%n"), words_number(ui, 5)).utf8,
                            "5 fehlt für \"{2}%n\" #%s");
        assert_string_equal(TR(ui, "Guessed").utf8, "Guessed");
        assert_string_equal(TR(ui, "Left").utf8, "Left");
        ui->language = NULL;
    }
    arena_free(&arena);
}

static void errors_are_named_with_their_place(void **state) {
    (void)state;
    static const Error ERRORS[] = {
        {"msgid \"a\"\n", "f:1:1", "has no `msgstr`"},
        {"msgstr \"a\"\n", "f:1:1", "has no `msgid`"},
        {"msgid \"a\"\nmsgstr \"b\n", "f:2:8", "never closed"},
        {"msgid \"{1}\"\nmsgstr \"{2}\"\n", "f:1:1", "same placeholders"},
        {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", "f:3:1", "line 1 already"},
        {"msgid \"a\"\nmsgsrt \"b\"\n", "f:2:1", "did you mean `msgstr`"},
    };
    assert_errors(parse, ERRORS, COUNT_OF(ERRORS));
    assert_damage_is_explained(parse, SAMPLE);
}

static void words_beyond_a_frames_room_are_cut_between_characters(void **state) {
    Ui *ui = &desk_show(state, nothing)->ui;
    for (int i = 0; i < UI_SCRATCH_SIZE; i++)
        assert_int_equal(strlen(TR(ui, "ж{1}", words_verbatim("жж")).utf8) % 2, 0);
    assert_string_equal(words_duration(ui, 3845).utf8, "");
    desk_frame(*state);
    assert_string_equal(words_duration(ui, 3845).utf8, "1:04:05");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_translation_may_reorder_its_arguments_however_the_file_was_saved),
        cmocka_unit_test(errors_are_named_with_their_place),
        DESK_TEST(words_beyond_a_frames_room_are_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
