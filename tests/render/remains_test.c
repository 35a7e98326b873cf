/* What a fight leaves on the ground: corpses, wrecks, ruins and stains. */
#include "render/own_game.h"

static const char RULES[] = "[unit tank]\nhealth = 1\nradius = 0.75\nspeed = 2\n"
                            "[unit trooper]\nhealth = 1\nspeed = 2\n"
                            "[unit gunship]\nhealth = 1\nspeed = 2\nflies = yes\n"
                            "[unit relay]\nhealth = 1\nfootprint = 2\n"
                            "[unit scout]\nhealth = 1\nradius = 0.5\ndeath_effect = hulk\n";
static const char EFFECTS[] = "[effect hulk]\nshape = remains\nmodel = models/ore-vein.glb\nlasts = 9\n";

static Easel *open_game(void **state) {
    easel_use_game(*state, RULES, EFFECTS);
    return *state;
}

static const UnitVisual *visual_of(const Easel *easel, const char *type) {
    return &easel->visuals->visuals[easel_type(easel, type)];
}

static Event death_of(const Easel *easel, const char *type, float x, float z) {
    return (Event){EVENT_DEATH, 2, .type = (uint16_t)easel_type(easel, type), .unit = 1 << UNIT_SLOT_BITS,
                   .at = point_at(x, z)};
}

static ModelInstance the_one(const Easel *easel, const UnitVisual *visual) {
    ModelInstance found[EASEL_MOST_FOUND];
    assert_int_equal(easel_find(easel, visual, false, found), 1);
    return found[0];
}

static void a_wreck_lies_charred_and_then_sinks_away(void **state) {
    Easel *easel = open_game(state);
    const UnitVisual *tank = visual_of(easel, "tank");
    easel_happen(easel, death_of(easel, "tank", 32, 24));
    easel_collect(easel, 30 * TICKS_PER_SECOND);
    ModelInstance wreck = the_one(easel, tank);
    assert_true(wreck.tint.a > 150 && wreck.tint.r < 80 && wreck.at.x == 32 && wreck.at.y > -tank->height / 2);
    easel_collect(easel, 30 * TICKS_PER_SECOND - 3);
    assert_true(the_one(easel, tank).at.y < -0.9F * tank->height);
    easel_collect(easel, 3);
    assert_int_equal(easel_find(easel, tank, false, NULL), 0);
}

static void a_walker_topples_a_flyer_falls_and_a_building_leaves_a_heap(void **state) {
    Easel *easel = open_game(state);
    easel_happen(easel, death_of(easel, "trooper", 30, 24));
    easel_happen(easel, death_of(easel, "relay", 34, 24));
    easel_happen(easel, death_of(easel, "gunship", 32, 24));
    assert_true(the_one(easel, visual_of(easel, "gunship")).at.y > FLYING_ALTITUDE - 0.1F);
    easel_collect(easel, 2 * TICKS_PER_SECOND);
    assert_true(the_one(easel, visual_of(easel, "gunship")).at.y <= 0);
    assert_in_range(abs(the_one(easel, visual_of(easel, "trooper")).pitch), 55, 64);
    ModelInstance slabs[EASEL_MOST_FOUND];
    assert_true(easel_find(easel, visual_of(easel, "relay"), false, slabs) > 1 && slabs[0].unbuilt > 0.5F);
}

static void a_model_with_a_death_clip_plays_it_and_is_not_blown_up(void **state) {
    Easel *easel = open_game(state);
    UnitVisual *trooper = &easel->visuals->visuals[easel_type(easel, "trooper")];
    Model actor = *trooper->model;
    actor.clips[CLIP_DEATH] = (Clip){1, .frames = {5, 10}};
    trooper->model = &actor;
    easel_happen(easel, death_of(easel, "trooper", 32, 24));
    assert_int_equal(easel->frame_builder->live_effects.debris.burst_count, 0);
    assert_int_equal(the_one(easel, trooper).pose, 5 * actor.joint_count);
    easel_collect(easel, TICKS_PER_SECOND / 2);
    assert_int_equal(the_one(easel, trooper).pose, 10 * actor.joint_count);
    easel_collect(easel, 10 * TICKS_PER_SECOND);
    assert_int_equal(the_one(easel, trooper).pose, 14 * actor.joint_count);
    assert_int_equal(the_one(easel, trooper).pitch, 0);
}

static void a_named_model_lies_in_place_of_the_unit(void **state) {
    Easel *easel = open_game(state);
    const Effect *hulk = easel->visuals->effect_bindings->deaths[easel_type(easel, "scout")];
    easel_happen(easel, death_of(easel, "scout", 32, 24));
    ModelInstance shown = the_one(easel, visuals_effect_model(easel->visuals, hulk));
    assert_true(shown.radius == 0.5F && shown.tint.a == 0);
    assert_int_equal(easel_find(easel, visual_of(easel, "scout"), false, NULL), 0);
}

