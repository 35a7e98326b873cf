/* The tables, functions and captured locals that a script's top level made, each with a path from the globals and its
 * first contents. A save refers to them by those paths, and marks what has changed since: the top level runs again on
 * a load, and perhaps from edited text. */
#pragma once

#include "script/state.h"

/* Lua tables. An origin's number is above its parent's. A local is known by its lua_upvalueid. */
typedef enum OriginColumn {
    ORIGIN_NUMBER,    /* by object */
    ORIGIN_OBJECT,    /* by number, as the next four are */
    ORIGIN_PARENT,    /* the number of the table, the function or the local that holds it */
    ORIGIN_STEP,      /* its key in a table, or its index among upvalues; nil for a metatable or a local's value */
    ORIGIN_FIRST,     /* a local's value, or a shallow copy of a table */
    ORIGIN_METATABLE, /* a table's */
    ORIGIN_BY_NAME,   /* a local's number by origins_push_local_name; 0 when several have that name */
    ORIGIN_COLUMNS
} OriginColumn;

/* Origin number 1 is a table of these, from which all that a script has can be reached. */
typedef enum Root { ROOT_GLOBALS = 1, ROOT_TIMERS, ROOT_MODULES, ROOT_STRING_METATABLE } Root;

/* Once, when the top level has run. */
void origins_record(lua_State *lua);
/* Pushes the columns, and returns the index of the first. */
int origins_push(lua_State *lua);
/* Of the value at `index`; 0 if the top level did not make it. */
int32_t origins_number(lua_State *lua, int columns, int index);
/* Whether the table is `state`, or was reached only through it. */
bool origins_is_in_state(const Script *script, int32_t number);
/* Such as "=mission.lua:waves", for an upvalue of the function at `function`. */
void origins_push_local_name(lua_State *lua, int function, int upvalue);

static inline bool value_is_object(lua_State *lua, int index) {
    return lua_istable(lua, index) || lua_isfunction(lua, index);
}
