#include "base/decimal.h"
#include "rules/fields.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

#define UNIT "[unit a]\nhealth = 1\n"
#define WEAPON "[weapon w]\ndamage = 1\nrange = 1\n"

static const char SAMPLE[] =
    "# Both kinds of comment.\n[unit Walker] ; on legs\nhealth = 120\narmour=2\nradius = 0.75\n"
    "speed = 2.5\nsight = 3\nleash = 4.5\nweapon = Mortar\n\n"
    "[ weapon mortar ]\ndamage = 30\nrange = 20 # past its sight\nreload = 2.5\n"
    "projectile_speed = 14\nsplash = 1.25\n";

static bool try_parse(Arena *arena, const char *text, Rules *rules, Diag *diag) {
    return rules_parse(arena, &(RulesFile){"f", text, strlen(text)}, 1, rules, diag);
}

static Rules parse(Arena *arena, const char *text) {
    Rules rules;
    Diag diag = {0};
    if (!try_parse(arena, text, &rules, &diag)) fail_msg("%s", diag.text);
    return rules;
}

static void assert_within_bounds(const UnitType *type) {
    assert_in_range(type->radius, RULES_MIN_RADIUS, RULES_MAX_RADIUS);
    assert_in_range(type->speed, 0, RULES_MAX_SPEED);
    assert_in_range(type->health, 1, RULES_MAX_HEALTH);
    assert_in_range(type->sight, 1, RULES_MAX_SIGHT);
    if (!type->weapon) return;
    assert_in_range(type->weapon->range, 0, RULES_MAX_RANGE);
    assert_in_range(type->weapon->splash, 0, RULES_MAX_SPLASH);
    assert_in_range(type->weapon->reload_ticks, 1, RULES_MAX_RELOAD_TICKS);
}

static bool parse_and_check_bounds(Arena *arena, const char *text, size_t size, Diag *diag) {
    Rules rules;
    if (!rules_parse(arena, &(RulesFile){"f", text, size}, 1, &rules, diag)) return false;
    for (int32_t type = 0; type < rules.type_count; type++) assert_within_bounds(&rules.types[type]);
    return true;
}

static void every_key_sets_its_own_field_however_the_file_was_saved(void **state) {
    (void)state;
    Arena arena = {0};
    for (int style = 0; style < STYLE_COUNT; style++) {
        Rules rules = parse(&arena, text_restyle(&arena, SAMPLE, (TextStyle)style));
        assert_int_equal(rules.type_count, 1);
        const UnitType *type = rules.types;
        assert_string_equal(type->name, "walker");
        assert_true(type->health == 120 && type->armour == 2 && type->radius == 768);
        assert_true(type->speed == 2560 && type->sight == 3 && type->leash == 4608);
        const Weapon *weapon = type->weapon;
        assert_string_equal(weapon->name, "mortar");
        assert_true(weapon->damage == 30 && weapon->range == 20480 && weapon->reload_ticks == 75);
        assert_true(weapon->projectile_speed == 14336 && weapon->splash == 1280);
    }
    arena_free(&arena);
}

static void keys_that_are_left_out_take_their_defaults(void **state) {
    (void)state;
    Arena arena = {0};
    Rules rules = parse(&arena, UNIT "[unit b]\nhealth = 1\nweapon = w\n" WEAPON);
    const UnitType *bare = &rules.types[0];
    assert_true(bare->radius == 384 && bare->speed == 0 && bare->sight == 8 && bare->leash == 8192 && !bare->armour);
    assert_null(bare->weapon);
    const Weapon *weapon = rules.types[1].weapon;
    assert_true(weapon->reload_ticks == TICKS_PER_SECOND && !weapon->projectile_speed && !weapon->splash);
    arena_free(&arena);
}

static void files_refer_to_each_other_and_their_order_does_not_matter(void **state) {
    (void)state;
    static const char ZEBRA[] = "[unit zebra]\nhealth = 9\nweapon = w\n";
    const RulesFile files[] = {
        {"z", ZEBRA, sizeof ZEBRA - 1}, {"a", UNIT WEAPON, sizeof UNIT WEAPON - 1}, {"z", ZEBRA, sizeof ZEBRA - 1}};
    Arena arena = {0};
    Rules rules;
    Diag diag = {0};
    for (int first = 0; first < 2; first++) {
        assert_true(rules_parse(&arena, files + first, 2, &rules, &diag));
        assert_int_equal(rules_find_type(&rules, "a"), 0);
        assert_int_equal(rules_find_type(&rules, "Zebra"), 1);
        assert_int_equal(rules_find_type(&rules, "w"), -1);
        assert_string_equal(rules.types[1].weapon->name, "w");
    }
    assert_false(rules_parse(&arena, files, 3, &rules, &diag));
    assert_fault(&diag, "z:1:7", "already defined at z:1");
    arena_free(&arena);
}

