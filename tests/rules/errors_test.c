#include "rules/parser.h"
#include "rules/sample.h"
#include "rules/syntaxes.h"

#define ORE "[resource ore]\n"
#define POOL "[pool mana]\n"
#define ABILITIES                                                                                          \
    "[ability b]\n[ability c]\n[ability d]\n[ability e]\n[ability f]\n[ability g]\n[ability h]\n[ability " \
    "i]\n[ability j]\n"
#define HUT "[unit hut]\nhealth = 1\nfootprint = 2\n"

static void assert_within_bounds(const Rules *rules, const UnitType *type) {
    assert_in_range(type->radius, RULES_MIN_RADIUS,
                    type->footprint ? rules_footprint_radius(RULES_MAX_FOOTPRINT) : RULES_MAX_RADIUS);
    assert_in_range(type->speed, 0, type->footprint ? 0 : RULES_MAX_SPEED);
    assert_in_range(type->health, 1, RULES_MAX_HEALTH);
    assert_in_range(type->sight, 1, RULES_MAX_SIGHT);
    assert_true(type->label.title && type->label.about && type->model.path);
    assert_true(!type_is_deposit(type) || (type->footprint && type->deposit.resource < rules->resource_count));
    for (int32_t index = 0; index < type->builds.count; index++)
        assert_true(!product_is_upgrade(type->builds.items[index]) &&
                    rules->types[type->builds.items[index]].footprint);
    if (!type->weapon) return;
    assert_in_range(type->weapon->range, 0, RULES_MAX_RANGE);
    assert_in_range(type->weapon->splash, 0, RULES_MAX_SPLASH);
    assert_in_range(type->weapon->reload_ticks, 1, RULES_MAX_RELOAD_TICKS);
}

static bool parse_and_check_bounds(Arena *arena, const char *text, size_t size, Diag *diag) {
    Rules rules;
    if (!rules_parse(arena, &(TextFile){"f", text, size}, 1, &rules, diag)) return false;
    for (int32_t type = 0; type < rules.type_count; type++) assert_within_bounds(&rules, &rules.types[type]);
    return true;
}

static const Error LINES[] = {
    {"health = 1\nspeed = 1\n", "f:1:1", "expected a heading"},
    {"[unit a\nhealth = 1\n", "f:1:1", "expected a heading"},
    {"[unti a]\nhealth = 1\n", "f:1:2", "did you mean `unit`?"},
    {"[unit]\n", "f:1:6", "the name is missing"},
    {"[unit big tank]\n", "f:1:7", "may hold only"},
    {"[unit a] health = 1\n", "f:1:10", "unexpected"},
    {"[weapon none]\n", "f:1:9", "reserved"},
    {"[game mine]\n", "f:1:7", "takes no name"},
    {"[game]\n[game]\n", "f:2:2", "already defined at f:1"},
    {"[game]\ninherits = a\n", "f:2:1", "expected a key of `[game]`"},
    {"[unit a]\n", "f:1:7", "needs a line `health = ...`"},
    {"[unit a]\nhelth = 1\n", "f:2:1", "did you mean `health`?"},
    {UNIT "armor = 1\n", "f:3:1", "did you mean `armour`?"},
    {UNIT "inherit = b\n", "f:3:1", "did you mean `inherits`?"},
    {UNIT "colourful = 1\n", "f:3:1", "the choices are health, armour"},
    {UNIT "speed: 1\n", "f:3:1", "expected `key = value`"},
    {UNIT "HEALTH = 2\n", "f:3:1", "already set on line 2"},
    {UNIT "[unit A]\nhealth = 1\n", "f:3:7", "already defined at f:1"},
    {UNIT "[upgrade a]\n", "f:3:10", "cannot share a name"},
    {"[upgrade a]\n" UNIT, "f:2:7", "cannot share a name"},
};

