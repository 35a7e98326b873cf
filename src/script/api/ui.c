/* `ui`: Lua's table for showing panels. A panel is compared with what the players see, and only its changes become
 * commands. One that is bound to a function is an entry among the timers, with the keys `panel` and `value`. */
#include "script/api/api.h"
#include "script/api/panel_table.h"
#include "script/sandbox/budget.h"

#include <stdlib.h>

/* More clicks than this in a tick come from no person, and would use up the script's steps. */
enum { MAX_CLICKS_OF_A_PLAYER = 16 };

static const Panels *panels_of(lua_State *lua) {
    const ScriptCallbacks *callbacks = &script_of(lua)->desc.callbacks;
    return &callbacks->mission_log(callbacks->self)->panels;
}

static bool is_game_script(lua_State *lua) {
    return script_of(lua)->desc.use == SCRIPT_GAME;
}

static void submit(lua_State *lua, Command command) {
    api_submit(lua, &command);
}

static void resize(lua_State *lua, const char *name, int player, int32_t count) {
    const Panels *panels = panels_of(lua);
    const Panel *panel = panels_find(panels, name, player);
    int32_t growth = count - (panel ? panel->count : 0);
    if (!growth) return;
    if (!panel && panels->count == PANELS_MAX)
        script_fail(lua, "at most %d panels are shown at once; `ui.hide` one first", PANELS_MAX);
    if (panels->widget_count + growth > PANELS_MAX_WIDGETS)
        script_fail(lua, "all panels together have at most %d widgets", PANELS_MAX_WIDGETS);
    submit(lua, (Command){COMMAND_PANEL, MISSION_ISSUER, .owner = player, .name = name, .count = count});
}

/* Shows the table at `index`, or with nil or false hides the panel. */
static void update(lua_State *lua, const char *name, int player, int index) {
    Arena *scratch = &script_of(lua)->scratch;
    ArenaMark mark = arena_mark(scratch);
    WidgetDescs wanted = lua_toboolean(lua, index) ? argument_panel(lua, index) : (WidgetDescs){0};
    if (wanted.count) wanted.items[0].numbers[WIDGET_OF_GAME_SCRIPT] = is_game_script(lua);
    resize(lua, name, player, wanted.count);
    const Panels *panels = panels_of(lua);
    for (int32_t i = 0; i < wanted.count; i++) {
        const WidgetDesc *desc = &wanted.items[i];
        const Widget *shown = &panels->widgets[panels_find(panels, name, player)->first + i];
        for (WidgetNumber field = 0; field < WIDGET_NUMBERS; field++)
            if (shown->numbers[field] != desc->numbers[field])
                submit(lua, panel_set_number(name, player, i, field, desc->numbers[field]));
        for (WidgetText field = 0; field < WIDGET_TEXTS; field++) {
            const char *text = desc->texts[field] ? desc->texts[field] : "";
            if (!strcmp(widget_text(panels, shown, field), text)) continue;
            submit(lua, panel_set_text(name, player, i, field, text));
            if (text[0] && !shown->texts[field])
                script_fail(lua, "all panels together have at most %d bytes of text", PANELS_TEXT_BYTES);
        }
    }
    arena_rewind(scratch, mark);
}

static int player_of_entry(lua_State *lua, int entry) {
    lua_getfield(lua, entry, "value");
    int player = lua_isnil(lua, -1) ? EVERY_PLAYER : argument_player(lua, lua_gettop(lua));
    lua_pop(lua, 1);
    return player;
}

static void refresh_entry(lua_State *lua, int entry) {
    if (lua_getfield(lua, entry, "panel") == LUA_TNIL || lua_getfield(lua, entry, "handler") != LUA_TSTRING) return;
    const char *name = argument_text(lua, lua_gettop(lua) - 1, NAME_SIZE, "a panel's name");
    const char *handler = lua_tostring(lua, -1);
    if (script_push_global(lua, handler) != LUA_TFUNCTION) script_fail(lua, NO_SUCH_HANDLER, handler);
    lua_getfield(lua, entry, "value");
    lua_call(lua, 1, 1);
    /* The function may have hidden or replaced its own panel. */
    if (table_has_key(lua, entry, "handler")) update(lua, name, player_of_entry(lua, entry), lua_gettop(lua));
}

