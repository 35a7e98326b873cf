/* The player's saved games and replays of one game, in two subfolders of a folder of its own. */
#pragma once

#include "match/caption.h"
#include "os/game_folder.h"

typedef enum Drawer { DRAWER_SAVES, DRAWER_REPLAYS } Drawer;

enum {
    VAULT_AUTOSAVES = 3,      /* of one match */
    VAULT_RECENT_MATCHES = 5, /* that keep all of theirs */
    VAULT_KEPT_MATCHES = 50,  /* that keep their last */
    VAULT_KEPT_REPLAYS = 50,
    VAULT_KEPT_MEGABYTES = 2048
};
#define QUICK_SAVE_NAME "quick"
#define OLD_QUICK_SAVE_NAME "quick-"
#define AUTOSAVE_NAME "auto-"

/* Under the user's data folder, by the game's title. NULL if there is none. */
const char *vault_folder(Arena *arena, const Rules *rules);
/* TITLE.ID, or TITLE for a game with no id. One with no title of its own either has its folder's name for an id. */
const char *vault_game_name(Arena *arena, const GameFolder *game, const Rules *rules);

const char *vault_path(Arena *arena, const char *vault, Drawer drawer, const char *name);
/* A free one, named after the present time. */
const char *vault_fresh_path(Arena *arena, const char *vault, Drawer drawer);
/* That match's which is missing or oldest. */
const char *vault_autosave_path(Arena *arena, const char *vault, uint64_t match_id);
/* False if there is none, or it cannot be read. */
bool vault_has_quick_save_of(const char *vault, uint64_t match_id);
/* Before a quick save of that match: renames any other match's, so that it is kept. */
bool vault_free_quick_save(const char *vault, uint64_t match_id, Diag *diag);

typedef struct VaultFile {
    const char *path, *name; /* the name has no extension */
    bool dated;              /* it has the name that vault_fresh_path gave it */
    bool autosave;           /* it has the name that vault_autosave_path gave it */
    bool shared;             /* it may be another game's, so it is never pruned */
    int64_t changed_ns;
    Caption caption;
    const char *fault; /* NULL if the caption could be read */
} VaultFile;

typedef struct VaultFiles {
    VaultFile *items; /* newest first */
    int32_t count;
} VaultFiles;

/* With those that the first release, which went by the title alone, has left in that title's folder. */
VaultFiles vault_list(Arena *arena, const char *vault, Drawer drawer);
/* Removes the oldest replays, to make room for one more within the limits. One that was renamed is left alone. */
void vault_prune_replays(const char *vault);
/* Removes the autosaves that are past the limits. One that was renamed is left alone. */
void vault_prune_autosaves(const char *vault);
