/* The games that come with Myriad: the default one, and each folder in `games` beside the program. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct ShippedGame {
    const char *name; /* its folder's, or "default" */
    const char *folder;
    const char *title;
} ShippedGame;

typedef struct ShippedGames {
    ShippedGame *items;
    int32_t count;
} ShippedGames;

/* Their titles are looked up without parsing their rules. A pack has only its own game. */
ShippedGames shipped_games_list(Arena *arena);
/* The folder of the one called `name`, or NULL. */
const char *shipped_game_folder(Arena *arena, const char *name);
/* Whether `folder` is that of one of them. */
bool game_is_shipped(const char *folder);
