/* Carriers, passengers and units that change, as they are handled at the controls. */
#include "client/mechanics.h"

#include <string.h>

#define BUNKER BASE_LEVEL "spawn 1 bunker 37 27\nspawn 1 serf 34 25\nspawn 1 guard 35 31\n"
#define WAGON BASE_LEVEL "spawn 1 wagon 36 27\nspawn 1 serf 34 25\n"

static void send_into(Pilot *pilot, const char *type, const char *carrier) {
    pilot_select(pilot, type);
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 1, carrier));
    pilot_play(pilot, 3);
}

static void press_with_control(Pilot *pilot, int key) {
    pilot->input.control = true;
    pilot_key(pilot, key);
    pilot->input.control = false;
}

static void a_passenger_leaves_the_selection_and_cannot_be_picked_or_boxed(void **state) {
    Pilot *pilot = mechanics_start(*state, BUNKER);
    send_into(pilot, "guard", "bunker");
    assert_int_equal(pilot_ordered(pilot, "guard", ORDER_INSIDE), 1);
    assert_int_equal(pilot->controls->selection.count, 0);
    assert_int_equal(pilot->controls->control_groups.army.count, 0);
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 1, "guard"));
    assert_int_equal(pilot_selected(pilot, "bunker"), 1);
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, 35.5F, 25), pilot_ground(pilot, 39, 29));
    assert_true(pilot_selected(pilot, "bunker") == 1 && pilot->controls->selection.count == 1);
}

static void a_passenger_is_not_on_the_minimap(void **state) {
    Pilot *pilot = mechanics_start(*state, BUNKER);
    send_into(pilot, "guard", "bunker");
    Minimap *minimap = &pilot->match_ui->hud.minimap;
    size_t size = (size_t)minimap->width * (size_t)minimap->height * sizeof(Colour);
    minimap_paint(minimap, &pilot->view, pilot->controls->selection.by_slot);
    void *before = memcpy(arena_alloc_raw(&pilot->arena, size, 1), minimap->pixels, size);
    pilot->view.units.at[pilot_row(pilot, 1, "guard")] = (Point){10 * FIXED_ONE, 10 * FIXED_ONE};
    minimap_paint(minimap, &pilot->view, pilot->controls->selection.by_slot);
    assert_memory_equal(before, minimap->pixels, size);
}

static void a_group_keeps_its_passengers_and_stands_for_their_carrier_meanwhile(void **state) {
    Pilot *pilot = mechanics_start(*state, BUNKER);
    pilot_select(pilot, "guard");
    press_with_control(pilot, '1');
    send_into(pilot, "guard", "bunker");
    pilot_key(pilot, '1');
    assert_int_equal(pilot_selected(pilot, "bunker"), 1);
    /* A building unloads at once. */
    pilot_key(pilot, 'Z');
    pilot_play(pilot, 0.5);
    assert_int_equal(pilot->controls->dispatch.marker_count, 0);
    pilot_key(pilot, '1');
    assert_true(pilot_selected(pilot, "guard") == 1 && pilot->controls->selection.count == 1);
}

static void a_click_on_a_portrait_lets_that_one_out(void **state) {
    Pilot *pilot = mechanics_start(*state, BUNKER);
    send_into(pilot, "guard", "bunker");
    send_into(pilot, "serf", "bunker");
    pilot_select(pilot, "bunker");
    assert_true(pilot_reads(pilot, "2/12"));
    pilot_click(pilot, BUTTON_LEFT, pilot_portrait(pilot, "serf"));
    pilot_play(pilot, 0.2);
    assert_true(!pilot_ordered(pilot, "serf", ORDER_INSIDE) && pilot_ordered(pilot, "guard", ORDER_INSIDE));
    assert_true(pilot_reads(pilot, "1/12"));
}

static void many_passengers_share_a_portrait_for_each_type(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 bunker 37 27\nspawn 1 guard 33 23 4 3\n");
    pilot_key(pilot, KEY_F2);
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 1, "bunker"));
    pilot_play(pilot, 6);
    pilot_select(pilot, "bunker");
    assert_true(pilot_reads(pilot, "12/12"));
    pilot_click(pilot, BUTTON_LEFT, pilot_widget(pilot, "cargo", 0));
    pilot_play(pilot, 0.2);
    assert_int_equal(pilot_ordered(pilot, "guard", ORDER_INSIDE), 11);
}

static void an_enemys_passengers_are_not_in_the_view(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 2 bunker 37 27\nspawn 2 serf 34 25\n");
    UnitId serf = pilot->view.units.id[pilot_row(pilot, 2, "serf")];
    Command enter = {COMMAND_ENTER, 2, &serf, 1, .target = pilot->view.units.id[pilot_row(pilot, 2, "bunker")]};
    session_request(&pilot->session, &(MatchRequest){REQUEST_COMMAND, .command = enter});
    pilot_play(pilot, 3);
    assert_int_equal(pilot_row(pilot, 2, "serf"), -1);
}