static const Error VALUES[] = {
    {UNIT "speed =\n", "f:3:8", "speed is missing"},
    {UNIT "speed = 2,5\n", "f:3:9", "no comma"},
    {UNIT "speed = 2 tiles\n", "f:3:9", "plain number"},
    {UNIT "speed = 12.1\n", "f:3:9", "from 0 to 12"},
    {UNIT "radius = 0\n", "f:3:10", "from 0.125 to 2"},
    {UNIT "sight = 8.5\n", "f:3:9", "whole number"},
    {UNIT "flies = maybe\n", "f:3:9", "`yes` or `no`"},
    {UNIT "title =\n", "f:3:8", "title is missing"},
    {UNIT "about = caf\xe9 noir\n", "f:3:12", "not UTF-8"},
    {UNIT "about = a\x1b\n", "f:3:10", "control code"},
    {UNIT "model = ../a.glb\n", "f:3:9", "inside the game's folder"},
    {UNIT "model = models\\..\\..\\a.glb\n", "f:3:9", "inside the game's folder"},
    {UNIT "model = C:\\a.glb\n", "f:3:9", "inside the game's folder"},
    {WEAPON "sound = /a.wav\n", "f:4:9", "inside the game's folder"},
    {WEAPON "reload = 0.01\n", "f:4:10", "from 0.03 to 600"},
    {WEAPON "projectile_speed = 0.5\n", "f:4:20", "at least 1, or 0"},
    {WEAPON "hits = ground, sea\n", "f:4:16", "the choices are ground, air"},
    {WEAPON "hits = none\n", "f:4:8", "must hit"},
    {ORE "colour = orange\n", "f:2:10", "six hex digits"},
    {ORE "colour = #fa0\n", "f:2:10", "six hex digits"},
    {"[ability x]\ntrigger = puls\n", "f:2:11", "did you mean `pulse`?"},
    {"[ability x]\nwhom = enemis\n", "f:2:8", "did you mean `enemies`?"},
    {"[modifier m]\nspeed = 0.5\n", "f:2:9", "such as `+2` or `+20%`"},
    {"[modifier m]\nfire_rate = +2\n", "f:2:13", "in percent"},
    {"[modifier m]\nspeed = +1,5\n", "f:2:11", "unexpected"},
    {"[modifier m]\nspeed = -101%\n", "f:2:9", "from -100 to 1000"},
};

static const Error REFERENCES[] = {
    {UNIT "weapon = rifel\n[weapon rifle]\ndamage = 1\nrange = 1\n", "f:3:10", "did you mean `rifle`?"},
    {UNIT "abilities = x\n", "f:3:13", "no ability is called `x`"},
    {WEAPON "applies = m\n", "f:4:11", "no modifier is called `m`"},
    {UNIT "requires = a, hutt\n" HUT, "f:3:15", "did you mean `hut`?"},
    {UNIT "requires = a hut a\n" HUT, "f:3:14", "a list needs commas"},
    {UNIT "requires = a,, hut\n" HUT, "f:3:14", "is missing"},
    {UNIT "makes = a, A\n", "f:3:12", "in this list twice"},
    {UNIT "requires =\n", "f:3:11", "write `none`"},
    {UNIT "cost = 50\n" ORE, "f:3:8", "an amount and then a resource"},
    {UNIT "cost = ore 50\n" ORE, "f:3:8", "an amount and then a resource"},
    {UNIT "cost = 1,500 ore\n" ORE, "f:3:8", "an amount and then a resource"},
    {UNIT "cost = -5 ore\n" ORE, "f:3:8", "from 0 to 1000000"},
    {UNIT "cost = 5 ores\n" ORE, "f:3:10", "did you mean `ore`?"},
    {HUT "holds = 5 ore, 5 ore\n" ORE, "f:4:16", "at most 1"},
    {UNIT "abilities = b, c, d, e, f, g, h, i, j\n" ABILITIES, "f:3:37", "at most 8"},
    {UNIT "[ability x]\nspawns = 65 a\n", "f:4:10", "from 1 to 64"},
    {UNIT "[game]\nstart = 0 a\n", "f:4:9", "from 1 to 10000"},
    {UNIT "tags = air\n", "f:3:8", "follows from `flies`"},
    {UNIT "tags = all\n", "f:3:8", "reserved"},
    {UNIT "tags = light armour\n", "f:3:8", "may hold only"},
    {UNIT "tags = heavy\n[upgrade u]\naffects = heavvy\n", "f:5:11", "did you mean `heavy`?"},
};

