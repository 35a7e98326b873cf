#include "base/random.h"
#include "map/fairness.h"
#include "map/generator/generate.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

static const DepositKind TWO_KINDS[] = {{"ore", 2, .depth = 2}, {"gem", 2, .depth = 2}};

static Level generate_with(Arena *arena, MapRecipe recipe, DepositKinds kinds) {
    Level level;
    Diag diag = {0};
    if (!generate_level(arena, &recipe, &(MapGame){.deposits = kinds}, &level, &diag))
        fail_msg("seed %d: %s", (int)recipe.seed, diag.text);
    return level;
}

static Level generate(Arena *arena, MapRecipe recipe) {
    return generate_with(arena, recipe, (DepositKinds){TWO_KINDS, COUNT_OF(TWO_KINDS)});
}

static const char *text_of(Arena *arena, Level level) {
    size_t size;
    return level_format(arena, &level, &size);
}

static void check_map(Arena *arena, MapRecipe recipe) {
    ArenaMark mark = arena_mark(arena);
    Level level = generate(arena, recipe);
    level.title = arena_format(arena, "%s, %dx%d for %d", level.title, recipe.width, recipe.depth, recipe.starts);
    assert_true(level.terrain.width == recipe.width && level.terrain.depth == recipe.depth);
    assert_int_equal(fairness_count_starts(&level), recipe.starts);
    assert_playable(arena, &level);
    if (recipe.starts < 8 || recipe.width == recipe.depth) assert_symmetric(&level);
    arena_rewind(arena, mark);
}

static void maps_of_odd_and_oblong_sizes_are_fair_and_playable(void **state) {
    Random random = random_seeded(1);
    for (int32_t starts = GENERATE_MIN_STARTS; starts <= GENERATE_MAX_STARTS; starts++)
        for (int count = 0; count < (starts == 2 ? 10 : 2); count++) {
            int32_t width = generate_least_side(starts) + 16 + random_below(&random, 32);
            int32_t depth = starts == 8 ? width : generate_least_side(starts) + 16 + random_below(&random, 32);
            Land land = (Land)(1 + (count + starts) % (LAND_COAST - 1));
            check_map(*state, (MapRecipe){random_next(&random) % 1000, width, depth, starts, land});
        }
    check_map(*state, (MapRecipe){1, 231, 260, 8, LAND_ANY});
}

static void the_least_size_holds_its_starts(void **state) {
    for (int32_t starts = GENERATE_MIN_STARTS; starts <= GENERATE_MAX_STARTS; starts++) {
        int32_t side = generate_least_side(starts);
        check_map(*state, (MapRecipe){(uint64_t)starts, side, side, starts, LAND_ANY});
    }
}

static void a_seed_always_gives_the_same_text_and_it_reads_back(void **state) {
    const char *text = text_of(*state, generate(*state, (MapRecipe){7, 128, 112, 2, LAND_ANY}));
    assert_string_equal(text_of(*state, generate(*state, (MapRecipe){7, 128, 112, 2, LAND_ANY})), text);
    const char *other = text_of(*state, generate(*state, (MapRecipe){8, 128, 112, 2, LAND_ANY}));
    assert_true(strcmp(strstr(other, "\nsize"), strstr(text, "\nsize")) != 0);

    Level level;
    assert_true(level_parse(*state, "f", text, strlen(text), &level, &(Diag){0}));
    assert_string_equal(text_of(*state, level), text);
}

static int32_t count_tiles(const Terrain *terrain, Material material, bool blocked) {
    int32_t count = 0;
    for (int32_t z = 0; z < terrain->depth; z++)
        for (int32_t x = 0; x < terrain->width; x++)
            count += *grid_at(&terrain->material, x, z) == material && terrain_is_open(terrain, x, z) != blocked;
    return count;
}

