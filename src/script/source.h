/* The text of a Lua file: its name, its places, and compiling it. */
#pragma once

#include "base/text.h"

#include <lua.h>

/* Its name, less any folders and its extension. */
Span source_stem(const TextFile *source);
/* Where the first word of a line is. Lua knows no columns once it has compiled. */
Where source_line_start(const TextFile *source, int line);
/* Of the byte at `offset`. */
Where source_place(const TextFile *source, size_t offset);
/* The line that declares the local `name` which is in scope at `line`; that line itself if it is a parameter. The text
 * compiles, and ends with a zero. */
int source_declaration_line(const TextFile *source, const char *name, int line);

/* Pushes its function, or else nothing. Bytecode is refused. */
bool source_compile(lua_State *lua, const TextFile *source, const char *chunk_name, Diag *diag);
