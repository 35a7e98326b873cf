#include "myriad/myriad.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static MyrMatch *open_level(const char *players) {
    scratch_write("small.level",
                  "MYRIAD_LEVEL 1\nsize 64 32\nstart 1 10 16\nstart 2 54 16\n"
                  "spawn 0 ore-vein 3 16\nspawn 0 ore-vein 61 16\nspawn 1 medic 20.5 4.5\nspawn 1 tank 20 28\n");
    MyrMatch *match = myr_match_create(NULL, "small.level", players, 7);
    if (!match) fail_msg("%s", myr_error());
    return match;
}

static const MyrView *play(MyrMatch *match, int ticks) {
    while (ticks--) myr_match_step(match);
    return myr_match_view(match, 1);
}

/* The last of them, or 0. */
static MyrUnit find(const MyrView *view, int player, const char *type) {
    size_t count;
    const MyrUnit *units = myr_view_units(view, &count);
    while (count--)
        if (myr_unit_owner(view, units[count]) == player && !strcmp(myr_unit_type(view, units[count]), type))
            return units[count];
    return 0;
}

/* The first unit of player 2's is far away in the fog, and in one match there are more of them. */
static MyrMatch *open_meeting(const char *hidden) {
    char level[256];
    (void)snprintf(level, sizeof level,
                   "MYRIAD_LEVEL 1\nsize 64 32\nspawn 1 tank 10 10\nspawn 2 medic 60 4 %s\nspawn 2 medic 15 10\n",
                   hidden);
    scratch_write("meeting.level", level);
    return myr_match_create(NULL, "meeting.level", "none,none", 7);
}

static void an_enemys_number_hides_its_owners_production_and_serves_in_every_call(void **state) {
    (void)state;
    MyrMatch *few = open_meeting("1 1");
    MyrMatch *many = open_meeting("2 5");
    MyrUnit enemy = find(play(few, 0), 2, "medic");
    assert_true(enemy && enemy == find(play(many, 0), 2, "medic"));

    size_t size;
    void *snapshot = myr_match_snapshot(many, &size);
    assert_true(myr_match_restore(many, snapshot, size));
    free(snapshot);
    MyrUnit own = find(myr_match_view(many, 2), 2, "medic");
    assert_true(own != enemy && myr_unit_is_in_sight(play(many, 0), own));
    assert_true(myr_command_at(many, 2, "move", &enemy, 1, 15, 14));
    MyrUnit tank = find(play(many, 0), 1, "tank");
    assert_true(myr_command_on(many, 1, "attack", &tank, 1, enemy));
    assert_string_equal(myr_unit_order(play(many, 1), tank), "attack");
    assert_string_equal(myr_unit_order(myr_match_view(many, MYR_SPECTATOR), enemy), "move");
    myr_match_destroy(few);
    myr_match_destroy(many);
}

static void an_area_holds_the_known_units_in_it_even_after_a_restore(void **state) {
    (void)state;
    MyrMatch *match = open_meeting("1 1");
    size_t size, count;
    void *before_any_view = myr_match_snapshot(match, &size);
    const MyrView *view = play(match, 0);
    MyrUnit tank = find(view, 1, "tank");
    MyrUnit enemy = find(view, 2, "medic");
    assert_true(myr_match_restore(match, before_any_view, size));

    const MyrUnit *found = myr_view_units_in_box(view, INFINITY, 10, 15, -5, &count);
    assert_true(count == 1 && found[0] == enemy && myr_unit_owner(view, enemy) == 2);
    found = myr_view_units_in_circle(view, 10, 10, 5, &count);
    assert_true(count == 2 && found[0] == tank && found[1] == enemy);
    found = myr_view_units_in_circle(view, 10, 10, 4.9, &count);
    assert_true(count == 1 && found[0] == tank);
    assert_true(myr_view_units_in_circle(view, 10, 10, -1, &count) && !count);
    assert_true(myr_view_units_in_box(view, 0, 0, NAN, 32, &count) && !count);
    free(before_any_view);
    myr_match_destroy(match);
}

