/* The scripts that one match is made with: its level's, its bots', the helpers and the library. They are its own
 * copies, so that the files and the script library can change under it. */
#pragma once

#include "client/files/script_library.h"
#include "match/match.h"

/* Zeroed, it is empty. */
typedef struct ScriptSources {
    Arena arena;
    LevelScript mission;
    TextFile bots[PLAYER_NUMBERS]; /* by player; with no name for a seat that has none */
    TextFiles helpers, library;
} ScriptSources;

/* `level` may be NULL. */
ScriptSources script_sources_copy(const Level *level, const Seat seats[PLAYER_NUMBERS]);
/* The sources as their files are now, with the script library's helpers and library. A file that cannot be read or has
 * an error keeps its old text. */
ScriptSources script_sources_read_again(const ScriptSources *script_sources, const ScriptLibrary *script_library,
                                        Diag *errors);
/* All the sources but the library, as one list that points into them. */
TextFiles script_sources_list(const ScriptSources *script_sources, Arena *arena);
