#include "base/text.h"
#include "support/texts.h"
#include "test.h"

#include <string.h>

static void assert_span(Span span, const char *text, int line, int column) {
    assert_int_equal(span.size, strlen(text));
    assert_int_equal(memcmp(span.bytes, text, strlen(text)), 0);
    assert_int_equal(span.where.line, line);
    assert_int_equal(span.where.column, column);
}

static void words_know_their_line_and_column_whatever_the_line_ends(void **state) {
    (void)state;
    static const char TEXT[] = "\xef\xbb\xbfone  two\r\n\r\n# all comment\r\t three # four\nfi#ve";
    TextReader reader;
    Span line;
    assert_true(text_open(&reader, "f", TEXT, strlen(TEXT), "#", &(Diag){0}));
    assert_true(text_next_line(&reader, &line));
    assert_span(span_take_word(&line), "one", 1, 1);
    assert_span(span_take_word(&line), "two", 1, 6);
    assert_span(span_take_word(&line), "", 1, 9);
    assert_true(text_next_line(&reader, &line));
    assert_span(line, "three", 4, 3);
    assert_true(text_next_line(&reader, &line));
    assert_span(line, "fi#ve", 5, 1);
    assert_false(text_next_line(&reader, &line));
}

static void a_split_trims_both_halves(void **state) {
    (void)state;
    Span line = {"key  = a = b", 12, {"f", 2, 5}};
    Span key;
    Span value;
    assert_true(span_split(line, '=', &key, &value));
    assert_span(key, "key", 2, 5);
    assert_span(value, "a = b", 2, 12);
    assert_false(span_split(line, ':', &key, &value));
}

static void utf16_and_binary_files_are_refused_by_name(void **state) {
    (void)state;
    static const struct {
        const char *bytes;
        size_t size;
        const char *place, *cause;
    } CASES[] = {
        {"\xff\xfem\0", 4, "f:1:1", "UTF-16"},
        {"\xfe\xff\0m", 4, "f:1:1", "UTF-16"},
        {"m\0y\0", 4, "f:1:2", "UTF-16"},
        {"\x89PNG\r\n\x1a\n\0", 9, "f:3:1", "binary"},
        {"", TEXT_MAX_SIZE + 1, "f", "larger than 64 MiB"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Diag diag = {0};
        assert_false(text_open(&(TextReader){0}, "f", CASES[index].bytes, CASES[index].size, "", &diag));
        assert_error(&diag, CASES[index].place, CASES[index].cause);
    }
}

static const char *const VERBS[] = {"move", "attack-move", "patrol"};

static void keywords_match_in_any_case_but_only_whole(void **state) {
    (void)state;
    assert_int_equal(keywords_find(KEYWORDS(VERBS), span_of("Attack-MOVE")), 1);
    assert_int_equal(keywords_find(KEYWORDS(VERBS), span_of("mov")), -1);
    assert_int_equal(keywords_find(KEYWORDS(VERBS), span_of("moves")), -1);
}

static void a_near_miss_gets_a_suggestion_and_a_far_one_the_choices(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"mvoe", "did you mean `move`?"},
        {"ATTACK_MOVE", "did you mean `attack-move`?"},
        {"ptrl", "did you mean `patrol`?"},
        {"go", "the choices are move, attack-move, patrol"},
        {"", "found nothing"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Diag diag = {0};
        assert_int_equal(keywords_read(KEYWORDS(VERBS), span_of(CASES[index][0]), "a verb", &diag), -1);
        assert_contains(diag.text, CASES[index][1]);
    }
}

static void a_quote_is_short_and_holds_no_control_code(void **state) {
    (void)state;
    char noise[1000];
    memset(noise, 0x9b, sizeof noise);
    assert_string_equal(span_quote(span_of("a\x1b[2J")).text, "`a\\x1b[2J`");
    assert_contains(span_quote(span_of("1\xc2\xa0")).text, "no-break space");
    Phrase quote = span_quote((Span){.bytes = noise, .size = sizeof noise});
    assert_contains(quote.text, "\\x9b...`");
}

static void names_fold_to_lower_case_and_keep_to_their_alphabet_and_length(void **state) {
    (void)state;
    char name[NAME_SIZE];
    char longest[NAME_SIZE];
    memset(longest, 'a', sizeof longest);
    Diag diag = {0};
    assert_true(span_read_name(span_of("Heavy_Tank-2"), "the name", name, &diag));
    assert_string_equal(name, "heavy_tank-2");
    assert_true(span_read_name((Span){.bytes = longest, .size = NAME_SIZE - 1}, "the name", name, &diag));
    assert_false(span_read_name((Span){.bytes = longest, .size = NAME_SIZE}, "the name", name, &diag));
    assert_false(span_read_name(span_of("a,b"), "the name", name, &diag));
    assert_int_equal(diag.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_know_their_line_and_column_whatever_the_line_ends),
        cmocka_unit_test(a_split_trims_both_halves),
        cmocka_unit_test(utf16_and_binary_files_are_refused_by_name),
        cmocka_unit_test(keywords_match_in_any_case_but_only_whole),
        cmocka_unit_test(a_near_miss_gets_a_suggestion_and_a_far_one_the_choices),
        cmocka_unit_test(a_quote_is_short_and_holds_no_control_code),
        cmocka_unit_test(names_fold_to_lower_case_and_keep_to_their_alphabet_and_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
