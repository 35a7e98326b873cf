/* Missions and bots, from the menus to the results. */
#include "menus/visit.h"

#define MISSION "MYRIAD_LEVEL 1\nsize 48 48\nscript story.lua\n"

static void write_missions(const char *script) {
    scratch_write("game/levels/m2.level", MISSION "title Alpha\nstart 1 10 10\nstart 2 38 38\nplayer 2 ai:hard\n");
    scratch_write("game/levels/m1.level", MISSION "title Beta\nspawn 1 trooper 5 5\nplayer 2 none\n");
    scratch_write("game/levels/story.lua", script);
}

static void start_first_mission(Visit *visit) {
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
}

static void missions_have_a_list_of_their_own_in_order_of_file(void **state) {
    Visit *visit = visit_begin(*state);
    assert_int_equal(visit->app->catalogue.missions.count, 0);
    visit_end(visit);

    write_missions("");
    visit = visit_begin(*state);
    const GameCatalogue *catalogue = &visit->app->catalogue;
    assert_true(catalogue->maps.count == 2 && catalogue->battles.count == 1 && catalogue->missions.count == 2);
    visit_click(visit, "Missions");
    visit_pick(visit, NULL, 0, "missions", 1);
    visit_click(visit, "Start");
    const MatchScreen *match_screen = visit_match(visit);
    assert_string_equal(match_screen->level.title, "Alpha");
    assert_int_equal(match_screen->player, 1);
    assert_int_equal(match_screen->desc.seats[2].controller, CONTROLLER_HARD);
    visit_end(visit);
}

static void a_mission_asks_for_its_options_and_leaves_its_optional_seats_empty(void **state) {
    write_missions("function on_start() mission.win(game.option('pace') .. game.option('sky') .. #game.players()) end");
    scratch_write("game/rules/options.ini",
                  "[option pace]\nchoices = calm, brisk, wild\n[option sky]\nchoices = dry, wet\n");
    scratch_write("game/levels/m1.level",
                  MISSION "start 1 10 10\nstart 2 38 38\nplayer 2 optional\noption pace brisk ask\n");
    scratch_write("settings.txt", "MYRIAD_SETTINGS 1\noptions sky=wet\n");
    Visit *visit = visit_begin(*state);
    start_first_mission(visit);
    assert_true(visit_shows(visit, "mission setup"));
    visit_pick(visit, "option", visit->app->desc.rules->option_count - 2, "choice", 1);
    visit_click(visit, "Start");
    visit_await(visit, "results");
    assert_string_equal(match_screen_reason(visit_match(visit), &visit->app->ui).utf8, "wilddry1");
    visit_end(visit);
}

static void a_mission_of_the_main_menu_can_be_hosted_if_it_seats_several_people(void **state) {
    write_missions("");
    scratch_write("game/myriad.game", "MYRIAD_GAME 1\nbase default\nwithout levels\nmenu level m1\nmenu level m2\n");
    Visit *visit = visit_begin(*state);
    const LevelList *hosted = &visit->app->catalogue.hosted_missions;
    assert_int_equal(hosted->count, 1);
    assert_string_equal(hosted->items->level.title, "Alpha");
    visit_end(visit);
}

static void a_lost_mission_is_a_defeat_with_its_reason_and_is_tried_again_as_it_is_now(void **state) {
    write_missions("require 'ends'\nfunction on_start() give_up() end");
    scratch_write("game/scripts/lib/ends.lua", "function give_up() mission.lose('Too slow.') end");
    scratch_write("game/levels/m1.level", MISSION "spawn 1 trooper 5 5\n");
    Visit *visit = visit_begin(*state);
    start_first_mission(visit);
    visit_await(visit, "results");
    Ui *ui = &visit->app->ui;
    assert_int_equal(visit_match(visit)->session.report.winner, MATCH_DRAWN);
    assert_string_equal(match_screen_verdict(visit_match(visit), ui).utf8, "Defeat");
    assert_string_equal(match_screen_reason(visit_match(visit), ui).utf8, "Too slow.");

    scratch_write("game/levels/story.lua", "function on_start() mission.win('Just in time.') end");
    visit_click(visit, "Try again");
    visit_await(visit, "results");
    assert_string_equal(match_screen_verdict(visit_match(visit), ui).utf8, "Victory");
    visit_end(visit);
}

