/* Opponents under rules that are made at random from every mechanic. */
#include "ai/contest.h"
#include "match/serialize.h"
#include "support/random_rules.h"

#include <stdlib.h>
#include <string.h>

static const char LEVEL[] = "size 56 40\nstart 1 10 20\nstart 2 46 20\n"
                            "spawn 1 u5 8 12\nspawn 1 u6 8 28\nspawn 1 u8 4 20\nspawn 1 u0 12 18 2 2\n"
                            "spawn 1 u1 16 10 2 2\nspawn 1 u2 16 18 2 2\nspawn 1 u4 16 26 2 3\nspawn 1 u9 14 32 2 1\n"
                            "spawn 2 u5 48 12\nspawn 2 u6 48 28\nspawn 2 u8 52 20\nspawn 2 u0 42 18 2 2\n"
                            "spawn 2 u1 36 10 2 2\nspawn 2 u2 38 18 2 2\nspawn 2 u4 38 26 2 3\nspawn 2 u9 40 32 2 1\n";

static bool is_valid(Arena *arena, const char *text) {
    return rules_parse(arena, &(TextFile){"rules", text, strlen(text)}, 1, &(Rules){0}, &(Diag){0});
}

/* Plays one second at least. Some rules breed units without end, and those would take most of the test's time. */
static void watch_until_crowded(Contest *contest, int32_t seconds) {
    enum { CROWD = 500 };
    do contest_watch(contest, 1);
    while (--seconds && match_alive(contest->match) < CROWD);
}

/* MYRIAD_SEEDS asks for a longer run. */
static void a_restored_match_goes_on_as_an_unbroken_one_does(void **state) {
    (void)state;
    const char *asked = getenv("MYRIAD_SEEDS");
    uint64_t seeds = asked ? strtoull(asked, NULL, 10) : 30;
    int32_t casts = 0;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Arena arena = {0};
        ContestDesc desc = {.rules = rules_text_at_random(&arena, seed),
                            .records = LEVEL,
                            .controllers = {CONTROLLER_HARD, seed % 2 ? CONTROLLER_HARD : CONTROLLER_NORMAL},
                            .seed = seed};
        if (is_valid(&arena, desc.rules)) {
            Contest contest;
            contest_open(&contest, &desc);
            watch_until_crowded(&contest, 5 + (int32_t)(seed % 20));
            size_t size;
            const uint8_t *save = match_save(contest.match, &arena, &size);
            Diag diag = {0};
            MatchDesc again = {.level = &contest.level, .rules = &contest.rules, .machine = machine_of_one_thread()};
            Match *twin = match_restore(&again, save, size, &diag);
            if (!twin) fail_msg("seed %d: %s", (int)seed, diag.text);
            watch_until_crowded(&contest, 25);
            while (match_ticks(twin) < match_ticks(contest.match)) match_step(twin);
            if (match_checksum(twin) != match_checksum(contest.match)) fail_msg("seed %d went another way", (int)seed);
            casts += contest.events[EVENT_ABILITY];
            match_destroy(twin);
            contest_close(&contest);
        }
        arena_free(&arena);
    }
    assert_true(casts > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_restored_match_goes_on_as_an_unbroken_one_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
