#include "sim/scene.h"

static void append(Scene *scene, Group group, CommandKind kind, Spot goal) {
    scene_command(scene, group, (Command){.kind = kind, .goal = point_of(goal), .append = true});
}

/* Runs until the unit is near `spot`, which it must be within `seconds`. */
static void assert_passes(Scene *scene, UnitId id, Spot spot, double reach, int seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        if (scene_distance(scene, id, spot) < reach) return;
    }
    fail_msg("never came to %.1f, %.1f", spot.x, spot.z);
}

static void assert_refused(Scene *scene, int player, Refusal refusal) {
    scene_tick(scene);
    assert_int_equal(scene->view.event_count, 1);
    Event event = scene->view.events[0];
    assert_true(event.kind == EVENT_REFUSED && event.player == player);
    assert_int_equal(event.refusal, refusal);
    assert_int_equal(scene_view_of(scene, 3).event_count, 0);
}

static void a_lone_unit_stops_on_the_very_point(void **state) {
    Scene *scene = scene_open(state, 20, 20);
    Group unit = scene_spawn(scene, 1, "walker", (Spot){2, 2}, 1, 1);
    scene_send(scene, unit, COMMAND_MOVE, (Spot){15.2, 9.9});
    scene_run_until_idle(scene, unit, 6);
    assert_between(scene_distance(scene, unit.ids[0], (Spot){15.2, 9.9}), 0, 0.02);
}

static void appended_orders_run_in_turn_and_a_plain_one_replaces_them(void **state) {
    Scene *scene = scene_open(state, 30, 30);
    Group unit = scene_spawn(scene, 1, "walker", (Spot){2, 2}, 1, 1);
    scene_send(scene, unit, COMMAND_MOVE, (Spot){20, 2});
    append(scene, unit, COMMAND_MOVE, (Spot){20, 20});
    append(scene, unit, COMMAND_MOVE, (Spot){2, 20});
    append(scene, unit, COMMAND_MOVE, (Spot){2, 28});
    assert_passes(scene, unit.ids[0], (Spot){20, 2}, 0.6, 7);
    assert_passes(scene, unit.ids[0], (Spot){20, 20}, 0.6, 7);
    scene_send(scene, unit, COMMAND_MOVE, (Spot){25, 25});
    append(scene, unit, COMMAND_HOLD, (Spot){0, 0});
    scene_run(scene, 10);
    assert_between(scene_distance(scene, unit.ids[0], (Spot){25, 25}), 0, 0.6);
    assert_int_equal(scene_order(scene, unit.ids[0]), ORDER_HOLD);
}

static void a_patrol_goes_back_and_forth_until_stopped(void **state) {
    Scene *scene = scene_open(state, 40, 20);
    scene_wall(scene, 18, 0, 20, 14);
    Group squad = scene_spawn(scene, 1, "trooper", (Spot){4, 4}, 4, 3);
    scene_send(scene, squad, COMMAND_PATROL, (Spot){32, 5});
    for (int round = 0; round < 3; round++) {
        assert_passes(scene, squad.ids[5], (Spot){32, 5}, 3.5, 20);
        assert_passes(scene, squad.ids[5], (Spot){5.5, 5}, 3.5, 20);
    }
    for (int32_t i = 0; i < squad.count; i++) assert_int_equal(scene_order(scene, squad.ids[i]), ORDER_PATROL);
    scene_command(scene, squad, (Command){.kind = COMMAND_STOP});
    assert_between(scene_run_until_idle(scene, squad, 1), 0, 0.04);
    scene_run(scene, 2);
    assert_at_rest(scene);
}

static void points_appended_to_a_patrol_join_its_round(void **state) {
    Scene *scene = scene_open(state, 20, 20);
    Group unit = scene_spawn(scene, 1, "walker", (Spot){2, 2}, 1, 1);
    scene_send(scene, unit, COMMAND_PATROL, (Spot){15, 2});
    append(scene, unit, COMMAND_PATROL, (Spot){15, 15});
    for (int round = 0; round < 2; round++) {
        assert_passes(scene, unit.ids[0], (Spot){15, 2}, 0.6, 5);
        assert_passes(scene, unit.ids[0], (Spot){15, 15}, 0.6, 5);
        assert_passes(scene, unit.ids[0], (Spot){2, 2}, 0.6, 7);
    }
}

