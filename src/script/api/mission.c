/* `mission`: Lua's table of the commands that only a level's or a game's script may give. */
#include "script/api/api.h"
#include "script/sandbox/budget.h"
#include "script/sandbox/sandbox.h"

/* The longest side of one footprint command. */
enum { PIECE_TILES = 16 };

static const ScriptCallbacks *mission_callbacks(lua_State *lua) {
    argument_use(lua, SCRIPT_MISSION, "mission");
    return &script_of(lua)->desc.callbacks;
}

static int submit(lua_State *lua, Command command) {
    mission_callbacks(lua);
    command.player = MISSION_ISSUER;
    api_submit(lua, &command);
    return 0;
}

static int argument_owner(lua_State *lua, int index) {
    int player = argument_player(lua, index);
    if (player != NEUTRAL && !(script_of(lua)->desc.seated >> player & 1))
        script_fail(
            lua,
            "player %d is not in this match; a line `player %d none` in the level seats one that starts with nothing",
            player, player);
    return player;
}

/* Ids for new units: fewer than `count` when the player has no more room. */
static IdList reserve_ids(lua_State *lua, int player, int32_t count) {
    const ScriptCallbacks *callbacks = mission_callbacks(lua);
    budget_charge(lua, 8 * (int64_t)count);
    IdList list = {ARENA_RAW_ARRAY(&script_of(lua)->scratch, UnitId, count), 0};
    while (list.count < count && (list.ids[list.count] = callbacks->free_id(callbacks->self, player))) list.count++;
    if (list.count < count)
        callbacks->print(callbacks->self, "some units were not made: their player is at the rules' `unit_limit`");
    return list;
}

static int spawn(lua_State *lua) {
    int player = argument_owner(lua, 1);
    Command command = {COMMAND_SPAWN, .product = argument_type(lua, 2)};
    command.goal = argument_place_on_map(lua, 3);
    command.turned = !lua_isnoneornil(lua, 5) && argument_flag(lua, 5);
    IdList list =
        reserve_ids(lua, player, lua_isnoneornil(lua, 4) ? 1 : argument_whole(lua, 4, 0, MAX_UNITS, "a count"));
    command.units = list.ids;
    command.unit_count = list.count;
    if (list.count) submit(lua, command);
    push_units(lua, list);
    return 1;
}

static int wave(lua_State *lua) {
    enum { PLAYER = 1, ARMY, FROM, TO, TYPES, ALL };
    int player = argument_owner(lua, PLAYER);
    if (!lua_istable(lua, ARMY)) script_fail(lua, "expected an army such as {trooper = 10, tank = 2}");
    Command command = {COMMAND_SPAWN, .goal = argument_place_on_map(lua, FROM)};
    Command attack = {COMMAND_ATTACK_MOVE, player, .goal = argument_place_on_map(lua, TO)};
    order_api_read_options(lua, TO + 1, &attack);
    lua_settop(lua, TO);
    ordered_push_keys(lua, ARMY);
    lua_newtable(lua);
    lua_Integer spawned = 0;
    for (lua_Integer i = 1; lua_rawgeti(lua, TYPES, i) != LUA_TNIL; i++) {
        command.product = argument_type(lua, lua_gettop(lua));
        lua_rawget(lua, ARMY);
        IdList list = reserve_ids(lua, player, argument_whole(lua, lua_gettop(lua), 0, MAX_UNITS, "a count"));
        lua_pop(lua, 1);
        command.units = list.ids;
        command.unit_count = list.count;
        if (list.count) submit(lua, command);
        for (int32_t n = 0; n < list.count; n++) {
            lua_pushinteger(lua, list.ids[n]);
            lua_rawseti(lua, ALL, ++spawned);
        }
    }
    lua_settop(lua, ALL);
    IdList all = argument_units(lua, ALL);
    attack.units = all.ids;
    attack.unit_count = all.count;
    if (all.count) api_submit(lua, &attack);
    return 1;
}

