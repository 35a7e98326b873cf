/* What the opponent buys under rules with factions, limits, sites, farms and income. No command may be refused. */
#include "ai/contest.h"
#include "base/text.h"

/* The enemy cannot be killed, so a match lasts as long as a test likes. */
static const char RULES[] = "[unit hut]\nhealth = 500\nfootprint = 2\nsight = 8\n"
                            "[unit idol]\ninherits = hut\nflags = invulnerable\n"
                            "[unit camp]\ninherits = hut\nmakes = spear\n"
                            "[unit mason]\nhealth = 50\nspeed = 5\n"
                            "[unit spear]\nhealth = 50\nspeed = 4\ncost = 20 gold\ntime = 2\nweapon = jab\n"
                            "[weapon jab]\ndamage = 5\nrange = 1\n";
static const char RICH[] = "[resource gold]\nstart = 6000\n";

static void play(Contest *contest, const char *resources, const char *rules, const char *spawns, ContestDesc desc,
                 int32_t seconds) {
    Arena arena = {0};
    desc.rules = arena_format(&arena, "%s%s%s", RULES, resources, rules);
    desc.records = arena_format(&arena, "size 96 64\nspawn 2 idol 90 60\n%s", spawns);
    desc.controllers[0] = CONTROLLER_HARD;
    contest_open(contest, &desc);
    contest_watch(contest, seconds);
    contest_expect_no_refusal(contest);
    arena_free(&arena);
}

static void play_rich(Contest *contest, const char *rules, int32_t seconds) {
    play(contest, RICH, rules, "spawn 1 camp 20 20\nspawn 1 camp 20 30\nspawn 1 mason 24 24\n", (ContestDesc){0},
         seconds);
}

static bool has_upgrade(const Contest *contest, const char *name) {
    for (int32_t i = 0; i < contest->rules.upgrade_count; i++)
        if (span_is(span_of(contest->rules.upgrades[i].name), name))
            return economy_has(match_economy(contest->match, 1), FIRST_UPGRADE + i);
    fail_msg("the rules have no `%s`", name);
    return false;
}

static void it_buys_only_what_its_faction_and_the_options_allow(void **state) {
    (void)state;
    static const char MORE[] = "[faction east]\n[faction west]\n[option beasts]\nchoices = off, on\n"
                               "[unit monk]\ninherits = spear\nhealth = 200\nrequires = east\nmade_by = camp\n"
                               "[unit knight]\ninherits = monk\nrequires = west\nmade_by = camp\n"
                               "[unit bear]\ninherits = monk\nrequires = beasts is on\nmade_by = camp\n";
    for (int trial = 0; trial < 4; trial++) {
        Contest contest;
        play(&contest, RICH, MORE, "spawn 1 camp 20 20\n",
             (ContestDesc){.factions = trial % 2 ? "west" : "east", .options = trial / 2 ? "beasts=on" : NULL}, 60);
        assert_int_equal(contest_count(&contest, 1, "monk") > 3, trial % 2 == 0);
        assert_int_equal(contest_count(&contest, 1, "knight") > 3, trial % 2 == 1);
        assert_int_equal(contest_count(&contest, 1, "bear") > 3, trial / 2);
        contest_close(&contest);
    }
}

static void it_buys_one_hero_and_then_soldiers_up_to_the_limit(void **state) {
    (void)state;
    Contest contest;
    play_rich(&contest,
              "[game]\nunit_limit = 20\n"
              "[unit hero]\ninherits = spear\nhealth = 5000\nrequires = count hero < 1\nmade_by = camp\n",
              60);
    assert_int_equal(contest_count(&contest, 1, "hero"), 1);
    assert_int_equal(contest_count(&contest, 1, "spear"), 19);
    contest_close(&contest);
}

static void it_meets_a_condition_with_alternatives_and_counts(void **state) {
    (void)state;
    Contest contest;
    play_rich(&contest,
              "[unit shrine]\ninherits = hut\ncost = 50 gold\nmade_by = mason\n"
              "[unit ogre]\ninherits = spear\nhealth = 500\nrequires = idol or count shrine >= 3\nmade_by = camp\n",
              60);
    assert_int_equal(contest_count(&contest, 1, "shrine"), 3);
    assert_in_range(contest_count(&contest, 1, "ogre"), 10, 100);
    contest_close(&contest);
}