static void a_view_holds_what_its_player_knows_and_no_more(void **state) {
    (void)state;
    MyrMatch *match = open_level(NULL);
    const MyrView *view = play(match, 0);
    const MyrView *all = myr_match_view(match, MYR_SPECTATOR);
    double x, z;
    assert_true(myr_unit_position(view, find(view, 1, "medic"), &x, &z) && x == 20.5 && z == 4.5);
    assert_true(myr_match_start_position(match, 2, &x, &z) && x == 54 && z == 16);
    assert_true(myr_match_width(match) == 64 && myr_match_depth(match) == 32);
    assert_true(myr_match_team(match, 2) == 2 && !myr_match_team(match, 3) &&
                !myr_match_start_position(match, 3, &x, &z));
    assert_string_equal(myr_match_resource_name(match, 0), "ore");
    assert_string_equal(myr_match_type_name(match, 0), "airpad");
    assert_true(!myr_match_resource_name(match, 2) && !myr_match_type_name(match, SIZE_MAX));
    assert_true(myr_view_stock(view, "ore") > 0 && myr_view_stock(view, "gold") == -1);
    assert_in_range(myr_view_supply_used(view), 10, myr_view_supply_limit(view));

    MyrUnit hidden = find(all, 2, "core");
    assert_true(myr_unit_health(all, hidden) > 0 && myr_unit_is_finished(all, hidden));
    assert_true(!myr_unit_type(view, hidden) && myr_unit_health(view, hidden) == -1 &&
                !myr_unit_position(view, hidden, &x, &z));
    MyrUnit far_ore = find(view, 0, "ore-vein");
    assert_true(myr_unit_amount(view, far_ore) > 0 && !myr_unit_is_in_sight(view, far_ore) &&
                myr_unit_is_in_sight(all, far_ore));
    assert_true(myr_view_can_build(view, "relay", 54, 16) && !myr_view_can_build(all, "relay", 54, 16));
    myr_match_destroy(match);
}

static void commands_are_carried_out(void **state) {
    (void)state;
    MyrMatch *match = open_level("none,none");
    const MyrView *view = play(match, 0);
    MyrUnit core = find(view, 1, "core");
    MyrUnit tank = find(view, 1, "tank");
    MyrUnit medic = find(view, 1, "medic");
    MyrUnit worker = find(view, 1, "worker");
    assert_true(myr_command_at(match, 1, "move", &tank, 1, 22, 28) && myr_command(match, 1, "then hold", &tank, 1));
    assert_true(myr_command_at(match, 1, "cast snare", &medic, 1, 40, 4));
    assert_true(myr_command_at(match, 1, "build relay", &worker, 1, 12, 24));
    for (int i = 0; i < 3; i++) assert_true(myr_command(match, 1, "Make Worker", &core, 1));
    assert_true(myr_command(match, 1, "cancel", &core, 1));
    view = play(match, 1);
    assert_null(myr_view_refusal(view, 0));
    assert_int_equal(myr_unit_queue_length(view, core), 2);
    assert_string_equal(myr_unit_order(view, tank), "move");
    assert_string_equal(myr_unit_order(view, medic), "cast");
    view = play(match, 200);
    assert_string_equal(myr_unit_order(view, tank), "hold");
    assert_true(find(view, 1, "relay") && !myr_unit_is_finished(view, find(view, 1, "relay")));

    assert_true(myr_command_on(match, 1, "gather", &worker, 1, find(view, 0, "ore-vein")));
    assert_true(myr_command(match, 1, "make tank", &core, 1));
    view = play(match, 1);
    assert_string_equal(myr_unit_order(view, worker), "gather");
    assert_string_equal(myr_view_refusal(view, 0), "Those units cannot do that.");
    assert_null(myr_view_refusal(view, 1));
    assert_true(myr_command(match, 1, "resign", NULL, 0));
    play(match, 1);
    assert_int_equal(myr_match_winner(match), 2);
    myr_match_destroy(match);
}

