/* The source text of a Lua file: its name, positions in it for error messages, and compiling it. */
#pragma once

#include "script/state.h"

/* The file's name, without folders or extension. */
Span source_stem(const TextFile *source);
/* Where the first word of a line is. Lua knows no columns once it has compiled. */
Where source_line_start(const TextFile *source, int line);
/* The line and column of the byte at `offset`. */
Where source_place(const TextFile *source, size_t offset);
/* The line that declares the local `name` which is in scope at `line`; that line itself if it is a parameter. The text
 * compiles, and ends with a zero. */
int source_declaration_line(const TextFile *source, const char *name, int line);

/* Compiles the source and pushes its function, or pushes nothing after an error. Bytecode is refused. */
bool source_compile(lua_State *lua, const TextFile *source, const char *chunk_name, Diag *diag);

/* Lua's chunk name for the script_file of that index. It holds no folder of the author's. */
Phrase source_chunk_name(const Script *script, int32_t index);
/* The index of the script_file with that chunk name, or -1. */
int32_t source_chunk_number(const Script *script, const char *name);
