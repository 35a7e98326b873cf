#include "soak/random_siege.h"
#include "soak/random_traffic.h"
#include "test.h"

static void armies_break_through_random_walls_and_a_restored_siege_runs_alike(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Arena arena = {0};
        const char *error = random_siege_play(&arena, seed);
        if (error) fail_msg("seed %d: %s", (int)seed, error);
        arena_free(&arena);
    }
}

static void boats_and_walkers_find_their_ways_among_random_walls_and_gates(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Arena arena = {0};
        const char *error = random_traffic_play(&arena, seed);
        if (error) fail_msg("seed %d: %s", (int)seed, error);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armies_break_through_random_walls_and_a_restored_siege_runs_alike),
        cmocka_unit_test(boats_and_walkers_find_their_ways_among_random_walls_and_gates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
