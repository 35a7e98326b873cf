/* From screen to screen, as a player goes. */
#include "match/serialize.h"
#include "menus/visit.h"
#include "os/clock.h"
#include "render/palette.h"
#include "support/texts.h"

#include <string.h>

static void resign(Visit *visit) {
    visit_key(visit, KEY_ESCAPE);
    visit_click(visit, "Resign");
    visit_pick(visit, "question", 0, "Resign", 0);
}

static void enter_and_escape_alone_lead_into_a_match_and_its_menu(void **state) {
    Visit *visit = visit_begin(*state);
    visit_key(visit, KEY_ENTER);
    assert_true(visit_shows(visit, "skirmish"));
    visit_key(visit, KEY_ESCAPE);
    assert_true(visit_shows(visit, "main menu"));
    visit_key(visit, KEY_ENTER);
    visit->input.events[visit->input.event_count++] = (InputEvent){INPUT_KEY_REPEAT, .key = KEY_ENTER};
    visit_settle(visit);
    assert_true(visit_shows(visit, "skirmish"));
    visit_key(visit, KEY_ENTER);
    assert_int_equal(visit_match(visit)->player, 1);
    visit_key(visit, KEY_ESCAPE);
    assert_true(visit_shows(visit, "pause"));
    visit_key(visit, KEY_ESCAPE);
    assert_false(visit->app->ui.has_keys);
    visit_end(visit);
    assert_int_equal(scratch_count(), 1);
}

static void a_skirmish_is_played_as_it_was_set_up_and_is_offered_again(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_pick(visit, NULL, 0, "maps", 1);
    visit_pick(visit, "seat", 3, "holder", CONTROLLER_HARD);
    visit_pick(visit, "seat", 3, "holder", CONTROLLER_NONE);
    visit_click(visit, "Start");
    visit_end(visit);

    visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    resign(visit);
    visit_await(visit, "pause");
    visit_click(visit, "End and see the results");
    assert_true(visit_shows(visit, "results"));
    const MatchScreen *match_screen = visit_match(visit);
    assert_int_equal(match_screen->player, 3);
    assert_int_equal(match_screen_outcome(match_screen), OUTCOME_DEFEAT);
    assert_int_equal(match_seat(match_screen->session.match, 1).controller, CONTROLLER_HARD);
    assert_int_equal(match_seat(match_screen->session.match, 2).team, match_seat(match_screen->session.match, 3).team);
    assert_int_not_equal(match_seat(match_screen->session.match, 1).team,
                         match_seat(match_screen->session.match, 3).team);
    visit_end(visit);
}

static void a_match_needs_two_sides_and_may_be_only_watched(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_pick(visit, "seat", 1, "team", 2);
    visit_pick(visit, "seat", 2, "team", 2);
    visit_click(visit, "Start");
    visit_key(visit, KEY_ENTER);
    assert_true(visit_shows(visit, "skirmish"));
    visit_pick(visit, "seat", 2, "team", 0);
    visit_pick(visit, "seat", 1, "holder", CONTROLLER_NORMAL);
    visit_click(visit, "Watch");
    assert_int_equal(visit_match(visit)->player, SPECTATOR);
    visit_end(visit);
}

static void a_random_map_seats_eight_from_the_seed_that_was_typed(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_pick(visit, NULL, 0, "maps", 2);
    visit_click(visit, "seed");
    assert_true(visit->app->requests.text_input);
    visit->input.events[visit->input.event_count++] = (InputEvent){INPUT_TEXT, .text = "42"};
    visit_pick(visit, NULL, 0, "starts", 6);
    visit_pick(visit, "seat", 8, "holder", CONTROLLER_NONE);
    visit_click(visit, "Start");
    const MatchScreen *match_screen = visit_match(visit);
    assert_int_equal(match_screen->plan.recipe.seed, 42);
    assert_int_equal(level_start_count(&match_screen->level), 8);
    assert_int_equal(match_screen->player, 8);
    visit_end(visit);
}

