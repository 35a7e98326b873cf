/* Campaigns and the profile from the command line: `run --profile`, and what `check` says. */
#include "cli/shell.h"
#include "os/path.h"

#include <string.h>

#define LEVEL "MYRIAD_LEVEL 1\nsize 16 16\nspawn 1 hero 1 1\n"
#define RUN(mission) "myriad run " mission " --game g --threads 1 --seconds 3 --profile p.profile"

static void write_game(const char *first, const char *second) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/a.ini",
                  "[unit hero]\nhealth = 10\nmodel = none\npools = 100 mana\n"
                  "[pool mana]\nstart = 0\n[modifier level]\nlasts = forever\nstacks = 9\nhealth = +5\n");
    scratch_write("g/campaigns/march.campaign", "MYRIAD_CAMPAIGN 1\nmission one\nbriefing Go.\nmission two\n");
    scratch_write("g/levels/one.level", LEVEL "script one.lua\n");
    scratch_write("g/levels/two.level", LEVEL "script two.lua\n");
    scratch_write("g/levels/one.lua", first);
    scratch_write("g/levels/two.lua", second);
}

static const char *stored(void **state) {
    return strchr(scratch_read(*state, "p.profile"), '\n') + 1;
}

static void a_hero_is_carried_with_his_level_and_pools(void **state) {
    write_game(
        "function on_start() state.hero = units.find()[1]\n"
        "  mission.set_stacks(state.hero, 'level', 3) mission.set_pool(state.hero, 'mana', 40)\n"
        "  timer.after(1, leave) end\n"
        "function leave()\n"
        "  profile.hero = {level = units.stacks(state.hero, 'level'), mana = units.pool(state.hero, 'mana')}\n"
        "  mission.win() end",
        "local carried = profile.hero\n"
        "function on_start() state.hero = mission.spawn(1, 'hero', {5, 5})[1]\n"
        "  mission.set_stacks(state.hero, 'level', carried.level)\n"
        "  mission.set_pool(state.hero, 'mana', carried.mana) timer.after(1, report) end\n"
        "function report() print(select(2, units.health(state.hero)) == 25, units.pool(state.hero, 'mana') == 40)\n"
        "  profile.hero = nil mission.lose() end");
    assert_string_equal(shell_run(*state, 0, "myriad check g").err, "");
    shell_run(*state, 0, RUN("one") " --must-win");
    const char *won = stored(state);
    assert_contains(won, "hero = {level = 3, mana = 40");
    assert_contains(shell_run(*state, 0, RUN("two")).err, "true true");
    assert_string_equal(stored(state), won);
}

static void every_plain_value_comes_back_as_it_was(void **state) {
#define VALUES "local V = {0.1, 1e300, -0.0, 3.0, 1/3, math.huge, math.mininteger, 'é\\n\\0\\\"\\\\', '\\255', false}\n"
    write_game(VALUES "function on_start() profile.list = V profile['end'] = {['a b'] = {{1}, {}}, [2.5] = true}\n"
                      "  profile[7] = 1 mission.win() end",
               VALUES "function on_start()\n"
                      "  for i, v in ipairs(V) do\n"
                      "    assert(profile.list[i] == v and tostring(profile.list[i]) == tostring(v), i) end\n"
                      "  assert(profile['end']['a b'][1][1] == 1 and profile['end'][2.5] and profile[7] == 1)\n"
                      "  profile.list = nil profile['end'] = nil mission.win() end");
    shell_run(*state, 0, RUN("one") " --must-win && " RUN("two") " --must-win");
    assert_string_equal(stored(state), "_ENV[7] = 1\n");
}

static void the_changes_of_the_game_script_are_stored_under_those_of_the_mission(void **state) {
    write_game("function on_start() profile.both = 'mission' mission.win() end", "");
    scratch_write("g/scripts/game.lua",
                  "function on_start() profile.both = 'game' profile.gold = profile.gold + 1 end");
    scratch_write("p.profile", "MYRIAD_PROFILE 1\r\ngold = 4\r\nkept = {}\r\nkept.flag = true\r\n");
    shell_run(*state, 0, RUN("one"));
    assert_string_equal(stored(state), "both = \"mission\"\ngold = 5\nkept = {flag = true}\n");
}

static void a_saved_game_goes_on_from_the_profile_that_it_began_with(void **state) {
    write_game("function on_start() profile.bag.gold = profile.bag.gold + 1 timer.after(4, leave) end\n"
               "function leave() profile.bag.gold = profile.bag.gold * 10 mission.win() end",
               "");
    scratch_write("p.profile", "MYRIAD_PROFILE 1\nbag = {gold = 1}\nname = 'Ada'\n");
    shell_run(*state, 0, RUN("one") " --save half.save");
    scratch_write("p.profile", "MYRIAD_PROFILE 1\nbag = {gold = 500}\n");
    shell_run(*state, 0, RUN("half.save") " --must-win");
    assert_string_equal(stored(state), "bag = {gold = 20}\nname = \"Ada\"\n");
}

