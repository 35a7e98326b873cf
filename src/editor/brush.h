/* Terrain brushes for height, ground, water and blocking. Going over a tile twice in a stroke does no more than once.
 */
#pragma once

#include "editor/document.h"
#include "editor/mirror.h"

typedef enum Paint {
    PAINT_RAISE, /* what is lower, to one above the brush's level */
    PAINT_LOWER,
    PAINT_LEVEL,
    PAINT_GRASS, /* these four are in the order of Material. They leave forest and crags alone */
    PAINT_DIRT,
    PAINT_SAND,
    PAINT_ROCK,
    PAINT_SHALLOWS,
    PAINT_DEEPS,
    PAINT_DRY,
    PAINT_FOREST,
    PAINT_CRAGS,
    PAINT_CLEARING,
    PAINT_NO_RAMP,
    PAINT_OWN_GROUND, /* this and the next are the first of a run, in the order of TERRAIN_OWN_LETTERS */
    PAINT_OWN_FOREST = PAINT_OWN_GROUND + TERRAIN_MAX_OWN_KINDS,
    PAINT_COUNT = PAINT_OWN_FOREST + TERRAIN_MAX_OWN_KINDS
} Paint;

enum { BRUSH_MAX_SIZE = 40 };

typedef struct Brush {
    Paint paint;
    int32_t size; /* across, in tiles */
    bool square;
    int32_t level; /* the height where the stroke began */
} Brush;

/* The box that the brush covers at `at`. It may hang over the map's edge. */
TileBox brush_tiles(const Brush *brush, Point at);
bool brush_covers(const Brush *brush, TileBox box, Tile tile);
/* Paints along a line, as part of the open undo step. */
void brush_drag(Document *document, const Brush *brush, Mirror mirror, Point from, Point to);
