#include "base/fixed.h"
#include "base/random.h"
#include "test.h"

#include <math.h>

static void assert_root_is_exact(int64_t value) {
    int64_t root = int_sqrt(value);
    if (root * root > value || (root + 1) * (root + 1) <= value)
        fail_msg("int_sqrt(%lld) gave %lld", (long long)value, (long long)root);
}

static void square_roots_round_down_on_both_sides_of_every_square(void **state) {
    (void)state;
    for (int64_t value = 0; value < 100000; value++) assert_root_is_exact(value);
    for (int64_t root = 1; root <= INT32_MAX; root += 1 + root / 100000) {
        assert_root_is_exact(root * root - 1);
        assert_root_is_exact(root * root);
        assert_root_is_exact(root * root + 2 * root);
    }
}

static void square_roots_are_exact_at_every_magnitude(void **state) {
    (void)state;
    Random random = random_seeded(1);
    for (int bits = 1; bits <= 62; bits++) {
        assert_root_is_exact((int64_t)((1ULL << bits) - 1));
        assert_root_is_exact((int64_t)(1ULL << (bits - 1)));
        for (int round = 0; round < 5000; round++)
            assert_root_is_exact((int64_t)(random_hash(random_next(&random)) >> (64 - bits)));
    }
}

static void unit_vectors_are_within_a_step_of_the_true_direction(void **state) {
    (void)state;
    Random random = random_seeded(2);
    for (int round = 0; round < 100000; round++) {
        int32_t reach = 1 << (1 + round % 29);
        Point a = {random_below(&random, 2 * reach) - reach, random_below(&random, 2 * reach) - reach};
        if (!a.x && !a.z) continue;
        Point unit = point_unit(a);
        double scale = FIXED_ONE / hypot(a.x, a.z);
        assert_true(fabs(unit.x - a.x * scale) < 1.1 && fabs(unit.z - a.z * scale) < 1.1);
        assert_true(point_equal(point_unit((Point){-a.x, -a.z}), (Point){-unit.x, -unit.z}));
    }
}

static void axes_and_zero_keep_their_exact_direction(void **state) {
    (void)state;
    assert_true(point_equal(point_unit((Point){0, 0}), (Point){0, 0}));
    assert_true(point_equal(point_unit((Point){1, 0}), (Point){FIXED_ONE, 0}));
    assert_true(point_equal(point_unit((Point){0, -2000000}), (Point){0, -FIXED_ONE}));
}

static void distances_across_the_largest_map_do_not_overflow(void **state) {
    (void)state;
    Point far = {1500 * FIXED_ONE, 2000 * FIXED_ONE};
    assert_int_equal(point_distance((Point){0, 0}, far), 2500 * FIXED_ONE);
    assert_true(point_within((Point){0, 0}, far, 2500 * FIXED_ONE));
    assert_false(point_within((Point){0, 0}, far, 2500 * FIXED_ONE - 1));
}

static void random_numbers_fill_their_range_evenly_and_follow_the_seed(void **state) {
    (void)state;
    Random random = random_seeded(3);
    Random twin = random_seeded(3);
    Random other = random_seeded(4);
    int counts[10] = {0};
    int agreements = 0;
    for (int round = 0; round < 100000; round++) {
        int32_t value = random_below(&random, 10);
        assert_int_equal(value, random_below(&twin, 10));
        agreements += value == random_below(&other, 10);
        counts[value]++;
    }
    for (int value = 0; value < 10; value++) assert_in_range(counts[value], 9500, 10500);
    assert_in_range(agreements, 9500, 10500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_roots_round_down_on_both_sides_of_every_square),
        cmocka_unit_test(square_roots_are_exact_at_every_magnitude),
        cmocka_unit_test(unit_vectors_are_within_a_step_of_the_true_direction),
        cmocka_unit_test(axes_and_zero_keep_their_exact_direction),
        cmocka_unit_test(distances_across_the_largest_map_do_not_overflow),
        cmocka_unit_test(random_numbers_fill_their_range_evenly_and_follow_the_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
