#include "render/effects.h"
#include "render/stage.h"

typedef struct Drawing {
    Army *army;
    Effects *effects;
    Sprites sprites;
    Scene scene;
} Drawing;

static Drawing drawing_of(Stage *stage) {
    return (Drawing){army_create(&stage->arena, &stage->surface, &stage->rules, STAGE_CAPACITY, false),
                     ARENA_NEW(&stage->arena, Effects), sprites_make(&stage->arena, STAGE_CAPACITY),
                     (Scene){.eye = &stage->eye, .view = &stage->view, .blend = 1}};
}

static void gather(Drawing *drawing) {
    sprites_clear(&drawing->sprites);
    army_gather(drawing->army, &drawing->scene, &drawing->sprites);
    effects_gather(drawing->effects, drawing->army, &drawing->scene, &drawing->sprites);
}

static int count_sprites(const Drawing *drawing, SpriteLayer layer, SpriteShape shape) {
    int count = 0;
    for (int32_t i = 0; i < drawing->sprites.counts[layer]; i++)
        count += drawing->sprites.layers[layer][i].shape == (float)shape;
    return count;
}

static const Batch *riflemen(const Drawing *drawing) {
    return &drawing->army->batches[MODEL_LIGHT_GUN][DETAIL_FULL];
}

static void a_type_gets_its_model_from_its_rules(void **state) {
    const UnitType *types = ((Stage *)*state)->rules.types;
    assert_int_equal(model_for_type(&types[RIFLEMAN]), MODEL_LIGHT_GUN);
    assert_int_equal(model_for_type(&types[CANNON]), MODEL_HEAVY_GUN);
    assert_int_equal(model_for_type(&types[SWORDSMAN]), MODEL_MELEE);
}

static void a_unit_is_drawn_between_its_ticks_and_turns_the_short_way(void **state) {
    Stage *stage = *state;
    Drawing drawing = drawing_of(stage);
    int32_t row = stage_add(stage, 1, RIFLEMAN, 32, 24);
    stage->view.units.facing[row] = (Facing){90, -90};
    gather(&drawing);

    stage->view.tick++;
    stage->view.units.at[row] = point_at(33, 24);
    stage->view.units.facing[row] = (Facing){-90, -90};
    drawing.scene.blend = 0.25F;
    gather(&drawing);
    ModelInstance drawn = riflemen(&drawing)->instances[0];
    assert_float_equal(drawn.at.x, 32.25F, 0.001F);
    assert_true(sinf(drawn.heading) > 0 && cosf(drawn.heading) < -0.72F);
}

static void units_off_the_screen_are_culled_and_far_ones_are_dots(void **state) {
    Stage *stage = *state;
    Drawing drawing = drawing_of(stage);
    stage_add(stage, 1, RIFLEMAN, 32, 24);
    stage_add(stage, 1, RIFLEMAN, 1, 47);
    gather(&drawing);
    assert_int_equal(riflemen(&drawing)->count, 1);
    assert_int_equal(drawing.sprites.dot_count, 0);

    stage->eye = eye_look(vector(32, 400, 300), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    gather(&drawing);
    assert_int_equal(riflemen(&drawing)->count, 0);
    assert_int_equal(drawing.sprites.dot_count, 2);
}

static void the_damaged_and_the_selected_have_bars_over_everything(void **state) {
    Stage *stage = *state;
    Drawing drawing = drawing_of(stage);
    for (int i = 0; i < 3; i++) stage_add(stage, 1, RIFLEMAN, (float)(30 + i), 24);
    gather(&drawing);
    assert_int_equal(count_sprites(&drawing, SPRITES_TOP, SPRITE_BAR), 0);

    UnitId selected[3] = {[2] = stage->view.units.id[2]};
    drawing.scene.selected = selected;
    stage->view.units.health[0] = STAGE_HEALTH / 4;
    gather(&drawing);
    assert_int_equal(count_sprites(&drawing, SPRITES_TOP, SPRITE_BAR), 2);
    assert_float_equal(drawing.sprites.layers[SPRITES_TOP][0].amount, 0.25F, 0.001F);
    assert_int_equal(count_sprites(&drawing, SPRITES_GROUND, SPRITE_RING), 1);
    assert_true(riflemen(&drawing)->instances[0].colour.a > 0);
    assert_int_equal(riflemen(&drawing)->instances[1].colour.a, 0);
}

static void deaths_from_several_ticks_all_flash_and_then_fade(void **state) {
    Stage *stage = *state;
    Drawing drawing = drawing_of(stage);
    TimedEvent deaths[3];
    for (int i = 0; i < COUNT_OF(deaths); i++)
        deaths[i] = (TimedEvent){{EVENT_DEATH, .at = point_at(32, 24)}, stage->view.tick - 2 + i};
    drawing.scene.events = deaths;
    drawing.scene.event_count = COUNT_OF(deaths);
    gather(&drawing);
    drawing.scene.event_count = 0;
    stage->view.tick++;
    gather(&drawing);
    assert_int_equal(count_sprites(&drawing, SPRITES_AIR, SPRITE_GLOW), 3);

    stage->view.tick += 60 * TICKS_PER_SECOND;
    gather(&drawing);
    assert_int_equal(drawing.sprites.counts[SPRITES_AIR] + drawing.sprites.counts[SPRITES_GROUND], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_type_gets_its_model_from_its_rules),
        STAGE_TEST(a_unit_is_drawn_between_its_ticks_and_turns_the_short_way),
        STAGE_TEST(units_off_the_screen_are_culled_and_far_ones_are_dots),
        STAGE_TEST(the_damaged_and_the_selected_have_bars_over_everything),
        STAGE_TEST(deaths_from_several_ticks_all_flash_and_then_fade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
