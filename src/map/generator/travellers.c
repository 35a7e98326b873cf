/* Makes a map suit the game's movement classes: each that goes on land can get from start to start, and by the sea each
 * start has a harbour. */
#include "map/generator/stages.h"

enum { BOAT_WIDTH = 4, HIGHWAY_HALF_WIDTH = TILES(4), HARBOUR_REACH = TILES(56) };

static bool is_boat(Passability passability) {
    return passability.open >> TERRAIN_DEEP_WATER & 1 && !(passability.open & TERRAIN_DRY);
}

bool travellers_sail(const MapGame *game) {
    for (int32_t i = 0; i < game->traveller_count; i++)
        if (is_boat(game->travellers[i].passability)) return true;
    return false;
}

bool travellers_cross_water(const MapGame *game, TerrainKinds onto) {
    for (int32_t i = 0; i < game->traveller_count; i++)
        if (game->travellers[i].passability.open >> TERRAIN_DEEP_WATER & 1 &&
            game->travellers[i].passability.open & onto)
            return true;
    return false;
}

TerrainKinds travellers_waters(const MapGame *game) {
    TerrainKinds waters = TERRAIN_WATER;
    for (int32_t i = 0; i < game->traveller_count; i++)
        if (is_boat(game->travellers[i].passability)) waters &= game->travellers[i].passability.open;
    return waters;
}

static bool covers(const Grid *swept, Point at) {
    return *grid_at(swept, tile_at(at).x, tile_at(at).z);
}

/* Whether it gets from the first start to the others. On islands, it need only get to that start's near expansion. */
static bool gets_about(const Generator *gen, MapTraveller traveller) {
    ArenaMark mark = arena_mark(gen->arena);
    Grid swept = sweep_square(gen, traveller, gen->clearings, 1);
    bool connected = covers(&swept, gen->clearings[gen->symmetry.count].at);
    for (int start = 1; start < gen->symmetry.count && !gen->climate->is_split; start++)
        connected &= covers(&swept, gen->clearings[start].at);
    arena_rewind(gen->arena, mark);
    return connected;
}

/* Repaints what is not one of `kinds` along the roads, and round the depots that they join. */
static void lay_highways(const Generator *gen, TerrainKinds kinds) {
    TerrainKinds roads = kinds & gen->game->kinds_of_role[ROLE_ROADS];
    if (!roads) roads = kinds >> TERRAIN_DIRT & 1 ? 1 << TERRAIN_DIRT : kinds & TERRAIN_DRY;
    Material paving = material_of_kind(__builtin_ctz(roads));
    for (const Clearing *depot = gen->clearings; depot < gen->clearings + gen->clearing_count; depot++)
        if (depot->connected && !depot->image && depot->kind != CLEARING_CROSSING)
            brush_stroke(&gen->symmetry, &gen->roads,
                         (BrushStroke){depot->at, depot->at, deposits_reach(gen->deposits), .reach = TILES(1)});
    EACH_TILE (gen, x, z)
        if (distance_at(&gen->roads, x, z) < HIGHWAY_HALF_WIDTH &&
            terrain_is_of(&gen->terrain, TERRAIN_UNBLOCKED & ~kinds, x, z))
            *grid_at(&gen->terrain.material, x, z) = (uint8_t)paving;
}

/* A class that shares no dry ground with those before it cannot be served too, and is left out. */
static bool connect_on_land(const Generator *gen) {
    MapTraveller *served = ARENA_ARRAY(gen->arena, MapTraveller, gen->game->traveller_count);
    int32_t count = 0;
    TerrainKinds shared = TERRAIN_UNBLOCKED;
    bool connected = true;
    for (int32_t i = 0; i < gen->game->traveller_count; i++) {
        MapTraveller traveller = gen->game->travellers[i];
        TerrainKinds open = traveller.passability.open;
        if (!(open & shared & TERRAIN_DRY) || !(TERRAIN_UNBLOCKED & ~open)) continue;
        shared &= open;
        served[count++] = traveller;
        connected = connected && gets_about(gen, traveller);
    }
    if (connected) return true;
    lay_highways(gen, shared);
    for (int32_t i = 0; i < count; i++)
        if (!gets_about(gen, served[i])) return false;
    return true;
}

/* Whether an army can walk from the start to a low shore nearby, from which a large boat can get to the open sea. */
static bool has_harbour(const Generator *gen, const Grid *sea, const Clearing *start) {
    ArenaMark mark = arena_mark(gen->arena);
    Grid land = sweep_square(gen, (MapTraveller){{.open = TERRAIN_DRY}, ARMY_WIDTH}, start, 1);
    TileBox near = brush_box(sea, start->at, HARBOUR_REACH);
    int32_t quay = 0;
    EACH_TILE_IN (near, x, z)
        for (Side side = SIDE_EAST; side <= SIDE_NORTH && *grid_at(&land, x, z); side++)
            quay += terrain_edge_is_level(&gen->terrain, x, z, side) &&
                    *grid_at(sea, x + side_step(side).x, z + side_step(side).z);
    arena_rewind(gen->arena, mark);
    return quay >= 3 * ARMY_WIDTH;
}

static bool are_apart(const Generator *gen) {
    Grid swept = sweep_square(gen, (MapTraveller){PASSABILITY_GROUND, 1}, gen->clearings, 1);
    return !covers(&swept, gen->clearings[1].at) && !covers(&swept, gen->clearings[gen->symmetry.count - 1].at);
}

bool travellers_connect(Generator *gen) {
    if (!connect_on_land(gen) || (gen->climate->is_split && !are_apart(gen))) return false;
    if (!gen->climate->has_sea) return true;
    Grid sea = sweep_square(gen, (MapTraveller){{.open = travellers_waters(gen->game)}, BOAT_WIDTH}, NULL, 0);
    for (int start = 0; start < gen->symmetry.count; start++)
        if (!has_harbour(gen, &sea, &gen->clearings[start])) return false;
    return true;
}
