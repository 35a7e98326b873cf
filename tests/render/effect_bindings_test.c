#include "render/effects/effect_bindings.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

static const char RULES[] = "[weapon gun]\ndamage = 1\nrange = 5\nprojectile_speed = 20\nmuzzle_effect = zap\n"
                            "[weapon fist]\ndamage = 1\nrange = 0.2\n"
                            "[unit archer]\nhealth = 1\nweapon = gun\n"
                            "[unit boxer]\nhealth = 1\nweapon = fist\ndeath_effect = none\n"
                            "[unit castle]\nhealth = 1\nfootprint = 2\nweapon = gun\n";
enum { ARCHER, BOXER, CASTLE };
enum { FIST, GUN };

/* With the scratch folder's effects. */
static const EffectBindings *load(Arena *arena, const char *text, Diag *errors) {
    Rules *rules = ARENA_NEW(arena, Rules);
    assert_true(rules_parse(arena, &(TextFile){"r", text, strlen(text)}, 1, rules, errors));
    return effect_bindings_load(arena, rules, NULL, &(GameFolder){.own = "."}, errors);
}

static void what_names_no_effect_gets_one_that_suits_it(void **state) {
    Diag errors = {0};
    scratch_write("effects/Mine.INI", "[effect zap]\nshape = star\n");
    scratch_write("effects/notes.txt", "not an effect");
    const EffectBindings *bindings = load(*state, RULES, &errors);
    const WeaponEffects *weapons = bindings->weapons;
    assert_string_equal(errors.text, "");
    assert_int_equal(weapons[GUN].muzzle->shape, SHAPE_STAR);
    assert_string_equal(weapons[GUN].tracer->name, "bullet");
    assert_string_equal(bindings->deaths[ARCHER]->name, "death");
    assert_string_equal(bindings->deaths[CASTLE]->name, "collapse");
    assert_string_equal(weapons[FIST].impact->name, "hit");
    assert_true(!weapons[FIST].muzzle && !weapons[FIST].tracer && !bindings->deaths[BOXER]);
}

static void a_games_own_ground_has_its_own_dust_or_that_of_its_ancestors(void **state) {
    Diag errors = {0};
    scratch_write("effects/mine.ini", "[effect dust-trail-on-snow]\n");
    const EffectBindings *bindings = load(*state,
                                          "[unit a]\nhealth = 1\nspeed = 1\n[terrain snow]\nletter = a\n"
                                          "[terrain dune]\nletter = b\ninherits = sand\n"
                                          "[terrain erg]\nletter = c\ninherits = dune\n",
                                          &errors);
    assert_string_equal(bindings->moves[0][TERRAIN_DIRT]->name, "dust-trail");
    assert_string_equal(bindings->moves[0][TERRAIN_FIRST_OWN]->name, "dust-trail-on-snow");
    assert_string_equal(bindings->moves[0][TERRAIN_FIRST_OWN + 2]->name, "dust-trail-on-sand");
}

static void a_game_needs_no_effects_folder(void **state) {
    Diag errors = {0};
    const EffectBindings *effect_bindings = load(*state, "[unit a]\nhealth = 1\n", &errors);
    assert_string_equal(errors.text, "");
    assert_true(effect_bindings->deaths[0] && effect_bindings->founding && effect_bindings->construction &&
                effect_bindings->damaged && effect_bindings->working);
}

static void an_unknown_name_is_reported_once_at_its_line_of_the_rules(void **state) {
    Diag errors = {0};
    scratch_write("effects/a.ini", "[effect zapp]\n");
    assert_string_equal(load(*state, RULES, &errors)->weapons[GUN].muzzle->name, "flash");
    assert_error(&errors, "r:5:17", "no effect is called `zap`; did you mean `zapp`?");
}

static void a_invalid_file_is_named_and_the_built_in_effects_stand_in(void **state) {
    Diag errors = {0};
    scratch_write("effects/a.ini", "[effect zap]\nshape = stra\n");
    assert_string_equal(load(*state, RULES, &errors)->weapons[GUN].muzzle->name, "flash");
    assert_error(&errors, "./effects/a.ini:2:9", "did you mean `star`?");
}

static void the_manuals_example_works_and_it_names_every_built_in_effect(void **state) {
    static const char OPENING[] = "```ini\n";
    const char *page = scratch_read(*state, MYRIAD_SOURCE_DIR "/docs/effects.md");
    Diag errors = {0};
    EffectBook book = load(*state, "[unit a]\nhealth = 1\n", &errors)->book;
    for (int32_t i = 0; i < book.count; i++) assert_contains(page, arena_format(*state, "`%s`", book.effects[i].name));

    const char *texts[2];
    for (int i = 0; i < COUNT_OF(texts); i++) {
        page = strstr(page, OPENING) + strlen(OPENING);
        texts[i] = arena_format(*state, "%.*s", (int)(strstr(page, "```") - page), page);
    }
    scratch_write("effects/a.ini", texts[0]);
    const EffectBindings *effect_bindings =
        load(*state, arena_format(*state, "%s[unit a]\nhealth = 1\nweapon = mortar\n", texts[1]), &errors);
    assert_string_equal(errors.text, "");
    assert_string_equal(effect_bindings->weapons[0].impact->name, "firework");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_names_no_effect_gets_one_that_suits_it),
        SCRATCH_TEST(a_games_own_ground_has_its_own_dust_or_that_of_its_ancestors),
        SCRATCH_TEST(a_game_needs_no_effects_folder),
        SCRATCH_TEST(an_unknown_name_is_reported_once_at_its_line_of_the_rules),
        SCRATCH_TEST(a_invalid_file_is_named_and_the_built_in_effects_stand_in),
        SCRATCH_TEST(the_manuals_example_works_and_it_names_every_built_in_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