static const Error INHERITANCE[] = {
    {"[unit a]\ninherits = a\n", "f:2:12", "goes in a circle"},
    {"[unit a]\ninherits = b\n[unit b]\ninherits = c\n[unit c]\ninherits = a\n[unit d]\ninherits = b\n", "f:6:12",
     "`a` leads back to `c`"},
    {"[unit b]\ninherits = hutt\n" HUT, "f:2:12", "did you mean `hut`?"},
    {"[unit b]\ninherits = w\n" WEAPON, "f:2:12", "no unit is called `w`"},
    {"[unit b]\ninherits =\n", "f:2:11", "is missing"},
    {"[unit b]\ninherits = none\n", "f:1:7", "needs a line `health"},
    {"[unit a]\n[unit b]\ninherits = a\n", "f:1:7", "needs a line `health"},
    {UNIT "speed = 99\n[unit b]\ninherits = a\n", "f:3:9", "from 0 to 12"},
    {UNIT "speed = 1\n[unit b]\ninherits = a\nfootprint = 2\n", "f:6:13", "needs `speed = 0`"},
};

static const Error CONFLICTS[] = {
    {HUT "speed = 1\n", "f:4:9", "needs `speed = 0`"},
    {HUT "flies = yes\n", "f:4:9", "needs `flies = no`"},
    {HUT "radius = 1\n", "f:4:10", "leave `radius` out"},
    {UNIT "builds = hut\n" HUT, "f:3:10", "needs a `speed`"},
    {UNIT "gathers = ore\n" ORE, "f:3:11", "needs a `speed`"},
    {UNIT "accepts = ore\n" ORE, "f:3:11", "needs a `footprint`"},
    {UNIT "holds = 5 ore\n" ORE, "f:3:9", "needs a `footprint`"},
    {UNIT "load = 5\n", "f:3:8", "set on the deposit"},
    {UNIT "crew = 5\n", "f:3:8", "set on the deposit"},
    {UNIT "makes = hut\n" HUT, "f:3:9", "belongs in `builds`"},
    {UNIT "speed = 1\nbuilds = u\n[upgrade u]\n", "f:4:10", "belongs in `makes`"},
    {WEAPON "bonus = 2\n", "f:4:9", "needs `bonus_against`"},
    {HUT "[ability x]\nspawns = hut\n", "f:5:10", "cannot spawn"},
    {"[ability x]\ntrigger = pulse\nrange = 3\n", "f:3:9", "its reach is its `area`"},
};

static const Error CHANGES[] = {
    {HUT "[change unit hutt]\nhealth = 2\n", "f:4:14", "did you mean `hut`?"},
    {HUT "[chnage unit hut]\nhealth = 2\n", "f:4:2", "did you mean `change`?"},
    {HUT "[unit hut]\nhealth = 2\n", "f:4:7", "write `[change unit hut]`"},
    {UNIT "[change unit a]\nhealth = 2\n[change unit a]\nhealth = 3\n", "f:6:10", "already changed at f:4"},
    {UNIT "[change unit a]\nhealth += 2\n", "f:4:1", "cannot be added to"},
    {UNIT "inherits += a\n", "f:3:1", "cannot be added to"},
    {UNIT "speed = 1\n[change unit a]\nfootprint = 2\n", "f:5:13", "needs `speed = 0`"},
    {UNIT "makes += hut\n" HUT, "f:3:10", "belongs in `builds`"},
    {UNIT "made_by = hutt\n" HUT, "f:3:11", "did you mean `hut`?"},
    {UNIT HUT "made_by = a\n", "f:6:11", "needs a `speed`"},
    {UNIT "abilities = b, c, d, e, f, g, h, i\nabilities += j\n" ABILITIES, "f:4:14", "at most 8"},
};