static void a_move_ignores_enemies_and_an_attack_move_fights_them_on_the_way(void **state) {
    for (int fights = 0; fights < 2; fights++) {
        Scene *scene = scene_open(state, 40, 10);
        Group unit = scene_spawn(scene, 1, "trooper", (Spot){2, 3}, 1, 1);
        Group victim = scene_spawn(scene, 2, "walker", (Spot){20, 6}, 1, 1);
        scene_send(scene, unit, fights ? COMMAND_ATTACK_MOVE : COMMAND_MOVE, (Spot){37, 3});
        scene_run_until_idle(scene, unit, 30);
        assert_int_equal(scene_has(scene, victim.ids[0]), !fights);
        assert_between(scene_distance(scene, unit.ids[0], (Spot){37, 3}), 0, 0.1);
    }
}

static void a_move_breaks_off_an_attack_at_once(void **state) {
    Scene *scene = scene_open(state, 30, 10);
    Group unit = scene_spawn(scene, 1, "trooper", (Spot){15, 5}, 1, 1);
    Group post = scene_spawn(scene, 2, "post", (Spot){19, 5}, 1, 1);
    scene_run(scene, 2);
    assert_int_equal(scene_target(scene, unit.ids[0]), post.ids[0]);
    scene_send(scene, unit, COMMAND_MOVE, (Spot){2, 5});
    scene_tick(scene);
    assert_true(scene_target(scene, unit.ids[0]) == NO_UNIT && scene_spot(scene, unit.ids[0]).x < 15);
}

static void an_attack_keeps_to_its_target_and_ends_with_it(void **state) {
    Scene *scene = scene_open(state, 30, 10);
    Group squad = scene_spawn(scene, 1, "trooper", (Spot){4, 3}, 1, 4);
    Group near = scene_spawn(scene, 2, "post", (Spot){7, 1}, 1, 1);
    Group far = scene_spawn(scene, 2, "walker", (Spot){12, 5}, 1, 1);
    scene_command(scene, squad, (Command){.kind = COMMAND_ATTACK, .target = far.ids[0]});
    scene_run_until_idle(scene, squad, 6);
    assert_false(scene_has(scene, far.ids[0]));
    assert_int_equal(scene_health(scene, near.ids[0]), 1000000);
}

static void a_held_unit_fires_but_never_chases(void **state) {
    Scene *scene = scene_open(state, 30, 10);
    Group unit = scene_spawn(scene, 1, "trooper", (Spot){5, 5}, 1, 1);
    Group runner = scene_spawn(scene, 2, "runner", (Spot){9, 5}, 1, 1);
    scene_command(scene, unit, (Command){.kind = COMMAND_HOLD});
    scene_run(scene, 2);
    scene_send(scene, runner, COMMAND_MOVE, (Spot){13, 5});
    scene_run(scene, 4);
    assert_true(scene_health(scene, runner.ids[0]) < 1000000);
    assert_true(scene->travel[unit_slot(unit.ids[0])] == 0 && scene_target(scene, unit.ids[0]) == NO_UNIT);
}

