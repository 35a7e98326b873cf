/* Gathering, building and production, as they are done at the controls. */
#include "client/pilot.h"

#define SERF BASE_LEVEL "spawn 1 serf 34 27\n"
#define HALLS BASE_LEVEL "spawn 1 hall 23.5 26.5\nspawn 1 hall 37.5 26.5\n"

static int32_t gold(const Pilot *pilot) {
    return pilot->view.economy.stock[0];
}

static void a_right_click_on_a_deposit_gathers_and_the_stock_shows(void **state) {
    Pilot *pilot = pilot_start(*state, SERF "spawn 0 mine 38 30\n");
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'S');
    pilot_play(pilot, 0.1);
    assert_true(pilot_reads(pilot, "500") && pilot_reads(pilot, "1/16"));
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 0, "mine"));
    for (int tick = 0; tick < 300 && gold(pilot) == 500; tick++) pilot_play(pilot, 0.03);
    assert_true(pilot_reads(pilot, "510"));
}

static void a_right_click_sends_a_builder_to_help_with_what_it_could_not_start(void **state) {
    Pilot *pilot = pilot_start(*state, SERF "spawn 1 mason 24 27\n");
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'E');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36, 24));
    pilot_play(pilot, 2);
    pilot_select(pilot, "mason");
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 1, "tower"));
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot_ordered(pilot, "mason", ORDER_BUILD), 1);
}

static void the_bar_counts_gatherers_and_a_deposit_tells_its_crew(void **state) {
    Pilot *pilot = pilot_start(*state, SERF "spawn 1 serf 35 33\nspawn 0 mine 38 30\n");
    pilot_play(pilot, 0.1);
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 0, "mine"));
    /* There and back again, since a worker on its way home still belongs to its deposit. */
    for (int half = 0; half < 10; half++) {
        pilot_play(pilot, 0.5);
        assert_true(pilot_reads(pilot, "2 at work") && pilot_reads(pilot, "Workers: 2 of 3"));
    }
    assert_true(gold(pilot) > 500);
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'S');
    pilot_play(pilot, 0.1);
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 0, "mine"));
    assert_true(pilot_reads(pilot, "1 at work") && pilot_reads(pilot, "Workers: 1 of 3"));
}

static void a_ghost_snaps_shows_blocked_tiles_and_a_refusal_keeps_it(void **state) {
    Pilot *pilot = pilot_start(*state, SERF "spawn 1 hut 24 26\n");
    const Scene *scene = &pilot->match_ui->scene;
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'Q');
    pilot_hover(pilot, pilot_ground(pilot, 25.2F, 26.8F));
    assert_int_equal(scene->ghost_count, 1);
    assert_near(scene->ghosts[0].at, 25, 27, 0);
    assert_int_equal(scene->ghosts[0].crossed[0], 1);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 25.2F, 26.8F));
    assert_true(pilot_reads(pilot, "A building or a deposit is in the way."));
    assert_int_equal(pilot->command_count, 0);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36, 24));
    /* Until a tick has planned it, as throughout a pause, the ghost stays where it was put. */
    pilot_hover(pilot, pilot_ground(pilot, 22, 30));
    assert_int_equal(scene->ghost_count, 1);
    assert_near(scene->ghosts[0].at, 36, 24, 0);
    pilot_play(pilot, 4);
    assert_int_equal(scene->ghost_count, 0);
    assert_true(pilot_reads(pilot, "Finished: Hut") && pilot_reads(pilot, "1/36"));
}

static void a_building_that_hangs_over_the_edge_is_refused_for_its_ground(void **state) {
    Pilot *pilot = pilot_start(*state, "MYRIAD_LEVEL 1\nsize 38 64\nstart 1 30 30\nspawn 1 serf 34 27\n");
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'W');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 37.5F, 24.5F));
    assert_true(pilot_reads(pilot, "That needs flat, dry, open ground."));
    assert_int_equal(pilot->command_count, 0);
}

