/* Fills the land outside the play area with woods, crags, lakes and mesas, one kind to each stretch. Then gives each
 * tile its material, and blocks the obstacles' tiles. */
#include "map/generator/stages.h"

enum { STRETCH_RADIUS = TILES(22), COAST_WIDTH = TILES(14), BEACH_WIDTH = TILES(1) };

static ObstacleKind roll_obstacle(const Generator *gen, Tile tile) {
    int32_t odds[OBSTACLE_COUNT];
    int32_t total = 0;
    /* A lake may cut into a plateau from the map's edge, but is never a pit in the middle of one. */
    bool lake_fits =
        !*grid_at(&gen->tiers, tile.x, tile.z) || symmetry_margin(&gen->symmetry, tile_centre(tile)) < TILES(6);
    bool roomy = distance_at(&gen->play_area, tile.x, tile.z) >= TILES(5);
    for (int obstacle = 0; obstacle < OBSTACLE_COUNT; obstacle++) {
        bool fits = obstacle == OBSTACLE_LAKE ? lake_fits && roomy : obstacle != OBSTACLE_MESA || roomy;
        odds[obstacle] = fits ? gen->climate->odds[obstacle] : 0;
        total += odds[obstacle];
    }
    int obstacle = 0;
    for (int32_t roll = random_below(gen->random, total); roll >= odds[obstacle]; obstacle++) roll -= odds[obstacle];
    return (ObstacleKind)obstacle;
}

/* Stretches are centred on the places that are farthest from the play area. */
static Grid choose_kinds(const Generator *gen) {
    Grid kinds = grid_make(gen->arena, gen->width, gen->depth);
    Grid nearest = distances_make(gen->arena, gen->width, gen->depth);
    for (Fixed depth = TILES(13); depth >= 0; depth -= TILES(1))
        for (Tile tile = {0}; tile.z < gen->depth; tile.z++)
            for (tile.x = 0; tile.x < gen->width; tile.x++) {
                if (distance_at(&gen->play_area, tile.x, tile.z) < depth || distance_at(&nearest, tile.x, tile.z) <= 0)
                    continue;
                ObstacleKind obstacle = roll_obstacle(gen, tile);
                BrushStroke stretch = {
                    tile_centre(tile), tile_centre(tile),         STRETCH_RADIUS, TILES(10), &gen->broad,
                    .labels = &kinds,  .label = (uint8_t)obstacle};
                stretch.wobble = TILES(4 * (int)obstacle - 10);
                brush_stroke(&gen->symmetry, &nearest, stretch);
            }
    return kinds;
}

/* How far a tile is inside an obstacle; negative outside. */
static Fixed obstacle_depth(const Generator *gen, int32_t x, int32_t z) {
    Fixed free = distance_at(&gen->play_area, x, z);
    Fixed ragged = noise_at(&gen->fine, x, z, TILES(3)) - noise_at(&gen->broad, x, z, TILES(3));
    return int_min(free, free + ragged - TILES(1));
}

/* The sea lies outside the area of play. It comes in through the nearby land that play does not need, but for a beach.
 */
static bool is_coastal(const Generator *gen, int32_t x, int32_t z, ObstacleKind *kind) {
    if (!gen->climate->has_sea) return false;
    Fixed inland = symmetry_margin(&gen->symmetry, tile_centre((Tile){x, z}));
    bool is_sea = inland < -TILES(3) || obstacle_depth(gen, x, z) >= BEACH_WIDTH;
    *kind = is_sea ? OBSTACLE_LAKE : OBSTACLE_NONE;
    if (gen->climate->is_split) inland = int_min(inland, distance_at(&gen->river, x, z) + TILES(8));
    return inland + noise_at(&gen->broad, x, z, COAST_WIDTH) < COAST_WIDTH;
}

static ObstacleKind obstacle_at(const Generator *gen, const Grid *kinds, int32_t x, int32_t z) {
    Fixed bank = distance_at(&gen->river, x, z) + noise_at(&gen->fine, x, z, TILES(2));
    if (bank < 0) return OBSTACLE_LAKE;
    ObstacleKind kind;
    if (is_coastal(gen, x, z, &kind)) return kind;
    kind = *grid_at(kinds, x, z);
    if (obstacle_depth(gen, x, z) < 0) return OBSTACLE_NONE;
    return bank < TILES(3) && distance_at(&gen->play_area, x, z) < TILES(4) ? OBSTACLE_NONE : kind;
}

void obstacles_place(Generator *gen) {
    Grid kinds = choose_kinds(gen);
    gen->obstacles = grid_make(gen->arena, gen->width, gen->depth);
    EACH_TILE (gen, x, z) *grid_at(&gen->obstacles, x, z) = (uint8_t)obstacle_at(gen, &kinds, x, z);
    brush_smooth(gen->arena, &gen->obstacles, NULL, 4);

    EACH_TILE (gen, x, z) {
        ObstacleKind obstacle = *grid_at(&gen->obstacles, x, z);
        uint8_t *tier = grid_at(&gen->tiers, x, z);
        if (obstacle == OBSTACLE_LAKE) *tier = 0;
        bool summit = obstacle == OBSTACLE_CRAG && obstacle_depth(gen, x, z) > TILES(5);
        if (obstacle == OBSTACLE_MESA || summit) ++*tier;
    }
}

