#include "client/pilot.h"

#define ARMY BASE_LEVEL "spawn 1 archer 24 25 2 1\nspawn 1 knight 27 25\nspawn 1 witch 29 25\nspawn 2 dummy 42 24\n"

static Pilot *army_at_hand(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    pilot_key(pilot, KEY_F2);
    return pilot;
}

/* Plays a second of sound, which is longer than any cue of an order. */
static bool hears_something(Pilot *pilot) {
    enum { FRAMES = MIXER_RATE / 100 };
    float stereo[2 * FRAMES];
    float loudest = 0;
    for (int block = 0; block < 100; block++) {
        sounds_mix(pilot->sounds, stereo, FRAMES);
        for (int i = 0; i < 2 * FRAMES; i++) loudest = fmaxf(loudest, fabsf(stereo[i]));
    }
    return loudest > 0.01F;
}

static void an_order_is_marked_and_heard_in_its_own_frame(void **state) {
    Pilot *pilot = army_at_hand(state);
    assert_true(hears_something(pilot));
    assert_false(hears_something(pilot));
    pilot_send(pilot, (InputEvent){INPUT_PRESS, .button = BUTTON_RIGHT}, pilot_ground(pilot, 22, 30));
    pilot_send(pilot, (InputEvent){INPUT_RELEASE, .button = BUTTON_RIGHT}, pilot_ground(pilot, 22, 30));
    pilot_frame(pilot);
    assert_int_equal(pilot->match_ui->scene.marker_count, 1);
    assert_near(pilot->match_ui->scene.markers[0].at, 22, 30, 0.1F);
    assert_true(hears_something(pilot));
    pilot_play(pilot, 1);
    assert_int_equal(pilot->match_ui->scene.marker_count, 0);
}

static void a_unit_answers_when_it_is_selected_and_when_it_is_ordered(void **state) {
    Pilot *pilot = *state;
    pilot->rules_text = "[unit talker]\nhealth = 1\nspeed = 2\nvoice = worker\n";
    pilot_start(pilot, "MYRIAD_LEVEL 1\nsize 64 64\nspawn 1 talker 24 25\n");
    sounds_set_part_volume(pilot->sounds, VOLUME_EFFECTS, 0);
    pilot_select(pilot, "talker");
    assert_true(hears_something(pilot));
    hears_something(pilot);
    assert_false(hears_something(pilot));
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 22, 27));
    assert_true(hears_something(pilot));
}

static void a_right_click_on_an_enemy_sends_the_armed_at_it_and_the_rest_along(void **state) {
    Pilot *pilot = army_at_hand(state);
    pilot_hover(pilot, pilot_unit(pilot, 2, "dummy"));
    assert_int_equal(pilot->match_ui->cursor, CURSOR_CROSSHAIR);
    pilot_click(pilot, BUTTON_RIGHT, pilot_unit(pilot, 2, "dummy"));
    pilot_play(pilot, 0.2);
    assert_int_equal(pilot_ordered(pilot, "archer", ORDER_ATTACK) + pilot_ordered(pilot, "knight", ORDER_ATTACK), 3);
    assert_int_equal(pilot_ordered(pilot, "witch", ORDER_IDLE), 0);
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 20, 30));
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot_ordered(pilot, "archer", ORDER_MOVE), 2);
}

static void the_four_orders_work_on_a_mix_of_soldiers_workers_and_buildings(void **state) {
    static const struct {
        int key;
        bool aimed;
        Order order;
    } CASES[] = {
        {'A', true, ORDER_ATTACK_MOVE}, {'H', false, ORDER_HOLD}, {'P', true, ORDER_PATROL}, {'S', false, ORDER_IDLE}};
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 24 25\nspawn 1 serf 36 25\n");
    pilot->input.shift = true;
    pilot_select(pilot, "camp");
    pilot_select(pilot, "archer");
    pilot_select(pilot, "serf");
    pilot->input.shift = false;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        pilot_key(pilot, CASES[i].key);
        if (CASES[i].aimed) pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 30, 20));
        pilot_play(pilot, 0.1);
        assert_int_equal(pilot_ordered(pilot, "archer", CASES[i].order) + pilot_ordered(pilot, "serf", CASES[i].order),
                         2);
        assert_int_equal(pilot->controls->selection.count, 3);
    }
    assert_int_equal(pilot->match_ui->hud.refused.refusal, REFUSAL_NONE);
}

