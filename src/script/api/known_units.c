#include "script/api/known_units.h"

#include "script/sandbox/budget.h"

#include <stdlib.h>

/* Remembered units are numbered first, and then those in sight. */
static KnownUnit known_at(const Script *script, int32_t number) {
    const View *view = script->view;
    const UnitType *types = script->desc.rules->types;
    if (number < view->remembered_count) {
        const ViewSite *site = &view->remembered[number];
        return (KnownUnit){site->id, site->at, site->health, -1, site, &types[site->type], site->player};
    }
    const ViewUnits *units = &view->units;
    int32_t row = number - view->remembered_count;
    return (KnownUnit){units->id[row], units->at[row],           units->health[row], row,
                       NULL,           &types[units->type[row]], units->player[row]};
}

static int32_t index_known(lua_State *lua) {
    Script *script = script_of(lua);
    const View *view = argument_view(lua);
    if (!script->known_of) script->known_of = ARENA_ARRAY(&script->arena, int32_t, view->capacity);
    if (!script->indexed) {
        for (int32_t i = 0; i < view->remembered_count; i++) script->known_of[unit_slot(view->remembered[i].id)] = i;
        for (int32_t row = 0; row < view->units.count; row++)
            script->known_of[unit_slot(view->units.id[row])] = view->remembered_count + row;
    }
    script->indexed = true;
    return view->remembered_count + view->units.count;
}

bool known_find(lua_State *lua, UnitId id, KnownUnit *unit) {
    const Script *script = script_of(lua);
    int32_t count = index_known(lua);
    if (unit_slot(id) >= script->view->capacity || script->known_of[unit_slot(id)] >= count) return false;
    *unit = known_at(script, script->known_of[unit_slot(id)]);
    if (unit_slot(unit->id) != unit_slot(id)) return false;
    /* A building that died in the fog is still remembered when another unit has its slot. */
    for (int32_t i = 0; unit->id != id && i < script->view->remembered_count; i++) *unit = known_at(script, i);
    return unit->id == id;
}

bool known_is_finished(const View *view, const KnownUnit *unit) {
    return !(unit->site ? unit->site->unbuilt : view_detail(view, unit->id)->unbuilt);
}

typedef enum Choice { EITHER, YES, NO } Choice;

typedef struct Filter {
    uint32_t players;
    bool by_type, types[RULES_MAX_TYPES];
    Tags tags;
    LevelRegion region;
    Point near;
    Fixed within; /* -1 for anywhere */
    Choice idle, finished, in_sight;
    IdList among; /* a count of -1 for all */
} Filter;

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

static void read_types(lua_State *lua, int index, Filter *filter) {
    filter->by_type = true;
    if (!lua_istable(lua, index)) {
        filter->types[argument_type(lua, index)] = true;
        return;
    }
    argument_list_length(lua, index, "a list of types", "write their names as values, not as keys");
    for (lua_Integer i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++) {
        filter->types[argument_type(lua, lua_gettop(lua))] = true;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

typedef enum Key {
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
    KEY_AMONG
} Key;
static const char *const KEYS[] = {"side",   "player", "type",     "tag",      "region", "near",
                                   "within", "idle",   "finished", "in_sight", "among"};

static Choice read_choice(lua_State *lua, int index) {
    return argument_flag(lua, index) ? YES : NO;
}

static void read_key(lua_State *lua, Key key, int value, Filter *filter) {
    const Rules *rules = script_of(lua)->desc.rules;
    switch (key) {
    case KEY_SIDE: filter->players &= players_on_side(lua, value); break;
    case KEY_PLAYER: filter->players &= 1U << argument_player(lua, value); break;
    case KEY_TYPE: read_types(lua, value, filter); break;
    case KEY_TAG: filter->tags = 1U << argument_name(lua, value, NAMES(rules->tags, rules->tag_count), "tag"); break;
    case KEY_REGION: filter->region = argument_region(lua, value); break;
    case KEY_NEAR: filter->near = argument_place(lua, value); break;
    case KEY_WITHIN: filter->within = int_max(argument_distance(lua, value), 0); break;
    case KEY_IDLE: filter->idle = read_choice(lua, value); break;
    case KEY_FINISHED: filter->finished = read_choice(lua, value); break;
    case KEY_IN_SIGHT: filter->in_sight = read_choice(lua, value); break;
    case KEY_AMONG: filter->among = argument_units(lua, value); break;
    }
}

static void read_filter(lua_State *lua, int index, Filter *filter) {
    *filter =
        (Filter){UINT32_MAX, .tags = ALL_TAGS, .region.high = {INT32_MAX, INT32_MAX}, .within = -1, .among.count = -1};
    if (lua_isnoneornil(lua, index)) return;
    if (!lua_istable(lua, index))
        script_fail(lua, "expected a filter such as {side = \"mine\"}, but found a %s", luaL_typename(lua, index));
    uint32_t given = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            script_fail(lua, "a filter has only named keys; for a list of units write {among = list}");
        Key key = (Key)argument_keyword(lua, lua_gettop(lua) - 1, KEYWORDS(KEYS), "filter key");
        read_key(lua, key, lua_gettop(lua), filter);
        given |= 1U << key;
    }
    if ((given >> KEY_NEAR ^ given >> KEY_WITHIN) & 1)
        script_fail(lua, "a filter needs both `near` and `within`, or neither");
}

static bool fits(Choice choice, bool fact) {
    return choice == EITHER || (choice == YES) == fact;
}

static bool is_idle(const View *view, const KnownUnit *unit) {
    return unit->row < 0 || (view->units.order[unit->row] == ORDER_IDLE && !view_detail(view, unit->id)->queue_count);
}

static bool passes(const Script *script, const Filter *filter, const KnownUnit *unit) {
    Point at = unit->at;
    return filter->players >> unit->player & 1 &&
           (!filter->by_type || filter->types[unit->type - script->desc.rules->types]) &&
           unit->type->tags & filter->tags && at.x >= filter->region.low.x && at.z >= filter->region.low.z &&
           at.x <= filter->region.high.x && at.z <= filter->region.high.z &&
           (filter->within < 0 || point_within(at, filter->near, filter->within)) &&
           fits(filter->in_sight, unit->row >= 0) &&
           (!filter->idle || fits(filter->idle, is_idle(script->view, unit))) &&
           (!filter->finished || fits(filter->finished, known_is_finished(script->view, unit)));
}

IdList known_select(lua_State *lua, int index) {
    enum { LOOKS_FOR_A_STEP = 4 };
    Script *script = script_of(lua);
    int32_t count = index_known(lua);
    Filter filter;
    read_filter(lua, lua_absindex(lua, index), &filter);
    if (filter.among.count >= 0) count = filter.among.count;
    budget_charge(lua, 20 + count / LOOKS_FOR_A_STEP);
    IdList found = {ARENA_RAW_ARRAY(&script->scratch, UnitId, count), 0};
    for (int32_t i = 0; i < count; i++) {
        KnownUnit unit;
        if (filter.among.count < 0) unit = known_at(script, i);
        bool known = filter.among.count < 0 || known_find(lua, filter.among.ids[i], &unit);
        if (known && passes(script, &filter, &unit)) found.ids[found.count++] = unit.id;
    }
    budget_charge(lua, found.count);
    return ids_sorted(found);
}