static const Error MECHANICS[] = {
    {UNIT "[ability x]\nwhen = (moving\n", "f:4:15", "expected `)`"},
    {UNIT "[ability x]\nwhen = health\n", "f:4:14", "a comparison such as"},
    {UNIT "[ability x]\nwhen = helth < 3\n", "f:4:8", "did you mean `health`?"},
    {UNIT ORE "[ability x]\nwhen = ore > 5%\n", "f:5:14", "has no maximum"},
    {UNIT "[ability x]\nwhen = ground and air\n", "f:4:8", "can never hold"},
    {UNIT "[ability x]\nwhen = near 2 near 2 a\n", "f:4:15", "`near` within"},
    {UNIT "[ability x]\nrequires = health > 3\n", "f:4:12", "tests its unit in `when`"},
    {UNIT "[upgrade u]\naffects = moving\n", "f:4:11", "only tags and units"},
    {HUT "site = own\n", "f:4:8", "a site has no unit"},
    {UNIT "requires = size is hug\n[option size]\nchoices = tiny, huge\n", "f:3:20", "did you mean `huge`?"},
    {"[upgrade more]\nraises_unit_limit = 5\n", "f:2:21", "must be `automatic`"},
    {UNIT "[upgrade more]\nautomatic = yes\nrequires = a\nraises_unit_limit = 5\n", "f:6:21",
     "only factions and options"},
    {"[faction elves]\n[upgrade more]\nautomatic = yes\nrequires = elves\nraises_time_limit = 5\n", "f:5:21",
     "require only options"},
    {"[option size]\nchoices = one\n", "f:2:11", "at least two"},
    {"[ability x]\ndo = dammage 3\n", "f:2:6", "did you mean `damage`?"},
    {"[ability x]\ndo = damage 3 fire\n", "f:2:15", "`damage_types`"},
    {"[ability x]\ndo = heal 50%\n", "f:2:14", "must say of what"},
    {"[ability x]\ndo = area 2 enemy\n", "f:2:18", "expected `area TILES"},
    {POOL "[ability x]\ndo = add 5 mana\n", "f:3:12", "expected `add AMOUNT to STORE`"},
    {"[ability x]\ndo = heal 50% of damage\n", "f:2:6", "has no `damage`"},
    {"[ability x]\ndo = killer: kill\n", "f:2:6", "has no killer"},
    {"[ability x]\ndo = release\n", "f:2:6", "no unit has a `capacity`"},
    {POOL "[ability x]\ndo = add 5 to mana\n", "f:3:6", "no unit lists that pool"},
    {UNIT "pools = 5 mana\nabilities = x\n" POOL "[ability x]\ncost = 6 mana\n", "f:1:7", "can never use `x`"},
    {UNIT "abilities = x\n[ability x]\ntrigger = fire\n", "f:1:7", "has no `weapon`"},
    {"[ability x]\ntrigger = toggle\n", "f:2:11", "needs `applies`"},
    {"[ability x]\ntrigger = condition\n", "f:2:11", "has no `when`"},
    {WEAPON "min_range = 1\n", "f:4:13", "can never fire"},
    {WEAPON "against = building\n", "f:4:19", "a colon and a change"},
    {ORE "[pool ore]\n", "f:2:7", "cannot share a name"},
};

/* In each, a later line depends on the one that is lost. */
static const Error ECHOES[] = {
    {"[unti b]\nhealth = 1\n" UNIT "requires = b\n[unit c]\ninherits = b\n", "f:1:2", "did you mean `unit`?"},
    {UNIT "weapon = w\nweapon w]\n", "f:4:1", "expected `key = value`"},
    {"[unit b\ntags = heavy\n[upgrade u]\naffects = heavy\n", "f:1:1", "expected a heading"},
    {UNIT "tgas = heavy\n[upgrade u]\naffects = heavy\n", "f:3:1", "did you mean `tags`?"},
    {UNIT "tags = air, heavy\n[upgrade u]\naffects = heavy\n", "f:3:8", "follows from"},
    {UNIT "speed = fast\ngathers = ore\n" ORE, "f:3:9", "plain number"},
    {UNIT "speed = 1\nbuilds = b\n[unit b]\nhealth = 1\nfootprnt = 2\n", "f:7:1", "did you mean `footprint`?"},
};

