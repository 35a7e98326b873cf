#include "base/decimal.h"
#include "rules/parser.h"
#include "rules/sample.h"
#include "rules/syntaxes.h"

#include <stdio.h>
#include <string.h>

#define PAGE MYRIAD_SOURCE_DIR "/docs/rules.md"

static const char *describe_value(Arena *arena, const RuleField *field) {
    if (!field->scale) return field->syntax->name;
    const char *range = arena_format(arena, "%s to %s", decimal_format(field->low, field->scale).text,
                                     decimal_format(field->high, field->scale).text);
    if (field->syntax->name) return arena_format(arena, "%s, %s", field->syntax->name, range);
    return field->scale == 1 ? arena_format(arena, "whole, %s", range) : range;
}

static const char *table_of(Arena *arena, const SectionSchema *section) {
    const char *table = "| key | value | default | meaning |\n|---|---|---|---|\n";
    for (const RuleField *field = section->fields; field < section->fields + section->field_count; field++)
        table = arena_format(arena, "%s| `%s` | %s | %s | %s |\n", table, field->key, describe_value(arena, field),
                             field->default_text ? field->default_text : "required", field->doc);
    return arena_format(arena, "%s\n", table);
}

static void its_tables_are_the_field_tables(void **state) {
    const char *page = scratch_read(*state, PAGE);
    int stale = 0;
    for (const SectionSchema *section = SECTIONS; section < SECTIONS + SECTION_KINDS; section++) {
        const char *table = table_of(*state, section);
        if (strstr(page, table)) continue;
        (void)printf("The table for [%s] should read:\n%s", section->keyword, table);
        stale++;
    }
    assert_int_equal(stale, 0);
}

static void the_effects_page_has_their_field_table(void **state) {
    const char *table = table_of(*state, &SECTIONS[SECTION_EFFECT]);
    const char *found = strstr(scratch_read(*state, MYRIAD_SOURCE_DIR "/docs/effects.md"), table);
    if (!found) (void)printf("The table should read:\n%s", table);
    assert_non_null(found);
}

static void its_examples_make_a_game_together(void **state) {
    static const char OPENING[] = "```ini\n";
    const char *text = "";
    for (const char *at = scratch_read(*state, PAGE); (at = strstr(at, OPENING));) {
        at += strlen(OPENING);
        text = arena_format(*state, "%s%.*s", text, (int)(strstr(at, "```") - at), at);
    }
    Rules rules = sample_parse(*state, text);
    assert_int_equal(sample_type(&rules, "veteran")->speed, sample_type(&rules, "trooper")->speed);
    assert_true(rules.resource_count && rules.ability_count && rules.modifier_count && rules.upgrade_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(its_tables_are_the_field_tables),
        SCRATCH_TEST(the_effects_page_has_their_field_table),
        SCRATCH_TEST(its_examples_make_a_game_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
