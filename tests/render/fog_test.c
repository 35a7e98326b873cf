#include "render/stage.h"
#include "render/terrain/fog.h"

#define FRAME_SECONDS (1.0 / 30)

static void reveal(const BitGrid *grid, int32_t x0, int32_t x1, bool value) {
    for (int32_t z = 0; z < grid->depth; z++)
        for (int32_t x = x0; x < x1; x++) bit_grid_put(grid, x, z, value);
}

/* As the shader works it out. */
static int clarity(const Fog *fog, int32_t x, double seconds) {
    FogTexel texel = fog->texels[grid_index(&fog->sharp, x, STAGE_DEPTH - 1)];
    return (int)glm_lerp(texel.was, texel.will_be, fog_blend(fog, seconds));
}

static void fog_has_three_states_and_soft_edges(void **state) {
    Stage *stage = *state;
    Fog fog = fog_make(&stage->arena, STAGE_WIDTH, STAGE_DEPTH);
    reveal(&stage->view.explored, 0, 40, true);
    reveal(&stage->view.visible, 0, 20, true);
    fog_update(&fog, &stage->view, 0);
    assert_true(fog.changed);
    assert_int_equal(clarity(&fog, 10, 0), 255);
    assert_in_range(clarity(&fog, 30, 0), 40, 140);
    assert_int_equal(clarity(&fog, 50, 0), 0);
    for (int32_t x = 17; x < 22; x++) assert_true(clarity(&fog, x, 0) > clarity(&fog, x + 1, 0));

    fog.changed = false;
    for (int frame = 0; frame < 60; frame++) fog_update(&fog, &stage->view, frame * FRAME_SECONDS);
    assert_false(fog.changed);
}

static void a_tile_lights_at_once_and_holds_before_it_fades(void **state) {
    Stage *stage = *state;
    Fog fog = fog_make(&stage->arena, STAGE_WIDTH, STAGE_DEPTH);
    fog_update(&fog, &stage->view, 0);
    reveal(&stage->view.visible, 0, 20, true);
    fog_update(&fog, &stage->view, 1);
    assert_int_equal(clarity(&fog, 10, 1), 255);

    reveal(&stage->view.visible, 0, 20, false);
    int last = 255;
    for (int frame = 1; frame < 60; frame++) {
        double since = frame * FRAME_SECONDS;
        fog_update(&fog, &stage->view, 1 + since);
        int now = clarity(&fog, 10, 1 + since);
        assert_in_range(last - now, 0, since < FOG_HOLD_SECONDS ? 0 : 20);
        last = now;
    }
    assert_int_equal(last, 0);
}

static void a_tile_that_flickers_in_and_out_of_sight_stays_lit(void **state) {
    Stage *stage = *state;
    Fog fog = fog_make(&stage->arena, STAGE_WIDTH, STAGE_DEPTH);
    for (int frame = 0; frame < 200; frame++) {
        reveal(&stage->view.visible, 0, 20, frame % 9 == 0);
        fog_update(&fog, &stage->view, frame * FRAME_SECONDS);
        assert_int_equal(clarity(&fog, 10, frame * FRAME_SECONDS), 255);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(fog_has_three_states_and_soft_edges),
        STAGE_TEST(a_tile_lights_at_once_and_holds_before_it_fades),
        STAGE_TEST(a_tile_that_flickers_in_and_out_of_sight_stays_lit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
