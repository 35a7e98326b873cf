/* A script's `state` and its agenda as bytes, and back. Numbers, strings, booleans and tables of them are kept, and so
 * are tables that are shared or that hold themselves. */
#pragma once

#include "script/state.h"

typedef struct Keepsake {
    Arena *arena; /* for writing; NULL only to see that all of it could be kept */
    uint8_t *bytes;
    size_t size, room;
} Keepsake;

/* With an arena, what cannot be kept is left out. With none, it is an error that says where it is. */
void keeping_write(lua_State *lua, Keepsake *keepsake);
/* The bytes are not trusted. With `merges`, keys of `state` that the bytes lack keep their values. */
void keeping_read(lua_State *lua, const uint8_t *bytes, size_t size, bool merges);
