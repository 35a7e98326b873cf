#include "render/easel.h"
#include "render/palette.h"

static void a_unit_is_drawn_between_its_ticks_and_turns_the_short_way(void **state) {
    Easel *easel = *state;
    ViewUnits *units = &easel->stage->view.units;
    int32_t row = stage_add(easel->stage, 1, TROOPER, 32, 24);
    units->facing[row] = (Facing){90, -90};
    easel_collect(easel, 0);

    units->at[row] = point_at(33, 24);
    units->facing[row] = (Facing){-90, -90};
    easel->scene.interpolation = 0.25F;
    easel_collect(easel, 1);
    ModelInstance drawn = easel_instance(easel, BUCKET_POSED, TROOPER, SECTION_BODY);
    assert_float_equal(drawn.at.x, 32.25F, 0.001F);
    assert_true(sinf(drawn.heading) > 0 && cosf(drawn.heading) < -0.72F);
}

static void assert_live_effects(const Easel *easel, int type, ClipKind kind) {
    const UnitVisual *visual = &easel->visuals->visuals[type];
    Range frames = visual->model->clips[kind].frames;
    int32_t pose = (int32_t)easel_instance(easel, BUCKET_POSED, type, SECTION_BODY).pose;
    assert_in_range(pose / visual->model->joint_count, frames.first, frames.first + frames.count - 1);
}

