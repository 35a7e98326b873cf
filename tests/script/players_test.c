/* Bots and helpers. */
#include "script/theatre.h"

static void a_bot_runs_an_economy(void **state) {
    Theatre *theatre = theatre_open(
        state,
        (Cast){
            "spawn 1 hall 10 10\nspawn 1 peon 14 14\nspawn 0 vein 30 10\n",
            .bot =
                "function on_refused(why) print('refused', why) end\n"
                "function on_finished(_, name) print('finished', name) end\n"
                "function on_start()\n"
                "  local hall, peon, vein = units.find{type = 'hall'}, units.find{type = 'peon'}, units.find{type = "
                "'vein'}[1]\n"
                "  order.rally(hall, vein) order.make(hall, 'peon', 3) order.cancel(hall) order.make(hall, 'boots')\n"
                "  order.build(peon, 'hall', {30, 20}) order.build(peon, 'wall', map.find_site('wall', {14, 26}))\n"
                "  order.gather(peon, vein, {queue = true})\n"
                "end"});
    assert_string_equal(theatre_play(theatre, 30),
                        "refused resources\nfinished peon\nfinished peon\nfinished boots\nfinished wall\n");
    assert_true(match_economy(theatre->match, 1)->gathered >= 50);
}

static void a_bot_can_spread_its_units_along_a_line(void **state) {
    static const char BOT[] = "function on_start()\n"
                              "  order.move(units.find(), {12, 2}, {line_to = {12, 26}}) timer.after(9, look)\n"
                              "end\n"
                              "function look()\n"
                              "  local a, b = table.unpack(units.find())\n"
                              "  print(math.abs(units.position(a).z - units.position(b).z) > 10)\n"
                              "end";
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 peon 10 14 2 1\n", .bot = BOT});
    assert_string_equal(theatre_play(theatre, 10), "true\n");
}

static void a_bots_stock_allows_for_the_plans_that_its_order_replaces(void **state) {
    static const char BOT[] = "function on_refused(why) print(why) end\n"
                              "function on_start()\n"
                              "  order.build(units.find(), 'hall', {50, 10})\n"
                              "  order.build(units.find(), 'hall', {50, 20}, {queue = true})\n"
                              "  timer.after(1, move) timer.after(2, look)\n"
                              "end\n"
                              "function look() print(game.stock('ore')) end\n"
                              "function move() look() order.build(units.find(), 'hall', {55, 15}) look() end";
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 peon 5 5\n", .bot = BOT});
    assert_string_equal(theatre_play(theatre, 3), "0\n100\n100\n");
}

static void a_bot_knows_nothing_of_what_the_fog_hides(void **state) {
    static const char BOT[] =
        "function on_death(unit) print('death', unit) end\n"
        "function on_shot(unit) print('shot', unit) end\n"
        "function on_start() timer.every(1, look) end\n"
        "function look()\n"
        "  local known = 0\n"
        "  for slot = 0, 400 do if units.position(1 << 20 | slot) then known = known + 1 end end\n"
        "  print(known, units.count(), units.count{in_sight = false}, map.is_open{50, 6}, map.steps({45, 6}, {55, 6}), "
        "map.is_visible{50, 6})\n"
        "end";
#define SHARED "spawn 1 archer 5 5\nspawn 0 vein 30 20\nspawn 2 archer 60 30\n"
    const char *calm = theatre_play(theatre_open(state, (Cast){SHARED, .bot = BOT}), 5);
    Theatre *theatre = theatre_open(state, (Cast){SHARED "spawn 2 hall 50 6\nspawn 3 archer 57 28 2 1\n", .bot = BOT});
    assert_string_equal(theatre_play(theatre, 5), calm);
    assert_int_equal(theatre_units(theatre, 2, "archer", NULL), 0);
    assert_contains(calm, "2 2 1 true 10 false\n");
}

static void a_bot_cannot_tell_whether_an_enemys_ability_is_ready(void **state) {
    static const char BOT[] = "function on_start()\n"
                              "  for _, unit in ipairs(units.find()) do print(units.is_ready(unit, 'dash')) end\n"
                              "end";
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 archer 5 5\nspawn 2 archer 10 5\n", .bot = BOT});
    assert_string_equal(theatre_play(theatre, 1), "true\nfalse\n");
}

static void a_bot_counts_what_it_has_just_spent(void **state) {
    Cast cast = {"spawn 1 hall 10 10\n", .bot = "function on_start() local hall, n = units.find(), 0\n"
                                                "order.make(hall, 'boots') print(game.can_make('boots'))\n"
                                                "while game.can_make('peon') do order.make(hall, 'peon') n = n + 1 end "
                                                "print(n, game.stock('ore'), game.supply()) end\n"
                                                "on_refused = print"};
    assert_string_equal(theatre_play(theatre_open(state, cast), 0.5), "false researched\n3 30 3 10\n");
}

static void a_mission_can_show_a_bot_a_place_or_the_whole_map(void **state) {
    Cast cast = {"spawn 1 archer 5 5\nspawn 2 peon 63.5 31.5\n",
                 "function on_start() mission.mark('goal', 'east') timer.after(1.2, show, true) timer.after(2.2, show, "
                 "false) end\n"
                 "function show(on) mission.reveal(1, on) end",
                 "function on_start() timer.every(1, look) end function look() print(map.mark('goal').x, "
                 "map.mark('x'), units.count()) end",
                 .seed = 0};
    assert_string_equal(theatre_play(theatre_open(state, cast), 3), "58 nil 1\n58 nil 2\n58 nil 1\n");
}

