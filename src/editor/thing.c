#include "editor/thing.h"

#include "map/level_lines.h"
#include "view/site.h"

Phrase thing_line(const Thing *thing) {
    switch (thing->kind) {
    case THING_REGION: return level_region_line(&thing->region);
    case THING_START: return level_start_line(thing->start.player, thing->start.at);
    case THING_SPAWN: return level_spawn_line(&thing->spawn);
    case THING_ORDER: return level_order_line(&thing->order);
    case THING_ORNAMENT: return level_ornament_line(&thing->ornament);
    default: return (Phrase){0};
    }
}

Point thing_place(const Thing *thing) {
    switch (thing->kind) {
    case THING_REGION: return thing->region.low;
    case THING_START: return thing->start.at;
    case THING_SPAWN: return thing->spawn.at;
    case THING_ORDER: return thing->order.goal;
    case THING_ORNAMENT: return thing->ornament.at;
    default: return (Point){0};
    }
}

static void move(Point *point, Point by) {
    point->x = int_clamp(point->x + by.x, -LEVEL_BOX_REACH, LEVEL_BOX_REACH);
    point->z = int_clamp(point->z + by.z, -LEVEL_BOX_REACH, LEVEL_BOX_REACH);
}

Thing thing_moved(Thing thing, Point by) {
    if (thing.kind == THING_START) move(&thing.start.at, by);
    if (thing.kind == THING_SPAWN) move(&thing.spawn.at, by);
    if (thing.kind == THING_ORNAMENT) move(&thing.ornament.at, by);
    if (thing.kind == THING_ORDER) move(&thing.order.goal, by);
    if (thing.kind == THING_ORDER && thing.order.boxed) {
        move(&thing.order.box_low, by);
        move(&thing.order.box_high, by);
    }
    if (thing.kind == THING_REGION) {
        move(&thing.region.low, by);
        move(&thing.region.high, by);
    }
    return thing;
}

bool thing_is_on(const Thing *thing, const Terrain *terrain) {
    Tile tile = tile_at(thing_place(thing));
    return thing->kind == THING_REGION || grid_contains(&terrain->height, tile.x, tile.z);
}

static const UnitType *first_starting_type(const Rules *rules) {
    const GameRules *game = &rules->game;
    for (int32_t i = 0; i < game->start_count; i++)
        if (rules->types[game->start[i].type].footprint) return &rules->types[game->start[i].type];
    return game->start_count ? &rules->types[game->start[0].type] : NULL;
}

const UnitType *thing_type(const Thing *thing, const Rules *rules) {
    if (thing->kind == THING_START) return first_starting_type(rules);
    int32_t type = thing->kind == THING_SPAWN ? rules_find_type(rules, thing->spawn.type) : -1;
    return type < 0 ? NULL : &rules->types[type];
}

int thing_player(const Thing *thing) {
    if (thing->kind == THING_START) return thing->start.player;
    return thing->kind == THING_SPAWN ? thing->spawn.player : NEUTRAL;
}

static Fixed block_offset(int32_t step, Fixed radius) {
    int64_t offset = (int64_t)step * radius * 8 / 3;
    return offset < MAX_MAP_SIDE * FIXED_ONE ? (Fixed)offset : MAX_MAP_SIDE * FIXED_ONE;
}

Point thing_member(const Thing *spawn, const UnitType *type, int32_t column, int32_t row) {
    Point at =
        point_add(thing_place(spawn), (Point){block_offset(column, type->radius), block_offset(row, type->radius)});
    return type->footprint ? site_centre(site_box(type, at)) : at;
}

Bounds thing_bounds(const Thing *thing, const Rules *rules) {
    if (thing->kind == THING_REGION) return (Bounds){thing->region.low, thing->region.high};
    const UnitType *type = thing_type(thing, rules);
    Fixed half = thing->kind == THING_ORNAMENT ? thing->ornament.size / 2 : FIXED_HALF;
    Bounds bounds = {thing_place(thing), thing_place(thing)};
    if (type) {
        half = type->footprint ? type->footprint * FIXED_HALF : type->radius;
        bounds.low = bounds.high = thing_member(thing, type, 0, 0);
        if (thing->kind == THING_SPAWN)
            bounds.high = thing_member(thing, type, thing->spawn.columns - 1, thing->spawn.rows - 1);
    }
    return (Bounds){point_sub(bounds.low, (Point){half, half}), point_add(bounds.high, (Point){half, half})};
}

bool thing_has_footing(const Thing *thing, const Rules *rules, const Terrain *terrain) {
    const UnitType *type = thing_type(thing, rules);
    if (!type || type->flies) return true;
    if (type->footprint) return site_is_free(terrain, NULL, site_box(type, thing_place(thing)));
    Tile middle = tile_at(bounds_centre(thing_bounds(thing, rules)));
    return terrain_is_open(terrain, middle.x, middle.z);
}