static void it_upgrades_a_unit_line_and_goes_on_with_the_new_unit(void **state) {
    (void)state;
    Contest contest;
    play(&contest, RICH,
         "[unit yard]\ninherits = hut\nmakes = militia, swordsman, steel\n[upgrade steel]\ncost = 200 gold\ntime = 10\n"
         "[unit militia]\ninherits = spear\nrequires = not steel\nabilities = promote\n"
         "[ability promote]\ntrigger = condition\nwhen = steel\ndo = morph into swordsman\n"
         "[unit swordsman]\ninherits = spear\nhealth = 150\nrequires = steel\n",
         "spawn 1 yard 20 20\nspawn 1 militia 24 24 3 3\n", (ContestDesc){0}, 60);
    assert_int_equal(contest_count(&contest, 1, "militia"), 0);
    assert_in_range(contest_count(&contest, 1, "swordsman"), 25, 100);
    contest_close(&contest);
}

static void it_researches_any_stat_that_helps_and_nothing_that_does_not(void **state) {
    (void)state;
    static const struct {
        const char *keys;
        bool helps;
    } UPGRADES[] = {{"health = +30", true},    {"damage = +2", true},         {"price = -30%", true},
                    {"burst = +1", true},      {"damage_taken = -30%", true}, {"health = -20%", false},
                    {"accuracy = +20", false}, {"gather_rate = +50%", false}};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(UPGRADES); i++) {
        Contest contest;
        play_rich(&contest,
                  arena_format(&arena, "[upgrade lore]\ncost = 100 gold\nmade_by = camp\n%s\n", UPGRADES[i].keys), 40);
        if (has_upgrade(&contest, "lore") != UPGRADES[i].helps) fail_msg("it misjudged `%s`", UPGRADES[i].keys);
        contest_close(&contest);
    }
    arena_free(&arena);
}

static void it_morphs_a_building_to_get_what_that_makes(void **state) {
    (void)state;
    Contest contest;
    play(&contest, RICH,
         "[unit wagon]\nhealth = 100\nspeed = 2\nabilities = settle\n[ability settle]\ndo = morph into hall\n"
         "[unit hall]\ninherits = camp\nabilities = fortify\n"
         "[ability fortify]\ncost = 300 gold\nwindup = 5\ndo = morph into keep\n"
         "[unit keep]\ninherits = camp\nmakes = spear, ogre\n[unit ogre]\ninherits = spear\nhealth = 500\n",
         "spawn 1 wagon 20 20\n", (ContestDesc){0}, 60);
    assert_int_equal(contest_count(&contest, 1, "keep"), 1);
    assert_in_range(contest_count(&contest, 1, "ogre"), 10, 100);
    contest_close(&contest);
}

static void it_hatches_soldiers_from_larvae(void **state) {
    (void)state;
    Contest contest;
    play(&contest, RICH,
         "[unit nest]\ninherits = hut\nabilities = breed\n"
         "[ability breed]\ntrigger = pulse\ncooldown = 3\nrequires = count larva < 3\ndo = spawn larva\n"
         "[unit larva]\nhealth = 10\nabilities = pupate\n[ability pupate]\ncost = 40 gold\ndo = morph into egg\n"
         "[unit egg]\nhealth = 50\nabilities = hatch\n"
         "[ability hatch]\ntrigger = finished\ndo = after 4: spawn 2 spear, vanish\n",
         "spawn 1 nest 20 20\n", (ContestDesc){0}, 60);
    assert_in_range(contest_count(&contest, 1, "spear"), 24, 40);
    contest_close(&contest);
}

static void it_builds_what_a_site_asks_for_and_passes_over_a_site_that_is_nowhere(void **state) {
    (void)state;
    Contest contest;
    play(&contest, RICH,
         "[unit pylon]\ninherits = hut\ncost = 50 gold\nmade_by = mason\n"
         "[unit gateway]\ninherits = camp\ncost = 100 gold\nsite = near 5 (own and pylon)\nmade_by = mason\n"
         "[unit oasis]\ninherits = camp\ncost = 10 gold\nsite = on sand\nmade_by = mason\n",
         "spawn 1 hut 20 20\nspawn 1 mason 24 24\n", (ContestDesc){0}, 60);
    assert_in_range(contest_count(&contest, 1, "pylon"), 1, 3);
    assert_in_range(contest_count(&contest, 1, "spear"), 10, 100);
    contest_close(&contest);
}

