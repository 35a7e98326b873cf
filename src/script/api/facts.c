/* What the rules say of a unit type or an upgrade, as the tables of `game.rules` and `game.price`. */
#include "script/api/api.h"
#include "script/sandbox/budget.h"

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

static void push_cost(lua_State *lua, const Rules *rules, const Price *price) {
    lua_newtable(lua);
    for (int32_t i = 0; i < rules->resource_count; i++)
        table_set_integer(lua, rules->resources[i].name, price->cost[i]);
}

int push_price(lua_State *lua, const PlayerEconomy *economy, Product product) {
    const Rules *rules = script_of(lua)->desc.rules;
    const UnitType *type = product_is_upgrade(product) ? NULL : &rules->types[product];
    Price price = economy_price(economy, rules, product);
    budget_charge(lua, 20);
    push_cost(lua, rules, &price);
    push_ratio(lua, price.ticks, TICKS_PER_SECOND);
    lua_pushinteger(lua, type ? economy_supply_of(economy, rules, type) * economy_batch_of(economy, rules, type) : 0);
    return 3;
}

static void set_price(lua_State *lua, const Rules *rules, const Price *price) {
    push_cost(lua, rules, price);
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

static void set_weapons(lua_State *lua, const Rules *rules, Weapons weapons) {
    lua_createtable(lua, weapons.count, 0);
    for (int32_t i = 0; i < weapons.count; i++) {
        const Weapon *weapon = weapons.items[i];
        lua_newtable(lua);
        table_set_string(lua, "name", weapon->name);
        table_set_integer(lua, "damage", weapon->damage);
        table_set_integer(lua, "burst", weapon->burst);
        set_ratio(lua, "range", weapon->range, FIXED_ONE);
        set_ratio(lua, "min_range", weapon->min_range, FIXED_ONE);
        set_ratio(lua, "splash", weapon->splash, FIXED_ONE);
        set_ratio(lua, "reload", weapon->reload_ticks, TICKS_PER_SECOND);
        set_names(lua, "hits", NAMES_OF(rules->tags, TAG_AIR + 1), &weapon->hits);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "weapons");
}

static void set_mechanics(lua_State *lua, const Rules *rules, const UnitType *type) {
    set_weapons(lua, rules, type->weapons);
    table_set_integer(lua, "capacity", type->capacity);
    table_set_integer(lua, "size", type->size);
    table_set_integer(lua, "batch", type->batch);
    lua_newtable(lua);
    for (int32_t i = 0; i < rules->pool_count; i++)
        if (type->pool_max[i]) table_set_integer(lua, rules->pools[i].name, type->pool_max[i]);
    lua_setfield(lua, -2, "pools");
    lua_newtable(lua);
    for (int flag = 0; flag < UNIT_FLAG_COUNT; flag++) {
        if (!(type->flags >> flag & 1)) continue;
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, UNIT_FLAG_WORDS[flag]);
    }
    lua_setfield(lua, -2, "flags");
}

static void set_unit_stats(lua_State *lua, const Rules *rules, const UnitType *type) {
    static const Weapon UNARMED = {0};
    const Weapon *weapon = type->weapon ? type->weapon : &UNARMED;
    table_set_integer(lua, "health", type->health);
    table_set_integer(lua, "armour", type->armour);
    table_set_integer(lua, "sight", type->sight);
    table_set_integer(lua, "footprint", type->footprint);
    table_set_integer(lua, "footprint_width", type->footprint_width);
    table_set_integer(lua, "footprint_depth", type->footprint_depth);
    table_set_integer(lua, "supply", type->supply_used);
    table_set_integer(lua, "gives_supply", type->supply_given);
    table_set_integer(lua, "damage", weapon->damage);
    set_ratio(lua, "range", weapon->range, FIXED_ONE);
    set_ratio(lua, "reload", weapon->reload_ticks, TICKS_PER_SECOND);
    set_ratio(lua, "radius", type->radius, FIXED_ONE);
    set_ratio(lua, "speed", type->speed, FIXED_ONE);
    set_products(lua, "makes", type->makes);
    set_products(lua, "builds", type->builds);
    table_set_integer(lua, "repairs", type->repair_per_second);
    table_set_integer(lua, "crew", type_is_deposit(type) ? type->deposit.crew : 0);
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
    set_mechanics(lua, rules, type);
    if (!type_is_deposit(type)) return;
    lua_pushstring(lua, rules->resources[type->deposit.resource].name);
    lua_setfield(lua, -2, "resource");
}

/* An upgrade has the same keys as a unit type, so that a script need not ask which it is. */
void push_facts(lua_State *lua, Product product) {
    enum { STEPS = 100 };
    static const UnitType NO_STATS = {0};
    const Rules *rules = script_of(lua)->desc.rules;
    budget_charge(lua, STEPS);
    lua_newtable(lua);
    lua_pushstring(lua, product_label(rules, product).title);
    lua_setfield(lua, -2, "title");
    lua_pushboolean(lua, product_is_upgrade(product));
    lua_setfield(lua, -2, "is_upgrade");
    set_price(lua, rules, product_price(rules, product));
    set_unit_stats(lua, rules, product_is_upgrade(product) ? &NO_STATS : &rules->types[product]);
}
