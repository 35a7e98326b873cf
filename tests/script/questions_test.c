#include "base/random.h"
#include "script/theatre.h"

static void assert_prints(void **state, const char *const (*cases)[2], int count) {
    Arena *arena = &((Theatre *)*state)->arena;
    for (int i = 0; i < count; i++) {
        const char *body = arena_format(arena,
                                        "local hall, peon = units.find{type = 'hall'}[1], units.find{type = 'peon'}[1] "
                                        "local function at(p) return p and p.x .. ',' .. p.z end print(%s)",
                                        cases[i][0]);
        assert_string_equal(theatre_evaluate(state, body), arena_format(arena, "%s\n", cases[i][1]));
    }
}

static void filters_choose_units(void **state) {
    static const char *const CASES[][2] = {
        {"units.count(), units.count{}, units.count{player = 2}", "4 4 1"},
        {"units.count{side = 'mine'}, units.count{side = 'friends'}, units.count{side = 'enemies'}, units.count{side = "
         "'neutral'}",
         "2 2 1 1"},
        {"units.count{type = {'hall', 'archer'}}, units.count{type = {}}, units.count{tag = 'building'}, "
         "units.count{tag = 'foot'}",
         "2 0 2 1"},
        {"units.count{region = 'west'}, units.count{region = {64, 32, 14, 14}}, units.count{near = hall, within = 6}",
         "1 2 2"},
        {"units.count{side = 'mine', idle = true}, units.count{finished = false}, units.count{among = {peon, peon, "
         "99999999}}",
         "1 0 1"},
        {"units.type(units.nearest(hall)), select(2, units.nearest({20, 13}, {side = 'neutral'})), units.nearest(hall, "
         "{player = 3})",
         "peon 3 nil"},
        {"at(units.centre{hall, peon}), units.centre{}", "12,12 nil"},
    };
    assert_prints(state, CASES, COUNT_OF(CASES));
}

static void an_argument_is_read_as_it_was_meant_or_refused(void **state) {
    static const char *const READ[][2] = {
        {"at(place.offset({10, 4, 30, 8}, 0, 0)), at(place.offset({x0 = 2, z0 = 2, x1 = 4, z1 = 8}, 0, 0))",
         "20,6 3,5"},
        {"at(units.centre(units.nearest(hall)))", "14,14"},
    };
    static const char *const REFUSED[][2] = {
        {"map.height {10, 0, 20}", "this list has 3 items"},
        {"map.region {0, 0, 5, 5, 9, 9}", "this list has 6 items"},
        {"order.stop(all[1], all[2])", "write {a, b}"},
        {"mission.remove(all[1], all)", "write {a, b}"},
        {"order.stop {all[1], [3] = all[3]}", "has gaps"},
        {"units.find {type = {peon = true}}", "as values, not as keys"},
        {"units.find {idle = 0}", "expected true or false"},
        {"order.hold(all, {queue = 'false'})", "expected true or false"},
        {"mission.reveal(1, 0)", "expected true or false"},
        {"mission.win(2)", "the reason comes first"},
        {"game.team(1.5)", "expected a player's number"},
        {"trigger.enter('west', {region = 'east'}, on_start)", "has one region"},
        {"order.cast(all, 'dash', {queue = true, qeue = true})", "did you mean `queue`?"},
    };
    assert_prints(state, READ, COUNT_OF(READ));
    Theatre *theatre = *state;
    for (int i = 0; i < COUNT_OF(REFUSED); i++)
        assert_contains(
            theatre_evaluate(state, arena_format(&theatre->arena, "local all = units.find() %s", REFUSED[i][0])),
            REFUSED[i][1]);
    assert_string_equal(theatre_evaluate(state, "mission.set_health(units.find {type = 'peon'}, 0.5)"), "");
    assert_int_equal(theatre_units(theatre, 1, "peon", NULL), 1);
}

