/* Scripts through saves and reloads. */
#include "base/random.h"
#include "match/serialize.h"
#include "script/theatre.h"

static const Cast BATTLE = {
    "spawn 1 hall 8 16\nspawn 1 archer 14 12 3 3\n",
    "local tools = require 'tools'\n"
    "state = {waves = 0, spent = true}\n"
    "function on_start() state.spent = nil timer.every(2.3, send, {size = 2}) trigger.enter({0, 0, 30, 32}, {player = "
    "2}, alarm) end\n"
    "function send(plan)\n"
    "  plan.size, state.waves = plan.size + math.random(0, 1), state.waves + 1\n"
    "  trigger.gone(mission.wave(2, {archer = plan.size}, tools.spot(50), 'west'), reward, state.waves)\n"
    "end\n"
    "function alarm(arrivals) mission.say('Seen ' .. #arrivals) mission.spawn(1, 'archer', tools.spot(5), #arrivals) "
    "end\n"
    "function reward(wave) mission.add_stock(1, 'ore', state.spent and 0 or wave) end\n"
    "function on_death(_, _, player) mission.add_stock(player, 'ore', math.random(9)) end",
    "local tools = require 'tools'\n"
    "function on_think()\n"
    "  for _, unit in ipairs(units.find{side = 'mine', idle = true, type = 'archer'}) do order.attack_move(unit, "
    "tools.spot(20)) end\n"
    "end",
    "return {spot = function(x) return {x + math.random() * 8, math.random(4, 28)} end}", .seed = 7};

static void scripts_go_on_from_a_save_as_if_unbroken(void **state) {
    enum { TICKS = 900 };
    uint64_t checksums[TICKS];
    Theatre *theatre = theatre_open(state, BATTLE);
    for (int tick = 0; tick < TICKS; tick++) {
        match_step(theatre->match);
        checksums[tick] = match_checksum(theatre->match);
    }
    assert_string_equal(theatre_play(theatre, 0), "");
    assert_true(match_economy(theatre->match, 2)->lost > 10);
    int32_t lines = match_mission_log(theatre->match)->line_count;

    Random random = random_seeded(1);
    theatre_open(state, BATTLE);
    for (int tick = 0; tick < TICKS; tick++) {
        /* Also on the very ticks at which a wave's commands are waiting. */
        if (tick % 69 == 0 || !random_below(&random, 40)) theatre_save_and_restore(theatre);
        match_step(theatre->match);
        assert_int_equal(match_checksum(theatre->match), checksums[tick]);
    }
    assert_int_equal(match_mission_log(theatre->match)->line_count, lines);
}

static void every_kind_of_value_comes_back(void **state) {
    Theatre *theatre =
        theatre_open(state, (Cast){.mission = "local s = state\n"
                                              "function on_start()\n"
                                              "  s.shared = {1, 2.0, 'a\\0b', false, math.mininteger, 0.1, math.huge, "
                                              "''} s.again, s.me, s[1.5], s[true] = s.shared, s, 'f', 't'\n"
                                              "  timer.after(1, look, s.shared)\n"
                                              "end\n"
                                              "function look(v) print(v == s.again, s.me == state, s[1.5], s[true], "
                                              "v[1], v[2], #v[3], v[4], v[5], v[6] == 0.1, v[7], #v) end"});
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 1), "true true f t 1 2.0 3 false -9223372036854775808 true inf 8\n");
}

static void ignore_command(void *self, const Command *command) {
    (void)self, (void)command;
}

static void ignore_line(void *self, const char *line) {
    (void)self, (void)line;
}