static void a_fault_gets_one_message_with_its_place_and_cause(void **state) {
    (void)state;
    static const Fault FAULTS[] = {
        {"health = 1\nspeed = 1\n", "f:1:1", "expected a heading"},
        {"[unit a\nhealth = 1\n", "f:1:1", "expected a heading"},
        {"[unti a]\nhealth = 1\n", "f:1:2", "did you mean `unit`?"},
        {"[unit]\n", "f:1:6", "the name is missing"},
        {"[unit big tank]\n", "f:1:7", "may hold only"},
        {"[unit a] health = 1\n", "f:1:10", "unexpected"},
        {"[weapon none]\n", "f:1:9", "reserved"},
        {"[unit a]\n", "f:1:7", "needs a line `health = ...`"},
        {"[unit a]\nhelth = 1\n", "f:2:1", "did you mean `health`?"},
        {UNIT "armor = 1\n", "f:3:1", "did you mean `armour`?"},
        {UNIT "damage = 1\n", "f:3:1", "the choices are health, armour"},
        {UNIT "speed: 1\n", "f:3:1", "expected `key = value`"},
        {UNIT "HEALTH = 2\n", "f:3:1", "already set on line 2"},
        {UNIT "speed =\n", "f:3:8", "speed is missing"},
        {UNIT "speed = 2,5\n", "f:3:9", "no comma"},
        {UNIT "speed = 2 tiles\n", "f:3:9", "plain number"},
        {UNIT "speed = 12.1\n", "f:3:9", "from 0 to 12"},
        {UNIT "radius = 0\n", "f:3:10", "from 0.125 to 2"},
        {UNIT "sight = 8.5\n", "f:3:9", "whole number"},
        {UNIT "weapon = rifel\n[weapon rifle]\ndamage = 1\nrange = 1\n", "f:3:10", "did you mean `rifle`?"},
        {UNIT "[unit A]\nhealth = 1\n", "f:3:7", "already defined at f:1"},
        {WEAPON "reload = 0.01\n", "f:4:10", "from 0.03 to 600"},
        {WEAPON "projectile_speed = 0.5\n", "f:4:20", "at least 1, or 0"},
    };
    assert_faults(parse_and_check_bounds, FAULTS, COUNT_OF(FAULTS));
}

static void one_unit_past_the_limit_is_refused(void **state) {
    (void)state;
    Arena arena = {0};
    Diag diag = {0};
    const char *text = "";
    for (int type = 0; type < RULES_MAX_TYPES; type++)
        text = arena_format(&arena, "%s[unit u%d]\nhealth=1\n", text, type);
    assert_int_equal(parse(&arena, text).type_count, RULES_MAX_TYPES);
    assert_false(try_parse(&arena, arena_format(&arena, "%s" UNIT, text), &(Rules){0}, &diag));
    assert_fault(&diag, "f:513:7", "at most 256");
    arena_free(&arena);
}

static void damaged_rules_are_either_explained_or_within_bounds(void **state) {
    (void)state;
    assert_damage_is_explained(parse_and_check_bounds, SAMPLE);
}

static const char *reference_row(Arena *arena, const Field *field) {
    const char *range = field->scale ? arena_format(arena, "%s to %s", decimal_format(field->low, field->scale).text,
                                                    decimal_format(field->high, field->scale).text)
                                     : "a name";
    return arena_format(arena, "| `%s` | %s | %s | %s |\n", field->key, range,
                        field->preset ? field->preset : "required", field->doc);
}

static void the_reference_in_the_docs_is_what_the_field_tables_say(void **state) {
    Arena *arena = *state;
    const char *page = scratch_read(arena, MYRIAD_SOURCE_DIR "/docs/rules.md");
    for (const Section *section = SECTIONS; section < SECTIONS + SECTION_KINDS; section++) {
        const char *table = "|---|\n";
        for (int index = 0; index < section->field_count; index++)
            table = arena_format(arena, "%s%s", table, reference_row(arena, &section->fields[index]));
        assert_contains(page, arena_format(arena, "%s\n", table));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_sets_its_own_field_however_the_file_was_saved),
        cmocka_unit_test(keys_that_are_left_out_take_their_defaults),
        cmocka_unit_test(files_refer_to_each_other_and_their_order_does_not_matter),
        cmocka_unit_test(a_fault_gets_one_message_with_its_place_and_cause),
        cmocka_unit_test(one_unit_past_the_limit_is_refused),
        cmocka_unit_test(damaged_rules_are_either_explained_or_within_bounds),
        SCRATCH_TEST(the_reference_in_the_docs_is_what_the_field_tables_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
