#include "base/random.h"
#include "render/stage.h"
#include "render/terrain/ground_fields.h"
#include "render/terrain/ripples.h"

#include <stdlib.h>

/* The stage is flooded up to its plateau. */
enum { SHORE_X = 48 };

static float ripples_height(const Ripples *ripples, float x, float z) {
    int column = (int)floorf((x - (float)ripples->corner.x) * RIPPLE_CELLS_PER_TILE);
    int row = (int)floorf((z - (float)ripples->corner.z) * RIPPLE_CELLS_PER_TILE);
    bool inside = column >= 0 && column < RIPPLE_SIDE && row >= 0 && row < RIPPLE_SIDE;
    return inside ? ripples->heights[ripples->present][row][column] : 0;
}

static Ripples *flood(Stage *stage, int32_t shore_x) {
    grid_fill(&stage->terrain.material, (TileBox){0, 0, STAGE_WIDTH, STAGE_DEPTH}, MATERIAL_GRASS);
    grid_fill(&stage->terrain.material, (TileBox){0, 0, shore_x, STAGE_DEPTH}, MATERIAL_WATER);
    Grid *water = ARENA_NEW(&stage->arena, Grid);
    *water = ground_field_make(&stage->arena, &stage->surface, FIELD_WATER);
    Ripples *ripples = ripples_create(&stage->arena, water);
    ripples_follow(ripples, 32, 24);
    return ripples;
}

static void step(Ripples *ripples, int steps) {
    while (steps--) ripples_step(ripples);
}

static int steps_over(float tiles) {
    return (int)(tiles / RIPPLE_SPEED);
}

/* Infinite if any is not a number. */
static float highest(const Ripples *ripples) {
    float most = 0;
    for (int32_t z = 0; z < RIPPLE_SIDE; z++)
        for (int32_t x = 0; x < RIPPLE_SIDE; x++) {
            float height = ripples->heights[ripples->present][z][x];
            most = isnan(height) ? INFINITY : glm_max(most, fabsf(height));
        }
    return most;
}

/* Along a line from (x, z), the mean distance of the waves' energy. */
static float ring_radius(const Ripples *ripples, float x, float z, float heading) {
    float energy = 0;
    float moment = 0;
    for (int tenths = 0; tenths < 100; tenths++) {
        vec3s at = vector_step(vector(x, 0, z), heading_vector(heading), (float)tenths / 10);
        float here = glm_pow2(ripples_height(ripples, at.x, at.z));
        energy += here;
        moment += here * (float)tenths / 10;
    }
    assert_true(energy > 0);
    return moment / energy;
}

/* It is a broad one, because on a grid the shortest waves lag. */
static void a_splash_spreads_as_a_ring_at_the_stated_speed(void **state) {
    Ripples *ripples = flood(*state, SHORE_X);
    ripples_press(ripples, 30.1F, 24.1F, 1, 0.2F);
    for (int tiles = 4; tiles <= 8; tiles += 4) {
        step(ripples, steps_over(4));
        for (int eighth = 0; eighth < 8; eighth++)
            assert_float_equal(ring_radius(ripples, 30.1F, 24.1F, GLM_PI_4f * (float)eighth), (float)tiles,
                               0.1F * (float)tiles);
    }
}

static void the_shore_throws_a_wave_back_and_stays_dry(void **state) {
    Ripples *open = flood(*state, SHORE_X);
    Ripples *shored = flood(*state, 33);
    ripples_press(open, 30, 24, 0.5F, 0.2F);
    ripples_press(shored, 30, 24, 0.5F, 0.2F);
    /* The echo comes home as the wave in open water passes a place twice as far off as the shore. */
    float early = 0;
    float echo = 0;
    float passing = 0;
    for (int steps = 0; steps < steps_over(7.5F); steps++) {
        step(open, 1);
        step(shored, 1);
        float difference = fabsf(ripples_height(shored, 30, 24) - ripples_height(open, 30, 24));
        if (steps < steps_over(4)) early = glm_max(early, difference);
        echo = glm_max(echo, difference);
        passing = glm_max(passing, fabsf(ripples_height(open, 36, 24)));
        assert_true(ripples_height(shored, 33.3F, 24) == 0);
    }
    assert_true(passing > 0.001F);
    assert_float_equal(echo, passing, 0.2F * passing);
    assert_true(early < 0.02F * echo);
}

static void ripples_die_down_and_then_cost_nothing(void **state) {
    Ripples *ripples = flood(*state, SHORE_X);
    ripples_press(ripples, 30, 24, 1, 1);
    assert_true(ripples_draw(ripples));
    float last = highest(ripples);
    for (int second = 0; second < 10; second++) {
        step(ripples, TICKS_PER_SECOND);
        assert_true(highest(ripples) > 0 && highest(ripples) < last);
        last = highest(ripples);
    }
    assert_true(last < 0.001F);
    step(ripples, 3 * TICKS_PER_SECOND);
    assert_true(ripples_draw(ripples) && highest(ripples) == 0);
    step(ripples, 1);
    assert_false(ripples_draw(ripples));
}

