/* The baseline that a script's save is a delta against: the tables, functions and captured locals that its top level
 * made, each with a path from the globals and its first contents. Each of these is an origin. A save refers to them by
 * their paths, and marks what has changed since, because the top level runs again on a load, perhaps from edited text.
 */
#pragma once

#include "script/state.h"

/* The baseline's columns, each a Lua table. An origin's number is above its parent's. A local is known by its
 * lua_upvalueid. */
typedef enum BaselineColumn {
    ORIGIN_NUMBER,    /* by object */
    ORIGIN_OBJECT,    /* by number, as the next four are */
    ORIGIN_PARENT,    /* the number of the table, the function or the local that holds it */
    ORIGIN_STEP,      /* its key in a table, or its index among upvalues; nil for a metatable or a local's value */
    ORIGIN_FIRST,     /* a local's value, or a shallow copy of a table */
    ORIGIN_METATABLE, /* a table's */
    ORIGIN_BY_NAME,   /* a local's number by baseline_push_local_name; 0 when several have that name */
    ORIGIN_COLUMNS
} BaselineColumn;

/* Origin number 1 is a table of these, from which all that a script has can be reached. */
typedef enum Root { ROOT_GLOBALS = 1, ROOT_TIMERS, ROOT_MODULES, ROOT_STRING_METATABLE } Root;

/* Records the baseline. Call once, when the top level has run. */
void baseline_record(lua_State *lua);
/* Pushes the columns, and returns the index of the first. */
int baseline_push(lua_State *lua);
/* The integer that `table` has for the value at `index`, or 0. */
int32_t table_number_of(lua_State *lua, int table, int index);
/* The number of the value at `index`; 0 if the top level did not make it. */
static inline int32_t baseline_number(lua_State *lua, int columns, int index) {
    return table_number_of(lua, columns + ORIGIN_NUMBER, index);
}
/* Whether the table is `state`, or was reached only through it. */
bool baseline_is_in_state(const Script *script, int32_t number);
/* Pushes a name such as "=mission.lua:waves", for an upvalue of the function at `function`. */
void baseline_push_local_name(lua_State *lua, int function, int upvalue);

static inline bool value_is_object(lua_State *lua, int index) {
    return lua_istable(lua, index) || lua_isfunction(lua, index);
}
