/* The player's saved games and replays of one game, in two subfolders of a folder of its own. */
#pragma once

#include "match/caption.h"

typedef enum Drawer { DRAWER_SAVES, DRAWER_REPLAYS } Drawer;

enum { VAULT_AUTOSAVES = 3, VAULT_KEPT_REPLAYS = 50, VAULT_KEPT_MEGABYTES = 2048 };
#define QUICK_SAVE_NAME "quick"
#define AUTOSAVE_NAME "auto-"

/* Under the user's data folder, by the game's title. NULL if there is none. */
const char *vault_folder(Arena *arena, const Rules *rules);

const char *vault_path(Arena *arena, const char *vault, Drawer drawer, const char *name);
/* A free one, named after the present time. */
const char *vault_fresh_path(Arena *arena, const char *vault, Drawer drawer);
/* The one that is missing or oldest. */
const char *vault_autosave_path(Arena *arena, const char *vault);

typedef struct VaultFile {
    const char *path, *name; /* the name has no extension */
    bool dated;              /* it has the name that vault_fresh_path gave it */
    int64_t changed_ns;
    Caption caption;
    const char *fault; /* NULL if the caption could be read */
} VaultFile;

typedef struct VaultFiles {
    VaultFile *items; /* newest first */
    int32_t count;
} VaultFiles;

VaultFiles vault_list(Arena *arena, const char *vault, Drawer drawer);
/* Removes the oldest replays, to make room for one more within the limits. One that was renamed is left alone. */
void vault_prune_replays(const char *vault);
