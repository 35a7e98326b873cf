#include "client/pilot.h"

/* The last archer is beyond the first screen. */
#define ARMY   \
    BASE_LEVEL \
    "spawn 1 archer 24 25\nspawn 1 archer 28 25\nspawn 1 knight 34 25\nspawn 1 serf 36 30\nspawn 1 archer 70 10\n"

static void box(Pilot *pilot, float x0, float z0, float x1, float z1) {
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, x0, z0), pilot_ground(pilot, x1, z1));
}

static void a_click_forgives_a_near_miss(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24.5F, 24.6F));
    assert_int_equal(pilot_selected(pilot, "archer"), 1);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 26, 25));
    assert_int_equal(pilot->controls->selection.count, 0);
}

static void an_enemy_can_be_looked_at_but_not_ordered(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 2 dummy 36 26\n");
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 2, "dummy"));
    assert_true(pilot_reads(pilot, "Dummy") && pilot_reads(pilot, "5000/5000"));
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 24, 26));
    pilot_key(pilot, 'S');
    assert_int_equal(pilot->command_count, 0);
}

static void a_box_prefers_units_to_buildings(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    box(pilot, 38, 34, 22, 22);
    assert_int_equal(pilot->controls->selection.count, 4);
    assert_int_equal(pilot_selected(pilot, "camp"), 0);
    box(pilot, 27, 28, 33, 33);
    assert_int_equal(pilot->controls->selection.count, 1);
    assert_int_equal(pilot_selected(pilot, "camp"), 1);
}

static void shift_adds_and_removes(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    box(pilot, 22, 22, 29, 26);
    pilot->input.shift = true;
    pilot_select(pilot, "knight");
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24, 24.8F));
    assert_int_equal(pilot_selected(pilot, "archer"), 1);
    assert_int_equal(pilot_selected(pilot, "knight"), 1);
}

static void a_double_click_takes_a_type_on_the_screen_and_a_key_takes_the_army(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    pilot_send(pilot, (InputEvent){INPUT_PRESS, .double_click = true}, pilot_ground(pilot, 24, 24.8F));
    pilot_send(pilot, (InputEvent){.kind = INPUT_RELEASE}, pilot_ground(pilot, 24, 24.8F));
    pilot_frame(pilot);
    assert_int_equal(pilot->controls->selection.count, 2);
    assert_int_equal(pilot_selected(pilot, "archer"), 2);
    pilot_key(pilot, KEY_F2);
    assert_int_equal(pilot->controls->selection.count, 4);
    assert_int_equal(pilot_selected(pilot, "serf"), 0);
}

static void a_unit_in_a_dead_ones_slot_is_neither_selected_nor_grouped(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    pilot_select(pilot, "knight");
    pilot->input.control = true;
    pilot_key(pilot, '1');
    pilot->view.units.id[pilot_row(pilot, 1, "knight")] += 1 << UNIT_SLOT_BITS;
    pilot->fresh = true;
    pilot_frame(pilot);
    assert_int_equal(pilot->controls->selection.count, 0);
    assert_int_equal(pilot->controls->control_groups.groups[0].count, 0);
}

static void a_group_is_set_added_to_shown_and_centred_by_a_double_tap(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    pilot_select(pilot, "knight");
    pilot->input.control = true;
    pilot_key(pilot, '7');
    pilot->input.control = false;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 28, 24.8F));
    pilot->input.shift = true;
    pilot_key(pilot, '7');
    pilot->input.shift = false;
    pilot_select(pilot, "serf");
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "7"));
    assert_int_equal(pilot_selected(pilot, "archer") + pilot_selected(pilot, "knight"), 2);

    pilot_play(pilot, 1);
    pilot_key(pilot, '7');
    assert_looks_at(pilot, 30, 30, 0.1F);
    pilot_key(pilot, '7');
    assert_looks_at(pilot, 31, 25, 3.1F);
}

static void a_key_visits_each_idle_worker_and_their_count_shows(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 serf 10 10\nspawn 1 serf 50 10 12 1\n");
    assert_true(pilot_reads(pilot, "13F1"));
    uint32_t slots_seen = 0;
    for (int turn = 0; turn < 13; turn++) {
        pilot_key(pilot, KEY_F1);
        assert_int_equal(pilot->controls->selection.count, 1);
        Point at = pilot->view.units.at[pilot->controls->selection.rows[0]];
        assert_looks_at(pilot, fixed_to_float(at.x), fixed_to_float(at.z), 0.1F);
        slots_seen |= 1U << unit_slot(pilot->controls->selection.ids[0]);
    }
    assert_int_equal(__builtin_popcount(slots_seen), 13);
    pilot_key(pilot, 'H');
    pilot_play(pilot, 0.1);
    assert_true(pilot_reads(pilot, "12F1"));
}

