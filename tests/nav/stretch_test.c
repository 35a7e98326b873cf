#include "nav/ground.h"
#include "nav/line.h"
#include "nav/regions.h"
#include "nav/stretch.h"

enum { SEEDS = 12, QUERIES = 24, SIDE = 300, NODES = 7 };

typedef struct Searches {
    JumpSearch jump;
    DistrictSearch outline;
} Searches;

static void searches_init(Searches *searches, Arena *arena, const Terrain *terrain) {
    jump_search_init(&searches->jump, arena, terrain->width, terrain->depth);
    district_search_init(&searches->outline, arena, terrain->width, terrain->depth);
}

/* Walks stretch by stretch. Returns how far, in the costs of steps. */
static double walk(Searches *searches, const NavLayer *layer, Tile from, Tile to, int32_t whole_work, double longest) {
    StretchRequest request = {from, layer_node_centre(layer, to), NODES, whole_work, 0};
    double length = 0;
    while (!tile_equal(request.from, to)) {
        Stretch stretch = stretch_find(&searches->jump, &searches->outline, layer, &request);
        assert_true(stretch.reaches && stretch.route.count > 1);
        for (int32_t i = 1; i < int_min(stretch.route.count, NODES); i++) {
            Point a = layer_node_centre(layer, request.from);
            Point b = layer_node_centre(layer, stretch.route.nodes[i]);
            assert_true(line_is_clear(layer, a, b, LINE_NARROW));
            length += (double)point_distance(a, b) * STRAIGHT_COST / FIXED_ONE;
            request.from = stretch.route.nodes[i];
        }
        request.via = stretch.via;
        assert_true(length <= longest);
    }
    return length;
}

static Tile node_at_random(Random *random, const NavLayer *layer, const Tile *within) {
    TileBox box = box_at_random(random, SIDE, SIDE, 1);
    Tile node;
    assert_true(region_nearest_node(layer, within, tile_centre((Tile){box.x0, box.z0}), &node));
    return node;
}

static void stretches_lead_to_the_goal_by_nearly_the_shortest_way(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Arena arena = {0};
        Random random = random_seeded((uint64_t)seed);
        Terrain terrain = terrain_at_random(&arena, &random, SIDE, SIDE, 20 + seed / 2 * 60);
        for (int32_t i = 0; seed % 2 && i < SIDE * SIDE; i++)
            *grid_at(&terrain.blocked, i % SIDE, i / SIDE) |= random_below(&random, 100) < 30 - 2 * seed;
        Nav nav;
        Searches searches;
        nav_init(&nav, &arena, &terrain);
        searches_init(&searches, &arena, &terrain);
        const NavLayer *layer = &nav.layers[1];
        double walked = 0;
        double shortest = 0;
        for (int query = 0; query < QUERIES; query++) {
            Tile from = node_at_random(&random, layer, NULL);
            Tile to = node_at_random(&random, layer, &from);
            assert_true(jump_search(&searches.jump, layer, from, to));
            double cost = searches.jump.cost;
            walked += walk(&searches, layer, from, to, query % 3 ? 1 : 40000, 1.1 * cost + 32 * STRAIGHT_COST);
            shortest += cost;
        }
        assert_true(walked < 1.06 * shortest);
        arena_free(&arena);
    }
}

typedef struct Work {
    int32_t quick, exact;
} Work;

/* Adds the work of one random query, whose quick route may be `slack` times as long as the shortest. */
static void search_both_ways(JumpSearch *search, const NavLayer *layer, Random *random, double slack, Work *work) {
    Tile from = node_at_random(random, layer, NULL);
    Tile to = node_at_random(random, layer, &from);
    assert_true(jump_search(search, layer, from, to));
    uint32_t shortest = search->cost;
    work->exact += search->work;
    assert_true(route_between(search, layer, from, to, INT32_MAX, &(Route){0}));
    assert_true(search->cost <= shortest * slack);
    work->quick += search->work;
}