static void the_results_stop_at_the_deciding_tick_and_count_buildings_apart(void **state) {
    scratch_write("game/rules/quick.ini",
                  "[change unit worker]\ntime = 0.2\ncost = none\nsupply = 0\n[change unit relay]\ntime = 0.2\n");
    scratch_write("game/levels/m.level",
                  "MYRIAD_LEVEL 1\nsize 48 48\nscript m.lua\nspawn 1 core 10 10\nspawn 1 worker 20 20\n");
    scratch_write("game/levels/m.lua", "function on_start()\n"
                                       "    order.build(units.find {type = 'worker'}, 'relay', {23, 20})\n"
                                       "    order.make(units.find {type = 'core'}, 'worker')\n"
                                       "    order.set_repeat(units.find {type = 'core'}, true)\n"
                                       "    timer.after(2, finish)\n"
                                       "end\n"
                                       "function finish() mission.win() end\n");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    const MatchScreen *match_screen = visit_match(visit);
    /* The app's time stands still, so that the banner stays. */
    for (int tries = 0; !match_screen_is_over(match_screen) ||
                        match_screen->session.report.view->tick < match_screen->score.tick + TICKS_PER_SECOND;
         tries++) {
        assert_true(tries < 6000);
        clock_sleep_ns(10 * NS_PER_MS);
        visit_pass(visit, 0);
    }
    visit_await(visit, "results");
    const FinalScore *score = &match_screen->score;
    const Rules *rules = match_rules(match_screen->session.match);
    assert_int_equal(score->tick, match_length(match_screen->session.match));
    assert_true(score->economies[1].made < match_economy(match_screen->session.match, 1)->made);
    assert_true(score->history.players[1].peaks[MEASURE_WORKERS] <
                match_history(match_screen->session.match)->players[1].peaks[MEASURE_WORKERS]);
    assert_int_equal(score->history.players[1].built, 1);
    assert_int_equal(score->economies[1].made - 1, score->economies[1].finished[rules_find_type(rules, "worker")] - 1);

    size_t size;
    const uint8_t *saved = match_save(match_screen->session.match, *state, &size);
    Match *restored = match_restore(&match_screen->desc, saved, size, &(Diag){0});
    assert_int_equal(match_history(restored)->players[1].built, 1);
    match_destroy(restored);
    visit_end(visit);
}

static void a_scenario_is_won_and_played_again(void **state) {
    Visit *visit = visit_begin(*state);
    visit_pick(visit, "scenario", 0, "Last stand", 0);
    visit_await(visit, "results");
    assert_int_equal(match_screen_outcome(visit_match(visit)), OUTCOME_VICTORY);
    for (int measure = 0; measure < MEASURE_COUNT; measure++) visit_pick(visit, NULL, 0, "measure", measure);
    visit_click(visit, "Look at the map");
    visit_click(visit, "Back to the results");
    visit_click(visit, "Rematch");
    assert_int_equal(visit->app->match_count, 2);
    assert_int_not_equal(visit_match(visit)->phase, PHASE_STOPPED);
    visit_await(visit, "results");
    visit_click(visit, "Main menu");
    visit_click(visit, "Quit");
    assert_true(visit->app->quit);
    visit_end(visit);
}

static void leaving_a_match_is_asked_about_first(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    visit_key(visit, KEY_F10);
    visit_click(visit, "Quit");
    visit_key(visit, KEY_ESCAPE);
    assert_false(visit->app->quit);
    visit_click(visit, "Main menu");
    visit_key(visit, KEY_ENTER);
    assert_true(visit_shows(visit, "main menu"));
    visit_end(visit);
}

static void settings_tell_at_once_and_are_kept(void **state) {
    scratch_write("settings.txt", "MYRIAD_SETTINGS 1\nui_scale 70\n");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Settings");
    float scale = visit->app->ui.scale;
    visit_click(visit, "Interface size");
    assert_true(visit->app->ui.scale > 1.2F * scale);
    visit_click(visit, "Full screen");
    assert_true(visit->app->requests.full_screen);
    visit_pick(visit, NULL, 0, "language", 1);
    visit_click(visit, "Finito");
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "language xx\n");
    visit_end(visit);

    visit = visit_begin(*state);
    assert_true(visit->app->requests.full_screen && visit->app->ui.scale > 1.2F * scale);
    visit_click(visit, "Settings");
    visit_click(visit, "Finito");
    visit_end(visit);
}