static void shift_places_several_which_are_built_in_turn(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'Q');
    pilot->input.shift = true;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36, 24));
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 40, 24));
    pilot->input.shift = false;
    pilot_play(pilot, 6);
    assert_int_equal(pilot_owns(pilot, "hut"), 2);
    assert_true(pilot_reads(pilot, "Finished: 2 × Hut") && !pilot_reads(pilot, "Finished: Hut"));
    assert_int_equal(pilot->match_ui->scene.ghost_count, 0);
}

static void a_drag_builds_as_much_of_a_row_as_can_be_paid_for(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'Q');
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, 18, 24), pilot_ground(pilot, 44.5F, 24));
    assert_int_equal(pilot->command_count, 10);
    for (int i = 0; i < 10; i++) assert_near(pilot->commands[i].goal, 18 + 2 * (float)i, 24, 0);
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot->view.planned_count, 10);
}

static void plans_that_took_all_the_gold_can_be_replaced_but_not_added_to(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'Q');
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, 18, 24), pilot_ground(pilot, 44.5F, 24));
    pilot_play(pilot, 0.1);
    assert_int_equal(gold(pilot), 0);
    pilot_key(pilot, 'Q');
    pilot->input.shift = true;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24, 30));
    assert_int_equal(pilot->command_count, 10);
    pilot->input.shift = false;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 19, 24));
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot->view.planned_count, 1);
    assert_near(pilot->view.planned[0].at, 19, 24, 0);
    assert_int_equal(gold(pilot), 450);
}

static void a_tower_shows_its_range_as_a_ghost_as_a_plan_and_when_selected(void **state) {
    Pilot *pilot = pilot_start(*state, SERF "spawn 1 tower 24 26\n");
    const Scene *scene = &pilot->match_ui->scene;
    assert_int_equal(scene->ring_count, 0);
    pilot_select(pilot, "tower");
    assert_int_equal(scene->ring_count, 1);
    assert_int_equal(scene->rings[0].radius, 5 * FIXED_ONE + rules_footprint_radius(2));
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'E');
    pilot_hover(pilot, pilot_ground(pilot, 42, 24));
    assert_int_equal(scene->ring_count, 1);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 42, 24));
    pilot_play(pilot, 0.1);
    assert_int_equal(scene->ring_count, 1);
    assert_near(scene->rings[0].at, 42, 24, 0);
}

static void a_construction_is_resumed_by_a_right_click_and_cancelled_for_a_refund(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'E');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 37, 26));
    pilot_play(pilot, 2);
    pilot_key(pilot, 'S');
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 1, "tower"));
    assert_int_equal(pilot->last.kind, COMMAND_REPAIR);
    pilot_select(pilot, "tower");
    assert_true(pilot_reads(pilot, "% built"));
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Cancel"));
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot_owns(pilot, "tower"), 0);
    assert_int_equal(gold(pilot), 500);
}

static void a_click_in_the_queue_cancels_that_item_and_refunds_it(void **state) {
    Pilot *pilot = pilot_start(*state, HALLS);
    pilot_select(pilot, "hall");
    vec2s button = pilot_portrait(pilot, "knight");
    pilot_key(pilot, 'Q');
    pilot_key(pilot, 'W');
    pilot_key(pilot, 'Q');
    pilot_play(pilot, 0.1);
    assert_int_equal(gold(pilot), 50);
    /* The grid is drawn after the queue, so hide it from the search. */
    while (pilot_portrait(pilot, "knight").x == button.x) pilot->ui.list.count--;
    pilot_click(pilot, BUTTON_LEFT, pilot_portrait(pilot, "knight"));
    pilot_play(pilot, 0.1);
    assert_int_equal(gold(pilot), 450);
    pilot_click(pilot, BUTTON_RIGHT, pilot_portrait(pilot, "archer"));
    pilot_play(pilot, 0.1);
    assert_int_equal(gold(pilot), 475);
}

