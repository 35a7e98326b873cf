/* Rules and scripts that are saved while a match runs. Models and shaders need a device: see tests/drawing. */
#include "menus/visit.h"
#include "os/clock.h"
#include "support/texts.h"

#define RULES "game/rules/mine.ini"
#define OGRE "[unit ogre]\ninherits = trooper\nhealth = "
#define SCRIPT "game/levels/story.lua"

static Visit *begin(Arena *arena, const char *script) {
    scratch_write(RULES, OGRE "500\n");
    scratch_write("game/levels/m.level", "MYRIAD_LEVEL 1\nsize 48 48\nscript story.lua\n"
                                         "spawn 1 barracks 10 10\nspawn 1 trooper 20 20\nspawn 1 ogre 22 20\n");
    scratch_write(SCRIPT, script);
    Visit *visit = visit_begin(arena);
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    return visit;
}

static void save(Visit *visit, const char *path, const char *text) {
    scratch_write(path, text);
    visit_pass(visit, 2);
}

typedef struct Glimpse {
    int32_t ticks, alive, ogre_health;
    MissionLog mission_log;
    ScriptStatusReport news;
} Glimpse;

static const Glimpse *glimpse(const Visit *visit) {
    static Glimpse seen;
    Runner *runner = visit_match(visit)->runner;
    Match *match = runner_borrow(runner);
    const Rules *rules = match_rules(match);
    int32_t ogre = rules_find_type(rules, "ogre");
    seen = (Glimpse){match_ticks(match), match_alive(match), ogre < 0 ? 0 : rules->types[ogre].health,
                     *match_mission_log(match), *match_script_report(match)};
    runner_give_back(runner, match);
    return &seen;
}

#define AWAIT(visit, condition)                  \
    for (int tries = 0; !(condition); tries++) { \
        assert_true(tries < 6000);               \
        clock_sleep_ns(10 * NS_PER_MS);          \
        visit_pass((visit), 0.01);               \
    }

static void assert_runs(Visit *visit) {
    int32_t ticks = glimpse(visit)->ticks;
    AWAIT(visit, glimpse(visit)->ticks > ticks + 1)
    assert_int_equal(visit->app->depth, 1);
}

/* With no `part`, that none is. */
static void assert_shown(const Visit *visit, Topic topic, const char *part) {
    assert_int_equal(visit_has_widget(visit, "hide errors", (int)topic), part != NULL);
    if (part) assert_contains(visit->app->console.errors[topic].text, part);
}

static void new_rules_reach_the_match_its_cards_and_the_next_match(void **state) {
    Visit *visit = begin(*state, "");
    visit_key(visit, KEY_F4);
    visit_key(visit, KEY_F2);
    visit->input.events[visit->input.event_count++] = (InputEvent){INPUT_KEY, .key = '3', .control = true};
    visit_settle(visit);
    assert_false(visit_has_widget(visit, "hotkey", HOTKEY_FIRST_CELL));
    int32_t ticks = glimpse(visit)->ticks;

    /* The first file's new type moves every other's number. */
    scratch_write("game/rules/a.ini", "[unit imp]\ninherits = trooper\n[change unit trooper]\nmakes = imp\n");
    save(visit, RULES, OGRE "7000\n");
    assert_shown(visit, TOPIC_RULES, NULL);
    assert_int_equal(glimpse(visit)->ogre_health, 7000);
    assert_int_equal(glimpse(visit)->alive, 3);
    assert_true(visit_has_widget(visit, "hotkey", HOTKEY_FIRST_CELL));
    assert_true(visit_has_widget(visit, "hotkey", HOTKEY_FIRST_GROUP + 2));
    clock_sleep_ns(100 * NS_PER_MS);
    assert_int_equal(glimpse(visit)->ticks, ticks);

    match_screen_repeat(visit->app, visit_match(visit));
    visit_settle(visit);
    assert_int_equal(glimpse(visit)->ogre_health, 7000);
    visit_end(visit);
}

static void a_half_written_rules_file_keeps_the_last_good_rules_and_shows_why(void **state) {
    static const Error HALVES[] = {
        {"[unit ogre]\ninher", "mine.ini:2:6", "cut short"},
        {OGRE "5", "mine.ini:3:11", "cut short"},
        {"", "mine.ini:1:1", "empty"},
        {OGRE "600\nspede = 3\n", "mine.ini:4:1", "did you mean `speed`"},
    };
    Visit *visit = begin(*state, "");
    for (int i = 0; i < COUNT_OF(HALVES); i++) {
        save(visit, RULES, HALVES[i].text);
        assert_shown(visit, TOPIC_RULES, HALVES[i].place);
        assert_shown(visit, TOPIC_RULES, HALVES[i].cause);
        assert_int_equal(glimpse(visit)->ogre_health, 500);
    }
    assert_int_equal(remove(RULES), 0);
    visit_pass(visit, 60);
    assert_shown(visit, TOPIC_RULES, "`ogre`");
    assert_int_equal(glimpse(visit)->ogre_health, 500);
    assert_runs(visit);

    save(visit, RULES, OGRE "5\n");
    assert_shown(visit, TOPIC_RULES, NULL);
    assert_int_equal(glimpse(visit)->ogre_health, 5);
    assert_runs(visit);
    visit_end(visit);
}

