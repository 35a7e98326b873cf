/* A level: terrain, teams, the units that start on it and their timed orders, and its text form. */
#pragma once

#include "base/diag.h"
#include "base/limits.h"
#include "map/terrain.h"

/* A block of units that starts at `at` and extends toward +x and +z, 8/3 of the type's radius apart. */
typedef struct LevelSpawn {
    int player;
    char type[NAME_SIZE]; /* in lower case */
    Point at;
    int32_t columns, rows;
    Where where; /* of the type's name */
} LevelSpawn;

typedef enum LevelVerb { LEVEL_MOVE, LEVEL_ATTACK_MOVE, LEVEL_PATROL } LevelVerb;

typedef struct LevelOrder {
    int32_t tick;
    int player;
    LevelVerb verb;
    Point goal;
    bool boxed; /* only for the units between these two corners, edges included */
    Point box_low, box_high;
} LevelOrder;

enum { LEVEL_MAX_ORDERS = 1 << 16, LEVEL_MAX_SECONDS = 1000000 };
enum { LEVEL_MAX_TITLE = 120, LEVEL_MAX_ABOUT = 1000 }; /* bytes */

/* Where a player's starting units, which the rules list, are put. */
typedef struct LevelStart {
    bool given;
    Point at;
} LevelStart;

typedef struct Level {
    const char *title, *about;       /* for menus, and to state the objective; NULL when not given */
    LevelStart starts[PLAYER_SLOTS]; /* by player */
    Terrain terrain;
    uint8_t teams[PLAYER_SLOTS]; /* by player; 0 means a team with the player's own number */
    LevelSpawn *spawns;
    int32_t spawn_count;
    LevelOrder *orders; /* in the file's order */
    int32_t order_count;
} Level;

/* `file` only names the text in messages. All that `level` points to is in `arena`. */
bool level_parse(Arena *arena, const char *file, const char *text, size_t size, Level *level, Diag *diag);

/* Text that parses back to the same level, ended by a zero that `size` does not count. */
char *level_format(Arena *arena, const Level *level, size_t *size);
