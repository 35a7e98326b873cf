#include "render/fog.h"
#include "render/stage.h"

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
    assert_true(fog_update(&fog, &stage->view, 0));
    assert_int_equal(clarity(&fog, 10, 0), 255);
    assert_in_range(clarity(&fog, 30, 0), 40, 140);
    assert_int_equal(clarity(&fog, 50, 0), 0);
    for (int32_t x = 17; x < 22; x++) assert_true(clarity(&fog, x, 0) > clarity(&fog, x + 1, 0));
    assert_false(fog_update(&fog, &stage->view, 1));
}

static void fog_eases_and_never_jumps_even_when_interrupted(void **state) {
    Stage *stage = *state;
    Fog fog = fog_make(&stage->arena, STAGE_WIDTH, STAGE_DEPTH);
    fog_update(&fog, &stage->view, 0);
    reveal(&stage->view.visible, 0, 20, true);
    assert_true(fog_update(&fog, &stage->view, 1));
    assert_int_equal(clarity(&fog, 10, 1), 0);
    int halfway = clarity(&fog, 10, 1.15);
    assert_in_range(halfway, 60, 200);
    reveal(&stage->view.visible, 0, 20, false);
    assert_true(fog_update(&fog, &stage->view, 1.15));
    assert_in_range(clarity(&fog, 10, 1.15), halfway - 1, halfway + 1);
    assert_int_equal(clarity(&fog, 10, 2), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(fog_has_three_states_and_soft_edges),
        STAGE_TEST(fog_eases_and_never_jumps_even_when_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
