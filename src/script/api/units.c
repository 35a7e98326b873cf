/* `units`: finding them, and asking about one. A question about a unit that is dead or hidden gives nil. */
#include "script/api/api.h"
#include "script/api/known_units.h"

static int find(lua_State *lua) {
    push_units(lua, known_select(lua, 1));
    return 1;
}

static int count(lua_State *lua) {
    lua_pushinteger(lua, known_select(lua, 1).count);
    return 1;
}

static int nearest(lua_State *lua) {
    Point from = argument_place(lua, 1);
    UnitId itself = lua_isinteger(lua, 1) ? argument_unit(lua, 1) : NO_UNIT;
    IdList list = known_select(lua, 2);
    KnownUnit best = {0};
    for (int32_t i = 0; i < list.count; i++) {
        KnownUnit unit;
        if (list.ids[i] == itself || !known_find(lua, list.ids[i], &unit)) continue;
        int64_t further = point_distance_squared(unit.at, from) - point_distance_squared(best.at, from);
        if (!best.id || further < 0 || (!further && unit_alias(lua, unit.id) < unit_alias(lua, best.id))) best = unit;
    }
    lua_pushnil(lua);
    if (!best.id) return 1;
    lua_pushinteger(lua, unit_alias(lua, best.id));
    push_distance(lua, point_distance(best.at, from));
    return 2;
}

static int centre(lua_State *lua) {
    IdList list = argument_only_units(lua);
    int64_t x = 0;
    int64_t z = 0;
    int32_t known = 0;
    for (int32_t i = 0; i < list.count; i++) {
        KnownUnit unit;
        if (!known_find(lua, list.ids[i], &unit)) continue;
        x += unit.at.x;
        z += unit.at.z;
        known++;
    }
    lua_pushnil(lua);
    if (!known) return 1;
    push_place(lua, (Point){(Fixed)(x / known), (Fixed)(z / known)});
    return 1;
}

typedef int Answer(lua_State *lua, const View *view, const KnownUnit *unit);

static int position(lua_State *lua, const View *view, const KnownUnit *unit) {
    (void)view;
    push_place(lua, unit->at);
    return 1;
}

static int type(lua_State *lua, const View *view, const KnownUnit *unit) {
    (void)view;
    lua_pushstring(lua, unit->type->name);
    return 1;
}

static int owner(lua_State *lua, const View *view, const KnownUnit *unit) {
    (void)view;
    lua_pushinteger(lua, unit->player);
    return 1;
}

static int health(lua_State *lua, const View *view, const KnownUnit *unit) {
    (void)view;
    lua_pushinteger(lua, unit->health);
    lua_pushinteger(lua, unit->type->health);
    return 2;
}

static int order(lua_State *lua, const View *view, const KnownUnit *unit) {
    lua_pushstring(lua, order_name(unit->row < 0 ? ORDER_IDLE : (Order)view->units.order[unit->row]));
    return 1;
}

static int target(lua_State *lua, const View *view, const KnownUnit *unit) {
    UnitId id = unit->row < 0 ? NO_UNIT : view_detail(view, unit->id)->site;
    if (!id && unit->row >= 0) id = view->units.target[unit->row];
    UnitId alias = id ? unit_alias(lua, id) : NO_UNIT;
    lua_pushinteger(lua, alias);
    return alias != NO_UNIT;
}

static int is_finished(lua_State *lua, const View *view, const KnownUnit *unit) {
    lua_pushboolean(lua, known_is_finished(view, unit));
    return 1;
}

static int amount(lua_State *lua, const View *view, const KnownUnit *unit) {
    lua_pushinteger(lua, unit->site ? unit->site->amount : view_detail(view, unit->id)->amount);
    return 1;
}

static int queue(lua_State *lua, const View *view, const KnownUnit *unit) {
    const ViewDetail *detail = view_detail(view, unit->id);
    lua_newtable(lua);
    for (int32_t i = 0; i < detail->queue_count; i++) {
        push_product(lua, detail->queue[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int is_ready(lua_State *lua, const View *view, const KnownUnit *unit) {
    const Rules *rules = script_of(lua)->desc.rules;
    const Ability *ability =
        &rules->abilities[argument_name(lua, 2, NAMES(rules->abilities, rules->ability_count), "ability")];
    /* A view has no cooldowns of an enemy's, which would read as ready. */
    bool friendly = view->player == SPECTATOR || view->teams[unit->player] == view->teams[view->player];
    bool ready = false;
    for (int32_t i = 0; friendly && i < unit->type->ability_count; i++)
        ready |= unit->type->abilities[i] == ability && view_detail(view, unit->id)->ready_ticks[i] <= view->tick;
    lua_pushboolean(lua, ready);
    return 1;
}

static int ask(lua_State *lua, Answer *answer) {
    KnownUnit unit;
    int results = known_find(lua, argument_unit(lua, 1), &unit) ? answer(lua, argument_view(lua), &unit) : 0;
    if (!results) lua_pushnil(lua);
    return int_max(results, 1);
}

#define QUESTIONS(X) \
    X(amount) X(health) X(is_finished) X(is_ready) X(order) X(owner) X(position) X(queue) X(target) X(type)
#define DEFINE_QUESTION(name)               \
    static int ask_##name(lua_State *lua) { \
        return ask(lua, name);              \
    }
#define LIST_QUESTION(name) {#name, ask_##name},
QUESTIONS(DEFINE_QUESTION)

const luaL_Reg UNITS_API[] = {
    QUESTIONS(LIST_QUESTION){"centre", centre}, {"count", count}, {"find", find}, {"nearest", nearest}, {NULL, NULL},
};
