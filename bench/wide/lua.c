/* Cases for Lua. A mission repeats one call until over half of its steps are spent, in every tick, so the worst lap
 * shows how long those steps take. It keeps its count of calls as player 1's crystal. */
#include "inputs.h"
#include "match/scripts.h"

static const char CALLS[] = "local all, side\n"
                            "function on_start() game.think_every(0.01) state.calls = 0 end\n"
                            "local function anywhere() return {math.random(side) - 0.5, math.random(side) - 0.5} end\n"
                            "local function any() return all[math.random(#all)] end\n"
                            "function on_think()\n"
                            "    side, all = map.size(), all or units.find {player = 1}\n"
                            "    local cost = 0\n"
                            "    repeat\n"
                            "        local before = game.budget()\n"
                            "        %s\n"
                            "        state.calls = state.calls + 1\n"
                            "        cost = math.max(cost, before - game.budget())\n"
                            "    until game.budget() < 900000 + 2 * cost\n"
                            "    mission.set_stock(1, 'crystal', state.calls)\n"
                            "end\n";

static const char EVENTS[] = "function on_start() state.calls = 0 %s end\n"
                             "function heard() state.calls = state.calls + 1 end\n"
                             "function on_think() mission.set_stock(1, 'crystal', state.calls) end\n";

/* Returns the script's count. */
static int32_t run_mission(Trial *trial, FieldDesc field, int32_t ticks, bool counts_units) {
    enum { CRYSTAL = 1 };
    Match *match = field_start(trial, field);
    for (int32_t tick = 0; tick < ticks; tick++) {
        lap_begin(trial);
        match_step(match);
        lap_end(trial, counts_units ? match_alive(match) : 0);
    }
    if (match_mission_error(match)) trial_fail(trial, match_mission_error(match));
    int32_t count = match_economy(match, 1)->stock[CRYSTAL];
    match_destroy(match);
    return count;
}

static void calls(Trial *trial) {
    FieldDesc field = {.soldiers = trial->size,
                       .buildings = trial->size / 32,
                       .script = arena_format(&trial->arena, CALLS, trial->with)};
    trial->items = run_mission(trial, field, 8, false);
}

/* A battle, with a script that listens. */
static void events(Trial *trial) {
    FieldDesc field = {
        .soldiers = trial->size, .at_war = true, .script = arena_format(&trial->arena, EVENTS, trial->with)};
    MUST(trial, run_mission(trial, field, 10 * TICKS_PER_SECOND, true) > 0);
}

#define CALL(name, lua) \
    { name, calls, 6000, 60000, "units", "call", lua }
#define EVENT(name, lua) \
    { name, events, 3000, 30000, "units", "unit-tick", lua }

const Case LUA_CASES[] = {
    CALL("lua-find", "units.find {near = anywhere(), within = 8}"),
    CALL("lua-count", "units.count {type = 'turret', idle = true}"),
    CALL("lua-nearest", "units.nearest(anywhere(), {player = 2, type = 'turret'})"),
    CALL("lua-unit", "local unit = any() units.position(unit) units.health(unit) units.stat(unit, 'speed')"),
    CALL("lua-site", "map.find_site('factory', anywhere())"),
    CALL("lua-steps", "map.steps(any(), any())"),
    CALL("lua-order", "local unit = any() order.move(unit, place.offset(unit, 2, 1))"),
    CALL("lua-spawn", "mission.remove(mission.spawn(1, 'trooper', anywhere()))"),
    EVENT("lua-events",
          "trigger.event('hit', {player = 1, type = 'brawler'}, heard) trigger.event('death', {}, heard)"),
    EVENT("lua-regions", "for z = 0, 99 do trigger.enter({0, z, map.size(), z + 1}, {player = 2}, heard) end"),
    {0},
};
