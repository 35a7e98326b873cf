#include "script/api/api.h"

#include "script/sandbox/budget.h"

#include <math.h>

const ApiTable API_TABLES[] = {
    {"game", GAME_API}, {"helper", HELPER_API}, {"map", MAP_API},     {"mission", MISSION_API},
    {"order", NULL},    {"place", PLACE_API},   {"timer", TIMER_API}, {"trigger", TRIGGER_API},
    {"ui", UI_API},     {"units", UNITS_API},   {NULL, NULL},
};

void api_submit(lua_State *lua, const Command *command) {
    enum { STEPS = 400 };
    const CommandSink *sink = &script_of(lua)->desc.callbacks.sink;
    budget_charge(lua, STEPS + 4 * command->unit_count);
    sink->submit(sink->self, command);
}

enum { MAX_TILES = 100000, BOX_NUMBERS = 4 };

_Noreturn static void expected(lua_State *lua, int index, const char *what) {
    int type = lua_type(lua, index);
    if (type == LUA_TSTRING)
        script_fail(lua, "expected %s, but found the string %s", what,
                    span_quote(span_of(lua_tostring(lua, index))).text);
    if (type == LUA_TNUMBER) script_fail(lua, "expected %s, but found %.14g", what, lua_tonumber(lua, index));
    script_fail(lua, "expected %s, but found %s%s", what, type > LUA_TNIL ? "a " : "",
                type == LUA_TNONE ? "nothing" : lua_typename(lua, type));
}

const View *argument_view(lua_State *lua) {
    const View *view = script_of(lua)->view;
    if (!view)
        script_fail(
            lua, "the top of a file runs again whenever it is loaded, so this call belongs in `function on_start()`");
    return view;
}

void argument_use(lua_State *lua, ScriptUse use, const char *table) {
    static const char *const USES[] = {
        [SCRIPT_MISSION] = "a level's or a game's script", [SCRIPT_BOT] = "a bot", [SCRIPT_HELPER] = "a helper"};
    ScriptUse own = script_directs(&script_of(lua)->desc) ? SCRIPT_MISSION : script_of(lua)->desc.use;
    if (own != use) script_fail(lua, "only %s may use `%s`, and this is running as %s", USES[use], table, USES[own]);
    argument_view(lua);
}

static double number_within(lua_State *lua, int index, double low, double high, const char *what) {
    if (lua_type(lua, index) != LUA_TNUMBER) expected(lua, index, what);
    double number = lua_tonumber(lua, index);
    if (!(number >= low && number <= high))
        script_fail(lua, "expected %s from %.0f to %.0f, but found %.14g", what, low, high, number);
    return number;
}

int32_t argument_whole(lua_State *lua, int index, int32_t low, int32_t high, const char *what) {
    return (int32_t)floor(number_within(lua, index, low, high, what));
}

Fixed argument_fixed(lua_State *lua, int index, int32_t most, const char *what) {
    return (Fixed)lround(number_within(lua, index, -most, most, what) * FIXED_ONE);
}

Fixed argument_distance(lua_State *lua, int index) {
    return argument_fixed(lua, index, MAX_TILES, "a number of tiles");
}

bool argument_flag(lua_State *lua, int index) {
    int type = lua_type(lua, index);
    if (type == LUA_TSTRING || (type == LUA_TNUMBER && lua_tonumber(lua, index) == 0))
        expected(lua, index, "true or false");
    return lua_toboolean(lua, index);
}

int32_t argument_ticks(lua_State *lua, int index) {
    return int_max(
        (int32_t)lround(number_within(lua, index, 0, LEVEL_MAX_SECONDS, "a number of seconds") * TICKS_PER_SECOND), 1);
}

int argument_player(lua_State *lua, int index) {
    int player = argument_whole(lua, index, NEUTRAL, MAX_PLAYERS, "a player's number");
    if (player != lua_tonumber(lua, index)) expected(lua, index, "a player's number");
    return player;
}

int argument_audience(lua_State *lua, int index) {
    if (lua_isnoneornil(lua, index)) return EVERY_PLAYER;
    argument_whole(lua, index, 1, MAX_PLAYERS, "a player's number");
    return argument_player(lua, index);
}

const char *argument_text(lua_State *lua, int index, size_t room, const char *what) {
    size_t size;
    if (!lua_isstring(lua, index)) expected(lua, index, what);
    const char *bytes = lua_tolstring(lua, index, &size);
    if (size >= room) script_fail(lua, "%s may be at most %zu bytes long, and this is %zu", what, room - 1, size);
    budget_charge(lua, (int64_t)size);
    char *line = ARENA_ARRAY(&script_of(lua)->scratch, char, size + 1);
    text_printable(bytes, size, line, size + 1);
    return line;
}

static Span word_at(lua_State *lua, int index, const char *what) {
    if (lua_type(lua, index) != LUA_TSTRING)
        expected(lua, index, arena_format(&script_of(lua)->scratch, "the %s's name", what));
    return span_of(lua_tostring(lua, index));
}

_Noreturn void argument_refuse_name(lua_State *lua, const Suggestion *suggestion, const char *what) {
    script_fail(lua, "there is no %s called %s%s", what, span_quote(suggestion->word).text,
                suggestion_phrase(suggestion).text);
}

