/* The rules in words. */
#include "client/wording/wording.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

static const char COMMON[] =
    "[game]\ndamage_types = fire, frost\n[resource ore]\n[resource gas]\n[pool mana]\n"
    "[unit imp]\nhealth = 9\nspeed = 1\ntags = demon\npools = 50 mana\nweapon = claw\n"
    "[unit bat]\nhealth = 9\nspeed = 1\nflies = yes\n[upgrade fangs]\n[weapon claw]\ndamage = 3\nrange = 0.2\n"
    "[modifier burning]\nlasts = 4\nhealth_per_second = -3\nspeed = -20%\n";

static Wording wording_with(Arena *arena, const char *more) {
    Rules *rules = ARENA_NEW(arena, Rules);
    const char *text = arena_format(arena, "%s%s\n", COMMON, more);
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"r", text, strlen(text)}, 1, rules, &diag)) fail_msg("%s", diag.text);
    return (Wording){ARENA_NEW(arena, Ui), rules};
}

static const char *joined(const Wording *wording, const Sentences *sentences) {
    return sentences_join(wording->ui, words_verbatim(""), sentences).utf8 + (sentences->count > 0);
}

static const char *ability_reads(Arena *arena, const char *keys) {
    Wording wording = wording_with(arena, arena_format(arena, "[ability a]\n%s", keys));
    Sentences sentences = {0};
    wording_ability(&wording, &wording.rules->abilities[0], &sentences);
    return joined(&wording, &sentences);
}

static void abilities_are_worded_from_their_actions(void **state) {
    static const char *const CASES[][2] = {
        {"do = area 2 enemy: damage 20", "Deals 20 damage to enemies within 2."},
        {"area = 2\nwhom = enemies\ndamage = 20", "Deals 20 damage to enemies within 2."},
        {"do = area 2.5 enemy and not air: damage 5 fire, apply burning",
         "Deals 5 fire damage to enemies (not air) within 2.5, applies Burning to them.\n"
         "Burning (4 s): speed −20%, health −3 a second."},
        {"trigger = hit\ndo = self: heal 50% of damage",
         "When it hits: restores 50% of the damage as health to itself."},
        {"trigger = pulse\ncooldown = 5\ndo = add 3 to ore", "Every 5 s: gives 3 Ore to its owner."},
        {"trigger = death\ndo = chance 25%: spawn 3 bat\ndo = tell died", "When it dies: 25% chance: creates 3 × Bat."},
        {"targets = enemy and (demon or health < 30%)\nrange = 4\nwindup = 1\ndo = after 2: kill\ndo = self: take 5 "
         "from mana",
         "After 2 s: kills the target; takes 5 Mana from itself.\nTargets: enemies (demon or health below 30%).\n"
         "Range 4, takes 1 s to start."},
        {"trigger = condition\nwhen = mana >= 10 and not moving\ndo = morph into bat",
         "As soon as Mana at least 10 and not moving: turns itself into Bat."},
        {"do = area 3 friend: self: heal 1", "For friends within 3: restores 1 health to itself."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) assert_string_equal(ability_reads(*state, CASES[i][0]), CASES[i][1]);
}

static void every_action_that_a_player_can_notice_has_a_phrase(void **state) {
    Wording wording = wording_with(*state, "[ability a]\ndo = kill");
    Roles roles = {words_verbatim("me"), words_verbatim("you")};
    const Action inner = {.kind = ACTION_KILL};
    for (ActionKind kind = 0; kind < ACTION_KINDS; kind++) {
        Action action = {kind, .count = 1, .inner = &inner};
        Words words = wording_actions(&wording, &action, roles);
        if (kind == ACTION_TELL ? words.utf8 != NULL : !words.utf8 || strchr(words.utf8, '{'))
            fail_msg("`%s` is not worded", ACTIONS[kind].word);
        if (kind > ACTION_SWAP && !strcmp(words.utf8, "kills me")) fail_msg("`%s` has no phrase", ACTIONS[kind].word);
    }
}

static void every_stat_and_every_test_has_a_phrase(void **state) {
    Wording wording = wording_with(*state, "");
    for (int stat = 0; stat <= STAT_RESISTS; stat += stat < STAT_PRICE ? 1 : RULES_MAX_POOLS) {
        Boost boost = {0};
        boost.of[stat].percent = 10;
        assert_contains(wording_boost(&wording, &boost, (Parts){0}).utf8, " +10%");
    }
    const Test imp = {.kind = TEST_TYPE, .subject = 1};
    for (TestKind kind = 0; kind <= TEST_CARGO; kind++) {
        Test test = {kind, .subject = kind == TEST_FLAG, .left = &imp, .right = &imp};
        const char *text = wording_condition(&wording, &(Condition){.root = &test}).utf8;
        assert_true(text[0] && !strchr(text, '{'));
    }
}

static void upgrades_and_weapons_tell_their_numbers(void **state) {
    Wording wording = wording_with(
        *state, "[upgrade a]\naffects = demon\nonly = claw\ndamage = +2, +10%\nrange = +0.5\nprice = -20%\n[upgrade "
                "b]\nrequires = a\n"

                "[weapon a]\ndamage = 7\ndamage_type = frost\nburst = 2\nreload = 1.5\nrange = 8\nmin_range = 2\n"
                "hits = ground\nagainst = demon: +50%\naccuracy = 80%\ncost = 1 mana\non_hit = push 2");
    Sentences sentences = {0};
    wording_upgrade(&wording, &wording.rules->upgrades[0], &sentences);
    assert_string_equal(joined(&wording, &sentences),
                        "Damage +2 and +10%, range +0.5, cost −20% (only Claw).\nAffects: demon.\nNeeded for: B.");
    sentences.count = 0;
    wording_weapon(&wording, &wording.rules->weapons[0], &sentences);
    assert_string_equal(joined(&wording, &sentences),
                        "A: 2 × 7 frost damage every 1.5 s, range 2–8, only against ground.\n+50% against demon.\n"
                        "Costs 1 Mana, hits 80% of the time.\nOn a hit: throws the target back by 2.");
}

static void what_is_endless_or_long_is_cut_short(void **state) {
    assert_contains(ability_reads(*state, "do = heal 1, after 1: run a"), "…");
    const char *condition = "demon";
    for (int i = 0; i < 500; i++) condition = arena_format(*state, "%s or air", condition);
    const char *text = ability_reads(*state, arena_format(*state, "when = %s\ndo = heal 1", condition));
    assert_true(strstr(text, "air or …") && strlen(text) < 200);
}

static void a_translation_moves_the_parts_and_gets_its_own_capital(void **state) {
    static const char PO[] = "msgid \"restores {9} to {1}\"\nmsgstr \"лечит на {9} {1}\"\n";
    Wording wording = wording_with(*state, "[ability a]\ndo = heal 4");
    Language language;
    assert_true(language_parse(*state, "ru.po", PO, strlen(PO), &language, &(Diag){0}));
    wording.ui->language = &language;
    Sentences sentences = {0};
    wording_ability(&wording, &wording.rules->abilities[0], &sentences);
    assert_string_equal(joined(&wording, &sentences), "Лечит на 4 health itself.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(abilities_are_worded_from_their_actions),
        SCRATCH_TEST(every_action_that_a_player_can_notice_has_a_phrase),
        SCRATCH_TEST(every_stat_and_every_test_has_a_phrase),
        SCRATCH_TEST(upgrades_and_weapons_tell_their_numbers),
        SCRATCH_TEST(what_is_endless_or_long_is_cut_short),
        SCRATCH_TEST(a_translation_moves_the_parts_and_gets_its_own_capital),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
