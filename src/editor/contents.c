#include "editor/contents.h"

#include "map/level_syntax.h"
#include "view/site.h"

static bool tidy(char *prose) {
    Span kept = span_slice(span_of(prose), 0, (int)strlen(prose));
    memmove(prose, kept.bytes, (size_t)kept.size);
    prose[kept.size] = '\0';
    for (Span rest = span_of(prose); rest.size;)
        if (span_is(span_take_word(&rest), "#")) return false;
    return true;
}

bool details_tidy(Details *details) {
    return tidy(details->title) && tidy(details->about) && tidy(details->script);
}

Phrase object_line(const LevelObject *object) {
    switch (object->kind) {
    case OBJECT_REGION: return level_region_line(&object->region);
    case OBJECT_START: return level_start_line(object->start.player, object->start.at);
    case OBJECT_SPAWN: return level_spawn_line(&object->spawn);
    case OBJECT_ORDER: return level_order_line(&object->order);
    case OBJECT_SCENERY: return level_scenery_line(&object->piece);
    default: return (Phrase){0};
    }
}

Point object_place(const LevelObject *object) {
    switch (object->kind) {
    case OBJECT_REGION: return object->region.low;
    case OBJECT_START: return object->start.at;
    case OBJECT_SPAWN: return object->spawn.at;
    case OBJECT_ORDER: return object->order.goal;
    case OBJECT_SCENERY: return object->piece.at;
    default: return (Point){0};
    }
}

static void move(Point *point, Point by) {
    point->x = int_clamp(point->x + by.x, -LEVEL_BOX_REACH, LEVEL_BOX_REACH);
    point->z = int_clamp(point->z + by.z, -LEVEL_BOX_REACH, LEVEL_BOX_REACH);
}

LevelObject object_moved(LevelObject object, Point by) {
    if (object.kind == OBJECT_START) move(&object.start.at, by);
    if (object.kind == OBJECT_SPAWN) move(&object.spawn.at, by);
    if (object.kind == OBJECT_SCENERY) move(&object.piece.at, by);
    if (object.kind == OBJECT_ORDER) move(&object.order.goal, by);
    if (object.kind == OBJECT_ORDER && object.order.boxed) {
        move(&object.order.box_low, by);
        move(&object.order.box_high, by);
    }
    if (object.kind == OBJECT_REGION) {
        move(&object.region.low, by);
        move(&object.region.high, by);
    }
    return object;
}

bool object_is_on(const LevelObject *object, const Terrain *terrain) {
    Tile tile = tile_at(object_place(object));
    return object->kind == OBJECT_REGION || grid_contains(&terrain->height, tile.x, tile.z);
}

static const UnitType *first_starting_type(const Rules *rules) {
    StartList start = rules_start(rules, 0);
    for (int32_t i = 0; i < start.count; i++)
        if (rules->types[start.items[i].type].footprint) return &rules->types[start.items[i].type];
    return start.count ? &rules->types[start.items[0].type] : NULL;
}

const UnitType *object_type(const LevelObject *object, const Rules *rules) {
    if (object->kind == OBJECT_START) return first_starting_type(rules);
    int32_t type = object->kind == OBJECT_SPAWN ? rules_find_type(rules, object->spawn.type) : -1;
    return type < 0 ? NULL : &rules->types[type];
}

int object_player(const LevelObject *object) {
    if (object->kind == OBJECT_START) return object->start.player;
    return object->kind == OBJECT_SPAWN ? object->spawn.player : NEUTRAL;
}

bool object_is_turned(const LevelObject *object) {
    return object->kind == OBJECT_SPAWN && object->spawn.turned;
}

static Fixed block_offset(int32_t step, Fixed radius) {
    int64_t offset = (int64_t)step * radius * 8 / 3;
    return offset < MAX_MAP_SIDE * FIXED_ONE ? (Fixed)offset : MAX_MAP_SIDE * FIXED_ONE;
}

Point object_member(const LevelObject *spawn, const UnitType *type, int32_t column, int32_t row) {
    Point at =
        point_add(object_place(spawn), (Point){block_offset(column, type->radius), block_offset(row, type->radius)});
    return type->footprint ? site_centre(site_box(type, at, object_is_turned(spawn))) : at;
}

Bounds object_bounds(const LevelObject *object, const Rules *rules) {
    if (object->kind == OBJECT_REGION) return (Bounds){object->region.low, object->region.high};
    const UnitType *type = object_type(object, rules);
    Fixed half = object->kind == OBJECT_SCENERY ? object->piece.size / 2 : FIXED_HALF;
    Point halves = {half, half};
    Bounds bounds = {object_place(object), object_place(object)};
    if (type) {
        TileBox box = site_box(type, bounds.low, object_is_turned(object));
        halves = type->footprint ? (Point){(box.x1 - box.x0) * FIXED_HALF, (box.z1 - box.z0) * FIXED_HALF}
                                 : (Point){type->radius, type->radius};
        bounds.low = bounds.high = object_member(object, type, 0, 0);
        if (object->kind == OBJECT_SPAWN)
            bounds.high = object_member(object, type, object->spawn.columns - 1, object->spawn.rows - 1);
    }
    return (Bounds){point_sub(bounds.low, halves), point_add(bounds.high, halves)};
}

bool object_has_footing(const LevelObject *object, const Rules *rules, const Terrain *terrain) {
    const UnitType *type = object_type(object, rules);
    if (!type) return true;
    if (type->footprint)
        return site_fits(terrain, NULL, type, site_box(type, object_place(object), object_is_turned(object)));
    Tile middle = tile_at(bounds_centre(object_bounds(object, rules)));
    return type->movement->passability.open == TERRAIN_ANY ||
           terrain_is_of(terrain, type->movement->passability.open, middle.x, middle.z);
}
