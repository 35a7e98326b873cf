/* `units` and `helper`. A question about a unit that is dead or hidden gives nil. */
#include "script/api/api.h"
#include "script/sandbox/budget.h"

static int find(lua_State *lua) {
    push_units(lua, filter_search(lua, 1));
    return 1;
}

static int count(lua_State *lua) {
    lua_pushinteger(lua, filter_count(lua, 1));
    return 1;
}

static int nearest(lua_State *lua) {
    Point from = argument_place(lua, 1);
    UnitId itself = lua_isinteger(lua, 1) ? argument_unit(lua, 1) : NO_UNIT;
    IdList tied = filter_nearest(lua, 2, from, itself);
    UnitId best = NO_UNIT;
    for (int32_t i = 0; i < tied.count; i++)
        if (!best || unit_alias(lua, tied.ids[i]) < unit_alias(lua, best)) best = tied.ids[i];
    lua_pushnil(lua);
    if (!best) return 1;
    lua_pushinteger(lua, unit_alias(lua, best));
    push_distance(lua, point_distance(view_find(argument_view(lua), best).at, from));
    return 2;
}

static int centre(lua_State *lua) {
    IdList list = argument_only_units(lua);
    int64_t x = 0;
    int64_t z = 0;
    int32_t known = 0;
    for (int32_t i = 0; i < list.count; i++) {
        ViewUnit unit = view_find(argument_view(lua), list.ids[i]);
        if (!unit.id) continue;
        x += unit.at.x;
        z += unit.at.z;
        known++;
    }
    lua_pushnil(lua);
    if (!known) return 1;
    push_place(lua, (Point){(Fixed)(x / known), (Fixed)(z / known)});
    return 1;
}

static const UnitType *type_of(lua_State *lua, const ViewUnit *unit) {
    return &script_of(lua)->desc.rules->types[unit->type];
}

typedef int Answer(lua_State *lua, const ViewUnit *unit);

static int position(lua_State *lua, const ViewUnit *unit) {
    push_place(lua, unit->at);
    return 1;
}

static int type(lua_State *lua, const ViewUnit *unit) {
    lua_pushstring(lua, type_of(lua, unit)->name);
    return 1;
}

static int owner(lua_State *lua, const ViewUnit *unit) {
    lua_pushinteger(lua, unit->player);
    return 1;
}

static int health(lua_State *lua, const ViewUnit *unit) {
    lua_pushinteger(lua, unit->health);
    lua_pushinteger(lua, view_max_health(unit->detail, type_of(lua, unit)));
    return 2;
}

static int order(lua_State *lua, const ViewUnit *unit) {
    lua_pushstring(lua, order_name((Order)unit->order));
    return 1;
}

static int target(lua_State *lua, const ViewUnit *unit) {
    UnitId id = unit->detail->site ? unit->detail->site : unit->target;
    UnitId alias = id ? unit_alias(lua, id) : NO_UNIT;
    lua_pushinteger(lua, alias);
    return alias != NO_UNIT;
}

static int is_finished(lua_State *lua, const ViewUnit *unit) {
    lua_pushboolean(lua, !unit->unbuilt);
    return 1;
}

static int is_turned(lua_State *lua, const ViewUnit *unit) {
    lua_pushboolean(lua, unit->turned);
    return 1;
}

static int amount(lua_State *lua, const ViewUnit *unit) {
    lua_pushinteger(lua, unit->amount);
    return 1;
}