enum { FRINGE_REACH = 4 };

/* A grid of the distance to the nearest tile that is `obstacle`, or with `inverted`, to the nearest that is not. */
static Grid distances_to(const Generator *gen, ObstacleKind obstacle, bool inverted) {
    Grid distances = distances_make(gen->arena, gen->width, gen->depth);
    Symmetry alone = gen->symmetry;
    alone.count = 1;
    EACH_TILE (gen, x, z) {
        uint8_t own = *grid_at(&gen->obstacles, x, z);
        if ((own == obstacle) == inverted) continue;
        *grid_at(&distances, x, z) = DISTANCE_ZERO;
        TileBox box = grid_clip(&distances, (TileBox){x, z, x + 1, z + 1}, 1);
        bool on_rim = *grid_at(&gen->obstacles, box.x0, z) != own || *grid_at(&gen->obstacles, box.x1 - 1, z) != own ||
                      *grid_at(&gen->obstacles, x, box.z0) != own || *grid_at(&gen->obstacles, x, box.z1 - 1) != own;
        Point centre = tile_centre((Tile){x, z});
        if (on_rim) brush_stroke(&alone, &distances, (BrushStroke){centre, centre, .reach = TILES(FRINGE_REACH)});
    }
    return distances;
}

typedef struct Fringes {
    Grid wood, crag, water, land, yards;
} Fringes;

static Material open_material(const Generator *gen, const Fringes *fringes, int32_t x, int32_t z) {
    const Climate *climate = gen->climate;
    Fixed ragged = noise_at(&gen->fine, x, z, TILES(2));
    uint8_t tier = *grid_at(&gen->tiers, x, z);
    if (!tier && distance_at(&fringes->water, x, z) < TILES(3) + ragged / 2) return climate->shore;
    if (distance_at(&fringes->crag, x, z) < TILES(2) + ragged) return MATERIAL_ROCK;
    if (distance_at(&fringes->wood, x, z) < TILES(3) + ragged / 2) return MATERIAL_GRASS;
    if (distance_at(&fringes->yards, x, z) < ragged) return MATERIAL_ROCK;
    return tier && noise_at(&gen->broad, x, z, TILES(8)) + ragged > TILES(3) ? climate->upland : climate->ground;
}

static void paint_tile(const Generator *gen, const Fringes *fringes, const Grid *ground, int32_t x, int32_t z) {
    uint8_t *material = grid_at(&gen->terrain.material, x, z);
    uint8_t *blocked = grid_at(&gen->terrain.blocked, x, z);
    ObstacleKind obstacle = *grid_at(&gen->obstacles, x, z);
    if (*material == MATERIAL_DIRT) return; /* a ramp */
    *material = *grid_at(ground, x, z);
    if (obstacle == OBSTACLE_LAKE && !*grid_at(&gen->tiers, x, z)) {
        *material = MATERIAL_WATER;
        /* Boats that cannot enter shallows need deep water right up to their docks. */
        bool is_steep = gen->climate->has_sea && !(travellers_waters(gen->game) >> TERRAIN_SHALLOW_WATER & 1);
        bool is_ford = distance_at(&gen->play_area, x, z) <= 0 && !gen->climate->has_sea;
        *blocked = is_steep || (distance_at(&fringes->land, x, z) > TILES(2) && !is_ford);
    } else if (obstacle != OBSTACLE_NONE && obstacle != OBSTACLE_LAKE) {
        bool bare = obstacle == OBSTACLE_CRAG || (obstacle == OBSTACLE_MESA && gen->climate->ground != MATERIAL_GRASS);
        *material = bare ? MATERIAL_ROCK : MATERIAL_GRASS;
        *blocked = true;
    } else if (distance_at(&fringes->yards, x, z) > -TILES(3) &&
               distance_at(&gen->roads, x, z) < TILES(3) / 2 + noise_at(&gen->fine, x, z, FIXED_HALF)) {
        *material = MATERIAL_DIRT;
    }
}

void obstacles_paint_ground(Generator *gen) {
    Fringes fringes = {distances_to(gen, OBSTACLE_WOOD, false), distances_to(gen, OBSTACLE_CRAG, false),
                       distances_to(gen, OBSTACLE_LAKE, false), distances_to(gen, OBSTACLE_LAKE, true),
                       distances_make(gen->arena, gen->width, gen->depth)};
    for (const Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++) {
        if (!clearing->connected || clearing->image || clearing->kind == CLEARING_CROSSING) continue;
        Point yard = point_add(clearing->at, point_scale(clearing->facing, TILES(1)));
        brush_stroke(&gen->symmetry, &fringes.yards,
                     (BrushStroke){yard, yard, deposits_reach(gen->deposits), .reach = TILES(3)});
    }

    gen->yards = fringes.yards;
    gen->shores = fringes.water;

    Grid ground = grid_make(gen->arena, gen->width, gen->depth);
    EACH_TILE (gen, x, z) *grid_at(&ground, x, z) = (uint8_t)open_material(gen, &fringes, x, z);
    brush_smooth(gen->arena, &ground, NULL, 2);
    EACH_TILE (gen, x, z) paint_tile(gen, &fringes, &ground, x, z);
}
