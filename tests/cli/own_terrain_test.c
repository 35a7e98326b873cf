/* A game's own kinds of terrain and scenery, from its rules and levels to a match. */
#include "cli/shell.h"

#define RULES                                                                                         \
    "[unit a]\nhealth = 10\nspeed = 4\nmodel = none\nmodifiers = frost\n[terrain snow]\nletter = n\n" \
    "[terrain ice]\nletter = i\n[change movement ground]\nsnow = 50%\nice = 0%\n"                     \
    "[modifier frost]\nlasts = forever\nwhile = on snow\nhealth_per_second = -1\n"

static void make_game(const char *level) {
    scratch_write("g/myriad.game", "MYRIAD_GAME 1\nbase none\n");
    scratch_write("g/rules/a.ini", RULES);
    scratch_write("g/levels/a.level", level);
}

static void speeds_conditions_and_scripts_know_a_kind(void **state) {
    make_game(
        "MYRIAD_LEVEL 1\nscript a.lua\nsize 16 5\nblocked\n................\nXXXXXXXXXXXXXXXX\n................\n"
        "XXXXXXXXXXXXXXXX\n................\nmaterial\ngggggggggggggggg\nnnnnnnnnnnnnnnnn\nnnnnnnnnnnnnnnnn\n"
        "gggggggggggggggg\nggggiggggggggggg\nspawn 1 a 0.5 0.5\nspawn 1 a 0.5 2.5\nspawn 1 a 0.5 4.5\n"
        "order 0 1 move 15 0.5 from 0 0 1 1\norder 0 1 move 15 2.5 from 0 2 1 3\norder 0 1 move 15 4.5 from 0 4 1 5\n");
    scratch_write("g/levels/a.lua", "function on_start() timer.after(3, report) end\nfunction report()\n"
                                    "  for _, id in ipairs(units.find{type = 'a'}) do\n"
                                    "    local at = units.position(id)\n"
                                    "    print(map.terrain(at), math.floor(at.x / 4), units.health(id) < 10)\n"
                                    "  end\n  print(map.terrain({1, 1.5}))\nend\n");
    MatchOutcome outcome = shell_run(*state, 0, "myriad run a --game g --seconds 4 2>&1 | tr '\\t' ' '");
    assert_contains(outcome.out, "grass 3 false");
    assert_contains(outcome.out, "snow 1 true");
    assert_contains(outcome.out, "grass 0 false");
    assert_contains(outcome.out, "forest");
}

static void a_letter_or_scenery_that_the_game_lacks_is_an_error_at_its_place(void **state) {
    make_game("MYRIAD_LEVEL 1\nsize 3 2\nmaterial\nnnn\nnqq\nscenery bolder 1 1\nspawn 1 a 0.5 0.5\n");
    shell_refuses(*state, 1, "myriad check g", "a.level:5:2: error: `q` is no terrain of this game");
    shell_refuses(*state, 1, "myriad run a --game g",
                  "a.level:6:9: error: expected a kind of scenery, but found `bolder`; "
                  "did you mean `boulder`?");
}

static void the_examples_generate_maps_of_their_own_kinds(void **state) {
    shell_run(*state, 0,
              "myriad generate --game '" MYRIAD_SOURCE_DIR
              "/examples/terrain/medieval' --land forest --seed 1 -o a.level && "
              "for letter in p f o i; do sed -n '/^material/,/^ramp/p' a.level | grep -q $letter$letter$letter || exit "
              "1; done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(speeds_conditions_and_scripts_know_a_kind),
        SCRATCH_TEST(a_letter_or_scenery_that_the_game_lacks_is_an_error_at_its_place),
        SCRATCH_TEST(the_examples_generate_maps_of_their_own_kinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
