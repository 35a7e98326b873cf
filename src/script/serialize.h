/* All that a script can reach as bytes, and back: `state`, its locals, its libraries' and its timers.
 *
 * Numbers are little-endian, and a value is a tag and what follows it. The bytes are TAG_OBJECTS and then:
 * - each origin after the first: its kind, its parent's number and its step; for a local also its name if no other has
 *   it, or else nil. Then TAG_END. See baseline.h.
 * - for each table and local that can still be reached: TAG_AGAIN with its number, and its contents. Then TAG_END. A
 *   local's contents are its value. A table's are whether its integer keys replace those that it has, its metatable,
 *   its pairs and TAG_END. TAG_SAME goes before a value that is as the top level left it.
 * - the error for the first thing that had to be left out, or nil. */
#pragma once

#include "base/bytes.h"
#include "script/state.h"

typedef enum Tag {
    TAG_END,
    TAG_FALSE,
    TAG_TRUE,
    TAG_INTEGER,
    TAG_FLOAT,
    TAG_STRING,
    TAG_TABLE, /* a table that the script made as it ran; it takes the next number */
    TAG_AGAIN, /* an object, by its number */
    TAG_NIL,
    TAG_SAME,
    TAG_FUNCTION,
    TAG_LOCAL,
    TAG_OBJECTS
} Tag;

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(lua_Integer) == 8 && sizeof(lua_Number) == 8,
               "numbers are copied as they lie");

/* A function that was made as the script ran cannot be kept. The error that says where it is is saved instead. */
void script_serialize(lua_State *lua, ByteWriter *out);
/* Raises that error now, if script_serialize would save one. */
void script_check_serializable(lua_State *lua);
/* Restores the state into a script whose top level alone has run. The bytes are not trusted. Sets Script.unsaved. */
void script_deserialize(lua_State *lua, Bytes bytes);
