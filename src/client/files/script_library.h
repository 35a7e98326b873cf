/* The scripts that a game offers: its library, its bots and its helpers, with the player's own helpers. */
#pragma once

#include "base/text_versions.h"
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
    Diag errors; /* of its files, as they were last read */
} ScriptLibrary;

/* `own_helpers` is a folder, and may be NULL. A file that has changed since `last` keeps its old text if the new one
 * has an error. `last` is NULL the first time, when errors are left for a script's start to find. */
ScriptLibrary script_library_load(const GameFolder *game, const char *own_helpers, const ScriptLibrary *last);

/* The index of the script with that file name, or -1. */
int32_t script_list_find(const ScriptList *list, const char *name);

/* A copy of `fresh`, or of `last` if `fresh` differs from it and is half saved or has an error. */
TextFile script_last_good(Arena *arena, const TextFile *fresh, const TextFile *last, Diag *errors);
