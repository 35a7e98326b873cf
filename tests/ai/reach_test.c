/* The opponent finishes an enemy that is hard to get at, under rules that it has never met. */

#include "ai/contest.h"
#include "base/random.h"
#include "base/text.h"

#include <string.h>

/* A pikeman is far better value than a kite, and needs no new building. */
static const char RULES[] = "[game]\nsupply_cap = 24\n[resource gold]\nstart = 3000\n"
                            "[unit hut]\nhealth = 200\nfootprint = 2\nsight = 6\n"
                            "[unit wall]\nhealth = 200\nfootprint = 2\nsight = 1\n"
                            "[unit camp]\ninherits = hut\ngives_supply = 24\nmakes = pikeman\n"
                            "[unit mason]\nhealth = 50\nspeed = 5\nbuilds = roost\n"
                            "[unit roost]\ninherits = hut\ncost = 100 gold\ntime = 2\nmakes = kite\n"
                            "[unit pikeman]\nhealth = 200\nspeed = 5\nsight = 7\ncost = 10 gold\ntime = 1\n"
                            "supply = 1\nweapon = pike\n"
                            "[weapon pike]\ndamage = 20\nrange = 1\n"
                            "[unit kite]\ninherits = pikeman\nflies = yes\nhealth = 40\ncost = 60 gold\n"
                            "[unit catapult]\ninherits = pikeman\nweapon = stone\nsight = 12\n"
                            "[weapon stone]\ndamage = 20\nrange = 10\n";

enum { WIDTH = 64, DEPTH = 40 };

/* A grid's rows, with `mark` inside the box and `plain` elsewhere, but in the `hole`. */
static char *grid(Arena *arena, const char *name, char plain, char mark, TileBox box, TileBox hole) {
    char *rows = ARENA_ARRAY(arena, char, (WIDTH + 1) * DEPTH + 1);
    char *next = rows;
    for (Tile tile = {0}; tile.z < DEPTH; tile.z++, *next++ = '\n')
        for (tile.x = 0; tile.x < WIDTH; tile.x++)
            *next++ = (char)(box_contains(box, tile) && !box_contains(hole, tile) ? mark : plain);
    return arena_format(arena, "%s\n%s", name, rows);
}

static TileBox around(Tile tile, int32_t margin) {
    return (TileBox){tile.x - margin, tile.z - margin, tile.x + margin, tile.z + margin};
}

static void play(Contest *contest, Controller controller, uint64_t seed, const char *terrain, const char *spawns) {
    Arena arena = {0};
    const char *records = arena_format(&arena, "size %d %d\n%s%s", WIDTH, DEPTH, terrain, spawns);
    contest_open(contest,
                 &(ContestDesc){.rules = RULES, .records = records, .controllers = {controller}, .seed = seed});
    contest_play(contest, 900);
    arena_free(&arena);
}

static const char BASE[] = "spawn 1 camp 8 20\nspawn 1 mason 11 20\n";

static void it_finishes_an_enemy_on_any_island_or_plateau(void **state) {
    (void)state;
    static const Controller CONTROLLERS[] = {CONTROLLER_EASY, CONTROLLER_NORMAL, CONTROLLER_HARD};
    Arena arena = {0};
    for (int seed = 0; seed < 12; seed++) {
        Random dice = random_seeded((uint64_t)seed);
        Tile hut = {36 + random_below(&dice, 24), 4 + random_below(&dice, 32)};
        const char *terrain = seed % 2 ? grid(&arena, "blocked", '.', 'X', around(hut, 10), around(hut, 4))
                                       : grid(&arena, "height", '0', '2', around(hut, 6), (TileBox){0});
        const char *start = seed % 4 < 2 ? "" : arena_format(&arena, "start 2 %d %d\n", hut.x, hut.z);
        Contest contest;
        play(&contest, CONTROLLERS[seed % 3], (uint64_t)seed, terrain,
             arena_format(&arena, "%s%sspawn 2 hut %d %d\n", start, BASE, hut.x, hut.z));
        if (match_winner(contest.match) != 1) fail_msg("the hut of seed %d still stands", seed);
        contest_close(&contest);
    }
    arena_free(&arena);
}

/* The nearer water is a pond, from which no boat gets anywhere. */
static void it_builds_a_dock_on_the_water_that_leads_to_the_enemy(void **state) {
    (void)state;
    Arena arena = {0};
    static const char *const DOCKS[] = {"", "built_beside = boat\nfootprint = 5 2\n",
                                        "built_on = boat\nbuilt_beside = land\nfootprint = 2 6\n", "built_on = boat\n"};
    for (int trial = 0; trial < 4 * COUNT_OF(DOCKS); trial++) {
        int seed = trial % 4;
        const char *rules = arena_format(&arena,
                                         "%s[movement boat]\ndeep_water = 100%%\n"
                                         "[unit shipwright]\ninherits = mason\nbuilds = dock\n"
                                         "[unit dock]\ninherits = roost\nmakes = galley\n%s"
                                         "[unit galley]\ninherits = catapult\nmovement = boat\ncost = 60 gold\n",
                                         RULES, DOCKS[trial / 4]);
        Tile hut = {56, 8 + 8 * seed};
        const TileBox sea = {30, 0, WIDTH, DEPTH};
        char *water = grid(&arena, "material", 'g', 'w', sea, around(hut, 4));
        char *deep = grid(&arena, "blocked", '.', 'X', sea, around(hut, 4));
        for (int32_t z = 10; z < 15; z++) {
            memset(strchr(water, '\n') + 1 + z * (WIDTH + 1) + 6, 'w', 5);
            memset(strchr(deep, '\n') + 1 + z * (WIDTH + 1) + 6, 'X', 5);
        }
        const char *records = arena_format(
            &arena, "size %d %d\n%s%s%sspawn 1 camp 8 20\nspawn 1 shipwright 11 20\nspawn 2 hut %d %d\n", WIDTH, DEPTH,
            water, deep, seed % 2 ? "" : arena_format(&arena, "start 2 %d %d\n", hut.x, hut.z), hut.x, hut.z);
        Contest contest;
        contest_open(&contest, &(ContestDesc){.rules = rules,
                                              .records = records,
                                              .controllers = {seed < 2 ? CONTROLLER_NORMAL : CONTROLLER_HARD}});
        contest_play(&contest, 900);
        if (match_winner(contest.match) != 1) fail_msg("the hut of trial %d still stands", trial);
        contest_close(&contest);
    }
    arena_free(&arena);
}

