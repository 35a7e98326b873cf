/* Whole matches of a game that is nothing like the default one: two factions, farms, ages, monks, siege and ferries. */
#include "ai/contest.h"
#include "base/text.h"

#include <string.h>

static const char RULES[] =
    "[game]\nstart = hall, 5 peasant\nsupply_cap = 120\nvital = building and not farm\ndamage_types = melee, pierce\n"
    "[resource food]\nstart = 200\n[resource wood]\nstart = 200\n"
    "[faction franks]\naffects = knight\nhealth = +20%\n[faction ninja]\naffects = peasant\ngather_rate = +10%\n"
    "[pool faith]\nrate = 3\n[movement boat]\ndeep_water = 100%\n"
    "[unit bush]\nhealth = 1\nfootprint = 1\nholds = 150 food\nload = 10\nload_time = 4\n"
    "[unit tree]\ninherits = bush\nholds = 1500 wood\n"
    "[unit farm]\ninherits = bush\nhealth = 200\nfootprint = 3\nholds = 400 food\nprivate = yes\nwalkable = yes\n"
    "cost = 60 wood\ntime = 8\ncrew = 2\n"
    "[unit hall]\nhealth = 2000\nfootprint = 4\ncost = 300 wood\ntime = 40\ngives_supply = 10\naccepts = food, wood\n"
    "makes = peasant, castle-age, barrow\ncapacity = 8\ncargo_fires = yes\n"
    "[unit house]\nhealth = 400\nfootprint = 2\ncost = 30 wood\ntime = 10\ngives_supply = 10\n"
    "[unit camp]\nhealth = 400\nfootprint = 2\ncost = 80 wood\ntime = 10\naccepts = wood\n"
    "[unit barracks]\nhealth = 900\nfootprint = 3\ncost = 150 wood\ntime = 20\n"
    "makes = militia, swordsman, archer, knight, shinobi, steel\n"
    "[unit abbey]\ninherits = barracks\nrequires = castle-age\nmakes = monk, trebuchet, hound\n"
    "[unit dock]\ninherits = barracks\nbuilt_beside = boat\nmakes = cog\n"
    "[upgrade castle-age]\ncost = 300 food\ntime = 30\nrequires = barracks\n"
    "[upgrade barrow]\ncost = 100 food, 50 wood\ntime = 20\naffects = peasant\nload = +5\n"
    "[upgrade steel]\ncost = 150 food\ntime = 20\nrequires = castle-age\n"
    "[unit peasant]\nhealth = 30\nspeed = 3\ncost = 50 food\ntime = 8\nsupply = 1\ngathers = food, wood\nrepairs = 10\n"
    "builds = hall, house, camp, farm, barracks, abbey, dock\n"
    "[unit militia]\nhealth = 50\nspeed = 3\ncost = 50 food, 10 wood\ntime = 8\nsupply = 1\nweapon = sword\n"
    "requires = not steel\nabilities = promote\n"
    "[ability promote]\ntrigger = condition\nwhen = steel\ndo = morph into swordsman\n"
    "[unit swordsman]\ninherits = militia\nhealth = 90\nresists = 2 pierce\nrequires = steel\nabilities = none\n"
    "[unit archer]\ninherits = swordsman\nhealth = 30\ncost = 25 food, 45 wood\nweapon = bow\nrequires = none\n"
    "[unit knight]\ninherits = swordsman\nhealth = 160\nspeed = 4.5\ncost = 110 food\nrequires = franks, castle-age\n"
    "[unit shinobi]\ninherits = swordsman\nflags = cloaked\ncost = 90 food\nrequires = ninja, castle-age\n"
    "[unit hound]\nhealth = 60\nspeed = 5\ncost = 40 food\ntime = 5\nflags = detecting\n"
    "[unit monk]\nhealth = 30\nspeed = 2.5\ncost = 150 food\ntime = 15\nsupply = 1\npools = 100 faith\nabilities = "
    "preach\n"
    "[ability preach]\ntargets = enemy and not building\nrange = 7\nwindup = 2\ncost = 100 faith\ndo = convert\n"
    "[unit trebuchet]\nhealth = 150\nspeed = 2\nsight = 14\ncost = 200 wood\ntime = 20\nsupply = 3\nsize = "
    "3\nabilities = unpack\n"
    "[unit unpacked]\ninherits = trebuchet\nspeed = 0\nweapon = sling\nabilities = pack\n"
    "[ability unpack]\nwindup = 2\ndo = morph into unpacked\n[ability pack]\nwindup = 2\ndo = morph into trebuchet\n"
    "[unit cog]\nhealth = 300\nspeed = 4\nradius = 0.75\nmovement = boat\ncost = 100 wood\ntime = 10\ncapacity = 10\n"
    "[weapon sword]\ndamage = 8\ndamage_type = melee\nrange = 0.3\n"
    "[weapon bow]\ndamage = 5\ndamage_type = pierce\nrange = 5\nreload = 1.5\naccuracy = 80%\n"
    "[weapon sling]\ndamage = 30\nagainst = building: +300%\nrange = 12\nmin_range = 3\nreload = 5\n";