static void a_rally_takes_a_deposit_and_a_move_takes_a_line(void **state) {
    (void)state;
    MyrMatch *match = open_level("none,none");
    const MyrView *view = play(match, 0);
    MyrUnit core = find(view, 1, "core");
    MyrUnit pair[2] = {0};
    size_t count;
    for (const MyrUnit *units = myr_view_units(view, &count); count--;)
        if (!strcmp(myr_unit_type(view, units[count]), "worker")) pair[pair[0] != 0] = units[count];
    assert_true(myr_command_on(match, 1, "rally", &core, 1, pair[0]));
    assert_non_null(myr_view_refusal(play(match, 1), 0));
    assert_true(myr_command_on(match, 1, "rally", &core, 1, find(view, 0, "ore-vein")));
    assert_true(myr_command_at(match, 1, "attack-move swarm", pair, 2, 24, 4));
    assert_true(myr_command_along(match, 1, "move", pair, 2, 24, 4, 24, 28));
    assert_false(myr_command_along(match, 1, "rally", &core, 1, 24, 4, 24, 28));
    assert_false(myr_command_along(match, 1, "move swarm", pair, 2, 24, 4, 24, 28));
    assert_false(myr_command_at(match, 1, "patrol swarm", pair, 2, 24, 4));
    assert_null(myr_view_refusal(play(match, 1), 0));
    view = play(match, 400);
    double x[2], z[2];
    for (int i = 0; i < 2; i++) assert_true(myr_unit_position(view, pair[i], &x[i], &z[i]) && fabs(x[i] - 24) < 1);
    assert_true(fabs(z[1] - z[0]) > 10);
    myr_match_destroy(match);
}

static void a_tick_takes_no_more_commands_than_a_snapshot_holds(void **state) {
    (void)state;
    MyrMatch *match = open_level("none,none");
    MyrUnit tank = find(play(match, 0), 1, "tank");
    int taken = 0;
    while (taken < 300000 && myr_command(match, 1, "stop", &tank, 1)) taken++;
    assert_int_equal(taken, 262144);
    assert_contains(myr_error(), "at most 262144 commands");
    size_t size;
    void *snapshot = myr_match_snapshot(match, &size);
    assert_true(myr_match_restore(match, snapshot, size));
    free(snapshot);
    play(match, 1);
    assert_true(myr_command(match, 1, "stop", &tank, 1));
    myr_match_destroy(match);
}

static void assert_fails(bool succeeded, const char *cause) {
    assert_false(succeeded);
    assert_contains(myr_error(), cause);
}

static void a_call_that_makes_no_sense_says_why(void **state) {
    (void)state;
    MyrMatch *match = open_level(NULL);
    MyrUnit unit = find(play(match, 0), 1, "medic");
    assert_fails(myr_command(match, 1, "holt", &unit, 1), "did you mean `hold`?");
    assert_fails(myr_command(match, 1, "make troper", &unit, 1), "did you mean `trooper`?");
    assert_fails(myr_command(match, 1, "make", &unit, 1), "found nothing");
    assert_fails(myr_command(match, 1, NULL, &unit, 1), "a command");
    assert_fails(myr_command(match, 1, "stop now", &unit, 1), "`now`");
    assert_fails(myr_command(match, 1, "cast snare", &unit, 1), "myr_command_at");
    assert_fails(myr_command_at(match, 1, "attack", &unit, 1, 1, 1), "myr_command_on");
    assert_fails(myr_command_at(match, 1, "move", &unit, 1, 64, 1), "off the map");
    assert_fails(myr_command_at(match, 1, "move", &unit, 1, 1, NAN), "off the map");
    assert_fails(myr_command(match, -1, "stop", &unit, 1), "no player -1");
    assert_fails(myr_command(match, 1, "stop", NULL, 1), "is NULL");
    assert_fails(myr_command(match, 1, "stop", &unit, SIZE_MAX), "at most");
    assert_fails(myr_match_view(match, 17), "no player 17");
    myr_match_destroy(match);

    assert_fails(myr_match_create(NULL, NULL, NULL, 0), "needs a level");
    assert_fails(myr_match_create(NULL, "dual", NULL, 0), "did you mean `duel`?");
    assert_fails(myr_match_create("nowhere", "duel", NULL, 0), "no such game folder");
    assert_fails(myr_match_create(NULL, "duel", "none,ai:herd", 0), "did you mean `ai:hard`?");
    assert_fails(myr_match_create(NULL, "duel", "none,none,ai:hard", 0), "player 3");
    scratch_write("bad.level", "MYRIAD_LEVEL 1\nsize 8 8\nspawn 1 tonk 1 1\n");
    assert_fails(myr_match_create(NULL, "bad.level", NULL, 0), "bad.level:3:9: error:");
    scratch_write("bad.level", "MYRIAD_LEVEL 1\nsize 8 8\norder 0 1 attackmove 1 1\n");
    assert_fails(myr_match_create(NULL, "bad.level", NULL, 0), "bad.level:3:11: error:");
    assert_contains(myr_error(), "did you mean `attack-move`?");
}

