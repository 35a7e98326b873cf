#include "base/random.h"
#include "map/fairness.h"
#include "map/generator/generate.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

static const DepositKind TWO_KINDS[] = {{"ore", 2}, {"gem", 2}};

static Level generate_with(Arena *arena, MapRecipe recipe, DepositKinds kinds) {
    Level level;
    Diag diag = {0};
    if (!generate_level(arena, &recipe, kinds, &level, &diag)) fail_msg("seed %d: %s", (int)recipe.seed, diag.text);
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
            Land land = (Land)(1 + (count + starts) % (LAND_COUNT - 1));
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

static void a_game_may_have_any_deposits_or_none(void **state) {
    static const DepositKind KINDS[] = {{"bush", 1}, {"mine", 3}, {"well", 2}, {"quarry", 4}};
    Level level = generate_with(*state, (MapRecipe){1, 176, 176, 2, LAND_ANY}, (DepositKinds){KINDS, COUNT_OF(KINDS)});
    assert_symmetric(&level);
    for (const DepositKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        int count = 0;
        for (const LevelSpawn *spawn = level.spawns; spawn < level.spawns + level.spawn_count; spawn++) {
            if (strcmp(spawn->type, kind->type) != 0) continue;
            count++;
            assert_int_equal(spawn->at.x % FIXED_ONE, kind->footprint % 2 * FIXED_HALF);
            assert_int_equal(spawn->at.z % FIXED_ONE, kind->footprint % 2 * FIXED_HALF);
        }
        assert_true(count >= 2);
    }
    assert_int_equal(generate_with(*state, (MapRecipe){1, 96, 96, 2, LAND_ANY}, (DepositKinds){0}).spawn_count, 0);
}

static void what_cannot_be_made_is_refused_with_the_reason(void **state) {
    static const DepositKind HUGE[] = {{"mountain", 6}};
    static const struct {
        MapRecipe recipe;
        const char *cause;
    } REFUSALS[] = {
        {{0, 300, 300, 1, LAND_ANY}, "2 to 8 starts, not 1"},
        {{0, 300, 300, 9, LAND_ANY}, "2 to 8 starts, not 9"},
        {{0, 300, 95, 2, LAND_ANY}, "300x95 is too small for 2 starts, which need at least 96x96"},
        {{0, 0, -4, 8, LAND_ANY}, "too small for 8 starts"},
        {{0, 200, 1025, 2, LAND_ANY}, "at most 1024 tiles a side"},
        {{0, 96, 96, 2, LAND_FOREST}, "no room for 2 starts and their deposits; try a larger size"},
    };
    for (int index = 0; index < COUNT_OF(REFUSALS); index++) {
        Diag diag = {0};
        assert_false(generate_level(*state, &REFUSALS[index].recipe, (DepositKinds){HUGE, 1}, &(Level){0}, &diag));
        assert_int_equal(diag.count, 1);
        assert_contains(diag.text, REFUSALS[index].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(maps_of_odd_and_oblong_sizes_are_fair_and_playable),
        SCRATCH_TEST(the_least_size_holds_its_starts),
        SCRATCH_TEST(a_seed_always_gives_the_same_text_and_it_reads_back),
        SCRATCH_TEST(each_land_has_what_its_name_says),
        SCRATCH_TEST(a_game_may_have_any_deposits_or_none),
        SCRATCH_TEST(what_cannot_be_made_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
