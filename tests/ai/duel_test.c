/* Whole matches of the default game. */
#include "ai/contest.h"
#include "base/text.h"
#include "os/file.h"
#include "support/scratch.h"
#include "view/site.h"

enum { MINUTE = 60 };

static void each_difficulty_beats_the_one_below_it(void **state) {
    (void)state;
    Contest contest;
    contest_open(&contest, &(ContestDesc){.controllers = {CONTROLLER_NORMAL, CONTROLLER_HARD}});
    contest_play(&contest, 30 * MINUTE);
    assert_int_equal(match_winner(contest.match), 2);
    assert_in_range(contest_count(&contest, 2, "core"), 2, 10);
    assert_in_range(match_history(contest.match)->players[2].peaks[MEASURE_ARMY], 200, 2000);
    contest_close(&contest);

    contest_open(&contest, &(ContestDesc){.controllers = {CONTROLLER_NORMAL, CONTROLLER_EASY}});
    contest_play(&contest, 30 * MINUTE);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void hard_scouts_the_enemy_start_before_it_attacks(void **state) {
    (void)state;
    Contest contest;
    contest_open(&contest, &(ContestDesc){.controllers = {CONTROLLER_HARD}});
    contest_play(&contest, 2 * MINUTE);
    match_view(contest.match, 1, &contest.view);
    Tile start = tile_at(contest.level.starts[2].at);
    assert_true(bit_grid_get(&contest.view.explored, start.x, start.z));
    contest_close(&contest);
}

/* Into `units`, which has room for all. */
static Command command_all(const Contest *contest, const char *type, UnitId *units, Command command) {
    const ViewUnits *seen = &contest->view.units;
    command.player = 1;
    command.units = units;
    for (int32_t row = 0; row < seen->count; row++)
        if (seen->player[row] == 1 && seen->type[row] == contest_type(contest, type))
            units[command.unit_count++] = seen->id[row];
    return command;
}

/* At the first free place on a few rows toward the middle of the map. */
static void build(Contest *contest, const char *name, UnitId *units) {
    const Terrain *terrain = &contest->level.terrain;
    BitGrid taken = bit_grid_make(&contest->arena, terrain->width, terrain->depth);
    site_mark_taken(&contest->view, &contest->rules, &taken);
    Command command =
        command_all(contest, "worker", units, (Command){.kind = COMMAND_BUILD, .product = contest_type(contest, name)});
    for (int32_t place = 0; place < 16; place++) {
        Point offset = {(place % 4 + 1) * 5 * FIXED_ONE, (place / 4) * -5 * FIXED_ONE};
        command.goal = point_add(contest->level.starts[1].at, offset);
        if (site_is_free(terrain, &taken,
                         site_box(&contest->rules.types[command.product], command.goal, command.turned)))
            break;
    }
    match_submit(contest->match, &command);
}

/* It finds the barracks after three minutes, acts twice a minute, and never makes a worker or an upgrade. */
static void a_slow_newcomer_beats_easy(void **state) {
    (void)state;
    Contest contest;
    contest_open(&contest, &(ContestDesc){.controllers = {CONTROLLER_NONE, CONTROLLER_EASY}});
    UnitId *units = ARENA_ARRAY(&contest.arena, UnitId, contest.view.capacity);
    contest_play(&contest, 3 * MINUTE);
    for (int turn = 0; turn < 40 && match_winner(contest.match) == MATCH_UNDECIDED; turn++) {
        const PlayerEconomy *economy = match_economy(contest.match, 1);
        if (contest_count(&contest, 1, "barracks") < 2)
            build(&contest, "barracks", units);
        else if (economy->supply_used >= economy->supply_given)
            build(&contest, "relay", units);
        Command make =
            command_all(&contest, "barracks", units,
                        (Command){.kind = COMMAND_MAKE, .product = contest_type(&contest, "trooper"), .count = 10});
        match_submit(contest.match, &make);
        Command attack = command_all(&contest, "trooper", units,
                                     (Command){.kind = COMMAND_ATTACK_MOVE, .goal = contest.level.starts[2].at});
        if (attack.unit_count >= 80) match_submit(contest.match, &attack);
        contest_play(&contest, MINUTE / 2);
    }
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void easy_leaves_an_idle_player_in_peace_for_six_minutes_and_then_wins(void **state) {
    (void)state;
    Contest contest;
    contest_open(&contest, &(ContestDesc){.controllers = {CONTROLLER_NONE, CONTROLLER_EASY}});
    contest_play(&contest, 6 * MINUTE);
    assert_int_equal(match_economy(contest.match, 1)->lost, 0);
    assert_int_equal(match_economy(contest.match, 1)->made, 0);
    contest_play(&contest, 14 * MINUTE);
    assert_int_equal(match_winner(contest.match), 2);
    contest_close(&contest);
}

static void copy_default_rules(Arena *arena) {
    const char *folder = MYRIAD_SOURCE_DIR "/game/rules";
    FolderList list;
    assert_true(folder_list(arena, folder, &list, &(Diag){0}));
    for (int32_t index = 0; index < list.count; index++)
        scratch_write(arena_format(arena, "rules/%s", list.names[index]),
                      scratch_read(arena, arena_format(arena, "%s/%s", folder, list.names[index])));
}

static void it_builds_the_way_to_a_modders_new_unit_and_fields_it(void **state) {
    copy_default_rules(*state);
    scratch_write("rules/sniper.ini", "[unit sniper]\ninherits = trooper\nrequires = lab\nweapon = long-rifle\n"
                                      "[weapon long-rifle]\ninherits = rifle\nrange = 8\n");
    scratch_write("rules/barracks.ini", "[unit barracks]\ncost = 120 ore\nhealth = 900\nfootprint = 3\n"
                                        "makes = trooper, brawler, scout, medic, sniper\n");
    Contest contest;
    contest_open(&contest, &(ContestDesc){.game = ".", .controllers = {CONTROLLER_HARD}});
    contest_play(&contest, 3 * MINUTE);
    assert_in_range(contest_count(&contest, 1, "sniper"), 20, 2000);
    contest_close(&contest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_difficulty_beats_the_one_below_it),
        cmocka_unit_test(hard_scouts_the_enemy_start_before_it_attacks),
        cmocka_unit_test(a_slow_newcomer_beats_easy),
        cmocka_unit_test(easy_leaves_an_idle_player_in_peace_for_six_minutes_and_then_wins),
        SCRATCH_TEST(it_builds_the_way_to_a_modders_new_unit_and_fields_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
