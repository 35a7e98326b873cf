#include "client/runner.h"
#include "match/lockstep.h"
#include "os/clock.h"
#include "render/stage.h"

#include <stdatomic.h>
#include <string.h>

enum { TIMEOUT_MS = 60000 };

/* Waits on a condition, however loaded the machine is. */
#define AWAIT(condition)                           \
    for (int waited = 0; !(condition); waited++) { \
        assert_true(waited < TIMEOUT_MS);          \
        clock_sleep_ns(NS_PER_MS);                 \
    }

/* Two guns that shoot at each other every tick and never die. */
typedef struct Duel {
    Level level;
    Rules rules;
    Match *match;
    Runner *runner;
    atomic_int ticks;
    atomic_bool stalled; /* holds the sim's thread in the middle of a tick */
} Duel;

static void watch(void *self, const Match *match) {
    Duel *duel = self;
    duel->ticks = match_ticks(match);
    while (duel->stalled) clock_sleep_ns(NS_PER_MS);
}

static Duel *duel_start(Arena *arena) {
    static const char LEVEL[] = "MYRIAD_LEVEL 1\nsize 32 16\nspawn 1 gun 4 4\nspawn 2 gun 7 4\n";
    static const char RULES[] = "[unit gun]\nhealth = 1000000\nspeed = 3\nweapon = pea\n"
                                "[weapon pea]\ndamage = 1\nrange = 5\nreload = 0.034\n";
    Duel *duel = ARENA_NEW(arena, Duel);
    Diag diag = {0};
    if (!level_parse(arena, "duel", LEVEL, strlen(LEVEL), &duel->level, &diag) ||
        !rules_parse(arena, &(TextFile){"duel", RULES, strlen(RULES)}, 1, &duel->rules, &diag))
        fail_msg("%s", diag.text);
    duel->match = match_create(&(MatchDesc){&duel->level, .rules = &duel->rules}, &diag);
    duel->runner = runner_create(&(RunnerDesc){duel->match, 1, .hook = {duel, watch}});
    assert_non_null(duel->runner);
    return duel;
}

static void duel_end(Duel *duel) {
    duel->stalled = false;
    runner_destroy(duel->runner);
    match_destroy(duel->match);
}

static int32_t own_row(const View *view) {
    return view->units.player[0] == 1 ? 0 : 1;
}

static Point own_place(const View *view) {
    return view->units.at[own_row(view)];
}

static void one_poll_brings_the_events_of_every_tick_since_the_last(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    RunnerReport report;
    AWAIT((report = runner_poll(duel->runner)).events->count > 0)
    int32_t seen = report.view->tick;
    AWAIT(duel->ticks > seen + 6 && (report = runner_poll(duel->runner)).fresh)
    for (int32_t tick = seen + 1; tick <= report.view->tick; tick++) {
        int32_t found = 0;
        for (int32_t i = 0; i < report.events->count; i++) found += report.events->events[i].tick == tick;
        assert_true(found > 0);
    }
    assert_int_equal(report.events->events[0].tick, seen + 1);
    duel_end(duel);
}

static void a_stalled_tick_blocks_no_frame_and_is_not_made_up_in_a_rush(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    AWAIT(duel->ticks > 0)
    duel->stalled = true;
    clock_sleep_ns(NS_PER_SECOND);
    RunnerReport report = runner_poll(duel->runner);
    runner_request(duel->runner, &(MatchRequest){REQUEST_COMMAND, .command = {COMMAND_STOP, .player = 1}});
    assert_int_equal(report.view->units.count, 2);

    /* A loaded machine can only make the wait longer. */
    int32_t before = duel->ticks;
    int64_t released_ns = clock_now_ns();
    duel->stalled = false;
    AWAIT(duel->ticks >= before + 15)
    assert_true(clock_now_ns() - released_ns > (int64_t)200 * NS_PER_MS);
    duel_end(duel);
}