static void units_the_map_and_the_rules_answer(void **state) {
    static const char *const CASES[][2] = {
        {"at(units.position(hall)), units.owner(hall), units.order(peon), units.is_finished(hall), units.health(hall)",
         "10,10 1 gather true 500 500"},
        {"units.amount(units.target(peon)), #units.queue(hall), units.position(1 << 29), units.health(77 << 20)",
         "1000 0 nil nil"},
        {"units.is_ready(units.find{player = 2}[1], 'dash'), units.is_ready(peon, 'dash')", "true false"},
        {"game.time(), game.me(), #game.players(), game.team(2), game.is_defeated(2), game.stock('ore', 2), "
         "game.supply()",
         "0.0 1 2 2 false 200 1 10"},
        {"game.has('hall'), game.has('boots'), game.can_make('boots'), game.can_make('peon', 2)",
         "true false true false supply"},
        {"game.rules('archer').range, game.rules('hall').makes[2], game.rules('boots').cost.ore, "
         "game.rules('vein').resource, #game.types()",
         "4.0 boots 20 ore 7"},
        {"game.rules('archer').hits.air, game.rules('peon').gathers.ore, game.rules('peon').accepts.ore, "
         "game.rules('archer').abilities[1], game.resources()[1]",
         "true true nil dash ore"},
        {"map.is_open({30, 5}), map.is_open(hall), map.is_open({-1, 5}), map.height('east'), map.start(), map.size()",
         "true false false 0 nil 64 32"},
        {"map.can_build('wall', {13, 10}), map.can_build('wall', {12, 10}), map.region('east').x1, "
         "at(map.region('east'))",
         "true false 62 58,16"},
        {"at(map.find_site('wall', {11, 10}, 0)), at(map.find_site('wall', {11, 10}))", "13,10 14,10"},
        {"map.steps({30, 5}, {33, 9}), map.steps({17, 10}, {22, 10}), map.steps(hall, {20, 10})", "7 7 10"},
        {"place.distance({0, 0}, {x = 3, z = 4}), at(place.offset(hall, 1.5, -2)), at(place.toward({5, 5}, {9, 5}, -2, "
         "1))",
         "5 11.5,8 3,6"},
    };
    assert_prints(state, CASES, COUNT_OF(CASES));
}

static void a_wrong_argument_is_named_with_what_may_have_been_meant(void **state) {
    static const char *const CASES[][2] = {
        {"mission.spawn(1, 'archre', 'west')", "no unit type called `archre`; did you mean `archer`?"},
        {"mission.spawn(1, 'archer', 'wset')", "did you mean `west`?"},
        {"mission.spawn(3, 'archer', 'west')", "`player 3 none`"},
        {"mission.spawn('archer', 1, 'west')", "expected a player's number, but found the string `archer`"},
        {"mission.spawn(1, 'archer', 10, 20)", "expected a place such as {x = 10, z = 20}, but found 10"},
        {"mission.spawn(1, 'archer', {x = 1, y = 2})", "has no `z`"},
        {"mission.spawn(1, 'archer', {0 / 0, 2})", "expected a number of tiles from"},
        {"mission.spawn(1)", "expected the unit type's name, but found nothing"},
        {"units.find{sdie = 'mine'}", "did you mean `side`?"},
        {"units.find{side = 'enemy'}", "the choices are mine, friends, enemies"},
        {"units.find{near = 'west'}", "both `near` and `within`"},
        {"order.move({side = 'mine'}, 'west')", "pass it to `units.find` first"},
        {"order.move(nil, 'west')", "expected a unit or a list of units, but found nil"},
        {"order.move({}, 'west', {queu = true})", "did you mean `queue`?"},
        {"order.make({}, 'bots')", "did you mean `boots`?"},
        {"timer.after(1, 'on_strat')", "did you mean `on_start`?"},
        {"mission.objective('hold', 'Hold.') mission.complete_objective('hlod')", "did you mean `hold`?"},
        {"mission.say(('x'):rep(400))", "at most 399 bytes"},
        {"for i = 1, 13 do mission.objective(i, 'Do.') end", "at most 12 objectives"},
        {"timer.after(1, print())", "with no `()`"},
        {"print('Wave ' + 1)", "joins text with `..`"},
        {"helper.units()", "only a helper may"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *notes = theatre_evaluate(state, CASES[i][0]);
        assert_contains(notes, "mission.lua:2:1: error: ");
        assert_contains(notes, CASES[i][1]);
    }
}

static void small_searches_and_the_most_triggers_fit_beside_a_large_army(void **state) {
    Cast cast = {"spawn 1 hall 4 4\nspawn 2 archer 20 1 40 30\n",
                 .mission = "function arrive() state.calls = (state.calls or 0) + 1 end\n"
                            "function on_start()\n"
                            "  for i = 1, 4095 do trigger.enter({0, 0, 8, 8}, {}, 'arrive') end\n"
                            "  timer.after(1, 'look')\n"
                            "end\n"
                            "function look()\n"
                            "  local found = 0\n"
                            "  for _ = 1, 2500 do\n"
                            "    found = found + #units.find{near = {4, 4}, within = 2} + units.count{type = 'hall'}\n"
                            "    if units.nearest({0, 0}, {player = 2}) then found = found + 1 end\n"
                            "  end\n"
                            "  print(state.calls, found, units.count() > 1000)\n"
                            "end\n"};
    assert_string_equal(theatre_play(theatre_open(state, cast), 1.5), "4095 7500 true\n");
}

static void scripts_place_and_read_turned_buildings(void **state) {
    Theatre *theatre = theatre_open(
        state,
        (Cast){.records = "spawn 1 peon 10 10\nspawn 2 wharf 50 10 turned\n",
               .mission = "function on_start()\n"
                          "print(map.can_build('wharf', {1, 10}), map.can_build('wharf', {1, 10}, true))\n"
                          "print(map.find_site('wharf', {1, 10}, 0).x, map.find_site('wharf', {1, 10}, 0, true).x)\n"
                          "order.build(units.find{type = 'peon'}, 'wharf', {13, 10}, {turned = true})\n"
                          "print(map.is_open({13, 12}), map.is_open({15, 10}))\n"
                          "mission.spawn(1, 'wharf', {30, 10}, 1, true) mission.spawn(1, 'wharf', {30, 20})\n"
                          "end\n"
                          "function on_think() if game.time() < 3 or state.told then return end state.told = true\n"
                          "local turned = 0\n"
                          "for _, id in ipairs(units.find{type = 'wharf'}) do turned = turned + (units.is_turned(id) "
                          "and 1 or 0) end\n"
                          "print(turned, #units.find{type = 'wharf'}) end"});
    assert_string_equal(theatre_play(theatre, 1), "false true\n3 1\nfalse true\n");
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 4), "3 4\n");
    assert_non_null(strstr(theatre_evaluate(state, "order.move({}, {1, 1}, {turned = true})"),
                           "only an order to build can be turned"));
}