static void what_cannot_be_stored_is_an_error_that_names_its_key(void **state) {
    static const char *const CASES[][2] = {
        {"profile.hero = {on_start}", "`profile.hero` holds a function"},
        {"profile.loop = profile", "`profile.loop` holds itself"},
        {"profile.big = {} for i = 1, 40 do profile.big[i] = ('x'):rep(9000) end", "larger than 256 KiB"},
        {"profile = {}", "`profile` cannot be replaced"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_game(arena_format(*state,
                                "function on_start() timer.after(1, go) end\nfunction go() %s mission.win() end",
                                CASES[i][0]),
                   "");
        assert_contains(shell_run(*state, 1, RUN("one")).err, CASES[i][1]);
        assert_false(file_exists("p.profile"));
    }
}

static void a_damaged_or_newer_profile_is_refused_and_left_as_it_is(void **state) {
    static const char *const CASES[][2] = {
        {"", "p.profile:1:1: error: this is no profile"},
        {"MYRIAD_PROFILE 2\nnew\n", "needs a newer Myriad"},
        {"MYRIAD_PROFILE 1 0123456789abcdef\ngold = 1\n", "the profile is damaged"},
        {"MYRIAD_PROFILE 1\ngold = 1\nhero = {level = }\n", "p.profile:3:"},
        {"MYRIAD_PROFILE 1\nwhile true do end\n", "steps"},
    };
    write_game("function on_start() profile.gold = 2 mission.win() end", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("p.profile", CASES[i][0]);
        shell_refuses(*state, 1, RUN("one"), CASES[i][1]);
        assert_string_equal(scratch_read(*state, "p.profile"), CASES[i][0]);
    }
}

static void check_gives_each_error_of_a_campaign_and_of_the_menu(void **state) {
    write_game("", "");
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\nmenu skirmsh\nmenu campaign marsh\nmenu level two Two\n");
    scratch_write("g/campaigns/march.campaign",
                  "MYRIAD_CAMPAIGN 1\nbriefing Early.\nmission one\npicture ../secret.png\n"
                  "mission one\nmission tow\nbreifing Go.\nspeech helo\n");
    scratch_write("g/speech/hello.ogg", "");
    scratch_write("g/campaigns/empty.campaign", "MYRIAD_CAMPAIGN 1\n");
    scratch_write("g/lost.campaign", "MYRIAD_CAMPAIGN 1\nmission one\n");
    const char *errors = shell_run(*state, 1, "myriad check g").err;
    static const char *const EXPECTED[] = {
        "march.campaign:2:1: error: `briefing` belongs after",
        "march.campaign:4:9: error:",
        "march.campaign:5:9: error: the mission `one` was already given on line 3",
        "did you mean `levels/two.level`?",
        "did you mean `briefing`?",
        "march.campaign:8:8: error:",
        "needs at least one line `mission LEVEL`",
        "lost.campaign: error: this file is never read",
        "myriad.game:3:6: error:",
        "did you mean `campaigns/march.campaign`?",
    };
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) assert_contains(errors, EXPECTED[i]);
}

#ifdef MYRIAD_PACK
static void a_pack_has_the_campaigns_and_the_menu(void **state) {
    write_game("", "");
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\nmenu campaign march New game # first\nmenu quit\n");
    scratch_write("g/campaigns/march.campaign", "MYRIAD_CAMPAIGN 1\nmission one\npicture art/map.png\n");
    shell_run(*state, 0,
              "mkdir g/art && m=$(command -v myriad) && cp \"${m%/*}/game/icon.png\" g/art/map.png && "
              "myriad pack g -o out && myriad check out/game");
    assert_true(file_exists("out/game/campaigns/march.campaign"));
    assert_contains(scratch_read(*state, "out/game/myriad.game"),
                    "\npacked\nmenu campaign march New game\nmenu quit\n");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_hero_is_carried_with_his_level_and_pools),
        SCRATCH_TEST(every_plain_value_comes_back_as_it_was),
        SCRATCH_TEST(the_changes_of_the_game_script_are_stored_under_those_of_the_mission),
        SCRATCH_TEST(a_saved_game_goes_on_from_the_profile_that_it_began_with),
        SCRATCH_TEST(what_cannot_be_stored_is_an_error_that_names_its_key),
        SCRATCH_TEST(a_damaged_or_newer_profile_is_refused_and_left_as_it_is),
        SCRATCH_TEST(check_gives_each_error_of_a_campaign_and_of_the_menu),
#ifdef MYRIAD_PACK
        SCRATCH_TEST(a_pack_has_the_campaigns_and_the_menu),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
