/* A level in the form in which it is edited: terrain, details and objects. An object is any record that has a place on
 * the map, so that one tool can pick, move or mirror them all. */
#pragma once

#include "map/level.h"
#include "rules/rules.h"

/* In the order in which a level lists them. */
typedef enum ObjectKind {
    OBJECT_NONE, /* what a deleted object leaves */
    OBJECT_REGION,
    OBJECT_START,
    OBJECT_SPAWN,
    OBJECT_ORDER,
    OBJECT_SCENERY,
    OBJECT_KIND_COUNT
} ObjectKind;

typedef struct LevelObject {
    ObjectKind kind;
    union {
        LevelRegion region;
        struct {
            int player;
            Point at;
        } start;
        LevelSpawn spawn;
        LevelOrder order;
        SceneryPiece piece;
    };
    /* Editing state, which is not saved. */
    bool selected;
    uint8_t image; /* unless 0, it is that mirror image of a selected object, and goes along with it */
} LevelObject;

typedef struct Bounds {
    Point low, high;
} Bounds;

/* The object's line of level text; empty for OBJECT_NONE. */
Phrase object_line(const LevelObject *object);
/* The first point in the object's record. */
Point object_place(const LevelObject *object);
LevelObject object_moved(LevelObject object, Point by);
/* Whether the object is on the map. A region may lie anywhere. */
bool object_is_on(const LevelObject *object, const Terrain *terrain);

/* The unit type of a spawn, or of what stands on a start. NULL for anything else, and for a name that the rules lack.
 */
const UnitType *object_type(const LevelObject *object, const Rules *rules);
/* NEUTRAL for what has no owner. */
int object_player(const LevelObject *object);
bool object_is_turned(const LevelObject *object);
/* Where one unit of a spawn's block stands. */
Point object_member(const LevelObject *spawn, const UnitType *type, int32_t column, int32_t row);
Bounds object_bounds(const LevelObject *object, const Rules *rules);
/* False if a match would have to move the object to find ground for it. */
bool object_has_footing(const LevelObject *object, const Rules *rules, const Terrain *terrain);

static inline Bounds bounds_between(Point a, Point b) {
    return (Bounds){{int_min(a.x, b.x), int_min(a.z, b.z)}, {int_max(a.x, b.x), int_max(a.z, b.z)}};
}

static inline Point bounds_centre(Bounds bounds) {
    return (Point){(bounds.low.x + bounds.high.x) / 2, (bounds.low.z + bounds.high.z) / 2};
}

/* The gap between two boxes, along the axis on which they are further apart. Negative when they overlap. */
static inline Fixed bounds_gap(Bounds a, Bounds b) {
    return int_max(int_max(a.low.x - b.high.x, b.low.x - a.high.x), int_max(a.low.z - b.high.z, b.low.z - a.high.z));
}

/* The level's settings that have no place on the map. A text that is not given is empty. */
typedef struct Details {
    char title[LEVEL_MAX_TITLE + 1], about[LEVEL_MAX_ABOUT + 1], script[LEVEL_MAX_PATH + 1];
    uint8_t teams[PLAYER_NUMBERS], seats[PLAYER_NUMBERS]; /* as in Level */
} Details;

/* Trims the texts. False if one has a `#` that stands alone, which a level cannot hold. */
bool details_tidy(Details *details);

typedef struct LevelContents {
    Terrain terrain;
    Details details;
    LevelObject *objects; /* each keeps its slot for as long as it exists */
    int32_t object_count;
} LevelContents;

/* One tile of all four grids. */
typedef struct TerrainCell {
    uint8_t blocked, height, material, ramp;
} TerrainCell;

static inline TerrainCell cell_at(const Terrain *terrain, Tile tile) {
    return (TerrainCell){*grid_at(&terrain->blocked, tile.x, tile.z), *grid_at(&terrain->height, tile.x, tile.z),
                         *grid_at(&terrain->material, tile.x, tile.z), *grid_at(&terrain->ramp, tile.x, tile.z)};
}

static inline void cell_put(const Terrain *terrain, Tile tile, TerrainCell cell) {
    *grid_at(&terrain->blocked, tile.x, tile.z) = cell.blocked;
    *grid_at(&terrain->height, tile.x, tile.z) = cell.height;
    *grid_at(&terrain->material, tile.x, tile.z) = cell.material;
    *grid_at(&terrain->ramp, tile.x, tile.z) = cell.ramp;
}

/* How far everything moves when a map is resized about its centre. Each half rounds down, so the shifts of several
 * resizings add up to that of one. */
static inline Tile resize_shift(const Terrain *from, int32_t width, int32_t depth) {
    return (Tile){width / 2 - from->width / 2, depth / 2 - from->depth / 2};
}
