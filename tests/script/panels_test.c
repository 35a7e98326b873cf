#include "script/theatre.h"

#include "base/random.h"
#include "view/command_words.h"

static const char SHOP[] = "function on_start() state.gold = 70 ui.show('shop', shop) end\n"
                           "function shop() return not state.closed and {title = {'Gold {1}', state.gold / 1},\n"
                           "  state.gold < 10 and 'Broke', {row = {{icon = 'peon'}, {bar = state.gold, of = 200}}},\n"
                           "  {button = 'Hire', click = hire, value = 50, enabled = state.gold >= 50},\n"
                           "  {button = 'Close', click = 'close', value = '7'}} end\n"
                           "function hire(player, price) state.gold = state.gold - price print(player, price + 1) end\n"
                           "function close(_, word) state.closed = true print(type(word)) end\n";

static const Panels *panels_of(const Theatre *theatre) {
    return &match_mission_log(theatre->match)->panels;
}

static const char *gold_shown(const Theatre *theatre) {
    return widget_text(panels_of(theatre), panels_of(theatre)->widgets, WIDGET_ARGUMENT);
}

static void click(Theatre *theatre, int player, const char *words) {
    Command command = {COMMAND_CLICK, .player = player};
    Span rest = span_of(words);
    assert_true(command_take_subject(theatre->desc.rules, &rest, &command, &(Diag){0}));
    match_submit(theatre->match, &command);
}

static void a_bound_panel_follows_the_state_through_a_save(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.mission = SHOP});
    theatre_play(theatre, 1);
    theatre_save_and_restore(theatre);
    assert_string_equal(gold_shown(theatre), "70");
    assert_int_equal(panels_of(theatre)->widget_count, 6);
    assert_int_equal(panels_of(theatre)->widgets[3].numbers[WIDGET_SHARE], 350);
    click(theatre, 2, "hire 50");
    assert_string_equal(theatre_play(theatre, 0.1), "2 51\n");
    assert_string_equal(gold_shown(theatre), "20");
    click(theatre, 1, "close 7");
    assert_string_equal(theatre_play(theatre, 0.1), "string\n");
    assert_int_equal(panels_of(theatre)->count, 0);
    assert_int_equal(panels_of(theatre)->text_size, 0);
}

static void only_changes_become_commands(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.mission = SHOP});
    theatre_play(theatre, 1);
    int32_t revision = match_mission_log(theatre->match)->revision;
    theatre_play(theatre, 2);
    assert_int_equal(match_mission_log(theatre->match)->revision, revision);
    click(theatre, 1, "hire 50");
    theatre_play(theatre, 1);
    assert_int_equal(match_mission_log(theatre->match)->revision, revision + 3);
}

static void a_click_needs_an_enabled_button_that_its_player_sees(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.mission = SHOP});
    theatre_play(theatre, 1);
    click(theatre, 1, "hire 1");
    click(theatre, 1, "on_start");
    click(theatre, 1, "hire 50");
    click(theatre, 2, "hire 50");
    assert_string_equal(theatre_play(theatre, 1), "1 51\n");

    theatre =
        theatre_open(state, (Cast){.mission = "function on_start() ui.show('a', own, 2) end\n"
                                              "function own(player) return {{button = player, click = 'print'}} end"});
    theatre_play(theatre, 1);
    click(theatre, 1, "print");
    assert_string_equal(theatre_play(theatre, 1), "");
    for (int i = 0; i < 5000; i++) click(theatre, 2, "print");
    assert_int_equal(strlen(theatre_play(theatre, 1)), 16 * strlen("2 nil\n"));
}

static void each_script_gets_the_clicks_of_its_own_panels(void **state) {
    Theatre *theatre = theatre_open(
        state, (Cast){.game = "function on_start() ui.show('g', {{button = 'G', click = go, value = 1}}) end\n"
                              "function go(_, value) print('game', value) ui.hide('g') end",
                      .mission = "function on_start() ui.show('m', {{button = 'M', click = go, value = 2}}) end\n"
                                 "function go(_, value) print('mission', value) end",
                      .bot = "function on_start() order.click('go', 2) order.click('go', 1) order.click('go', 1) end"});
    assert_string_equal(theatre_play(theatre, 1), "game 1\nmission 2\n");
    assert_int_equal(panels_of(theatre)->count, 1);
    assert_string_equal(widget_text(panels_of(theatre), &panels_of(theatre)->widgets[1], WIDGET_LABEL), "M");
}