int argument_keyword(lua_State *lua, int index, Keywords keywords, const char *what) {
    Suggestion suggestion = {.word = word_at(lua, index, what)};
    int found = keywords_find(keywords, suggestion.word);
    if (found >= 0) return found;
    for (int i = 0; i < keywords.count; i++) suggestion_offer(&suggestion, keywords_at(keywords, i));
    argument_refuse_name(lua, &suggestion, what);
}

int32_t argument_name(lua_State *lua, int index, NameList names, const char *what) {
    Suggestion suggestion = {.word = word_at(lua, index, what)};
    budget_charge(lua, names.count / 4);
    int32_t found = name_list_find(names, &suggestion);
    if (found >= 0) return found;
    argument_refuse_name(lua, &suggestion, what);
}

int32_t argument_type(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    return argument_name(lua, index, NAMES_OF(rules->types, rules->type_count), "unit type");
}

int32_t argument_ability(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    return argument_name(lua, index, NAMES_OF(rules->abilities, rules->ability_count), "ability");
}

int32_t argument_modifier(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    return argument_name(lua, index, NAMES_OF(rules->modifiers, rules->modifier_count), "modifier");
}

int32_t argument_pool(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    return argument_name(lua, index, NAMES_OF(rules->pools, rules->pool_count), "pool");
}

int32_t argument_resource(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    return argument_name(lua, index, NAMES_OF(rules->resources, rules->resource_count), "resource");
}

Product argument_product(lua_State *lua, int index) {
    const Rules *rules = script_of(lua)->desc.rules;
    const NameList kinds[] = {NAMES_OF(rules->types, rules->type_count),
                              NAMES_OF(rules->upgrades, rules->upgrade_count)};
    Suggestion suggestion = {.word = word_at(lua, index, "unit type or upgrade")};
    budget_charge(lua, rules->type_count / 4);
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        int32_t found = name_list_index(kinds[kind], suggestion.word);
        if (found >= 0) return found + kind * FIRST_UPGRADE;
    }
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) name_list_find(kinds[kind], &suggestion);
    argument_refuse_name(lua, &suggestion, "unit type or upgrade");
}

UnitId argument_unit(lua_State *lua, int index) {
    lua_Integer id = lua_tointeger(lua, index);
    if (lua_type(lua, index) != LUA_TNUMBER || id <= 0 || id > INT32_MAX) expected(lua, index, "one unit");
    const ScriptCallbacks *callbacks = &script_of(lua)->desc.callbacks;
    return callbacks->to_id ? callbacks->to_id(callbacks->self, (UnitId)id) : (UnitId)id;
}

ViewUnit argument_known_unit(lua_State *lua, int index) {
    UnitId id = argument_unit(lua, index);
    return view_find(argument_view(lua), id);
}

lua_Integer argument_list_length(lua_State *lua, int index, const char *what, const char *advice) {
    lua_Integer count = 0;
    lua_Integer last = 0;
    int64_t named = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        lua_Integer key = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        count += key > 0;
        named += key <= 0;
        if (key > last) last = key;
    }
    budget_charge(lua, count + named);
    if (named && !count) script_fail(lua, "expected %s; %s", what, advice);
    if (last != count) script_fail(lua, "expected %s, but this one has gaps; `table.remove` leaves none", what);
    return count;
}

IdList argument_units(lua_State *lua, int index) {
    bool listed = lua_istable(lua, index);
    if (!listed && lua_type(lua, index) != LUA_TNUMBER) expected(lua, index, "a unit or a list of units");
    lua_Integer count = listed ? argument_list_length(lua, index, "a list of units",
                                                      "if this is a filter, pass it to `units.find` first")
                               : 1;
    budget_charge(lua, 16);
    IdList list = {ARENA_RAW_ARRAY(&script_of(lua)->scratch, UnitId, count), (int32_t)count};
    if (!listed) list.ids[0] = argument_unit(lua, index);
    for (int32_t i = 0; listed && i < list.count; i++) {
        lua_rawgeti(lua, index, i + 1);
        list.ids[i] = argument_unit(lua, lua_gettop(lua));
        lua_pop(lua, 1);
    }
    return list;
}

IdList argument_only_units(lua_State *lua) {
    /* Other values are allowed, such as the distance that `units.nearest` returns after its unit. */
    if (lua_istable(lua, 2) || lua_tointeger(lua, 2) >= 1 << UNIT_SLOT_BITS)
        script_fail(lua, "this takes one unit or one list, and nothing after it; for several units write {a, b}");
    return argument_units(lua, 1);
}

