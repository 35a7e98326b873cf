/* The player's saved games and replays of one game, in two subfolders of a folder of its own. */
#pragma once

#include "os/game_folder.h"
#include "save/save_header.h"

typedef enum SaveFolderKind { DRAWER_SAVES, DRAWER_REPLAYS } SaveFolderKind;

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

/* Under the user's data folder, by the game's title. NULL if there is none. */
const char *save_folder_folder(Arena *arena, const Rules *rules);
/* TITLE.ID, or TITLE for a game with no id. One with no title of its own either has its folder's name for an id. */
const char *save_folder_game_name(Arena *arena, const GameFolder *game, const Rules *rules);

const char *save_folder_path(Arena *arena, const char *save_folder, SaveFolderKind drawer, const char *name);
/* A free one, named after the present time. */
const char *save_folder_fresh_path(Arena *arena, const char *save_folder, SaveFolderKind drawer);
/* That match's which is missing or oldest. */
const char *save_folder_autosave_path(Arena *arena, const char *save_folder, uint64_t match_id);
/* False if there is none, or it cannot be read. */
bool save_folder_has_quick_save_of(const char *save_folder, uint64_t match_id);
/* Before a quick save of that match: renames any other match's, so that it is kept. */
bool save_folder_free_quick_save(const char *save_folder, uint64_t match_id, Diag *diag);

typedef struct SaveFolderEntry {
    const char *path, *name; /* the name has no extension */
    bool dated;              /* it has the name that save_folder_fresh_path gave it */
    bool autosave;           /* it has the name that save_folder_autosave_path gave it */
    bool shared;             /* it may be another game's, so it is never pruned */
    int64_t changed_ns;
    SaveHeader save_header;
    const char *error; /* NULL if the save header could be read */
} SaveFolderEntry;

typedef struct SaveFolderEntries {
    SaveFolderEntry *items; /* newest first */
    int32_t count;
} SaveFolderEntries;

/* With those that the first release, which went by the title alone, has left in that title's folder. */
SaveFolderEntries save_folder_list(Arena *arena, const char *save_folder, SaveFolderKind drawer);
/* Removes the oldest replays, to make room for one more within the limits. One that was renamed is left alone. */
void save_folder_prune_replays(const char *save_folder);
/* Removes the autosaves that are past the limits. One that was renamed is left alone. */
void save_folder_prune_autosaves(const char *save_folder);
