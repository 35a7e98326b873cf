/* `order`: the commands that a player can give. A mission may give them for any player. */
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "script/api/known_units.h"
#include "view/site.h"

/* The view goes on listing the plans that an order drops, so each builder's are refunded only once in a tick. */
static void refund_plans(Script *script, const Command *command) {
    const View *view = script->view;
    PlayerEconomy spendable = script->spendable;
    UnitId builder = site_refund_replaced_plans(view, script->desc.rules, command->product, command->units,
                                                command->unit_count, &spendable);
    if (!builder) return;
    if (!script->replanned) script->replanned = ARENA_ARRAY(&script->arena, int32_t, view->capacity);
    if (script->replanned[unit_slot(builder)] != view->tick + 1) script->spendable = spendable;
    script->replanned[unit_slot(builder)] = view->tick + 1;
}

/* So that a script that buys until it cannot pay comes to an end. */
static void spend(Script *script, const Command *command) {
    const Rules *rules = script->desc.rules;
    PlayerEconomy *spendable = &script->spendable;
    if (command->kind == COMMAND_BUILD && !command->append) refund_plans(script, command);
    int32_t count = command->kind == COMMAND_MAKE ? command->count : command->kind == COMMAND_BUILD;
    for (Product product = command->product; count && !economy_can_make(spendable, rules, product).refusal; count--) {
        for (int32_t i = 0; i < rules->resource_count; i++)
            spendable->stock[i] -= product_price(rules, product)->cost[i];
        if (product_is_upgrade(product))
            spendable->researching[(product - FIRST_UPGRADE) / 32] |= 1U << (product - FIRST_UPGRADE) % 32;
        else
            spendable->supply_used += rules->types[product].supply_used;
    }
}

/* A helper's orders reach only its own units. */
static int give(lua_State *lua, Command command) {
    const ScriptDesc *desc = &script_of(lua)->desc;
    argument_view(lua);
    IdList list = argument_units(lua, 1);
    UnitId *ids = ARENA_RAW_ARRAY(&script_of(lua)->scratch, UnitId, list.count);
    command.units = ids;
    for (int32_t left = list.count; left;) {
        command.player =
            desc->use == SCRIPT_MISSION ? desc->callbacks.owner(desc->callbacks.self, list.ids[0]) : desc->player;
        command.unit_count = 0;
        int32_t others = 0;
        for (int32_t i = 0; i < left; i++) {
            UnitId id = list.ids[i];
            if (desc->use == SCRIPT_MISSION && desc->callbacks.owner(desc->callbacks.self, id) != command.player)
                list.ids[others++] = id;
            else if (desc->use != SCRIPT_HELPER || ids_include(desc->units, desc->unit_count, id))
                ids[command.unit_count++] = id;
        }
        left = others;
        if (!command.unit_count) continue;
        api_submit(lua, &command);
        spend(script_of(lua), &command);
    }
    return 0;
}

/* The options that end an order's arguments. */
static Command with_options(lua_State *lua, int index, Command command) {
    enum { QUEUE, TOGETHER };
    static const char *const OPTIONS[] = {"queue", "together"};
    if (lua_isnoneornil(lua, index)) return command;
    if (!lua_istable(lua, index))
        script_fail(lua, "expected options such as {queue = true}, but found a %s", luaL_typename(lua, index));
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        int option = argument_keyword(lua, lua_gettop(lua) - 1, KEYWORDS(OPTIONS), "option");
        *(option == QUEUE ? &command.append : &command.match_speed) = argument_flag(lua, lua_gettop(lua));
    }
    return command;
}

static int give_at_place(lua_State *lua, CommandKind kind) {
    Point goal = argument_place_on_map(lua, 2);
    return give(lua, with_options(lua, 3, (Command){kind, .goal = goal}));
}

static int give_on_unit(lua_State *lua, CommandKind kind) {
    UnitId target = argument_unit(lua, 2);
    return give(lua, with_options(lua, 3, (Command){kind, .target = target}));
}

static int move(lua_State *lua) {
    return give_at_place(lua, COMMAND_MOVE);
}