bool table_has_key(lua_State *lua, int table, const char *key) {
    bool has = lua_getfield(lua, table, key) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

/* Reads a coordinate by its key, or else by its place in the list. */
static Fixed coordinate(lua_State *lua, int table, const char *key, int place, const char *what) {
    if (lua_getfield(lua, table, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        if (lua_rawgeti(lua, table, place) == LUA_TNIL)
            script_fail(lua, "expected %s, but this table has no `%s`", what, key);
    }
    Fixed value = argument_distance(lua, lua_gettop(lua));
    lua_pop(lua, 1);
    return value;
}

Point argument_place(lua_State *lua, int index) {
    static const char PLACE[] = "a place such as {x = 10, z = 20}";
    int type = lua_type(lua, index);
    bool unnamed = type == LUA_TTABLE && !table_has_key(lua, index, "x");
    if (type == LUA_TSTRING ||
        (unnamed && (lua_rawlen(lua, index) == BOX_NUMBERS || table_has_key(lua, index, "x0")))) {
        LevelRegion region = argument_region(lua, index);
        return (Point){(region.low.x + region.high.x) / 2, (region.low.z + region.high.z) / 2};
    }
    switch (type) {
    case LUA_TTABLE: {
        if (unnamed && lua_rawlen(lua, index) > 2)
            script_fail(lua, "expected %s, but this list has %d items", PLACE, (int)lua_rawlen(lua, index));
        Fixed x = coordinate(lua, index, "x", 1, PLACE);
        return (Point){x, coordinate(lua, index, "z", 2, PLACE)};
    }
    case LUA_TNUMBER: {
        if (lua_tointeger(lua, index) < 1 << UNIT_SLOT_BITS) expected(lua, index, PLACE);
        ViewUnit unit = argument_known_unit(lua, index);
        if (unit.id) return unit.at;
        script_fail(lua,
                    "that unit is dead, hidden or not yet spawned, so it has no place; ask `units.position` first");
    }
    default: expected(lua, index, PLACE);
    }
}

Point argument_place_on_map(lua_State *lua, int index) {
    const Terrain *terrain = &script_of(lua)->desc.level->terrain;
    Point place = argument_place(lua, index);
    return (Point){int_clamp(place.x, 0, terrain->width * FIXED_ONE - 1),
                   int_clamp(place.z, 0, terrain->depth * FIXED_ONE - 1)};
}

LevelRegion argument_region(lua_State *lua, int index) {
    static const char *const KEYS[] = {"x0", "z0", "x1", "z1"};
    const Level *level = script_of(lua)->desc.level;
    if (!lua_istable(lua, index))
        return level->regions[argument_name(lua, index, NAMES_OF(level->regions, level->region_count), "region")];
    if (lua_rawlen(lua, index) > BOX_NUMBERS)
        script_fail(lua, "expected a region such as {0, 0, 10, 20}, but this list has %d items",
                    (int)lua_rawlen(lua, index));
    Fixed edges[COUNT_OF(KEYS)];
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        edges[i] = coordinate(lua, index, KEYS[i], i + 1, "a region such as {0, 0, 10, 20}");
    return (LevelRegion){.low = {int_min(edges[0], edges[2]), int_min(edges[1], edges[3])},
                         .high = {int_max(edges[0], edges[2]), int_max(edges[1], edges[3])}};
}

void push_ratio(lua_State *lua, int32_t value, int32_t scale) {
    if (value % scale)
        lua_pushnumber(lua, (lua_Number)value / scale);
    else
        lua_pushinteger(lua, value / scale);
}

void push_distance(lua_State *lua, Fixed distance) {
    push_ratio(lua, distance, FIXED_ONE);
}

void push_place(lua_State *lua, Point place) {
    lua_createtable(lua, 0, 2);
    push_distance(lua, place.x);
    lua_setfield(lua, -2, "x");
    push_distance(lua, place.z);
    lua_setfield(lua, -2, "z");
}

UnitId unit_alias(lua_State *lua, UnitId id) {
    const ScriptCallbacks *callbacks = &script_of(lua)->desc.callbacks;
    return callbacks->to_alias ? callbacks->to_alias(callbacks->self, id) : id;
}

/* The aliases are sorted afresh, since the order of enemies' ids would reveal the order of their births. */
static IdList aliases_of(lua_State *lua, IdList list) {
    IdList aliases = {ARENA_RAW_ARRAY(&script_of(lua)->scratch, UnitId, list.count), 0};
    bool changed = false;
    for (int32_t i = 0; i < list.count; i++) {
        UnitId alias = unit_alias(lua, list.ids[i]);
        changed |= alias != list.ids[i];
        if (alias) aliases.ids[aliases.count++] = alias;
    }
    return changed ? ids_sorted(aliases) : list;
}

void push_units(lua_State *lua, IdList list) {
    budget_charge(lua, list.count);
    if (script_of(lua)->desc.callbacks.to_alias) list = aliases_of(lua, list);
    lua_createtable(lua, list.count, 0);
    for (int32_t i = 0; i < list.count; i++) {
        lua_pushinteger(lua, list.ids[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

void push_product(lua_State *lua, Product product) {
    const Rules *rules = script_of(lua)->desc.rules;
    lua_pushstring(lua, product_is_upgrade(product) ? rules->upgrades[product - FIRST_UPGRADE].name
                                                    : rules->types[product].name);
}

void table_set_integer(lua_State *lua, const char *key, lua_Integer value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

void table_set_string(lua_State *lua, const char *key, const char *value) {
    lua_pushstring(lua, value);
    lua_setfield(lua, -2, key);
}
