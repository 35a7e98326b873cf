/* The default game's helpers, there and in a game that shares no name with it. */
#include "content/playthrough.h"

#define AT(x, z) ((Point){(x)*FIXED_ONE, (z)*FIXED_ONE})

static const char FANTASY[] =
    "[resource gold]\nstart = 100\n"
    "[unit mine]\nhealth = 1\nfootprint = 2\nholds = 9000 gold\nload = 20\ncrew = 4\n"
    "[unit hall]\nhealth = 900\nfootprint = 4\naccepts = gold\nmakes = peon\ngives_supply = 8\ncost = 50 gold\n"
    "[unit peon]\nhealth = 30\nspeed = 3\nsupply = 1\ngathers = gold\nbuilds = hall, farm, range, tower\n"
    "[unit farm]\nhealth = 90\nfootprint = 2\ngives_supply = 20\ncost = 60 gold\n"
    "[unit range]\nhealth = 90\nfootprint = 3\nmakes = archer\ncost = 200 gold\n"
    "[unit tower]\nhealth = 90\nfootprint = 1\nweapon = bow\nrequires = range\ncost = 70 gold\n"
    "[unit archer]\nhealth = 30\nspeed = 4\nweapon = bow\ncost = 10 gold\n"
    "[weapon bow]\ndamage = 10\nrange = 6\n"
    "[unit ogre]\nhealth = 200\nspeed = 2.5\nsight = 12\nweapon = club\n"
    "[weapon club]\ndamage = 30\nrange = 0.2\n";

static int32_t helper_count(const Playthrough *play) {
    return match_script_report(play->match)->helper_count;
}

static void a_base_is_laid_out_without_slowing_the_mine(void **state) {
    Playthrough *play = playthrough_open(state, (PlaythroughDesc){.level = "duel"});
    playthrough_start_helper(play, "lay-out-a-base", "worker");
    playthrough_run(play, 240);
    assert_int_equal(helper_count(play), 0);
    static const char *const ONE_EACH[] = {"core", "barracks", "factory", "lab", "airpad"};
    for (int i = 0; i < COUNT_OF(ONE_EACH); i++) assert_int_equal(playthrough_count(play, 1, ONE_EACH[i]), 1);
    assert_int_equal(playthrough_count(play, 1, "turret"), 2);

    int32_t before = match_economy(play->match, 1)->gathered;
    playthrough_run(play, 30);
    int32_t with_base = match_economy(play->match, 1)->gathered - before;
    play = playthrough_open(state, (PlaythroughDesc){.level = "duel"});
    playthrough_run(play, 30);
    assert_true(with_base > match_economy(play->match, 1)->gathered * 9 / 10);
}

static void a_base_is_laid_out_in_another_game(void **state) {
    Playthrough *play = playthrough_open(
        state, (PlaythroughDesc){.records = "size 64 64\nspawn 1 hall 14 14\nspawn 1 peon 18 14 3 1\nspawn 0 mine 7 14",
                                 .rules = FANTASY});
    playthrough_start_helper(play, "lay-out-a-base", "peon");
    playthrough_run(play, 150);
    assert_int_equal(helper_count(play), 0);
    assert_int_equal(playthrough_count(play, 1, "hall"), 1);
    assert_int_equal(playthrough_count(play, 1, "farm"), 1);
    assert_int_equal(playthrough_count(play, 1, "range"), 1);
    assert_int_equal(playthrough_count(play, 1, "tower"), 2);
}

static Playthrough *open_barracks(void **state) {
    Playthrough *play = playthrough_open(
        state, (PlaythroughDesc){.records = "size 48 48\nspawn 1 core 8 8\nspawn 1 barracks 20.5 20.5"});
    playthrough_set_stock(play, 0, 1000);
    playthrough_start_helper(play, "keep-producing", "barracks");
    return play;
}

static void soldiers_are_made_in_turn_and_paid_for_one_at_a_time(void **state) {
    Playthrough *play = open_barracks(state);
    playthrough_run(play, 2);
    assert_int_equal(playthrough_stock(play), 980);
    playthrough_run(play, 34);
    assert_int_equal(playthrough_count(play, 1, "trooper"), 3);
    assert_int_equal(playthrough_count(play, 1, "brawler"), 3);
    assert_int_equal(playthrough_count(play, 1, "scout"), 3);
}

static void what_the_player_queues_becomes_the_mix(void **state) {
    Playthrough *play = open_barracks(state);
    playthrough_run(play, 1);
    playthrough_order(play, 1, "barracks",
                      (Command){COMMAND_MAKE, .product = rules_find_type(&play->rules, "scout"), .count = 1});
    playthrough_run(play, 36);
    assert_int_equal(playthrough_count(play, 1, "trooper"), 1);
    assert_int_equal(playthrough_count(play, 1, "brawler"), 0);
    assert_int_equal(playthrough_count(play, 1, "scout"), 8);
}