static int set_owner(lua_State *lua) {
    IdList list = argument_units(lua, 1);
    IdList new_ids = reserve_ids(lua, argument_owner(lua, 2), list.count);
    for (int32_t i = 0; i < new_ids.count; i++)
        submit(lua, (Command){COMMAND_HAND_OVER, .units = &new_ids.ids[i], .unit_count = 1, .target = list.ids[i]});
    push_units(lua, new_ids);
    return 1;
}

static int submit_for_units(lua_State *lua, Command command) {
    IdList list = argument_units(lua, 1);
    command.units = list.ids;
    command.unit_count = list.count;
    return submit(lua, command);
}

static int remove_units(lua_State *lua) {
    argument_only_units(lua);
    return submit_for_units(lua, (Command){.kind = COMMAND_REMOVE});
}

static int set_health(lua_State *lua) {
    int32_t health = argument_whole(lua, 2, 0, INT32_MAX, "a health");
    /* Only 0 kills, not a fraction that rounds down to it. */
    return submit_for_units(lua, (Command){COMMAND_SET_HEALTH, .health = int_max(health, lua_tonumber(lua, 2) > 0)});
}

static int apply_modifier(lua_State *lua) {
    return submit_for_units(lua, (Command){COMMAND_MODIFY, .modifier = argument_modifier(lua, 2)});
}

static int set_stacks(lua_State *lua) {
    Command command = {COMMAND_SET_STACKS, .modifier = argument_modifier(lua, 2)};
    command.count = argument_whole(lua, 3, 0, RULES_MAX_STACKS, "a number of stacks");
    return submit_for_units(lua, command);
}

static int change_pool(lua_State *lua, bool adds) {
    Command command = {COMMAND_SET_POOL, .pool = argument_pool(lua, 2), .relative = adds};
    command.amount = argument_fixed(lua, 3, RULES_MAX_HEALTH, "an amount");
    return submit_for_units(lua, command);
}

static int add_pool(lua_State *lua) {
    return change_pool(lua, true);
}

static int set_pool(lua_State *lua) {
    return change_pool(lua, false);
}

static int research(lua_State *lua) {
    const Rules *rules = script_of(lua)->desc.rules;
    Command command = {COMMAND_RESEARCH, .owner = argument_owner(lua, 1)};
    command.product = FIRST_UPGRADE + argument_name(lua, 2, NAMES_OF(rules->upgrades, rules->first_faction), "upgrade");
    return submit(lua, command);
}

static int run(lua_State *lua) {
    enum { SELF, TARGET, AT, PLAYER };
    static const char *const KEYS[] = {"self", "target", "at", "player"};
    Command command = {COMMAND_RUN, .ability = argument_ability(lua, 1), .owner = script_of(lua)->desc.player};
    if (lua_isnoneornil(lua, 2)) return submit(lua, command);
    if (!lua_istable(lua, 2))
        script_fail(lua, "expected a table such as {self = hero, at = \"ford\"}, but found a %s",
                    luaL_typename(lua, 2));
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1)) {
        int value = lua_gettop(lua);
        int key = argument_keyword(lua, value - 1, KEYWORDS(KEYS), "key of `mission.run`");
        if (key == TARGET) command.target = argument_unit(lua, value);
        if (key == PLAYER) command.owner = argument_owner(lua, value);
        if (key == AT) command.goal = argument_place_on_map(lua, value);
        command.at_goal |= key == AT;
        if (key != SELF) continue;
        IdList list = argument_units(lua, value);
        /* A command with no units would run once, for the player. */
        if (!list.count) return 0;
        command.units = list.ids;
        command.unit_count = list.count;
    }
    return submit(lua, command);
}

static int change_stock(lua_State *lua, bool adds) {
    enum { MAX_AMOUNT = 1000000000 };
    Command command = {COMMAND_SET_STOCK, .relative = adds, .owner = argument_owner(lua, 1)};
    command.resource = argument_resource(lua, 2);
    command.amount = argument_whole(lua, 3, adds ? -MAX_AMOUNT : 0, MAX_AMOUNT, "an amount");
    return submit(lua, command);
}

