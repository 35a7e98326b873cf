/* The save folder: where one game's saved games, autosaves and replays are kept, how they are named and listed, and
 * which old ones are pruned. */
#pragma once

#include "os/game_folder.h"
#include "save/save_header.h"

typedef enum SaveFolderKind { SAVE_FOLDER_SAVES, SAVE_FOLDER_REPLAYS } SaveFolderKind;

enum {
    SAVE_FOLDER_AUTOSAVES = 3,      /* of one match */
    SAVE_FOLDER_RECENT_MATCHES = 5, /* that keep all of theirs */
    SAVE_FOLDER_KEPT_MATCHES = 50,  /* that keep their last */
    SAVE_FOLDER_KEPT_REPLAYS = 50,
    SAVE_FOLDER_KEPT_MEGABYTES = 2048
};
#define QUICK_SAVE_NAME "quick"
#define OLD_QUICK_SAVE_NAME "quick-"
#define AUTOSAVE_NAME "auto-"

/* The game's save folder, under the user's data folder. NULL if the system names none. */
const char *save_folder_of_game(Arena *arena, const Rules *rules);
/* The save folder's name: TITLE.ID, or TITLE for a game with no id. A game with neither takes its folder's name as its
 * id. */
const char *save_folder_game_name(Arena *arena, const GameFolder *game, const Rules *rules);

const char *save_folder_path(Arena *arena, const char *save_folder, SaveFolderKind kind, const char *name);
/* An unused path, named after the present time. */
const char *save_folder_fresh_path(Arena *arena, const char *save_folder, SaveFolderKind kind);
/* The path for that match's next autosave: a missing one, or else the oldest. */
const char *save_folder_autosave_path(Arena *arena, const char *save_folder, uint64_t match_id);
/* Whether the quick save is of that match. False if there is none, or it cannot be read. */
bool save_folder_has_quick_save_of(const char *save_folder, uint64_t match_id);
/* Before a quick save of that match: renames any other match's, so that it is kept. */
bool save_folder_free_quick_save(const char *save_folder, uint64_t match_id, Diag *diag);

typedef struct SaveFolderEntry {
    const char *path, *name; /* the name has no extension */
    bool dated;              /* it has the name that save_folder_fresh_path gave it */
    bool autosave;           /* it has the name that save_folder_autosave_path gave it */
    bool shared;             /* it may be another game's, so it is never pruned */
    int64_t changed_ns;
    SaveHeader header;
    const char *error; /* NULL if the save header could be read */
} SaveFolderEntry;

typedef struct SaveFolderEntries {
    SaveFolderEntry *items; /* newest first */
    int32_t count;
} SaveFolderEntries;

/* Lists the saves or the replays, including those that release 0.1 left in a folder named by the title alone. */
SaveFolderEntries save_folder_list(Arena *arena, const char *save_folder, SaveFolderKind kind);
/* Removes the oldest replays, to make room for one more within the limits. One that was renamed is left alone. */
void save_folder_prune_replays(const char *save_folder);
/* Removes the autosaves that are past the limits. One that was renamed is left alone. */
void save_folder_prune_autosaves(const char *save_folder);

/* Imports a copy of a file under a fresh name, if it is a valid file of that kind. Errors name it without its folder.
 */
bool save_folder_import(const char *save_folder, SaveFolderKind kind, const char *path, Diag *diag);
