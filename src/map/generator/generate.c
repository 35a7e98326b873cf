#include "map/generator/generate.h"

#include "map/generator/stages.h"

#include <inttypes.h>

/* The usual sizes take a few attempts, and the smallest take dozens. */
enum { MAX_ATTEMPTS = 600 };

static const struct {
    int32_t least, usual;
} SIDES[GENERATE_MAX_STARTS + 1] = {
    [2] = {96, 160},  [3] = {144, 192}, [4] = {128, 208}, [5] = {192, 240},
    [6] = {224, 272}, [7] = {256, 304}, [8] = {224, 304},
};

const char *const LAND_NAMES[LAND_COUNT] = {"any", "forest", "lakes", "river", "highland", "desert"};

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
};

int32_t generate_least_side(int32_t starts) {
    return SIDES[int_clamp(starts, GENERATE_MIN_STARTS, GENERATE_MAX_STARTS)].least;
}

int32_t generate_usual_side(int32_t starts) {
    return SIDES[int_clamp(starts, GENERATE_MIN_STARTS, GENERATE_MAX_STARTS)].usual;
}

static bool check_recipe(const MapRecipe *recipe, Diag *diag) {
    int32_t least = generate_least_side(recipe->starts);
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
    return validate_map(gen);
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

/* A river takes room that the smallest maps seldom have. */
static Land choose_land(const MapRecipe *recipe, Random *random) {
    enum { RIVER_ROOM = 16 };
    Land rolled = (Land)(1 + random_below(random, LAND_COUNT - 1));
    if (recipe->land != LAND_ANY) return recipe->land;
    bool cramped = int_min(recipe->width, recipe->depth) < generate_least_side(recipe->starts) + RIVER_ROOM;
    return CLIMATES[rolled].has_river && cramped ? LAND_LAKES : rolled;
}

bool generate_level(Arena *arena, const MapRecipe *recipe, DepositKinds deposits, Level *level, Diag *diag) {
    if (!check_recipe(recipe, diag)) return false;
    Arena scratch = {0};
    Random random = random_seeded(random_hash(recipe->seed));
    Generator blank = {.arena = &scratch,
                       .random = &random,
                       .width = recipe->width,
                       .depth = recipe->depth,
                       .symmetry = symmetry_for(recipe->width, recipe->depth, recipe->starts),
                       .climate = &CLIMATES[choose_land(recipe, &random)],
                       .deposits = deposits};
    blank.broad = noise_make(&scratch, &random, &blank.symmetry, 22);
    blank.fine = noise_make(&scratch, &random, &blank.symmetry, 11);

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
