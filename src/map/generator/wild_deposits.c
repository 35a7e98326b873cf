/* The deposits that lie apart from the bases: trees to chop in place of the woods, and shoals off the shores. */
#include "map/generator/stages.h"

#include <stdio.h>
#include <string.h>

/* In tiles. Every tree is a unit, so the heart of a great wood stays terrain. */
enum { CHOPPED_DEPTH = 3 };
enum { GROVE_RADIUS = TILES(4), GROVE_GAP = TILES(3), ROADSIDE = TILES(4) };
/* A shoal has this much water on every side, and land no further off than the second. */
enum { SHOAL_ROOM = 2, SHOAL_OFFSHORE = 6, SHOAL_SPACING = TILES(11) };

/* Two groves stand behind each start's deposits, since its land may have no wood near. They keep off ramps and roads.
 */
static void plant_groves(const Generator *gen) {
    const Clearing *start = gen->clearings;
    Grid groves = distances_make(gen->arena, gen->width, gen->depth);
    for (int side = -1; side <= 1; side += 2) {
        Point out = point_unit(point_add(start->facing, point_scale(point_right(start->facing), side * FIXED_ONE)));
        Point at = point_add(start->at, point_scale(out, deposits_reach(gen->deposits) + GROVE_GAP + GROVE_RADIUS));
        brush_stroke(&gen->symmetry, &groves,
                     (BrushStroke){at, at, GROVE_RADIUS, TILES(2), &gen->fine, .wobble = TILES(2)});
    }
    uint8_t height = *grid_at(&gen->terrain.height, tile_at(start->at).x, tile_at(start->at).z);
    EACH_TILE (gen, x, z) {
        if (distance_at(&groves, x, z) > 0 || distance_at(&gen->roads, x, z) < ROADSIDE ||
            !terrain_is_of(&gen->terrain, TERRAIN_DRY, x, z) || *grid_at(&gen->terrain.ramp, x, z) ||
            *grid_at(&gen->terrain.height, x, z) != height)
            continue;
        *grid_at(&gen->terrain.material, x, z) = MATERIAL_GRASS;
        *grid_at(&gen->terrain.blocked, x, z) = true;
    }
}

/* Whether a worker could stand beside the tile, once the trees of lesser depths are gone. */
static bool is_exposed(const Generator *gen, int32_t x, int32_t z, int depth) {
    for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
        Tile next = {x + side_step(side).x, z + side_step(side).z};
        if (!grid_contains(&gen->trees, next.x, next.z) || !terrain_edge_is_level(&gen->terrain, x, z, side)) continue;
        int other = *grid_at(&gen->trees, next.x, next.z);
        if (terrain_is_of(&gen->terrain, TERRAIN_DRY, next.x, next.z) || (other && other < depth)) return true;
    }
    return false;
}

/* The trees stay blocked until the last stage, so that no way is promised through them. */
void woods_plant(Generator *gen) {
    if (!gen->game->trees.count) return;
    plant_groves(gen);
    gen->trees = grid_make(gen->arena, gen->width, gen->depth);
    for (int depth = 1; depth <= CHOPPED_DEPTH; depth++)
        EACH_TILE (gen, x, z) {
            uint8_t *tree = grid_at(&gen->trees, x, z);
            if (!*tree && terrain_kind(&gen->terrain, x, z) == TERRAIN_FOREST && !*grid_at(&gen->terrain.ramp, x, z) &&
                is_exposed(gen, x, z, depth))
                *tree = (uint8_t)depth;
        }
}

/* Several kinds share the map in broad regions. */
static const DepositKind *kind_at(const Generator *gen, DepositKinds kinds, Tile tile) {
    return &kinds.items[*grid_at(&gen->broad, tile.x, tile.z) / 32 % kinds.count];
}

static void add(Generator *gen, const DepositKind *kind, Tile tile) {
    LevelSpawn *spawn = &gen->spawns[gen->spawn_count++];
    *spawn = (LevelSpawn){.at = tile_centre(tile), .columns = 1, .rows = 1};
    (void)snprintf(spawn->type, sizeof spawn->type, "%s", kind->type);
}

static Tile image_of(const Generator *gen, int image, Tile tile) {
    return tile_at(symmetry_image(&gen->symmetry, image, tile_centre(tile)));
}

/* A tree's images follow it, since the sim breaks ties by id. */
static void place_trees(Generator *gen) {
    EACH_TILE (gen, x, z)
        for (int image = 0; image < gen->symmetry.count; image++) {
            Tile tile = image_of(gen, image, (Tile){x, z});
            if (!grid_contains(&gen->trees, tile.x, tile.z) || !*grid_at(&gen->trees, tile.x, tile.z)) continue;
            *grid_at(&gen->trees, tile.x, tile.z) = *grid_at(&gen->terrain.blocked, tile.x, tile.z) = 0;
            add(gen, kind_at(gen, gen->game->trees, tile), tile);
        }
}

static bool suits_shoal(const Generator *gen, const DepositKind *kind, Tile tile) {
    if (!terrain_is_of(&gen->terrain, kind->stands_on, tile.x, tile.z)) return false;
    bool has_shore = false;
    for (int32_t z = -SHOAL_OFFSHORE; z <= SHOAL_OFFSHORE; z++)
        for (int32_t x = -SHOAL_OFFSHORE; x <= SHOAL_OFFSHORE; x++) {
            if (int_max(int_abs(x), int_abs(z)) <= SHOAL_ROOM &&
                !terrain_is_of(&gen->terrain, TERRAIN_WATER, tile.x + x, tile.z + z))
                return false;
            has_shore |= terrain_is_of(&gen->terrain, TERRAIN_DRY, tile.x + x, tile.z + z);
        }
    return has_shore;
}

static void place_shoals(Generator *gen) {
    Grid spaced = distances_make(gen->arena, gen->width, gen->depth);
    for (int32_t try = 0; try < gen->width * gen->depth / 8; try++) {
        Tile tile;
        tile.x = roll_between(gen, 0, gen->width - 1);
        tile.z = roll_between(gen, 0, gen->depth - 1);
        Point at = tile_centre(tile);
        const DepositKind *kind = kind_at(gen, gen->game->shoals, tile);
        bool fits = distance_at(&spaced, tile.x, tile.z) > 0;
        for (int image = 0; image < gen->symmetry.count && fits; image++)
            fits = suits_shoal(gen, kind, image_of(gen, image, tile)) &&
                   (!image || !point_within(at, symmetry_image(&gen->symmetry, image, at), TILES(3)));
        if (!fits) continue;
        for (int image = 0; image < gen->symmetry.count; image++) add(gen, kind, image_of(gen, image, tile));
        brush_stroke(&gen->symmetry, &spaced, (BrushStroke){at, at, SHOAL_SPACING, .reach = TILES(1)});
    }
}

void wild_deposits_place(Generator *gen) {
    if (!gen->game->trees.count && !gen->game->shoals.count) return;
    /* No tile gets two. */
    int32_t most = gen->spawn_count;
    EACH_TILE (gen, x, z) most += !terrain_is_of(&gen->terrain, TERRAIN_DRY, x, z);
    LevelSpawn *spawns = ARENA_ARRAY(gen->arena, LevelSpawn, most);
    gen->spawns = memcpy(spawns, gen->spawns, (size_t)gen->spawn_count * sizeof *spawns);
    if (gen->game->shoals.count) place_shoals(gen);
    if (gen->game->trees.count) place_trees(gen);
}