void panels_refresh(lua_State *lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    int timers = lua_gettop(lua);
    lua_Integer count = (lua_Integer)lua_rawlen(lua, timers);
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, timers, i) == LUA_TTABLE) refresh_entry(lua, timers + 1);
        lua_settop(lua, timers);
    }
    lua_pop(lua, 1);
}

static void unbind(lua_State *lua, const char *name, int player) {
    lua_getfield(lua, LUA_REGISTRYINDEX, TIMERS_KEY);
    int timers = lua_gettop(lua);
    for (lua_Integer i = 1; lua_rawgeti(lua, timers, i) == LUA_TTABLE; i++, lua_settop(lua, timers)) {
        budget_charge(lua, 4);
        if (lua_getfield(lua, timers + 1, "panel") != LUA_TSTRING || strcmp(lua_tostring(lua, -1), name) != 0 ||
            player_of_entry(lua, timers + 1) != player)
            continue;
        lua_pushnil(lua);
        lua_setfield(lua, timers + 1, "handler");
    }
    lua_settop(lua, timers - 1);
}

static int show(lua_State *lua) {
    enum { NAME = 1, CONTENT, PLAYER };
    argument_use(lua, SCRIPT_MISSION, "ui");
    const char *name = argument_text(lua, NAME, NAME_SIZE, "a panel's name");
    int player = argument_audience(lua, PLAYER);
    unbind(lua, name, player);
    if (lua_istable(lua, CONTENT)) {
        update(lua, name, player, CONTENT);
        return 0;
    }
    timers_add_entry(lua, CONTENT);
    table_set_string(lua, "panel", name);
    refresh_entry(lua, lua_gettop(lua));
    return 0;
}

static int hide(lua_State *lua) {
    argument_use(lua, SCRIPT_MISSION, "ui");
    const char *name = argument_text(lua, 1, NAME_SIZE, "a panel's name");
    int player = argument_audience(lua, 2);
    for (int each = EVERY_PLAYER; each < PLAYER_NUMBERS; each++) {
        if (player != EVERY_PLAYER && each != player) continue;
        unbind(lua, name, each);
        resize(lua, name, each, 0);
    }
    return 0;
}

const luaL_Reg UI_API[] = {{"hide", hide}, {"show", show}, {NULL, NULL}};

static void tell_click(lua_State *lua, const Command *click, const Widget *button) {
    const char *space = strchr(click->text, ' ');
    const char *handler = lua_pushlstring(lua, click->text, strcspn(click->text, " "));
    if (script_push_global(lua, handler) != LUA_TFUNCTION) script_fail(lua, NO_SUCH_HANDLER, handler);
    lua_pushinteger(lua, click->player);
    if (!space)
        lua_pushnil(lua);
    else if (button->numbers[WIDGET_TEXT_VALUE])
        lua_pushstring(lua, space + 1);
    else
        lua_pushinteger(lua, strtoll(space + 1, NULL, 10));
    lua_call(lua, 2, 0);
    lua_pop(lua, 1);
}

/* The panels are refreshed after each click, so that a second cannot press a button which the first has taken away. */
void panels_tell_clicks(lua_State *lua, Turn turn) {
    int clicks[PLAYER_NUMBERS] = {0};
    for (int32_t i = 0; i < turn.count; i++) {
        const Command *click = &turn.commands[i];
        if (click->kind != COMMAND_CLICK || click->player <= NEUTRAL || click->player >= PLAYER_NUMBERS ||
            ++clicks[click->player] > MAX_CLICKS_OF_A_PLAYER)
            continue;
        const Widget *button = panels_find_button(panels_of(lua), click, is_game_script(lua));
        if (!button) continue;
        tell_click(lua, click, button);
        panels_refresh(lua);
    }
}