static int queue(lua_State *lua, const ViewUnit *unit) {
    const ViewDetail *detail = unit->detail;
    lua_newtable(lua);
    for (int32_t i = 0; i < detail->queue_count; i++) {
        push_product(lua, detail->queue[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int is_ready(lua_State *lua, const ViewUnit *unit) {
    const ViewAbility *own = view_ability(unit->detail, argument_ability(lua, 2));
    lua_pushboolean(lua, own && own->ready_tick <= argument_view(lua)->tick);
    return 1;
}

static int is_on(lua_State *lua, const ViewUnit *unit) {
    const ViewAbility *own = view_ability(unit->detail, argument_ability(lua, 2));
    lua_pushboolean(lua, own && own->is_on);
    return 1;
}

static int pool(lua_State *lua, const ViewUnit *unit) {
    const ViewPool *own = view_pool(unit->detail, argument_pool(lua, 2));
    if (!own) return 0;
    push_ratio(lua, own->value, FIXED_ONE);
    push_ratio(lua, own->max, FIXED_ONE);
    return 2;
}

static int stacks(lua_State *lua, const ViewUnit *unit) {
    lua_pushinteger(lua, view_stacks(unit->detail, argument_modifier(lua, 2)));
    return 1;
}

static int has_flag(lua_State *lua, const ViewUnit *unit) {
    int flag = argument_keyword(lua, 2, KEYWORDS(UNIT_FLAG_WORDS), "flag");
    lua_pushboolean(lua, (int)((type_of(lua, unit)->flags | unit->detail->flags) >> flag & 1));
    return 1;
}

static int stat(lua_State *lua, const ViewUnit *unit) {
    return push_stat(lua, unit);
}

/* An enemy can swallow a unit, and is named only while it is in sight. */
static int carrier(lua_State *lua, const ViewUnit *unit) {
    UnitId id = view_find(argument_view(lua), unit->detail->carrier).id;
    lua_pushinteger(lua, id ? unit_alias(lua, id) : NO_UNIT);
    return id != NO_UNIT;
}

static int cargo(lua_State *lua, const ViewUnit *unit) {
    enum { DETAILS_IN_A_STEP = 16 };
    const View *view = argument_view(lua);
    const UnitType *types = script_of(lua)->desc.rules->types;
    int32_t room = unit->detail->cargo;
    IdList list = {ARENA_RAW_ARRAY(&script_of(lua)->scratch, UnitId, room), 0};
    int32_t looked = 0;
    for (; room > 0 && looked < view->detail_count; looked++) {
        if (view->details[looked].carrier != unit->id) continue;
        list.ids[list.count++] = view->details[looked].id;
        room -= types[view_find(view, view->details[looked].id).type].size;
    }
    budget_charge(lua, looked / DETAILS_IN_A_STEP);
    push_units(lua, ids_sorted(list));
    return 1;
}

static int ask(lua_State *lua, Answer *answer) {
    ViewUnit unit = argument_known_unit(lua, 1);
    int results = unit.id ? answer(lua, &unit) : 0;
    if (!results) lua_pushnil(lua);
    return int_max(results, 1);
}

/* clang-format off */
#define QUESTIONS(X) \
    X(amount) X(cargo) X(carrier) X(has_flag) X(health) X(is_finished) X(is_on) X(is_ready) X(is_turned) X(order) \
    X(owner) X(pool) X(position) X(queue) X(stacks) X(stat) X(target) X(type)
/* clang-format on */
#define DEFINE_QUESTION(name)               \
    static int ask_##name(lua_State *lua) { \
        return ask(lua, name);              \
    }
#define LIST_QUESTION(name) {#name, ask_##name},
QUESTIONS(DEFINE_QUESTION)

const luaL_Reg UNITS_API[] = {
    QUESTIONS(LIST_QUESTION){"centre", centre}, {"count", count}, {"find", find}, {"nearest", nearest}, {NULL, NULL},
};

/* `helper`: the units that a person has handed to the script. */

static int units(lua_State *lua) {
    Script *script = script_of(lua);
    argument_use(lua, SCRIPT_HELPER, "helper");
    push_units(lua, (IdList){script->units, script->desc.unit_count});
    return 1;
}

static int release(lua_State *lua) {
    argument_use(lua, SCRIPT_HELPER, "helper");
    IdList list = argument_only_units(lua);
    script_release(script_of(lua), list.ids, list.count);
    return 0;
}

static int stop(lua_State *lua) {
    Script *script = script_of(lua);
    argument_use(lua, SCRIPT_HELPER, "helper");
    script->desc.unit_count = 0;
    script->progress.status = SCRIPT_ENDED;
    return 0;
}

const luaL_Reg HELPER_API[] = {{"release", release}, {"stop", stop}, {"units", units}, {NULL, NULL}};
