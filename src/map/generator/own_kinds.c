/* Repaints a finished map with the game's own kinds of terrain, each where its roles say. It changes only materials,
 * and reads only grids that have the map's symmetry, so the map stays fair. */
#include "map/generator/stages.h"

/* In tiles, from the ground round a depot: where its fields begin and end. */
enum { FIELDS_FROM = TILES(1), FIELDS_TO = TILES(18) };
/* Fields are square plots, this many tiles apart, with a strip of one tile between them. */
enum { PLOT_PITCH = 6 };

typedef struct Repainting {
    const Generator *gen;
    Grid choice, patches; /* noise: which of a role's kinds a place gets, and where patches lie */
    Grid farmland;        /* distances from the depots, which reach further than the yards' do */
} Repainting;

static bool is_yard(const Generator *gen, int32_t x, int32_t z) {
    return terrain_kind(&gen->terrain, x, z) == TERRAIN_ROCK && distance_at(&gen->yards, x, z) < TILES(2);
}

static bool is_plain(const Generator *gen, int32_t x, int32_t z) {
    Material material = *grid_at(&gen->terrain.material, x, z);
    return terrain_is_open(&gen->terrain, x, z) && !is_yard(gen, x, z) &&
           (material == gen->climate->ground || material == MATERIAL_GRASS ||
            (*grid_at(&gen->tiers, x, z) && material == gen->climate->upland));
}

/* The first tile of the plot that covers a tile along one axis, or -1 on a strip. Plots are counted from the middle of
 * the map, so that they share its mirrors. */
static int32_t plot_start(int32_t tile, int32_t side) {
    int32_t from_middle = int_abs(2 * tile + 1 - side) / 2;
    int32_t within = from_middle % PLOT_PITCH;
    if (!within) return -1;
    return 2 * tile >= side ? tile - within + 1 : tile + within - (PLOT_PITCH - 1);
}

/* Only a whole plot of level, plain ground near a depot is a field. */
static bool is_in_field(const Repainting *repainting, int32_t tile_x, int32_t tile_z) {
    const Generator *gen = repainting->gen;
    Tile first = {plot_start(tile_x, gen->width), plot_start(tile_z, gen->depth)};
    TileBox plot = {first.x, first.z, first.x + PLOT_PITCH - 1, first.z + PLOT_PITCH - 1};
    if (first.x < 0 || first.z < 0 || plot.x1 > gen->width || plot.z1 > gen->depth) return false;
    EACH_TILE_IN (plot, x, z) {
        Fixed from_depot = distance_at(&repainting->farmland, x, z);
        if (from_depot < FIELDS_FROM || from_depot > FIELDS_TO || !is_plain(gen, x, z) ||
            *grid_at(&gen->tiers, x, z) != *grid_at(&gen->tiers, tile_x, tile_z))
            return false;
    }
    return true;
}

/* Whether a role claims a tile, given the built-in material that it has. */
static bool claims(const Repainting *repainting, TerrainRole role, int32_t x, int32_t z) {
    const Generator *gen = repainting->gen;
    Material material = *grid_at(&gen->terrain.material, x, z);
    bool is_open = terrain_is_open(&gen->terrain, x, z);
    bool is_wood = terrain_kind(&gen->terrain, x, z) == TERRAIN_FOREST;
    bool is_high = *grid_at(&gen->tiers, x, z);
    Fixed ragged = noise_at(&gen->fine, x, z, TILES(2));
    switch (role) {
    case ROLE_GROUND: return is_plain(gen, x, z) || is_wood;
    case ROLE_PATCHES:
        return is_plain(gen, x, z) && noise_at(&repainting->patches, x, z, TILES(8)) + ragged / 2 > TILES(3);
    case ROLE_UPLAND:
        return (is_plain(gen, x, z) || is_wood) && is_high && noise_at(&gen->broad, x, z, TILES(8)) + ragged > 0;
    case ROLE_FIELDS: return is_in_field(repainting, x, z);
    case ROLE_WOODS: return is_wood;
    case ROLE_SHORE:
        return is_open && !is_high && material == gen->climate->shore && distance_at(&gen->shores, x, z) < TILES(4);
    case ROLE_YARDS: return is_yard(gen, x, z);
    default: return is_open && material == MATERIAL_DIRT;
    }
}

/* Several kinds share a role in broad regions. */
static Material choose(const Repainting *repainting, TerrainKinds kinds, int32_t x, int32_t z) {
    int32_t count = __builtin_popcount(kinds);
    /* Noise is seldom far from zero, so its middle is dealt out to each kind, and the rest goes round again. */
    int32_t band = (noise_at(&repainting->choice, x, z, TILES(count)) + TILES(2 * count)) / FIXED_ONE;
    for (int32_t skipped = band % count; skipped; skipped--) kinds &= kinds - 1;
    return material_of_kind(__builtin_ctz(kinds));
}

static Material painted(const Repainting *repainting, int32_t x, int32_t z) {
    const Generator *gen = repainting->gen;
    bool is_needed = terrain_is_open(&gen->terrain, x, z) &&
                     (distance_at(&gen->play_area, x, z) < TILES(1) || *grid_at(&gen->terrain.ramp, x, z));
    for (int role = TERRAIN_ROLE_COUNT - 1; role >= 0; role--) {
        TerrainKinds kinds = gen->game->kinds_of_role[role];
        /* A road runs only up to a base, so it need not bear buildings. */
        if (is_needed && role != ROLE_ROADS) kinds &= ~gen->game->unfit_for_bases;
        if (kinds && claims(repainting, (TerrainRole)role, x, z)) return choose(repainting, kinds, x, z);
    }
    return *grid_at(&gen->terrain.material, x, z);
}

void own_kinds_paint(const Generator *gen) {
    TerrainKinds all = 0;
    for (int role = 0; role < TERRAIN_ROLE_COUNT; role++) all |= gen->game->kinds_of_role[role];
    if (!all) return;
    /* A copy, so that a game's kinds do not change the layouts that later attempts draw. */
    Random random = *gen->random;
    Repainting repainting = {gen, .farmland = distances_make(gen->arena, gen->width, gen->depth)};
    repainting.choice = noise_make(gen->arena, &random, &gen->symmetry, 26);
    repainting.patches = noise_make(gen->arena, &random, &gen->symmetry, 14);
    for (const Clearing *depot = gen->clearings; depot < gen->clearings + gen->clearing_count; depot++)
        if (depot->connected && !depot->image && depot->kind != CLEARING_CROSSING)
            brush_stroke(
                &gen->symmetry, &repainting.farmland,
                (BrushStroke){depot->at, depot->at, deposits_reach(gen->deposits), .reach = FIELDS_TO + TILES(1)});
    Grid materials = grid_make(gen->arena, gen->width, gen->depth);
    EACH_TILE (gen, x, z) *grid_at(&materials, x, z) = (uint8_t)painted(&repainting, x, z);
    grid_copy(&gen->terrain.material, &materials);
}