static void a_rules_file_is_not_read_until_it_has_stopped_changing(void **state) {
    Visit *visit = begin(*state, "");
    const char *text = "";
    for (int line = 0; line < 8; line++) {
        text = arena_format(*state, "%s# It parses, with no ogre.\n", text);
        scratch_write(RULES, text);
        visit_pass(visit, 0.3);
        assert_int_equal(glimpse(visit)->ogre_health, 500);
    }
    save(visit, RULES, arena_format(*state, "%s" OGRE "900\n", text));
    assert_int_equal(glimpse(visit)->ogre_health, 900);
    visit_end(visit);
}

static void rules_that_the_match_cannot_be_carried_to_wait_for_the_main_menu(void **state) {
    Visit *visit = begin(*state, "");
    save(visit, RULES, "# The level spawns an ogre.\n");
    assert_shown(visit, TOPIC_RULES, "m.level:6");
    assert_int_equal(glimpse(visit)->ogre_health, 500);
    assert_true(rules_find_type(visit->app->desc.rules, "ogre") >= 0);
    assert_runs(visit);
    app_enter(visit->app, &MAIN_MENU_SCREEN);
    visit_settle(visit);
    assert_shown(visit, TOPIC_RULES, NULL);
    assert_true(rules_find_type(visit->app->desc.rules, "ogre") < 0);
    visit_end(visit);
}

#define CONSENT "Remove from the match"

static void rules_that_end_at_a_lines_end_remove_no_unit_until_the_player_agrees(void **state) {
    scratch_write("game/rules/more.ini", "# Imps.\n[unit imp]\ninherits = trooper\n");
    Visit *visit = begin(*state, "function on_start() mission.spawn(1, 'imp', {30, 30}) end");
    AWAIT(visit, glimpse(visit)->alive == 4)
    save(visit, "game/rules/more.ini", "# Imps.\n");
    assert_shown(visit, TOPIC_RULES, "remove the unit `imp`");
    assert_runs(visit);
    save(visit, "game/rules/more.ini", "# Imps.\n[unit imp]\ninherits = trooper\nhealth = 9\n");
    assert_shown(visit, TOPIC_RULES, NULL);

    /* The click must not count for a file that the player has not been told of. */
    save(visit, "game/rules/more.ini", "[unit imp]\ninherits = trooper\nweapon = none\n");
    scratch_write("game/rules/more.ini", "# No imps.\n");
    visit_click(visit, CONSENT);
    visit_pass(visit, 2);
    assert_int_equal(glimpse(visit)->alive, 4);
    visit_click(visit, CONSENT);
    assert_shown(visit, TOPIC_RULES, NULL);
    assert_int_equal(glimpse(visit)->alive, 3);
    visit_end(visit);
}

static void whatever_else_the_match_would_lose_is_asked_about_too(void **state) {
    static const char MORE[] = "[resource gems]\n[upgrade fangs]\n[modifier rage]\n[pool mana]\n[faction horde]\n"
                               "[unit witch]\nhealth = 1\npools = 5 mana\ncapacity = 1\nweapon = rifle, flak-gun\n";
    static const struct {
        const char *text, *loss;
    } CHANGES[] = {
        {"[change unit barracks]\nmakes = none\n", "`trooper` out of the `makes` of `barracks`"},
        {"[change unit worker]\nbuilds = core\n", "`relay` out of the `builds` of `worker`"},
        {"[change unit worker]\ngathers = none\n", "`ore` out of the `gathers` of `worker`"},
        {"[change unit ogre]\nspeed = 0\n", "the `speed` that `ogre` had"},
        {"[change unit witch]\npools = none\n", "`mana` out of the `pools` of `witch`"},
        {"[change unit witch]\nweapon = rifle\n", "the `weapon` that `witch` had"},
        {"[change unit witch]\ncapacity = 0\n", "the `capacity` that `witch` had"},
    };
    scratch_write("game/rules/more.ini", MORE);
    Visit *visit = begin(*state, "");
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        save(visit, "game/rules/more.ini", arena_format(*state, "%s%s", MORE, CHANGES[i].text));
        assert_shown(visit, TOPIC_RULES, CHANGES[i].loss);
        assert_true(visit_has_widget(visit, CONSENT, 0));
    }
    save(visit, "game/rules/more.ini", "# Nothing.\n");
    assert_shown(visit, TOPIC_RULES, "resource `gems`");
    assert_shown(visit, TOPIC_RULES, "upgrade `fangs`");
    assert_shown(visit, TOPIC_RULES, "modifier `rage`");
    assert_shown(visit, TOPIC_RULES, "pool `mana`");
    assert_shown(visit, TOPIC_RULES, "faction `horde`");
    visit_end(visit);
}

