#include "render/easel.h"
#include "render/units/buildings.h"
#include "render/units/portraits.h"

static void a_building_rises_inside_its_outline(void **state) {
    Easel *easel = *state;
    ViewDetail *detail = easel_detail(easel, stage_add(easel->stage, 1, BARRACKS, 32.5F, 24.5F));
    detail->unbuilt = FIXED_ONE * 3 / 4;
    easel_collect(easel, 0);
    assert_in_range(100 * easel_instance(easel, BUCKET_POSED, BARRACKS, SECTION_BODY).unbuilt, 65, 75);
    assert_true(easel_instance(easel, BUCKET_GHOST, BARRACKS, SECTION_BODY).colour.a > 0);
    const Sprites *sprites = &easel->frame_builder->canvas.sprites;
    assert_int_equal(easel_count_sprites(easel, SPRITES_TOP, SPRITE_BAR), 1);
    assert_float_equal(sprites->layers[SPRITES_TOP][sprites->counts[SPRITES_TOP] - 1].amount, 0.25F, 0.001F);

    detail->unbuilt = 0;
    easel_collect(easel, 1);
    assert_true(easel_instance(easel, BUCKET_POSED, BARRACKS, SECTION_BODY).unbuilt == 0);
    assert_int_equal(easel_count(easel, BUCKET_GHOST, BARRACKS, SECTION_BODY), 0);
}

static void a_deposit_dwindles_and_is_remembered_as_it_was_seen(void **state) {
    Easel *easel = *state;
    View *view = &easel->stage->view;
    ViewDetail *detail = easel_detail(easel, stage_add(easel->stage, NEUTRAL, ORE_VEIN, 32, 24));
    detail->amount = 1000;
    easel_collect(easel, 0);
    float whole = easel_instance(easel, BUCKET_POSED, ORE_VEIN, SECTION_BODY).upright;
    detail->amount = 100;
    easel_collect(easel, 1);
    ModelInstance seen = easel_instance(easel, BUCKET_POSED, ORE_VEIN, SECTION_BODY);
    assert_true(seen.upright < whole / 2);

    view->units.count = 0;
    view->remembered[view->remembered_count++] =
        (ViewSite){detail->id, point_at(32, 24), STAGE_HEALTH, 100, .type = ORE_VEIN};
    easel_collect(easel, 1);
    ModelInstance remembered = easel_instance(easel, BUCKET_STILL, ORE_VEIN, SECTION_BODY);
    assert_true(remembered.upright == seen.upright && remembered.heading == seen.heading);
}

static void a_private_deposit_lies_square_on_its_footprint(void **state) {
    Easel *easel = *state;
    UnitType farm = easel->stage->rules.types[ORE_VEIN];
    UnitVisual visual = {.type = &farm, .role = ICON_DEPOSIT};
    ScreenUnit site = {.visual = &visual, .at = {{32, 0, 24}}};
    for (int owned = 0; owned < 2; owned++) {
        farm.deposit.is_private = owned;
        ModelInstance instance = {.radius = 1, .upright = 1};
        site_shape(&easel->frame_builder->canvas, &site, &(ViewDetail){.amount = 100}, &instance);
        assert_int_equal(instance.heading == site_heading(false), owned);
        assert_int_equal(instance.radius == 1, owned);
        assert_true(instance.upright < 1);
    }
}

static void a_ghost_crosses_out_its_blocked_tiles_and_a_plan_has_none(void **state) {
    Easel *easel = *state;
    View *view = &easel->stage->view;
    view->planned[view->planned_count++] = (ViewSite){.at = point_at(26.5F, 24.5F), .type = BARRACKS, .player = 1};
    easel->scene.ghosts = &(Ghost){BARRACKS, point_at(32.5F, 24.5F), .blocked = true, .crossed = {1 << 2}};
    easel->scene.ghost_count = 1;
    easel_collect(easel, 0);
    assert_int_equal(easel_count(easel, BUCKET_GHOST, BARRACKS, SECTION_BODY), 2);
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_SOLID), 8);
    assert_int_equal(easel_count_sprites(easel, SPRITES_TOP, SPRITE_CROSS), 1);
    vec3s cross = easel->frame_builder->canvas.sprites.layers[SPRITES_TOP][0].at;
    assert_true(cross.x == 33.5F && cross.z == 23.5F);
}

static int count_covered(UiPicture picture, Rect square) {
    int count = 0;
    for (int y = (int)square.y; y < (int)(square.y + square.height); y++)
        for (int x = (int)square.x; x < (int)(square.x + square.width); x++)
            count += picture.pixels[y * picture.width + x].a > 0;
    return count;
}

static void every_type_has_a_portrait_with_team_paint_unless_it_is_a_deposit(void **state) {
    Easel *easel = *state;
    const Portraits *portraits = portraits_paint(&easel->stage->arena, easel->visuals);
    for (int32_t type = BARRACKS; type <= WORKER; type++) {
        DrawList *list = ARENA_NEW(&easel->stage->arena, DrawList);
        portrait_draw(list, portraits, type, (Rect){0, 0, 64, 64}, (Colour)COLOUR(0xff0000), (Colour)COLOUR(0xffffff));
        assert_int_equal(list->count, 2);
        UiPicture atlas = list->pictures[UI_IMAGE_ICONS];
        assert_in_range(100 * count_covered(atlas, list->quads[0].source) / (PORTRAIT_SIDE * PORTRAIT_SIDE), 15, 85);
        assert_int_equal(count_covered(atlas, list->quads[1].source) > 300, type != ORE_VEIN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_building_rises_inside_its_outline),
        EASEL_TEST(a_deposit_dwindles_and_is_remembered_as_it_was_seen),
        EASEL_TEST(a_private_deposit_lies_square_on_its_footprint),
        EASEL_TEST(a_ghost_crosses_out_its_blocked_tiles_and_a_plan_has_none),
        EASEL_TEST(every_type_has_a_portrait_with_team_paint_unless_it_is_a_deposit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
