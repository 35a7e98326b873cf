#include "map/generator/generate.h"

#include "map/generator/stages.h"

#include <inttypes.h>

/* The usual sizes take a few attempts, and the smallest take dozens. */
enum { MAX_ATTEMPTS = 600 };
/* In tiles: the open water round a coast, and what the straits between islands add to a side. */
enum { SEA_WIDTH = 10, STRAIT_ROOM = 24 };

static const struct {
    int32_t least, usual;
} SIDES[GENERATE_MAX_STARTS + 1] = {
    [2] = {96, 160},  [3] = {144, 192}, [4] = {128, 208}, [5] = {192, 240},
    [6] = {224, 272}, [7] = {256, 304}, [8] = {224, 304},
};

const char *const LAND_NAMES[LAND_COUNT] = {"any",      "forest", "lakes", "river",
                                            "highland", "desert", "coast", "islands"};

static const Climate CLIMATES[LAND_COUNT] = {
    [LAND_FOREST] = {"Forest",
                     .odds = {[OBSTACLE_WOOD] = 7, [OBSTACLE_CRAG] = 1, [OBSTACLE_LAKE] = 2, [OBSTACLE_MESA] = 1},
                     .high_percent = 35, .ground = MATERIAL_GRASS, .upland = MATERIAL_GRASS, .shore = MATERIAL_SAND},
    [LAND_LAKES] = {"Lakes", .odds = {[OBSTACLE_WOOD] = 3, [OBSTACLE_CRAG] = 1, [OBSTACLE_LAKE] = 12},
                    .high_percent = 20, .ground = MATERIAL_GRASS, .upland = MATERIAL_GRASS, .shore = MATERIAL_SAND},
    [LAND_RIVER] = {"River", .odds = {[OBSTACLE_WOOD] = 6, [OBSTACLE_CRAG] = 2, [OBSTACLE_MESA] = 1},
                    .high_percent = 40, .ground = MATERIAL_GRASS, .upland = MATERIAL_GRASS, .shore = MATERIAL_SAND,
                    .has_river = true},
    [LAND_HIGHLAND] = {"Highland",
                       .odds = {[OBSTACLE_WOOD] = 3, [OBSTACLE_CRAG] = 3, [OBSTACLE_LAKE] = 1, [OBSTACLE_MESA] = 2},
                       .high_percent = 60, .ground = MATERIAL_GRASS, .upland = MATERIAL_ROCK, .shore = MATERIAL_SAND},
    [LAND_DESERT] = {"Desert",
                     .odds = {[OBSTACLE_WOOD] = 1, [OBSTACLE_CRAG] = 4, [OBSTACLE_LAKE] = 3, [OBSTACLE_MESA] = 3},
                     .high_percent = 45, .ground = MATERIAL_SAND, .upland = MATERIAL_ROCK, .shore = MATERIAL_GRASS},
    [LAND_COAST] = {"Coast", .odds = {[OBSTACLE_WOOD] = 6, [OBSTACLE_CRAG] = 2, [OBSTACLE_LAKE] = 2},
                    .high_percent = 20, .ground = MATERIAL_GRASS, .upland = MATERIAL_GRASS, .shore = MATERIAL_SAND,
                    .has_sea = true},
    [LAND_ISLANDS] = {"Islands", .odds = {[OBSTACLE_WOOD] = 4, [OBSTACLE_CRAG] = 1, [OBSTACLE_LAKE] = 4},
                      .high_percent = 10, .ground = MATERIAL_GRASS, .upland = MATERIAL_GRASS, .shore = MATERIAL_SAND,
                      .has_river = true, .has_sea = true, .is_split = true},
};

static int32_t water_room(Land land) {
    return CLIMATES[land].has_sea * 2 * SEA_WIDTH + CLIMATES[land].is_split * STRAIT_ROOM;
}

int32_t generate_least_side(int32_t starts) {
    return SIDES[int_clamp(starts, GENERATE_MIN_STARTS, GENERATE_MAX_STARTS)].least;
}

int32_t generate_usual_side(int32_t starts, Land land) {
    return SIDES[int_clamp(starts, GENERATE_MIN_STARTS, GENERATE_MAX_STARTS)].usual + water_room(land);
}

static int32_t least_side_of(int32_t starts, Land land) {
    return generate_least_side(starts) + water_room(land);
}

