#include "nav/formation_slots.h"
#include "nav/ground.h"
#include "nav/regions.h"

#include <math.h>

static void slots_are_reachable_legal_and_apart(void **state) {
    (void)state;
    static const Fixed RADII[] = {200, 384, 520, 768, 1200};
    for (int seed = 0; seed < 30; seed++) {
        Ground ground;
        FormationGround formation_ground;
        ground_make(&ground, seed * 8 + seed % 3);
        formation_ground_init(&formation_ground, &ground.arena, GROUND_WIDTH, GROUND_DEPTH);
        Fixed radius = RADII[seed % COUNT_OF(RADII)];
        Point slots[60];
        FormationRequest request = {&ground.nav.layers[nav_size_for(radius)], radius, COUNT_OF(slots)};
        Tile centre = ground_open_node(&ground, request.layer);
        bool has_room = formation_slots_around(&formation_ground, &request, centre, slots) > 3 * FIXED_ONE &&
                        !point_equal(slots[0], slots[59]);
        for (int i = 0; i < request.count; i++) {
            assert_int_equal(region_at(request.layer, layer_node_at(request.layer, slots[i])),
                             region_at(request.layer, centre));
            assert_true(sweep_is_legal(&ground.terrain, slots[i], slots[i], radius * 2 / 3));
            for (int j = 0; j < i && has_room; j++)
                assert_true(point_equal(slots[i], slots[j]) || !point_within(slots[i], slots[j], radius * 8 / 5));
        }
        arena_free(&ground.arena);
    }
}

static void slots_keep_to_the_goals_side_of_a_wall(void **state) {
    (void)state;
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 60, 60);
    grid_fill(&terrain.blocked, (TileBox){30, 5, 31, 55}, 1);
    Nav nav;
    FormationGround ground;
    nav_init(&nav, &arena, &terrain);
    formation_ground_init(&ground, &arena, 60, 60);
    Point slots[300];
    formation_slots_around(&ground, &(FormationRequest){&nav.layers[1], 384, COUNT_OF(slots)}, (Tile){31, 30}, slots);
    for (int i = 0; i < COUNT_OF(slots); i++) {
        assert_true(slots[i].x > 31 * FIXED_ONE);
        for (int j = 0; j < i; j++) assert_false(point_within(slots[i], slots[j], FIXED_ONE - 1));
    }
    arena_free(&arena);
}

static void a_line_that_is_far_too_short_for_an_army_grows(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 200, 200);
    Nav nav;
    nav_init(&nav, &arena, &terrain);
    FormationGround ground;
    formation_ground_init(&ground, &arena, 200, 200);
    FormationRequest request = {&nav.layers[1], 384, 3000};
    Point *slots = ARENA_ARRAY(&arena, Point, request.count);
    formation_slots_in_line(&ground, &request, (Tile){0, 0}, tile_centre((Tile){100, 100}),
                            tile_centre((Tile){104, 100}), (Point){0, FIXED_ONE}, slots);
    for (int32_t i = 0; i < request.count; i++)
        for (int32_t j = int_max(i - 100, 0); j < i; j++)
            assert_false(point_within(slots[i], slots[j], FIXED_ONE * 9 / 10));
}

static void a_line_out_in_a_lake_does_not_pile_its_army_on_the_shore(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 200, 200);
    grid_fill(&terrain.blocked, (TileBox){0, 100, 200, 200}, 1);
    Nav nav;
    FormationGround ground;
    nav_init(&nav, &arena, &terrain);
    formation_ground_init(&ground, &arena, 200, 200);
    FormationRequest request = {&nav.layers[1], 384, 3000};
    Point *slots = ARENA_ARRAY(&arena, Point, request.count);
    formation_slots_in_line(&ground, &request, (Tile){0, 0}, tile_centre((Tile){50, 120}),
                            tile_centre((Tile){150, 120}), (Point){0, FIXED_ONE}, slots);
    Grid counts = grid_make(&arena, 200, 100);
    for (int32_t i = 0; i < request.count; i++) {
        Tile tile = tile_at(slots[i]);
        assert_true(grid_contains(&counts, tile.x, tile.z));
        assert_in_range(++*grid_at(&counts, tile.x, tile.z), 1, 3);
    }
}

/* The least distance between two units that set off together and arrive together. */
static double closest_approach(Point place_a, Point slot_a, Point place_b, Point slot_b) {
    Point apart = point_sub(place_a, place_b);
    Point change = point_sub(point_sub(slot_a, slot_b), apart);
    double time = fmin(fmax(-(double)point_dot(apart, change) / ((double)point_dot(change, change) + 1), 0), 1);
    return hypot(apart.x + time * change.x, apart.z + time * change.z) / FIXED_ONE;
}

static void assigned_units_do_not_run_into_each_other(void **state) {
    (void)state;
    static const Tile BLOCKS[] = {{6, 6}, {30, 1}, {3, 40}, {14, 14}, {40, 50}};
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 200, 200);
    Nav nav;
    FormationGround ground;
    nav_init(&nav, &arena, &terrain);
    formation_ground_init(&ground, &arena, 200, 200);
    for (int block = 0; block < COUNT_OF(BLOCKS); block++) {
        int32_t count = BLOCKS[block].x * BLOCKS[block].z;
        Point *places = ARENA_ARRAY(&arena, Point, count);
        Point *slots = ARENA_ARRAY(&arena, Point, count);
        for (int32_t i = 0; i < count; i++) places[i] = tile_centre((Tile){i % BLOCKS[block].x, i / BLOCKS[block].x});
        formation_slots_around(&ground, &(FormationRequest){&nav.layers[1], 384, count}, (Tile){150, 90}, slots);
        assignment_solve(&arena, &(Executor){0}, places, slots, count);
        int32_t meetings = 0;
        for (int32_t a = 0; a < count; a++)
            for (int32_t b = 0; b < a; b++) {
                assert_false(point_equal(slots[a], slots[b]));
                meetings += closest_approach(places[a], slots[a], places[b], slots[b]) < 0.375;
            }
        assert_in_range(meetings, 0, count <= 100 ? 0 : count / 20);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_are_reachable_legal_and_apart),
        cmocka_unit_test(slots_keep_to_the_goals_side_of_a_wall),
        cmocka_unit_test(a_line_that_is_far_too_short_for_an_army_grows),
        cmocka_unit_test(a_line_out_in_a_lake_does_not_pile_its_army_on_the_shore),
        cmocka_unit_test(assigned_units_do_not_run_into_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
