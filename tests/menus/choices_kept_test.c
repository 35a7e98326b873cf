/* What the menus keep of the player's choices, and whether what they show is true. */
#include "client/controls/input_share.h"
#include "client/hud/hints.h"
#include "client/hud/players.h"
#include "menus/visit.h"

static void teams_follow_the_map_until_the_player_chooses_them(void **state) {
    Visit *visit = visit_begin(*state);
    const Seat *seats = visit->app->settings.setup.seats;
    visit_click(visit, "Skirmish");
    visit_pick(visit, NULL, 0, "maps", 1);
    assert_true(!seats[0].team && seats[1].team == 3 && seats[2].team == 3);
    visit_pick(visit, "seat", 1, "team", 1);
    visit_pick(visit, "seat", 2, "team", 1);
    visit_pick(visit, NULL, 0, "maps", 0);
    visit_pick(visit, NULL, 0, "maps", 1);
    assert_true(seats[0].team == 1 && seats[1].team == 1 && seats[2].team == 3);

    visit_click(visit, "Start");
    const uint8_t *seated = visit_match(visit)->teams;
    const uint8_t teams[PLAYER_NUMBERS] = {0, seated[1], seated[2], seated[3]};
    assert_string_equal(player_team_name(&visit->app->ui, teams, 2).utf8, "Team A");
    assert_string_equal(player_team_name(&visit->app->ui, teams, 3).utf8, "");
    visit_end(visit);
}

static void the_results_name_a_random_map_with_its_seed(void **state) {
    scratch_write("settings.txt", "MYRIAD_SETTINGS 1\nrandom_map on\nrandom_seed 4711\nrandom_land desert\n");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    assert_string_equal(match_screen_map_name(visit_match(visit), &visit->app->ui).utf8,
                        "Random map (Desert, seed 4711)");
    visit_end(visit);
}

static void the_full_screen_switch_follows_a_window_that_leaves_it(void **state) {
    scratch_write("settings.txt", "MYRIAD_SETTINGS 1\nfull_screen on\n");
    Visit *visit = visit_begin(*state);
    assert_true(visit->app->requests.full_screen);
    visit->input.left_full_screen = true;
    visit_settle(visit);
    assert_false(visit->app->settings.full_screen || visit->app->requests.full_screen);
    visit_end(visit);
}

static void at_the_largest_size_every_button_is_in_the_window_and_the_slider_is_true(void **state) {
    scratch_write("settings.txt", "MYRIAD_SETTINGS 1\nui_scale 200\n");
    scratch_write("game/myriad.game", "MYRIAD_GAME 1\nbase default\nmenu skirmish A\nmenu skirmish B\nmenu skirmish C\n"
                                      "menu skirmish D\nmenu skirmish E\nmenu skirmish F\nmenu skirmish G\n"
                                      "menu quit\nmenu settings\n");
    Visit *visit = visit_begin(*state);
    visit->input.height = 640;
    visit_settle(visit);
    visit_click(visit, "Settings");
    assert_true(visit_shows(visit, "settings"));
    const int *percent = &visit->app->settings.ui_scale_percent;
    assert_int_equal(*percent, 200);

    /* This window stops growing at 133%, so the slider's middle is that of 70% and 130%. */
    visit_click(visit, "Interface size");
    assert_int_equal(input_ui_scale_limit(&visit->input), 133);
    assert_int_equal(*percent, 100);
    visit_end(visit);
}

static void a_hint_that_was_followed_stays_away_until_the_hints_are_switched_on_again(void **state) {
    Visit *visit = visit_begin(*state);
    hints_watch(&visit->app->settings.hints_learnt, visit->app->desc.rules,
                &(Command){COMMAND_MAKE, .product = rules_find_type(visit->app->desc.rules, "worker")});
    visit_end(visit);

    visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    const Hud *hud = &visit_match(visit)->match_ui->hud;
    assert_int_equal(hud_advice(hud).lesson, LESSON_BUILD);
    visit_key(visit, KEY_F10);
    visit_click(visit, "Settings");
    visit_click(visit, "Show hints");
    visit_click(visit, "Show hints");
    assert_int_equal(hud_advice(hud).lesson, LESSON_WORKERS);
    visit_end(visit);
}

static void a_loaded_mission_that_the_game_no_longer_has_starts_again_from_the_save(void **state) {
    scratch_write("game/levels/m.level", "MYRIAD_LEVEL 1\nsize 32 32\nspawn 1 trooper 5 5\nscript m.lua\n");
    scratch_write("game/levels/m.lua", "function on_start() mission.objective('go', 'Go.') mission.say('Go.') end");
    Visit *visit = visit_begin(*state);
    visit->app->desc.save_folder = "data";
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    visit_key(visit, KEY_F5);
    visit_end(visit);

    assert_true(file_remove("game/levels/m.level", &(Diag){0}) && file_remove("game/levels/m.lua", &(Diag){0}));
    visit = visit_begin(*state);
    match_screen_enter(visit->app, &(MatchPlan){.save_path = "data/saves/quick.save"});
    for (int restart = 0; restart < 2; restart++) {
        visit_settle(visit);
        visit_key(visit, KEY_F10);
        visit_click(visit, "Start again");
        if (visit_shows(visit, "question")) visit_key(visit, KEY_ENTER);
        assert_true(match_screen_is_new(visit_match(visit)) && visit->app->depth == 1);
        visit_await_widget(visit, "recall", 0);
        assert_string_equal(visit_match(visit)->title, "m");
    }
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(teams_follow_the_map_until_the_player_chooses_them),
        SCRATCH_TEST(the_results_name_a_random_map_with_its_seed),
        SCRATCH_TEST(the_full_screen_switch_follows_a_window_that_leaves_it),
        SCRATCH_TEST(at_the_largest_size_every_button_is_in_the_window_and_the_slider_is_true),
        SCRATCH_TEST(a_hint_that_was_followed_stays_away_until_the_hints_are_switched_on_again),
        SCRATCH_TEST(a_loaded_mission_that_the_game_no_longer_has_starts_again_from_the_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