static int add_stock(lua_State *lua) {
    return change_stock(lua, true);
}

static int set_stock(lua_State *lua) {
    return change_stock(lua, false);
}

static int change_ground(lua_State *lua, CommandKind kind) {
    enum { STEPS = 10000 };
    LevelRegion region = argument_region(lua, 1);
    Tile low = tile_at(region.low);
    Tile high = tile_at(point_add(region.high, (Point){FIXED_ONE - 1, FIXED_ONE - 1}));
    TileBox box = grid_clip(&script_of(lua)->desc.level->terrain.blocked, (TileBox){low.x, low.z, high.x, high.z}, 0);
    for (int32_t z = box.z0; z < box.z1; z += PIECE_TILES)
        for (int32_t x = box.x0; x < box.x1; x += PIECE_TILES) {
            budget_charge(lua, STEPS);
            submit(lua, (Command){kind, .footprint = {x, z, int_min(x + PIECE_TILES, box.x1),
                                                      int_min(z + PIECE_TILES, box.z1)}});
        }
    return 0;
}

static int block(lua_State *lua) {
    return change_ground(lua, COMMAND_PLACE_FOOTPRINT);
}

static int unblock(lua_State *lua) {
    return change_ground(lua, COMMAND_LIFT_FOOTPRINT);
}

static int reveal(lua_State *lua) {
    Command command = {COMMAND_REVEAL, .owner = argument_owner(lua, 1)};
    command.on = lua_isnone(lua, 2) || argument_flag(lua, 2);
    return submit(lua, command);
}

static const char *argument_label(lua_State *lua, int index) {
    return argument_text(lua, index, NAME_SIZE, "a name");
}

static const char *argument_sentence(lua_State *lua, int index) {
    return argument_text(lua, index, MISSION_LOG_TEXT_SIZE, "a text");
}

static const MissionLog *mission_log_of(lua_State *lua) {
    const ScriptCallbacks *callbacks = mission_callbacks(lua);
    return callbacks->mission_log(callbacks->self);
}

static int objective(lua_State *lua) {
    const MissionLog *mission_log = mission_log_of(lua);
    Command command = {COMMAND_OBJECTIVE, .name = argument_label(lua, 1)};
    command.text = argument_sentence(lua, 2);
    int32_t index = mission_log_find_objective(mission_log, command.name);
    if (index < 0 && mission_log->objective_count == MISSION_LOG_MAX_OBJECTIVES)
        script_fail(lua, "at most %d objectives are shown at once; `mission.drop_objective` one first",
                    MISSION_LOG_MAX_OBJECTIVES);
    if (index < 0) return submit(lua, command);
    command.objective_state = mission_log->objectives[index].state;
    return strcmp(mission_log->objectives[index].text, command.text) ? submit(lua, command) : 0;
}

static int set_objective(lua_State *lua, ObjectiveState state) {
    const MissionLog *mission_log = mission_log_of(lua);
    int32_t index = argument_name(lua, 1, NAMES_OF(mission_log->objectives, mission_log->objective_count), "objective");
    const Objective *listed = &mission_log->objectives[index];
    if (listed->state == (int32_t)state) return 0;
    return submit(lua, (Command){COMMAND_OBJECTIVE, .objective_state = (int32_t)state,
                                 .name = arena_format(&script_of(lua)->scratch, "%s", listed->name)});
}

static int complete_objective(lua_State *lua) {
    return set_objective(lua, OBJECTIVE_DONE);
}

static int fail_objective(lua_State *lua) {
    return set_objective(lua, OBJECTIVE_FAILED);
}

static int drop_objective(lua_State *lua) {
    return set_objective(lua, OBJECTIVE_DROPPED);
}

