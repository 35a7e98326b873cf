#include "base/diag.h"
#include "support/texts.h"
#include "test.h"

#include <string.h>

static void a_error_names_as_much_of_its_place_as_is_known(void **state) {
    (void)state;
    Diag diag = {0};
    assert_false(diag_error(&diag, (Where){"a.level", 3, 7}, "found %d", 5));
    diag_error(&diag, (Where){.file = "a.level"}, "whole");
    diag_error(&diag, NOWHERE, "bare");
    assert_string_equal(diag.text, "a.level:3:7: error: found 5\na.level: error: whole\nerror: bare\n");
    assert_int_equal(diag.count, 3);
}

static void errors_that_do_not_fit_are_counted_and_leave_no_half_line(void **state) {
    (void)state;
    Diag diag = {0};
    for (int line = 1; line <= 1000; line++) diag_error(&diag, (Where){"file", line, 1}, "something is wrong");
    assert_int_equal(diag.count, 1000);
    assert_true(diag_is_full(&diag));
    assert_in_range(strlen(diag.text), DIAG_TEXT_SIZE - 50, DIAG_TEXT_SIZE - 1);
    assert_int_equal(diag.text[strlen(diag.text) - 1], '\n');
    assert_errors_have_places(&diag, "file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_error_names_as_much_of_its_place_as_is_known),
        cmocka_unit_test(errors_that_do_not_fit_are_counted_and_leave_no_half_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