static void a_pond_stays_stable_under_any_battering(void **state) {
    Ripples *ripples = flood(*state, 3);
    Random random = random_seeded(1);
    for (int steps = 0; steps < 1500; steps++) {
        for (int press = 0; press < 12; press++) {
            float x = (float)random_below(&random, 60) / 10 - 2;
            float z = (float)random_below(&random, 50) / 10 - 1;
            ripples_press(ripples, x, z, 0.1F * (float)press, steps % 2 ? 9.0F : -9.0F);
        }
        step(ripples, 1);
        if (steps % 50 == 0) assert_true(highest(ripples) < 4 * RIPPLE_HIGHEST);
    }
}

static void waves_stay_where_they_are_as_the_window_moves(void **state) {
    static const Tile PATH[] = {{42, 24}, {42, 36}, {20, 12}, {30, 33}, {41, 14}};
    Ripples *fixed = flood(*state, SHORE_X);
    Ripples *moved = flood(*state, SHORE_X);
    ripples_press(fixed, 30, 24, 0.5F, 0.2F);
    ripples_press(moved, 30, 24, 0.5F, 0.2F);
    for (int i = 0; i < COUNT_OF(PATH); i++) {
        ripples_follow(moved, (float)PATH[i].x, (float)PATH[i].z);
        assert_int_equal(moved->corner.x, PATH[i].x - RIPPLE_TILES / 2);
        step(fixed, 10);
        step(moved, 10);
        for (int place = 0; place < 40 * 40; place++) {
            div_t cell = div(place, 40);
            float x = 26.1F + (float)cell.rem / 5;
            float z = 20.1F + (float)cell.quot / 5;
            assert_true(ripples_height(moved, x, z) == ripples_height(fixed, x, z));
        }
    }
    assert_true(highest(moved) > 0.005F);
    ripples_follow(moved, 900, -900);
    assert_false(moved->has_water);
    ripples_follow(moved, 32, 24);
    assert_true(moved->has_water && highest(moved) == 0);
}

/* The highest wave after a few ticks of the stage's view, of which the first has `event`. */
static float stirred_by(Stage *stage, const Event *event) {
    Wakes wakes = {&stage->rules, flood(stage, SHORE_X), stage->view.tick};
    TimedEvent timed = {event ? *event : (Event){0}, stage->view.tick + 1};
    for (int tick = 0; tick < 5; tick++) {
        stage->view.tick++;
        wakes_advance(&wakes, &(Scene){&stage->eye, &stage->view, .events = &timed, .event_count = event != NULL});
    }
    return highest(wakes.ripples);
}

static void only_what_wades_leaves_a_wake(void **state) {
    Stage *stage = *state;
    UnitType types[] = {{.radius = FIXED_HALF}, {.radius = FIXED_HALF, .flies = true}};
    stage->rules.types = types;
    stage_add(stage, 1, 0, 52, 24);
    stage_add(stage, 1, 1, 30, 24);
    assert_true(stirred_by(stage, NULL) == 0);
    int32_t wader = stage_add(stage, 2, 0, 30, 24);
    float economy = stirred_by(stage, NULL);
    assert_true(economy > 0);
    stage->view.units.was_at[wader] = point_at(29.9F, 24);
    stage->view.tick -= 5;
    assert_true(stirred_by(stage, NULL) > economy);
}

static void a_shell_splashes_more_than_a_bullet_and_not_in_the_air(void **state) {
    Event impact = {EVENT_IMPACT, .subject = RIFLEMAN, .at = point_at(30, 24)};
    float bullet = stirred_by(*state, &impact);
    impact.subject = CANNON;
    assert_true(bullet > 0 && stirred_by(*state, &impact) > 1.5F * bullet);
    impact.aloft = true;
    assert_true(stirred_by(*state, &impact) == 0);
}

static void the_water_holds_still_between_ticks(void **state) {
    Stage *stage = *state;
    stage_add(stage, 1, RIFLEMAN, 30, 24);
    Wakes wakes = {&stage->rules, .ripples = flood(stage, SHORE_X)};
    TimedEvent death = {{EVENT_DEATH, .type = CANNON, .at = point_at(20, 24)}, stage->view.tick};
    Scene scene = {&stage->eye, &stage->view, .events = &death, .event_count = 1};
    wakes_advance(&wakes, &scene);
    assert_true(ripples_draw(wakes.ripples) && ripples_height(wakes.ripples, 20, 24) != 0);
    wakes_advance(&wakes, &scene);
    assert_false(ripples_draw(wakes.ripples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_splash_spreads_as_a_ring_at_the_stated_speed),
        STAGE_TEST(the_shore_throws_a_wave_back_and_stays_dry),
        STAGE_TEST(ripples_die_down_and_then_cost_nothing),
        STAGE_TEST(a_pond_stays_stable_under_any_battering),
        STAGE_TEST(waves_stay_where_they_are_as_the_window_moves),
        STAGE_TEST(only_what_wades_leaves_a_wake),
        STAGE_TEST(a_shell_splashes_more_than_a_bullet_and_not_in_the_air),
        STAGE_TEST(the_water_holds_still_between_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
