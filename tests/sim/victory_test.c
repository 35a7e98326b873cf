#include "sim/economy.h"

static void a_player_falls_with_its_last_vital_unit(void **state) {
    Scene *scene = economy_open(state, 60, 40, "[game]\nvital = building\n");
    scene_one(scene, 1, "hall", (Spot){5, 5});
    scene_spawn(scene, 1, "trooper", (Spot){25, 18}, 2, 4);
    scene_one(scene, 2, "farm", (Spot){30, 20});
    Group straggler = scene_one(scene, 2, "walker", (Spot){55, 35});
    scene_run(scene, 1);
    assert_int_equal(world_winner(scene->world), WORLD_UNDECIDED);
    scene_run(scene, 4);
    assert_int_equal(world_winner(scene->world), 1);
    assert_false(scene_has(scene, straggler.ids[0]));
    assert_true(scene_view_of(scene, 1).defeated[2]);
    assert_int_equal(scene_standing(scene, 1)->destroyed, 1);
}

static void a_team_stands_while_any_member_does(void **state) {
    Scene *scene = economy_open(state, 60, 40, "");
    scene->desc.teams[2] = scene->desc.teams[3] = 2;
    for (int player = 1; player <= 3; player++) scene_one(scene, player, "hall", (Spot){15 * player, 20});
    assert_obeyed(scene, (Group){.player = 2}, (Command){.kind = COMMAND_RESIGN});
    assert_int_equal(world_alive(scene->world, 2), 0);
    assert_int_equal(world_winner(scene->world), WORLD_UNDECIDED);
    assert_obeyed(scene, (Group){.player = 1}, (Command){.kind = COMMAND_RESIGN});
    assert_int_equal(world_winner(scene->world), 2);
    assert_obeyed(scene, (Group){.player = 3}, (Command){.kind = COMMAND_RESIGN});
    assert_int_equal(world_winner(scene->world), 2);
}

/* Player 2 gathers 10 ore about every five seconds. */
static Scene *open_race(void **state, const char *game, bool gathers) {
    Scene *scene = economy_open(state, 60, 40, game);
    scene_one(scene, 1, "hall", (Spot){5, 5});
    scene_one(scene, 2, "hall", (Spot){40, 20});
    scene_one(scene, NEUTRAL, "vein", (Spot){48, 20});
    if (gathers) scene_one(scene, 2, "peon", (Spot){44, 20});
    return scene;
}

static void the_first_to_the_goal_wins(void **state) {
    Scene *scene = open_race(state, "[game]\ngoal = 1020 ore, 100 gas\n", true);
    scene_run(scene, 7);
    assert_int_equal(world_winner(scene->world), WORLD_UNDECIDED);
    scene_run(scene, 5);
    assert_int_equal(world_winner(scene->world), 2);
}

static void at_the_time_limit_the_richer_side_wins_and_a_tie_is_a_draw(void **state) {
    for (int gathers = 0; gathers < 2; gathers++) {
        Scene *scene = open_race(state, "[game]\ntime_limit = 10\n", gathers);
        scene_run(scene, 9.9);
        assert_int_equal(world_winner(scene->world), WORLD_UNDECIDED);
        scene_run(scene, 0.1);
        assert_int_equal(world_winner(scene->world), gathers ? 2 : WORLD_DRAWN);
    }
}

static void an_option_can_set_the_time_limit(void **state) {
    for (uint8_t choice = 0; choice < 2; choice++) {
        Scene *scene = economy_open(state, 60, 40,
                                    "[option length]\nchoices = endless, short\n[upgrade hurry]\nautomatic = yes\n"
                                    "requires = length is short\nraises_time_limit = 2\n");
        scene->desc.choices[0] = choice;
        scene_one(scene, 1, "hall", (Spot){5, 5});
        scene_one(scene, 2, "hall", (Spot){40, 20});
        scene_run(scene, 1.9);
        assert_int_equal(world_winner(scene->world), WORLD_UNDECIDED);
        scene_run(scene, 0.1);
        assert_int_equal(world_winner(scene->world), choice ? WORLD_DRAWN : WORLD_UNDECIDED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_player_falls_with_its_last_vital_unit),
        SCENE_TEST(a_team_stands_while_any_member_does),
        SCENE_TEST(the_first_to_the_goal_wins),
        SCENE_TEST(at_the_time_limit_the_richer_side_wins_and_a_tie_is_a_draw),
        SCENE_TEST(an_option_can_set_the_time_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