static void a_bot_has_no_power_over_others(void **state) {
#define TWO "spawn 1 peon 5 5\nspawn 2 peon 8 5\n"
    static const char *const CASES[][2] = {
        {"function on_start() mission.win() end",
         "bot.lua:1:1: error: only a level's or a game's script may use `mission`"},
        {"function on_start() mission.spawn(1, 'peon', 'west') end",
         "only a level's or a game's script may use `mission`"},
        {"function on_start() game.stock('ore', 2) end", "only a level's or a game's script may ask"},
        {"function on_start() order.move(units.find{player = 2}, 'east') end on_refused = print", "not-owner"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Theatre *theatre = theatre_open(state, (Cast){TWO, .bot = CASES[i][0]});
        assert_contains(theatre_play(theatre, 1), CASES[i][1]);
        assert_int_equal(match_winner(theatre->match), MATCH_UNDECIDED);
    }
    Theatre *theatre = theatre_open(state, (Cast){TWO, .bot = "function on_start() order.resign() end"});
    theatre_play(theatre, 1);
    assert_int_equal(match_winner(theatre->match), 2);
}

#define ARCHERS "spawn 1 archer 5 5 4 1\nspawn 2 peon 60 30\n"

static void a_helper_moves_only_its_own_units_and_lets_go_of_those_that_are_ordered(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.records = ARCHERS});
    const ScriptStatusReport *news = match_script_report(theatre->match);
    UnitId ids[64];
    theatre_units(theatre, 1, "archer", ids);
    TextFile south = lua_file("south.lua", "-- Go south\nfunction on_think() order.move(units.find(), {6, 28}) end");
    assert_true(match_start_helper(theatre->match, 1, south, ids, 2));
    assert_string_equal(news->helpers[0].title, "Go south");
    match_submit(theatre->match, &(Command){COMMAND_STANCE, 1, ids, .unit_count = 4});
    match_submit(theatre->match, &(Command){COMMAND_HOLD, 1, ids + 1, .unit_count = 1});
    assert_int_equal(news->helpers[0].unit_count, 1);
    assert_string_equal(theatre_play(theatre, 8), "");
    for (int i = 0; i < 4; i++) assert_int_equal(theatre_place(theatre, ids[i]).z > 20 * FIXED_ONE, i == 0);
    match_submit(theatre->match, &(Command){COMMAND_STOP, 1, ids, .unit_count = 1});
    assert_int_equal(news->helper_count, 0);
}

static void helpers_take_units_from_each_other_and_can_be_stopped(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.records = ARCHERS});
    UnitId ids[64];
    theatre_units(theatre, 1, "archer", ids);
    theatre_units(theatre, 2, "peon", ids + 4);
    TextFile echo =
        lua_file("echo.lua", "function on_order(list, name, at) print(#list, name, at.x, #helper.units()) end");
    match_start_helper(theatre->match, 1, echo, ids, 5);
    match_start_helper(theatre->match, 1, lua_file("broken.lua", "function on_think()\n error('Oh.') end"), ids, 1);
    theatre_save_and_restore(theatre);
    const ScriptStatusReport *news = match_script_report(theatre->match);
    match_submit(theatre->match, &(Command){COMMAND_PATROL, 1, ids + 2, 2, .goal = {9 * FIXED_ONE, 0}});
    assert_string_equal(theatre_play(theatre, 1), "2 patrol 9 3\nbroken.lua:2:2: error: Oh.\n");
    assert_true(news->helpers[1].failed);
    match_stop_helper(theatre->match, news->helpers[0].number);
    assert_int_equal(news->helper_count, 1);
    int32_t count;
    assert_int_equal(*match_helper_units(theatre->match, 2, &count), ids[0]);
    assert_false(match_start_helper(theatre->match, 1, lua_file("bad.lua", "end"), ids, 4));
    assert_contains(theatre_play(theatre, 0), "bad.lua:1:1: error:");
    assert_int_equal(news->helpers[0].unit_count, 1);
}

static void a_bot_can_follow_guard_and_destroy_its_own(void **state) {
    static const char BOT[] = "function on_refused(why) print(why) end\n"
                              "function on_start()\n"
                              "  local a, peon = units.find{type = 'archer'}, units.find{type = 'peon'}[1]\n"
                              "  order.follow(a[1], peon) order.guard(a[2], peon) order.attack(a[3], peon)\n"
                              "  state.a, state.peon = a, peon timer.after(1, turn) timer.after(20, count)\n"
                              "end\n"
                              "function turn()\n"
                              "  print(units.order(state.a[1]), units.order(state.a[2]), units.order(state.a[3]))\n"
                              "  order.force_attack(state.a, state.peon) order.demolish(state.a[1])\n"
                              "end\n"
                              "function count() print(units.count{side = 'mine'}) end";
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 archer 5 5 3 1\nspawn 1 peon 12 5\n", .bot = BOT});
    assert_string_equal(theatre_play(theatre, 21), "no-target\nfollow guard idle\n2\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_bot_runs_an_economy),
        THEATRE_TEST(a_bot_can_spread_its_units_along_a_line),
        THEATRE_TEST(a_bots_stock_allows_for_the_plans_that_its_order_replaces),
        THEATRE_TEST(a_bot_knows_nothing_of_what_the_fog_hides),
        THEATRE_TEST(a_bot_cannot_tell_whether_an_enemys_ability_is_ready),
        THEATRE_TEST(a_bot_counts_what_it_has_just_spent),
        THEATRE_TEST(a_mission_can_show_a_bot_a_place_or_the_whole_map),
        THEATRE_TEST(a_bot_has_no_power_over_others),
        THEATRE_TEST(a_helper_moves_only_its_own_units_and_lets_go_of_those_that_are_ordered),
        THEATRE_TEST(helpers_take_units_from_each_other_and_can_be_stopped),
        THEATRE_TEST(a_bot_can_follow_guard_and_destroy_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
