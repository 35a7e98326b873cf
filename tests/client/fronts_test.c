/* Commanding a large army on several fronts: splitting it, reinforcing its groups, and finding its fights. */
#include "client/pilot.h"

static const ControlGroup *groups_of(const Pilot *pilot) {
    return pilot->controls->control_groups.groups;
}

static void set_group(Pilot *pilot, int digit) {
    pilot->input.control = true;
    pilot_key(pilot, digit);
    pilot->input.control = false;
}

static void a_split_gives_each_free_group_its_share_of_each_type(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 10 10 30 2\nspawn 1 knight 10 14 4 1\n");
    const ControlGroup *groups = groups_of(pilot);
    pilot_select(pilot, "camp");
    set_group(pilot, '2');
    pilot_key(pilot, KEY_F2);
    set_group(pilot, '1');
    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "split", 3));
    assert_true(groups[0].count == 22 && groups[1].count == 1 && groups[2].count == 21 && groups[3].count == 21);
    assert_true(groups[0].at.x < groups[2].at.x && groups[2].at.x < groups[3].at.x);
    assert_true(pilot_selected(pilot, "archer") == 20 && pilot_selected(pilot, "knight") == 2);
    for (int group = 0; group < GROUP_COUNT; group++)
        assert_int_equal(
            control_groups_is_selected(&pilot->controls->control_groups, group, &pilot->controls->selection), !group);
    pilot_key(pilot, 'Y');
    assert_true(groups[0].count == 11 && groups[4].count == 11 && groups[2].count == 21);
}

static void a_split_with_too_few_free_groups_changes_nothing(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 10 10 4 1\n");
    pilot_select(pilot, "camp");
    for (int digit = '1'; digit <= '9'; digit++) set_group(pilot, digit);
    pilot_key(pilot, KEY_F2);
    pilot_key(pilot, 'Y');
    assert_true(pilot->controls->selection.count == 4 && groups_of(pilot)[9].count == 0);
}

static void control_and_the_armys_key_select_the_soldiers_in_no_group(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 24 25 3 1\nspawn 1 knight 36 25\n");
    pilot_select(pilot, "knight");
    set_group(pilot, '1');
    set_group(pilot, KEY_F2);
    assert_true(pilot_selected(pilot, "archer") == 3 && pilot->controls->selection.count == 3);
}

static void recruits_join_their_group_and_follow_it_until_a_rally_point_is_set(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 hall 36.5 25.5\nspawn 1 witch 10 40\n");
    const ControlGroup *group = groups_of(pilot);
    pilot_key(pilot, KEY_F2);
    set_group(pilot, '1');
    pilot_select(pilot, "hall");
    pilot_click(pilot, BUTTON_RIGHT, pilot_widget(pilot, "hotkey", HOTKEY_FIRST_GROUP));
    pilot_key(pilot, 'Q');
    pilot_play(pilot, 5);
    assert_true(group->count == 2 && group->recruits == 1 && pilot_reads(pilot, "+1"));
    assert_int_equal(pilot->last.kind, COMMAND_ATTACK_MOVE);
    assert_near(pilot->last.goal, 10, 40, 1);

    ClientState loaded;
    Bytes stored = client_state_encode(&pilot->session.state, &pilot->arena);
    assert_true(client_state_decode(stored, &pilot->arena, pilot->session.state.capacity, &loaded));
    assert_memory_equal(loaded.members, pilot->session.state.members, (size_t)loaded.capacity * sizeof(Membership));

    UnitId witch = pilot->view.units.id[pilot_row(pilot, 1, "witch")];
    session_request(
        &pilot->session,
        &(MatchRequest){REQUEST_COMMAND, .command = {COMMAND_MOVE, .player = 1, .units = &witch, .unit_count = 1,
                                                     .goal = {10 * FIXED_ONE, 14 * FIXED_ONE}}});
    pilot_play(pilot, 21);
    assert_near(pilot->view.units.at[pilot_row(pilot, 1, "archer")], 10, 14, 7);
    assert_int_equal(group->recruits, 0);

    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 38, 32));
    pilot_key(pilot, 'Q');
    pilot_play(pilot, 3.5);
    assert_true(pilot_owns(pilot, "archer") == 2 && group->count == 2 && !group->feeders);
}

static void space_tours_the_fights_that_rage_even_in_a_pause(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 dummy 70 10\nspawn 2 tower 74 10\n"
                                                  "spawn 1 hall 10.5 56.5\nspawn 2 knight 10.5 62\n");
    pilot_play(pilot, 14);
    assert_false(pilot_reads(pilot, "Under attack"));
    pilot_key(pilot, KEY_F4);
    pilot->seconds += 60;
    float xs[3];
    for (int i = 0; i < COUNT_OF(xs); i++) {
        pilot_key(pilot, KEY_SPACE);
        xs[i] = pilot->session.state.camera.x;
    }
    assert_true(fabsf(xs[0] - xs[1]) > 50 && fabsf(xs[0] - xs[2]) < 2);
}

static void a_death_raises_the_alarm_when_another_fight_has_the_ticks_one_attack(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 2 dummy 36 25\nspawn 1 dummy 24 25\n");
    TimedEvent death = {{EVENT_DEATH, .player = 1, .other = pilot->view.units.id[pilot_row(pilot, 1, "dummy")]}, 0};
    EventLog log = {&death, .count = 1};
    Alerts alerts = {0};
    alerts_take(&alerts, &pilot->rules, &log, &pilot->view, 1);
    assert_int_equal(alerts.count, 0);
    death.event.other = pilot->view.units.id[pilot_row(pilot, 2, "dummy")];
    alerts_take(&alerts, &pilot->rules, &log, &pilot->view, 1);
    assert_true(alerts.count == 1 && alerts.shown[0].event.kind == EVENT_ATTACKED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_split_gives_each_free_group_its_share_of_each_type),
        PILOT_TEST(a_split_with_too_few_free_groups_changes_nothing),
        PILOT_TEST(control_and_the_armys_key_select_the_soldiers_in_no_group),
        PILOT_TEST(recruits_join_their_group_and_follow_it_until_a_rally_point_is_set),
        PILOT_TEST(space_tours_the_fights_that_rage_even_in_a_pause),
        PILOT_TEST(a_death_raises_the_alarm_when_another_fight_has_the_ticks_one_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
