/* `string.find`, `match`, `gmatch` and `gsub`, as in Lua 5.4 but on the matcher of pattern.h. */
#pragma once

#include "script/state.h"

extern const luaL_Reg STRING_SEARCHES[];
