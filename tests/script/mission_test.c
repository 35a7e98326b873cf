#include "script/theatre.h"

static void timers_fire_at_their_ticks_in_the_order_that_they_were_set(void **state) {
    Theatre *theatre =
        theatre_open(state, (Cast){.mission = "function tell(what) print(game.time(), what) end\n"
                                              "function beat() print(game.time(), 'beat') end\n"
                                              "function hush() timer.cancel(beat) end\n"
                                              "function on_start() timer.after(1, tell, 'b') timer.every(0.5, 'beat') "
                                              "timer.after(1, tell, 'a') timer.after(1.2, hush) end"});
    assert_string_equal(theatre_play(theatre, 5), "0.5 beat\n1.0 b\n1.0 beat\n1.0 a\n");
}

static void a_wave_marches_trips_a_region_once_for_each_unit_and_is_missed_when_gone(void **state) {
    Theatre *theatre = theatre_open(
        state,
        (Cast){
            .mission =
                "function arrive(arrivals, note) state.n = state.n + #arrivals if state.n == 12 then print(note) "
                "timer.after(2, clear) end end\n"
                "function clear() mission.remove(state.wave) end\n"
                "function cleared() print('gone', state.n, units.count()) end\n"
                "function on_death() print('died') end\n"
                "function on_start()\n"
                "  state.n, state.wave = 0, mission.wave(2, {archer = 9, peon = 3}, 'east', 'west')\n"
                "  trigger.enter({0, 0, 20, 32}, {player = 2}, arrive, 'all here') trigger.gone(state.wave, cleared)\n"
                "end"});
    assert_string_equal(theatre_play(theatre, 0.1), "");
    UnitId ids[64];
    assert_int_equal(theatre_units(theatre, 2, "archer", ids), 9);
    assert_int_equal(theatre_units(theatre, 2, "peon", ids + 9), 3);
    for (int a = 0; a < 12; a++)
        for (int b = 0; b < a; b++)
            assert_false(point_within(theatre_place(theatre, ids[a]), theatre_place(theatre, ids[b]), FIXED_HALF));
    assert_string_equal(theatre_play(theatre, 30), "all here\ngone 12 0\n");
}

static void a_mission_changes_health_owners_stock_and_modifiers(void **state) {
    Theatre *theatre = theatre_open(
        state,
        (Cast){"spawn 2 hall 40 10\nspawn 2 peon 30 20 2 1\n",
               .mission =
                   "function on_death(_, type, player, at) print('died', type, player, at.x) end\n"
                   "function on_start()\n"
                   "  local hall, peons = units.find{type = 'hall'}, units.find{type = 'peon'}\n"
                   "  mission.set_health(hall, 123) state.hall = mission.set_owner(hall, 1)[1] "
                   "mission.set_health(peons[1], 0)\n"
                   "  mission.set_stock(1, 'ore', 5) mission.add_stock(1, 'ore', 2) mission.add_stock(1, 'ore', 3) "
                   "mission.add_stock(2, 'ore', -999)\n"
                   "  state.a, state.b = mission.spawn(1, 'peon', {5, 25})[1], mission.spawn(1, 'peon', {5, 28})[1]\n"
                   "  mission.apply_modifier(state.a, 'swift') order.move(state.a, {60, 25}) order.move(state.b, {60, "
                   "28}) "
                   "timer.after(3, report)\n"
                   "end\n"
                   "function report()\n"
                   "  print(units.owner(state.hall), units.health(state.hall), game.stock('ore'), game.stock('ore', "
                   "2), game.supply())\n"
                   "  print(units.position(state.a).x > units.position(state.b).x + 8, map.is_open({40, 10}))\n"
                   "end"});
    assert_string_equal(theatre_play(theatre, 3), "died peon 2 30\n1 123 10 0 2 10\ntrue false\n");
    theatre_save_and_restore(theatre);
}

