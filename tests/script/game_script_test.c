/* A game's own script, beside a mission or alone, and subscriptions to events. */
#include "script/theatre.h"

#include <stdio.h>

#define ARMIES \
    "spawn 1 hall 10 10\nspawn 1 peon 14 14\nspawn 1 archer 14 16\nspawn 2 archer 50 20\nspawn 2 peon 50 24\n"
#define KILL "function kill(filter) mission.set_health(units.find(filter), 0) end\n"
#define TELL "function tell(e, label) print(label, e.type, e.player, e.name) end\n"

static void it_has_a_missions_powers_and_leaves_the_rules_of_victory_on(void **state) {
    Theatre *theatre = theatre_open(
        state, (Cast){ARMIES, .game = KILL "function on_start()\n"
                                           "  print(game.is_mission(), #mission.spawn(2, 'archer', 'east', 30))\n"
                                           "  timer.after(1, kill, {player = 2})\nend"});
    assert_string_equal(theatre_play(theatre, 0.5), "false 30\n");
    assert_int_equal(theatre_units(theatre, 2, "archer", NULL), 31);
    theatre_play(theatre, 1);
    assert_int_equal(match_winner(theatre->match), 1);
}

static void it_can_turn_the_rules_of_victory_off_until_it_fails(void **state) {
    Theatre *theatre =
        theatre_open(state, (Cast){ARMIES, .game = KILL "function fail() error('oops') end\n"
                                                        "function on_start() mission.use_game_victory(false)\n"
                                                        "  kill {player = 2} timer.after(2, fail) end"});
    theatre_play(theatre, 1.5);
    assert_int_equal(match_winner(theatre->match), MATCH_UNDECIDED);
    assert_null(match_game_script_error(theatre->match));
    theatre_play(theatre, 1);
    assert_int_equal(match_winner(theatre->match), 1);
    assert_contains(match_game_script_error(theatre->match), "game.lua:2:1: error: oops");
    assert_null(match_mission_error(theatre->match));
}

static void it_runs_before_a_mission_and_shares_its_ids_and_objectives(void **state) {
    Theatre *theatre = theatre_open(
        state, (Cast){ARMIES,
                      .game = "function on_start() print(game.is_mission()) mission.spawn(1, 'peon', 'west', 2)\n"
                              "  mission.objective('a', 'A') end",
                      .mission = "function on_start() print('mission') mission.spawn(1, 'peon', 'west', 3)\n"
                                 "  mission.complete_objective('a') end"});
    assert_string_equal(theatre_play(theatre, 0.2), "true\nmission\n");
    assert_int_equal(theatre_units(theatre, 1, "peon", NULL), 6);
    assert_int_equal(match_mission_log(theatre->match)->objectives[0].state, OBJECTIVE_DONE);
}

static void a_subscription_hears_only_what_passes_its_filter_even_after_a_save(void **state) {
    Theatre *theatre = theatre_open(
        state,
        (Cast){ARMIES,
               .game = KILL TELL
               "function on_start()\n"
               "  local types = {'peon'}\n"
               "  trigger.event('death', {type = types, side = 'enemies'}, tell, 'a')\n"
               "  types[1] = 'hall'\n"
               "  trigger.event('death', {tag = 'foot', player = 1}, tell, 'b')\n"
               "  trigger.event('finished', {name = 'boots'}, tell, 'c')\n"
               "  trigger.event('ability', {name = 'dash'}, tell, 'd')\n"
               "  trigger.event('defeat', {}, tell, 'e')\n"
               "  trigger.event('defeat', {tag = 'ground'}, tell, 'never')\n"
               "  order.cast(units.find {player = 2, type = 'archer'}, 'dash')\n"
               "  order.make(units.find {type = 'hall'}, 'peon') order.make(units.find {type = 'hall'}, 'boots')\n"
               "  timer.after(3, kill, {type = 'peon'}) timer.after(4, kill, {type = 'archer'})\nend"});
    assert_string_equal(theatre_play(theatre, 0.5), "d archer 2 dash\n");
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 5), "c hall 1 boots\na peon 2 nil\nb archer 1 nil\ne nil 2 nil\n");
}

static void a_cancelled_subscription_ends_at_once_and_the_others_go_on(void **state) {
    Theatre *theatre = theatre_open(
        state,
        (Cast){ARMIES,
               .mission = KILL TELL
               "function once(e) print('once') trigger.cancel(once) end\n"
               "function on_start() timer.after(1, kill, {type = 'peon'}) timer.after(2, kill, {type = 'hall'})\n"
               "  trigger.event('death', {}, once) trigger.event('death', {tag = 'building'}, tell, 'a') end"});
    assert_string_equal(theatre_play(theatre, 3), "once\na hall 1 nil\n");
}

