#include "nav/astar.h"
#include "nav/flow_field.h"
#include "nav/ground.h"
#include "nav/patches.h"
#include "nav/regions.h"

static FlowField start_field(Arena *arena, const NavLayer *layer, FlowRequest request) {
    FlowField field;
    flow_field_init(&field, arena, layer->patches.usual_capacity);
    flow_field_start(&field, layer, &request);
    return field;
}

static FlowRequest request_at_random(Ground *ground, const NavLayer *layer) {
    Tile goal = ground_open_node(ground, layer);
    return (FlowRequest){goal, tile_centre(ground_open_node(ground, layer)), 4 * FIXED_ONE};
}

/* The length of a walk from corner to corner, each leg of which must be legal. */
static int64_t walk(const Ground *ground, FlowField *field, Point at) {
    const NavLayer *layer = field->layer;
    int64_t length = 0;
    for (int leg = 0; !tile_equal(layer_node_at(layer, at), field->request.goal); leg++) {
        assert_true(leg < 200);
        int32_t patch = patches_at(&layer->patches, layer_node_at(layer, at));
        flow_field_grow(field, patch, INT32_MAX);
        assert_true(flow_step(field, patch)->settled);
        Point next = flow_corner(field, patch, at).at;
        assert_true(sweep_is_legal(&ground->terrain, at, next, int_max(layer->offset - FIXED_ONE / 16, 0)));
        length += point_distance(at, next);
        at = next;
    }
    return length;
}

static void corners_lead_to_the_goal_by_nearly_the_shortest_way(void **state) {
    (void)state;
    int64_t walked = 0;
    int64_t shortest = 0;
    for (int seed = 0; seed < 120; seed++) {
        Ground ground;
        ground_make(&ground, seed);
        const NavLayer *layer = &ground.nav.layers[1 + seed % GROUND_SIZES];
        FlowField field = start_field(&ground.arena, layer, request_at_random(&ground, layer));
        for (int start = 0; start < 20; start++) {
            Tile from = ground_open_node(&ground, layer);
            uint32_t cost;
            if (!astar_cost(layer, &ground.arena, from, field.request.goal, &cost)) continue;
            walked += walk(&ground, &field, layer_node_centre(layer, from));
            shortest += (int64_t)cost * FIXED_ONE / STRAIGHT_COST;
        }
        arena_free(&ground.arena);
    }
    print_message("walked %.3f of the grid routes\n", (double)walked / (double)shortest);
    assert_true(shortest > 0 && walked * 100 < shortest * 106);
}

static void a_field_fixed_after_each_change_equals_one_flooded_cold(void **state) {
    (void)state;
    int32_t kept = 0;
    for (int seed = 0; seed < 24; seed++) {
        Ground ground;
        ground_make(&ground, seed);
        const NavLayer *layer = &ground.nav.layers[1 + seed % GROUND_SIZES];
        FlowField field = start_field(&ground.arena, layer, request_at_random(&ground, layer));
        if (seed % 2) {
            FlowRequest request = field.request;
            flow_field_init_small(&field, &ground.arena);
            flow_field_start(&field, layer, &request);
        }
        FlowField cold = start_field(&ground.arena, layer, field.request);
        for (int change = 0; change < 20; change++) {
            TileBox tiles = ground_change(&ground);
            flow_field_forget(&field, nav_changed_sectors(layer, tiles));
            flow_field_start(&cold, layer, &field.request);
            nav_update(&ground.nav, tiles);
            kept += field.settled_count;
            flow_field_grow(&field, NO_PATCH, random_below(&ground.random, 120));
            assert_int_equal(flow_field_grow(&cold, NO_PATCH, field.settled_count), field.settled_count);
            for (int32_t patch = 0; patch < layer->patches.end; patch++) {
                FlowStep a = *flow_step(&field, patch);
                FlowStep b = *flow_step(&cold, patch);
                assert_int_equal(a.settled, b.settled);
                if (a.settled)
                    assert_true(a.cost == b.cost && a.next == b.next && a.anchor == b.anchor && a.point == b.point &&
                                a.bends == b.bends);
            }
        }
        arena_free(&ground.arena);
    }
    assert_true(kept > 1000);
}

static void a_flood_covers_little_but_the_ground_between_army_and_goal(void **state) {
    (void)state;
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 512, 512);
    grid_fill(&terrain.blocked, (TileBox){250, 230, 252, 280}, 1);
    Nav nav;
    nav_init(&nav, &arena, &terrain);
    const NavLayer *layer = &nav.layers[1];
    FlowField field =
        start_field(&arena, layer, (FlowRequest){{400, 256}, tile_centre((Tile){100, 256}), 8 * FIXED_ONE});
    int32_t patch = patches_at(&layer->patches, (Tile){100, 256});
    assert_int_equal(flow_field_grow(&field, patch, 10), 10);
    flow_field_grow(&field, patch, INT32_MAX);
    assert_true(flow_step(&field, patch)->settled);
    assert_true(field.settled_count < 64 * 64 / 8);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_lead_to_the_goal_by_nearly_the_shortest_way),
        cmocka_unit_test(a_field_fixed_after_each_change_equals_one_flooded_cold),
        cmocka_unit_test(a_flood_covers_little_but_the_ground_between_army_and_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
