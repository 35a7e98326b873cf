/* What is drawn over and for units with pools, ranks, cargo and states, and for each of several weapons. */
#include "render/easel.h"

static int32_t count_top(const Easel *easel, SpriteShape shape) {
    return easel_count_sprites(easel, SPRITES_TOP, shape);
}

static const Sprite *top(const Easel *easel) {
    return easel->frame_builder->canvas.sprites.layers[SPRITES_TOP];
}

static ViewDetail *add_trooper(Easel *easel) {
    easel->stage->eye = eye_look(vector(32, 8, 30), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    return easel_detail(easel, stage_add(easel->stage, 1, TROOPER, 32, 24));
}

static void a_health_bar_measures_by_the_greatest_health_after_upgrades(void **state) {
    Easel *easel = *state;
    ViewDetail *detail = add_trooper(easel);
    easel_collect(easel, 1);
    assert_int_equal(count_top(easel, SPRITE_BAR), 0);
    detail->max_health = 4 * STAGE_HEALTH;
    easel_collect(easel, 1);
    assert_true(count_top(easel, SPRITE_BAR) == 1 && top(easel)[0].amount == 0.25F);
}

static void shields_show_when_they_are_down_and_other_pools_when_asked_for(void **state) {
    Easel *easel = *state;
    ViewDetail *detail = add_trooper(easel);
    ViewPool pools[] = {{SHIELDS, 8 * FIXED_ONE, 8 * FIXED_ONE},
                        {AMMO, 2 * FIXED_ONE, 5 * FIXED_ONE},
                        {FAME, 17 * FIXED_ONE, 99 * FIXED_ONE},
                        {SECRET, FIXED_ONE, 2 * FIXED_ONE}};
    detail->pools = pools;
    detail->pool_count = COUNT_OF(pools);
    easel_collect(easel, 1);
    assert_int_equal(count_top(easel, SPRITE_BAR), 0);
    pools[0].value /= 2;
    easel_collect(easel, 1);
    assert_true(count_top(easel, SPRITE_BAR) == 2 && top(easel)[1].amount == 0.5F && top(easel)[1].colour.b == 0xf0);
    easel->scene.hovered = detail->id;
    easel_collect(easel, 1);
    assert_int_equal(count_top(easel, SPRITE_BAR), 2 + 5);
    assert_true(top(easel)[3].colour.r == 0xff && top(easel)[4].colour.r != 0xff);
    /* The strokes of a 1 and a 7. */
    assert_int_equal(count_top(easel, SPRITE_LINE), 2 + 3);
}

static void ranks_cargo_and_states_show_unasked(void **state) {
    enum { STROKES_OF_A_CHEVRON = 4 };
    Easel *easel = *state;
    ViewDetail *detail = add_trooper(easel);
    ViewModifier rank = {VETERAN, 3};
    detail->modifiers = &rank;
    detail->modifier_count = 1;
    easel_collect(easel, 1);
    assert_int_equal(count_top(easel, SPRITE_LINE), 3 * STROKES_OF_A_CHEVRON);
    detail->flags = UNIT_STUNNED | UNIT_INVULNERABLE;
    detail->cargo = 1;
    detail->capacity = 4;
    easel_collect(easel, 1);
    assert_true(count_top(easel, SPRITE_RING) == 1 && count_top(easel, SPRITE_BAR) == 4);
    easel->scene.hovered = detail->id;
    easel_collect(easel, 1);
    assert_int_equal(count_top(easel, SPRITE_RING), 2);
}

static void the_cloaked_are_see_through_and_passengers_are_not_drawn(void **state) {
    Easel *easel = *state;
    add_trooper(easel)->flags = UNIT_CLOAKED;
    easel_collect(easel, 1);
    assert_true(easel_instance(easel, BUCKET_CLOAKED, TROOPER, SECTION_BODY).colour.a > 0);
    assert_int_equal(easel_count(easel, BUCKET_POSED, TROOPER, SECTION_BODY), 0);
    easel->stage->view.units.order[0] = ORDER_INSIDE;
    easel_collect(easel, 1);
    assert_int_equal(easel->frame_builder->canvas.batches.count, 0);
    easel->stage->eye = eye_look(vector(32, 300, 200), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    easel_collect(easel, 1);
    assert_true(easel->frame_builder->canvas.strategic_zoom && !easel->frame_builder->canvas.sprites.dot_count);
}

static void a_shot_looks_like_the_weapon_that_fired_even_from_an_unarmed_type(void **state) {
    Easel *easel = *state;
    add_trooper(easel);
    for (int32_t weapon = 0; weapon < easel->stage->rules.weapon_count; weapon++) {
        TimedEvent shot = {
            {EVENT_SHOT, .type = WORKER, .subject = weapon, .at = point_at(31, 24), .to = point_at(34, 24)},
            easel->stage->view.tick + 100};
        easel->scene.events = &shot;
        easel->scene.event_count = 1;
        easel_collect(easel, 100);
        bool is_beam = !easel->stage->rules.weapons[weapon].projectile_speed;
        assert_int_equal(easel_count_sprites(easel, SPRITES_AIR, SPRITE_BEAM) > 0, is_beam);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_health_bar_measures_by_the_greatest_health_after_upgrades),
        EASEL_TEST(shields_show_when_they_are_down_and_other_pools_when_asked_for),
        EASEL_TEST(ranks_cargo_and_states_show_unasked),
        EASEL_TEST(the_cloaked_are_see_through_and_passengers_are_not_drawn),
        EASEL_TEST(a_shot_looks_like_the_weapon_that_fired_even_from_an_unarmed_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
