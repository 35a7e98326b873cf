#include "nav/astar.h"
#include "nav/ground.h"
#include "nav/jump_search.h"
#include "nav/line.h"
#include "nav/regions.h"

enum { SEEDS = 24, QUERIES = 40 };

typedef void QueryCheck(Ground *ground, JumpSearch *search, const NavLayer *layer, Tile from, Tile to);

static void for_each_query(QueryCheck *check) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Ground ground;
        JumpSearch search;
        ground_make(&ground, seed);
        jump_search_init(&search, &ground.arena, GROUND_WIDTH, GROUND_DEPTH);
        for (int query = 0; query < QUERIES; query++) {
            const NavLayer *layer = &ground.nav.layers[1 + query % GROUND_SIZES];
            Tile from = ground_open_node(&ground, layer);
            check(&ground, &search, layer, from, ground_open_node(&ground, layer));
        }
        arena_free(&ground.arena);
    }
}

/* Half the width of a unit that fills its layer's nodes, less what a route may cut off at a corner. */
static Fixed half_width_on(const NavLayer *layer) {
    return layer->offset + FIXED_ONE / 12;
}

static void check_cost(Ground *ground, JumpSearch *search, const NavLayer *layer, Tile from, Tile to) {
    uint32_t cost;
    bool found = astar_cost(layer, &ground->arena, from, to, &cost);
    assert_int_equal(jump_search(search, layer, from, to), found);
    assert_int_equal(region_at(layer, from) == region_at(layer, to), found);
    if (found) assert_int_equal(search->cost, cost);
}

static void jump_search_and_regions_agree_with_a_star(void **state) {
    (void)state;
    for_each_query(check_cost);
}

static void check_route(Ground *ground, JumpSearch *search, const NavLayer *layer, Tile from, Tile to) {
    Route route;
    bool found = route_find(search, layer, from, layer_node_centre(layer, to), &route);
    Tile end = route.nodes[route.count - 1];
    assert_true(tile_equal(route.nodes[0], from));
    assert_int_equal(tile_equal(end, to), found);
    int64_t length = 0;
    for (int32_t i = 1; i < route.count; i++) {
        Point a = layer_node_centre(layer, route.nodes[i - 1]);
        Point b = layer_node_centre(layer, route.nodes[i]);
        assert_true(sweep_is_legal(&ground->terrain, a, b, half_width_on(layer)));
        length += point_distance(a, b);
    }
    uint32_t cost;
    assert_true(astar_cost(layer, &ground->arena, from, end, &cost));
    assert_true(length * STRAIGHT_COST <= (int64_t)cost * FIXED_ONE);
}

static void smoothed_routes_are_legal_and_no_longer_than_the_grid_route(void **state) {
    (void)state;
    for_each_query(check_route);
}

static void check_nearest(Ground *ground, JumpSearch *search, const NavLayer *layer, Tile from, Tile to) {
    (void)ground;
    Point goal = tile_centre(to);
    Route route;
    route_find(search, layer, from, goal, &route);
    int64_t reached = point_distance_squared(layer_node_centre(layer, route.nodes[route.count - 1]), goal);
    for (int32_t z = 0; z < GROUND_DEPTH; z++)
        for (int32_t x = 0; x < GROUND_WIDTH; x++)
            if (point_distance_squared(layer_node_centre(layer, (Tile){x, z}), goal) < reached)
                assert_int_not_equal(region_at(layer, (Tile){x, z}), region_at(layer, from));
}

static void a_route_ends_at_the_nearest_place_that_it_can_reach(void **state) {
    (void)state;
    for_each_query(check_nearest);
}

static void check_lines(Ground *ground, JumpSearch *search, const NavLayer *layer, Tile from, Tile to) {
    (void)search;
    Point start = layer_node_centre(layer, from);
    for (Fixed share = FIXED_ONE; share > 16; share /= 2) {
        Point end = point_add(start, point_scale(point_sub(layer_node_centre(layer, to), start), share));
        Point short_of_end = point_sub(end, point_scale(point_unit(point_sub(end, start)), FIXED_ONE));
        bool clear = line_is_clear(layer, start, end, LINE_WIDE);
        if (clear && tile_equal(layer_node_at(layer, end), to) && !point_within(start, end, FIXED_ONE))
            assert_true(sweep_is_legal(&ground->terrain, start, short_of_end, half_width_on(layer)));
        if (clear) assert_true(layer_is_open(layer, layer_node_at(layer, end)));
        if (!clear) assert_false(sweep_is_legal(&ground->terrain, start, end, layer->offset + FIXED_ONE / 3));
    }
}

static void a_line_is_clear_exactly_when_a_unit_can_slide_along_it(void **state) {
    (void)state;
    for_each_query(check_lines);
}

static void an_unreachable_goal_costs_no_search_of_the_region(void **state) {
    (void)state;
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 256, 256);
    for (int32_t i = 0; i < 80 * 80; i++) *grid_at(&terrain.blocked, 10 + i % 80 * 3, 10 + i / 80 * 3) = 1;
    *grid_at(&terrain.height, 5, 5) = 1;
    Nav nav;
    JumpSearch search;
    Route route;
    nav_init(&nav, &arena, &terrain);
    jump_search_init(&search, &arena, 256, 256);
    assert_false(jump_search(&search, &nav.layers[1], (Tile){5, 8}, (Tile){5, 5}));
    int32_t whole_region = search.work;
    assert_false(route_find(&search, &nav.layers[1], (Tile){5, 8}, tile_centre((Tile){5, 5}), &route));
    assert_true(search.work * 100 < whole_region);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jump_search_and_regions_agree_with_a_star),
        cmocka_unit_test(smoothed_routes_are_legal_and_no_longer_than_the_grid_route),
        cmocka_unit_test(a_route_ends_at_the_nearest_place_that_it_can_reach),
        cmocka_unit_test(a_line_is_clear_exactly_when_a_unit_can_slide_along_it),
        cmocka_unit_test(an_unreachable_goal_costs_no_search_of_the_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
