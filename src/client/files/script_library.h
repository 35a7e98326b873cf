/* The scripts that a game offers: its own script, its library, its bots and its helpers, with the player's own helpers.
 */
#pragma once

#include "base/text_versions.h"
#include "match/match.h"
#include "os/game_folder.h"
#include "rules/rules.h"

typedef struct ScriptList {
    TextFiles files; /* in order of their titles */
    Label *labels;   /* one for each file */
} ScriptList;

/* Zeroed, the library is empty. */
typedef struct ScriptLibrary {
    Arena arena;
    ScriptList library, bots, helpers;
    TextFile game; /* with no name if the game has no script */
    Diag errors;   /* of its files, as they were last read */
} ScriptLibrary;

/* `own_helpers` is a folder, and may be NULL. A file that has changed since `last` keeps its old text if the new one
 * has an error. `last` is NULL the first time, when errors are left for a script's start to find. */
ScriptLibrary script_library_load(const GameFolder *game, const char *own_helpers, const ScriptLibrary *last);

/* The index of the script with that file name, or -1. */
int32_t script_list_find(const ScriptList *list, const char *name);

/* The scripts that one match is made with: its game's, its level's, its bots', the helpers and the library. They are
 * its own copies, so that the files and the script library can change under it. */
/* Zeroed, it is empty. */
typedef struct ScriptSources {
    Arena arena;
    TextFile game;
    LevelScript mission;
    TextFile bots[PLAYER_NUMBERS]; /* by player; with no name for a seat that has none */
    TextFiles helpers, library;
    /* These came out of a saved game, so their names are not those of files. */
    bool mission_is_saved, bots_are_saved;
} ScriptSources;

/* `level` may be NULL. */
ScriptSources script_sources_copy(const Level *level, const Seat seats[PLAYER_NUMBERS]);
/* The sources as their files are now, with the script library's helpers and library. A file that cannot be read or has
 * an error keeps its old text. */
ScriptSources script_sources_read_again(const ScriptSources *script_sources, const ScriptLibrary *script_library,
                                        Diag *errors);
/* All the sources but the library, as one list that points into them. */
TextFiles script_sources_list(const ScriptSources *script_sources, Arena *arena);
