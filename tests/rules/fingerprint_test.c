#include "rules/parser.h"
#include "rules/sample.h"
#include "rules/syntaxes.h"

#include <string.h>

/* The fingerprint of the sample, with the first `old` in it replaced. */
static uint64_t fingerprint_with(Arena *arena, const char *old, const char *new) {
    const char *at = strstr(SAMPLE_RULES, old);
    assert_non_null(at);
    return sample_parse(arena,
                        arena_format(arena, "%.*s%s%s", (int)(at - SAMPLE_RULES), SAMPLE_RULES, new, at + strlen(old)))
        .fingerprint;
}

static void it_is_the_same_however_the_file_was_saved(void **state) {
    uint64_t plain = sample_parse(*state, SAMPLE_RULES).fingerprint;
    for (int style = 0; style < STYLE_COUNT; style++)
        assert_int_equal(sample_parse(*state, text_restyle(*state, SAMPLE_RULES, (TextStyle)style)).fingerprint, plain);
    assert_int_equal(fingerprint_with(*state, "speed = 2.5", "speed = +2.50"), plain);
    assert_int_equal(fingerprint_with(*state, "keep, steel", "\"keep, steel\""), plain);
    assert_int_equal(fingerprint_with(*state, "crew = 3", "crew = 3\nsight = 8\n"), plain);
}

static bool is_outside_the_match(const char *line) {
    static const char *const KEYS[] = {"title ",         "about ",         "model ",        "sound ",
                                       "voice ",         "colour ",        "effect ",       "death_effect ",
                                       "muzzle_effect ", "tracer_effect ", "trail_effect ", "impact_effect ",
                                       "move_effect ",   "arm_model ",     "generated_as "};
    for (int index = 0; index < COUNT_OF(KEYS); index++)
        if (!strncmp(line, KEYS[index], strlen(KEYS[index]))) return true;
    return false;
}

/* No line of the sample repeats a default, so to leave one out is to change a value, if the rest can do without it. */
static void leave_out_each_line(void **state, const char *sample) {
    uint64_t plain = sample_parse(*state, sample).fingerprint;
    int compared = 0;
    for (const char *line = sample, *next; *line; line = next) {
        next = strchr(line, '\n') + 1;
        const char *text = arena_format(*state, "%.*s%s", (int)(line - sample), sample, next);
        Rules rules;
        if (strchr("#[\n", *line) || !sample_try(*state, text, &rules, &(Diag){0})) continue;
        compared++;
        if ((rules.fingerprint == plain) != is_outside_the_match(line))
            fail_msg("wrong for %.*s", (int)(next - line), line);
    }
    assert_true(compared > 70);
}

static void it_changes_with_every_key_that_bears_on_a_match_and_no_other(void **state) {
    leave_out_each_line(state, SAMPLE_RULES);
    leave_out_each_line(state, SAMPLE_MECHANICS);
    uint64_t plain = sample_parse(*state, SAMPLE_RULES).fingerprint;
    static const char *const NEEDED[][2] = {
        {"health = 120", "health = 121"}, {"speed = 2.5", "speed = 2.6"},  {"footprint = 4", "footprint = 5"},
        {"1500 gold", "1501 gold"},       {"1500 gold", "1500 wood"},      {"damage = 30", "damage = 31"},
        {"range = 20", "range = 21"},     {"metal, building", "building"}, {"heavy, metal", "metal, heavy"},
        {"hatch, burst", "burst, hatch"}, {"[unit mine]", "[unit mines]"}, {"3 walker", "4 walker"},
    };
    for (int index = 0; index < COUNT_OF(NEEDED); index++)
        assert_int_not_equal(fingerprint_with(*state, NEEDED[index][0], NEEDED[index][1]), plain);
}

static bool sample_sets(const char *sample, const SectionSchema *section, const RuleField *field) {
    bool inside = false;
    for (const char *line = sample; *line; line = strchr(line, '\n') + 1) {
        if (*line == '[') inside = !strncmp(line + strspn(line, "[ "), section->keyword, strlen(section->keyword));
        if (inside && strcspn(line, " =") == strlen(field->key) && !strncmp(line, field->key, strlen(field->key)))
            return true;
    }
    return false;
}

static bool a_sample_sets(const SectionSchema *section, const RuleField *field) {
    return sample_sets(SAMPLE_RULES, section, field) || sample_sets(SAMPLE_MECHANICS, section, field);
}

/* The keys of stats are the same rows in the three sections that have them. */
static bool is_stat(const SectionSchema *section, const RuleField *field) {
    const SectionSchema *upgrade = &SECTIONS[SECTION_UPGRADE];
    return section_find_field(section, span_of("only")) >= 0 &&
           section_find_field(upgrade, span_of(field->key)) >= section_find_field(upgrade, span_of("affects"));
}

/* interface_test.c, terrain_test.c and model_sections_test.c have these. */
static bool is_tested_apart(const SectionSchema *section, const RuleField *field) {
    return section == &SECTIONS[SECTION_INTERFACE] || section == &SECTIONS[SECTION_TERRAIN] ||
           section == &SECTIONS[SECTION_SCENERY] || section == &SECTIONS[SECTION_MODEL] ||
           field->syntax == &SYNTAX_PICTURE || field->syntax == &SYNTAX_OWN_SPEEDS;
}

static void the_sample_sets_every_key(void **state) {
    (void)state;
    for (const SectionSchema *section = SECTIONS; section < SECTIONS + SECTION_KINDS; section++)
        for (const RuleField *field = section->fields; field < section->fields + section->field_count; field++)
            if (!is_tested_apart(section, field) &&
                !a_sample_sets(is_stat(section, field) ? &SECTIONS[SECTION_UPGRADE] : section, field))
                fail_msg("no [%s] sets `%s`", section->keyword, field->key);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_is_the_same_however_the_file_was_saved),
        SCRATCH_TEST(it_changes_with_every_key_that_bears_on_a_match_and_no_other),
        cmocka_unit_test(the_sample_sets_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
