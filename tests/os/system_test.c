#include "base/arena.h"
#include "os/clock.h"
#include "os/system.h"
#include "test.h"

#include <string.h>
#include <unistd.h>

static void a_sleep_lasts_at_least_as_long_as_asked(void **state) {
    (void)state;
    int64_t start = clock_now_ns();
    clock_sleep_ns(3 * NS_PER_MS);
    assert_true(clock_now_ns() - start >= 3 * NS_PER_MS);
}

static void peak_memory_counts_touched_pages_in_bytes_and_outlasts_them(void **state) {
    (void)state;
    enum { SIZE = 128 << 20 };
    Arena arena = {0};
    int64_t before = system_peak_bytes();
    memset(ARENA_RAW_ARRAY(&arena, char, SIZE), 1, SIZE);
    arena_free(&arena);
    assert_in_range(system_peak_bytes() - before, SIZE / 2, 2 * SIZE);
}

static void the_usable_cores_are_among_those_online(void **state) {
    (void)state;
    assert_in_range(system_core_count(), 1, sysconf(_SC_NPROCESSORS_ONLN));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleep_lasts_at_least_as_long_as_asked),
        cmocka_unit_test(peak_memory_counts_touched_pages_in_bytes_and_outlasts_them),
        cmocka_unit_test(the_usable_cores_are_among_those_online),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
