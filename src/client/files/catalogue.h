/* What a game's folder offers its menus: the levels in `levels`, and the translations in `languages`. */
#pragma once

#include "client/files/player_profile.h"
#include "map/level.h"
#include "os/game_folder.h"
#include "project/menu_plan.h"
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
    LevelList levels;          /* all of them, by the names of their files */
    LevelList maps;            /* with start places, for a skirmish; the game's own first, then by how many */
    LevelList battles;         /* with none, but with armies in place */
    LevelList missions;        /* with a script, whatever else they have; by the names of their files */
    LevelList hosted_missions; /* those, and the main menu's own that seat several people */
    /* A level that either of these names is neither a battle nor a mission. */
    Campaigns campaigns;
    MenuPlan menu;
    ListedLanguage *languages;
    int language_count;
} GameCatalogue;

/* A file that has an error is reported and left out. A missing folder counts as empty. */
GameCatalogue catalogue_load(Arena *arena, const GameFolder *game, Diag *errors);

/* NULL for a language that is not listed, and so for English. */
const ListedLanguage *catalogue_language(const GameCatalogue *catalogue, const char *code);

/* By its file's name, such as "duel.level". NULL if the game lacks it, or it has an error. */
const ListedLevel *catalogue_level(const GameCatalogue *catalogue, const char *file);
const Level *catalogue_campaign_level(const GameCatalogue *catalogue, CampaignPlace place);

int level_start_count(const Level *level);
/* How many people can play it together. */
int level_offered_seats(const Level *level);

/* The path of the script that a challenge's player starts from, or NULL if the level is no challenge. */
const char *catalogue_find_starter(Arena *arena, const GameFolder *game, const char *level_file);
