/* A match's factions and options under changed rules, and the level orders that need the general rules. */
#include "match/saving.h"
#include "support/scratch.h"
#include "support/texts.h"
#include "view/query.h"

#define UNITS                                                                                             \
    "[unit mage]\nhealth = 50\nspeed = 4\nsight = 12\nabilities = zap, mend\n[unit dummy]\nhealth = 50\n" \
    "[unit cart]\nhealth = 50\nspeed = 4\ncapacity = 2\n"                                                 \
    "[ability zap]\ntargets = all\nrange = 9\ndo = damage 20\n"                                           \
    "[ability mend]\ntargets = own\nautocast = health < 100%\nrange = 9\ndo = heal 1\n"

static MatchDesc describe(Arena *arena, const char *rules_text, const char *records) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Level *level = ARENA_NEW(arena, Level);
    Diag diag = {0};
    const char *text = arena_format(arena, "MYRIAD_LEVEL 1\nsize 64 32\n%s", records);
    size_t size;
    if (!rules_parse(arena, &(TextFile){"rules", rules_text, strlen(rules_text)}, 1, rules, &diag) ||
        !level_parse(arena, "level", text, strlen(text), level, &diag))
        fail_msg("%s", diag.text);
    /* The level is written and read again, as in a save. */
    text = level_format(arena, level, &size);
    assert_true(level_parse(arena, "level", text, size, level, &diag));
    return (MatchDesc){level, .rules = rules};
}

static void choices_are_kept_by_name_and_a_lost_one_gives_way_to_the_first(void **state) {
    const char *records = "start 1 8 8\nstart 2 50 8\nfaction 1 orcs\nfaction 2 trolls\noption pace wild\n";
    MatchDesc before =
        describe(*state,
                 UNITS "[faction elves]\n[faction orcs]\nstart = 9 dummy\n[faction trolls]\nstart = cart\n"
                       "[option pace]\nchoices = calm, wild\n",
                 records);
    MatchDesc after = describe(*state,
                               UNITS "[faction dwarves]\n[faction elves]\n[faction orcs]\n"
                                     "[option fog]\nchoices = on, off\n[option pace]\nchoices = calm, brisk, wild\n",
                               records);
    Match *first = saving_create(&before);
    Match *second = saving_restore(&after, saving_save(first, *state));
    assert_string_equal(match_faction_name(second, 1), "orcs");
    assert_string_equal(match_faction_name(second, 2), "dwarves");
    Choices named = choices_named(match_choices(second), after.rules);
    assert_string_equal(choices_format_options(*state, &named), "fog=on,pace=wild");
    assert_int_equal(match_alive(second), 10);
    match_destroy(first);
    match_destroy(second);
}

static ViewUnit the(Arena *arena, const Match *match, const char *type) {
    View view = match_make_view(match, arena);
    match_view(match, SPECTATOR, &view);
    int32_t row = 0;
    while (view.units.type[row] != rules_find_type(match_rules(match), type)) row++;
    return view_unit(&view, row);
}

static void a_level_orders_casts_autocast_and_transport(void **state) {
    MatchDesc desc = describe(*state, UNITS,
                              "spawn 1 mage 10 10\nspawn 1 dummy 14 10\nspawn 1 cart 10 14\n"
                              "order 0 1 autocast mend no\norder 0 1 cast zap 15 10\n"
                              "order 3 1 enter 10 14 from 0 0 12 12\norder 6 1 unload 30 14\n");
    Match *match = saving_create(&desc);
    saving_play(match, 6 * TICKS_PER_SECOND);
    assert_int_equal(the(*state, match, "dummy").health, 30);
    assert_int_equal(the(*state, match, "mage").order, ORDER_INSIDE);
    saving_play(match, 8 * TICKS_PER_SECOND);
    assert_int_equal(the(*state, match, "mage").order, ORDER_IDLE);
    assert_true(the(*state, match, "mage").at.x > 27 * FIXED_ONE);
    match_destroy(match);
}

static void an_order_that_does_not_suit_its_verb_is_explained(void **state) {
    static const char *const CASES[][2] = {
        {"order 0 1 cast zip 3 3", "level:3:16: error: expected an ability of the rules, but found `zip`"},
        {"order 0 1 cast zap", "this `cast` needs a place"},
        {"order 0 1 move from 0 0 5 5", "this `move` needs a place"},
        {"order 0 1 hold 3 3", "`hold` takes no place"},
        {"order 0 1 autocast mend", "expected an answer"},
        {"order 0 1 move fast 3 3", "`fast`"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MatchDesc desc = describe(*state, UNITS, CASES[i][0]);
        Diag diag = {0};
        assert_null(match_create(&desc, &diag));
        assert_contains(diag.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(choices_are_kept_by_name_and_a_lost_one_gives_way_to_the_first),
        SCRATCH_TEST(a_level_orders_casts_autocast_and_transport),
        SCRATCH_TEST(an_order_that_does_not_suit_its_verb_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
