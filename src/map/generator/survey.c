/* Walks the finished map: fills in what no army could use, and checks what every map promises. */
#include "map/generator/brush.h"
#include "map/generator/draft.h"

enum {
    NOOK_WIDTH = 3, /* ground that is narrower than this is filled in */
    ARMY_WIDTH = 6, /* every clearing is reached by a way at least this wide */
};

/* For each tile, the side of the largest open square with no cliff in it that has the tile at its top left. */
static Grid measure_squares(Arena *arena, const Terrain *terrain) {
    Grid squares = grid_make(arena, terrain->width, terrain->depth);
    for (int32_t z = terrain->depth - 1; z >= 0; z--)
        for (int32_t x = terrain->width - 1; x >= 0; x--) {
            int32_t side = terrain_is_open(terrain, x, z);
            if (terrain_connects(terrain, x, z, SIDE_EAST) && terrain_connects(terrain, x, z, SIDE_SOUTH) &&
                terrain_connects(terrain, x + 1, z, SIDE_SOUTH) && terrain_connects(terrain, x, z + 1, SIDE_EAST))
                side += int_min(*grid_at(&squares, x + 1, z + 1),
                                int_min(*grid_at(&squares, x + 1, z), *grid_at(&squares, x, z + 1)));
            *grid_at(&squares, x, z) = (uint8_t)int_min(side, ARMY_WIDTH);
        }
    return squares;
}

/* The tiles that a square of this side covers as it slides everywhere that it can from the first start. */
static Grid sweep(const Draft *draft, int32_t side) {
    static const Tile STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Grid squares = measure_squares(draft->arena, &draft->terrain);
    Grid swept = grid_make(draft->arena, draft->width, draft->depth);
    Tile *stack = ARENA_RAW_ARRAY(draft->arena, Tile, draft->width * draft->depth + 1);
    Tile start = tile_at(draft->clearings[0].at);
    stack[0] = (Tile){start.x - side / 2, start.z - side / 2};
    for (int32_t count = 1; count;) {
        Tile tile = stack[--count];
        grid_fill(&swept, (TileBox){tile.x, tile.z, tile.x + side, tile.z + side}, 1);
        for (int step = 0; step < COUNT_OF(STEPS); step++) {
            Tile next = {tile.x + STEPS[step].x, tile.z + STEPS[step].z};
            if (!grid_contains(&squares, next.x, next.z) || *grid_at(&squares, next.x, next.z) < side) continue;
            *grid_at(&squares, next.x, next.z) = 0;
            stack[count++] = next;
        }
    }
    return swept;
}

static void fill_nooks(const Draft *draft) {
    Grid swept = sweep(draft, NOOK_WIDTH);
    for (int32_t z = 0; z < draft->depth; z++)
        for (int32_t x = 0; x < draft->width; x++) {
            if (*grid_at(&swept, x, z) || *grid_at(&draft->terrain.blocked, x, z)) continue;
            *grid_at(&draft->terrain.blocked, x, z) = true;
            uint8_t *material = grid_at(&draft->terrain.material, x, z);
            bool wooded = draft->climate->ground == MATERIAL_GRASS && *material != MATERIAL_ROCK;
            if (*material != MATERIAL_WATER) *material = wooded ? MATERIAL_GRASS : MATERIAL_ROCK;
        }
}

static TileBox square_at(Point centre, int32_t side) {
    Tile first = tile_at((Point){centre.x - side * FIXED_HALF, centre.z - side * FIXED_HALF});
    return (TileBox){first.x, first.z, first.x + side, first.z + side};
}

/* Whether all within `radius` is open, dry, flat and of one height. */
static bool is_buildable(const Terrain *terrain, Point centre, Fixed radius) {
    TileBox box = brush_box(&terrain->height, centre, radius);
    uint8_t height = *grid_at(&terrain->height, tile_at(centre).x, tile_at(centre).z);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++)
            if (point_within(tile_centre((Tile){x, z}), centre, radius) &&
                (*grid_at(&terrain->blocked, x, z) || *grid_at(&terrain->ramp, x, z) ||
                 *grid_at(&terrain->height, x, z) != height || *grid_at(&terrain->material, x, z) == MATERIAL_WATER))
                return false;
    return true;
}

/* A start's deposits all but ring its depot, and an army has room to go round them. */
static void block_expansion_deposits(const Draft *draft, bool blocked) {
    for (int32_t index = draft->home_spawn_count; index < draft->spawn_count; index++)
        grid_fill(&draft->terrain.blocked, square_at(draft->spawns[index].at, draft->footprints[index]), blocked);
}

bool survey_approve(Draft *draft) {
    fill_nooks(draft);
    const Clearing *end = draft->clearings + draft->clearing_count;
    for (const Clearing *clearing = draft->clearings; clearing < end; clearing++) {
        Fixed radius = int_max(deposits_reach(draft->deposits) + FIXED_HALF, clearing->radius - TILES(3));
        if (clearing->joined && clearing->purpose != PURPOSE_CROSSING &&
            !is_buildable(&draft->terrain, clearing->at, radius))
            return false;
    }

    block_expansion_deposits(draft, true);
    Grid swept = sweep(draft, ARMY_WIDTH);
    block_expansion_deposits(draft, false);
    for (const Clearing *clearing = draft->clearings; clearing < end; clearing++)
        if (clearing->joined && !*grid_at(&swept, tile_at(clearing->at).x, tile_at(clearing->at).z)) return false;
    return true;
}