static void a_bad_subscription_says_why(void **state) {
    static const char *const CASES[][2] = {
        {"trigger.event('deth', {}, on_start)", "no event called `deth`; did you mean `death`?"},
        {"trigger.event('death', on_start)", "a filter comes before the handler"},
        {"trigger.event('death', nil, on_start)", "expected a filter"},
        {"trigger.event('death', {idle = true}, on_start)", "no event filter key called `idle`"},
        {"trigger.event('death', {type = 'pean'}, on_start)", "did you mean `peon`?"},
        {"trigger.event('death', {name = 'peon'}, on_start)", "has no `name`"},
        {"trigger.event('ability', {name = 'peon'}, on_start)", "no ability called `peon`"},
        {"trigger.event('shot', {other = {name = 'x'}}, on_start)", "no event filter key called `name`"},
        {"for i = 1, 65 do trigger.event('shot', {}, on_start) end", "at most 64 of `trigger.event`"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) assert_contains(theatre_evaluate(state, CASES[i][0]), CASES[i][1]);
    assert_string_equal(theatre_evaluate(state, "print((pcall(trigger.event, 'deth', {}, on_start)))"), "false\n");
    Theatre *theatre =
        theatre_open(state, (Cast){.bot = "function on_start() trigger.event('shot', {}, on_start) end"});
    assert_contains(theatre_play(theatre, 0), "only a level's or a game's script may use `trigger.event`");
}

/* The second unit of an event is numbered by its type in these stand-ins for a match. */
static int owner_of(void *self, UnitId id) {
    (void)self, (void)id;
    return 2;
}

static int32_t type_of(void *self, UnitId id) {
    (void)self;
    return id - 100;
}

static void keep_line(void *self, const char *line) {
    (void)snprintf(self, 100, "%s", line);
}

static void only_an_event_that_passes_wakes_the_script_and_it_may_have_a_second_unit(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.records = ARMIES});
    const Rules *rules = theatre->desc.rules;
    char line[100] = "";
    Script *script = script_create(
        &(ScriptDesc){SCRIPT_GAME, 1,
                      lua_file("game.lua", "function tell(e) print(e.other_type, e.other_player, e.amount) end\n"
                                           "function on_start() trigger.event('shot', {player = 1,\n"
                                           "  other = {type = 'hall', player = 2}}, tell) end"),
                      .rules = rules, theatre->desc.level,
                      .callbacks = {line, .print = keep_line, .owner = owner_of, .type = type_of}},
        &theatre->diag);
    View *view = &theatre->view;
    assert_true(script_run(script, view, &theatre->diag));
    UnitId hall = 100 + rules_find_type(rules, "hall");
    const Event events[] = {{EVENT_DEATH, .player = 1, .unit = 1, .other = hall},
                            {EVENT_SHOT, .player = 2, .unit = 1, .other = hall},
                            {EVENT_SHOT, .player = 1, .unit = 1},
                            {EVENT_SHOT, .player = 1, .unit = 1, .other = hall + 1},
                            {EVENT_SHOT, .player = 1, .unit = 1, .other = 99},
                            {EVENT_SHOT, .player = 1, .unit = 1, .other = hall, .amount = 7}};
    assert_false(script_is_due(script, 6, 1U << EVENT_SHOT));
    assert_false(script_awaits_any(script, events, COUNT_OF(events) - 1));
    assert_true(script_awaits_any(script, events, COUNT_OF(events)));
    memcpy(view->events, events, sizeof events);
    view->event_count = COUNT_OF(events);
    assert_true(script_run(script, view, &theatre->diag));
    assert_string_equal(line, "hall 2 7");
    script_destroy(script);
}

static void a_script_that_watches_its_budget_is_not_stopped(void **state) {
    assert_string_equal(theatre_evaluate(state, "local steps, bytes = game.budget()\n"
                                                "local list = {} for i = 1, 100000 do list[i] = i end\n"
                                                "while game.budget() > 10000 do units.count() end\n"
                                                "print(steps > 1990000, bytes - select(2, game.budget()) > 1000000)"),
                        "true true\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(it_has_a_missions_powers_and_leaves_the_rules_of_victory_on),
        THEATRE_TEST(it_can_turn_the_rules_of_victory_off_until_it_fails),
        THEATRE_TEST(it_runs_before_a_mission_and_shares_its_ids_and_objectives),
        THEATRE_TEST(a_subscription_hears_only_what_passes_its_filter_even_after_a_save),
        THEATRE_TEST(a_cancelled_subscription_ends_at_once_and_the_others_go_on),
        THEATRE_TEST(a_bad_subscription_says_why),
        THEATRE_TEST(only_an_event_that_passes_wakes_the_script_and_it_may_have_a_second_unit),
        THEATRE_TEST(a_script_that_watches_its_budget_is_not_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
