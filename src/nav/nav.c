#include "nav/nav.h"

#include "nav/districts.h"
#include "nav/landmarks.h"
#include "nav/passability.h"
#include "nav/patches.h"
#include "nav/regions.h"

/* A tile alters moves up to MOVE_REACH past the nodes that cover it. A patch picks its corner from moves up to
 * CORNER_REACH away. */
enum { MOVE_REACH = 1, CORNER_REACH = 4 };

static TileBox changed_nodes(const NavLayer *layer, TileBox tiles, int32_t margin) {
    tiles.x0 -= layer->size - 1;
    tiles.z0 -= layer->size - 1;
    return grid_clip(&layer->moves, tiles, margin);
}

void nav_init_empty(Nav *nav, Arena *arena, const Terrain *terrain) {
    *nav = (Nav){.terrain = terrain,
                 .footprints = bit_grid_make(arena, terrain->width, terrain->depth),
                 .walkable = bit_grid_make(arena, terrain->width, terrain->depth)};
}

static void build_layer(Nav *nav, Arena *arena, NavLayer *layer, Passability passability, int32_t size) {
    if (layer->size) return;
    *layer = (NavLayer){.size = size, .passability = passability, .offset = (size - 1) * FIXED_HALF};
    TileBox whole = {0, 0, nav->terrain->width, nav->terrain->depth};
    passability_init(layer, arena, whole.x1, whole.z1);
    passability_update(nav, layer, whole);
    if (nav->moves_only) return;
    jump_rows_init(layer, arena);
    jump_rows_update(layer, whole);
    patches_init(layer, arena);
    regions_label(&layer->patches);
    districts_init(layer, arena);
    landmarks_init(layer, arena);
}

const NavLayer *nav_add_class_layer(Nav *nav, Arena *arena, int32_t nav_class, Passability passability, int32_t size) {
    NavLayer *smallest = &nav->layers[nav_layer_number(nav_class, 1)];
    build_layer(nav, arena, smallest, passability, 1);
    build_layer(nav, arena, smallest + size - 1, passability, size);
    return smallest + size - 1;
}

void nav_init(Nav *nav, Arena *arena, const Terrain *terrain) {
    nav_init_empty(nav, arena, terrain);
    nav_add_layer(nav, arena, 1);
}

void nav_add_layer(Nav *nav, Arena *arena, int32_t size) {
    nav_add_class_layer(nav, arena, 0, PASSABILITY_GROUND, size);
}

void nav_set_paces(Nav *nav, int32_t nav_class, Paces paces) {
    for (int32_t size = 1; size <= NAV_MAX_SIZE; size++) {
        NavLayer *layer = &nav->layers[nav_layer_number(nav_class, size)];
        if (!layer->size) continue;
        layer->paces = paces;
        patches_cut_all(layer);
        regions_label(&layer->patches);
    }
}

static Grid copy_grid(const Grid *grid, Arena *arena) {
    Grid copy = passability_grid(arena, grid->width, grid->depth);
    memcpy(copy.bytes, grid->bytes, (size_t)grid_index(grid, grid->width, grid->depth - 1));
    return copy;
}

const NavLayer *nav_copy_layer(const NavLayer *layer, Arena *arena) {
    NavLayer *copy = ARENA_NEW(arena, NavLayer);
    *copy = (NavLayer){
        .size = layer->size, .passability = layer->passability, .offset = layer->offset, .patches = layer->patches};
    copy->moves = copy_grid(&layer->moves, arena);
    copy->room = copy_grid(&layer->room, arena);
    copy->patches.all = ARENA_RAW_ARRAY(arena, Patch, layer->patches.end);
    memcpy(copy->patches.all, layer->patches.all, (size_t)layer->patches.end * sizeof(Patch));
    return copy;
}

void nav_reserve_like(Nav *nav, Arena *arena, const Nav *other) {
    for (int32_t number = 1; number <= NAV_MAX_LAYERS; number++) {
        const NavLayer *model = &other->layers[number];
        if (!model->size || model->passability.flies) continue;
        NavLayer *layer = &nav->layers[number];
        *layer = *model;
        layer->dormant = true;
        passability_init(layer, arena, nav->terrain->width, nav->terrain->depth);
        jump_rows_init(layer, arena);
        layer->patches.all = ARENA_ARRAY(arena, Patch, layer->patches.capacity);
        districts_init(layer, arena);
    }
}