static void a_snapshot_goes_on_in_another_match_and_a_bad_one_changes_nothing(void **state) {
    (void)state;
    MyrMatch *match = open_level("ai:hard,ai:normal");
    play(match, 300);
    size_t size;
    void *snapshot = myr_match_snapshot(match, &size);
    size_t count;
    myr_view_units(play(match, 600), &count);

    MyrMatch *other = open_level("none,closed");
    play(other, 5);
    uint64_t before = myr_match_checksum(other);
    assert_fails(myr_match_restore(other, snapshot, size / 2), "cut short");
    assert_int_equal(myr_match_checksum(other), before);
    assert_true(myr_match_restore(other, snapshot, size));
    assert_int_equal(myr_match_ticks(other), 300);
    size_t other_count;
    myr_view_units(play(other, 600), &other_count);
    assert_int_equal(myr_match_checksum(other), myr_match_checksum(match));
    assert_int_equal(other_count, count);
    free(snapshot);
    myr_match_destroy(match);
    myr_match_destroy(other);
}

static void a_game_of_ones_own_builds_on_the_default_game(void **state) {
    (void)state;
    scratch_write("mine/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    scratch_write("mine/rules/giant.ini", "[unit giant]\ninherits = trooper\nhealth = 900\n");
    scratch_write("mine/levels/lair.level", "MYRIAD_LEVEL 1\nsize 8 8\nspawn 1 giant 4 4\n");
    MyrMatch *matches[] = {myr_match_create("mine", "lair", NULL, 0),
                           myr_match_create(NULL, "mine/levels/lair.level", NULL, 0)};
    for (int i = 0; i < 2; i++) {
        if (!matches[i]) fail_msg("%s", myr_error());
        const MyrView *view = play(matches[i], 1);
        assert_int_equal(myr_unit_health(view, find(view, 1, "giant")), 900);
        myr_match_destroy(matches[i]);
    }
}

static void a_lua_bot_takes_a_seat_survives_a_snapshot_and_has_its_error_told(void **state) {
    (void)state;
    scratch_write("mine/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    scratch_write("mine/scripts/lib/patience.lua", "return {thoughts = 10}\n");
    scratch_write("bot.lua", "local patience = require 'patience'\n"
                             "function on_think()\n"
                             "    state.thoughts = (state.thoughts or 0) + 1\n"
                             "    if state.thoughts == patience.thoughts then error('I give up') end\n"
                             "end\n");
    MyrMatch *match = myr_match_create("mine", "duel", "none,bot.lua", 0);
    if (!match) fail_msg("%s", myr_error());
    play(match, 40);
    size_t size;
    void *snapshot = myr_match_snapshot(match, &size);
    for (int round = 0; round < 2; round++) {
        assert_null(myr_match_script_fault(match));
        play(match, 30);
        assert_contains(myr_match_script_fault(match), "bot.lua:4");
        assert_true(myr_match_restore(match, snapshot, size));
    }
    free(snapshot);
    myr_match_destroy(match);
}

static void a_program_can_follow_guard_and_destroy_its_own(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"attack", "idle"}, {"follow", "follow"}, {"guard", "guard"}, {"force-attack", "attack"}};
    MyrMatch *match = open_level("none,none");
    MyrUnit tank = find(play(match, 0), 1, "tank");
    MyrUnit core = find(play(match, 0), 1, "core");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_true(myr_command_on(match, 1, CASES[i][0], &tank, 1, core));
        assert_string_equal(myr_unit_order(play(match, 1), tank), CASES[i][1]);
    }
    assert_false(myr_command(match, 1, "then demolish", &tank, 1));
    assert_true(myr_command(match, 1, "demolish", &tank, 1));
    assert_null(myr_unit_type(play(match, 1), tank));
    myr_match_destroy(match);
}

