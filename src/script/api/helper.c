/* `helper`: the units that a person has handed to the script. */
#include "script/api/api.h"
#include "script/api/arguments.h"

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
