#include "base/decimal.h"
#include "rules/parser.h"
#include "rules/sample.h"
#include "rules/syntaxes.h"

#include <stdio.h>
#include <string.h>

#define PAGE MYRIAD_SOURCE_DIR "/docs/rules.md"
#define MECHANICS_PAGE MYRIAD_SOURCE_DIR "/docs/mechanics.md"

static const char *describe_value(Arena *arena, const RuleField *field) {
    if (field->syntax->needs_sign && !field->high)
        return field->syntax->read_member ? "percentages by resource" : "percent";
    if (!field->scale || (field->syntax->name && field->low == -field->high)) return field->syntax->name;
    const char *range = arena_format(arena, "%s to %s", decimal_format(field->low, field->scale).text,
                                     decimal_format(field->high, field->scale).text);
    if (field->syntax->name) return arena_format(arena, "%s, %s", field->syntax->name, range);
    return field->scale == 1 ? arena_format(arena, "whole, %s", range) : range;
}

static int upgrade_field(const char *key) {
    return section_find_field(&SECTIONS[SECTION_UPGRADE], span_of(key));
}

/* Upgrades, factions and modifiers share their keys for stats, which have a table of their own. */
static const char *table_of(Arena *arena, const SectionSchema *section, bool of_stats) {
    bool has_stats = section_find_field(section, span_of("only")) >= 0;
    const char *table = "| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const RuleField *field = section->fields; field < section->fields + section->field_count; field++)
        if (of_stats == (has_stats && upgrade_field(field->key) >= upgrade_field("affects")))
            table = arena_format(arena, "%s| `%s` | %s | %s | %s |\n", table, field->key, describe_value(arena, field),
                                 field->default_text ? field->default_text : "required", field->doc);
    return arena_format(arena, "%s\n", table);
}

static int count_if_stale(const char *page, const char *name, const char *table) {
    if (!strstr(page, table)) (void)printf("The table for [%s] should read:\n%s", name, table);
    return !strstr(page, table);
}

static void its_tables_are_the_field_tables(void **state) {
    const char *page = scratch_read(*state, PAGE);
    int stale = count_if_stale(page, "stats", table_of(*state, &SECTIONS[SECTION_UPGRADE], true));
    for (const SectionSchema *section = SECTIONS; section < SECTIONS + SECTION_KINDS; section++)
        stale += count_if_stale(page, section->keyword, table_of(*state, section, false));
    assert_int_equal(stale, 0);
}

static void the_effects_page_has_their_field_table(void **state) {
    const char *page = scratch_read(*state, MYRIAD_SOURCE_DIR "/docs/effects.md");
    assert_false(count_if_stale(page, "effect", table_of(*state, &SECTIONS[SECTION_EFFECT], false)));
}

static void the_mechanics_page_has_the_table_of_actions(void **state) {
    const char *table = "| action | does |\n|---|---|\n";
    for (const ActionSchema *action = ACTIONS; action < ACTIONS + ACTION_KINDS; action++) {
        const char *colon = strchr(action->pattern, ':');
        int size = colon ? int_max((int)(colon - action->pattern) - 1, 0) : (int)strlen(action->pattern);
        table = arena_format(*state, "%s| `%s%s%.*s%s` | %s |\n", table, action->word, size ? " " : "", size,
                             action->pattern, colon ? ":" : "", action->doc);
    }
    assert_false(count_if_stale(scratch_read(*state, MECHANICS_PAGE), "actions", arena_format(*state, "%s\n", table)));
}

static Rules examples_of(void **state, const char *page) {
    static const char OPENING[] = "```ini\n";
    const char *text = "";
    for (const char *at = scratch_read(*state, page); (at = strstr(at, OPENING));) {
        at += strlen(OPENING);
        text = arena_format(*state, "%s%.*s", text, (int)(strstr(at, "```") - at), at);
    }
    return sample_parse(*state, text);
}

static void its_examples_make_a_game_together(void **state) {
    assert_true(examples_of(state, MECHANICS_PAGE).action_count > 0);
    Rules rules = examples_of(state, PAGE);
    assert_int_equal(sample_type(&rules, "veteran")->speed, sample_type(&rules, "trooper")->speed);
    assert_true(rules.resource_count && rules.ability_count && rules.modifier_count && rules.upgrade_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(its_tables_are_the_field_tables),
        SCRATCH_TEST(the_effects_page_has_their_field_table),
        SCRATCH_TEST(the_mechanics_page_has_the_table_of_actions),
        SCRATCH_TEST(its_examples_make_a_game_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
