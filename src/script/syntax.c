#include "script/syntax.h"

#include <lauxlib.h>

bool script_check(const TextFile *source, Diag *diag) {
    lua_State *lua = luaL_newstate();
    bool clean = luaL_loadbufferx(lua, source->text, source->size, "=", "t") == LUA_OK ||
                 diag_error(diag, (Where){.file = source->file}, "%s", lua_tostring(lua, -1));
    lua_close(lua);
    return clean;
}
