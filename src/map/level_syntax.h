/* The syntax of level text, which its parser, its writer and the editor share: keywords, grids, and single records. */
#pragma once

#include "map/level.h"

enum { LEVEL_VERSION = 1, LEVEL_GRID_COUNT = 4 };

#define LEVEL_MAGIC "MYRIAD_LEVEL"

typedef struct LevelGrid {
    const char *name;
    const char *marks; /* by the byte that each stands for */
    size_t offset;     /* in Terrain */
} LevelGrid;

static const LevelGrid LEVEL_GRIDS[LEVEL_GRID_COUNT] = {
    {"blocked", ".X", offsetof(Terrain, blocked)},
    {"height", "0123456789abcdefghijklmnopqrstuvwxyz", offsetof(Terrain, height)},
    {"material", "gdsrw" TERRAIN_OWN_LETTERS, offsetof(Terrain, material)},
    {"ramp", ".>v<^", offsetof(Terrain, ramp)},
};

/* By LevelSeat, from LEVEL_SEAT_NONE. */
static const char *const LEVEL_SEATS[] = {"none", "ai:easy", "ai:normal", "ai:hard", "optional"};

static inline const Grid *level_grid_in(const Terrain *terrain, const LevelGrid *kind) {
    return (const Grid *)((const char *)terrain + kind->offset);
}

/* Whether a grid is all zero, and so may be left out of the text. */
static inline bool level_grid_is_default(const Grid *grid) {
    for (int32_t z = 0; z < grid->depth; z++)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, z)) return false;
    return true;
}

/* The text of single records, with no line end. */
Phrase level_size_line(const Terrain *terrain);
Phrase level_team_line(int player, int team);
Phrase level_seat_line(int player, LevelSeat seat);
Phrase level_start_line(int player, Point at);
Phrase level_spawn_line(const LevelSpawn *spawn);
Phrase level_order_line(const LevelOrder *order);
Phrase level_region_line(const LevelRegion *region);
Phrase level_scenery_line(const SceneryPiece *piece);
