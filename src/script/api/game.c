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
    const Rules *rules = script_of(lua)->desc.rules;
    int32_t resource = argument_name(lua, 1, NAMES_OF(rules->resources, rules->resource_count), "resource");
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

static void set_integer(lua_State *lua, const char *key, int32_t value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

static void set_ratio(lua_State *lua, const char *key, int32_t value, int32_t scale) {
    lua_pushnumber(lua, (lua_Number)value / scale);
    lua_setfield(lua, -2, key);
}

static void set_products(lua_State *lua, const char *key, Products products) {
    budget_charge(lua, products.count);
    lua_createtable(lua, products.count, 0);
    for (int32_t i = 0; i < products.count; i++) {
        push_product(lua, products.items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, key);
}

static void set_price(lua_State *lua, const Rules *rules, const Price *price) {
    lua_newtable(lua);
    for (int32_t i = 0; i < rules->resource_count; i++) set_integer(lua, rules->resources[i].name, price->cost[i]);
    lua_setfield(lua, -2, "cost");
    set_ratio(lua, "time", price->ticks, TICKS_PER_SECOND);
    set_products(lua, "requires", price->prerequisites);
}

/* Sets `key` to a table that maps each name in `bits` to true. */
static void set_names(lua_State *lua, const char *key, NameList names, const uint32_t *bits) {
    lua_newtable(lua);
    for (int32_t i = 0; i < names.count; i++) {
        if (!bits_have(bits, i)) continue;
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, name_list_at(names, i));
    }
    lua_setfield(lua, -2, key);
}

static void set_unit_stats(lua_State *lua, const Rules *rules, const UnitType *type) {
    static const Weapon UNARMED = {0};
    const Weapon *weapon = type->weapon ? type->weapon : &UNARMED;
    set_integer(lua, "health", type->health);
    set_integer(lua, "armour", type->armour);
    set_integer(lua, "sight", type->sight);
    set_integer(lua, "footprint", type->footprint);
    set_integer(lua, "footprint_width", type->footprint_width);
    set_integer(lua, "footprint_depth", type->footprint_depth);
    set_integer(lua, "supply", type->supply_used);
    set_integer(lua, "gives_supply", type->supply_given);
    set_integer(lua, "damage", weapon->damage);
    set_ratio(lua, "range", weapon->range, FIXED_ONE);
    set_ratio(lua, "reload", weapon->reload_ticks, TICKS_PER_SECOND);
    set_ratio(lua, "radius", type->radius, FIXED_ONE);
    set_ratio(lua, "speed", type->speed, FIXED_ONE);
    set_products(lua, "makes", type->makes);
    set_products(lua, "builds", type->builds);
    set_integer(lua, "repairs", type->repair_per_second);
    set_integer(lua, "crew", type_is_deposit(type) ? type->deposit.crew : 0);
    set_names(lua, "tags", NAMES_OF(rules->tags, rules->tag_count), type->tags.bits);
    set_names(lua, "hits", NAMES_OF(rules->tags, TAG_AIR + 1), &type->hits);
    set_names(lua, "gathers", NAMES_OF(rules->resources, rules->resource_count), &type->gathers);
    set_names(lua, "accepts", NAMES_OF(rules->resources, rules->resource_count), &type->accepts);
    lua_newtable(lua);
    for (int32_t i = 0; i < type->ability_count; i++) {
        lua_pushstring(lua, type->abilities[i]->name);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "abilities");
    if (!type_is_deposit(type)) return;
    lua_pushstring(lua, rules->resources[type->deposit.resource].name);
    lua_setfield(lua, -2, "resource");
}

/* An upgrade has the same keys as a unit type, so that a script need not ask which it is. */
static int rules_of(lua_State *lua) {
    enum { STEPS = 100 };
    static const UnitType NO_STATS = {0};
    const Rules *rules = script_of(lua)->desc.rules;
    Product product = argument_product(lua, 1);
    budget_charge(lua, STEPS);
    lua_newtable(lua);
    lua_pushstring(lua, product_label(rules, product).title);
    lua_setfield(lua, -2, "title");
    lua_pushboolean(lua, product_is_upgrade(product));
    lua_setfield(lua, -2, "is_upgrade");
    set_price(lua, rules, product_price(rules, product));
    set_unit_stats(lua, rules, product_is_upgrade(product) ? &NO_STATS : &rules->types[product]);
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
    {"has", has},
    {"is_defeated", is_defeated},
    {"is_mission", is_mission},
    {"me", me},
    {"players", players},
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
