/* `order`: Lua's table of a player's commands, with a function for each row of VERBS. A mission may give them for any
 * player. */
#include "script/api/api.h"
#include "script/api/panel_table.h"
#include "view/site.h"
#include "view/verbs.h"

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

/* Takes the price from the script's copy of its stock, so that a loop that buys until it cannot pay ends. */
static void spend(Script *script, const Command *command) {
    const Rules *rules = script->desc.rules;
    PlayerEconomy *spendable = &script->spendable;
    if (command->kind == COMMAND_BUILD && !command->append) refund_plans(script, command);
    int32_t count = command->kind == COMMAND_MAKE ? command->count : command->kind == COMMAND_BUILD;
    for (Product product = command->product; count && !economy_can_make(spendable, rules, product).refusal; count--) {
        if (!product_is_upgrade(product))
            spendable->owned[product] += economy_batch_of(spendable, rules, &rules->types[product]);
        Price price = economy_price(spendable, rules, product);
        for (int32_t i = 0; i < rules->resource_count; i++) spendable->stock[i] -= price.cost[i];
        if (product_is_upgrade(product))
            spendable->researching[(product - FIRST_UPGRADE) / 32] |= 1U << (product - FIRST_UPGRADE) % 32;
        else
            spendable->supply_used += economy_supply_of(spendable, rules, &rules->types[product]) *
                                      economy_batch_of(spendable, rules, &rules->types[product]);
    }
}

/* Submits the command for the units in argument 1, once for each owner. A helper reaches only its own units. */
static void give(lua_State *lua, Command command) {
    const ScriptDesc *desc = &script_of(lua)->desc;
    argument_view(lua);
    IdList list = argument_units(lua, 1);
    UnitId *ids = ARENA_RAW_ARRAY(&script_of(lua)->scratch, UnitId, list.count);
    command.units = ids;
    for (int32_t left = list.count; left;) {
        command.player = script_directs(desc) ? desc->callbacks.owner(desc->callbacks.self, list.ids[0]) : desc->player;
        command.unit_count = 0;
        int32_t others = 0;
        for (int32_t i = 0; i < left; i++) {
            UnitId id = list.ids[i];
            if (script_directs(desc) && desc->callbacks.owner(desc->callbacks.self, id) != command.player)
                list.ids[others++] = id;
            else if (desc->use != SCRIPT_HELPER || ids_include(desc->units, desc->unit_count, id))
                ids[command.unit_count++] = id;
        }
        left = others;
        if (!command.unit_count) continue;
        api_submit(lua, &command);
        spend(script_of(lua), &command);
    }
}

/* Reads the table of options that may end an order's arguments. */
void order_api_read_options(lua_State *lua, int index, Command *command) {
    enum { QUEUE, TOGETHER, LINE_TO, SWARM, TURNED };
    static const char *const OPTIONS[] = {"queue", "together", "line_to", "swarm", "turned"};
    if (lua_isnoneornil(lua, index)) return;
    if (!lua_istable(lua, index))
        script_fail(lua, "expected options such as {queue = true}, but found a %s", luaL_typename(lua, index));
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        int value = lua_gettop(lua);
        int option = argument_keyword(lua, value - 1, KEYWORDS(OPTIONS), "option");
        if (option == QUEUE) command->append = argument_flag(lua, value);
        if (option == TOGETHER) command->match_speed = argument_flag(lua, value);
        if (option == SWARM) command->swarm = argument_flag(lua, value);
        if (option == TURNED) command->turned = argument_flag(lua, value);
        if (option != LINE_TO) continue;
        if (!(VERBS[command->kind].aims & AIM_LINE)) script_fail(lua, "this order cannot be given along a line");
        command->in_line = true;
        command->line_end = argument_place_on_map(lua, value);
        lua_settop(lua, value);
    }
    if (!command_check_swarm(command, NOWHERE, &(Diag){0})) script_fail(lua, "this order cannot be given as a swarm");
    if (command->turned && command->kind != COMMAND_BUILD) script_fail(lua, "only an order to build can be turned");
}