static void blocked_ground_holds_units_until_it_is_opened_and_buildings_keep_theirs(void **state) {
    Theatre *theatre = theatre_open(
        state, (Cast){"spawn 1 peon 5 16\nspawn 1 wall 31 4\n",
                      .mission = "function go() order.move(units.find{type = 'peon'}, 'east') end\n"
                                 "function open() mission.unblock{30, 0, 32, 32} go() end\n"
                                 "function on_start() mission.block{30, 0, 32, 32} go() timer.after(15, open) end"});
    UnitId peon;
    theatre_units(theatre, 1, "peon", &peon);
    theatre_play(theatre, 14);
    assert_in_range(theatre_place(theatre, peon).x, 25 * FIXED_ONE, 30 * FIXED_ONE);
    theatre_play(theatre, 12);
    assert_true(theatre_place(theatre, peon).x > 54 * FIXED_ONE);
    /* A restore refuses a building with no footprint under it. */
    theatre_save_and_restore(theatre);
}

static void spawns_stop_at_the_unit_limit_and_say_so(void **state) {
    assert_string_equal(theatre_evaluate(state, "print(#mission.spawn(2, 'peon', 'east', 1000))"),
                        "some units were not made: their player is at the rules' `unit_limit`\n300\n");
    assert_int_equal(theatre_units(*state, 2, "peon", NULL), 300);
}

static void the_mission_log_has_objectives_dialogue_and_marks(void **state) {
    theatre_evaluate(
        state, "mission.objective('a', 'One') mission.objective('b', 'Two') mission.objective('c', 'Three') "
               "mission.complete_objective('a') mission.objective('a', 'Uno') mission.drop_objective('b') "
               "mission.fail_objective('c') "
               "for i = 1, 20 do mission.say('Ann', 'Line ' .. i) end mission.say('Alone') "
               "mission.mark('m', 'west', 'Here') mission.mark('n', 'east') mission.unmark('m') mission.look_at{3, 4}");
    Theatre *theatre = *state;
    assert_int_equal(match_mission_log(theatre->match)->look_at.z, 4 * FIXED_ONE);
    for (int saves = 0; saves < 2; saves++) {
        const MissionLog *mission_log = match_mission_log(theatre->match);
        assert_int_equal(mission_log->objective_count, 2);
        assert_string_equal(mission_log->objectives[0].text, "Uno");
        assert_int_equal(mission_log->objectives[0].state, OBJECTIVE_DONE);
        assert_int_equal(mission_log->objectives[1].state, OBJECTIVE_FAILED);
        assert_int_equal(mission_log->line_count, 21);
        assert_string_equal(mission_log->lines[19 % MISSION_LOG_KEPT_LINES].speaker, "Ann");
        assert_string_equal(mission_log->lines[20 % MISSION_LOG_KEPT_LINES].text, "Alone");
        assert_int_equal(mission_log->mark_count, 1);
        assert_int_equal(mission_log->marks[0].at.x, 58 * FIXED_ONE);
        theatre_save_and_restore(theatre);
    }
}

static int winner_after(void **state, const char *body) {
    Theatre *theatre = *state;
    theatre_evaluate(state, arena_format(&theatre->arena, "mission.set_health(units.find{player = 2}, 0) %s", body));
    theatre_play(theatre, 1);
    theatre_save_and_restore(theatre);
    return match_winner(theatre->match);
}

static void the_script_ends_the_match_unless_it_leaves_that_to_the_rules(void **state) {
    assert_int_equal(winner_after(state, ""), MATCH_UNDECIDED);
    assert_int_equal(winner_after(state, "mission.use_game_victory()"), 1);
    assert_int_equal(winner_after(state, "timer.after(0.5, 'error')"), 1);
    assert_int_equal(winner_after(state, "mission.win()"), 1);
    assert_int_equal(winner_after(state, "mission.win('', 2)"), 2);
    assert_int_equal(winner_after(state, "mission.lose('Too slow.') mission.win('No.')"), 2);
    const MissionLog *mission_log = match_mission_log(((Theatre *)*state)->match);
    assert_int_equal(mission_log->ending, ENDING_LOST);
    assert_string_equal(mission_log->reason, "Too slow.");
}

