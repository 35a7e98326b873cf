/* Missions and helpers, as the HUD shows them. */
#include "client/pilot.h"

#include <stdlib.h>

#define ARCHERS BASE_LEVEL "spawn 1 archer 34 30 3 1\n"

static Pilot *start_mission(void **state, const char *script) {
    Pilot *pilot = *state;
    pilot->mission = script;
    return pilot_start(pilot, BASE_LEVEL);
}

static void objectives_replace_the_hints_for_a_player_and_a_spectator(void **state) {
    Pilot *pilot = start_mission(state, "function on_start() mission.objective('a', 'Hold the ford')\n"
                                        "mission.objective('b', 'Find gold') timer.after(1, later) end\n"
                                        "function later() mission.drop_objective('b') end\n");
    pilot_play(pilot, 0.2);
    assert_true(pilot_reads(pilot, "Hold the ford") && pilot_reads(pilot, "Find gold"));
    assert_false(pilot_reads(pilot, "Next step") || pilot_reads(pilot, "Raze them."));
    pilot->spectator = true;
    pilot_play(pilot, 1);
    assert_true(pilot_reads(pilot, "Hold the ford"));
    assert_false(pilot_reads(pilot, "Find gold"));
}

static void a_change_of_an_objective_is_noticed_once(void **state) {
    (void)state;
    MissionLog mission_log = {.objectives = {{.state = OBJECTIVE_OPEN, .tick = 1}}, .objective_count = 1};
    MissionFeed feed = {0};
    assert_false(mission_feed_follow(&feed, &mission_log, 1, false).objective_failed);
    mission_log.objectives[0] = (Objective){.state = OBJECTIVE_FAILED, .tick = 9};
    assert_true(mission_feed_follow(&feed, &mission_log, 1, false).objective_failed);
    assert_false(mission_feed_follow(&feed, &mission_log, 1, false).objective_failed);
}

static void a_line_stays_while_it_is_spoken_and_a_sound_is_heard_once(void **state) {
    (void)state;
    MissionLog mission_log = {.lines = {{.text = "Go", .speech = "go"}, {.text = "Now"}},
                              .line_count = 2,
                              .sounds = {{"theirs", .player = 2}, {"all", .player = EVERY_PLAYER}},
                              .sound_count = 2};
    MissionFeed feed = {0};
    assert_string_equal(mission_feed_follow(&feed, &mission_log, 0, false).speech, "go");
    assert_null(mission_feed_follow(&feed, &mission_log, 60, true).speech);
    assert_int_equal(feed.line, 0);
    mission_feed_skip(&feed);
    assert_string_equal(mission_feed_follow(&feed, &mission_log, 0, true).speech, "");
    assert_string_equal(mission_feed_next_sound(&feed, &mission_log, 1)->name, "all");
    assert_null(mission_feed_next_sound(&feed, &mission_log, 1));
}

static void lines_said_together_take_turns_and_can_be_read_again(void **state) {
    Pilot *pilot = start_mission(state, "function on_start() mission.say('Scout', 'First words')\n"
                                        "mission.say('Second words') mission.say('Third words') end\n");
    pilot_play(pilot, 2);
    assert_true(pilot_reads(pilot, "Scout") && pilot_reads(pilot, "First words"));
    assert_false(pilot_reads(pilot, "Second words"));
    pilot_key(pilot, KEY_F4);
    for (int frame = 0; frame < 300; frame++) pilot_frame(pilot);
    assert_true(pilot_reads(pilot, "First words"));
    pilot_key(pilot, KEY_F4);
    pilot_play(pilot, 1);
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Second words"));
    assert_true(pilot_reads(pilot, "Third words"));
    pilot_play(pilot, 9);
    assert_false(pilot_reads(pilot, "words"));

    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "recall", 0));
    assert_true(pilot_reads(pilot, "First words") && pilot_reads(pilot, "Third words"));
    pilot_key(pilot, KEY_ESCAPE);
    assert_false(pilot->match_ui->wants_menu || pilot_reads(pilot, "words"));
}

