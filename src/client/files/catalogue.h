/* What a game's folder offers its menus: the levels in `levels`, and the translations in `languages`. */
#pragma once

#include "map/level.h"
#include "os/game_folder.h"
#include "ui/language.h"

typedef struct ListedLevel {
    const char *file; /* its name in the folder */
    const char *path;
    const char *starter; /* in the game, the bot that a challenge begins from; NULL for any other level */
    bool own;            /* it is the game's own, not its base game's */
    Level level;         /* the title and the about text are never NULL */
} ListedLevel;

typedef struct LevelList {
    ListedLevel *items;
    int count;
} LevelList;

typedef struct ListedLanguage {
    const char *code;  /* the file's name, less its `.po` */
    const char *title; /* its own name for itself */
    Language language;
} ListedLanguage;

typedef struct GameCatalogue {
    LevelList maps;     /* with start places, for a skirmish; the game's own first, then by how many */
    LevelList battles;  /* with none, but with armies in place */
    LevelList missions; /* with a script, whatever else they have; by the names of their files */
    ListedLanguage *languages;
    int language_count;
} GameCatalogue;

/* A file that has an error is reported and left out. A missing folder counts as empty. */
GameCatalogue catalogue_load(Arena *arena, const GameFolder *game, Diag *errors);

/* NULL for a language that is not listed, and so for English. */
const ListedLanguage *catalogue_language(const GameCatalogue *catalogue, const char *code);

int level_start_count(const Level *level);

/* The path of the script that a challenge's player starts from, or NULL if the level is no challenge. */
const char *catalogue_find_starter(Arena *arena, const GameFolder *game, const char *level_file);
