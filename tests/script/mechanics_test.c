/* What scripts can ask of pools, modifiers, stats and cargo, and the orders and events that go with them. */
#include "script/theatre.h"

#include <stdio.h>

#define MECHANICS                                                                                     \
    "[pool mana]\nstart = 50%\n[pool ward]\nabsorbs = 100%\n"                                         \
    "[unit mage]\nhealth = 80\nspeed = 4\nsight = 12\npools = 100 mana, 20 ward\n"                    \
    "abilities = hex, mend, charm, ascend, glow\n"                                                    \
    "[unit angel]\nhealth = 90\nspeed = 4\n[unit cart]\nhealth = 200\nspeed = 4\ncapacity = 2\n"      \
    "[unit dummy]\nhealth = 25\nsight = 1\n"                                                          \
    "[ability hex]\ntargets = enemy\nrange = 9\ncost = 30 mana\ndo = apply dazed, tell hexed\n"       \
    "[ability mend]\ntargets = own\nautocast = health < 100%\nrange = 5\ndo = heal 5\n"               \
    "[ability charm]\ntargets = enemy\nrange = 9\ndo = convert, tell charmed\n"                       \
    "[ability ascend]\ndo = morph angel\n[ability glow]\ntrigger = pulse\ndo = tell glowed\n"         \
    "[ability quake]\ntrigger = run\ndo = area 2 enemy: damage 7\n"                                   \
    "[ability echo]\ntrigger = hurt\ndo = damage 1\n[unit mirror]\nhealth = 9000\nabilities = echo\n" \
    "[modifier dazed]\nlasts = 60\nstacks = 3\nflags = stunned\narmour = +2\n"                        \
    "[upgrade drill]\naffects = archer, peon\nhealth = +50%\ndamage = +5\nprice = -20%\n"             \
    "[faction elves]\n[faction orcs]\n[option pace]\nchoices = calm, wild\n"

/* Plays a mission that finds the units by name, and has the given bodies for its start and for `seconds` later. */
static Theatre *open_mission(void **state, const char *records, const char *start, double seconds, const char *later) {
    Theatre *theatre = *state;
    static char text[4096];
    (void)snprintf(
        text, sizeof text,
        "function the(type, player) return units.find {type = type, player = player}[1] end\n"
        "function show(e, word) print(word, e.type, e.player, e.other_type, e.other_player, e.name, e.amount) end\n"
        "function listen(word, filter) trigger.event(word, filter or {}, show, word) end\n"
        "function on_start() timer.after(%g, later) %s end\nfunction later() %s end",
        seconds, start, later);
    theatre_open(state, (Cast){records, text, .rules = MECHANICS});
    return theatre;
}

static const char *play(void **state, const char *records, const char *start, double seconds, const char *later) {
    return theatre_play(open_mission(state, records, start, seconds, later), seconds + 0.1);
}

static void a_cast_on_a_unit_shows_in_pools_stacks_flags_and_stats(void **state) {
    assert_string_equal(
        play(state, "spawn 1 mage 10 10\nspawn 2 dummy 15 10\n",
             "order.cast(the 'mage', 'hex', the 'dummy') listen 'cast' listen('tell', {name = 'hexed'})", 1,
             "print(units.pool(the 'mage', 'mana')) local d = the 'dummy'\n"
             "print(units.pool(d, 'mana'), units.stacks(d, 'dazed'), units.has_flag(d, 'stunned'),"
             "units.has_flag(d, 'cloaked'), units.stat(d, 'armour'), units.stat(d, 'damage'),"
             "units.stat(the 'mage', 'cast_range', 'hex'))"),
        "tell mage 1 dummy 2 hexed 0\ncast mage 1 dummy 2 hex 0\n20 100\nnil 1 true false 2 nil 9\n");
}

static void a_mission_sets_pools_stacks_and_upgrades(void **state) {
    assert_string_equal(
        play(state, "spawn 1 mage 10 10\nspawn 1 archer 12 10\nspawn 2 archer 50 10\n",
             "mission.set_pool(the 'mage', 'mana', 10.5) mission.add_pool(the 'mage', 'ward', -5)\n"
             "mission.set_stacks(the 'mage', 'dazed', 2) mission.research(1, 'drill')",
             0.2,
             "local m, a = the 'mage', the('archer', 1)\n"
             "print((units.pool(m, 'mana')), (units.pool(m, 'ward')), units.stat(m, 'armour'))\n"
             "print(units.stat(a, 'damage', 'bow'), units.stat(the('archer', 2), 'damage'), units.health(a))\n"
             "print(game.price('peon').ore, game.price('peon', 2).ore, game.rules('peon').cost.ore)"),
        "10.5 15 4\n15 10 75 75\n40 50 50\n");
}

