/* Puts conditions into words. */
#include "client/wording/wording.h"
#include "rules/terrain.h"

/* {1} is what a test names, or else the tests inside it, and {2} is its distance. A quantity is then compared. */
// NOLINTBEGIN(bugprone-suspicious-missing-comma): TR_LATER joins two literals
static const char *const TESTS[] = {
    [TEST_HAS] = TR_LATER("has {1}"),
    [TEST_OWNS] = TR_LATER("has {1}"),
    [TEST_COUNT] = TR_LATER("number of {1}"),
    [TEST_STOCK] = "{1}",
    [TEST_TIME] = TR_LATER("time"),
    [TEST_ON] = TR_LATER("on {1}"),
    [TEST_NEAR] = TR_LATER("within {2} of {1}"),
    [TEST_DISTANCE] = TR_LATER("distance"),
    [TEST_HIGHER] = TR_LATER("on higher ground"),
    [TEST_LOWER] = TR_LATER("on lower ground"),
    [TEST_TYPE] = "{1}",
    [TEST_TAG] = "{1}",
    [TEST_MODIFIER] = "{1}",
    [TEST_FLAG] = "{1}",
    [TEST_ENEMY] = TR_LATER("enemy"),
    [TEST_FRIEND] = TR_LATER("friendly"),
    [TEST_OWN] = TR_LATER("own"),
    [TEST_NEUTRAL] = TR_LATER("neutral"),
    [TEST_ITSELF] = TR_LATER("itself"),
    [TEST_MOVING] = TR_LATER("moving"),
    [TEST_IDLE] = TR_LATER("idle"),
    [TEST_FINISHED] = TR_LATER("finished"),
    [TEST_DAMAGED] = TR_LATER("damaged"),
    [TEST_INSIDE] = TR_LATER("inside another"),
    [TEST_HEALTH] = TR_LATER("health"),
    [TEST_POOL] = "{1}",
    [TEST_STACKS] = "{1}",
    [TEST_CARGO] = TR_LATER("cargo"),
};

static const char *const COMPARISONS[] = {
    [COMPARE_LESS] = TR_LATER("{1} below {2}"),    [COMPARE_LESS | COMPARE_EQUAL] = TR_LATER("{1} at most {2}"),
    [COMPARE_EQUAL] = TR_LATER("{1} exactly {2}"), [COMPARE_GREATER | COMPARE_EQUAL] = TR_LATER("{1} at least {2}"),
    [COMPARE_GREATER] = TR_LATER("{1} above {2}"), [COMPARE_LESS | COMPARE_GREATER] = TR_LATER("{1} other than {2}"),
};

/* The tests that give a set of units its noun. */
static const char *const NOUNS[COUNT_OF(TESTS)] = {
    [TEST_ENEMY] = TR_LATER("enemies"),
    [TEST_FRIEND] = TR_LATER("friends"),
    [TEST_OWN] = TR_LATER("own units"),
    [TEST_NEUTRAL] = TR_LATER("neutral units"),
};

static const char *const ENGINE_TAGS[ENGINE_TAG_COUNT] = {
    [TAG_GROUND] = TR_LATER("ground"), [TAG_AIR] = TR_LATER("air"), [TAG_BUILDING] = TR_LATER("building")};