static void each_land_has_what_its_name_says(void **state) {
    static const struct {
        Land land;
        Material material;
        bool blocked;
    } MARKS[] = {{LAND_FOREST, MATERIAL_GRASS, true},
                 {LAND_LAKES, MATERIAL_WATER, true},
                 {LAND_RIVER, MATERIAL_WATER, false},
                 {LAND_HIGHLAND, MATERIAL_ROCK, true},
                 {LAND_DESERT, MATERIAL_SAND, false}};
    for (int index = 0; index < COUNT_OF(MARKS); index++) {
        Level level = generate(*state, (MapRecipe){3, 160, 160, 2, MARKS[index].land});
        assert_true(count_tiles(&level.terrain, MARKS[index].material, MARKS[index].blocked) > 500);
        Tile start = tile_at(level.starts[1].at);
        assert_true(*grid_at(&level.terrain.height, start.x, start.z) > 0);
    }
}

static Level generate_for(Arena *arena, MapRecipe recipe, MapTraveller traveller) {
    Level level;
    Diag diag = {0};
    MapGame game = {{TWO_KINDS, COUNT_OF(TWO_KINDS)}, &traveller, .traveller_count = 1};
    if (!generate_level(arena, &recipe, &game, &level, &diag)) fail_msg("seed %d: %s", (int)recipe.seed, diag.text);
    return level;
}

static Grid flood(Arena *arena, const Terrain *terrain, Passability passability, Point from) {
    Grid reached = grid_make(arena, terrain->width, terrain->depth);
    Tile *stack = ARENA_RAW_ARRAY(arena, Tile, terrain->width * terrain->depth + 1);
    stack[0] = tile_at(from);
    for (int32_t count = 1; count;) {
        Tile tile = stack[--count];
        for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
            Tile next = {tile.x + side_step(side).x, tile.z + side_step(side).z};
            if (!terrain_connects_for(terrain, passability, tile.x, tile.z, side) || *grid_at(&reached, next.x, next.z))
                continue;
            *grid_at(&reached, next.x, next.z) = true;
            stack[count++] = next;
        }
    }
    return reached;
}

static bool holds(const Grid *grid, Point at) {
    return *grid_at(grid, tile_at(at).x, tile_at(at).z);
}

static void a_game_may_have_any_deposits_or_none(void **state) {
    static const DepositKind KINDS[] = {
        {"bush", 1, .depth = 1}, {"mine", 3, .depth = 3}, {"well", 2, .depth = 2}, {"quarry", 4, .depth = 3}};
    Level level = generate_with(*state, (MapRecipe){1, 176, 176, 2, LAND_ANY}, (DepositKinds){KINDS, COUNT_OF(KINDS)});
    assert_symmetric(&level);
    for (const DepositKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        int count = 0;
        for (const LevelSpawn *spawn = level.spawns; spawn < level.spawns + level.spawn_count; spawn++) {
            if (strcmp(spawn->type, kind->type) != 0) continue;
            count++;
            assert_int_equal(spawn->at.x % FIXED_ONE, (spawn->turned ? kind->depth : kind->width) % 2 * FIXED_HALF);
            assert_int_equal(spawn->at.z % FIXED_ONE, (spawn->turned ? kind->width : kind->depth) % 2 * FIXED_HALF);
        }
        assert_true(count >= 2);
    }
    assert_int_equal(generate_with(*state, (MapRecipe){1, 96, 96, 2, LAND_ANY}, (DepositKinds){0}).spawn_count, 0);
}

static void what_cannot_be_made_is_refused_with_the_reason(void **state) {
    static const DepositKind HUGE[] = {{"mountain", 6, .depth = 6}};
    static const struct {
        MapRecipe recipe;
        const char *cause;
    } REFUSALS[] = {
        {{0, 300, 300, 1, LAND_ANY}, "2 to 8 starts, not 1"},
        {{0, 300, 300, 9, LAND_ANY}, "2 to 8 starts, not 9"},
        {{0, 300, 95, 2, LAND_ANY}, "300x95 is too small for 2 starts, which need at least 96x96"},
        {{0, 0, -4, 8, LAND_ANY}, "too small for 8 starts"},
        {{0, 200, 1025, 2, LAND_ANY}, "at most 1024 tiles a side"},
        {{0, 96, 96, 2, LAND_COAST}, "need at least 116x116"},
        {{0, 200, 200, 2, LAND_ISLANDS}, "islands need a unit that can cross deep water"},
        {{0, 96, 96, 2, LAND_FOREST}, "no room for 2 starts and their deposits; try a larger size"},
    };
    for (int index = 0; index < COUNT_OF(REFUSALS); index++) {
        Diag diag = {0};
        assert_false(
            generate_level(*state, &REFUSALS[index].recipe, &(MapGame){.deposits = {HUGE, 1}}, &(Level){0}, &diag));
        assert_int_equal(diag.count, 1);
        assert_contains(diag.text, REFUSALS[index].cause);
    }
}

