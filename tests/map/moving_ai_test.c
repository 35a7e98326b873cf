#include "map/import/moving_ai.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "type octile\nheight 2\nwidth 4\nmap\n"

static const char MAP[] = HEAD ".GS@\nOTW.\n";
static const char QUERIES[] = "version 1.0\n0\tmaps/two words.map\t4\t2\t0\t1\t3\t0\t3.41\n1 a.map 4 2 2 0 1 1 1.4\n";

static bool parse_map(Arena *arena, const char *text, size_t size, Diag *diag) {
    return moving_ai_parse_map(arena, "f", text, size, &(Terrain){0}, diag);
}

static bool parse_queries(Arena *arena, const char *text, size_t size, Diag *diag) {
    Terrain terrain = terrain_make(arena, 4, 2);
    MovingAiQuery *queries;
    return moving_ai_parse_queries(arena, "f", text, size, &terrain, &queries, &(int32_t){0}, diag);
}

static void only_ground_and_swamp_are_open_however_the_map_was_saved(void **state) {
    (void)state;
    Arena arena = {0};
    for (int style = 0; style < STYLE_COUNT; style++) {
        const char *text = text_restyle(&arena, MAP, (TextStyle)style);
        Terrain terrain;
        assert_true(moving_ai_parse_map(&arena, "f", text, strlen(text), &terrain, &(Diag){0}));
        assert_true(terrain.width == 4 && terrain.depth == 2);
        assert_memory_equal(grid_at(&terrain.blocked, 0, 0), "\0\0\0\1", 4);
        assert_memory_equal(grid_at(&terrain.blocked, 0, 1), "\1\1\1\0", 4);
        assert_memory_equal(grid_at(&terrain.material, 0, 1),
                            ((uint8_t[]){MATERIAL_ROCK, MATERIAL_GRASS, MATERIAL_WATER}), 3);
    }
    arena_free(&arena);
}

static void a_broken_map_names_its_place_and_cause(void **state) {
    (void)state;
    static const Error ERRORS[] = {
        {"MYRIAD_LEVEL 1\n", "f:1:1", "`type octile`"},
        {"type octile\nheight 2\n", "f:2:1", "`width N`"},
        {"type octile\nheight 99999\nwidth 99999\nmap\n", "f:2:8", "from 1 to 2048"},
        {HEAD "....\n", "f:5:1", "ends after 1 rows"},
        {HEAD "....\n..?.\n", "f:6:3", "`?` is not a tile"},
        {HEAD "....\n...\n", "f:6:4", "3 tiles long"},
        {HEAD "....\n....\n....\n", "f:7:1", "more rows"},
    };
    assert_errors(parse_map, ERRORS, COUNT_OF(ERRORS));
}

static void queries_take_tabs_or_spaces_and_a_name_with_a_space(void **state) {
    (void)state;
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 4, 2);
    MovingAiQuery *queries;
    int32_t count;
    assert_true(moving_ai_parse_queries(&arena, "f", QUERIES, strlen(QUERIES), &terrain, &queries, &count, &(Diag){0}));
    assert_int_equal(count, 2);
    assert_memory_equal(queries, ((MovingAiQuery[]){{{0, 1}, {3, 0}}, {{2, 0}, {1, 1}}}), 2 * sizeof *queries);
    arena_free(&arena);
}

static void a_query_for_another_map_or_off_this_one_is_refused(void **state) {
    (void)state;
    static const Error ERRORS[] = {
        {"0 a 4 2 0 0 1 1 1\n", "f:1:1", "`version 1`"},
        {"version 1\n0 a 2 4 0 0 1 1 1\n", "f:2:5", "for a map of 2 by 4"},
        {"version 1\n0 a 4 2 4 0 1 1 1\n", "f:2:9", "from 0 to 3"},
        {"version 1\n0 a 4 2 0 0 1 2 1\n", "f:2:15", "from 0 to 1"},
        {"version 1\n0 a 4 2 0 0 1\n", "f:2:1", "this has 7"},
    };
    assert_errors(parse_queries, ERRORS, COUNT_OF(ERRORS));
}

static void damaged_maps_and_queries_are_explained(void **state) {
    (void)state;
    assert_damage_is_explained(parse_map, MAP);
    assert_damage_is_explained(parse_queries, QUERIES);
}

static void every_query_on_a_starcraft_map_joins_two_open_tiles(void **state) {
    Arena *arena = *state;
    const char *data = getenv("MYRIAD_TEST_DATA");
    if (!data) skip();
    const char *map = scratch_read(arena, arena_format(arena, "%s/grids/Aurora.map", data));
    const char *scen = scratch_read(arena, arena_format(arena, "%s/grids/Aurora.map.scen", data));
    Terrain terrain;
    MovingAiQuery *queries;
    int32_t count;
    assert_true(moving_ai_parse_map(arena, "f", map, strlen(map), &terrain, &(Diag){0}));
    assert_true(moving_ai_parse_queries(arena, "f", scen, strlen(scen), &terrain, &queries, &count, &(Diag){0}));
    assert_true(terrain.width == 1024 && terrain.depth == 768 && count > 1000);
    for (const MovingAiQuery *query = queries; query < queries + count; query++)
        assert_true(terrain_is_open(&terrain, query->start.x, query->start.z) &&
                    terrain_is_open(&terrain, query->goal.x, query->goal.z));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_ground_and_swamp_are_open_however_the_map_was_saved),
        cmocka_unit_test(a_broken_map_names_its_place_and_cause),
        cmocka_unit_test(queries_take_tabs_or_spaces_and_a_name_with_a_space),
        cmocka_unit_test(a_query_for_another_map_or_off_this_one_is_refused),
        cmocka_unit_test(damaged_maps_and_queries_are_explained),
        SCRATCH_TEST(every_query_on_a_starcraft_map_joins_two_open_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