static void light_and_quality_change_at_once_and_are_kept(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Settings");
    visit_click(visit, "Quality, light and water");
    visit_click(visit, "Sun's bearing");
    assert_in_range(visit->app->settings.lighting.sun_bearing, 170, 190);
    visit_pick(visit, NULL, 0, "quality", QUALITY_MEDIUM);
    visit_key(visit, KEY_ESCAPE);
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "quality medium\n");
    visit_end(visit);

    visit = visit_begin(*state);
    assert_in_range(visit->app->settings.lighting.sun_bearing, 170, 190);
    visit_click(visit, "Settings");
    visit_click(visit, "Quality, light and water");
    visit_click(visit, "Usual light");
    assert_memory_equal(&visit->app->settings.lighting, &LIGHTING_DEFAULT, sizeof(Lighting));
    visit_end(visit);
}

static void an_adapter_is_chosen_from_those_on_offer_and_a_crash_is_told(void **state) {
    Visit *visit = visit_begin(*state);
    visit->app->desc.adapters = (const char *const[]){"Vulkan: Card #2", "OpenGL", NULL};
    graphics_replace_adapter(visit->app, "Vulkan", "OpenGL");
    visit_settle(visit);
    assert_true(visit_shows(visit, "adapter changed"));
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "adapter OpenGL\n");
    visit_key(visit, KEY_ENTER);
    visit_click(visit, "Settings");
    visit_click(visit, "Quality, light and water");
    visit_click(visit, "Choose…");
    visit_pick(visit, NULL, 0, "adapter", 1);
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "adapter Vulkan: Card #2\n");
    visit_pick(visit, NULL, 0, "adapter", 0);
    assert_null(strstr(scratch_read(*state, VISIT_SETTINGS), "adapter"));
    visit_end(visit);
}

static void frame_times_cover_the_last_frames_alone(void **state) {
    (void)state;
    FrameTimes times = {0};
    frame_times_note(&times, 100);
    frame_times_note(&times, 100.5);
    assert_float_equal(frame_times_mean_ms(&times), 500, 0.01F);
    for (int frame = 1; frame <= FRAME_TIMES_KEPT; frame++) {
        assert_float_equal(frame_times_worst_ms(&times), 500, 0.01F);
        frame_times_note(&times, 100.5 + frame * 0.02);
    }
    assert_float_equal(frame_times_worst_ms(&times), 20, 0.01F);
    assert_float_equal(frame_times_mean_ms(&times), 20, 0.01F);
}

static bool same_colour(int player, int other) {
    return palette_player(player).r == palette_player(other).r;
}

static void colour_blind_colours_make_all_enemies_alike_during_a_match(void **state) {
    scratch_write("settings.txt", "MYRIAD_SETTINGS 1\nmap trio.level\nside_colours on\n");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    assert_false(same_colour(2, 3));
    visit_click(visit, "Start");
    assert_true(same_colour(2, 3) && !same_colour(1, 2));
    visit_end(visit);
    assert_false(same_colour(2, 3));
}

static int count_red_quads(const Visit *visit) {
    const DrawList *list = &visit->app->ui.list;
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->quads[i].colour.r == THEME_BAD.r && list->quads[i].colour.g == THEME_BAD.g;
    return count;
}

static void a_key_is_rebound_and_a_conflict_is_flagged(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Settings");
    visit_click(visit, "Change keys");
    visit_pick(visit, "attack", 0, "A", 0);
    visit_key(visit, KEY_ESCAPE);
    assert_int_equal(count_red_quads(visit), 0);
    visit_pick(visit, "attack", 0, "A", 0);
    visit_key(visit, 'S');
    assert_true(count_red_quads(visit) > 0);
    visit_pick(visit, "stop", 0, "S", 0);
    visit_key(visit, KEY_ENTER);
    assert_int_equal(count_red_quads(visit), 0);
    visit_click(visit, "Done");
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "key attack S\nkey stop enter\n");
    visit_click(visit, "Change keys");
    visit_click(visit, "Reset all");
    visit_key(visit, KEY_ENTER);
    visit_pick(visit, "attack", 0, "A", 0);
    visit_end(visit);
}

