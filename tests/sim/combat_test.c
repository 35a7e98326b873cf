#include "sim/scene.h"

static int32_t count_events(const View *view, EventKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < view->event_count; i++) count += view->events[i].kind == kind;
    return count;
}

static void run_until_event(Scene *scene, EventKind kind) {
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        if (count_events(&scene->view, kind)) return;
    }
    fail_msg("no event of kind %d", kind);
}

static void a_shot_hurts_when_it_lands_and_the_next_waits_for_the_reload(void **state) {
    Scene *scene = scene_open(state, 20, 10);
    scene_spawn(scene, 1, "trooper", (Spot){5, 5}, 1, 1);
    Group victim = scene_spawn(scene, 2, "walker", (Spot){10, 5}, 1, 1);
    run_until_event(scene, EVENT_SHOT);
    int32_t fired = scene->view.tick;
    scene_run(scene, 0.25);
    assert_int_equal(scene->view.projectile_count, 1);
    assert_between(scene->view.projectiles[0].at.x / 1024.0, 7, 8.2);
    assert_int_equal(scene_health(scene, victim.ids[0]), 100);
    run_until_event(scene, EVENT_IMPACT);
    assert_in_range(scene->view.tick - fired, 15, 16);
    assert_int_equal(scene_health(scene, victim.ids[0]), 90);
    run_until_event(scene, EVENT_SHOT);
    assert_int_equal(scene->view.tick - fired, TICKS_PER_SECOND);
}

static void the_heaviest_hit_of_a_tick_gets_the_kill(void **state) {
    static const char RULES[] = "[unit light]\nhealth = 9\nweapon = tap\n[unit heavy]\nhealth = 9\nweapon = slam\n"
                                "[weapon tap]\ndamage = 100\nrange = 3\nreload = 1\n"
                                "[weapon slam]\ndamage = 101\nrange = 3\nreload = 1\n";
    for (int heavy = 1; heavy <= 2; heavy++) {
        Scene *scene = scene_open_with(state, 20, 10, &(TextFile){"blows", RULES, sizeof RULES - 1}, 1);
        scene->desc.teams[2] = 1;
        Group first = scene_spawn(scene, heavy, "heavy", (Spot){8, 5}, 1, 1);
        Group second = scene_spawn(scene, 3 - heavy, "light", (Spot){12, 5}, 1, 1);
        Group victim = scene_spawn(scene, 3, "walker", (Spot){10, 5}, 1, 1);
        scene_command(scene, first, (Command){.kind = COMMAND_ATTACK, .target = victim.ids[0]});
        scene_command(scene, second, (Command){.kind = COMMAND_ATTACK, .target = victim.ids[0]});
        scene_tick(scene);
        assert_int_equal(count_events(&scene->view, EVENT_SHOT), 2);
        assert_int_equal(world_economy(scene->world, heavy)->destroyed, 1);
        assert_int_equal(world_economy(scene->world, 3 - heavy)->destroyed, 0);
        assert_int_equal(world_economy(scene->world, 3)->lost, 1);
    }
}

static void armour_lessens_each_hit_but_never_to_nothing(void **state) {
    for (int heavy = 0; heavy < 2; heavy++) {
        Scene *scene = scene_open(state, 20, 10);
        scene_spawn(scene, 1, "trooper", (Spot){5, 5}, 1, 1);
        Group victim = scene_spawn(scene, 2, heavy ? "giant" : "tank", (Spot){10, 5}, 1, 1);
        scene_command(scene, victim, (Command){.kind = COMMAND_STANCE, .stance = STANCE_HOLD_FIRE});
        run_until_event(scene, EVENT_IMPACT);
        assert_int_equal(scene_health(scene, victim.ids[0]), heavy ? 899 : 193);
    }
}