static void a_class_that_shuns_some_ground_still_gets_from_start_to_start(void **state) {
    static const struct {
        Land land;
        TerrainKinds open;
    } CASES[] = {{LAND_RIVER, TERRAIN_DRY},
                 {LAND_DESERT, 1 << TERRAIN_GRASS | 1 << TERRAIN_DIRT},
                 {LAND_HIGHLAND, 1 << TERRAIN_GRASS},
                 {LAND_FOREST, 1 << TERRAIN_DIRT}};
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        MapTraveller cart = {{.open = CASES[i / 2].open}, 2};
        int starts = 2 + i % 2 * 2;
        Level level = generate_for(*state, (MapRecipe){(uint64_t)i, 176, 176, starts, CASES[i / 2].land}, cart);
        assert_symmetric(&level);
        Grid reached = flood(*state, &level.terrain, cart.passability, level.starts[1].at);
        for (int player = 2; player <= starts; player++) assert_true(holds(&reached, level.starts[player].at));
    }
}

static void every_start_has_a_shore_on_one_sea_and_islands_are_apart(void **state) {
    for (int trial = 0; trial < 14; trial++) {
        ArenaMark mark = arena_mark(*state);
        int starts = 2 + trial / 2;
        Land land = trial % 2 ? LAND_ISLANDS : LAND_COAST;
        MapTraveller boat = {{.open = 1U << TERRAIN_DEEP_WATER | (trial % 3 ? 1U << TERRAIN_SHALLOW_WATER : 0)}, 2};
        int32_t side = generate_usual_side(starts, land);
        Level level = generate_for(*state, (MapRecipe){(uint64_t)trial, side, side, starts, land}, boat);
        const Terrain *terrain = &level.terrain;
        assert_symmetric(&level);
        if (land == LAND_COAST) assert_playable(*state, &level);
        Grid sea = flood(*state, terrain, boat.passability, (Point){0, 0});
        for (int player = 1; player <= starts; player++) {
            Grid walked = flood(*state, terrain, PASSABILITY_GROUND, level.starts[player].at);
            assert_int_equal(holds(&walked, level.starts[player % starts + 1].at), land == LAND_COAST);
            int shore = 0;
            for (int32_t z = 0; z < side; z++)
                for (int32_t x = 0; x < side; x++)
                    for (Side way = SIDE_EAST; way <= SIDE_NORTH && *grid_at(&walked, x, z); way++)
                        shore += terrain_is_of(terrain, TERRAIN_DRY, x, z) &&
                                 terrain_edge_is_level(terrain, x, z, way) &&
                                 *grid_at(&sea, x + side_step(way).x, z + side_step(way).z);
            assert_true(shore >= 18);
        }
        arena_rewind(*state, mark);
    }
}

static void own_kinds_take_their_places_and_leave_the_map_as_fair_as_it_was(void **state) {
    enum { MARSH = TERRAIN_FIRST_OWN + TERRAIN_ROLE_COUNT };
    MapGame game = {{TWO_KINDS, COUNT_OF(TWO_KINDS)}, .unfit_for_bases = 1 << MARSH};
    for (int role = 0; role < TERRAIN_ROLE_COUNT; role++) game.kinds_of_role[role] = 1U << (TERRAIN_FIRST_OWN + role);
    game.kinds_of_role[ROLE_GROUND] |= 1 << MARSH;
    MapRecipe recipe = {3, 160, 160, 2, LAND_RIVER};
    Level plain = generate(*state, recipe);
    Level level;
    assert_true(generate_level(*state, &recipe, &game, &level, &(Diag){0}));
    assert_symmetric(&level);
    assert_memory_equal(level.terrain.blocked.bytes, plain.terrain.blocked.bytes, (size_t)160 * 160);
    for (int role = 0; role < TERRAIN_ROLE_COUNT; role++)
        assert_true(count_tiles(&level.terrain, (Material)(MATERIAL_FIRST_OWN + role), role == ROLE_WOODS) > 50);
    Tile start = tile_at(level.starts[1].at);
    for (int32_t z = start.z - 10; z < start.z + 10; z++)
        for (int32_t x = start.x - 10; x < start.x + 10; x++)
            assert_int_not_equal(terrain_kind(&level.terrain, x, z), MARSH);
}