const NavLayer *nav_wake_layer(Nav *nav, int32_t number) {
    NavLayer *layer = &nav->layers[number];
    for (NavLayer *next = layer - (layer->size - 1); layer->dormant; next = layer) {
        if (!next->dormant) continue;
        TileBox whole = {0, 0, nav->terrain->width, nav->terrain->depth};
        passability_update(nav, next, whole);
        jump_rows_update(next, whole);
        patches_cut_all(next);
        regions_label(&next->patches);
        next->dormant = false;
    }
    return layer;
}

int32_t nav_usual_patch_capacity(const Nav *nav) {
    int32_t capacity = 0;
    for (int32_t number = 1; number <= NAV_MAX_LAYERS; number++)
        capacity = int_max(capacity, nav->layers[number].patches.usual_capacity);
    return capacity;
}

bool nav_has_node(const NavLayer *layer, Tile node) {
    return *grid_at(&layer->edges, node.x, node.z) & EDGE_OPEN;
}

TileBox nav_changed_sectors(const NavLayer *layer, TileBox tiles) {
    TileBox nodes = changed_nodes(layer, tiles, MOVE_REACH + CORNER_REACH);
    return (TileBox){nodes.x0 >> SECTOR_SHIFT, nodes.z0 >> SECTOR_SHIFT, ((nodes.x1 - 1) >> SECTOR_SHIFT) + 1,
                     ((nodes.z1 - 1) >> SECTOR_SHIFT) + 1};
}

void nav_update(Nav *nav, TileBox tiles) {
    for (NavLayer *layer = nav->layers + 1; layer <= nav->layers + NAV_MAX_LAYERS; layer++) {
        if (!layer->size || layer->dormant || layer->passability.flies) continue;
        passability_update(nav, layer, changed_nodes(layer, tiles, MOVE_REACH));
        if (nav->moves_only) continue;
        jump_rows_update(layer, changed_nodes(layer, tiles, MOVE_REACH + 1));

        TileBox sectors = nav_changed_sectors(layer, tiles);
        uint64_t joins = regions_joins_around(&layer->patches, sectors);
        if (patches_update(layer, sectors)) {
            sectors = (TileBox){0, 0, layer->patches.across, layer->patches.down};
            regions_label(&layer->patches);
        } else {
            regions_update(&layer->patches, sectors, joins);
        }
        districts_forget(layer->districts, sectors);
    }
}

void nav_mark(const BitGrid *footprints, TileBox tiles, bool placed) {
    for (int32_t z = tiles.z0; z < tiles.z1; z++)
        for (int32_t x = tiles.x0; x < tiles.x1; x++) bit_grid_put(footprints, x, z, placed);
}

void nav_set_footprint(Nav *nav, TileBox tiles, bool placed) {
    nav_mark(&nav->footprints, tiles, placed);
    nav_update(nav, tiles);
}

Point nav_clear_of_walls(const NavLayer *layer, Point point, Fixed margin) {
    Tile node = layer_node_at(layer, point);
    unsigned moves = *grid_at(&layer->moves, node.x, node.z);
    Point centre = layer_node_centre(layer, node);
    Point from_centre = point_sub(point, centre);
    Fixed slack = FIXED_HALF - margin;
    int across = from_centre.x > 0 ? EAST : WEST;
    int down = from_centre.z > 0 ? SOUTH : NORTH;
    int corner = across == EAST && down == NORTH ? NORTH_EAST : (across + down) / 2;
    bool cornered = moves_allow(moves, across) && moves_allow(moves, down) && !moves_allow(moves, corner) &&
                    int_min(int_abs(from_centre.x), int_abs(from_centre.z)) > slack;
    if (cornered || !moves_allow(moves, across)) from_centre.x = int_clamp(from_centre.x, -slack, slack);
    if (cornered || !moves_allow(moves, down)) from_centre.z = int_clamp(from_centre.z, -slack, slack);
    return point_add(centre, from_centre);
}
