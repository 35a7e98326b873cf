/* `game`: the time, the rules, and what a player has. */
#include "script/api/api.h"
#include "script/sandbox/budget.h"

/* The economy of the player at `index`. Only a mission may name a player other than its own. */
static const PlayerEconomy *economy_of(lua_State *lua, int index) {
    const ScriptDesc *desc = &script_of(lua)->desc;
    argument_view(lua);
    int player = lua_isnoneornil(lua, index) ? desc->player : argument_player(lua, index);
    if (script_directs(desc)) return desc->callbacks.economy(desc->callbacks.self, player);
    if (player != desc->player) script_fail(lua, "only a level's or a game's script may ask what another player has");
    return &script_of(lua)->spendable;
}

static int time_now(lua_State *lua) {
    lua_pushnumber(lua, (lua_Number)argument_view(lua)->tick / TICKS_PER_SECOND);
    return 1;
}

static int me(lua_State *lua) {
    lua_pushinteger(lua, script_of(lua)->desc.player);
    return 1;
}

static int players(lua_State *lua) {
    uint32_t seated = script_of(lua)->desc.seated;
    lua_newtable(lua);
    for (int player = 1, count = 0; player < PLAYER_NUMBERS; player++) {
        if (!(seated >> player & 1)) continue;
        lua_pushinteger(lua, player);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int team(lua_State *lua) {
    lua_pushinteger(lua, argument_view(lua)->teams[argument_player(lua, 1)]);
    return 1;
}

static int is_defeated(lua_State *lua) {
    lua_pushboolean(lua, argument_view(lua)->defeated[argument_player(lua, 1)]);
    return 1;
}

static int stock(lua_State *lua) {
    int32_t resource = argument_resource(lua, 1);
    lua_pushinteger(lua, economy_of(lua, 2)->stock[resource]);
    return 1;
}

static int supply(lua_State *lua) {
    const PlayerEconomy *economy = economy_of(lua, 1);
    lua_pushinteger(lua, economy->supply_used);
    lua_pushinteger(lua, economy_supply_limit(economy, script_of(lua)->desc.rules));
    return 2;
}

static int has(lua_State *lua) {
    Product product = argument_product(lua, 1);
    lua_pushboolean(lua, economy_has(economy_of(lua, 2), product));
    return 1;
}

static int can_make(lua_State *lua) {
    Product product = argument_product(lua, 1);
    Refusal refusal = economy_can_make(economy_of(lua, 2), script_of(lua)->desc.rules, product).refusal;
    lua_pushboolean(lua, !refusal);
    if (refusal) lua_pushstring(lua, refusal_name(refusal));
    return refusal ? 2 : 1;
}

static int is_mission(lua_State *lua) {
    lua_pushboolean(lua, script_of(lua)->desc.level->script.path != NULL);
    return 1;
}

static int budget_left(lua_State *lua) {
    const Budget *budget = &script_of(lua)->budget;
    size_t limit = budget->engine_bytes + BUDGET_BYTES;
    lua_pushinteger(lua, budget->steps > 0 ? budget->steps : 0);
    lua_pushinteger(lua, limit > budget->bytes ? (lua_Integer)(limit - budget->bytes) : 0);
    return 2;
}

static int think_every(lua_State *lua) {
    script_of(lua)->progress.think_ticks = argument_ticks(lua, 1);
    return 0;
}

static int rules_of(lua_State *lua) {
    push_facts(lua, argument_product(lua, 1));
    return 1;
}

static int price(lua_State *lua) {
    Product product = argument_product(lua, 1);
    return push_price(lua, economy_of(lua, 2), product);
}

static int faction(lua_State *lua) {
    const Rules *rules = script_of(lua)->desc.rules;
    const PlayerEconomy *economy = economy_of(lua, 1);
    Product product = FIRST_UPGRADE + rules->first_faction + economy_faction(economy, rules);
    lua_pushnil(lua);
    if (rules->faction_count && economy_has(economy, product)) push_product(lua, product);
    return 1;
}

static int option(lua_State *lua) {
    const Rules *rules = script_of(lua)->desc.rules;
    const Option *named =
        &rules->options[argument_name(lua, 1, NAMES_OF(rules->options, rules->option_count), "option")];
    lua_settop(lua, 1);
    lua_pushstring(lua, named->choices[economy_choice(economy_of(lua, 2), named)]);
    return 1;
}

static int push_names(lua_State *lua, NameList names) {
    budget_charge(lua, names.count);
    lua_createtable(lua, names.count, 0);
    for (int32_t i = 0; i < names.count; i++) {
        lua_pushstring(lua, name_list_at(names, i));
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int types(lua_State *lua) {
    const Rules *rules = script_of(lua)->desc.rules;
    return push_names(lua, NAMES_OF(rules->types, rules->type_count));
}

static int resources(lua_State *lua) {
    const Rules *rules = script_of(lua)->desc.rules;
    return push_names(lua, NAMES_OF(rules->resources, rules->resource_count));
}

const luaL_Reg GAME_API[] = {
    {"budget", budget_left},
    {"can_make", can_make},
    {"faction", faction},
    {"has", has},
    {"is_defeated", is_defeated},
    {"is_mission", is_mission},
    {"me", me},
    {"option", option},
    {"players", players},
    {"price", price},
    {"resources", resources},
    {"rules", rules_of},
    {"stock", stock},
    {"supply", supply},
    {"team", team},
    {"think_every", think_every},
    {"time", time_now},
    {"types", types},
    {NULL, NULL},
};
