#include "render/canvas.h"
#include "render/easel.h"

static int32_t count_arcs(Easel *easel) {
    easel_collect(easel, 1);
    return easel_count_sprites(easel, SPRITES_TOP, SPRITE_PENNANT);
}

static void an_arc_joins_a_marked_unit_to_an_enemy_in_the_view(void **state) {
    Easel *easel = *state;
    ViewUnits *units = &easel->stage->view.units;
    int32_t attacker = stage_add(easel->stage, 1, TROOPER, 28, 24);
    int32_t ally = stage_add(easel->stage, 3, TROOPER, 28, 28);
    int32_t victim = stage_add(easel->stage, 2, TROOPER, 34, 24);
    units->target[attacker] = units->id[victim];
    easel->scene.hovered = units->id[ally];
    assert_int_equal(count_arcs(easel), 0);
    easel->scene.hovered = units->id[victim];
    assert_int_equal(count_arcs(easel), 1);
    easel->scene.hovered = units->id[attacker];
    assert_int_equal(count_arcs(easel), 1);
    const Sprite *head = easel->frame_builder->canvas.sprites.layers[SPRITES_TOP];
    while (head->shape != SPRITE_PENNANT) head++;
    assert_float_equal(head->at.x, 34, 0.4F);

    units->count--; /* into the fog */
    assert_int_equal(count_arcs(easel), 0);
    units->target[attacker] = units->id[ally];
    assert_int_equal(count_arcs(easel), 0);
}

static void a_selected_army_gets_only_so_many(void **state) {
    Easel *easel = *state;
    ViewUnits *units = &easel->stage->view.units;
    int32_t victim = stage_add(easel->stage, 2, TANK, 36, 24);
    UnitId *selected = ARENA_ARRAY(&easel->stage->arena, UnitId, STAGE_CAPACITY);
    for (int i = 0; i < 10 * MAX_ARCS; i++) {
        int32_t row = stage_add(easel->stage, 1, TROOPER, 30, 20 + 0.025F * (float)i);
        units->target[row] = units->id[victim];
        selected[unit_slot(units->id[row])] = units->id[row];
    }
    easel->scene.selected = selected;
    assert_int_equal(count_arcs(easel), MAX_ARCS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(an_arc_joins_a_marked_unit_to_an_enemy_in_the_view),
        EASEL_TEST(a_selected_army_gets_only_so_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