static void a_right_drag_forms_a_line_but_a_slip_does_not(void **state) {
    Pilot *pilot = army_at_hand(state);
    pilot_drag(pilot, BUTTON_RIGHT, pilot_ground(pilot, 22, 21), pilot_ground(pilot, 22.5F, 21));
    assert_false(pilot->last.in_line || pilot->last.match_speed);
    pilot_key(pilot, 'N');
    pilot_drag(pilot, BUTTON_RIGHT, pilot_ground(pilot, 22, 21), pilot_ground(pilot, 34, 22));
    assert_true(pilot->last.in_line && pilot->last.match_speed);
    assert_near(pilot->last.goal, 22, 21, 0.1F);
    assert_near(pilot->last.line_end, 34, 22, 0.1F);
}

static void shift_queues_orders_and_a_groups_waypoints_are_drawn_once(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    const Scene *scene = &pilot->match_ui->scene;
    pilot_key(pilot, KEY_F2);
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 22, 30));
    pilot->input.shift = true;
    pilot_key(pilot, 'A');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24, 34));
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36, 34));
    pilot->input.shift = false;
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot->controls->mode.kind, CARD_NONE);
    assert_int_equal(scene->line_count, 3);
    assert_near(scene->lines[1].from, 22, 30, 2);
    assert_near(scene->lines[2].to, 36, 34, 2);
}

static void escape_or_a_right_click_leaves_a_mode_and_only_then_does_escape_ask_for_the_menu(void **state) {
    Pilot *pilot = army_at_hand(state);
    pilot_key(pilot, 'A');
    assert_true(pilot_reads(pilot, "Click an enemy"));
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 22, 30));
    assert_false(pilot_reads(pilot, "Click an enemy"));
    pilot_key(pilot, 'P');
    pilot_key(pilot, KEY_ESCAPE);
    assert_int_equal(pilot->controls->mode.kind, CARD_NONE);
    assert_false(pilot->match_ui->wants_menu);
    pilot_key(pilot, KEY_ESCAPE);
    assert_true(pilot->match_ui->wants_menu);
    assert_int_equal(pilot->command_count, 0);
}

static void an_ability_shows_its_area_and_then_waits(void **state) {
    Pilot *pilot = army_at_hand(state);
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Hex"));
    pilot_hover(pilot, pilot_ground(pilot, 34, 24));
    assert_int_equal(pilot->match_ui->scene.ring_count, 2);
    assert_int_equal(pilot->match_ui->scene.rings[0].radius, 2 * FIXED_ONE);
    assert_int_equal(pilot->match_ui->scene.rings[1].radius, 8 * FIXED_ONE + FIXED_ONE * 3 / 8);
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 34, 24));
    pilot_play(pilot, 1);
    pilot_key(pilot, 'Q');
    assert_true(pilot_reads(pilot, refusal_text(REFUSAL_NOT_READY)));
}

static void keys_set_stances(void **state) {
    Pilot *pilot = pilot_start(*state, ARMY);
    pilot_select(pilot, "knight");
    for (int stance = STANCE_HOLD_FIRE; stance >= STANCE_AGGRESSIVE; stance--) {
        pilot_key(pilot, "ZXC"[stance]);
        pilot_play(pilot, 0.1);
        assert_int_equal(pilot->view.units.stance[pilot_row(pilot, 1, "knight")], stance);
    }
}

static void a_pause_keeps_the_marker_of_an_order_and_the_speed_has_limits(void **state) {
    Pilot *pilot = army_at_hand(state);
    const GameSpeed *speed = &pilot->session.state.speed;
    pilot_key(pilot, KEY_F4);
    pilot_click(pilot, BUTTON_RIGHT, pilot_ground(pilot, 22, 30));
    for (int frame = 0; frame < 90; frame++) pilot_frame(pilot);
    assert_true(speed->paused && pilot_reads(pilot, "Orders waiting: 1"));
    assert_int_equal(pilot->match_ui->scene.marker_count, 1);
    for (int i = 0; i < 9; i++) pilot_key(pilot, '=');
    assert_true(pilot_reads(pilot, "400%"));
    for (int i = 0; i < 9; i++) pilot_key(pilot, '-');
    assert_int_equal(speed->speed_percent, 25);
}