static void deposits_go_to_the_bases_woods_and_shoals_that_they_ask_for(void **state) {
    static const DepositKind OF_BASES[] = {{"bush", 1, 1, .places = {.per_start = 5}},
                                           {"mine", 2, 2, .places = {.per_start = 2, .per_expansion = 3}}};
    static const DepositKind TREE = {"tree", 1, .depth = 1};
    static const DepositKind FISH = {"fish", 1, 1, .stands_on = 1 << TERRAIN_DEEP_WATER};
    static const MapRecipe RECIPES[] = {
        {1, 180, 180, 2, LAND_COAST}, {2, 160, 160, 4, LAND_DESERT}, {3, 192, 192, 3, LAND_LAKES}};
    MapTraveller boat = {{.open = TERRAIN_WATER}, 2};
    MapGame game = {{OF_BASES, 2}, &boat, 1, .trees = {&TREE, 1}, .shoals = {&FISH, 1}};
    for (const MapRecipe *recipe = RECIPES; recipe < RECIPES + COUNT_OF(RECIPES); recipe++) {
        Level level;
        assert_true(generate_level(*state, recipe, &game, &level, &(Diag){0}));
        /* Turns of a third do not map woods onto woods tile by tile. */
        if (recipe->starts != 3) assert_symmetric(&level);
        int bushes = 0;
        int trees_at_home = 0;
        int fish = 0;
        for (const LevelSpawn *spawn = level.spawns; spawn < level.spawns + level.spawn_count; spawn++) {
            Tile tile = tile_at(spawn->at);
            bool is_fish = !strcmp(spawn->type, "fish");
            /* This also fails for a second deposit on a dry tile. */
            assert_true(terrain_is_of(&level.terrain, is_fish ? FISH.stands_on : TERRAIN_DRY, tile.x, tile.z));
            *grid_at(&level.terrain.blocked, tile.x, tile.z) = true;
            fish += is_fish;
            bushes += !strcmp(spawn->type, "bush");
            trees_at_home +=
                !strcmp(spawn->type, "tree") && point_within(spawn->at, level.starts[1].at, 20 * FIXED_ONE);
        }
        assert_int_equal(bushes, 5 * recipe->starts);
        assert_in_range(trees_at_home, 30, 400);
        assert_true(fish >= 4 || recipe->land == LAND_DESERT);
        Grid walked = flood(*state, &level.terrain, PASSABILITY_GROUND, level.starts[1].at);
        assert_true(holds(&walked, level.starts[2].at));
    }
    static const DepositKind TOO_MANY[] = {{"bush", 1, 1, .places = {.per_start = 6}},
                                           {"mine", 2, 2, .places = {.per_start = 5}}};
    Diag diag = {0};
    assert_false(generate_level(*state, RECIPES, &(MapGame){.deposits = {TOO_MANY, 2}}, &(Level){0}, &diag));
    assert_contains(diag.text, "11 deposits at one base");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(maps_of_odd_and_oblong_sizes_are_fair_and_playable),
        SCRATCH_TEST(the_least_size_holds_its_starts),
        SCRATCH_TEST(a_seed_always_gives_the_same_text_and_it_reads_back),
        SCRATCH_TEST(each_land_has_what_its_name_says),
        SCRATCH_TEST(a_game_may_have_any_deposits_or_none),
        SCRATCH_TEST(what_cannot_be_made_is_refused_with_the_reason),
        SCRATCH_TEST(a_class_that_shuns_some_ground_still_gets_from_start_to_start),
        SCRATCH_TEST(every_start_has_a_shore_on_one_sea_and_islands_are_apart),
        SCRATCH_TEST(own_kinds_take_their_places_and_leave_the_map_as_fair_as_it_was),
        SCRATCH_TEST(deposits_go_to_the_bases_woods_and_shoals_that_they_ask_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
