#include "editor/reach.h"

#include "nav/nav.h"
#include "nav/regions.h"
#include "render/scene.h"
#include "view/site.h"

int32_t reach_size(const Rules *rules, bool largest) {
    int32_t size = 0;
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        if (!type->speed || type->flies) continue;
        int32_t own = nav_size_for(type->radius);
        if (!size || (largest ? own > size : own < size)) size = own;
    }
    return int_max(size, 1);
}

/* Buildings and deposits block their tiles. What stands on a start does not, since walks are measured from there. */
static Terrain built_up(Arena *arena, const LevelContents *contents, const Rules *rules) {
    Terrain terrain = contents->terrain;
    terrain.blocked = grid_make(arena, terrain.width, terrain.depth);
    grid_copy(&terrain.blocked, &contents->terrain.blocked);
    for (const LevelObject *object = contents->objects; object < contents->objects + contents->object_count; object++) {
        const UnitType *type = object->kind == OBJECT_SPAWN ? object_type(object, rules) : NULL;
        if (!type || !type->footprint) continue;
        for (int32_t row = 0; row < object->spawn.rows; row++)
            for (int32_t column = 0; column < object->spawn.columns; column++)
                grid_fill(&terrain.blocked, site_box(type, object_member(object, type, column, row)), true);
    }
    return terrain;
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
            map->lost_deposits +=
                !reaches_any(&map->tiles, grid_clip(&map->tiles, site_box(type, object->spawn.at), 1));
    }
}

ReachMap reach_map_make(Arena *arena, const LevelContents *contents, const Rules *rules, int32_t size) {
    ReachMap map = {.tiles = grid_make(arena, contents->terrain.width, contents->terrain.depth)};
    Arena scratch = {0};
    Terrain terrain = built_up(&scratch, contents, rules);
    Nav nav;
    nav_init(&nav, &scratch, &terrain);
    nav_add_layer(&nav, &scratch, size);
    const NavLayer *layer = &nav.layers[size];
    Tile node;
    if (region_nearest_node(layer, NULL, origin_of(contents), &node)) {
        mark_nodes(&map.tiles, layer, region_at(layer, node), REACH_CUT_OFF);
        mark_nodes(&map.tiles, layer, region_at(layer, node), REACH_REACHED);
    }
    arena_free(&scratch);
    count_lost(&map, contents, rules);
    return map;
}
