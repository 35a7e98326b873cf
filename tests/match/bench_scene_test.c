/* The scenes of `myriad bench`. */
#include "match/bench_scene.h"
#include "match/saving.h"

#include <string.h>

static void a_war_mines_produces_and_heals_while_it_fights(void **state) {
    (void)state;
    enum { UNITS = 800, BASES = 4, TICKS = 6 * TICKS_PER_SECOND };
    SCOPED Arena arena = {0};
    Rules rules;
    Level level;
    assert_true(bench_scene_make(&arena, &(BenchSceneDesc){BENCH_WAR, UNITS, .seed = 1}, &rules, &level, &(Diag){0}));
    Match *match = saving_create(&(MatchDesc){.level = &level, .rules = &rules, .machine = machine_of_one_thread()});
    assert_int_equal(match_alive(match), UNITS);
    View view = match_make_view(match, &arena);
    uint32_t kinds = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        match_step(match);
        match_view(match, SPECTATOR, &view);
        for (int32_t i = 0; i < view.event_count; i++) kinds |= 1U << view.events[i].kind;
    }
    assert_true(kinds >> EVENT_SHOT & 1);
    assert_true(kinds >> EVENT_ABILITY & 1);
    assert_int_equal(match_economy(match, 1)->made + match_economy(match, 2)->made, BASES);
    assert_true(match_economy(match, 1)->gathered >= 50);
    assert_true(match_economy(match, 2)->gathered >= 50);
    match_destroy(match);
}

static void a_war_needs_ground_for_its_bases(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    Diag diag = {0};
    assert_false(
        bench_scene_make(&arena, &(BenchSceneDesc){BENCH_WAR, 2000, .side = 72}, &(Rules){0}, &(Level){0}, &diag));
    assert_non_null(strstr(diag.text, "flat ground for 10 bases"));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_war_mines_produces_and_heals_while_it_fights),
                                       cmocka_unit_test(a_war_needs_ground_for_its_bases)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