static void a_mission_runs_an_ability_on_a_unit_or_a_place(void **state) {
    assert_string_equal(play(state, "spawn 1 dummy 10 10\nspawn 2 dummy 11 10\n",
                             "mission.run('quake', {at = {10, 10}, player = 2})\n"
                             "mission.run('hex', {self = the('dummy', 1), target = the('dummy', 2)})\n"
                             "mission.run('quake', {self = {}})",
                             0.2,
                             "print((units.health(the('dummy', 1))), (units.health(the('dummy', 2))),"
                             "units.stacks(the('dummy', 2), 'dazed'))"),
                        "18 25 1\n");
}

static void passengers_are_counted_but_are_never_nearest(void **state) {
    Theatre *theatre = open_mission(
        state, "spawn 1 cart 10 10\nspawn 1 peon 13 10\n",
        "order.enter(the 'peon', the 'cart') listen 'enter' listen 'leave'", 2,
        "local p, c = the 'peon', the 'cart'\n"
        "print(units.carrier(p) == c, units.carrier(c), units.cargo(c)[1] == p, #units.cargo(p), units.order(p))\n"
        "print(units.count {}, units.count {inside = false}, units.nearest(c), units.nearest(c, {inside = true}) == "
        "p)\n"
        "order.unload(c, {20, 10})");
    assert_string_equal(theatre_play(theatre, 7),
                        "enter peon 1 cart 1 nil 0\ntrue nil true 0 inside\n2 1 nil true\nleave peon 1 cart 1 nil 0\n");
    UnitId peon;
    theatre_units(theatre, 1, "peon", &peon);
    assert_true(theatre_place(theatre, peon).x > 17 * FIXED_ONE);
}

static void autocast_can_be_turned_off(void **state) {
    assert_string_equal(play(state, "spawn 1 mage 10 10\nspawn 1 dummy 12 10\n",
                             "print(units.is_on(the 'mage', 'mend')) order.autocast(the 'mage', 'mend', false)\n"
                             "mission.set_health(the 'dummy', 5)",
                             2, "print(units.is_on(the 'mage', 'mend'), units.health(the 'dummy'))"),
                        "true\nfalse 5 25\n");
}

static void hits_and_kills_name_both_units_and_go_on_after_a_load(void **state) {
    Theatre *theatre =
        open_mission(state, "spawn 1 archer 10 10\nspawn 2 dummy 13 10\n",
                     "listen('hit', {type = 'archer', other = {player = 2}}) listen('hit', {player = 2})\n"
                     "listen('hurt', {player = 2, name = 'bow'}) listen 'kill'",
                     9, "");
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 3), "hit archer 1 dummy 2 bow 10\nhurt dummy 2 archer 1 bow 10\n"
                                                  "hit archer 1 dummy 2 bow 10\nhurt dummy 2 archer 1 bow 10\n"
                                                  "hit archer 1 dummy 2 bow 5\nhurt dummy 2 archer 1 bow 5\n"
                                                  "kill archer 1 dummy 2 nil 0\n");
}

static int hits_in(Theatre *theatre, int ticks) {
    int hits = 0;
    while (ticks--) {
        match_step(theatre->match);
        match_view(theatre->match, SPECTATOR, &theatre->view);
        for (int32_t i = 0; i < theatre->view.event_count; i++) hits += theatre->view.events[i].kind == EVENT_HIT;
    }
    return hits;
}

static void hits_are_recorded_only_while_a_script_subscribes(void **state) {
    Theatre *theatre =
        open_mission(state, "spawn 1 archer 10 10\nspawn 2 hall 14 10\n", "listen 'hurt'", 2, "trigger.cancel(show)");
    assert_true(hits_in(theatre, 2 * TICKS_PER_SECOND) > 0);
    assert_int_equal(hits_in(theatre, 2 * TICKS_PER_SECOND), 0);
}

static void morphs_and_conversions_are_events(void **state) {
    assert_string_equal(
        theatre_play(open_mission(state, "spawn 1 mage 10 10\nspawn 2 dummy 15 10\n",
                                  "order.cast(the 'mage', 'charm', the 'dummy') listen 'convert' listen 'morph'", 1,
                                  "order.cast(the 'mage', 'ascend')"),
                     2),
        "convert dummy 2 dummy 1 nil 0\nmorph mage 1 nil nil angel 0\n");
}