static void a_walkable_footprint_is_open_to_walk_but_not_to_build_on(void **state) {
    Theatre *theatre =
        theatre_open(state, (Cast){.records = "spawn 1 yard 10 10\nspawn 2 peon 50 10\n",
                                   .mission = "function on_start() print(map.is_open({10, 10}), map.can_build('wall', "
                                              "{10, 10}), map.steps({2, 10}, {18, 10})) end"});
    assert_string_equal(theatre_play(theatre, 0.1), "true false 16\n");
}

/* The script floods the map itself, for comparison. */
static void a_walk_is_the_shortest_way_among_scattered_rocks(void **state) {
    char rocks[32 * 65 + 1] = {0};
    Random random = random_seeded(3);
    for (int i = 0; i < 32 * 65; i++) rocks[i] = i % 65 == 64 ? '\n' : i && random_below(&random, 10) < 3 ? 'X' : '.';
    const char *mission = "function on_start()\n"
                          "  local from = {31, 15} while not map.is_open(from) do from[1] = from[1] + 1 end\n"
                          "  local steps, queue = {[from[2] * 100 + from[1]] = 0}, {from}\n"
                          "  for _, at in ipairs(queue) do for _, by in ipairs{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} do\n"
                          "    local to = {at[1] + by[1], at[2] + by[2]}\n"
                          "    if map.is_open(to) and not steps[to[2] * 100 + to[1]] then\n"
                          "      steps[to[2] * 100 + to[1]], queue[#queue + 1] = steps[at[2] * 100 + at[1]] + 1, to\n"
                          "  end end end\n"
                          "  local wrong = 0\n"
                          "  for z = 0, 31, 3 do for x = 0, 63, 3 do\n"
                          "    if map.steps(from, {x, z}) ~= steps[z * 100 + x] then wrong = wrong + 1 end\n"
                          "  end end\n"
                          "  print(#queue > 1000, wrong)\n"
                          "end";
    const char *records = arena_format(&((Theatre *)*state)->arena, "blocked\n%s", rocks);
    assert_string_equal(theatre_play(theatre_open(state, (Cast){records, .mission = mission}), 0.1), "true 0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(filters_choose_units),
        THEATRE_TEST(small_searches_and_the_most_triggers_fit_beside_a_large_army),
        THEATRE_TEST(an_argument_is_read_as_it_was_meant_or_refused),
        THEATRE_TEST(units_the_map_and_the_rules_answer),
        THEATRE_TEST(a_wrong_argument_is_named_with_what_may_have_been_meant),
        THEATRE_TEST(scripts_place_and_read_turned_buildings),
        THEATRE_TEST(a_walk_is_the_shortest_way_among_scattered_rocks),
        THEATRE_TEST(a_walkable_footprint_is_open_to_walk_but_not_to_build_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