/* The subject follows any units. Returns the index of the next argument. */
static int read_subject(lua_State *lua, Command *command) {
    switch (VERBS[command->kind].subject) {
    case SUBJECT_NONE: return 2;
    case SUBJECT_BUILDING: command->product = argument_type(lua, 2); break;
    case SUBJECT_PRODUCT:
        command->product = argument_product(lua, 2);
        command->count = lua_isnoneornil(lua, 3) ? 1 : argument_whole(lua, 3, 0, 1000, "a count");
        return 4;
    case SUBJECT_ABILITY: command->ability = argument_ability(lua, 2); break;
    case SUBJECT_ABILITY_SWITCH:
        command->ability = argument_ability(lua, 2);
        luaL_checktype(lua, 3, LUA_TBOOLEAN);
        command->on = lua_toboolean(lua, 3);
        return 4;
    case SUBJECT_STANCE: command->stance = (Stance)argument_keyword(lua, 2, KEYWORDS(STANCE_WORDS), "stance"); break;
    case SUBJECT_SWITCH:
        luaL_checktype(lua, 2, LUA_TBOOLEAN);
        command->on = lua_toboolean(lua, 2);
        break;
    case SUBJECT_QUEUE_INDEX:
        command->queue_index = lua_isnoneornil(lua, 2)
                                   ? LAST_IN_QUEUE
                                   : argument_whole(lua, 2, 1, MAX_QUEUED_PRODUCTS, "a place in the queue") - 1;
        break;
    case SUBJECT_BUTTON:
        command->text = argument_click(lua, argument_text(lua, 1, NAME_SIZE, "a handler's name"), 2);
        break;
    }
    return 3;
}

/* Returns the index of the next argument. */
static int read_aim(lua_State *lua, int index, Command *command) {
    int aims = command_aims(command, script_of(lua)->desc.rules);
    if (aims & AIM_NOTHING) {
        if (!(aims & AIM_PLACE) || (lua_istable(lua, index) && table_has_key(lua, index, "queue"))) return index;
        /* An ability that needs no place may be given one all the same. */
        command->at_goal = command->kind != COMMAND_CAST && !lua_isnoneornil(lua, index);
        if (!command->at_goal) return index + 1;
    }
    if (aims & AIM_PLACE) command->goal = argument_place_on_map(lua, index);
    if (aims == AIM_UNIT || (aims & AIM_UNIT && lua_isinteger(lua, index))) command->target = argument_unit(lua, index);
    return index + 1;
}

/* So that `map.find_site` does not offer the same ground twice in one run. */
static void reserve_site(lua_State *lua, const Command *command) {
    const BitGrid *taken = api_taken_ground(lua);
    const Script *script = script_of(lua);
    const UnitType *type = &script->desc.rules->types[command->product];
    TileBox box = grid_clip(&script->desc.level->terrain.blocked, site_box(type, command->goal, command->turned), 0);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            bit_grid_put(taken, x, z, true);
            if (!type->walkable) bit_grid_put(&script->closed, x, z, true);
        }
}

/* Every function of the table: order.VERB(units, [subject], [aim], [options]). The upvalue is the Verb. */
static int give_verb(lua_State *lua) {
    const Verb *verb = lua_touserdata(lua, lua_upvalueindex(1));
    Command command = {verb_kind(verb), .player = script_of(lua)->desc.player};
    if (verb->flags & VERB_NEEDS_NO_UNITS) {
        argument_use(lua, SCRIPT_BOT, arena_format(&script_of(lua)->scratch, "order.%s", verb->word));
        read_subject(lua, &command);
        api_submit(lua, &command);
        return 0;
    }
    int next = read_aim(lua, read_subject(lua, &command), &command);
    if (verb->flags & VERB_QUEUES)
        order_api_read_options(lua, next, &command);
    else if (next == 2)
        argument_only_units(lua);
    if (verb->subject == SUBJECT_BUILDING) reserve_site(lua, &command);
    if (verb->subject != SUBJECT_PRODUCT || command.count) give(lua, command);
    return 0;
}

void order_api_fill(lua_State *lua) {
    for (const Verb *verb = VERBS; verb < VERBS + COMMAND_KINDS; verb++) {
        if (verb->flags & VERB_MISSION_ONLY) continue;
        luaL_gsub(lua, verb->lua_name ? verb->lua_name : verb->word, "-", "_");
        lua_pushlightuserdata(lua, (void *)verb);
        lua_pushcclosure(lua, give_verb, 1);
        lua_rawset(lua, -3);
    }
}
