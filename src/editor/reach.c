#include "editor/reach.h"

#include "nav/nav.h"
#include "nav/regions.h"
#include "render/scene.h"
#include "view/site.h"

static bool moves_as(const UnitType *type, int32_t nav_class) {
    return type->speed && !type->flies && type->nav_class == nav_class;
}

const Movement *reach_movement(const Rules *rules, int32_t nav_class) {
    for (const UnitType *type = rules->types; nav_class && type < rules->types + rules->type_count; type++)
        if (moves_as(type, nav_class)) return type->movement;
    return nav_class ? NULL : rules->ground;
}

int32_t reach_next_class(const Rules *rules, int32_t nav_class) {
    do nav_class = (nav_class + 1) % NAV_MAX_CLASSES;
    while (!reach_movement(rules, nav_class));
    return nav_class;
}

int32_t reach_layer(const Rules *rules, int32_t nav_class, bool largest) {
    int32_t size = 0;
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        if (!moves_as(type, nav_class)) continue;
        int32_t own = nav_size_for(type->radius);
        if (!size || (largest ? own > size : own < size)) size = own;
    }
    return nav_layer_number(nav_class, int_max(size, 1));
}

/* Buildings and deposits block their tiles. Gates do not, nor does what stands on a start, since walks are
 * measured from there. */
static void build_up(Nav *nav, const LevelContents *contents, const Rules *rules) {
    const Terrain *terrain = &contents->terrain;
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        const UnitType *type = object->kind == OBJECT_SPAWN ? object_type(object, rules) : NULL;
        if (!type || !type->footprint || type->walkable || type->gate) continue;
        for (int32_t i = 0; i < object->spawn.rows * object->spawn.columns; i++) {
            Point at = object_member(object, type, i % object->spawn.columns, i / object->spawn.columns);
            nav_mark(&nav->footprints, grid_clip(&terrain->blocked, site_box(type, at, object->spawn.turned), 0), true);
        }
    }
    nav_update(nav, (TileBox){0, 0, terrain->width, terrain->depth});
}

static Point origin_of(const LevelContents *contents) {
    Point origin = {contents->terrain.width * FIXED_HALF, contents->terrain.depth * FIXED_HALF};
    int least = 2 * PLAYER_NUMBERS;
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        int rank = object_player(object) + (object->kind == OBJECT_START ? 0 : PLAYER_NUMBERS);
        if (object_player(object) == NEUTRAL || rank >= least) continue;
        least = rank;
        origin = object_place(object);
    }
    return origin;
}

static void mark_nodes(const Grid *tiles, const NavLayer *layer, int32_t home, Reach reach) {
    for (int32_t z = 0; z < tiles->depth; z++)
        for (int32_t x = 0; x < tiles->width; x++) {
            int32_t region = region_at(layer, (Tile){x, z});
            if (region != NO_REGION && (region == home) == (reach == REACH_REACHED))
                grid_fill(tiles, (TileBox){x, z, x + layer->size, z + layer->size}, (uint8_t)reach);
        }
}

static bool reaches_any(const Grid *tiles, TileBox box) {
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (*grid_at(tiles, x, z) == REACH_REACHED) return true;
    return false;
}

static void count_lost(ReachMap *map, const LevelContents *contents, const Rules *rules) {
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        const UnitType *type = object_type(object, rules);
        Tile tile = tile_at(object_place(object));
        if (object->kind == OBJECT_START && *grid_at(&map->tiles, tile.x, tile.z) != REACH_REACHED &&
            (!map->lost_start || object->start.player < map->lost_start))
            map->lost_start = object->start.player;
        if (object->kind == OBJECT_SPAWN && type && type_is_deposit(type))
            map->lost_deposits += !reaches_any(
                &map->tiles, grid_clip(&map->tiles, site_box(type, object->spawn.at, object->spawn.turned), 1));
    }
}

ReachMap reach_map_make(Arena *arena, const LevelContents *contents, const Rules *rules, int32_t layer_number) {
    ReachMap map = {.tiles = grid_make(arena, contents->terrain.width, contents->terrain.depth)};
    Arena scratch = {0};
    int32_t nav_class = (layer_number - 1) / NAV_MAX_SIZE;
    Passability passability = reach_movement(rules, nav_class)->passability;
    Nav nav;
    nav_init_empty(&nav, &scratch, &contents->terrain);
    const NavLayer *layer =
        nav_add_class_layer(&nav, &scratch, nav_class, passability, layer_number - nav_layer_number(nav_class, 0));
    build_up(&nav, contents, rules);
    Tile node;
    if (region_nearest_node(layer, NULL, origin_of(contents), &node)) {
        mark_nodes(&map.tiles, layer, region_at(layer, node), REACH_CUT_OFF);
        mark_nodes(&map.tiles, layer, region_at(layer, node), REACH_REACHED);
    }
    arena_free(&scratch);
    Tile origin = tile_at(origin_of(contents));
    map.judges = !nav_class || terrain_is_of(&contents->terrain, passability.open, origin.x, origin.z);
    if (map.judges) count_lost(&map, contents, rules);
    return map;
}
