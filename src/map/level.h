/* A level (a map or a mission) in memory: terrain, teams, starts, the units that start on it, their timed orders,
 * regions and scenery. level_parse and level_format convert it from and to level text. */
#pragma once

#include "map/choices.h"
#include "map/terrain.h"

/* A block of units that starts at `at` and extends toward +x and +z, 8/3 of the type's radius apart. */
typedef struct LevelSpawn {
    int player;
    char type[NAME_SIZE]; /* in lower case */
    Point at;
    int32_t columns, rows;
    Where where; /* of the type's name */
    bool turned; /* footprints, by a quarter turn */
} LevelSpawn;

typedef struct LevelOrder {
    int32_t tick;
    int player;
    char verb[NAME_SIZE];        /* a word of view/verbs.h, which level_orders_check checks */
    char subject[2 * NAME_SIZE]; /* the words after the verb, such as an ability; may be empty */
    bool placeless;              /* it has no goal, as a `hold` */
    Point goal;
    bool boxed; /* only for the units between these two corners, edges included */
    Point box_low, box_high;
    bool swarm;
    Where where; /* of the verb */
} LevelOrder;

enum { LEVEL_MAX_ORDERS = 1 << 16, LEVEL_MAX_SECONDS = 1000000 };
enum { LEVEL_MAX_TITLE = 120, LEVEL_MAX_ABOUT = 1000 }; /* bytes */

/* Where a player's starting units, which the rules list, are put. */
typedef struct LevelStart {
    bool given;
    Point at;
} LevelStart;

/* Who plays a seat that the level names, unless the match says otherwise. */
typedef enum LevelSeat {
    LEVEL_SEAT_UNNAMED,
    LEVEL_SEAT_NONE,
    LEVEL_SEAT_EASY,
    LEVEL_SEAT_NORMAL,
    LEVEL_SEAT_HARD,
    LEVEL_SEAT_OPTIONAL, /* a person's if one takes it, and otherwise closed */
} LevelSeat;

/* A named box, edges included, that the level's script can refer to. */
typedef struct LevelRegion {
    char name[NAME_SIZE]; /* in lower case */
    Point low, high;
} LevelRegion;

enum { LEVEL_MAX_REGIONS = 256, LEVEL_MAX_PATH = 200 };

/* The Lua that makes a level a mission. */
typedef struct LevelScript {
    const char *path; /* from the level's own folder; NULL for none */
    Where where;
    TextFile source; /* level_parse reads no file, and leaves this empty */
} LevelScript;

/* A piece of scenery. It is only drawn, and stops nothing. */
typedef struct SceneryPiece {
    char kind[NAME_SIZE]; /* in lower case */
    Point at;
    Fixed size;  /* FIXED_ONE is the usual */
    Where where; /* of the kind */
} SceneryPiece;

typedef struct LevelScenery {
    SceneryPiece *items;
    int32_t count;
} LevelScenery;

enum { LEVEL_MAX_SCENERY = 1 << 16, SCENERY_MIN_SIZE = FIXED_ONE / 4, SCENERY_MAX_SIZE = 3 * FIXED_ONE };
/* A box may overhang the map by this much, so that "everything to the west" needs no exact edge. */
enum { LEVEL_BOX_REACH = 100000 * FIXED_ONE };

typedef struct Level {
    const char *title, *about;         /* for menus, and to state the objective; NULL when not given */
    LevelStart starts[PLAYER_NUMBERS]; /* by player */
    Terrain terrain;
    uint8_t teams[PLAYER_NUMBERS]; /* by player; 0 means a team with the player's own number */
    LevelSpawn *spawns;
    int32_t spawn_count;
    LevelOrder *orders; /* in the file's order */
    int32_t order_count;
    uint8_t seats[PLAYER_NUMBERS]; /* LevelSeat, by player */
    LevelRegion *regions;
    int32_t region_count;
    LevelScript script;
    LevelScenery scenery;
    Choices choices; /* they hold unless the match says otherwise */
    /* Where the text first has each of TERRAIN_OWN_LETTERS; on line 0 if it never does. */
    Where own_letters[TERRAIN_MAX_OWN_KINDS];
} Level;

/* `file` only names the text in messages. All that `level` points to is in `arena`. */
bool level_parse(Arena *arena, const char *file, const char *text, size_t size, Level *level, Diag *diag);

/* Writes text that parses back to the same level, ended by a zero that `size` does not count. */
char *level_format(Arena *arena, const Level *level, size_t *size);
