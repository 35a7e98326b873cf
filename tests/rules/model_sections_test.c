#include "rules/sample.h"

#define UNITS "[weapon bow]\ndamage = 1\nrange = 1\n[unit knight]\nhealth = 1\n"
#define EVERY_KEY                                                                                                    \
    "[model knight]\nfile = kit\\Knight.glb\nscale = 1.5\nturn = -90\ntilt = 10\nlift = -0.25\nhide = Left Shield, " \
    "*Cape\n"                                                                                                        \
    "hide = Hat\nturret = Top\nload = Sack\nmuzzle = Tip\nteam = Cloth\nteam_mask = mask.png\nteam_key = #000000\n"  \
    "team_tolerance = 10%\nanimations = a.fbx, b.fbx\nclip = Walk: Rig|Run:2\nclip = BOW: none\n"

static void every_key_is_read_and_none_bears_on_a_match(void **state) {
    Rules rules = sample_parse(*state, UNITS EVERY_KEY);
    Rules plain = sample_parse(*state, UNITS);
    assert_int_equal(rules.fingerprint, plain.fingerprint);
    assert_null(model_book_find(plain.models, plain.types[0].model.path));
    const ModelOptions *knight = model_book_find(rules.models, rules.types[0].model.path);
    assert_non_null(knight);
    assert_true(knight->scale == FIXED_ONE * 3 / 2 && knight->lift == -FIXED_ONE / 4 && knight->turn_degrees == -90 &&
                knight->tilt_degrees == 10 && knight->team_key == TEAM_KEY_GIVEN &&
                knight->team_tolerance_percent == 10);
    const char *const pairs[][2] = {{knight->file.text, "kit/Knight.glb"},
                                    {knight->hidden.items[0].text, "Left Shield"},
                                    {knight->hidden.items[2].text, "Hat"},
                                    {knight->turret.items->text, "Top"},
                                    {knight->load.items->text, "Sack"},
                                    {knight->muzzle.items->text, "Tip"},
                                    {knight->team.items->text, "Cloth"},
                                    {knight->team_mask.text, "mask.png"},
                                    {knight->libraries.items[1].text, "b.fbx"},
                                    {knight->clips.items[0].event, "walk"},
                                    {knight->clips.items[0].animation.text, "Rig|Run:2"},
                                    {knight->clips.items[1].event, "bow"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) assert_string_equal(pairs[i][0], pairs[i][1]);
    assert_null(knight->clips.items[1].animation.text);
}

static void an_heir_adds_to_lists_without_changing_its_parents(void **state) {
    Rules rules =
        sample_parse(*state, UNITS EVERY_KEY "[model squire]\ninherits = knight\nhide += Sword\nclip += walk: Limp\n");
    const ModelOptions *knight = model_book_find(rules.models, "knight");
    const ModelOptions *squire = model_book_find(rules.models, "squire");
    assert_true(knight->hidden.count == 3 && squire->hidden.count == 4 && squire->clips.count == 2);
    assert_string_equal(knight->clips.items[0].animation.text, "Rig|Run:2");
    assert_string_equal(squire->clips.items[1].animation.text, "Limp");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_key_is_read_and_none_bears_on_a_match),
        SCRATCH_TEST(an_heir_adds_to_lists_without_changing_its_parents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