static void a_screen_replaces_the_hud_and_its_button_reaches_the_script(void **state) {
    Pilot *pilot = start_mission(
        state,
        "function on_start() state.gold = 5 mission.objective('a', 'Hold the ford') ui.show('purse', purse)\n"
        "ui.show('theirs', {'Secret'}, 2)\n"
        "ui.show('brief', {at = 'screen', title = 'Briefing', {button = 'Begin', click = begin}}) end\n"
        "function begin() ui.hide('brief') end\n"
        "function purse() return {{row = {{text = {'Gold {1}', state.gold}}, {button = 'Pay', click = pay}}}} end\n"
        "function pay() state.gold = state.gold - 1 end\n");
    pilot_play(pilot, 0.5);
    assert_true(pilot_reads(pilot, "Briefing") && hud_holds_clock(&pilot->match_ui->hud));
    assert_false(pilot_reads(pilot, "Hold the ford") || pilot_reads(pilot, "Gold"));
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Begin"));
    assert_false(hud_holds_clock(&pilot->match_ui->hud));
    pilot_play(pilot, 0.1);
    assert_true(pilot_reads(pilot, "Hold the ford") && pilot_reads(pilot, "Gold 5"));
    assert_false(pilot_reads(pilot, "Briefing") || pilot_reads(pilot, "Secret"));
    assert_true(pilot_text(pilot, "Pay").x > pilot_text(pilot, "Gold 5").x);
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Pay"));
    pilot_play(pilot, 0.1);
    assert_true(pilot_reads(pilot, "Gold 4"));
    pilot->session.is_replay = true;
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Pay"));
    pilot_play(pilot, 0.1);
    assert_true(pilot_reads(pilot, "Gold 4"));
}

static void a_mark_shows_through_fog_and_the_camera_turns_once(void **state) {
    Pilot *pilot = start_mission(state, "function on_start() mission.mark('f', {80, 20}, 'Ford')\n"
                                        "timer.after(1, later) end\n"
                                        "function later() mission.look_at({80, 20}) end\n");
    pilot_play(pilot, 0.2);
    vec2s label = pilot_text(pilot, "Ford");
    assert_true(rect_contains(pilot_minimap(pilot), label.x, label.y));
    pilot_play(pilot, 1);
    assert_looks_at(pilot, 80, 20, 0.1F);
    assert_near(pilot->match_ui->scene.rings[0].at, 80, 20, 0.1F);
    pilot_key(pilot, KEY_BACKSPACE);
    pilot_play(pilot, 0.2);
    assert_looks_at(pilot, 30, 30, 0.1F);
}

static void labels_of_marks_stay_inside_the_window(void **state) {
    Pilot *pilot = start_mission(state, "function on_start() for i = 1, 16 do\n"
                                        "mission.mark('m' .. i, {30 - 1.5 * i, 30}, 'The ford under the old mill')\n"
                                        "end end\n");
    pilot_play(pilot, 0.2);
    const DrawList *list = &pilot->ui.list;
    int near_edge = 0;
    for (const UiQuad *quad = list->quads; quad < list->quads + list->count; quad++) {
        if (quad->image != UI_IMAGE_FONT) continue;
        assert_true(quad->rect.x >= 0);
        near_edge += quad->rect.x < 12;
    }
    assert_true(near_edge > 0);
}

static void a_missions_texts_are_translated_where_they_have_an_entry(void **state) {
    static const char PO[] = "msgid \"Hold\"\nmsgstr \"Tieni\"\nmsgid \"Hello\"\nmsgstr \"Ciao\"\n";
    Pilot *pilot =
        start_mission(state, "function on_start() mission.objective('a', 'Hold') mission.say('Scout', 'Hello') end");
    Language language;
    assert_true(language_parse(&pilot->arena, "it.po", PO, strlen(PO), &language, &(Diag){0}));
    pilot->ui.language = &language;
    pilot_play(pilot, 0.2);
    assert_true(pilot_reads(pilot, "Tieni") && pilot_reads(pilot, "Ciao") && pilot_reads(pilot, "Scout"));
}

static void a_print_fades_and_a_error_stays_and_both_are_logged(void **state) {
    Pilot *pilot = *state;
    char *logged = NULL;
    size_t size = 0;
    pilot->console.log = open_memstream(&logged, &size);
    start_mission(state, "function on_start() print('seven', 7) timer.after(1, later) end\n"
                         "function later() error('oh no') end\n");
    pilot_play(pilot, 1.5);
    assert_true(pilot_reads(pilot, "seven"));
    pilot_play(pilot, 6);
    assert_false(pilot_reads(pilot, "seven") || pilot->session.state.speed.paused);
    assert_true(pilot_reads(pilot, "m.lua:2") && pilot_reads(pilot, "oh no"));
    assert_int_equal(fclose(pilot->console.log), 0);
    pilot->console.log = NULL;
    assert_true(strstr(logged, "seven") && strstr(logged, "m.lua:2"));
    free(logged);
    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "hide errors", TOPIC_STOPPED_SCRIPTS));
    assert_false(pilot_reads(pilot, "oh no"));
}

