/* Any record of a level that has a place on the map, so that one tool can pick, move or mirror them all. */
#pragma once

#include "map/level.h"
#include "rules/rules.h"

/* In the order in which a level lists them. */
typedef enum ObjectKind {
    OBJECT_NONE, /* what a deleted one leaves */
    OBJECT_REGION,
    OBJECT_START,
    OBJECT_SPAWN,
    OBJECT_ORDER,
    OBJECT_ORNAMENT,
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
        LevelOrnament ornament;
    };
    /* These two are in no file. */
    bool selected;
    uint8_t image; /* unless 0, it is that mirror image of a selected object, and goes along with it */
} LevelObject;

typedef struct Bounds {
    Point low, high;
} Bounds;

/* Its record; empty for OBJECT_NONE. */
Phrase object_line(const LevelObject *object);
/* The point that its record states first. */
Point object_place(const LevelObject *object);
LevelObject object_moved(LevelObject object, Point by);
/* Whether a level may hold it. A region may lie anywhere. */
bool object_is_on(const LevelObject *object, const Terrain *terrain);

/* Of a spawn, or what stands on a start. NULL for anything else, and for a name that the rules lack. */
const UnitType *object_type(const LevelObject *object, const Rules *rules);
/* NEUTRAL for what has no owner. */
int object_player(const LevelObject *object);
/* Where one unit of a spawn's block stands. */
Point object_member(const LevelObject *spawn, const UnitType *type, int32_t column, int32_t row);
Bounds object_bounds(const LevelObject *object, const Rules *rules);
/* False if a match would have to put it somewhere else. */
bool object_has_footing(const LevelObject *object, const Rules *rules, const Terrain *terrain);

static inline Bounds bounds_between(Point a, Point b) {
    return (Bounds){{int_min(a.x, b.x), int_min(a.z, b.z)}, {int_max(a.x, b.x), int_max(a.z, b.z)}};
}

static inline Point bounds_centre(Bounds bounds) {
    return (Point){(bounds.low.x + bounds.high.x) / 2, (bounds.low.z + bounds.high.z) / 2};
}

/* Along the axis on which they are further apart. Negative when they overlap. */
static inline Fixed bounds_gap(Bounds a, Bounds b) {
    return int_max(int_max(a.low.x - b.high.x, b.low.x - a.high.x), int_max(a.low.z - b.high.z, b.low.z - a.high.z));
}