static void stances_set_how_far_an_idle_unit_chases(void **state) {
    static const struct {
        Stance stance;
        double least_travel, most_travel, ends_from_post;
    } CASES[] = {{STANCE_AGGRESSIVE, 35, 45, 45}, {STANCE_DEFENSIVE, 10, 15, 0.1}, {STANCE_HOLD_FIRE, 0, 0, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = scene_open(state, 50, 10);
        scene->rules.types[rules_find_type(&scene->rules, "hauler")].armour = 9;
        Group guard = scene_spawn(scene, 1, "brawler", (Spot){5, 5}, 1, 1);
        Group lure = scene_spawn(scene, 2, "hauler", (Spot){9, 5}, 1, 1);
        scene_command(scene, guard, (Command){.kind = COMMAND_STANCE, .stance = CASES[i].stance});
        scene_send(scene, lure, COMMAND_MOVE, (Spot){45, 5});
        scene_run(scene, 22);
        assert_between(scene->travel[unit_slot(guard.ids[0])], CASES[i].least_travel, CASES[i].most_travel);
        assert_between(scene_distance(scene, guard.ids[0], (Spot){5, 5}), 0, CASES[i].ends_from_post);
        assert_int_equal(scene_health(scene, lure.ids[0]) == 100, CASES[i].stance == STANCE_HOLD_FIRE);
    }
}

static void a_unit_that_holds_fire_still_obeys_an_attack(void **state) {
    Scene *scene = scene_open(state, 20, 10);
    Group unit = scene_spawn(scene, 1, "trooper", (Spot){5, 5}, 1, 1);
    Group victim = scene_spawn(scene, 2, "walker", (Spot){12, 5}, 1, 1);
    scene_command(scene, unit, (Command){.kind = COMMAND_STANCE, .stance = STANCE_HOLD_FIRE});
    scene_command(scene, unit, (Command){.kind = COMMAND_ATTACK, .target = victim.ids[0]});
    scene_run_until_idle(scene, unit, 13);
    assert_false(scene_has(scene, victim.ids[0]));
}

static void a_bad_command_is_refused_with_its_reason_and_changes_nothing(void **state) {
    Scene *scene = scene_open(state, 60, 10);
    Group own = scene_spawn(scene, 1, "trooper", (Spot){2, 5}, 1, 1);
    Group unarmed = scene_spawn(scene, 1, "walker", (Spot){30, 5}, 1, 1);
    Group seen = scene_spawn(scene, 2, "post", (Spot){33, 5}, 1, 1);
    Group hidden = scene_spawn(scene, 2, "post", (Spot){57, 5}, 1, 1);
    scene_send(scene, (Group){seen.ids, 1, 1}, COMMAND_MOVE, (Spot){9, 5});
    assert_refused(scene, 1, REFUSAL_NOT_OWNER);
    scene_send(scene, (Group){&(UnitId){-1}, 1, 1}, COMMAND_MOVE, (Spot){9, 5});
    assert_refused(scene, 1, REFUSAL_NOT_OWNER);
    scene_send(scene, own, COMMAND_MOVE, (Spot){60, 5});
    assert_refused(scene, 1, REFUSAL_OFF_MAP);
    UnitId bad_targets[] = {hidden.ids[0], unarmed.ids[0], NO_UNIT, INT32_MAX, seen.ids[0] + (1 << UNIT_SLOT_BITS)};
    for (int i = 0; i < COUNT_OF(bad_targets); i++) {
        scene_command(scene, own, (Command){.kind = COMMAND_ATTACK, .target = bad_targets[i]});
        assert_refused(scene, 1, REFUSAL_NO_TARGET);
    }
    scene_command(scene, unarmed, (Command){.kind = COMMAND_ATTACK, .target = seen.ids[0]});
    assert_refused(scene, 1, REFUSAL_UNARMED);
    scene_command(scene, own, (Command){.kind = (CommandKind)99});
    assert_refused(scene, 1, REFUSAL_MALFORMED);
    scene_command(scene, own, (Command){.kind = COMMAND_PLACE_FOOTPRINT, .footprint = {0, 0, 4, 8}});
    assert_refused(scene, 1, REFUSAL_NOT_OWNER);
    assert_true(scene->travel[unit_slot(own.ids[0])] == 0 && scene_order(scene, own.ids[0]) == ORDER_IDLE);
}

static void a_full_queue_refuses_one_more_and_keeps_the_rest(void **state) {
    Scene *scene = scene_open(state, 100, 10);
    Group unit = scene_spawn(scene, 1, "walker", (Spot){1, 5}, 1, 1);
    for (int order = 0; order <= 64; order++) {
        append(scene, unit, COMMAND_MOVE, (Spot){20 + order, 5});
        scene_tick(scene);
        assert_int_equal(scene->view.event_count, 0);
    }
    append(scene, unit, COMMAND_MOVE, (Spot){99, 5});
    assert_refused(scene, 1, REFUSAL_FULL);
    scene_run_until_idle(scene, unit, 40);
    assert_between(scene_distance(scene, unit.ids[0], (Spot){84, 5}), 0, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_lone_unit_stops_on_the_very_point),
        SCENE_TEST(appended_orders_run_in_turn_and_a_plain_one_replaces_them),
        SCENE_TEST(a_patrol_goes_back_and_forth_until_stopped),
        SCENE_TEST(points_appended_to_a_patrol_join_its_round),
        SCENE_TEST(a_move_ignores_enemies_and_an_attack_move_fights_them_on_the_way),
        SCENE_TEST(a_move_breaks_off_an_attack_at_once),
        SCENE_TEST(an_attack_keeps_to_its_target_and_ends_with_it),
        SCENE_TEST(a_held_unit_fires_but_never_chases),
        SCENE_TEST(stances_set_how_far_an_idle_unit_chases),
        SCENE_TEST(a_unit_that_holds_fire_still_obeys_an_attack),
        SCENE_TEST(a_bad_command_is_refused_with_its_reason_and_changes_nothing),
        SCENE_TEST(a_full_queue_refuses_one_more_and_keeps_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