enum { WIDTH = 112, DEPTH = 56, MINUTE = 60 };

static const char *strait(Arena *arena, const char *name, char land, char sea) {
    char row[WIDTH + 1] = {0};
    memset(row, land, WIDTH);
    memset(row + WIDTH / 2 - 10, sea, 20);
    const char *rows = arena_format(arena, "%s\n", name);
    for (int z = 0; z < DEPTH; z++) rows = arena_format(arena, "%s%s\n", rows, row);
    return rows;
}

static void play(Contest *contest, bool islands, Controller second, const char *factions, uint64_t seed) {
    Arena arena = {0};
    const char *records = arena_format(&arena,
                                       "size %d %d\n%s%sstart 1 18 28\nstart 2 94 28\n"
                                       "spawn 0 bush 16 20 3 1\nspawn 0 tree 9 23 1 8\nspawn 0 tree 6 48 8 1\n"
                                       "spawn 0 bush 92 20 3 1\nspawn 0 tree 102 23 1 8\nspawn 0 tree 94 48 8 1\n",
                                       WIDTH, DEPTH, islands ? strait(&arena, "material", 'g', 'w') : "",
                                       islands ? strait(&arena, "blocked", '.', 'X') : "");
    contest_open(contest, &(ContestDesc){.rules = RULES,
                                         .records = records,
                                         .controllers = {CONTROLLER_HARD, second},
                                         .factions = factions,
                                         .seed = seed});
    arena_free(&arena);
    contest_watch(contest, 40 * MINUTE);
}

static void hard_beats_easy_as_either_faction_by_land_or_by_sea(void **state) {
    (void)state;
    for (uint64_t trial = 0; trial < 4; trial++) {
        Contest contest;
        bool islands = trial / 2;
        play(&contest, islands, CONTROLLER_EASY, trial % 2 ? "franks,ninja" : "ninja,franks", trial);
        assert_int_equal(match_winner(contest.match), 1);
        assert_true(contest_count(&contest, 1, "farm") > 0);
        assert_int_equal(contest_count(&contest, 1, "cog") > 0, islands);
        assert_in_range(contest.events[EVENT_REFUSED], 0, 10);
        contest_close(&contest);
    }
}

static void a_long_match_brings_out_the_second_age(void **state) {
    (void)state;
    Contest contest;
    play(&contest, false, CONTROLLER_NORMAL, "franks,ninja", 5);
    /* Normal's cloaked faction wins about one such match in three, so either may be left standing. */
    int winner = match_winner(contest.match);
    assert_in_range(winner, 1, 2);
    assert_int_equal(contest_count(&contest, winner, "militia"), 0);
    assert_true(contest_count(&contest, winner, "abbey") > 0);
    assert_true(contest.events[EVENT_MORPHED] > 0);
    assert_in_range(contest.events[EVENT_REFUSED], 0, 10);
    contest_close(&contest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_beats_easy_as_either_faction_by_land_or_by_sea),
        cmocka_unit_test(a_long_match_brings_out_the_second_age),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
