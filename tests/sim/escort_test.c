/* Following and guarding. */
#include "sim/economy.h"

static double gap(const Scene *scene, UnitId id, Group ward) {
    return scene_distance(scene, id, scene_spot(scene, ward.ids[0]));
}

static void assert_all_within(const Scene *scene, Group escorts, Group ward, double reach) {
    for (int32_t i = 0; i < escorts.count; i++) assert_between(gap(scene, escorts.ids[i], ward), 0.7, reach);
}

static void guards_of_any_number_come_to_rest_beside_their_ward_without_shoving_it(void **state) {
    static const int SIDES[] = {1, 4, 12, 30};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Scene *scene = scene_open(state, 120, 100);
        Group ward = scene_one(scene, 1, "walker", (Spot){70, 50});
        Group guards = scene_spawn(scene, 1, "trooper", (Spot){10, 35}, SIDES[i], SIDES[i]);
        assert_obeyed(scene, guards, command_on(COMMAND_GUARD, ward));
        scene_run(scene, 40);
        assert_all_within(scene, guards, ward, 4 + 1.5 * SIDES[i]);
        assert_between(scene_distance(scene, ward.ids[0], (Spot){70, 50}), 0, 0.01);
        assert_int_equal(scene_order(scene, guards.ids[0]), ORDER_GUARD);
        assert_at_rest(scene);
    }
}

static void a_faster_guard_keeps_step_with_a_walking_ward(void **state) {
    Scene *scene = scene_open(state, 100, 20);
    Group ward = scene_one(scene, 1, "hauler", (Spot){10, 10});
    Group guard = scene_one(scene, 1, "brawler", (Spot){4, 10});
    scene_command(scene, guard, command_on(COMMAND_GUARD, ward));
    scene_send(scene, ward, COMMAND_MOVE, (Spot){90, 10});
    scene_run(scene, 5);
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        Spot before = scene_spot(scene, guard.ids[0]);
        scene_tick(scene);
        assert_between(scene_distance(scene, guard.ids[0], before) * TICKS_PER_SECOND, 1.5, 2.5);
        assert_between(gap(scene, guard.ids[0], ward), 2, 4);
    }
}

static void a_ward_walks_back_through_its_guards_and_they_follow_it_round_a_cliff(void **state) {
    Scene *scene = scene_open(state, 60, 60);
    scene_wall(scene, 30, 0, 31, 45);
    Group ward = scene_one(scene, 1, "runner", (Spot){28, 5});
    Group guards = scene_spawn(scene, 1, "trooper", (Spot){22, 12}, 5, 4);
    assert_obeyed(scene, guards, command_on(COMMAND_GUARD, ward));
    scene_run(scene, 5);
    scene_send(scene, ward, COMMAND_MOVE, (Spot){33, 5});
    scene_run_until_idle(scene, ward, 22);
    scene_run(scene, 25);
    assert_all_within(scene, guards, ward, 10);
    for (int32_t i = 0; i < guards.count; i++) assert_true(scene_spot(scene, guards.ids[i]).x > 31);
    assert_at_rest(scene);
}

static void guards_wait_at_the_wall_for_a_ward_that_they_cannot_reach(void **state) {
    Scene *scene = scene_open(state, 60, 30);
    scene_wall(scene, 30, 0, 32, 30);
    Group ward = scene_one(scene, 1, "walker", (Spot){50, 15});
    Group guards = scene_spawn(scene, 1, "trooper", (Spot){5, 14}, 3, 3);
    assert_obeyed(scene, guards, command_on(COMMAND_GUARD, ward));
    scene_run(scene, 20);
    assert_all_within(scene, guards, ward, 26);
    assert_at_rest(scene);
}

static void a_guard_kills_what_attacks_its_ward_and_comes_back_but_a_follower_does_not_fight(void **state) {
    for (int guards = 0; guards <= 1; guards++) {
        Scene *scene = scene_open(state, 60, 30);
        Group ward = scene_one(scene, 1, "post", (Spot){20, 15});
        Group escort = scene_one(scene, 1, "brawler", (Spot){14, 15});
        Group enemy = scene_one(scene, 2, "trooper", (Spot){36, 15});
        assert_obeyed(scene, escort, command_on(guards ? COMMAND_GUARD : COMMAND_FOLLOW, ward));
        scene_send(scene, enemy, COMMAND_ATTACK_MOVE, (Spot){20, 15});
        scene_run(scene, guards ? 20 : 10);
        assert_int_equal(scene_has(scene, enemy.ids[0]), !guards);
        assert_all_within(scene, escort, ward, 3.75);
    }
}