static void an_attack_is_announced_once_and_space_goes_there(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 dummy 70 10\nspawn 2 archer 73 10\n");
    pilot_play(pilot, 4);
    assert_true(pilot_reads(pilot, "Under attack: Dummy"));
    assert_int_equal(pilot->session.state.alerts.count, 1);
    pilot_key(pilot, KEY_SPACE);
    assert_looks_at(pilot, 70, 10, 1);
    pilot_play(pilot, 8);
    assert_false(pilot_reads(pilot, "Under attack"));
    camera_orbit(&pilot->match_ui->camera, 1, 0);
    pilot_key(pilot, KEY_BACKSPACE);
    assert_true(pilot->match_ui->camera.yaw == 0);
    assert_looks_at(pilot, 30, 30, 0.1F);
}

static void a_click_on_a_friend_guards_it_or_after_a_key_follows_or_attacks_it(void **state) {
    static const struct {
        int key;
        Order order;
    } CASES[] = {{0, ORDER_GUARD}, {'M', ORDER_FOLLOW}, {'D', ORDER_GUARD}, {'A', ORDER_ATTACK}};
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 24 25\nspawn 1 dummy 36 25\n");
    pilot_select(pilot, "archer");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (CASES[i].key) pilot_key(pilot, CASES[i].key);
        pilot_click(pilot, CASES[i].key ? BUTTON_LEFT : BUTTON_RIGHT, pilot_unit(pilot, 1, "dummy"));
        pilot_play(pilot, 0.1);
        assert_int_equal(pilot_ordered(pilot, "archer", CASES[i].order), 1);
        assert_int_equal(pilot->match_ui->scene.line_count, CASES[i].order != ORDER_ATTACK);
    }
    pilot_key(pilot, 'M');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 22, 30));
    pilot_play(pilot, 0.1);
    assert_int_equal(pilot_ordered(pilot, "archer", ORDER_MOVE), 1);
}

static void demolishing_takes_a_second_press_that_is_no_double_click(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 24 25\nspawn 1 hut 36 25\n");
    pilot_select(pilot, "hut");
    vec2s button = pilot_widget(pilot, "hotkey", (int)bindings_hotkey(&pilot->settings.bindings, KEY_DELETE));
    pilot_click(pilot, BUTTON_LEFT, button);
    pilot_click(pilot, BUTTON_LEFT, button);
    assert_true(pilot_reads(pilot, "Press Demolish again"));
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 1, "archer"));
    pilot_key(pilot, KEY_DELETE);
    assert_int_equal(pilot->command_count, 0);
    pilot_key(pilot, KEY_DELETE);
    pilot_play(pilot, 0.1);
    assert_true(!pilot_owns(pilot, "archer") && pilot_owns(pilot, "hut"));
    pilot_select(pilot, "hut");
    for (int press = 0; press < 2; press++) {
        pilot_click(pilot, BUTTON_LEFT, button);
        pilot_play(pilot, 1);
    }
    assert_int_equal(pilot_owns(pilot, "hut"), 0);
}

static void a_key_that_the_player_chose_wins_over_a_default(void **state) {
    (void)state;
    Bindings bindings = bindings_default();
    bindings.keys[HOTKEY_PAN_RIGHT] = 'D';
    assert_int_equal(bindings_hotkey(&bindings, 'D'), HOTKEY_PAN_RIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(an_order_is_marked_and_heard_in_its_own_frame),
        PILOT_TEST(a_unit_answers_when_it_is_selected_and_when_it_is_ordered),
        PILOT_TEST(a_right_click_on_an_enemy_sends_the_armed_at_it_and_the_rest_along),
        PILOT_TEST(the_four_orders_work_on_a_mix_of_soldiers_workers_and_buildings),
        PILOT_TEST(a_right_drag_forms_a_line_but_a_slip_does_not),
        PILOT_TEST(shift_queues_orders_and_a_groups_waypoints_are_drawn_once),
        PILOT_TEST(escape_or_a_right_click_leaves_a_mode_and_only_then_does_escape_ask_for_the_menu),
        PILOT_TEST(an_ability_shows_its_area_and_then_waits),
        PILOT_TEST(keys_set_stances),
        PILOT_TEST(a_pause_keeps_the_marker_of_an_order_and_the_speed_has_limits),
        PILOT_TEST(an_attack_is_announced_once_and_space_goes_there),
        PILOT_TEST(a_click_on_a_friend_guards_it_or_after_a_key_follows_or_attacks_it),
        PILOT_TEST(demolishing_takes_a_second_press_that_is_no_double_click),
        PILOT_TEST(a_key_that_the_player_chose_wins_over_a_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