static const char *objective_of(const Visit *visit) {
    return glimpse(visit)->mission_log.objectives[0].text;
}

#define COUNTER "function on_start() state.n = 7 end\nfunction on_think() mission.objective('a', "

static void a_script_and_its_library_are_renewed_with_their_state(void **state) {
    scratch_write("game/scripts/lib/words.lua", "return {word = 'one'}");
    Visit *visit = begin(*state, "local words = require 'words'\n" COUNTER "words.word) end\n");
    AWAIT(visit, !strcmp(objective_of(visit), "one"))
    save(visit, "game/scripts/lib/words.lua", "return {word = 'three'}");
    AWAIT(visit, !strcmp(objective_of(visit), "three"))

    save(visit, SCRIPT, "\n\nfunction on_think() if");
    assert_shown(visit, TOPIC_SCRIPTS, "story.lua:3");
    save(visit, SCRIPT, "");
    assert_shown(visit, TOPIC_SCRIPTS, "empty");
    save(visit, "game/scripts/lib/words.lua", "return {word = 'eleven'}");
    AWAIT(visit, !strcmp(objective_of(visit), "eleven"))
    assert_shown(visit, TOPIC_SCRIPTS, "empty");

    save(visit, RULES, OGRE "1\n");
    save(visit, SCRIPT, COUNTER "'kept ' .. state.n) end\n");
    assert_shown(visit, TOPIC_SCRIPTS, NULL);
    AWAIT(visit, !strcmp(objective_of(visit), "kept 7"))
    visit_end(visit);
}

static void a_helper_that_failed_goes_on_once_it_is_fixed(void **state) {
    Visit *visit = begin(*state, "");
    save(visit, "helpers/mine.lua", "function on_think() error('oops') end");
    const Key keys[] = {KEY_F2, 'G', '1'};
    for (int i = 0; i < COUNT_OF(keys); i++) visit_key(visit, keys[i]);
    visit_await_widget(visit, "hide errors", TOPIC_STOPPED_SCRIPTS);
    save(visit, SCRIPT, "-- Another file.\n");
    save(visit, RULES, OGRE "1\n");
    assert_shown(visit, TOPIC_STOPPED_SCRIPTS, "mine.lua:1");
    assert_true(glimpse(visit)->news.helpers[0].failed);

    save(visit, "helpers/mine.lua", "function on_think() print('well') end");
    assert_shown(visit, TOPIC_STOPPED_SCRIPTS, NULL);
    AWAIT(visit, glimpse(visit)->news.message_count)
    assert_false(glimpse(visit)->news.helpers[0].failed);
    assert_string_equal(glimpse(visit)->news.messages[0].text, "well");
    visit_end(visit);
}

static void rules_that_are_saved_at_the_main_menu_count_from_the_next_start(void **state) {
    Visit *visit = visit_begin(*state);
    save(visit, RULES, OGRE "42\n");
    visit_click(visit, "Skirmish");
    visit_click(visit, "Start");
    assert_int_equal(glimpse(visit)->ogre_health, 42);
    visit_end(visit);
}

static void the_games_script_is_renewed_with_its_state_after_new_rules(void **state) {
    scratch_write("game/scripts/game.lua", COUNTER "'one') end\n");
    Visit *visit = begin(*state, "");
    AWAIT(visit, !strcmp(objective_of(visit), "one"))
    save(visit, RULES, OGRE "1\n");
    save(visit, "game/scripts/game.lua", "\n\nfunction on_think() if");
    assert_shown(visit, TOPIC_SCRIPTS, "game.lua:3");
    save(visit, "game/scripts/game.lua", COUNTER "'kept ' .. state.n) end\n");
    AWAIT(visit, !strcmp(objective_of(visit), "kept 7"))
    visit_end(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(new_rules_reach_the_match_its_cards_and_the_next_match),
        SCRATCH_TEST(a_half_written_rules_file_keeps_the_last_good_rules_and_shows_why),
        SCRATCH_TEST(a_rules_file_is_not_read_until_it_has_stopped_changing),
        SCRATCH_TEST(rules_that_the_match_cannot_be_carried_to_wait_for_the_main_menu),
        SCRATCH_TEST(rules_that_end_at_a_lines_end_remove_no_unit_until_the_player_agrees),
        SCRATCH_TEST(whatever_else_the_match_would_lose_is_asked_about_too),
        SCRATCH_TEST(a_script_and_its_library_are_renewed_with_their_state),
        SCRATCH_TEST(a_helper_that_failed_goes_on_once_it_is_fixed),
        SCRATCH_TEST(rules_that_are_saved_at_the_main_menu_count_from_the_next_start),
        SCRATCH_TEST(the_games_script_is_renewed_with_its_state_after_new_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