static void splash_hurts_enemies_near_the_impact_and_no_friend(void **state) {
    Scene *scene = scene_open(state, 20, 10);
    scene_spawn(scene, 1, "tank", (Spot){4, 5}, 1, 1);
    Group enemies = scene_spawn(scene, 2, "walker", (Spot){10, 5}, 3, 1);
    Group friend = scene_spawn(scene, 1, "walker", (Spot){10, 6}, 1, 1);
    run_until_event(scene, EVENT_IMPACT);
    assert_int_equal(scene_health(scene, enemies.ids[0]), 70);
    assert_int_equal(scene_health(scene, enemies.ids[1]), 70);
    assert_int_equal(scene_health(scene, enemies.ids[2]), 100);
    assert_int_equal(scene_health(scene, friend.ids[0]), 100);
}

static void a_shell_can_be_dodged_and_a_bullet_cannot(void **state) {
    for (int shell = 0; shell < 2; shell++) {
        Scene *scene = scene_open(state, 20, 20);
        scene_spawn(scene, 1, shell ? "tank" : "trooper", (Spot){5, 5}, 1, 1);
        Group runner = scene_spawn(scene, 2, "runner", (Spot){10, 5}, 1, 1);
        run_until_event(scene, EVENT_SHOT);
        scene_send(scene, runner, COMMAND_MOVE, (Spot){10, 18});
        run_until_event(scene, EVENT_IMPACT);
        assert_int_equal(scene_health(scene, runner.ids[0]) == 1000000, shell);
    }
}

static void equal_units_kill_each_other_in_the_same_tick(void **state) {
    Scene *scene = scene_open(state, 20, 10);
    Group a = scene_spawn(scene, 1, "brawler", (Spot){5, 5}, 1, 1);
    Group b = scene_spawn(scene, 2, "brawler", (Spot){5.8, 5}, 1, 1);
    run_until_event(scene, EVENT_DEATH);
    assert_int_equal(count_events(&scene->view, EVENT_DEATH), 2);
    assert_true(world_alive(scene->world, 1) == 0 && world_alive(scene->world, 2) == 0);
    scene_send(scene, a, COMMAND_MOVE, (Spot){1, 1});
    scene_tick(scene);
    assert_true(!scene_has(scene, b.ids[0]) && scene->view.units.count == 0 && scene->view.event_count == 0);
}

static void a_unit_picks_the_nearest_enemy_and_never_an_ally(void **state) {
    Scene *scene = scene_open(state, 20, 20);
    scene->desc.teams[3] = 1;
    Group unit = scene_spawn(scene, 1, "trooper", (Spot){10, 10}, 1, 1);
    scene_spawn(scene, 3, "post", (Spot){11, 10}, 1, 1);
    scene_spawn(scene, 2, "post", (Spot){14, 10}, 1, 1);
    Group nearest = scene_spawn(scene, 2, "post", (Spot){8, 8}, 1, 1);
    scene_run(scene, 1);
    assert_int_equal(scene_target(scene, unit.ids[0]), nearest.ids[0]);
}

static void melee_units_surround_their_target(void **state) {
    Scene *scene = scene_open(state, 30, 20);
    Group pack = scene_spawn(scene, 1, "brawler", (Spot){10, 8}, 3, 4);
    Group post = scene_spawn(scene, 2, "post", (Spot){18, 10}, 1, 1);
    scene_command(scene, pack, (Command){.kind = COMMAND_ATTACK, .target = post.ids[0]});
    scene_run(scene, 6);
    int striking = 0;
    int beyond = 0;
    for (int32_t i = 0; i < pack.count; i++) {
        bool strikes = scene_distance(scene, pack.ids[i], (Spot){18, 10}) < 0.91;
        striking += strikes;
        beyond += strikes && scene_spot(scene, pack.ids[i]).x > 18.2;
    }
    assert_true(striking >= 5 && beyond >= 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_shot_hurts_when_it_lands_and_the_next_waits_for_the_reload),
        SCENE_TEST(the_heaviest_hit_of_a_tick_gets_the_kill),
        SCENE_TEST(armour_lessens_each_hit_but_never_to_nothing),
        SCENE_TEST(splash_hurts_enemies_near_the_impact_and_no_friend),
        SCENE_TEST(a_shell_can_be_dodged_and_a_bullet_cannot),
        SCENE_TEST(equal_units_kill_each_other_in_the_same_tick),
        SCENE_TEST(a_unit_picks_the_nearest_enemy_and_never_an_ally),
        SCENE_TEST(melee_units_surround_their_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
