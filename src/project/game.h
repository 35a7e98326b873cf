/* Opens a game's folder, and loads what a match starts from: its rules, levels and scripts. */
#pragma once

#include "base/diag.h"
#include "base/model_options.h"
#include "map/generator/generate.h"
#include "map/level.h"
#include "match/seat.h"
#include "os/file_kinds.h"
#include "os/game_folder.h"
#include "rules/rules.h"
#include "view/panels.h"

#include <string.h>

/* The folder `game` beside the program, or NULL. */
const char *game_default_folder(Arena *arena, Diag *diag);
/* The folder `web` beside the program, where `make web` puts the browser client, or NULL. It need not exist. */
const char *game_web_folder(Arena *arena, Diag *diag);
/* The nearest folder above `file` that has a manifest, or NULL. The file need not exist. */
const char *game_around(Arena *arena, const char *file);

/* Reads the folder's manifest. A folder with none builds on nothing. A NULL `path` is the default game. */
bool game_open(Arena *arena, const char *path, GameFolder *game, Diag *diag);
/* As game_open, for a caller that is not installed beside the default game. */
bool game_open_over(Arena *arena, const char *path, const char *default_folder, GameFolder *game, Diag *diag);

/* Every `.ini` file in the game's `rules`, as rules_parse takes them. */
bool game_read_rules(Arena *arena, const GameFolder *game, TextFiles *files, Diag *diag);
/* Refuses rules that define no unit. */
bool game_has_units(const GameFolder *game, const Rules *rules, Diag *diag);
/* Reads and parses the rules, and refuses them if they define no unit. */
bool game_load_rules(Arena *arena, const GameFolder *game, Rules *rules, Diag *diag);

/* Every `.lua` file in a subfolder such as "scripts/bots", the base's first. Each one's `file` is its whole path. */
bool game_read_scripts(Arena *arena, const GameFolder *game, const char *subfolder, TextFiles *scripts, Diag *diag);

#define GAME_ICON_PATH "icon.png"
#define GAME_SCRIPT_PATH "scripts/game.lua"
/* The script that runs in every match of the game. `script` has no name if the game has none. */
bool game_read_script(Arena *arena, const GameFolder *game, TextFile *script, Diag *diag);
/* Fills in the library and the game's script. */
bool game_read_match_scripts(Arena *arena, const GameFolder *game, MatchDesc *desc, Diag *diag);

/* `name` itself if it is a file or no level has that name, and otherwise the path of the game's `levels/NAME.level`.
 * NULL after an error. */
const char *game_find_level(Arena *arena, const GameFolder *game, const char *name, Diag *diag);
/* Reads and parses a level, with the source of its script. */
bool game_load_level(Arena *arena, const char *path, Level *level, Diag *diag);
/* Fills in the script's source, if the level at `level_path` names a script. */
bool game_load_script(Arena *arena, const char *level_path, LevelScript *script, Diag *diag);

/* A generated map, stocked with a game's own deposits. */

/* The deposits of bases: those whose `generated_as` says so, or else one type for each resource. */
DepositKinds random_map_deposits(Arena *arena, const Rules *rules);

/* All that `level` points to is in `arena`. */
bool random_map_make(Arena *arena, const Rules *rules, const MapRecipe *recipe, Level *level, Diag *diag);

/* manifest.c parses a game's manifest, `myriad.game`, which says what the game builds on. */

/* Fills all of `game` but `own`. `default_folder` is what `base default` stands for. */
bool manifest_parse(Arena *arena, const TextFile *text, const char *default_folder, GameFolder *game, Diag *diag);
/* The `id` that tells an opened game from others of its title; empty if its manifest has none. */
const char *manifest_id(Arena *arena, const GameFolder *game);

/* new_game.c starts a game of the user's own from the template that comes with the default game. */

/* `folder` must be empty, missing, or left half written by a killed call. No file is ever replaced, and after a failure
 * none that was written is left. `from` names a shipped game to copy in place of the template, and may be NULL. */
bool new_game_write(const char *folder, const char *default_folder, const char *from, Diag *diag);

/* A script may show any picture under this folder, so all of them are checked, packed and sent to guests. */
static inline bool game_is_script_picture(const char *inner) {
    return !strncmp(inner, PANEL_PICTURES_FOLDER, strlen(PANEL_PICTURES_FOLDER)) &&
           path_has_extension(inner, PICTURE_EXTENSIONS);
}

/* The linter behind `myriad check`. Finds every error in a game, a level or a script in one go. An invalid file hides
 * no error of another, and what only follows from an error is not reported as a second one. */

typedef void FileChecker(Arena *scratch, const GameFile *file, Diag *diag);

/* `name` is a path, or a section of the book. */
typedef struct ModelChecker {
    void *self;
    void (*check)(void *self, const GameFolder *game, const ModelBook *book, PlacedName name, Diag *diag);
} ModelChecker;

typedef struct GameCheckDesc {
    const char *path;           /* a game's folder, any file in one, a level, the name of a level, or a script */
    const char *game;           /* for a level; NULL for the game around it, or else the default */
    const char *default_folder; /* of the default game */
    /* What only higher layers can read. Where one is NULL, such files need only be there. */
    ModelChecker model;
    FileChecker *sound, *track, *language, *icon, *picture, *cursor, *font;
} GameCheckDesc;

/* A line for each error, by file and place. Empty when there are none. */
const char *game_check_run(Arena *arena, const GameCheckDesc *desc);