static void a_error_gets_one_message_with_its_place_and_cause(void **state) {
    (void)state;
    assert_errors(parse_and_check_bounds, LINES, COUNT_OF(LINES));
    assert_errors(parse_and_check_bounds, VALUES, COUNT_OF(VALUES));
    assert_errors(parse_and_check_bounds, REFERENCES, COUNT_OF(REFERENCES));
    assert_errors(parse_and_check_bounds, INHERITANCE, COUNT_OF(INHERITANCE));
    assert_errors(parse_and_check_bounds, CONFLICTS, COUNT_OF(CONFLICTS));
    assert_errors(parse_and_check_bounds, CHANGES, COUNT_OF(CHANGES));
    assert_errors(parse_and_check_bounds, MECHANICS, COUNT_OF(MECHANICS));
    assert_errors(parse_and_check_bounds, ECHOES, COUNT_OF(ECHOES));
}

static void separate_errors_are_reported_at_once(void **state) {
    Diag diag = {0};
    assert_false(sample_try(*state,
                            UNIT "sped = 1\nweapon = x\n" WEAPON "splash = 9\n[unti b]\n" HUT
                                 "speed = 1\n[upgrade u]\nrequires = y\naffects = z\n",
                            &(Rules){0}, &diag));
    assert_int_equal(diag.count, 7);
    assert_errors_have_places(&diag, "f");
}

static void assert_limit(Arena *arena, const char *full, const char *one_more, const char *place, int32_t limit) {
    Diag diag = {0};
    (void)sample_parse(arena, full);
    assert_false(sample_try(arena, arena_format(arena, "%s%s", full, one_more), &(Rules){0}, &diag));
    assert_error(&diag, place, arena_format(arena, " %d ", limit));
}

static void one_past_each_limit_is_refused(void **state) {
    static const char *const BODIES[SECTION_GAME] = {
        [SECTION_RESOURCE] = "\n\n", [SECTION_UNIT] = "health=1\n\n",      [SECTION_WEAPON] = "damage=1\nrange=1\n",
        [SECTION_ABILITY] = "\n\n",  [SECTION_MODIFIER] = "\n\n",          [SECTION_UPGRADE] = "\n\n",
        [SECTION_POOL] = "\n\n",     [SECTION_OPTION] = "choices=a,b\n\n", [SECTION_FACTION] = "\n\n"};
    for (int kind = 0; kind < SECTION_GAME; kind++) {
        const SectionSchema *section = &SECTIONS[kind];
        const char *text = "";
        for (int32_t count = 0; count < section->limit; count++)
            text = arena_format(*state, "%s[%-8s n%d]\n%s", text, section->keyword, count, BODIES[kind]);
        assert_limit(*state, text, arena_format(*state, "[%-8s more]\n", section->keyword),
                     arena_format(*state, "f:%d:11", 3 * section->limit + 1), section->limit);
    }

    const char *changes = "[change game]\n";
    for (int doubling = 0; doubling < 12; doubling++) changes = arena_format(*state, "%s%s", changes, changes);
    assert_limit(*state, changes, "[change game]", "f:4097:9", 4096);

    const char *tags = UNIT "tags = ";
    for (int tag = 3; tag < RULES_MAX_TAGS; tag++) tags = arena_format(*state, "%st%02d,", tags, tag);
    assert_limit(*state, tags, "more", "f:3:696", RULES_MAX_TAGS);
    assert_limit(*state, arena_format(*state, UNIT "about = %0*d", RULES_MAX_TEXT, 0), "0", "f:3:9", RULES_MAX_TEXT);
}

static void damaged_rules_are_either_explained_or_within_bounds(void **state) {
    (void)state;
    assert_damage_is_explained(parse_and_check_bounds, SAMPLE_RULES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_error_gets_one_message_with_its_place_and_cause),
        SCRATCH_TEST(separate_errors_are_reported_at_once),
        SCRATCH_TEST(one_past_each_limit_is_refused),
        cmocka_unit_test(damaged_rules_are_either_explained_or_within_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