static const char FARMING[] =
    "[unit hall]\ninherits = hut\naccepts = gold\nmakes = peasant, spear\n"
    "[unit peasant]\ninherits = mason\ncost = 20 gold\ngathers = gold\nbuilds = farm\n"
    "[unit farm]\ninherits = hut\ncost = 30 gold\ntime = 3\nholds = 300 gold\nprivate = yes\nwalkable = yes\n"
    "[unit vein]\ninherits = hut\nholds = 300 gold\n";

static void it_farms_when_deposits_run_out_or_there_are_none(void **state) {
    (void)state;
    static const char *const SPAWNS[] = {"spawn 1 hall 30 30\nspawn 1 peasant 34 34 2 2\n",
                                         "spawn 1 hall 30 30\nspawn 1 peasant 34 34 2 2\nspawn 0 vein 24 30\n"};
    for (int i = 0; i < COUNT_OF(SPAWNS); i++) {
        Contest contest;
        play(&contest, "[resource gold]\nstart = 100\n", FARMING, SPAWNS[i], (ContestDesc){0}, 170);
        assert_in_range(match_economy(contest.match, 1)->gathered, 1500, 100000);
        assert_in_range(contest_count(&contest, 1, "spear"), 20, 1000);
        contest_close(&contest);
    }
}

static void it_destroys_an_enemys_farm_rather_than_gather_from_it(void **state) {
    (void)state;
    Arena arena = {0};
    Contest contest;
    contest_open(&contest, &(ContestDesc){.rules = arena_format(&arena, "%s%s%s", RULES, RICH, FARMING),
                                          .records = "size 48 48\nspawn 1 spear 8 8 3 3\nspawn 2 farm 20 12\n",
                                          .controllers = {CONTROLLER_HARD}});
    contest_play(&contest, 120);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
    arena_free(&arena);
}

static void it_lives_on_houses_that_yield_income(void **state) {
    (void)state;
    Contest contest;
    play(&contest, "[resource gold]\nstart = 150\n",
         "[unit house]\ninherits = hut\ncost = 100 gold\ntime = 4\nabilities = tax\nmade_by = mason\n"
         "[ability tax]\ntrigger = pulse\ncooldown = 2\ndo = add 6 to gold\n",
         "spawn 1 camp 20 20\nspawn 1 mason 24 24\n", (ContestDesc){0}, 170);
    assert_in_range(contest_count(&contest, 1, "house"), 4, 55);
    assert_in_range(contest_count(&contest, 1, "spear"), 20, 1000);
    contest_close(&contest);
}

static void it_builds_a_camp_at_a_wood_of_small_trees(void **state) {
    (void)state;
    Contest contest;
    play(&contest, "[resource gold]\nstart = 100\n[resource wood]\n",
         "[unit hall]\ninherits = hut\naccepts = gold, wood\nmakes = archer\n"
         "[unit archer]\ninherits = spear\ncost = 20 wood\n"
         "[unit shed]\ninherits = hut\ncost = 20 gold\naccepts = wood\n"
         "[unit peasant]\ninherits = mason\ngathers = gold, wood\nbuilds = shed\n"
         "[unit vein]\ninherits = hut\nholds = 9000 gold\ncrew = 9\n[unit tree]\nhealth = 1\nfootprint = 1\nholds = 40 "
         "wood\n",
         "spawn 1 hall 10 30\nspawn 1 peasant 14 34 2 2\nspawn 0 vein 5 30\nspawn 0 tree 40.5 30.5 4 4\n",
         (ContestDesc){0}, 40);
    assert_int_equal(contest_count_near(&contest, 1, "shed", 42, 32), 1);
    contest_close(&contest);
}