static void production_goes_on_when_money_comes_back(void **state) {
    Playthrough *play = open_barracks(state);
    playthrough_set_stock(play, 0, 0);
    playthrough_run(play, 30);
    int32_t made = match_economy(play->match, 1)->made;
    playthrough_set_stock(play, 0, 1000);
    playthrough_run(play, 13);
    assert_int_equal(match_economy(play->match, 1)->made, made + 3);
}

static void workers_are_made_until_the_mine_is_full_in_another_game(void **state) {
    Playthrough *play = playthrough_open(
        state, (PlaythroughDesc){.records = "size 32 32\nspawn 1 hall 14 14\nspawn 0 mine 7 14", .rules = FANTASY});
    playthrough_start_helper(play, "keep-producing", "hall");
    playthrough_run(play, 30);
    assert_int_equal(playthrough_count(play, 1, "peon"), 4);
}

static int winner_of(void **state, PlaythroughDesc desc, const char *shooters, bool kites) {
    Playthrough *play = playthrough_open(state, desc);
    if (kites) playthrough_start_helper(play, "kite", shooters);
    playthrough_order(play, 1, shooters, (Command){COMMAND_ATTACK_MOVE, .goal = AT(70, 48)});
    playthrough_run(play, 180);
    return match_winner(play->match);
}

static void kiting_wins_a_fight_that_attack_move_loses(void **state) {
    const PlaythroughDesc desc = {.records = "size 96 96\nspawn 1 scout 40 46 2 4\nspawn 2 brawler 64 47 2 3"};
    assert_int_equal(winner_of(state, desc, "scout", false), 2);
    assert_int_equal(winner_of(state, desc, "scout", true), 1);
}

static void kiting_wins_in_another_game_too(void **state) {
    const PlaythroughDesc desc = {.records = "size 96 96\nspawn 1 archer 40 46 1 4\nspawn 2 ogre 64 47 1 3",
                                  .rules = FANTASY};
    assert_int_equal(winner_of(state, desc, "archer", false), 2);
    assert_int_equal(winner_of(state, desc, "archer", true), 1);
}

static void a_kiting_unit_still_obeys_a_move(void **state) {
    Playthrough *play = playthrough_open(
        state,
        (PlaythroughDesc){.records = "size 64 32\nspawn 1 scout 10 16\nspawn 2 worker 14 16\nspawn 2 relay 4 4"});
    playthrough_start_helper(play, "kite", "scout");
    playthrough_run(play, 0.7);
    playthrough_order(play, 1, "scout", (Command){COMMAND_MOVE, .goal = AT(58, 20)});
    playthrough_run(play, 10);
    const ViewUnits *units = &play->view.units;
    int32_t arrived = 0;
    for (int32_t row = 0; row < units->count; row++)
        arrived += units->player[row] == 1 && point_within(units->at[row], AT(58, 20), FIXED_ONE);
    assert_true(arrived == 1 && helper_count(play) == 1);
}

static void a_helper_gives_back_units_that_do_not_suit_it(void **state) {
    static const char *const NAMES[] = {"kite", "keep-producing", "lay-out-a-base"};
    Playthrough *play = playthrough_open(state, (PlaythroughDesc){.records = "size 16 16\nspawn 1 brawler 8 8"});
    const ScriptStatusReport *news = match_script_report(play->match);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        playthrough_start_helper(play, NAMES[i], "brawler");
        assert_int_equal(helper_count(play), 0);
        assert_contains(news->messages[i].text, "needs");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYTHROUGH_TEST(a_base_is_laid_out_without_slowing_the_mine),
        PLAYTHROUGH_TEST(a_base_is_laid_out_in_another_game),
        PLAYTHROUGH_TEST(soldiers_are_made_in_turn_and_paid_for_one_at_a_time),
        PLAYTHROUGH_TEST(what_the_player_queues_becomes_the_mix),
        PLAYTHROUGH_TEST(production_goes_on_when_money_comes_back),
        PLAYTHROUGH_TEST(workers_are_made_until_the_mine_is_full_in_another_game),
        PLAYTHROUGH_TEST(kiting_wins_a_fight_that_attack_move_loses),
        PLAYTHROUGH_TEST(kiting_wins_in_another_game_too),
        PLAYTHROUGH_TEST(a_kiting_unit_still_obeys_a_move),
        PLAYTHROUGH_TEST(a_helper_gives_back_units_that_do_not_suit_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