static int say(lua_State *lua) {
    int text = lua_isnoneornil(lua, 2) ? 1 : 2;
    Command command = {COMMAND_SAY, .name = text == 2 ? argument_label(lua, 1) : NULL};
    command.text = argument_sentence(lua, text);
    submit(lua, command);
    return lua_isnoneornil(lua, 3) ? 0 : submit(lua, (Command){COMMAND_SPEECH, .name = argument_label(lua, 3)});
}

static int play_sound(lua_State *lua) {
    Command command = {COMMAND_SOUND, .name = argument_label(lua, 1), .at_goal = !lua_isnoneornil(lua, 2)};
    if (command.at_goal) command.goal = argument_place_on_map(lua, 2);
    command.owner = argument_audience(lua, 3);
    return submit(lua, command);
}

static int play_list(lua_State *lua, CommandKind kind) {
    return submit(lua, (Command){kind, .name = lua_isnoneornil(lua, 1) ? NULL : argument_label(lua, 1)});
}

static int play_music(lua_State *lua) {
    return play_list(lua, COMMAND_MUSIC);
}

static int play_ambience(lua_State *lua) {
    return play_list(lua, COMMAND_AMBIENCE);
}

static int mark(lua_State *lua) {
    const MissionLog *mission_log = mission_log_of(lua);
    Command command = {COMMAND_MARK, .name = argument_label(lua, 1)};
    command.goal = argument_place_on_map(lua, 2);
    command.text = lua_isnoneornil(lua, 3) ? "" : argument_label(lua, 3);
    if (mission_log->mark_count == MISSION_LOG_MAX_MARKS && mission_log_find_mark(mission_log, command.name) < 0)
        script_fail(lua, "at most %d marks are shown at once; `mission.unmark` one first", MISSION_LOG_MAX_MARKS);
    return submit(lua, command);
}

static int unmark(lua_State *lua) {
    return submit(lua, (Command){COMMAND_MARK, .name = argument_label(lua, 1)});
}

static int look_at(lua_State *lua) {
    return submit(lua, (Command){COMMAND_LOOK, .goal = argument_place_on_map(lua, 1)});
}

static int end_match(lua_State *lua, CommandKind kind) {
    if (lua_type(lua, 1) == LUA_TNUMBER) script_fail(lua, "the reason comes first, and then the player's number");
    Command command = {kind, .text = lua_isnoneornil(lua, 1) ? "" : argument_sentence(lua, 1)};
    command.owner = lua_isnoneornil(lua, 2) ? script_of(lua)->desc.player
                                            : argument_whole(lua, 2, 1, MAX_PLAYERS, "a player's number");
    return submit(lua, command);
}

static int win(lua_State *lua) {
    return end_match(lua, COMMAND_WIN);
}

static int lose(lua_State *lua) {
    return end_match(lua, COMMAND_LOSE);
}

static int use_game_victory(lua_State *lua) {
    mission_callbacks(lua);
    script_of(lua)->progress.decides_victory = !lua_isnone(lua, 1) && !argument_flag(lua, 1);
    return 0;
}

const luaL_Reg MISSION_API[] = {
    {"add_pool", add_pool},
    {"add_stock", add_stock},
    {"apply_modifier", apply_modifier},
    {"block", block},
    {"complete_objective", complete_objective},
    {"drop_objective", drop_objective},
    {"fail_objective", fail_objective},
    {"look_at", look_at},
    {"lose", lose},
    {"mark", mark},
    {"objective", objective},
    {"play_ambience", play_ambience},
    {"play_music", play_music},
    {"play_sound", play_sound},
    {"remove", remove_units},
    {"research", research},
    {"reveal", reveal},
    {"run", run},
    {"say", say},
    {"set_health", set_health},
    {"set_owner", set_owner},
    {"set_pool", set_pool},
    {"set_stacks", set_stacks},
    {"set_stock", set_stock},
    {"spawn", spawn},
    {"unblock", unblock},
    {"unmark", unmark},
    {"use_game_victory", use_game_victory},
    {"wave", wave},
    {"win", win},
    {NULL, NULL},
};