static bool check_recipe(const MapRecipe *recipe, const MapGame *game, Diag *diag) {
    int32_t least = least_side_of(recipe->starts, recipe->land);
    if (CLIMATES[recipe->land].is_split && !travellers_cross_water(game, TERRAIN_ANY))
        return diag_error(diag, NOWHERE, "islands need a unit that can cross deep water, and this game has none");
    int32_t asked = int_max(deposits_asked_for(game->deposits, CLEARING_START),
                            deposits_asked_for(game->deposits, CLEARING_FAR_EXPANSION));
    if (asked > MAX_DEPOSITS_OF_A_BASE)
        return diag_error(diag, NOWHERE, "`generated_as` asks for %d deposits at one base, which has room for %d",
                          asked, MAX_DEPOSITS_OF_A_BASE);
    if (recipe->starts < GENERATE_MIN_STARTS || recipe->starts > GENERATE_MAX_STARTS)
        return diag_error(diag, NOWHERE, "a generated map has %d to %d starts, not %d", GENERATE_MIN_STARTS,
                          GENERATE_MAX_STARTS, recipe->starts);
    if (int_min(recipe->width, recipe->depth) < least)
        return diag_error(diag, NOWHERE, "%dx%d is too small for %d starts, which need at least %dx%d", recipe->width,
                          recipe->depth, recipe->starts, least, least);
    return int_max(recipe->width, recipe->depth) <= GENERATE_MAX_SIDE ||
           diag_error(diag, NOWHERE, "a generated map is at most %d tiles a side", GENERATE_MAX_SIDE);
}

static bool run_stages(Generator *gen) {
    if (!clearings_scatter(gen)) return false;
    cliffs_assign_tiers(gen);
    if (!corridors_lay(gen) || !corridors_pave_roads(gen)) return false;
    obstacles_place(gen);
    cliffs_carve(gen);
    obstacles_paint_ground(gen);
    deposits_place(gen);
    if (!validate_map(gen)) return false;
    woods_plant(gen);
    if (!validate_ways(gen)) return false;
    own_kinds_paint(gen);
    if (!travellers_connect(gen)) return false;
    wild_deposits_place(gen);
    return true;
}

static Level make_level(Arena *arena, const Generator *gen, const MapRecipe *recipe) {
    Level level = {.terrain = terrain_copy(arena, &gen->terrain), .spawn_count = gen->spawn_count};
    level.title = arena_format(arena, "%s %" PRIu64, gen->climate->title, recipe->seed);
    level.about = arena_format(arena, "A generated map for %d players.", recipe->starts);
    for (int start = 0; start < recipe->starts; start++)
        level.starts[start + 1] = (LevelStart){true, gen->clearings[start].at};
    level.spawns = ARENA_ARRAY(arena, LevelSpawn, gen->spawn_count);
    for (int32_t index = 0; index < gen->spawn_count; index++) level.spawns[index] = gen->spawns[index];
    return level;
}

/* A river takes room that the smallest maps seldom have. Only a game with boats gets a sea unasked, and islands only if
 * something can land on them. */
static Land choose_land(const MapRecipe *recipe, const MapGame *game, Random *random) {
    enum { RIVER_ROOM = 16 };
    int32_t end = !travellers_sail(game)                      ? LAND_COAST
                  : travellers_cross_water(game, TERRAIN_DRY) ? LAND_COUNT
                                                              : LAND_ISLANDS;
    Land rolled = (Land)(1 + random_below(random, end - 1));
    if (recipe->land != LAND_ANY) return recipe->land;
    bool cramped = int_min(recipe->width, recipe->depth) < least_side_of(recipe->starts, rolled) + RIVER_ROOM;
    return (CLIMATES[rolled].has_river || CLIMATES[rolled].has_sea) && cramped ? LAND_LAKES : rolled;
}

bool generate_level(Arena *arena, const MapRecipe *recipe, const MapGame *game, Level *level, Diag *diag) {
    if (!check_recipe(recipe, game, diag)) return false;
    Arena scratch = {0};
    Random random = random_seeded(random_hash(recipe->seed));
    Generator blank = {.arena = &scratch,
                       .random = &random,
                       .width = recipe->width,
                       .depth = recipe->depth,
                       .symmetry = symmetry_for(recipe->width, recipe->depth, recipe->starts),
                       .climate = &CLIMATES[choose_land(recipe, game, &random)],
                       .deposits = game->deposits,
                       .game = game};
    blank.broad = noise_make(&scratch, &random, &blank.symmetry, 22);
    blank.fine = noise_make(&scratch, &random, &blank.symmetry, 11);
    if (blank.climate->has_sea)
        blank.symmetry.extent = point_sub(blank.symmetry.extent, (Point){TILES(SEA_WIDTH), TILES(SEA_WIDTH)});

    bool done = false;
    for (int count = 0; count < MAX_ATTEMPTS && !done; count++) {
        ArenaMark mark = arena_mark(&scratch);
        Generator gen = blank;
        done = run_stages(&gen);
        if (done) *level = make_level(arena, &gen, recipe);
        arena_rewind(&scratch, mark);
    }
    arena_free(&scratch);
    return done || diag_error(diag, NOWHERE, "%dx%d has no room for %d starts and their deposits; try a larger size",
                              recipe->width, recipe->depth, recipe->starts);
}
