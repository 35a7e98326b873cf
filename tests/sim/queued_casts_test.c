/* Casts and morphs that take effect later than they were asked for: in a queue, after a wind-up, or at a death. */
#include "sim/economy.h"

static const char RULES[] = "[unit mole]\nhealth = 50\nspeed = 3\nabilities = dig, hide, whirl\n"
                            "[unit mound]\nhealth = 50\n"
                            "[ability dig]\ndo = morph into mound\n"
                            "[ability hide]\ntrigger = toggle\nwindup = 1\napplies = hidden\n"
                            "[modifier hidden]\nflags = cloaked\n"
                            "[ability whirl]\nwindup = 0.5\ndo = after 5: area 2 enemy: damage 10\n"
                            "[unit ent]\nhealth = 10\nspeed = 3\nabilities = fall\n"
                            "[ability fall]\ntrigger = death\ndo = morph into stump\n"
                            "[unit stump]\nhealth = 80\nfootprint = 2\n";

static void a_queued_cast_on_oneself_waits_its_turn(void **state) {
    Scene *scene = economy_open(state, 60, 40, RULES);
    Group mole = scene_one(scene, 1, "mole", (Spot){10, 20});
    scene_send(scene, mole, COMMAND_MOVE, (Spot){19, 20});
    Command dig = scene_cast(scene, "dig", (Spot){0});
    dig.append = true;
    assert_obeyed(scene, mole, dig);
    assert_int_equal(scene_all(scene, 1, "mound").count, 0);
    scene_run_beside_a_copy(scene, 4);
    assert_int_equal(scene_all(scene, 1, "mound").count, 1);
    assert_between(scene_spot(scene, mole.ids[0]).x, 18, 19.1);
}

static void a_toggle_that_winds_up_goes_on_and_stays_on(void **state) {
    Scene *scene = economy_open(state, 60, 40, RULES);
    Group mole = scene_one(scene, 1, "mole", (Spot){10, 20});
    assert_obeyed(scene, mole, scene_cast(scene, "hide", (Spot){0}));
    assert_int_equal(scene_detail(scene, mole.ids[0])->modifier_count, 0);
    scene_run(scene, 5);
    assert_int_equal(scene_detail(scene, mole.ids[0])->modifier_count, 1);
}

static void a_cast_on_oneself_follows_its_caster_after_a_wind_up(void **state) {
    Scene *scene = economy_open(state, 60, 40, RULES);
    Group mole = scene_one(scene, 1, "mole", (Spot){10, 20});
    Group passed = scene_one(scene, 2, "mound", (Spot){10, 21.5});
    Group reached = scene_one(scene, 2, "mound", (Spot){19, 21.5});
    assert_obeyed(scene, mole, scene_cast(scene, "whirl", (Spot){0}));
    scene_run(scene, 1);
    scene_send(scene, mole, COMMAND_MOVE, (Spot){19, 20});
    scene_run(scene, 6);
    assert_int_equal(scene_health(scene, passed.ids[0]), 50);
    assert_int_equal(scene_health(scene, reached.ids[0]), 40);
}

static void a_unit_that_is_shot_dead_can_morph_into_a_building(void **state) {
    Scene *scene = economy_open(state, 60, 40, RULES);
    Group ent = scene_one(scene, 1, "ent", (Spot){20, 20});
    Group soldier = scene_one(scene, 2, "soldier", (Spot){24, 20});
    scene_tick(scene);
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND && scene_all(scene, 1, "ent").count; tick++)
        scene_run_beside_a_copy(scene, 1.0 / TICKS_PER_SECOND);
    assert_int_equal(scene_all(scene, 1, "stump").count, 1);
    assert_int_equal(scene_health(scene, ent.ids[0]), 80);
    assert_int_equal(scene_standing(scene, soldier.player)->destroyed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_queued_cast_on_oneself_waits_its_turn),
        SCENE_TEST(a_toggle_that_winds_up_goes_on_and_stays_on),
        SCENE_TEST(a_cast_on_oneself_follows_its_caster_after_a_wind_up),
        SCENE_TEST(a_unit_that_is_shot_dead_can_morph_into_a_building),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
