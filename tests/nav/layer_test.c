#include "nav/ground.h"
#include "nav/patches.h"
#include "nav/regions.h"

static bool unit_fits(const Ground *ground, const NavLayer *layer, Tile from, Tile to) {
    return sweep_is_legal(&ground->terrain, layer_node_centre(layer, from), layer_node_centre(layer, to),
                          layer->size * FIXED_HALF - 1);
}

static void a_move_is_allowed_exactly_where_the_whole_unit_fits(void **state) {
    (void)state;
    for (int seed = 3; seed < 8; seed += 2) {
        Ground ground;
        ground_make(&ground, seed);
        const NavLayer *layer = &ground.nav.layers[1 + seed % GROUND_SIZES];
        for (int32_t z = 0; z < GROUND_DEPTH; z++)
            for (int32_t x = 0; x < GROUND_WIDTH; x++) {
                Tile node = {x, z};
                assert_int_equal(layer_is_open(layer, node), unit_fits(&ground, layer, node, node));
                for (int direction = 0; direction < DIRECTIONS; direction++)
                    assert_int_equal(moves_allow(*grid_at(&layer->moves, x, z), direction),
                                     unit_fits(&ground, layer, node, tile_step(node, direction)));
            }
        arena_free(&ground.arena);
    }
}

static void assert_same_bits(const BitGrid *a, const BitGrid *b) {
    assert_memory_equal(a->words, b->words, (size_t)bit_grid_word_count(a) * sizeof *a->words);
}

static void assert_same_layer(Arena *arena, const NavLayer *updated, const NavLayer *fresh) {
    for (int side = 0; side < 4; side++) assert_same_bits(&updated->stops[side], &fresh->stops[side]);
    /* Labels may differ, but must pair off. */
    int32_t *as_fresh = ARENA_ARRAY(arena, int32_t, updated->patches.last_region + 1);
    int32_t *as_updated = ARENA_ARRAY(arena, int32_t, fresh->patches.last_region + 1);
    for (int32_t z = 0; z < GROUND_DEPTH; z++) {
        assert_memory_equal(grid_at(&updated->moves, 0, z), grid_at(&fresh->moves, 0, z), GROUND_WIDTH);
        assert_memory_equal(grid_at(&updated->leads, 0, z), grid_at(&fresh->leads, 0, z), GROUND_WIDTH);
        assert_memory_equal(grid_at(&updated->room, 0, z), grid_at(&fresh->room, 0, z), GROUND_WIDTH);
        for (int32_t x = 0; x < GROUND_WIDTH; x++) {
            if (!layer_is_open(fresh, (Tile){x, z})) continue;
            const Patch *a = &updated->patches.all[patches_at(&updated->patches, (Tile){x, z})];
            const Patch *b = &fresh->patches.all[patches_at(&fresh->patches, (Tile){x, z})];
            assert_true(a->nodes == b->nodes && tile_equal(patch_node(a), patch_node(b)));
            assert_memory_equal(a->exits, b->exits, sizeof a->exits);
            if (!as_fresh[a->region]) as_fresh[a->region] = b->region;
            if (!as_updated[b->region]) as_updated[b->region] = a->region;
            assert_true(as_fresh[a->region] == b->region && as_updated[b->region] == a->region);
        }
    }
}

static void layers_updated_for_footprints_equal_layers_built_with_them_as_walls(void **state) {
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        Ground ground;
        ground_make(&ground, seed);
        for (int change = 0; change < 30; change++) {
            nav_update(&ground.nav, ground_change(&ground));
            Arena arena = {0};
            Terrain walled = ground.terrain;
            walled.blocked = grid_make(&arena, GROUND_WIDTH, GROUND_DEPTH);
            for (int32_t z = 0; z < GROUND_DEPTH; z++)
                for (int32_t x = 0; x < GROUND_WIDTH; x++)
                    *grid_at(&walled.blocked, x, z) =
                        !terrain_is_open(&ground.terrain, x, z) || bit_grid_get(&ground.nav.footprints, x, z);
            Nav fresh;
            nav_init(&fresh, &arena, &walled);
            for (int size = 1; size <= GROUND_SIZES; size++) {
                nav_add_layer(&fresh, &arena, size);
                assert_same_layer(&arena, &ground.nav.layers[size], &fresh.layers[size]);
            }
            arena_free(&arena);
        }
        arena_free(&ground.arena);
    }
}

static void a_footprint_that_splits_nothing_relabels_no_distant_region(void **state) {
    (void)state;
    Arena arena = {0};
    Terrain terrain = terrain_make(&arena, 128, 128);
    Nav nav;
    nav_init(&nav, &arena, &terrain);
    Patches *patches = &nav.layers[1].patches;
    patches->all[0].region = 77;
    bit_grid_put(&nav.footprints, 90, 90, true);
    nav_update(&nav, (TileBox){90, 90, 91, 91});
    assert_int_equal(patches->all[0].region, 77);
    assert_int_equal(region_at(&nav.layers[1], (Tile){91, 90}), region_at(&nav.layers[1], (Tile){20, 20}));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_allowed_exactly_where_the_whole_unit_fits),
        cmocka_unit_test(layers_updated_for_footprints_equal_layers_built_with_them_as_walls),
        cmocka_unit_test(a_footprint_that_splits_nothing_relabels_no_distant_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
