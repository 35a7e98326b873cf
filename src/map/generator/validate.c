/* Walks the finished map: fills in what no army could use, and checks what every map promises. */
#include "map/generator/stages.h"

enum { NOOK_WIDTH = 3 }; /* ground that is narrower than this is filled in */

/* For each tile, the side of the largest square that a class can stand on and that has the tile at its top left. */
static Grid measure_squares(Arena *arena, const Terrain *terrain, Passability passability) {
    Grid squares = grid_make(arena, terrain->width, terrain->depth);
    for (int32_t z = terrain->depth - 1; z >= 0; z--)
        for (int32_t x = terrain->width - 1; x >= 0; x--) {
            int32_t side = terrain_is_of(terrain, passability.open, x, z);
            if (terrain_connects_for(terrain, passability, x, z, SIDE_EAST) &&
                terrain_connects_for(terrain, passability, x, z, SIDE_SOUTH) &&
                terrain_connects_for(terrain, passability, x + 1, z, SIDE_SOUTH) &&
                terrain_connects_for(terrain, passability, x, z + 1, SIDE_EAST))
                side += int_min(*grid_at(&squares, x + 1, z + 1),
                                int_min(*grid_at(&squares, x + 1, z), *grid_at(&squares, x, z + 1)));
            *grid_at(&squares, x, z) = (uint8_t)int_min(side, ARMY_WIDTH);
        }
    return squares;
}

Grid sweep_square(const Generator *gen, MapTraveller square, const Clearing *from, int count) {
    /* Two squares of one tile may have a cliff between them, and larger ones overlap. */
    int32_t side = int_max(square.size, 2);
    Grid squares = measure_squares(gen->arena, &gen->terrain, square.passability);
    Grid swept = grid_make(gen->arena, gen->width, gen->depth);
    Tile *stack = ARENA_ARRAY(gen->arena, Tile, gen->width * gen->depth + GENERATE_MAX_STARTS);
    for (int i = 0; i < count; i++)
        stack[i] = (Tile){tile_at(from[i].at).x - side / 2, tile_at(from[i].at).z - side / 2};
    for (count = int_max(count, 1); count;) {
        Tile tile = stack[--count];
        grid_fill(&swept, (TileBox){tile.x, tile.z, tile.x + side, tile.z + side}, 1);
        for (Side way = SIDE_EAST; way <= SIDE_NORTH; way++) {
            Tile next = {tile.x + side_step(way).x, tile.z + side_step(way).z};
            if (!grid_contains(&squares, next.x, next.z) || *grid_at(&squares, next.x, next.z) < side) continue;
            *grid_at(&squares, next.x, next.z) = 0;
            stack[count++] = next;
        }
    }
    return swept;
}

/* What walkers cover from the first start, or on islands, from each. */
static Grid sweep(const Generator *gen, int32_t side) {
    return sweep_square(gen, (MapTraveller){PASSABILITY_GROUND, side}, gen->clearings,
                        gen->climate->is_split ? gen->symmetry.count : 1);
}

static void fill_nooks(const Generator *gen) {
    Grid swept = sweep(gen, NOOK_WIDTH);
    EACH_TILE (gen, x, z) {
        if (*grid_at(&swept, x, z) || *grid_at(&gen->terrain.blocked, x, z)) continue;
        *grid_at(&gen->terrain.blocked, x, z) = true;
        uint8_t *material = grid_at(&gen->terrain.material, x, z);
        bool wooded = gen->climate->ground == MATERIAL_GRASS && *material != MATERIAL_ROCK;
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
    EACH_TILE_IN (box, x, z)
        if (point_within(tile_centre((Tile){x, z}), centre, radius) &&
            (*grid_at(&terrain->blocked, x, z) || *grid_at(&terrain->ramp, x, z) ||
             *grid_at(&terrain->height, x, z) != height || *grid_at(&terrain->material, x, z) == MATERIAL_WATER))
            return false;
    return true;
}

/* A start's deposits all but ring its depot, and an army has room to go round them. */
static void block_expansion_deposits(const Generator *gen, bool blocked) {
    for (int32_t index = gen->home_spawn_count; index < gen->spawn_count; index++)
        grid_fill(&gen->terrain.blocked, square_at(gen->spawns[index].at, gen->footprints[index]), blocked);
}

bool validate_map(Generator *gen) {
    fill_nooks(gen);
    const Clearing *end = gen->clearings + gen->clearing_count;
    for (const Clearing *clearing = gen->clearings; clearing < end; clearing++) {
        Fixed radius = int_max(deposits_reach(gen->deposits) + FIXED_HALF, clearing->radius - TILES(3));
        if (clearing->connected && clearing->kind != CLEARING_CROSSING &&
            !is_buildable(&gen->terrain, clearing->at, radius))
            return false;
    }
    return true;
}

bool validate_ways(Generator *gen) {
    const Clearing *end = gen->clearings + gen->clearing_count;
    block_expansion_deposits(gen, true);
    Grid swept = sweep(gen, ARMY_WIDTH);
    block_expansion_deposits(gen, false);
    for (const Clearing *clearing = gen->clearings; clearing < end; clearing++)
        if (clearing->connected && !*grid_at(&swept, tile_at(clearing->at).x, tile_at(clearing->at).z)) return false;
    return true;
}