static Pilot *start_with_helpers(void **state) {
    static const char HOLD[] = "function on_start() order.hold(helper.units()) end";
    static const char FAIL[] = "-- Clumsy\nfunction on_start() error('tripped') end";
    static TextFile files[] = {{"hold.lua", HOLD, sizeof HOLD - 1}, {"fail.lua", FAIL, sizeof FAIL - 1}};
    static Label labels[] = {{"Steady", "Stands fast."}, {"Clumsy", ""}};
    Pilot *pilot = *state;
    pilot->script_library.helpers = (ScriptList){{files, 2}, labels};
    return pilot_start(pilot, ARCHERS);
}

static void a_helper_is_started_on_the_selection_called_up_and_stopped(void **state) {
    Pilot *pilot = start_with_helpers(state);
    pilot_key(pilot, 'G');
    assert_false(pilot_reads(pilot, "Helpers") || pilot_reads(pilot, "Steady"));
    pilot_key(pilot, KEY_F2);
    pilot_frame(pilot);
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Helpers"));
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Stands fast."));
    pilot_play(pilot, 0.2);
    assert_int_equal(pilot_ordered(pilot, "archer", ORDER_HOLD), 3);

    pilot_select(pilot, "camp");
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "× 3"));
    assert_int_equal(pilot_selected(pilot, "archer"), 3);
    assert_int_equal(pilot->controls->selection.count, 3);
    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "stop helper", 1));
    assert_int_equal(match_script_report(pilot->match)->helper_count, 0);
    assert_false(pilot_reads(pilot, "× 3"));
}

static void keys_alone_start_a_helper_and_one_that_fails_says_so(void **state) {
    Pilot *pilot = start_with_helpers(state);
    pilot->settings.bindings.keys[HOTKEY_HELPERS] = 'J';
    pilot_key(pilot, KEY_F2);
    pilot_key(pilot, 'J');
    pilot_key(pilot, '2');
    pilot_frame(pilot);
    assert_true(pilot_reads(pilot, "Clumsy") && pilot_reads(pilot, "Failed") && pilot_reads(pilot, "fail.lua:2"));
}

static void after_a_reload_the_camera_selection_pace_and_dialogue_are_as_they_were(void **state) {
    Pilot *pilot = *state;
    pilot->mission =
        "function on_start() mission.look_at({60, 20}) mission.say('Old') mission.say('New') print('Once') end";
    pilot_start(pilot, ARCHERS);
    pilot_play(pilot, 6);
    const int keys[] = {KEY_BACKSPACE, KEY_F2, '=', KEY_F4};
    for (int i = 0; i < COUNT_OF(keys); i++) pilot_key(pilot, keys[i]);

    pilot_rebuild(pilot);
    assert_looks_at(pilot, 30, 30, 0.1F);
    assert_int_equal(pilot_selected(pilot, "archer"), 3);
    assert_true(pilot_reads(pilot, "150%") && pilot_reads(pilot, "Paused") && pilot_reads(pilot, "New"));
    assert_false(pilot_reads(pilot, "Once"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(objectives_replace_the_hints_for_a_player_and_a_spectator),
        cmocka_unit_test(a_change_of_an_objective_is_noticed_once),
        cmocka_unit_test(a_line_stays_while_it_is_spoken_and_a_sound_is_heard_once),
        PILOT_TEST(lines_said_together_take_turns_and_can_be_read_again),
        PILOT_TEST(a_screen_replaces_the_hud_and_its_button_reaches_the_script),
        PILOT_TEST(a_mark_shows_through_fog_and_the_camera_turns_once),
        PILOT_TEST(labels_of_marks_stay_inside_the_window),
        PILOT_TEST(a_missions_texts_are_translated_where_they_have_an_entry),
        PILOT_TEST(a_print_fades_and_a_error_stays_and_both_are_logged),
        PILOT_TEST(a_helper_is_started_on_the_selection_called_up_and_stopped),
        PILOT_TEST(keys_alone_start_a_helper_and_one_that_fails_says_so),
        PILOT_TEST(after_a_reload_the_camera_selection_pace_and_dialogue_are_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