static int attack_move(lua_State *lua) {
    return give_at_place(lua, COMMAND_ATTACK_MOVE);
}

static int patrol(lua_State *lua) {
    return give_at_place(lua, COMMAND_PATROL);
}

static int attack(lua_State *lua) {
    return give_on_unit(lua, COMMAND_ATTACK);
}

static int gather(lua_State *lua) {
    return give_on_unit(lua, COMMAND_GATHER);
}

static int repair(lua_State *lua) {
    return give_on_unit(lua, COMMAND_REPAIR);
}

static int hold(lua_State *lua) {
    return give(lua, with_options(lua, 2, (Command){.kind = COMMAND_HOLD}));
}

static int stop(lua_State *lua) {
    argument_only_units(lua);
    return give(lua, (Command){.kind = COMMAND_STOP});
}

static int stance(lua_State *lua) {
    static const char *const STANCES[] = {
        [STANCE_AGGRESSIVE] = "aggressive", [STANCE_DEFENSIVE] = "defensive", [STANCE_HOLD_FIRE] = "hold-fire"};
    return give(lua,
                (Command){COMMAND_STANCE, .stance = (Stance)argument_keyword(lua, 2, KEYWORDS(STANCES), "stance")});
}

static int build(lua_State *lua) {
    Command command = {COMMAND_BUILD, .product = argument_type(lua, 2)};
    command.goal = argument_place_on_map(lua, 3);
    const BitGrid *taken = api_taken_ground(lua);
    const Script *script = script_of(lua);
    TileBox box = grid_clip(&script->desc.level->terrain.blocked,
                            site_box(&script->desc.rules->types[command.product], command.goal), 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) bit_grid_put(taken, x, z, true);
    return give(lua, with_options(lua, 4, command));
}

static int make(lua_State *lua) {
    Command command = {COMMAND_MAKE, .product = argument_product(lua, 2)};
    command.count = lua_isnoneornil(lua, 3) ? 1 : argument_whole(lua, 3, 0, 1000, "a count");
    return command.count ? give(lua, command) : 0;
}

static int cancel(lua_State *lua) {
    int32_t place =
        lua_isnoneornil(lua, 2) ? 0 : argument_whole(lua, 2, 1, MAX_QUEUED_PRODUCTS, "a place in the queue");
    return give(lua, (Command){COMMAND_CANCEL, .count = place - 1});
}

static int set_repeat(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TBOOLEAN);
    return give(lua, (Command){COMMAND_REPEAT, .count = lua_toboolean(lua, 2)});
}

static int rally(lua_State *lua) {
    Command command = {COMMAND_RALLY, .goal = argument_place_on_map(lua, 2)};
    KnownUnit unit;
    if (lua_isinteger(lua, 2) && known_find(lua, argument_unit(lua, 2), &unit) && type_is_deposit(unit.type))
        command.target = unit.id;
    return give(lua, command);
}

static int cast(lua_State *lua) {
    const Rules *rules = script_of(lua)->desc.rules;
    Command command = {COMMAND_CAST,
                       .ability = argument_name(lua, 2, NAMES(rules->abilities, rules->ability_count), "ability")};
    bool aimed = rules->abilities[command.ability].range;
    if (aimed) command.goal = argument_place_on_map(lua, 3);
    bool place_left_out = !aimed && lua_istable(lua, 3) && table_has_key(lua, 3, "queue");
    return give(lua, with_options(lua, place_left_out ? 3 : 4, command));
}

static int resign(lua_State *lua) {
    argument_use(lua, SCRIPT_BOT, "order.resign");
    api_submit(lua, &(Command){COMMAND_RESIGN, .player = script_of(lua)->desc.player});
    return 0;
}

const luaL_Reg ORDER_API[] = {
    {"attack", attack}, {"attack_move", attack_move}, {"build", build},   {"cancel", cancel},
    {"cast", cast},     {"gather", gather},           {"hold", hold},     {"make", make},
    {"move", move},     {"patrol", patrol},           {"rally", rally},   {"repair", repair},
    {"resign", resign}, {"set_repeat", set_repeat},   {"stance", stance}, {"stop", stop},
    {NULL, NULL},
};
