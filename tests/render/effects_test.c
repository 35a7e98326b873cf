#include "render/easel.h"

static void deaths_from_several_ticks_all_flash_and_then_fade(void **state) {
    Easel *easel = *state;
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    TimedEvent deaths[3];
    for (int i = 0; i < COUNT_OF(deaths); i++)
        deaths[i] = (TimedEvent){{EVENT_DEATH, .type = TANK, .at = point_at(32, 24)}, easel->stage->view.tick - 2 + i};
    easel->scene.events = deaths;
    easel->scene.event_count = COUNT_OF(deaths);
    easel_collect(easel, 0);
    easel_collect(easel, 1);
    assert_int_equal(easel_count_sprites(easel, SPRITES_AIR, SPRITE_GLOW), 3);

    easel_collect(easel, 120 * TICKS_PER_SECOND);
    assert_int_equal(sprites->counts[SPRITES_AIR] + sprites->counts[SPRITES_GROUND], 0);
}

static float height_of_shot(Easel *easel, int type, bool aloft, Fixed progress) {
    View *view = &easel->stage->view;
    view->projectiles[0] =
        (ViewProjectile){point_at(32, 24),
                         point_at(31, 24),
                         progress,
                         (uint16_t)(easel->stage->rules.types[type].weapon - easel->stage->rules.weapons),
                         (uint16_t)type,
                         1,
                         aloft,
                         10};
    view->projectile_count = 1;
    easel_collect(easel, 1);
    assert_int_equal(easel_count_sprites(easel, SPRITES_AIR, SPRITE_FLAME), 1);
    Sprite tracer = easel->frame_builder->canvas.sprites.layers[SPRITES_AIR][0];
    return tracer.at.y - tracer.u.y;
}

static void shots_climb_to_a_flyer_and_dive_from_one(void **state) {
    assert_true(height_of_shot(*state, TROOPER, true, FIXED_ONE / 8) < 1.5F);
    assert_true(height_of_shot(*state, TROOPER, true, FIXED_ONE) > FLYING_ALTITUDE);
    assert_true(height_of_shot(*state, TROOPER, false, FIXED_ONE) < 1);
    assert_true(height_of_shot(*state, GUNSHIP, false, FIXED_ONE / 6) > 0.8F * FLYING_ALTITUDE);
    assert_true(height_of_shot(*state, GUNSHIP, false, FIXED_ONE) < 1);
    assert_true(height_of_shot(*state, GUNSHIP, true, FIXED_HALF) > FLYING_ALTITUDE);
}

static void lines_and_rings_follow_the_ground_up_a_cliff(void **state) {
    Easel *easel = *state;
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    easel->stage->eye = eye_look(vector(48, 30, 44), vector(48, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    easel->scene.lines = &(GuideLine){point_at(42, 24), point_at(54, 24), COLOUR(0xffffff)};
    easel->scene.rings = &(GuideRing){point_at(48, 24), 5 * FIXED_ONE, COLOUR(0xffffff), false};
    easel->scene.line_count = easel->scene.ring_count = 1;
    easel_collect(easel, 0);
    int dashed = 0;
    for (int32_t i = 0; i < sprites->counts[SPRITES_TOP]; i++) {
        Sprite piece = sprites->layers[SPRITES_TOP][i];
        dashed += piece.amount >= 0;
        if (fabsf(piece.at.x - 48) > 1) assert_float_equal(piece.at.y, piece.at.x < 48 ? 0 : 4 * LEVEL_HEIGHT, 0.01F);
    }
    assert_in_range(dashed, 5, sprites->counts[SPRITES_TOP] - 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(deaths_from_several_ticks_all_flash_and_then_fade),
        EASEL_TEST(shots_climb_to_a_flyer_and_dive_from_one),
        EASEL_TEST(lines_and_rings_follow_the_ground_up_a_cliff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
