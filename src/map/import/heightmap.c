#include "map/import/heightmap.h"

#include "map/import/landform.h"

/* With starts, the area of a generated map for as many. Otherwise a tile for each sample, up to a point. */
static void choose_size(Heightmap picture, HeightmapRecipe *recipe) {
    enum { USUAL_SIDE = 256, NARROWEST_FOR_STARTS = 48 };
    int32_t from = int_max(picture.width, picture.depth);
    int32_t to = int_min(from, USUAL_SIDE);
    if (recipe->starts) {
        from = int_sqrt((int64_t)picture.width * picture.depth);
        to = generate_usual_side(recipe->starts, LAND_ANY);
    }
    int32_t least = recipe->starts ? NARROWEST_FOR_STARTS : HEIGHTMAP_MIN_SIDE;
    recipe->width = int_clamp(picture.width * to / from, least, HEIGHTMAP_MAX_SIDE);
    recipe->depth = int_clamp(picture.depth * to / from, least, HEIGHTMAP_MAX_SIDE);
}

/* Blocked grass is drawn as a wood, and blocked rock as crags. */
static void paint(Landform *land) {
    enum { BEACH = TILES(5) / 2, LOWEST_BARE_LEVEL = 3 };
    const Terrain *terrain = &land->terrain;
    int32_t bare_level =
        int_max((landform_percentile(land, land->elevation, 85) + FIXED_HALF) / FIXED_ONE, LOWEST_BARE_LEVEL);
    Grid ground = grid_make(land->arena, land->width, land->depth);
    EACH_TILE (land, x, z) {
        if (*grid_at(&terrain->material, x, z) == MATERIAL_WATER)
            landform_fill_disc(&ground, tile_centre((Tile){x, z}), BEACH, MATERIAL_SAND);
        else if (*grid_at(&terrain->height, x, z) >= bare_level)
            *grid_at(&ground, x, z) = MATERIAL_ROCK;
    }
    for (int32_t index = 0; index < land->area; index++) {
        uint8_t *material = &terrain->material.bytes[index];
        if (*material == MATERIAL_WATER) continue;
        *material = land->deposit_area.bytes[index] ? MATERIAL_ROCK : ground.bytes[index];
        if (terrain->blocked.bytes[index])
            *material = *material == MATERIAL_ROCK ? MATERIAL_ROCK : MATERIAL_GRASS;
        else if (terrain->ramp.bytes[index] || (land->roads.bytes[index] && !land->deposit_area.bytes[index]))
            *material = MATERIAL_DIRT;
    }
}

static bool shape(Landform *land, Heightmap picture, Diag *diag) {
    landform_sample(land, picture);
    if (!landform_choose_bases(land))
        return diag_error(diag, NOWHERE, "%dx%d is too small for %d starts; try a larger size", land->width,
                          land->depth, land->recipe.starts);
    landform_cut_terraces(land);
    landform_grow_obstacles(land);
    landform_add_ramps(land);
    if (!landform_clear_roads(land))
        return diag_error(diag, NOWHERE,
                          "the ground is too steep to join the starts; try fewer levels or a larger size");
    paint(land);
    return true;
}

bool heightmap_level(Arena *arena, Heightmap picture, HeightmapRecipe recipe, Level *level, Diag *diag) {
    if (!recipe.width) choose_size(picture, &recipe);
    if (int_min(recipe.width, recipe.depth) < HEIGHTMAP_MIN_SIDE ||
        int_max(recipe.width, recipe.depth) > HEIGHTMAP_MAX_SIDE)
        return diag_error(diag, NOWHERE, "a map from a heightmap is from %d to %d tiles a side", HEIGHTMAP_MIN_SIDE,
                          HEIGHTMAP_MAX_SIDE);
    Arena scratch = {0};
    Landform land = {&scratch, recipe, recipe.width, recipe.depth, .area = recipe.width * recipe.depth};
    land.elevation = ARENA_ARRAY(&scratch, Fixed, land.area);
    land.steepness = ARENA_ARRAY(&scratch, Fixed, land.area);
    land.terrain = terrain_make(arena, land.width, land.depth);
    land.obstacle = grid_make(&scratch, land.width, land.depth);
    land.locked = grid_make(&scratch, land.width, land.depth);
    land.deposit_area = grid_make(&scratch, land.width, land.depth);
    land.roads = grid_make(&scratch, land.width, land.depth);
    bool shaped = shape(&land, picture, diag);
    arena_free(&scratch);
    if (!shaped) return false;

    Generator gen = {arena, .deposits = recipe.deposits, .clearings = land.bases, .clearing_count = land.base_count};
    deposits_place(&gen);
    *level = (Level){.terrain = land.terrain, .spawns = gen.spawns, .spawn_count = gen.spawn_count};
    for (int32_t start = 0; start < recipe.starts; start++)
        level->starts[start + 1] = (LevelStart){true, land.bases[start].at};
    return true;
}
