#include "script/state.h"

#include "script/api/api.h"
#include "view/verbs.h"

const char *const HANDLER_NAMES[] = {"on_start",  "on_think",   "on_order",    "on_shot",     "on_death",
                                     "on_defeat", "on_refused", "on_finished", "on_attacked", NULL};

static const char *const EVENT_HANDLERS[] = {
    [EVENT_SHOT] = "on_shot",       [EVENT_DEATH] = "on_death",       [EVENT_DEFEAT] = "on_defeat",
    [EVENT_REFUSED] = "on_refused", [EVENT_FINISHED] = "on_finished", [EVENT_ATTACKED] = "on_attacked",
};

static bool push_handler(lua_State *lua, const char *name) {
    if (script_push_global(lua, name) == LUA_TFUNCTION) return true;
    lua_pop(lua, 1);
    return false;
}

void handlers_survey(lua_State *lua) {
    Script *script = script_of(lua);
    int top = lua_gettop(lua);
    script->thinks = push_handler(lua, "on_think");
    for (int kind = 0; kind < COUNT_OF(EVENT_HANDLERS); kind++)
        if (EVENT_HANDLERS[kind] && push_handler(lua, EVENT_HANDLERS[kind])) script->event_kinds |= 1U << kind;
    /* A mission's author is told of a spawn that failed, handler or none. */
    if (script_directs(&script->desc)) script->event_kinds |= 1U << EVENT_REFUSED;
    lua_settop(lua, top);
}

void handlers_call(lua_State *lua, const char *name) {
    if (push_handler(lua, name)) lua_call(lua, 0, 0);
}

static bool concerns(const ScriptDesc *desc, const Event *event) {
    if (event->kind == EVENT_REFUSED) return event->player == (script_directs(desc) ? MISSION_ISSUER : desc->player);
    bool of_own_units = event->kind == EVENT_SHOT || event->kind == EVENT_ATTACKED;
    if (!of_own_units || script_directs(desc)) return true;
    return desc->use == SCRIPT_BOT ? event->player == desc->player
                                   : ids_include(desc->units, desc->unit_count, event->unit);
}

static void push_event(lua_State *lua, const Event *event) {
    if (event->kind == EVENT_REFUSED) {
        lua_pushstring(lua, refusal_name(event->refusal));
        lua_pushstring(lua, refusal_text(event->refusal));
        return;
    }
    lua_pushinteger(lua, event->kind == EVENT_DEFEAT ? event->player : unit_alias(lua, event->unit));
    if (event->kind == EVENT_DEFEAT) return;
    push_product(lua, event->kind == EVENT_FINISHED ? event->subject : event->type);
    lua_pushinteger(lua, event->player);
    push_place(lua, event->at);
    UnitId killer = event->kind == EVENT_DEATH && event->other ? unit_alias(lua, event->other) : NO_UNIT;
    if (killer) lua_pushinteger(lua, killer);
}

static void tell_handler(lua_State *lua, const Event *event) {
    Script *script = script_of(lua);
    const ScriptCallbacks *callbacks = &script->desc.callbacks;
    int top = lua_gettop(lua);
    if (push_handler(lua, EVENT_HANDLERS[event->kind])) {
        push_event(lua, event);
        lua_call(lua, lua_gettop(lua) - top - 1, 0);
    } else if (event->refusal != REFUSAL_NO_TARGET) {
        callbacks->print(callbacks->self, arena_format(&script->scratch, "a `mission` call was refused: %s",
                                                       refusal_text(event->refusal)));
    }
}

void handlers_tell_events(lua_State *lua) {
    const Script *script = script_of(lua);
    const View *view = script->view;
    for (const Event *event = view->events; event < view->events + view->event_count; event++) {
        if (script->event_kinds >> event->kind & 1 && concerns(&script->desc, event)) tell_handler(lua, event);
        if (script->subscriptions.count) subscriptions_tell(lua, event);
    }
}

bool handlers_tell_order(lua_State *lua, const Command *command, IdList units) {
    if (!push_handler(lua, "on_order")) return false;
    push_units(lua, units);
    lua_pushstring(lua, VERBS[command->kind].word);
    ViewUnit target = view_find(argument_view(lua), command->target);
    bool aimed = target.id != NO_UNIT;
    if (aimed || VERBS[command->kind].aims & AIM_PLACE)
        push_place(lua, aimed ? target.at : command->goal);
    else
        lua_pushnil(lua);
    if (aimed) lua_pushinteger(lua, unit_alias(lua, target.id));
    lua_call(lua, 3 + aimed, 0);
    return true;
}