static const char *const TERRAINS[TERRAIN_FIRST_OWN] = {
    [TERRAIN_GRASS] = TR_LATER("grass"),
    [TERRAIN_DIRT] = TR_LATER("dirt"),
    [TERRAIN_SAND] = TR_LATER("sand"),
    [TERRAIN_ROCK] = TR_LATER("rock"),
    [TERRAIN_SHALLOW_WATER] = TR_LATER("shallow water"),
    [TERRAIN_DEEP_WATER] = TR_LATER("deep water"),
    [TERRAIN_FOREST] = TR_LATER("forest"),
    [TERRAIN_CRAGS] = TR_LATER("crags"),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

typedef struct Speaker {
    const Wording *wording;
    bool lists_needs; /* what a player has is only named, since "Requires:" goes before it */
    int tests_left;
    const Test *noun; /* the test that has been said already, as a noun */
} Speaker;

/* NOLINTBEGIN(misc-no-recursion): a condition has a bounded number of tests */
static Words say(Speaker *speaker, const Test *test, TestKind outer);

static const Test *find_noun(const Test *test) {
    if (test->kind != TEST_AND) return !test->of_self && NOUNS[test->kind] ? test : NULL;
    const Test *left = find_noun(test->left);
    return left ? left : find_noun(test->right);
}

static Words say_units(Speaker *speaker, const Test *test) {
    Ui *ui = speaker->wording->ui;
    const Test *outer_noun = speaker->noun;
    speaker->noun = test ? find_noun(test) : NULL;
    Words noun = speaker->noun ? words_translate(ui, NOUNS[speaker->noun->kind]) : TR(ui, "units");
    Words rest = test ? say(speaker, test, TEST_CONSTANT) : (Words){0};
    speaker->noun = outer_noun;
    return rest.utf8 ? TR(ui, "{1} ({2})", noun, rest) : noun;
}

static Words say_subject(Speaker *speaker, const Test *test) {
    const Wording *wording = speaker->wording;
    const Rules *rules = wording->rules;
    int32_t subject = test->subject;
    switch (test->kind) {
    case TEST_HAS:
    case TEST_TYPE: return wording_title(wording, product_label(rules, subject));
    case TEST_OWNS:
    case TEST_COUNT: return say(speaker, test->left, TEST_NOT);
    case TEST_NEAR: return say_units(speaker, test->left);
    case TEST_STOCK: return wording_title(wording, rules->resources[subject].label);
    case TEST_ON:
        return subject < TERRAIN_FIRST_OWN && !rules_terrain(rules)->types[subject].has_title
                   ? words_translate(wording->ui, TERRAINS[subject])
                   : wording_title(wording, rules_terrain(rules)->types[subject].label);
    case TEST_TAG:
        return words_translate(wording->ui, subject < ENGINE_TAG_COUNT ? ENGINE_TAGS[subject] : rules->tags[subject]);
    case TEST_MODIFIER:
    case TEST_STACKS: return wording_title(wording, rules->modifiers[subject].label);
    case TEST_FLAG: return wording_flag(wording->ui, (uint32_t)subject);
    case TEST_POOL: return wording_title(wording, rules->pools[subject].label);
    default: return words_verbatim("");
    }
}

static Words say_value(Ui *ui, const Test *test) {
    if (test->in_percent) return TR(ui, "{1}%", words_number(ui, test->value));
    if (test->kind == TEST_TIME) return words_duration(ui, test->value / TICKS_PER_SECOND);
    bool is_fixed = test->kind == TEST_POOL || test->kind == TEST_DISTANCE || test->kind == TEST_NEAR;
    return is_fixed ? wording_fixed(ui, test->value) : words_number(ui, test->value);
}

static Words say_plain(Speaker *speaker, const Test *test) {
    Ui *ui = speaker->wording->ui;
    if (test->kind == TEST_CONSTANT) return test->subject ? TR(ui, "any") : TR(ui, "none");
    Words subject = say_subject(speaker, test);
    if (!subject.utf8) return subject;
    Words value = say_value(ui, test);
    if (speaker->lists_needs && (test->kind == TEST_HAS || test->kind == TEST_OWNS)) return subject;
    Words said = words_fill(ui, words_translate(ui, TESTS[test->kind]), (const Words[]){subject, value, {0}});
    if (test->compare)
        said = words_fill(ui, words_translate(ui, COMPARISONS[test->compare]), (const Words[]){said, value, {0}});
    return test->of_self && (int)test->kind >= FIRST_PLACE_TEST ? TR(ui, "self: {1}", said) : said;
}

/* Zeroed if nothing is left to say. `outer` is the test that this is a part of, or TEST_CONSTANT. */
static Words say(Speaker *speaker, const Test *test, TestKind outer) {
    Ui *ui = speaker->wording->ui;
    if (test == speaker->noun || speaker->tests_left < 0) return (Words){0};
    if (test->kind == TEST_NOT) {
        Words inner = say(speaker, test->left, TEST_NOT);
        return inner.utf8 ? TR(ui, "not {1}", inner) : inner;
    }
    if (test->kind != TEST_AND && test->kind != TEST_OR)
        return speaker->tests_left-- ? say_plain(speaker, test) : words_verbatim("…");
    if (test->left == speaker->noun || test->right == speaker->noun)
        return say(speaker, test->left == speaker->noun ? test->right : test->left, outer);
    Words left = say(speaker, test->left, test->kind);
    Words right = say(speaker, test->right, test->kind);
    if (!left.utf8 || !right.utf8) return left.utf8 ? left : right;
    Words both = test->kind == TEST_AND ? TR(ui, "{1} and {2}", left, right) : TR(ui, "{1} or {2}", left, right);
    bool is_clear = outer == TEST_CONSTANT || outer == test->kind;
    return is_clear ? both : words_fill(ui, words_verbatim("({1})"), (const Words[]){both, {0}});
}
/* NOLINTEND(misc-no-recursion) */

static Words say_whole(Speaker speaker, const Condition *condition) {
    Words said = condition ? say(&speaker, condition->root, TEST_CONSTANT) : TR(speaker.wording->ui, "any");
    return said.utf8 ? said : words_verbatim("…");
}

Words wording_condition(const Wording *wording, const Condition *condition) {
    return say_whole((Speaker){wording, .tests_left = MAX_WORDED_TESTS}, condition);
}

Words wording_requirement(const Wording *wording, const Condition *condition) {
    return say_whole((Speaker){wording, .lists_needs = true, .tests_left = MAX_WORDED_TESTS}, condition);
}

Words wording_units(const Wording *wording, const Condition *condition) {
    return say_units(&(Speaker){wording, .tests_left = MAX_WORDED_TESTS}, condition ? condition->root : NULL);
}