static void a_worker_idles_works_and_walks_off_with_its_load(void **state) {
    Easel *easel = *state;
    int32_t row = stage_add(easel->stage, 1, WORKER, 32, 24);
    ViewDetail *detail = easel_detail(easel, row);
    easel->stage->eye = eye_look(vector(32, 15, 34), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    easel_collect(easel, 0);
    assert_live_effects(easel, WORKER, CLIP_IDLE);

    detail->working = true;
    easel_collect(easel, 5);
    assert_live_effects(easel, WORKER, CLIP_WORK);
    assert_true(easel_count_sprites(easel, SPRITES_AIR, SPRITE_FLAME) > 0);
    assert_int_equal(easel_count(easel, BUCKET_POSED, WORKER, SECTION_LOAD), 0);

    *detail = (ViewDetail){.id = detail->id, .amount = 10};
    easel->stage->view.units.at[row] = point_at(32.1F, 24);
    easel_collect(easel, 5);
    assert_live_effects(easel, WORKER, CLIP_WALK);
    assert_int_equal(easel_instance(easel, BUCKET_POSED, WORKER, SECTION_LOAD).colour.g, 0xa0);
}

static void a_turret_swings_to_its_shot_while_its_hull_stays(void **state) {
    Easel *easel = *state;
    View *view = &easel->stage->view;
    int32_t row = stage_add(easel->stage, 1, TANK, 32, 24);
    easel_collect(easel, 0);
    view->units.facing[row] = (Facing){127, 0};
    easel->scene.events = &(TimedEvent){
        {EVENT_SHOT, .type = TANK, .unit = view->units.id[row], .at = point_at(32, 24), .to = point_at(37, 24)},
        view->tick};
    easel->scene.event_count = 1;
    easel_collect(easel, 5);
    assert_live_effects(easel, TANK, CLIP_ATTACK);
    assert_float_equal(easel_instance(easel, BUCKET_POSED, TANK, SECTION_BODY).heading, 0, 0.01F);
    assert_float_equal(easel_instance(easel, BUCKET_POSED, TANK, SECTION_TURRET).heading, GLM_PI_2f, 0.01F);
}

static void a_flyer_crosses_a_cliff_smoothly_over_its_shadow(void **state) {
    Easel *easel = *state;
    ViewUnits *units = &easel->stage->view.units;
    int32_t row = stage_add(easel->stage, 1, GUNSHIP, 0, 0);
    easel->stage->eye = eye_look(vector(46, 30, 44), vector(46, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    float last = FLYING_ALTITUDE;
    for (int step = 0; step < 120; step++) {
        units->at[row] = units->was_at[row] = point_at(40 + 0.1F * (float)step, 24);
        easel_collect(easel, 1);
        vec3s at = easel_instance(easel, BUCKET_POSED, GUNSHIP, SECTION_BODY).at;
        float ground = surface_height(&easel->stage->surface, at.x, at.z);
        assert_float_equal(easel_instance(easel, BUCKET_SHADOW, GUNSHIP, SECTION_BODY).at.y, ground, 0.001F);
        assert_true(at.y > ground + FLYING_ALTITUDE - 0.01F && fabsf(at.y - last) < 0.2F);
        last = at.y;
    }
    assert_float_equal(last, 4 * LEVEL_HEIGHT + FLYING_ALTITUDE, 0.01F);
}

static void a_boat_floats_where_a_walker_would_sink(void **state) {
    Easel *easel = *state;
    Arena arena = {0};
    Terrain sea = terrain_make(&arena, 16, 16);
    grid_fill(&sea.material, (TileBox){0, 0, 16, 16}, MATERIAL_WATER);
    grid_fill(&sea.blocked, (TileBox){0, 0, 16, 16}, 1);
    Surface surface = surface_make(&arena, &sea);
    UnitVisual visual = easel->visuals->visuals[TANK];
    assert_true(visual_feet(&visual, &surface, point_at(8, 8), point_at(8, 8), 0).y < -WADING_DEPTH);

    static const Movement BOAT = {"boat", .passability.open = 1 << TERRAIN_DEEP_WATER};
    UnitType boat = {.movement = &BOAT};
    visual.type = &boat;
    vec3s feet = visual_feet(&visual, &surface, point_at(8, 8), point_at(8, 8), 0);
    assert_float_equal(feet.y, -DRAUGHT, 0.001F);
    arena_free(&arena);
}

static void units_off_the_screen_are_culled_and_far_ones_are_icons_of_their_roles(void **state) {
    Easel *easel = *state;
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    stage_add(easel->stage, 1, TANK, 32, 24);
    stage_add(easel->stage, 2, GUNSHIP, 1, 47);
    easel_collect(easel, 0);
    assert_int_equal(easel_count(easel, BUCKET_POSED, TANK, SECTION_BODY), 1);
    assert_int_equal(easel_count(easel, BUCKET_POSED, GUNSHIP, SECTION_BODY) + sprites->dot_count, 0);

    easel->stage->eye = eye_look(vector(32, 400, 300), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    easel_collect(easel, 0);
    assert_int_equal(easel->frame_builder->canvas.batches.count, 0);
    assert_int_equal(sprites->dot_count, 2);
    assert_int_equal(sprites->dots[DOTS_GROUND][0].symbol, ICON_HEAVY);
    assert_int_equal(sprites->dots[DOTS_AIR][0].symbol, ICON_AIR);
    assert_true(sprites->dots[DOTS_AIR][0].pixels >= 7);
}

static void a_crowd_keeps_to_the_budget_and_loses_nobody(void **state) {
    Easel *easel = *state;
    const int32_t *triangles = easel->visuals->visuals[TROOPER].triangles;
    for (int32_t count = 1; count <= STAGE_CAPACITY; count++) {
        int32_t line = count / 46;
        stage_add(easel->stage, 1, TROOPER, 21 + 0.5F * (float)(count % 46), 12 + 0.5F * (float)line);
        if (count % 128) continue;
        easel_collect(easel, 1);
        int32_t full = easel_count(easel, BUCKET_POSED, TROOPER, SECTION_BODY);
        int32_t coarse = easel_count(easel, BUCKET_COARSE, TROOPER, SECTION_BODY);
        int32_t shadows = easel_count(easel, BUCKET_SHADOW, TROOPER, SECTION_BODY);
        int32_t budget = ARMY_TRIANGLES[QUALITY_LOW];
        assert_int_equal(full + coarse + easel->frame_builder->army.billboard_count, count);
        assert_in_range(full * triangles[DETAIL_FULL] + (coarse + shadows) * triangles[DETAIL_COARSE],
                        count > 256 ? budget / 2 : 1, budget);
    }
}

static void the_damaged_and_the_selected_have_bars_over_everything(void **state) {
    Easel *easel = *state;
    ViewUnits *units = &easel->stage->view.units;
    for (int i = 0; i < 3; i++) stage_add(easel->stage, 1, TROOPER, (float)(30 + i), 24);
    easel_collect(easel, 0);
    assert_int_equal(easel_count_sprites(easel, SPRITES_TOP, SPRITE_BAR), 0);

    UnitId selected[3] = {[2] = units->id[2]};
    easel->scene.selected = selected;
    units->health[0] = STAGE_HEALTH / 4;
    easel_collect(easel, 1);
    assert_int_equal(easel_count_sprites(easel, SPRITES_TOP, SPRITE_BAR), 2);
    assert_float_equal(easel->frame_builder->canvas.sprites.layers[SPRITES_TOP][0].amount, 0.25F, 0.001F);
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_RING), 1);
}

static void a_modifier_shows_in_its_colour(void **state) {
    Easel *easel = *state;
    ViewDetail *detail = easel_detail(easel, stage_add(easel->stage, 1, TROOPER, 32, 24));
    detail->modifiers = &(ViewModifier){BURNING, 1};
    detail->modifier_count = 1;
    easel_collect(easel, 0);
    assert_true(easel_count_sprites(easel, SPRITES_AIR, SPRITE_STAR) > 0);
    assert_int_equal(easel->frame_builder->canvas.sprites.layers[SPRITES_AIR][0].colour.g,
                     palette_modifier(&easel->stage->rules.modifiers[0]).g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_unit_is_drawn_between_its_ticks_and_turns_the_short_way),
        EASEL_TEST(a_worker_idles_works_and_walks_off_with_its_load),
        EASEL_TEST(a_turret_swings_to_its_shot_while_its_hull_stays),
        EASEL_TEST(a_flyer_crosses_a_cliff_smoothly_over_its_shadow),
        EASEL_TEST(a_boat_floats_where_a_walker_would_sink),
        EASEL_TEST(units_off_the_screen_are_culled_and_far_ones_are_icons_of_their_roles),
        EASEL_TEST(a_crowd_keeps_to_the_budget_and_loses_nobody),
        EASEL_TEST(the_damaged_and_the_selected_have_bars_over_everything),
        EASEL_TEST(a_modifier_shows_in_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