static void buildings_share_five_and_a_toggle_repeats(void **state) {
    Pilot *pilot = pilot_start(*state, HALLS);
    pilot->input.control = true;
    pilot_select(pilot, "hall");
    pilot->input.control = false;
    pilot->input.shift = true;
    pilot_key(pilot, 'Q');
    pilot->input.shift = false;
    pilot_play(pilot, 0.1);
    const UnitId *halls = pilot->controls->selection.ids;
    assert_int_equal(
        view_detail(&pilot->view, halls[0])->queue_count * view_detail(&pilot->view, halls[1])->queue_count, 2 * 3);
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Repeat"));
    pilot_play(pilot, 13);
    assert_int_equal(pilot_owns(pilot, "archer"), 8);
}

static void a_rally_point_is_drawn_and_on_a_deposit_starts_gathering(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 0 mine 40 26\n");
    pilot_select(pilot, "camp");
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 0, "mine"));
    pilot_key(pilot, 'Q');
    pilot_play(pilot, 2);
    assert_int_equal(pilot->match_ui->scene.pin_count, 1);
    assert_int_equal(pilot->match_ui->scene.pins[0].shape, PIN_FLAG);
    assert_near(pilot->match_ui->scene.pins[0].at, 40, 26, 0.1F);
    assert_int_equal(pilot_ordered(pilot, "serf", ORDER_GATHER), 1);
}

static void a_refusal_names_the_prerequisite_or_the_resource(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'R');
    assert_true(pilot_reads(pilot, "Requires: Hall"));
    pilot_key(pilot, 'W');
    pilot->input.shift = true;
    /* With no tick between them only the sim can know that the sixth is one too many. */
    for (int i = 0; i < 6; i++) pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 20.5F + 4 * (float)i, 23.5F));
    pilot_play(pilot, 0.1);
    assert_true(pilot_reads(pilot, "Not enough Gold."));
    pilot_play(pilot, 3);
    assert_false(pilot_reads(pilot, "Not enough"));
}

static void supply_warns_near_its_limit_and_refuses_at_it(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 10 10 13 1\n");
    pilot_select(pilot, "camp");
    assert_false(pilot_reads(pilot, "For more supply"));
    for (int i = 0; i < 3; i++) {
        pilot_key(pilot, 'Q');
        pilot_play(pilot, 0.1);
        assert_true(pilot_reads(pilot, "For more supply, build: Hut") && !pilot_reads(pilot, "Not enough"));
    }
    pilot_key(pilot, 'Q');
    assert_true(pilot_reads(pilot, "16/16") && pilot_reads(pilot, "Not enough supply."));
}

static void a_tooltip_gives_key_cost_time_prerequisite_and_counters(void **state) {
    Pilot *pilot = pilot_start(*state, HALLS "spawn 1 serf 34 33\n");
    pilot_select(pilot, "hall");
    pilot_hover(pilot, pilot_portrait(pilot, "archer"));
    assert_true(pilot_reads(pilot, "Q Archer 25") && pilot_reads(pilot, "3 s") &&
                pilot_reads(pilot, "Shoots from afar."));
    assert_true(pilot_reads(pilot, "Strong against: Knight"));
    pilot_hover(pilot, pilot_portrait(pilot, "knight"));
    assert_true(pilot_reads(pilot, "Weak against: Archer"));
    pilot_select(pilot, "serf");
    pilot_hover(pilot, pilot_portrait(pilot, "keep"));
    assert_true(pilot_reads(pilot, "Requires: Camp, Hall"));
}

static void a_tooltip_names_only_the_prerequisites_that_are_lacking(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    pilot_hover(pilot, pilot_portrait(pilot, "keep"));
    assert_true(pilot_reads(pilot, "Requires: Hall"));
}

