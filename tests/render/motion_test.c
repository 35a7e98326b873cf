/* What shows that something moves or acts: dust, projectiles that are models, clips for events, and busy sites. */
#include "render/effects/dust.h"
#include "render/own_game.h"

static const char RULES[] = "[weapon bow]\ndamage = 1\nrange = 9\nprojectile_speed = 6\ntracer_effect = arrow\n"
                            "[ability aura]\ntrigger = pulse\nheal = 1\n[ability mend]\nheal = 1\n"
                            "[unit gunship]\nhealth = 100\nspeed = 3\nflies = yes\n"
                            "[unit relay]\nhealth = 100\nfootprint = 2\n"
                            "[unit trooper]\nhealth = 100\nspeed = 3\nweapon = bow\nabilities = aura, mend\n";
static const char EFFECTS[] = "[effect arrow]\nshape = model\nmodel = models/rocket.glb\nsize = 0.4\n"
                              "[effect dust-trail-on-sand]\nshape = star\n";
enum { FLYER, RELAY, WALKER };
enum { AURA, MEND };

static Easel *open_game(void **state) {
    easel_use_game(*state, RULES, EFFECTS);
    return *state;
}

static int32_t add_marching(Easel *easel, int type, float x, float z) {
    int32_t row = stage_add(easel->stage, 2, type, x, z);
    easel->stage->view.units.was_at[row] = point_at(x - 0.1F, z);
    return row;
}

/* After all earlier dust has settled. */
static int32_t dust_shown(Easel *easel, SpriteShape shape) {
    easel_collect(easel, 5 * TICKS_PER_SECOND);
    return easel_count_sprites(easel, SPRITES_AIR, shape);
}

static void a_unit_throws_the_dust_of_its_ground_behind_it(void **state) {
    Easel *easel = open_game(state);
    Stage *stage = easel->stage;
    int32_t row = add_marching(easel, WALKER, 32.5F, 24.5F);
    int32_t count = dust_shown(easel, SPRITE_PUFF);
    assert_in_range(count, 3, 12);
    for (int32_t i = 0; i < count; i++)
        assert_true(easel->frame_builder->canvas.sprites.layers[SPRITES_AIR][i].at.x < 32.5F);
    grid_fill(&stage->terrain.material, surface_tiles(&stage->surface), MATERIAL_SAND);
    assert_true(dust_shown(easel, SPRITE_STAR) > 0);
    stage->view.units.was_at[row] = stage->view.units.at[row];
    assert_int_equal(dust_shown(easel, SPRITE_STAR), 0);
}

static void no_dust_comes_from_a_flyer_the_cloaked_the_fog_or_water(void **state) {
    Easel *easel = open_game(state);
    Stage *stage = easel->stage;
    add_marching(easel, FLYER, 32.5F, 20.5F);
    easel_detail(easel, add_marching(easel, WALKER, 32.5F, 22.5F))->flags = UNIT_CLOAKED;
    add_marching(easel, WALKER, 32.05F, 24.5F);
    for (int32_t x = 0; x < 32; x++) bit_grid_put(&stage->view.visible, x, 24, false);
    add_marching(easel, WALKER, 32.5F, 26.5F);
    grid_fill(&stage->terrain.material, (TileBox){0, 26, 40, 27}, MATERIAL_WATER);
    assert_int_equal(dust_shown(easel, SPRITE_PUFF), 0);
}

static void an_army_throws_no_more_dust_than_the_budget(void **state) {
    Easel *easel = open_game(state);
    for (int i = 0; i < 2000; i++) add_marching(easel, WALKER, 24 + (float)(i % 53) / 4, 20 + (float)(i % 41) / 4);
    easel->scene.quality = QUALITY_HIGH;
    easel_collect(easel, 1);
    const LiveEffects *live = &easel->frame_builder->live_effects;
    int32_t before = live->count;
    easel_collect(easel, 1);
    assert_in_range(live->count - before, 1, DUST_BUDGETS[QUALITY_HIGH]);
}

