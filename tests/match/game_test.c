#include "project/game.h"
#include "support/scratch.h"
#include "support/texts.h"

static void the_default_game_has_the_units_that_levels_rely_on(void **state) {
    static const struct {
        const char *name;
        Fixed radius, speed;
        bool ranged;
    } UNITS[] = {{"trooper", 384, 3072, true}, {"tank", 768, 2048, true}, {"brawler", 384, 4608, false}};
    Rules rules;
    assert_true(game_load_rules(*state, &(GameFolder){.own = MYRIAD_SOURCE_DIR "/game"}, &rules, &(Diag){0}));
    for (int index = 0; index < COUNT_OF(UNITS); index++) {
        int32_t found = rules_find_type(&rules, UNITS[index].name);
        assert_true(found >= 0);
        const UnitType *type = &rules.types[found];
        assert_true(type->radius == UNITS[index].radius && type->speed == UNITS[index].speed);
        assert_int_equal(type->weapon->range > FIXED_ONE, UNITS[index].ranged);
    }
}

static void only_ini_files_count_as_rules(void **state) {
    scratch_write("g/rules/a.ini", "[unit a]\nhealth = 1\n");
    scratch_write("g/rules/B.INI", "[unit b]\nhealth = 1\n");
    scratch_write("g/rules/a.ini~", "an editor's backup");
    scratch_write("g/rules/._a.ini", "a file manager's notes");
    scratch_write("g/rules/README", "words");
    Rules rules;
    assert_true(game_load_rules(*state, &(GameFolder){.own = "g"}, &rules, &(Diag){0}));
    assert_int_equal(rules.type_count, 2);
}

static void a_game_that_cannot_be_played_says_where_and_why(void **state) {
    static const char *const CASES[][3] = {
        {"missing", "missing/rules", "no `.ini` file here defines a unit"},
        {"empty", "empty/rules", "no `.ini` file here defines a unit"},
        {"broken/", "broken/rules/a.ini:2:10", "plain number"},
    };
    scratch_write("empty/rules/a.txt", "[unit a]\nhealth = 1\n");
    scratch_write("broken/rules/a.ini", "[unit a]\nhealth = lots\n");
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        Diag diag = {0};
        assert_false(game_load_rules(*state, &(GameFolder){.own = CASES[index][0]}, &(Rules){0}, &diag));
        assert_error(&diag, CASES[index][1], CASES[index][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_default_game_has_the_units_that_levels_rely_on),
        SCRATCH_TEST(only_ini_files_count_as_rules),
        SCRATCH_TEST(a_game_that_cannot_be_played_says_where_and_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