static void a_wrong_panel_is_explained(void **state) {
    static const char *const CASES[][2] = {
        {"ui.show('a', {{txet = 'x'}})", "did you mean `text`?"},
        {"ui.show('a', {text = 'x'})", "its widgets go in its list"},
        {"ui.show('a', {{text = state.missing}})", "and not nil"},
        {"ui.show('a', {{text = 'x', click = 'print'}})", "`click` does not go with `text`"},
        {"ui.show('a', {{button = 'x'}})", "a button needs `click = handler`"},
        {"ui.show('a', {{button = 'x', click = function() end}})", "must be a global function"},
        {"ui.show('a', {{button = 'x', click = 'print', value = 0.5}})", "a whole number or a string"},
        {"ui.show('a', {{icon = 'paon'}})", "did you mean `peon`?"},
        {"ui.show('a', {{text = 'x', colour = '#12345'}})", "six hex digits"},
        {"ui.show('a', {{image = 'art/map.png'}})", "go in `pictures/`"},
        {"ui.show('a', {at = 'center'})", "did you mean `centre`?"},
        {"local row = {} row.row = {row} ui.show('a', {row})", "nest at most 3 deep"},
        {"ui.show('a', {[1 << 40] = 'far'})", "steps in one tick"},
        {"for i = 1, 33 do ui.show('p' .. i, {}) end", "at most 32 panels"},
        {"local t = {} for i = 1, 300 do t[i] = i end ui.show('a', t) ui.show('b', t)", "at most 512 widgets"},
        {"local t = {} for i = 1, 100 do t[i] = ('x'):rep(390) end ui.show('a', t)", "32768 bytes of text"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(theatre_evaluate(state, CASES[i][0]), CASES[i][1]);
        assert_int_equal(panels_of(*state)->count, 0);
    }
}

/* Replays and servers are not trusted, so any commands must leave panels that can be listed and built again. */
static void random_commands_keep_the_panels_whole(void **state) {
    static const char *const NAMES[] = {"a", "b", "c", "d", "e"};
    Theatre *theatre = *state;
    Panels *panels = ARENA_NEW(&theatre->arena, Panels);
    Random random = random_seeded(7);
    for (int step = 0; step < 20000; step++) {
        char text[MISSION_LOG_TEXT_SIZE] = "";
        memset(text, 'a' + step % 26, (size_t)random_below(&random, sizeof text));
        Command command = {random_below(&random, 60) ? COMMAND_WIDGET : COMMAND_PANEL,
                           .name = NAMES[random_below(&random, COUNT_OF(NAMES))],
                           .count = random_below(&random, 200) - 20,
                           .widget = random_below(&random, 200) - 20,
                           .field = random_below(&random, 20) - 2,
                           .text = text};
        panels_note(panels, &command);
    }
    int32_t size = 0;
    for (int32_t i = 0; i < panels->widget_count; i++)
        for (WidgetText field = 0; field < WIDGET_TEXTS; field++) {
            const char *text = widget_text(panels, &panels->widgets[i], field);
            assert_int_equal(strspn(text, (char[]){text[0], 0}), strlen(text));
            size += text[0] ? (int32_t)strlen(text) + 1 : 0;
        }
    assert_true(size > PANELS_TEXT_BYTES / 2);
    assert_int_equal(size, panels->text_size);
}

static void sounds_music_and_speech_reach_the_log(void **state) {
    theatre_evaluate(state, "mission.play_sound('horn', 'east', 2) mission.play_music('boss') "
                            "mission.say('Ann', 'Go', 'go') mission.say('Ann', 'Now')");
    Theatre *theatre = *state;
    const ScriptSound *sound = match_mission_log(theatre->match)->sounds;
    assert_string_equal(sound->name, "horn");
    assert_true(sound->has_place && sound->player == 2 && sound->at.x == 58 * FIXED_ONE);
    theatre_save_and_restore(theatre);
    const MissionLog *mission_log = match_mission_log(theatre->match);
    assert_string_equal(mission_log->music, "boss");
    assert_string_equal(mission_log->lines[0].speech, "go");
    assert_string_equal(mission_log->lines[1].speech, "");
    assert_int_equal(mission_log->sound_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_bound_panel_follows_the_state_through_a_save),
        THEATRE_TEST(only_changes_become_commands),
        THEATRE_TEST(a_click_needs_an_enabled_button_that_its_player_sees),
        THEATRE_TEST(each_script_gets_the_clicks_of_its_own_panels),
        THEATRE_TEST(a_wrong_panel_is_explained),
        THEATRE_TEST(random_commands_keep_the_panels_whole),
        THEATRE_TEST(sounds_music_and_speech_reach_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
