#include "rules/effects.h"
#include "rules/sample.h"

#include <string.h>

static const char BUILT_IN[] = "[effect smoke]\nshape = puff\n[effect death]\nwith = smoke\n";

static const char SAMPLE[] = "[effect Bang] ; loud\n"
                             "shape = streak\ncount = 6\ndelay = 0.25\nover = 0.5\nlasts = 1.5\n"
                             "size = 0.5 to 2 to 0\ncolour = #ffaa00 to own # fades\nopacity = 100% to 20 %\n"
                             "fall = -3\nvariety = 40%\nrelative = yes\nwith = smoke, death\nthen = ember\n"
                             "[effect ember]\ninherits = bang\ncount = 2\nwith = none\nthen = none\n";

static bool parse_into(Arena *arena, const char *text, size_t size, EffectBook *book, Diag *diag) {
    return effects_parse(arena, &(TextFile){"built in", BUILT_IN, sizeof BUILT_IN - 1}, &(TextFile){"f", text, size}, 1,
                         book, diag);
}

static bool parse(Arena *arena, const char *text, size_t size, Diag *diag) {
    EffectBook book;
    return parse_into(arena, text, size, &book, diag);
}

static EffectBook book_of(Arena *arena, const char *text) {
    EffectBook book;
    Diag diag = {0};
    if (!parse_into(arena, text, strlen(text), &book, &diag)) fail_msg("%s", diag.text);
    return book;
}

static const Effect *find(EffectBook book, const char *name) {
    const Effect *effect = effects_find(&book, span_of(name), NULL);
    assert_non_null(effect);
    return effect;
}

static void assert_is_the_sample(EffectBook book) {
    const Effect *bang = find(book, "bang");
    const Effect *ember = find(book, "ember");
    assert_true(bang->shape == SHAPE_STREAK && bang->count == 6 && bang->relative && !bang->rains);
    assert_true(bang->delay == FIXED_ONE / 4 && bang->over == FIXED_HALF && bang->lasts == 3 * FIXED_HALF);
    assert_true(bang->fall == -3 * FIXED_ONE && bang->variety_percent == 40);
    assert_memory_equal(&bang->size, (&(Curve){{FIXED_HALF, 2 * FIXED_ONE, 0}, 3}), sizeof(Curve));
    assert_memory_equal(&bang->colour, (&(Curve){{0xffaa00, OWN_COLOUR}, 2}), sizeof(Curve));
    assert_memory_equal(&ember->opacity, (&(Curve){{100, 20}, 2}), sizeof(Curve));
    assert_true(bang->with.count == 2 && bang->with.items[1] == find(book, "death") && bang->then.items[0] == ember);
    assert_true(ember->count == 2 && !ember->with.count && !ember->then.count);
}

static void a_file_reads_the_same_however_it_was_saved(void **state) {
    assert_is_the_sample(book_of(*state, SAMPLE));
    for (int style = 0; style < STYLE_COUNT; style++)
        assert_is_the_sample(book_of(*state, text_restyle(*state, SAMPLE, (TextStyle)style)));
}

static void a_built_in_effect_can_be_replaced_even_within_another(void **state) {
    EffectBook book = book_of(*state, "[effect smoke]\nshape = star\n");
    assert_int_equal(book.count, 2);
    assert_int_equal(find(book, "death")->with.items[0]->shape, SHAPE_STAR);
}

static void errors_are_named_where_they_are(void **state) {
    (void)state;
    static const Error ERRORS[] = {
        {"[effect a]\nshape = pufff", "f:2:9", "did you mean `puff`?"},
        {"[effect a]\ncolor = #ffffff", "f:2:1", "did you mean `colour`?"},
        {"[effect a]\nwith = smok", "f:2:8", "no effect is called `smok`; did you mean `smoke`?"},
        {"[effect a]\ncolour = #ffffff to red", "f:2:21", "six hex digits"},
        {"[effect a]\nsize = 0,5", "f:2:8", "write no comma"},
        {"[effect a]\nsize = 1 2", "f:2:8", "with `to` between"},
        {"[effect a]\ncolour = #ffffff, #000000", "f:2:10", "with `to` between"},
        {"[effect a]\nsize = 1 to", "f:2:12", "size is missing"},
        {"[effect a]\nsize = 1 to 2 to 3 to 4 to 5", "f:2:28", "at most 4"},
        {"[effect a]\nopacity = 0.5", "f:2:11", "in percent"},
        {"[effect a]\nlasts = 0", "f:2:9", "from 0.01 to 60"},
        {"[effect a]\ncount = 65", "f:2:9", "from 1 to 64"},
        {"[effect smoke]\n[effect smoke]", "f:2:9", "already defined at f:1"},
        {"[effect auto]", "f:1:9", "reserved"},
        {"[efect a]", "f:1:2", "did you mean `effect`?"},
        {"[unit a]", "f:1:2", "belongs in the folder `rules`"},
        {"shape = puff", "f:1:1", "`[effect NAME]`"},
        {"[effect a]\nthen = a", "f:2:8", "`then` goes in a circle"},
        {"[effect a]\nwith = b\n[effect b]\nthen = a", "f:2:8", "`b` leads back to `a`"},
        {"[effect b]\nwith = a\n[effect a]\ninherits = b", "f:4:12", "`with` goes in a circle"},
        {"[effect smoke]\nthen = death", "f:2:8", "`death` leads back to `smoke`"},
        {"[effect a]\nwith = b\n[effect b]\ncount = 16\nthen = c\n[effect c]\ncount = 16", "f:3:9", "272 particles"},
    };
    assert_errors(parse, ERRORS, COUNT_OF(ERRORS));
}

/* Each starts the next two, so there are far more ways through it than could be tried. */
static void a_chain_that_doubles_is_refused_at_once(void **state) {
    enum { LINKS = 200 };
    const char *text = arena_format(*state, "[effect e%d]\n[effect e%d]\n", LINKS, LINKS + 1);
    for (int i = 0; i < LINKS; i++)
        text = arena_format(*state, "%s[effect e%d]\nwith = e%d, e%d\n", text, i, i + 1, i + 2);
    Diag diag = {0};
    assert_false(parse(*state, text, strlen(text), &diag));
    assert_contains(diag.text, "the most is 256");
}

static void an_effect_among_the_rules_is_sent_to_its_folder(void **state) {
    Rules rules;
    Diag diag = {0};
    assert_false(sample_try(*state, "[effect a]\nshape = puff\n", &rules, &diag));
    assert_error(&diag, "f:1:2", "belongs in the folder `effects`");
}

static void damage_is_explained(void **state) {
    (void)state;
    assert_damage_is_explained(parse, SAMPLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_reads_the_same_however_it_was_saved),
        SCRATCH_TEST(a_built_in_effect_can_be_replaced_even_within_another),
        cmocka_unit_test(errors_are_named_where_they_are),
        SCRATCH_TEST(a_chain_that_doubles_is_refused_at_once),
        SCRATCH_TEST(an_effect_among_the_rules_is_sent_to_its_folder),
        cmocka_unit_test(damage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