static void a_mission_that_has_ended_runs_no_more(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.mission = "function on_think() print('think') mission.win() end"});
    assert_string_equal(theatre_play(theatre, 2), "think\n");
}

static void a_player_cannot_give_the_hosts_commands(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 peon 5 5\nspawn 2 peon 50 5\n", .mission = ""});
    Theatre untouched = {0};
    theatre_try(&untouched, (Cast){"spawn 1 peon 5 5\nspawn 2 peon 50 5\n", .mission = ""});
    UnitId enemy;
    theatre_units(theatre, 2, "peon", &enemy);
    for (CommandKind kind = 0; kind < COMMAND_KINDS; kind++)
        if (command_is_mission_only(kind))
            match_submit(theatre->match, &(Command){kind, 1, &enemy, 1, .footprint = {1, 1, 3, 3}, .owner = 1,
                                                    .name = "a", .text = "b"});
    theatre_play(theatre, 1);
    theatre_play(&untouched, 1);
    assert_int_equal(match_checksum(theatre->match), match_checksum(untouched.match));
    assert_int_equal(match_mission_log(theatre->match)->revision, 0);
    match_destroy(untouched.match);
    arena_free(&untouched.arena);
}

/* A restore checks the whole world, so it stands in for a list of invariants. */
static void random_commands_of_the_host_leave_a_sound_world(void **state) {
    static const char MISSION[] =
        "game.think_every(0)\n"
        "local function any() local all = units.find() return all[math.random(#all + 1)] or {} end\n"
        "local function spot() return {math.random(0, 64), math.random(0, 32)} end\n"
        "local function box() local p = spot() return {p[1], p[2], p[1] + math.random(9), p[2] + math.random(9)} end\n"
        "local DEEDS = {\n"
        "  function() mission.spawn(math.random(0, 2), game.types()[math.random(5)], spot(), math.random(3)) end,\n"
        "  function() local u = any() mission.remove(u) mission.set_health(u, 5) mission.apply_modifier(u, 'swift') "
        "end,\n"
        "  function() local u = any() mission.set_health(u, math.random(0, 1) * 9999) mission.set_owner(u, 1) end,\n"
        "  function() order.attack_move(mission.set_owner(any(), math.random(0, 2)), spot()) end,\n"
        "  function() mission.apply_modifier(any(), 'swift') end, function() mission.block(box()) end,\n"
        "  function() mission.unblock(box()) end, function() mission.unblock(box()) end,\n"
        "  function() mission.add_stock(1, 'ore', 90) order.build(units.find{type = 'peon'}, 'hall', spot()) end,\n"
        "  function() order.make(units.find{type = 'hall'}, 'peon') end,\n"
        "}\n"
        "function on_refused() end\n"
        "function on_think() for _ = 1, 2 do DEEDS[math.random(#DEEDS)]() end end";
    for (uint64_t seed = 0; seed < 4; seed++) {
        Theatre *theatre = theatre_open(state, (Cast){.mission = MISSION, .seed = seed});
        for (int round = 0; round < 20; round++) {
            assert_string_equal(theatre_play(theatre, 0.7), "");
            theatre_save_and_restore(theatre);
        }
        assert_true(match_alive(theatre->match) > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(timers_fire_at_their_ticks_in_the_order_that_they_were_set),
        THEATRE_TEST(a_wave_marches_trips_a_region_once_for_each_unit_and_is_missed_when_gone),
        THEATRE_TEST(a_mission_changes_health_owners_stock_and_modifiers),
        THEATRE_TEST(blocked_ground_holds_units_until_it_is_opened_and_buildings_keep_theirs),
        THEATRE_TEST(spawns_stop_at_the_unit_limit_and_say_so),
        THEATRE_TEST(the_mission_log_has_objectives_dialogue_and_marks),
        THEATRE_TEST(the_script_ends_the_match_unless_it_leaves_that_to_the_rules),
        THEATRE_TEST(a_mission_that_has_ended_runs_no_more),
        THEATRE_TEST(a_player_cannot_give_the_hosts_commands),
        THEATRE_TEST(random_commands_of_the_host_leave_a_sound_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