static void a_guard_leaves_a_fight_that_its_ward_has_left(void **state) {
    Scene *scene = scene_open(state, 80, 30);
    Group ward = scene_one(scene, 1, "walker", (Spot){10, 15});
    Group guard = scene_one(scene, 1, "trooper", (Spot){8, 15});
    Group enemy = scene_one(scene, 2, "post", (Spot){10, 19});
    assert_obeyed(scene, guard, command_on(COMMAND_GUARD, ward));
    scene_run(scene, 2);
    assert_int_equal(scene_target(scene, guard.ids[0]), enemy.ids[0]);
    scene_send(scene, ward, COMMAND_MOVE, (Spot){60, 15});
    scene_run(scene, 25);
    assert_all_within(scene, guard, ward, 3.5);
}

static void a_queued_guard_is_a_waypoint_and_ends_with_its_ward(void **state) {
    Scene *scene = scene_open(state, 60, 30);
    Group ward = scene_one(scene, 1, "walker", (Spot){30, 15});
    Group busy = scene_one(scene, 1, "trooper", (Spot){10, 15});
    Group other = scene_one(scene, 1, "trooper", (Spot){10, 20});
    scene_send(scene, busy, COMMAND_MOVE, (Spot){10, 10});
    scene_command(scene, busy, (Command){COMMAND_GUARD, .target = ward.ids[0], .append = true});
    scene_command(scene, busy, (Command){COMMAND_MOVE, .goal = point_of((Spot){50, 5}), .append = true});
    scene_command(scene, other, command_on(COMMAND_GUARD, ward));
    scene_send(scene, ward, COMMAND_MOVE, (Spot){30, 25});
    scene_run(scene, 1);
    Waypoints *waypoints = ARENA_NEW(&scene->arena, Waypoints);
    world_waypoints(scene->world, 1, busy.ids, 1, waypoints);
    assert_true(waypoints->count == 3 && waypoints->items[1].order == ORDER_GUARD);
    assert_true(point_equal(waypoints->items[1].to, point_of(scene_spot(scene, ward.ids[0]))));
    scene_run(scene, 15);
    assert_all_within(scene, busy, ward, 4);
    assert_obeyed(scene, ward, (Command){.kind = COMMAND_DEMOLISH});
    scene_run(scene, 0.5);
    assert_int_equal(scene_order(scene, busy.ids[0]), ORDER_MOVE);
    assert_int_equal(scene_order(scene, other.ids[0]), ORDER_IDLE);
}

static void an_enemy_can_be_followed_while_in_sight_but_not_guarded(void **state) {
    Scene *scene = scene_open(state, 80, 30);
    Group follower = scene_one(scene, 1, "hauler", (Spot){10, 15});
    Group enemy = scene_one(scene, 2, "runner", (Spot){15, 15});
    assert_int_equal(scene_try(scene, follower, command_on(COMMAND_GUARD, enemy)), REFUSAL_NO_TARGET);
    assert_int_equal(scene_try(scene, follower, command_on(COMMAND_GUARD, follower)), REFUSAL_UNABLE);
    assert_obeyed(scene, follower, command_on(COMMAND_FOLLOW, enemy));
    scene_send(scene, enemy, COMMAND_MOVE, (Spot){75, 15});
    scene_run(scene, 8);
    assert_int_equal(scene_order(scene, follower.ids[0]), ORDER_IDLE);
    assert_between(scene_spot(scene, follower.ids[0]).x, 11, 20);
    assert_int_equal(scene_try(scene, follower, command_on(COMMAND_FOLLOW, enemy)), REFUSAL_NO_TARGET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(guards_of_any_number_come_to_rest_beside_their_ward_without_shoving_it),
        SCENE_TEST(a_faster_guard_keeps_step_with_a_walking_ward),
        SCENE_TEST(a_ward_walks_back_through_its_guards_and_they_follow_it_round_a_cliff),
        SCENE_TEST(guards_wait_at_the_wall_for_a_ward_that_they_cannot_reach),
        SCENE_TEST(a_guard_kills_what_attacks_its_ward_and_comes_back_but_a_follower_does_not_fight),
        SCENE_TEST(a_guard_leaves_a_fight_that_its_ward_has_left),
        SCENE_TEST(a_queued_guard_is_a_waypoint_and_ends_with_its_ward),
        SCENE_TEST(an_enemy_can_be_followed_while_in_sight_but_not_guarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