static void a_mission_that_a_bot_plays_is_watched_until_it_has_failed_or_passed(void **state) {
    static const char IDLE[] = "function on_start() end";
    write_missions("function on_think()\n"
                   "  if units.order(units.find()[1]) == 'hold' then mission.win() end\n"
                   "  if game.time() > 0.3 then mission.lose() end\n"
                   "end");
    scratch_write("my.lua", IDLE);
    Visit *visit = visit_begin(*state);
    match_screen_enter(visit->app,
                       &(MatchPlan){&visit->app->catalogue.missions.items[0].level,
                                    .seats[1] = {CONTROLLER_BOT, .bot = &(TextFile){"my.lua", IDLE, strlen(IDLE)}}});
    visit_await(visit, "results");
    assert_int_equal(visit_match(visit)->player, SPECTATOR);
    assert_string_equal(match_screen_verdict(visit_match(visit), &visit->app->ui).utf8, "Failed");

    scratch_write("my.lua", "function on_start() order.hold(units.find()) end");
    visit_click(visit, "Try again");
    visit_await(visit, "results");
    assert_string_equal(match_screen_verdict(visit_match(visit), &visit->app->ui).utf8, "Passed");
    visit_end(visit);
}

static void a_bot_takes_a_seat_of_a_skirmish_and_is_remembered_by_its_file(void **state) {
    scratch_write("game/scripts/bots/a.lua", "-- Zealot\n");
    scratch_write("game/scripts/bots/my quitter.lua", "-- Quitter\nfunction on_start() order.resign() end");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_pick(visit, "seat", 2, "holder", CONTROLLER_BOT);
    visit_pick(visit, NULL, 0, "bot", 0);
    visit_click(visit, "Choose");
    visit_end(visit);
    assert_non_null(strstr(scratch_read(*state, VISIT_SETTINGS), "seat 2 bot 0 my quitter.lua\n"));

    visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    visit_await(visit, "results");
    assert_int_equal(match_screen_outcome(visit_match(visit)), OUTCOME_VICTORY);
    visit_end(visit);

    assert_int_equal(remove("game/scripts/bots/my quitter.lua"), 0);
    visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    assert_int_equal(visit_match(visit)->desc.seats[2].controller, CONTROLLER_NORMAL);
    visit_end(visit);
}

static void a_players_own_helper_starts_in_a_pause_after_the_orders_before_it(void **state) {
    write_missions("function on_think() if units.order(units.find()[1]) == 'hold' then mission.win() end end");
    scratch_write("helpers/mine.lua", "function on_start() timer.after(0.2, hold) end\n"
                                      "function hold() order.hold(helper.units()) end");
    Visit *visit = visit_begin(*state);
    start_first_mission(visit);
    const Key keys[] = {KEY_F4, KEY_F2, 'S', 'G', '1'};
    for (int i = 0; i < COUNT_OF(keys); i++) visit_key(visit, keys[i]);
    visit_await_widget(visit, "running helper", 1);
    visit_key(visit, KEY_F4);
    visit_await(visit, "results");
    assert_int_equal(match_screen_outcome(visit_match(visit)), OUTCOME_VICTORY);
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(missions_have_a_list_of_their_own_in_order_of_file),
        SCRATCH_TEST(a_mission_asks_for_its_options_and_leaves_its_optional_seats_empty),
        SCRATCH_TEST(a_mission_of_the_main_menu_can_be_hosted_if_it_seats_several_people),
        SCRATCH_TEST(a_lost_mission_is_a_defeat_with_its_reason_and_is_tried_again_as_it_is_now),
        SCRATCH_TEST(a_mission_that_a_bot_plays_is_watched_until_it_has_failed_or_passed),
        SCRATCH_TEST(a_bot_takes_a_seat_of_a_skirmish_and_is_remembered_by_its_file),
        SCRATCH_TEST(a_players_own_helper_starts_in_a_pause_after_the_orders_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