static void at_the_supply_cap_it_trades_walkers_for_what_can_cross(void **state) {
    (void)state;
    Arena arena = {0};
    Contest contest;
    play(&contest, CONTROLLER_NORMAL, 1, grid(&arena, "blocked", '.', 'X', (TileBox){30, 0, 40, DEPTH}, (TileBox){0}),
         arena_format(&arena, "start 2 54 20\n%sspawn 1 pikeman 14 14 4 6\nspawn 2 hut 54 20\n", BASE));
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
    arena_free(&arena);
}

static void long_range_is_enough_for_an_enemy_below_a_cliff(void **state) {
    (void)state;
    Arena arena = {0};
    Contest contest;
    play(&contest, CONTROLLER_NORMAL, 1, grid(&arena, "height", '2', '0', around((Tile){50, 8}, 5), (TileBox){0}),
         "spawn 1 catapult 8 20 2 2\nspawn 2 hut 50 8\n");
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
    arena_free(&arena);
}

static void it_breaks_into_a_walled_base_and_out_of_its_own(void **state) {
    (void)state;
    Arena arena = {0};
    for (int32_t x = 18; x <= 44; x += 26) {
        const char *spawns = "spawn 1 camp 8 20\nspawn 2 hut 58 6\n";
        for (int32_t z = 29; z < 36; z += 2) spawns = arena_format(&arena, "%sspawn 2 wall %d %d\n", spawns, x + 1, z);
        Contest contest;
        play(&contest, CONTROLLER_NORMAL, 1,
             grid(&arena, "blocked", '.', 'X', (TileBox){x, 0, x + 2, DEPTH}, (TileBox){x, 28, x + 2, 36}), spawns);
        assert_int_equal(match_winner(contest.match), 1);
        contest_close(&contest);
    }
    arena_free(&arena);
}

/* Only an unarmed ferry, by sea or by air, crosses the strait. The enemy has two islands and a guard. */
static void it_ferries_an_army_to_each_island(void **state) {
    (void)state;
    static const Controller CONTROLLERS[] = {CONTROLLER_EASY, CONTROLLER_NORMAL, CONTROLLER_HARD};
    Arena arena = {0};
    for (int trial = 0; trial < 12; trial++) {
        const char *rules =
            arena_format(&arena,
                         "%s[movement boat]\ndeep_water = 100%%\n"
                         "[unit shipwright]\ninherits = mason\nbuilds = dock\n"
                         "[unit dock]\ninherits = roost\nmakes = ferry\n"
                         "[unit ferry]\nhealth = 300\nspeed = 5\ncost = 80 gold\nsupply = 2\ncapacity = 6\n%s\n",
                         RULES, trial % 2 ? "flies = yes" : "movement = boat");
        const TileBox sea = {24, 0, WIDTH, DEPTH};
        const TileBox island = {44, 2, 62, 16};
        char *water = grid(&arena, "material", 'g', 'w', sea, island);
        char *deep = grid(&arena, "blocked", '.', 'X', sea, island);
        for (int32_t z = 26; z < 38; z++) {
            memset(strchr(water, '\n') + 1 + z * (WIDTH + 1) + 48, 'g', 14);
            memset(strchr(deep, '\n') + 1 + z * (WIDTH + 1) + 48, '.', 14);
        }
        const char *records = arena_format(&arena,
                                           "size %d %d\n%s%s%sspawn 1 camp 8 20\nspawn 1 shipwright 11 20\n"
                                           "spawn 2 hut 56 8\nspawn 2 pikeman 52 8 2 2\nspawn 2 hut 56 32\n",
                                           WIDTH, DEPTH, water, deep, trial < 6 ? "start 2 56 8\n" : "");
        Contest contest;
        contest_open(&contest, &(ContestDesc){.rules = rules,
                                              .records = records,
                                              .controllers = {CONTROLLERS[trial % 3]},
                                              .seed = (uint64_t)trial});
        contest_watch(&contest, 1500);
        if (match_winner(contest.match) != 1)
            fail_msg("%d huts of trial %d still stand, after %d landings", contest_count(&contest, 2, "hut"), trial,
                     contest.events[EVENT_LEFT]);
        assert_in_range(contest.events[EVENT_REFUSED], 0, 10);
        contest_close(&contest);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finishes_an_enemy_on_any_island_or_plateau),
        cmocka_unit_test(it_ferries_an_army_to_each_island),
        cmocka_unit_test(it_builds_a_dock_on_the_water_that_leads_to_the_enemy),
        cmocka_unit_test(at_the_supply_cap_it_trades_walkers_for_what_can_cross),
        cmocka_unit_test(long_range_is_enough_for_an_enemy_below_a_cliff),
        cmocka_unit_test(it_breaks_into_a_walled_base_and_out_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
