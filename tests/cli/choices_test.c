/* Factions and match options, from the command line and the level to saves and replays. */
#include "cli/shell.h"

#define RUN "myriad run g/levels/a.level --seconds 1 --json"

static void write_game(Arena *arena, const char *records) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\n");
    scratch_write("g/rules/a.ini", "[unit elf]\nmodel = none\nhealth = 10\n[unit orc]\nmodel = none\nhealth = 10\n"
                                   "[faction elves]\nstart = elf\n[faction orcs]\nstart = 5 orc\n"
                                   "[option pace]\nchoices = calm, wild\n[option size]\nchoices = small, big\n");
    scratch_write("g/levels/a.level",
                  arena_format(arena, "MYRIAD_LEVEL 1\nsize 64 32\nstart 1 8 8\nstart 2 50 20\n%s", records));
}

static void flags_come_before_the_level_and_the_level_before_the_rules(void **state) {
    write_game(*state, "");
    const char *result = shell_run(*state, 0, RUN).out;
    assert_contains(result, "\"alive\": 2,");
    assert_contains(result, "\"options\": {\"pace\": \"calm\", \"size\": \"small\"}");
    write_game(*state, "faction 1 orcs\nfaction 2 orcs\noption pace wild\noption size big\n");
    assert_contains(shell_run(*state, 0, RUN).out, "\"alive\": 10,");
    result = shell_run(*state, 0, RUN " --factions ,Elves --option size=small").out;
    assert_contains(result, "\"alive\": 6,");
    assert_contains(result, "\"faction\": \"orcs\"}, {\"player\": 2");
    assert_contains(result, "\"faction\": \"elves\"}]");
    assert_contains(result, "\"options\": {\"pace\": \"wild\", \"size\": \"small\"}");
}

static void a_random_faction_follows_from_the_seed(void **state) {
    write_game(*state, "");
    const char *script = "for s in $(seq 12); do " RUN " --factions random,random --seed $s; done";
    const char *results = shell_run(*state, 0, script).out;
    assert_contains(results, "\"alive\": 2,");
    assert_contains(results, "\"alive\": 6,");
    assert_contains(results, "\"alive\": 10,");
    assert_string_equal(results, shell_run(*state, 0, script).out);
}

static void a_save_and_a_replay_keep_them(void **state) {
    write_game(*state, "faction 1 elves\n");
    const char *result =
        shell_run(*state, 0, RUN " --factions orcs --option pace=wild,size=big --save a.save --record a.replay").out;
    assert_string_equal(shell_run(*state, 0, "myriad run a.save --seconds 0 --json --factions orcs").out, result);
    assert_contains(shell_run(*state, 0, "myriad replay a.replay --verify --json").out, "\"first_difference\": null");
    shell_refuses(*state, 1, "myriad run a.save --seconds 0 --factions elves", "the faction `orcs` for player 1");
    shell_refuses(*state, 1, "myriad run a.save --seconds 0 --option pace=calm", "saved with `pace=wild`");
}

static void bad_names_are_explained(void **state) {
    write_game(*state, "");
    shell_refuses(*state, 1, RUN " --factions orks", "no faction called `orks`; did you mean `orcs`?");
    shell_refuses(*state, 1, RUN " --factions ,,orcs", "no start or units for player 3");
    shell_refuses(*state, 1, RUN " --option pase=wild", "no option called `pase`; did you mean `pace`?");
    shell_refuses(*state, 1, RUN " --option pace=glacial", "`pace` cannot be `glacial`; the choices are calm");
    shell_refuses(*state, 2, RUN " --option pace", "NAME=VALUE");
    shell_refuses(*state, 2, RUN " --option pace=", "an option's value is missing");
    shell_refuses(*state, 2, RUN " --factions ''", "must not be empty");
    write_game(*state, "faction 2 ogres\n");
    shell_refuses(*state, 1, RUN, "a.level:5:11: error: the rules have no faction called `ogres`");
    assert_contains(shell_run(*state, 1, "myriad check g").err, "no faction called `ogres`");
    write_game(*state, "option pace wild\noption pace calm\n");
    shell_refuses(*state, 1, RUN, "a.level:6:1: error: the option `pace` is given twice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(flags_come_before_the_level_and_the_level_before_the_rules),
        SCRATCH_TEST(a_random_faction_follows_from_the_seed),
        SCRATCH_TEST(a_save_and_a_replay_keep_them),
        SCRATCH_TEST(bad_names_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