static void a_damaged_state_is_refused_or_harmless(void **state) {
    Theatre *theatre = theatre_open(state, (Cast){.records = "spawn 1 archer 5 5 2 2\n"});
    ScriptDesc desc = {
        SCRIPT_BOT,
        1,
        lua_file("bot.lua",
                 "local C, n, word = {}, 0, ('a b'):gmatch('%a') local it function f() n = n + 1 word() return it end "
                 "function on_start() it = setmetatable({[C] = f}, C) f() state.a = {1, 'x', {2.5, state}} "
                 "timer.every(0, f, state.a) "
                 "trigger.enter('west', {side = 'mine'}, f) trigger.gone(units.find(), f) end"),
        .rules = theatre->desc.rules,
        .level = theatre->desc.level,
        .callbacks = {.sink.submit = ignore_command, .print = ignore_line}};
    match_view(theatre->match, 1, &theatre->view);
    Script *script = script_create(&desc, &theatre->diag);
    assert_true(script_run(script, &theatre->view, &theatre->diag));
    size_t size;
    const uint8_t *saved = script_save(script, &theatre->arena, &size);
    script_destroy(script);

    Random random = random_seeded(2);
    theatre->view.tick = 6;
    int refused = 0;
    for (int trial = 0; trial < 900; trial++) {
        uint8_t *bytes = memcpy(ARENA_ARRAY(&theatre->arena, uint8_t, size), saved, size);
        /* Most of the bytes name the engine's functions, so two in three changes go to the script's own, at the end. */
        int32_t reach = trial % 3 ? (int32_t)size / 10 : (int32_t)size;
        bytes[size - 1 - (size_t)random_below(&random, reach)] = (uint8_t)random_below(&random, trial % 2 ? 13 : 256);
        Diag diag = {0};
        script = script_create(&desc, &diag);
        bool restored =
            script_restore(script, bytes, trial % 8 ? size : (size_t)random_below(&random, (int32_t)size), &diag);
        assert_int_equal(diag.count, !restored);
        refused += !restored;
        if (restored && script_is_due(script, 6, 0)) script_run(script, &theatre->view, &diag);
        script_destroy(script);
    }
    assert_in_range(refused, 100, 899);
}

static void new_text_takes_over_the_state_and_broken_text_does_not(void **state) {
#define COUNTER                                                                                                  \
    "local word = require 'tools' state.n = 0\nfunction on_start() timer.every(1, count) end\nfunction count() " \
    "state.n = state.n + 1 "
    Theatre *theatre =
        theatre_open(state, (Cast){.mission = COUNTER "print(word, state.n) end", .module = "return 'old'"});
    assert_string_equal(theatre_play(theatre, 2), "old 1\nold 2\n");
    assert_false(theatre_reload(theatre, COUNTER "print(", "return 'old'"));
    assert_error(&theatre->diag, "mission.lua:3:45", "unexpected symbol");
    assert_true(theatre_reload(theatre, COUNTER "print(word, state.n) end", "return 'new'"));
    assert_string_equal(theatre_play(theatre, 1), "new 3\n");
    assert_true(theatre_reload(theatre, COUNTER "error(word) end", "return 'Oh.'"));
    assert_string_equal(theatre_play(theatre, 2.5), "mission.lua:3:1: error: Oh.\n");
    assert_true(
        theatre_reload(theatre, COUNTER "print(word, state.n, state.more) end state.more = 9", "return 'fixed'"));
    assert_string_equal(theatre_play(theatre, 0.1), "fixed 5 9\n");
}

static void a_script_that_failed_to_start_starts_once_it_is_fixed(void **state) {
    Theatre *theatre =
        theatre_open(state, (Cast){.mission = "function on_start() mission.spawn(1, 'peon', 'west') error() end"});
    assert_contains(theatre_play(theatre, 1), "no message");
    assert_true(theatre_reload(theatre, "function on_start() mission.spawn(1, 'peon', 'west') end", ""));
    assert_string_equal(theatre_play(theatre, 1), "");
    assert_int_equal(theatre_units(theatre, 1, "peon", NULL), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(scripts_go_on_from_a_save_as_if_unbroken),
        THEATRE_TEST(every_kind_of_value_comes_back),
        THEATRE_TEST(a_damaged_state_is_refused_or_harmless),
        THEATRE_TEST(new_text_takes_over_the_state_and_broken_text_does_not),
        THEATRE_TEST(a_script_that_failed_to_start_starts_once_it_is_fixed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