static ModelInstance arrow_at(Easel *easel, Fixed progress) {
    View *view = &easel->stage->view;
    view->projectiles[0] =
        (ViewProjectile){point_at(32, 24), point_at(32.2F, 24), progress, 0, WALKER, 1, .flight_ticks = 40};
    view->projectile_count = 1;
    easel_collect(easel, 1);
    ModelInstance found[EASEL_MOST_FOUND];
    const Effect *arrow = easel->visuals->effect_bindings->weapons[0].tracer;
    assert_int_equal(easel_find(easel, visuals_effect_model(easel->visuals, arrow), false, found), 1);
    return found[0];
}

static void a_projectile_that_is_a_model_points_along_its_arc(void **state) {
    Easel *easel = open_game(state);
    ModelInstance rising = arrow_at(easel, FIXED_ONE / 5);
    assert_float_equal(rising.heading, -GLM_PI_2f, 0.01F);
    assert_float_equal(rising.radius, 0.4F, 0.01F);
    assert_in_range(rising.pitch, 20, 45);
    assert_in_range(-arrow_at(easel, FIXED_ONE * 4 / 5).pitch, 20, 45);
}

/* Each clip of the model has one frame, whose number is the clip's own. */
static int32_t clip_shown(const Easel *easel) {
    return (int32_t)easel_instance(easel, BUCKET_POSED, WALKER, SECTION_BODY).pose /
           easel->visuals->visuals[WALKER].model->joint_count;
}

static void each_event_plays_its_clip_once(void **state) {
    Easel *easel = open_game(state);
    Model actor = *easel->visuals->visuals[WALKER].model;
    for (int32_t clip = 0; clip <= CLIP_COUNT; clip++) actor.clips[clip] = (Clip){1, .frames = {clip, 1}};
    actor.named_clip_count = 1;
    actor.clips[CLIP_COUNT].event = "other";
    easel->visuals->visuals[WALKER].model = &actor;
    ViewUnits *units = &easel->stage->view.units;
    int32_t row = stage_add(easel->stage, 1, WALKER, 32, 24);
    const struct {
        EventKind kind;
        int32_t subject;
        const char *named;
        int32_t clip;
    } cases[] = {{EVENT_ABILITY, MEND, "other", CLIP_CAST},    {EVENT_ABILITY, MEND, "mend", CLIP_COUNT},
                 {EVENT_ABILITY, AURA, "other", CLIP_IDLE},    {EVENT_ABILITY, AURA, "aura", CLIP_COUNT},
                 {EVENT_SHOT, 0, "other", CLIP_ATTACK},        {EVENT_SHOT, 0, "bow", CLIP_COUNT},
                 {EVENT_FINISHED, WALKER, "other", CLIP_BIRTH}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        actor.clips[CLIP_COUNT].event = cases[i].named;
        easel_happen(easel, (Event){(uint8_t)cases[i].kind, .type = WALKER, .subject = cases[i].subject,
                                    .unit = units->id[row], .at = units->at[row], .to = point_at(34, 24)});
        assert_int_equal(clip_shown(easel), cases[i].clip);
        easel_collect(easel, TICKS_PER_SECOND);
        assert_int_equal(clip_shown(easel), CLIP_IDLE);
    }
    units->health[row]--;
    easel_collect(easel, 1);
    assert_int_equal(clip_shown(easel), CLIP_HIT);
}

static void an_abandoned_site_is_still(void **state) {
    Easel *easel = open_game(state);
    ViewDetail *site = easel_detail(easel, stage_add(easel->stage, 1, RELAY, 32, 24));
    site->unbuilt = FIXED_HALF;
    for (int round = 0; round < 2; round++) {
        for (int second = 0; second < 2; second++) easel_collect(easel, TICKS_PER_SECOND);
        assert_int_equal(easel_count_sprites(easel, SPRITES_TOP, SPRITE_STAR), 0);
        site->unbuilt--;
        easel_collect(easel, 1);
        assert_true(easel_count_sprites(easel, SPRITES_TOP, SPRITE_STAR) > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_unit_throws_the_dust_of_its_ground_behind_it),
        EASEL_TEST(no_dust_comes_from_a_flyer_the_cloaked_the_fog_or_water),
        EASEL_TEST(an_army_throws_no_more_dust_than_the_budget),
        EASEL_TEST(a_projectile_that_is_a_model_points_along_its_arc),
        EASEL_TEST(each_event_plays_its_clip_once),
        EASEL_TEST(an_abandoned_site_is_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
