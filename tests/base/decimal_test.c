#include "base/decimal.h"
#include "support/texts.h"
#include "test.h"

static int32_t read_scaled(const char *text, int32_t scale) {
    Diag diag = {0};
    int32_t value = 0;
    if (!decimal_read(span_of(text), (Quantity){"it", scale, INT32_MIN, INT32_MAX}, &value, &diag))
        fail_msg("%s", diag.text);
    return value;
}

static void decimals_round_to_the_nearest_step(void **state) {
    (void)state;
    assert_int_equal(read_scaled("0.375", FIXED_ONE), 384);
    assert_int_equal(read_scaled("+.5", FIXED_ONE), 512);
    assert_int_equal(read_scaled("-2.", FIXED_ONE), -2048);
    assert_int_equal(read_scaled("4.49999999999999999999999999", FIXED_ONE), 4608);
    assert_int_equal(read_scaled("0.00048828125", FIXED_ONE), 1);
    assert_int_equal(read_scaled("0.00048828124999", FIXED_ONE), 0);
    assert_int_equal(read_scaled("-0.00048828125", FIXED_ONE), -1);
    assert_int_equal(read_scaled("0.8", TICKS_PER_SECOND), 24);
    assert_int_equal(read_scaled("000000000000000000012.0", 1), 12);
}

static void what_is_no_plain_number_in_range_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "the size is missing"},
        {"1,5", "no comma"},
        {"1e3", "plain number"},
        {"1.2.3", "plain number"},
        {"-", "plain number"},
        {".", "plain number"},
        {"0x10", "plain number"},
        {"0.1", "from 0.125 to 2, but is `0.1`"},
        {"2.001", "from 0.125 to 2"},
        {"4194305", "from 0.125 to 2"}, /* 1 once it has wrapped at 32 bits */
        {"18446744073709551617", "from 0.125 to 2"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Diag diag = {0};
        Quantity size = {"the size", FIXED_ONE, FIXED_ONE / 8, 2 * FIXED_ONE};
        assert_false(decimal_read(span_of(CASES[index][0]), size, &(int32_t){0}, &diag));
        assert_contains(diag.text, CASES[index][1]);
    }
}

static void a_count_takes_no_fraction(void **state) {
    (void)state;
    Diag diag = {0};
    assert_false(decimal_read(span_of("2.5"), (Quantity){"the count", 1, 0, 9}, &(int32_t){0}, &diag));
    assert_contains(diag.text, "whole number");
}

static void formatted_numbers_are_short_and_read_back_the_same(void **state) {
    (void)state;
    static const int32_t SCALES[] = {1, TICKS_PER_SECOND, FIXED_ONE};
    for (int index = 0; index < COUNT_OF(SCALES); index++) {
        int32_t scale = SCALES[index];
        for (int32_t value = -3000; value <= 3000; value++)
            assert_int_equal(read_scaled(decimal_format(value, scale).text, scale), value);
        assert_int_equal(read_scaled(decimal_format(INT32_MIN, scale).text, scale), INT32_MIN);
        assert_int_equal(read_scaled(decimal_format(INT32_MAX, scale).text, scale), INT32_MAX);
    }
    assert_string_equal(decimal_format(3 * FIXED_ONE, FIXED_ONE).text, "3");
    assert_string_equal(decimal_format(read_scaled("-0.15", FIXED_ONE), FIXED_ONE).text, "-0.15");
    assert_string_equal(decimal_format(1, TICKS_PER_SECOND).text, "0.03");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_round_to_the_nearest_step),
        cmocka_unit_test(what_is_no_plain_number_in_range_is_refused_with_its_cause),
        cmocka_unit_test(a_count_takes_no_fraction),
        cmocka_unit_test(formatted_numbers_are_short_and_read_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