static void bad_files_are_told_of_and_the_menus_go_on(void **state) {
    scratch_write("settings.txt", "not settings\n");
    scratch_write("game/levels/broken.level", "MYRIAD_LEVEL 1\nsize 0\n");
    scratch_write("game/levels/a.level", "MYRIAD_LEVEL 1\nsize 8 8\nspawn 1 no-such-type 4 4\n");
    Visit *visit = visit_begin(*state);
    assert_true(visit_shows(visit, "notice"));
    visit_click(visit, "Continue");
    assert_int_equal(visit->app->catalogue.maps.count, 2);
    visit_pick(visit, "scenario", 0, "a", 0);
    assert_true(visit_shows(visit, "notice"));
    visit_key(visit, KEY_ESCAPE);
    assert_true(visit_shows(visit, "main menu"));
    visit_end(visit);
    assert_string_equal(scratch_read(*state, "settings.txt"), "not settings\n");
}

static void the_menus_outlast_a_minimised_window_and_work_in_a_small_one(void **state) {
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit->input.width = visit->input.height = 0;
    visit_settle(visit);
    visit->input.width = 320;
    visit->input.height = 200;
    visit_settle(visit);
    visit_click(visit, "Start");
    assert_int_equal(visit_match(visit)->player, 1);
    visit_end(visit);
}

static void factions_and_options_are_picked_remembered_and_kept_in_a_rematch(void **state) {
    scratch_write("game/rules/factions.ini",
                  "[faction elves]\n[faction orcs]\n[option zeal]\norder = 0\nchoices = calm, wild\n");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_pick(visit, "seat", 1, "faction", 1);
    visit_pick(visit, "seat", 2, "faction", 0);
    visit_pick(visit, "option", 0, "choice", 1);
    visit_end(visit);
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "\nfactions orcs,random\n");
    assert_contains(scratch_read(*state, VISIT_SETTINGS), "\noptions zeal=wild\n");

    visit = visit_begin(*state);
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    ChoiceNumbers first = *match_choices(visit_match(visit)->session.match);
    assert_int_equal(first.factions[1], 1);
    assert_int_equal(first.options[0], 1);
    resign(visit);
    visit_await(visit, "results");
    visit_click(visit, "Rematch");
    assert_memory_equal(match_choices(visit_match(visit)->session.match), &first, sizeof first);
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(enter_and_escape_alone_lead_into_a_match_and_its_menu),
        SCRATCH_TEST(a_skirmish_is_played_as_it_was_set_up_and_is_offered_again),
        SCRATCH_TEST(a_match_needs_two_sides_and_may_be_only_watched),
        SCRATCH_TEST(a_random_map_seats_eight_from_the_seed_that_was_typed),
        SCRATCH_TEST(the_results_stop_at_the_deciding_tick_and_count_buildings_apart),
        SCRATCH_TEST(a_scenario_is_won_and_played_again),
        SCRATCH_TEST(leaving_a_match_is_asked_about_first),
        SCRATCH_TEST(settings_tell_at_once_and_are_kept),
        SCRATCH_TEST(light_and_quality_change_at_once_and_are_kept),
        SCRATCH_TEST(an_adapter_is_chosen_from_those_on_offer_and_a_crash_is_told),
        cmocka_unit_test(frame_times_cover_the_last_frames_alone),
        SCRATCH_TEST(colour_blind_colours_make_all_enemies_alike_during_a_match),
        SCRATCH_TEST(a_key_is_rebound_and_a_conflict_is_flagged),
        SCRATCH_TEST(bad_files_are_told_of_and_the_menus_go_on),
        SCRATCH_TEST(the_menus_outlast_a_minimised_window_and_work_in_a_small_one),
        SCRATCH_TEST(factions_and_options_are_picked_remembered_and_kept_in_a_rematch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