static void a_route_among_scattered_rocks_is_nearly_the_shortest_for_a_fraction_of_the_work(void **state) {
    (void)state;
    Arena arena = {0};
    Random random = random_seeded(1);
    Terrain terrain = terrain_make(&arena, SIDE, SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++)
        *grid_at(&terrain.blocked, i % SIDE, i / SIDE) = random_below(&random, 100) < 20;
    Nav nav;
    Searches searches;
    nav_init(&nav, &arena, &terrain);
    searches_init(&searches, &arena, &terrain);
    Work work = {0};
    for (int query = 0; query < QUERIES; query++)
        search_both_ways(&searches.jump, &nav.layers[1], &random, 1.04, &work);
    assert_in_range(3 * work.quick, 0, work.exact);
    arena_free(&arena);
}

/* Long walls with a gap at alternate ends, and rocks that give an exact search many corners to try. */
static Terrain winding_terrain(Arena *arena, Random *random) {
    Terrain terrain = terrain_make(arena, SIDE, SIDE);
    for (int32_t z = 0; z < SIDE; z++)
        for (int32_t x = 0; x < SIDE; x++)
            *grid_at(&terrain.blocked, x, z) =
                (z % 100 == 99 && (z % 200 == 99 ? x < SIDE - 40 : x > 40)) || random_below(random, 400) == 0;
    return terrain;
}

static void landmarks_halve_the_work_round_walls_and_hold_as_footprints_are_placed(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    Random random = random_seeded(1);
    Terrain terrain = winding_terrain(&arena, &random);
    Nav nav;
    Searches searches;
    nav_init(&nav, &arena, &terrain);
    searches_init(&searches, &arena, &terrain);
    Work work = {0};
    for (int query = 0; query < 4 * QUERIES; query++) {
        nav_set_footprint(&nav, box_at_random(&random, SIDE, SIDE, 8), true);
        search_both_ways(&searches.jump, &nav.layers[1], &random, 1.02, &work);
    }
    assert_in_range(2 * work.quick, 0, work.exact);
}

static void districts_kept_through_changes_give_the_outlines_of_new_ones(void **state) {
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        Ground ground;
        DistrictSearch kept;
        DistrictSearch fresh;
        ground_make(&ground, seed);
        district_search_init(&kept, &ground.arena, GROUND_WIDTH, GROUND_DEPTH);
        district_search_init(&fresh, &ground.arena, GROUND_WIDTH, GROUND_DEPTH);
        for (int change = 0; change < QUERIES; change++) {
            nav_update(&ground.nav, ground_change(&ground));
            const NavLayer *layer = &ground.nav.layers[1];
            Tile from = ground_open_node(&ground, layer);
            Tile to;
            region_nearest_node(layer, &from, tile_centre(ground_open_node(&ground, layer)), &to);
            Nav rebuilt;
            nav_init(&rebuilt, &ground.arena, &ground.terrain);
            rebuilt.footprints = ground.nav.footprints;
            nav_update(&rebuilt, (TileBox){0, 0, GROUND_WIDTH, GROUND_DEPTH});
            district_search_reset(&fresh, false);
            assert_false(district_search(&fresh, &rebuilt.layers[1], from, to));
            district_search_reset(&fresh, true);
            district_search_reset(&kept, true);
            district_search(&kept, layer, from, to);
            district_search_reset(&kept, false);
            assert_true(district_search(&kept, layer, from, to));
            district_search(&fresh, &rebuilt.layers[1], from, to);
            assert_int_equal(kept.work, fresh.work);
            assert_int_equal(kept.entry_count, fresh.entry_count);
            assert_memory_equal(kept.entries, fresh.entries, (size_t)kept.entry_count * sizeof(Tile));
        }
        arena_free(&ground.arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stretches_lead_to_the_goal_by_nearly_the_shortest_way),
        cmocka_unit_test(a_route_among_scattered_rocks_is_nearly_the_shortest_for_a_fraction_of_the_work),
        cmocka_unit_test(landmarks_halve_the_work_round_walls_and_hold_as_footprints_are_placed),
        cmocka_unit_test(districts_kept_through_changes_give_the_outlines_of_new_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