static void it_fishes_from_a_dock_on_the_lake(void **state) {
    (void)state;
    Arena arena = {0};
    char *water = "material\n";
    char *deep = "blocked\n";
    for (int z = 0; z < 32; z++) {
        water = arena_format(&arena, "%sggggggggggggggggwwwwwwwwwwwwwwgg\n", water);
        deep = arena_format(&arena, "%s................XXXXXXXXXXXXXX..\n", deep);
    }
    static const char FISHING[] =
        "[game]\nsupply_cap = 36\n[movement boat]\ndeep_water = 100%\n"
        "[unit dock]\ninherits = hut\ncost = 50 gold\nbuilt_beside = boat\naccepts = gold\n"
        "makes = smack\nmade_by = mason\n"
        "[unit smack]\nhealth = 50\nspeed = 4\nmovement = boat\ngathers = gold\ncost = 20 gold\n"
        "[unit fish]\nhealth = 1\nfootprint = 1\nbuilt_on = boat\nholds = 900 gold\ncrew = 2\n";
    Contest contest;
    contest_open(&contest, &(ContestDesc){.rules = arena_format(&arena, "%s%s%s", RULES, RICH, FISHING),
                                          .records = arena_format(&arena,
                                                                  "size 32 32\n%s%sspawn 1 mason 4 4 2 2\n"
                                                                  "spawn 0 fish 22.5 20.5\nspawn 2 idol 2 30\n",
                                                                  water, deep),
                                          .controllers = {CONTROLLER_HARD}});
    contest_watch(&contest, 70);
    contest_expect_no_refusal(&contest);
    assert_int_equal(contest_count_near(&contest, 1, "smack", 22, 20), 2);
    assert_in_range(match_economy(contest.match, 1)->gathered, 30, 900);
    contest_close(&contest);
    arena_free(&arena);
}

static void it_adds_rams_to_its_army(void **state) {
    (void)state;
    Contest contest;
    play(&contest, RICH,
         "[unit ram]\ninherits = spear\nweapon = beam\nmade_by = camp\n"
         "[weapon beam]\ndamage = 50\nrange = 1\nhits = building\n[unit keep]\ninherits = hut\nhealth = 50000\n"
         "[change unit mason]\nbuilds = camp\n",
         "spawn 1 camp 20 20\nspawn 1 mason 24 24\nspawn 1 hut 80 60\nspawn 2 keep 84 56\n", (ContestDesc){0}, 60);
    assert_in_range(contest_count(&contest, 1, "ram"), 2, 6);
    contest_close(&contest);
}

static void even_on_easy_it_advances_an_age(void **state) {
    (void)state;
    Arena arena = {0};
    static const char AGES[] = "[resource gold]\n[upgrade iron-age]\ncost = 100 gold\nmade_by = camp\n"
                               "[unit knight]\ninherits = spear\nhealth = 500\nrequires = iron-age\nmade_by = camp\n";
    Contest contest;
    contest_open(&contest,
                 &(ContestDesc){.rules = arena_format(&arena, "%s%s%s", RULES, AGES, FARMING),
                                .records = "size 64 64\nspawn 1 hall 30 30\nspawn 1 camp 40 30\n"
                                           "spawn 1 peasant 34 34 2 2\nspawn 0 vein 24 30\nspawn 2 idol 4 60\n",
                                .controllers = {CONTROLLER_EASY}});
    while (match_economy(contest.match, 1)->gathered < 2000 && contest.view.tick < 600 * TICKS_PER_SECOND)
        contest_play(&contest, 10);
    assert_true(has_upgrade(&contest, "iron-age"));
    contest_close(&contest);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_buys_only_what_its_faction_and_the_options_allow),
        cmocka_unit_test(it_buys_one_hero_and_then_soldiers_up_to_the_limit),
        cmocka_unit_test(it_meets_a_condition_with_alternatives_and_counts),
        cmocka_unit_test(it_upgrades_a_unit_line_and_goes_on_with_the_new_unit),
        cmocka_unit_test(it_researches_any_stat_that_helps_and_nothing_that_does_not),
        cmocka_unit_test(it_morphs_a_building_to_get_what_that_makes),
        cmocka_unit_test(it_hatches_soldiers_from_larvae),
        cmocka_unit_test(it_builds_what_a_site_asks_for_and_passes_over_a_site_that_is_nowhere),
        cmocka_unit_test(it_farms_when_deposits_run_out_or_there_are_none),
        cmocka_unit_test(it_destroys_an_enemys_farm_rather_than_gather_from_it),
        cmocka_unit_test(it_lives_on_houses_that_yield_income),
        cmocka_unit_test(it_builds_a_camp_at_a_wood_of_small_trees),
        cmocka_unit_test(it_fishes_from_a_dock_on_the_lake),
        cmocka_unit_test(it_adds_rams_to_its_army),
        cmocka_unit_test(even_on_easy_it_advances_an_age),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