static void the_panel_narrows_by_a_click_and_tab_cycles_the_commands(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    box(pilot, 38, 34, 22, 22);
    assert_true(pilot_reads(pilot, "4 selected") && !pilot_reads(pilot, "Tower"));
    pilot_key(pilot, KEY_TAB);
    pilot_key(pilot, KEY_TAB);
    assert_true(pilot_reads(pilot, "Tower"));
    pilot_key(pilot, KEY_TAB);
    pilot->input.shift = true;
    pilot_click(pilot, BUTTON_LEFT, pilot_portrait(pilot, "knight"));
    assert_int_equal(pilot->controls->selection.count, 3);
    assert_int_equal(pilot_selected(pilot, "knight"), 0);

    pilot->input.shift = false;
    pilot_select(pilot, "serf");
    pilot->input.shift = true;
    pilot_select(pilot, "knight");
    pilot->input.shift = false;
    pilot_click(pilot, BUTTON_LEFT, pilot_portrait(pilot, "knight"));
    assert_int_equal(pilot->controls->selection.count, 1);
    assert_true(pilot_reads(pilot, "60/60"));
}

static void thirty_thousand_are_selected_and_ordered_with_no_more_quads_than_a_few(void **state) {
    Pilot *pilot = pilot_start(*state, "MYRIAD_LEVEL 1\nsize 320 240\nspawn 1 archer 10 10 200 150\n");
    pilot->match_ui->camera = camera_make(&pilot->match_ui->surface, 1024, 768);
    pilot_frame(pilot);
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, 300, 2), (vec2s){{0, 767}});
    assert_true(pilot_reads(pilot, "30000 selected"));
    assert_in_range(pilot->ui.list.count, 1, 500);
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 260, 100));
    assert_int_equal(pilot->command_count, 1);
    assert_int_equal(pilot->last.unit_count, 30000);
}

static void control_and_shift_drop_a_type_that_is_selected_and_add_one_that_is_not(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    box(pilot, 38, 34, 22, 22);
    pilot->input.shift = pilot->input.control = true;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24, 24.8F));
    assert_true(!pilot_selected(pilot, "archer") && pilot->controls->selection.count == 2);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24, 24.8F));
    assert_true(pilot_selected(pilot, "archer") == 2 && pilot->controls->selection.count == 4);
}

static void alt_steals_units_into_a_group_and_an_empty_selection_erases_none(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    const ControlGroup *groups = pilot->controls->control_groups.groups;
    box(pilot, 38, 34, 22, 22);
    pilot->input.control = true;
    pilot_key(pilot, '1');
    pilot->input.control = false;
    pilot_select(pilot, "knight");
    pilot->input.alt = true;
    pilot_key(pilot, '2');
    assert_true(groups[0].count == 3 && groups[1].count == 1);
    pilot_select(pilot, "serf");
    pilot->input.shift = true;
    pilot_key(pilot, '2');
    assert_true(groups[0].count == 2 && groups[1].count == 2);

    pilot->input.alt = pilot->input.shift = false;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 26, 25));
    pilot->input.control = true;
    pilot_key(pilot, '1');
    assert_true(!pilot->controls->selection.count && groups[0].count == 2);
}

static void a_small_selection_has_a_tile_for_each_unit_to_pick_or_drop_it(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    const Selection *selection = &pilot->controls->selection;
    box(pilot, 38, 34, 22, 22);
    pilot_frame(pilot);
    pilot->input.shift = true;
    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "selected unit", 3));
    assert_int_equal(selection->count, 3);

    pilot->input.shift = false;
    box(pilot, 22, 22, 29, 26);
    pilot_frame(pilot);
    UnitId last = selection->ids[selection->ids[0] < selection->ids[1]];
    pilot_hover(pilot, pilot_widget(pilot, "selected unit", 1));
    pilot_play(pilot, 1);
    assert_true(pilot_reads(pilot, "click to select it alone"));
    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "selected unit", 1));
    assert_true(selection->count == 1 && selection->ids[0] == last);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_click_forgives_a_near_miss),
        PILOT_TEST(an_enemy_can_be_looked_at_but_not_ordered),
        PILOT_TEST(a_box_prefers_units_to_buildings),
        PILOT_TEST(shift_adds_and_removes),
        PILOT_TEST(a_double_click_takes_a_type_on_the_screen_and_a_key_takes_the_army),
        PILOT_TEST(a_unit_in_a_dead_ones_slot_is_neither_selected_nor_grouped),
        PILOT_TEST(a_group_is_set_added_to_shown_and_centred_by_a_double_tap),
        PILOT_TEST(a_key_visits_each_idle_worker_and_their_count_shows),
        PILOT_TEST(the_panel_narrows_by_a_click_and_tab_cycles_the_commands),
        PILOT_TEST(thirty_thousand_are_selected_and_ordered_with_no_more_quads_than_a_few),
        PILOT_TEST(control_and_shift_drop_a_type_that_is_selected_and_add_one_that_is_not),
        PILOT_TEST(alt_steals_units_into_a_group_and_an_empty_selection_erases_none),
        PILOT_TEST(a_small_selection_has_a_tile_for_each_unit_to_pick_or_drop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
