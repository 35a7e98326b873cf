/* Repaints a finished map with the game's own kinds of terrain, each where its roles say. It changes only materials,
 * and reads only grids that have the map's symmetry, so the map stays fair. */
#include "map/generator/stages.h"

/* In tiles, from the ground round a depot: where its fields begin and end. */
enum { FIELDS_FROM = TILES(2), FIELDS_TO = TILES(10) };

typedef struct Painter {
    const Generator *gen;
    Grid choice, patches; /* noise: which of a role's kinds a place gets, and where patches lie */
    Grid farmland;        /* distances from the depots, which reach further than the yards' do */
} Painter;

/* Whether a role claims a tile, given the built-in material that it has. */
static bool claims(const Painter *painter, TerrainRole role, int32_t x, int32_t z) {
    const Generator *gen = painter->gen;
    Material material = *grid_at(&gen->terrain.material, x, z);
    bool is_open = terrain_is_open(&gen->terrain, x, z);
    bool is_wood = terrain_kind(&gen->terrain, x, z) == TERRAIN_FOREST;
    bool is_high = *grid_at(&gen->tiers, x, z);
    bool is_yard = is_open && material == MATERIAL_ROCK && distance_at(&gen->yards, x, z) < TILES(2);
    bool is_plain = is_open && !is_yard &&
                    (material == gen->climate->ground || material == MATERIAL_GRASS ||
                     (is_high && material == gen->climate->upland));
    Fixed ragged = noise_at(&gen->fine, x, z, TILES(2));
    switch (role) {
    case ROLE_GROUND: return is_plain || is_wood;
    case ROLE_PATCHES: return is_plain && noise_at(&painter->patches, x, z, TILES(8)) + ragged / 2 > TILES(3);
    case ROLE_UPLAND: return (is_plain || is_wood) && is_high && noise_at(&gen->broad, x, z, TILES(8)) + ragged > 0;
    case ROLE_FIELDS:
        return is_plain && ragged > -FIXED_HALF / 2 && distance_at(&gen->roads, x, z) > TILES(3) &&
               distance_at(&painter->farmland, x, z) > FIELDS_FROM && distance_at(&painter->farmland, x, z) < FIELDS_TO;
    case ROLE_WOODS: return is_wood;
    case ROLE_SHORE:
        return is_open && !is_high && material == gen->climate->shore && distance_at(&gen->shores, x, z) < TILES(4);
    case ROLE_YARDS: return is_yard;
    default: return is_open && material == MATERIAL_DIRT;
    }
}

/* Several kinds share a role in broad regions. */
static Material choose(const Painter *painter, TerrainKinds kinds, int32_t x, int32_t z) {
    int32_t count = __builtin_popcount(kinds);
    /* Noise is seldom far from zero, so its middle is dealt out to each kind, and the rest goes round again. */
    int32_t band = (noise_at(&painter->choice, x, z, TILES(count)) + TILES(2 * count)) / FIXED_ONE;
    for (int32_t skipped = band % count; skipped; skipped--) kinds &= kinds - 1;
    return material_of_kind(__builtin_ctz(kinds));
}

static Material painted(const Painter *painter, int32_t x, int32_t z) {
    const Generator *gen = painter->gen;
    bool is_needed = terrain_is_open(&gen->terrain, x, z) &&
                     (distance_at(&gen->play_area, x, z) < TILES(1) || *grid_at(&gen->terrain.ramp, x, z));
    for (int role = TERRAIN_ROLE_COUNT - 1; role >= 0; role--) {
        TerrainKinds kinds = gen->game->kinds_of_role[role];
        /* A road runs only up to a base, so it need not bear buildings. */
        if (is_needed && role != ROLE_ROADS) kinds &= ~gen->game->unfit_for_bases;
        if (kinds && claims(painter, (TerrainRole)role, x, z)) return choose(painter, kinds, x, z);
    }
    return *grid_at(&gen->terrain.material, x, z);
}

void own_kinds_paint(const Generator *gen) {
    TerrainKinds all = 0;
    for (int role = 0; role < TERRAIN_ROLE_COUNT; role++) all |= gen->game->kinds_of_role[role];
    if (!all) return;
    /* A copy, so that a game's kinds do not change the layouts that later attempts draw. */
    Random random = *gen->random;
    Painter painter = {gen, .farmland = distances_make(gen->arena, gen->width, gen->depth)};
    painter.choice = noise_make(gen->arena, &random, &gen->symmetry, 26);
    painter.patches = noise_make(gen->arena, &random, &gen->symmetry, 14);
    for (const Clearing *depot = gen->clearings; depot < gen->clearings + gen->clearing_count; depot++)
        if (depot->connected && !depot->image && depot->kind != CLEARING_CROSSING)
            brush_stroke(
                &gen->symmetry, &painter.farmland,
                (BrushStroke){depot->at, depot->at, deposits_reach(gen->deposits), .reach = FIELDS_TO + TILES(1)});
    EACH_TILE (gen, x, z) *grid_at(&gen->terrain.material, x, z) = (uint8_t)painted(&painter, x, z);
}