static void the_rules_factions_and_options_can_be_read(void **state) {
    assert_string_equal(
        play(state, "",
             "local m, a = game.rules 'mage', game.rules 'archer'\n"
             "print(m.pools.mana, #m.weapons, a.weapons[1].name, a.weapons[1].range, game.rules('cart').capacity)\n"
             "print(game.faction(), game.faction(0), game.option 'pace')",
             1, ""),
        "100 0 bow 4.0 2\nelves nil calm\n");
}

static void a_bot_learns_no_secret_pool_and_knows_a_killer_by_its_alias(void **state) {
    Theatre *theatre = theatre_open(
        state, (Cast){"spawn 1 dummy 10 10\nspawn 1 cart 10 14\nspawn 2 archer 13 9\nspawn 2 mage 14 14\n",
                      .bot = "function on_start() local m = units.find {type = 'mage'}[1]\n"
                             "print(units.pool(m, 'mana'), units.pool(m, 'ward')) end\n"
                             "function on_death(unit, type, player, place, killer)\n"
                             "print(type, killer == units.find {type = 'archer'}[1], killer >= 1 << 30) end",
                      .rules = MECHANICS});
    assert_string_equal(theatre_play(theatre, 3), "nil 20 20\ndummy true true\n");
}

static void waiting_commands_follow_changed_rules(void **state) {
    Theatre *theatre = open_mission(
        state, "spawn 1 mage 10 10\n",
        "local m = the 'mage' mission.set_pool(m, 'mana', 7) mission.set_stacks(m, 'dazed', 2)\n"
        "mission.research(1, 'drill') mission.run('hex', {self = m}) order.autocast(m, 'mend', false)",
        0.2,
        "local m = the 'mage'\n"
        "print((units.pool(m, 'mana')), units.stacks(m, 'dazed'), game.has 'drill', units.is_on(m, 'mend'))");
    const Rules *old = theatre->desc.rules;
    TextFile files[] = {old->sources.items[0], old->sources.items[1],
                        lua_file("new", "[pool air]\n[modifier agog]\narmour = +1\n[upgrade art]\narmour = +1\n"
                                        "[ability act]\ndo = heal 1\n")};
    Rules *rules = ARENA_NEW(&theatre->arena, Rules);
    if (!rules_parse(&theatre->arena, files, COUNT_OF(files), rules, &theatre->diag))
        fail_msg("%s", theatre->diag.text);
    theatre->desc.rules = rules;
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 0.3), "7 3 true false\n");
}

static void a_runaway_is_reported_once_by_name(void **state) {
    const char *poke = "mission.run('quake', {self = the('mirror', 2)})";
    const char *notes = play(state, "spawn 0 mirror 10 10\nspawn 2 mirror 11 10\n", poke, 2, poke);
    assert_non_null(strstr(notes, "the ability `echo`"));
    assert_string_equal(strchr(notes, '\n'), "\n");
}

static void misspelt_names_are_explained(void **state) {
    static const char *const CASES[][2] = {
        {"units.pool(the 'mage', 'manna')", "there is no pool called `manna`; did you mean `mana`?"},
        {"units.stat(the 'mage', 'armor')", "there is no stat called `armor`; did you mean `armour`?"},
        {"listen('tell', {name = 'hexd'})", "called `hexd`; did you mean `hexed`?"},
        {"mission.research(1, 'orcs')", "there is no upgrade called `orcs`"},
        {"mission.run('hex', {taget = 1})", "did you mean `target`?"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *notes = play(state, "spawn 1 mage 10 10\n", CASES[i][0], 1, "");
        if (!strstr(notes, CASES[i][1])) fail_msg("%s", notes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_cast_on_a_unit_shows_in_pools_stacks_flags_and_stats),
        THEATRE_TEST(a_mission_sets_pools_stacks_and_upgrades),
        THEATRE_TEST(a_mission_runs_an_ability_on_a_unit_or_a_place),
        THEATRE_TEST(passengers_are_counted_but_are_never_nearest),
        THEATRE_TEST(autocast_can_be_turned_off),
        THEATRE_TEST(hits_and_kills_name_both_units_and_go_on_after_a_load),
        THEATRE_TEST(hits_are_recorded_only_while_a_script_subscribes),
        THEATRE_TEST(morphs_and_conversions_are_events),
        THEATRE_TEST(the_rules_factions_and_options_can_be_read),
        THEATRE_TEST(a_bot_learns_no_secret_pool_and_knows_a_killer_by_its_alias),
        THEATRE_TEST(waiting_commands_follow_changed_rules),
        THEATRE_TEST(a_runaway_is_reported_once_by_name),
        THEATRE_TEST(misspelt_names_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