static void doing_as_the_hints_say_leads_to_an_attack_and_ends_them(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    assert_true(pilot_reads(pilot, "Raze them.") && pilot_reads(pilot, "Click your Camp and press Q (Serf)"));
    pilot_select(pilot, "camp");
    pilot_key(pilot, 'Q');
    assert_true(pilot_reads(pilot, "Click any Serf, press W (Hall)"));
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'W');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 38.5F, 26.5F));
    pilot_play(pilot, 4);
    assert_true(pilot_reads(pilot, "Once your Hall stands, click it and press Q (Archer)"));
    pilot_select(pilot, "hall");
    pilot_key(pilot, 'Q');
    pilot_play(pilot, 4);
    assert_true(pilot_reads(pilot, "Select your Hall and right-click the ground to set its rally point."));
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 26, 26));
    assert_true(pilot_reads(pilot, "press F2") && pilot_reads(pilot, "press A and click"));
    pilot_key(pilot, KEY_F2);
    pilot_key(pilot, 'A');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 22, 30));
    assert_int_equal(pilot->last.kind, COMMAND_ATTACK_MOVE);
    assert_false(pilot_reads(pilot, "Next step"));
}

static void a_key_turns_the_ghost_and_the_building_is_picked_by_its_rectangle(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 mason 34 27\n");
    const Scene *scene = &pilot->match_ui->scene;
    pilot_select(pilot, "mason");
    pilot_key(pilot, 'W');
    pilot_hover(pilot, pilot_ground(pilot, 36.5F, 25.5F));
    assert_true(pilot_reads(pilot, "Wall: click to place it, or drag for a row. F turns it."));
    assert_false(scene->ghosts[0].turned);
    pilot_key(pilot, 'F');
    assert_true(scene->ghosts[0].turned);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36.5F, 25.5F));
    assert_true(pilot->last.turned);
    pilot_play(pilot, 3);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 38.5F, 25.5F));
    assert_int_equal(pilot_selected(pilot, "wall"), 0);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36.5F, 27.7F));
    assert_int_equal(pilot_selected(pilot, "wall"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_right_click_on_a_deposit_gathers_and_the_stock_shows),
        PILOT_TEST(a_right_click_sends_a_builder_to_help_with_what_it_could_not_start),
        PILOT_TEST(the_bar_counts_gatherers_and_a_deposit_tells_its_crew),
        PILOT_TEST(a_ghost_snaps_shows_blocked_tiles_and_a_refusal_keeps_it),
        PILOT_TEST(a_building_that_hangs_over_the_edge_is_refused_for_its_ground),
        PILOT_TEST(shift_places_several_which_are_built_in_turn),
        PILOT_TEST(a_drag_builds_as_much_of_a_row_as_can_be_paid_for),
        PILOT_TEST(plans_that_took_all_the_gold_can_be_replaced_but_not_added_to),
        PILOT_TEST(a_tower_shows_its_range_as_a_ghost_as_a_plan_and_when_selected),
        PILOT_TEST(a_construction_is_resumed_by_a_right_click_and_cancelled_for_a_refund),
        PILOT_TEST(a_click_in_the_queue_cancels_that_item_and_refunds_it),
        PILOT_TEST(buildings_share_five_and_a_toggle_repeats),
        PILOT_TEST(a_rally_point_is_drawn_and_on_a_deposit_starts_gathering),
        PILOT_TEST(a_refusal_names_the_prerequisite_or_the_resource),
        PILOT_TEST(supply_warns_near_its_limit_and_refuses_at_it),
        PILOT_TEST(a_tooltip_gives_key_cost_time_prerequisite_and_counters),
        PILOT_TEST(a_tooltip_names_only_the_prerequisites_that_are_lacking),
        PILOT_TEST(doing_as_the_hints_say_leads_to_an_attack_and_ends_them),
        PILOT_TEST(a_key_turns_the_ghost_and_the_building_is_picked_by_its_rectangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