static void a_pause_stops_ticks_but_takes_orders_and_queries(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    runner_pause(duel->runner, true);
    const View *view = runner_poll(duel->runner).view;
    UnitId unit = view->units.id[own_row(view)];
    /* The answer comes from the sim's thread, so once it is here no tick is under way. */
    runner_request(duel->runner,
                   &(MatchRequest){REQUEST_NAV_DEBUG, .command = {.player = 1, .units = &unit, .unit_count = 1}});
    RunnerReport report;
    AWAIT((report = runner_poll(duel->runner)).nav_debug)
    assert_true(*grid_at(&report.nav_debug->regions, 10, 10) != 0);

    int32_t paused_at = duel->ticks;
    runner_request(duel->runner,
                   &(MatchRequest){REQUEST_COMMAND, .command = {COMMAND_MOVE, 1, &unit, 1, .goal = point_at(30, 14)}});
    clock_sleep_ns((int64_t)150 * NS_PER_MS);
    assert_int_equal(duel->ticks, paused_at);
    runner_pause(duel->runner, false);
    AWAIT(own_place(runner_poll(duel->runner).view).z > 5 * FIXED_ONE)
    duel_end(duel);
}

static void a_borrowed_match_has_every_earlier_order_and_the_last_waiting_query_is_answered(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    runner_pause(duel->runner, true);
    const View *view = runner_poll(duel->runner).view;
    UnitId unit = view->units.id[own_row(view)];
    Match *match = runner_borrow(duel->runner);
    Command move = {COMMAND_MOVE, 1, &unit, 1, .goal = point_at(30, 14)};
    runner_request(duel->runner, &(MatchRequest){REQUEST_COMMAND, .command = move});
    runner_give_back(duel->runner, match);
    match_step(runner_borrow(duel->runner));
    assert_int_equal(match_last_turn(match).count, 1);

    runner_request(duel->runner, &(MatchRequest){REQUEST_WAYPOINTS, .command = {.player = 1}});
    runner_request(duel->runner, &(MatchRequest){REQUEST_WAYPOINTS, .command = move});
    runner_give_back(duel->runner, match);
    RunnerReport report;
    AWAIT((report = runner_poll(duel->runner)).waypoints)
    assert_int_equal(report.waypoints->count, 1);
    duel_end(duel);
}

static void a_refusal_comes_back_with_its_reason(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    RunnerReport report = runner_poll(duel->runner);
    UnitId unit = report.view->units.id[own_row(report.view)];
    runner_request(duel->runner,
                   &(MatchRequest){REQUEST_COMMAND, .command = {COMMAND_MOVE, 1, &unit, 1, .goal = point_at(99, 4)}});
    AWAIT((report = runner_poll(duel->runner)).events->refused.refusal)
    assert_int_equal(report.events->refused.refusal, REFUSAL_OFF_MAP);
    duel_end(duel);
}

static void a_slower_speed_spaces_the_ticks_out(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    runner_set_speed(duel->runner, 25);
    int32_t first = duel->ticks + 2;
    int64_t began_ns = clock_now_ns();
    AWAIT(duel->ticks >= first + 3)
    /* At full speed these would take five thirtieths of a second. A loaded machine can only make the wait longer. */
    assert_true(clock_now_ns() - began_ns > (int64_t)300 * NS_PER_MS);
    duel_end(duel);
}

static void it_can_watch_as_a_spectator_and_still_reports_once_stopped(void **state) {
    Duel *duel = duel_start(&((Stage *)*state)->arena);
    assert_null(runner_poll(duel->runner).economies);
    runner_watch(duel->runner, SPECTATOR);
    AWAIT(runner_poll(duel->runner).view->player == SPECTATOR)
    runner_stop(duel->runner);
    assert_int_equal(runner_poll(duel->runner).view->tick, match_ticks(duel->match));
    for (int player = 1; player <= 2; player++)
        assert_memory_equal(&runner_poll(duel->runner).economies[player], match_economy(duel->match, player),
                            sizeof(PlayerEconomy));
    duel_end(duel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(one_poll_brings_the_events_of_every_tick_since_the_last),
        STAGE_TEST(a_stalled_tick_blocks_no_frame_and_is_not_made_up_in_a_rush),
        STAGE_TEST(a_pause_stops_ticks_but_takes_orders_and_queries),
        STAGE_TEST(a_slower_speed_spaces_the_ticks_out),
        STAGE_TEST(it_can_watch_as_a_spectator_and_still_reports_once_stopped),
        STAGE_TEST(a_borrowed_match_has_every_earlier_order_and_the_last_waiting_query_is_answered),
        STAGE_TEST(a_refusal_comes_back_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
