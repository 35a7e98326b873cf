#include "script/api/api.h"

#include "script/sandbox/budget.h"

static uint32_t players_on_side(lua_State *lua, int index) {
    enum { MINE, FRIENDS, ENEMIES, NEUTRALS };
    static const char *const SIDES[] = {"mine", "friends", "enemies", "neutral"};
    const Script *script = script_of(lua);
    int side = argument_keyword(lua, index, KEYWORDS(SIDES), "side");
    const uint8_t *teams = script->view->teams;
    uint32_t friends = 0;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        friends |= (uint32_t)(teams[player] == teams[script->desc.player]) << player;
    const uint32_t PLAYERS[] = {
        [MINE] = 1U << script->desc.player, [FRIENDS] = friends, [ENEMIES] = ~friends & ~1U, [NEUTRALS] = 1};
    return PLAYERS[side];
}

/* Leaves in the filter only the types that are `wanted`. */
static void narrow_types(lua_State *lua, ScriptFilter *filter, const bool *wanted) {
    filter->units.type_count = script_of(lua)->desc.rules->type_count;
    for (int type = 0; type < filter->units.type_count; type++)
        filter->types[type] = wanted[type] && (!filter->units.types || filter->types[type]);
    filter->units.types = filter->types;
}

static void read_types(lua_State *lua, int index, ScriptFilter *filter) {
    bool wanted[RULES_MAX_TYPES] = {false};
    lua_Integer count = 0;
    if (lua_istable(lua, index))
        count = argument_list_length(lua, index, "a list of types", "write their names as values, not as keys");
    else
        wanted[argument_type(lua, index)] = true;
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, index, i);
        wanted[argument_type(lua, lua_gettop(lua))] = true;
        lua_pop(lua, 1);
    }
    narrow_types(lua, filter, wanted);
}

static void read_tag(lua_State *lua, int index, ScriptFilter *filter) {
    const Rules *rules = script_of(lua)->desc.rules;
    int32_t tag = argument_name(lua, index, NAMES_OF(rules->tags, rules->tag_count), "tag");
    bool wanted[RULES_MAX_TYPES] = {false};
    for (int32_t type = 0; type < rules->type_count; type++) wanted[type] = tags_have(&rules->types[type].tags, tag);
    narrow_types(lua, filter, wanted);
}

void filter_read_types(lua_State *lua, int index, ScriptFilter *filter) {
    filter->units = (UnitFilter){0};
    if (lua_getfield(lua, index, "type") != LUA_TNIL) read_types(lua, lua_gettop(lua), filter);
    if (lua_getfield(lua, index, "tag") != LUA_TNIL) read_tag(lua, lua_gettop(lua), filter);
    lua_pop(lua, 2);
}

static void read_region(lua_State *lua, int index, UnitFilter *filter) {
    LevelRegion region = argument_region(lua, index);
    filter->in_box = true;
    filter->low = region.low;
    filter->high = region.high;
}

typedef enum FilterKey {
    KEY_SIDE,
    KEY_PLAYER,
    KEY_TYPE,
    KEY_TAG,
    KEY_REGION,
    KEY_NEAR,
    KEY_WITHIN,
    KEY_IDLE,
    KEY_FINISHED,
    KEY_IN_SIGHT,
    KEY_INSIDE,
    KEY_AMONG
} FilterKey;
static const char *const KEYS[] = {"side",   "player", "type",     "tag",      "region", "near",
                                   "within", "idle",   "finished", "in_sight", "inside", "among"};

static Requirement read_requirement(lua_State *lua, int index) {
    return argument_flag(lua, index) ? REQUIRE_TRUE : REQUIRE_FALSE;
}

static void read_key(lua_State *lua, FilterKey key, int value, ScriptFilter *filter) {
    UnitFilter *units = &filter->units;
    switch (key) {
    case KEY_SIDE: units->excluded_players |= ~players_on_side(lua, value); break;
    case KEY_PLAYER: units->excluded_players |= ~(1U << argument_player(lua, value)); break;
    case KEY_TYPE: read_types(lua, value, filter); break;
    case KEY_TAG: read_tag(lua, value, filter); break;
    case KEY_REGION: read_region(lua, value, units); break;
    case KEY_NEAR: units->centre = argument_place(lua, value); break;
    case KEY_WITHIN: units->radius = int_max(argument_distance(lua, value), 0); break;
    case KEY_IDLE: units->idle = read_requirement(lua, value); break;
    case KEY_FINISHED: units->finished = read_requirement(lua, value); break;
    case KEY_IN_SIGHT: units->in_sight = read_requirement(lua, value); break;
    case KEY_INSIDE: units->inside = read_requirement(lua, value); break;
    case KEY_AMONG:
        filter->among = ids_sorted(argument_units(lua, value));
        units->among = &filter->among;
        break;
    }
}

void argument_filter(lua_State *lua, int index, ScriptFilter *filter) {
    argument_view(lua);
    filter->units = (UnitFilter){0};
    if (lua_isnoneornil(lua, index)) return;
    if (!lua_istable(lua, index))
        script_fail(lua, "expected a filter such as {side = \"mine\"}, but found a %s", luaL_typename(lua, index));
    uint32_t given = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            script_fail(lua, "a filter has only named keys; for a list of units write {among = list}");
        FilterKey key = (FilterKey)argument_keyword(lua, lua_gettop(lua) - 1, KEYWORDS(KEYS), "filter key");
        read_key(lua, key, lua_gettop(lua), filter);
        given |= 1U << key;
    }
    if ((given >> KEY_NEAR ^ given >> KEY_WITHIN) & 1)
        script_fail(lua, "a filter needs both `near` and `within`, or neither");
    filter->units.in_circle = given >> KEY_NEAR & 1;
}

static IdList charge(lua_State *lua, SearchResult result) {
    enum { STEPS_FOR_A_SEARCH = 20, COST_OF_A_STEP = 4 };
    budget_charge(lua, STEPS_FOR_A_SEARCH + result.cost / COST_OF_A_STEP);
    return result.units;
}

IdList filter_search(lua_State *lua, int index) {
    ScriptFilter filter;
    argument_filter(lua, index, &filter);
    return charge(lua, view_search(argument_view(lua), &filter.units));
}

int32_t filter_count(lua_State *lua, int index) {
    ScriptFilter filter;
    argument_filter(lua, index, &filter);
    filter.units.any_order = true;
    return charge(lua, view_search(argument_view(lua), &filter.units)).count;
}

IdList filter_nearest(lua_State *lua, int index, Point from, UnitId except) {
    ScriptFilter filter;
    argument_filter(lua, index, &filter);
    filter.units.except = except;
    /* A passenger would always tie with its carrier, and cannot be a target. */
    if (!filter.units.inside) filter.units.inside = REQUIRE_FALSE;
    return charge(lua, view_nearest(argument_view(lua), &filter.units, from));
}