static void a_fight_off_the_screen_has_left_its_marks_when_the_camera_comes(void **state) {
    Easel *easel = open_game(state);
    easel_happen(easel, death_of(easel, "tank", 3, 3));
    assert_int_equal(easel->frame_builder->live_effects.count, 0);
    easel->stage->eye = eye_look(vector(3, 20, 18), vector(3, 0, 3), SCREEN_WIDTH, SCREEN_HEIGHT);
    easel_collect(easel, 20 * TICKS_PER_SECOND);
    the_one(easel, visual_of(easel, "tank"));
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_STAIN), 1);
}

static void a_scene_that_is_only_noted_leaves_its_marks(void **state) {
    Easel *easel = open_game(state);
    TimedEvent death = {death_of(easel, "tank", 32, 24), easel->stage->view.tick};
    frame_builder_note(easel->frame_builder, &(Scene){.view = &easel->stage->view, .events = &death, .event_count = 1});
    easel_collect(easel, 5 * TICKS_PER_SECOND);
    the_one(easel, visual_of(easel, "tank"));
}

static void what_one_viewer_saw_is_not_shown_to_the_next(void **state) {
    Easel *easel = open_game(state);
    easel_happen(easel, death_of(easel, "tank", 32, 24));
    easel->stage->view.player = 2;
    easel_collect(easel, 1);
    assert_int_equal(easel_find(easel, visual_of(easel, "tank"), false, NULL), 0);
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_STAIN), 0);
}

static void a_new_building_clears_its_ground(void **state) {
    Easel *easel = open_game(state);
    easel_happen(easel, death_of(easel, "tank", 32.5F, 24));
    easel_happen(easel, death_of(easel, "tank", 35, 24));
    Event founded = death_of(easel, "relay", 32, 24);
    founded.kind = EVENT_FOUNDED;
    easel_happen(easel, founded);
    easel_collect(easel, 2 * TICKS_PER_SECOND);
    assert_true(the_one(easel, visual_of(easel, "tank")).at.x == 35);
}

static void one_spot_is_scorched_once(void **state) {
    Easel *easel = open_game(state);
    for (int i = 0; i < 5; i++) easel_happen(easel, death_of(easel, "tank", 32.5F, 24.5F));
    assert_int_equal(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_STAIN), 1);
}

static void a_massacre_keeps_to_the_budgets_and_shows_the_newest(void **state) {
    enum { DEATHS = MAX_REMAINS + 1000 };
    Easel *easel = open_game(state);
    TimedEvent *deaths = ARENA_ARRAY(&easel->stage->arena, TimedEvent, DEATHS);
    for (int i = 0; i < DEATHS; i++)
        deaths[i] = (TimedEvent){
            death_of(easel, i < DEATHS - 1 ? "trooper" : "tank", 12 + (float)(i % 71) / 2, 10 + (float)(i % 59) / 2),
            100};
    deaths[DEATHS - 1].event.at = point_at(32, 24);
    easel->stage->eye = eye_look(vector(30, 48, 60), vector(30, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    easel->scene.events = deaths;
    easel->scene.event_count = DEATHS;
    const UnitVisual *trooper = visual_of(easel, "trooper");
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        easel->scene.quality = quality;
        easel_collect(easel, 1);
        int32_t most = int_min(REMAINS_DRAWN[quality], REMAINS_TRIANGLES[quality] / trooper->triangles[DETAIL_COARSE]);
        assert_in_range(easel_find(easel, trooper, false, NULL), most / 2, most + 1);
        assert_in_range(easel_count_sprites(easel, SPRITES_GROUND, SPRITE_STAIN), 100, STAINS_DRAWN[quality]);
        the_one(easel, visual_of(easel, "tank"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(a_wreck_lies_charred_and_then_sinks_away),
        EASEL_TEST(a_walker_topples_a_flyer_falls_and_a_building_leaves_a_heap),
        EASEL_TEST(a_model_with_a_death_clip_plays_it_and_is_not_blown_up),
        EASEL_TEST(a_named_model_lies_in_place_of_the_unit),
        EASEL_TEST(a_fight_off_the_screen_has_left_its_marks_when_the_camera_comes),
        EASEL_TEST(a_scene_that_is_only_noted_leaves_its_marks),
        EASEL_TEST(what_one_viewer_saw_is_not_shown_to_the_next),
        EASEL_TEST(a_new_building_clears_its_ground),
        EASEL_TEST(one_spot_is_scorched_once),
        EASEL_TEST(a_massacre_keeps_to_the_budgets_and_shows_the_newest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