static void the_games_script_runs_in_a_programs_match(void **state) {
    (void)state;
    scratch_write("mine/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    scratch_write("mine/scripts/game.lua", "function on_start() mission.spawn(1, 'tank', {2, 2}) end");
    scratch_write("mine/levels/lair.level", "MYRIAD_LEVEL 1\nsize 8 8\nspawn 1 trooper 6 6\n");
    MyrMatch *match = myr_match_create("mine", "lair", NULL, 0);
    myr_match_step(match);
    const MyrView *view = play(match, 1);
    assert_true(myr_unit_health(view, find(view, 1, "tank")) > 0);
    myr_match_destroy(match);
}

static void a_program_builds_a_turned_building(void **state) {
    (void)state;
    scratch_write("long/myriad.game", "MYRIAD_GAME 1\n");
    scratch_write("long/rules/all.ini",
                  "[unit mason]\nhealth = 1\nspeed = 4\nbuilds = wall\n[unit wall]\nhealth = 9\nfootprint = 6 2\n");
    scratch_write("long/a.level", "MYRIAD_LEVEL 1\nsize 16 16\nspawn 1 mason 4 8\nspawn 2 mason 15 15\n");
    MyrMatch *match = myr_match_create("long", "long/a.level", "none", 0);
    if (!match) fail_msg("%s", myr_error());
    const MyrView *view = play(match, 0);
    MyrUnit mason = find(view, 1, "mason");
    assert_true(myr_view_can_build_turned(view, "wall", 1, 8) && !myr_view_can_build(view, "wall", 1, 8));
    assert_false(myr_command_at(match, 1, "move turned", &mason, 1, 1, 8));
    assert_true(myr_command_at(match, 1, "build wall turned", &mason, 1, 1, 8));
    view = play(match, 60);
    assert_true(myr_unit_is_turned(view, find(view, 1, "wall")) && !myr_unit_is_turned(view, mason));
    myr_match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_enemys_number_hides_its_owners_production_and_serves_in_every_call),
        SCRATCH_TEST(an_area_holds_the_known_units_in_it_even_after_a_restore),
        SCRATCH_TEST(a_view_holds_what_its_player_knows_and_no_more),
        SCRATCH_TEST(commands_are_carried_out),
        SCRATCH_TEST(a_rally_takes_a_deposit_and_a_move_takes_a_line),
        SCRATCH_TEST(a_tick_takes_no_more_commands_than_a_snapshot_holds),
        SCRATCH_TEST(a_call_that_makes_no_sense_says_why),
        SCRATCH_TEST(a_snapshot_goes_on_in_another_match_and_a_bad_one_changes_nothing),
        SCRATCH_TEST(a_game_of_ones_own_builds_on_the_default_game),
        SCRATCH_TEST(a_lua_bot_takes_a_seat_survives_a_snapshot_and_has_its_error_told),
        SCRATCH_TEST(a_program_can_follow_guard_and_destroy_its_own),
        SCRATCH_TEST(the_games_script_runs_in_a_programs_match),
        SCRATCH_TEST(a_program_builds_a_turned_building),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