static void a_transport_asks_where_to_unload(void **state) {
    Pilot *pilot = mechanics_start(*state, WAGON);
    send_into(pilot, "serf", "wagon");
    pilot_select(pilot, "wagon");
    pilot_key(pilot, 'Z');
    assert_true(pilot_reads(pilot, "Click where to unload."));
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 38, 20));
    pilot_play(pilot, 4);
    assert_int_equal(pilot_ordered(pilot, "serf", ORDER_INSIDE), 0);
    assert_near(pilot->view.units.at[pilot_row(pilot, 1, "serf")], 38, 20, 3.5F);
}

static void a_full_carrier_says_so(void **state) {
    Pilot *pilot = mechanics_start(*state, WAGON "spawn 1 guard 35 31\nspawn 1 militia 39 25\n");
    send_into(pilot, "serf", "wagon");
    send_into(pilot, "guard", "wagon");
    pilot_select(pilot, "militia");
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 1, "wagon"));
    pilot_play(pilot, 0.2);
    assert_true(pilot_reads(pilot, "There is no room inside."));
}

static void room_and_a_weapon_that_a_modifier_grants_answer_to_clicks(void **state) {
    Pilot *pilot =
        mechanics_start(*state, BASE_LEVEL "spawn 1 squire 36 27\nspawn 1 serf 34 25\nspawn 2 dummy 22 24\n");
    pilot_play(pilot, 0.5);
    send_into(pilot, "serf", "squire");
    assert_int_equal(pilot_ordered(pilot, "serf", ORDER_INSIDE), 1);
    pilot_select(pilot, "squire");
    assert_true(pilot_reads(pilot, "Unload") && pilot_reads(pilot, "Damage 30"));
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 2, "dummy"));
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot_ordered(pilot, "squire", ORDER_ATTACK), 1);
}

static void a_morph_keeps_selection_and_group_and_changes_card_and_rings(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 cart 36 27\n");
    const Scene *scene = &pilot->match_ui->scene;
    pilot_select(pilot, "cart");
    press_with_control(pilot, '2');
    assert_int_equal(scene->ring_count, 0);
    pilot_key(pilot, 'Q');
    pilot_play(pilot, 0.2);
    assert_int_equal(pilot_selected(pilot, "mortar"), 1);
    assert_true(pilot_reads(pilot, "Pack up") && !pilot_reads(pilot, "Deploy"));
    assert_int_equal(pilot->controls->control_groups.groups[1].type, rules_find_type(&pilot->rules, "mortar"));
    assert_true(pilot_reads(pilot, "Damage 30 / 4  ·  Range 3–9 / 5"));
    Fixed radius = FIXED_ONE * 3 / 8;
    assert_int_equal(scene->ring_count, 3);
    assert_true(scene->rings[0].radius == radius + 9 * FIXED_ONE && scene->rings[2].radius == radius + 5 * FIXED_ONE);
    assert_true(scene->rings[1].radius == radius + 3 * FIXED_ONE && scene->rings[1].filled);
}

static void a_conversion_is_no_death(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 priest 34 25\nspawn 2 dummy 38 25\n");
    pilot_play(pilot, 0.5);
    pilot_select(pilot, "priest");
    pilot_key(pilot, 'W');
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 2, "dummy"));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        pilot_play(pilot, 1.0 / TICKS_PER_SECOND);
        for (int32_t i = 0; i < pilot->view.event_count; i++)
            assert_int_not_equal(pilot->view.events[i].kind, EVENT_DEATH);
    }
    assert_int_equal(pilot_owns(pilot, "dummy"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_passenger_leaves_the_selection_and_cannot_be_picked_or_boxed),
        PILOT_TEST(a_passenger_is_not_on_the_minimap),
        PILOT_TEST(a_group_keeps_its_passengers_and_stands_for_their_carrier_meanwhile),
        PILOT_TEST(a_click_on_a_portrait_lets_that_one_out),
        PILOT_TEST(many_passengers_share_a_portrait_for_each_type),
        PILOT_TEST(an_enemys_passengers_are_not_in_the_view),
        PILOT_TEST(a_transport_asks_where_to_unload),
        PILOT_TEST(a_full_carrier_says_so),
        PILOT_TEST(a_morph_keeps_selection_and_group_and_changes_card_and_rings),
        PILOT_TEST(room_and_a_weapon_that_a_modifier_grants_answer_to_clicks),
        PILOT_TEST(a_conversion_is_no_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
