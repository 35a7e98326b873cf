/* The command card and the panels, under rules with pools, conditions, toggles, factions and changing prices. */
#include "client/mechanics.h"

#define PRIEST BASE_LEVEL "spawn 1 priest 34 25\n"

static CardButton button_on(const Pilot *pilot, int key) {
    Hotkey hotkey = bindings_hotkey(&pilot->settings.bindings, (Key)key);
    return controls_card(pilot->controls, &pilot->view).cells[hotkey - HOTKEY_FIRST_CELL];
}

static void press(Pilot *pilot, int key) {
    pilot_key(pilot, key);
    pilot_play(pilot, 0.3);
}

static void a_cast_on_a_unit_picks_only_what_it_can_be_aimed_at(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST "spawn 2 dummy 38 25\nspawn 1 guard 38.7 25\nspawn 1 serf 27 24\n");
    pilot_play(pilot, 0.5);
    pilot_select(pilot, "priest");
    pilot_key(pilot, 'W');
    assert_true(pilot_reads(pilot, "Preach: click a target. It works on enemies (not building)."));
    pilot_hover(pilot, pilot_unit(pilot, 1, "serf"));
    assert_int_equal(pilot->match_ui->cursor, CURSOR_NO);
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 1, "serf"));
    assert_true(pilot_reads(pilot, "It must be aimed at: enemies (not building)") && !pilot->command_count);

    pilot_hover(pilot, pilot_unit(pilot, 2, "dummy"));
    UnitId dummy = pilot->view.units.id[pilot_row(pilot, 2, "dummy")];
    assert_true(pilot->match_ui->cursor == CURSOR_CROSSHAIR && pilot->match_ui->scene.hovered == dummy);
    pilot_click(pilot, BUTTON_LEFT, pilot_unit(pilot, 2, "dummy"));
    assert_true(pilot->last.kind == COMMAND_CAST && pilot->last.target == dummy);

    pilot_play(pilot, 2);
    assert_true(pilot_reads(pilot, "20/100"));
    pilot_key(pilot, 'W');
    assert_true(pilot_reads(pilot, "Not enough Mana."));
    mechanics_rest_on(pilot, mechanics_button(pilot, 'W'));
    assert_true(pilot_reads(pilot, "80 Mana") && pilot_reads(pilot, "Takes over the target."));
}

static void a_target_must_fit_as_it_is_now(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST "spawn 1 guard 38 25\n");
    pilot_select(pilot, "priest");
    pilot_key(pilot, 'Q');
    pilot_hover(pilot, pilot_unit(pilot, 1, "guard"));
    assert_int_equal(pilot->match_ui->cursor, CURSOR_NO);
    pilot->view.units.health[pilot_row(pilot, 1, "guard")]--;
    pilot_frame(pilot);
    assert_int_equal(pilot->match_ui->cursor, CURSOR_CROSSHAIR);
}

static void a_toggle_is_lit_while_it_is_on_and_goes_off_in_its_cooldown(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST);
    pilot_select(pilot, "priest");
    assert_false(button_on(pilot, 'E').on);
    press(pilot, 'E');
    assert_true(button_on(pilot, 'E').on && mechanics_detail(pilot, 1, "priest")->flags & UNIT_CLOAKED);
    assert_true(pilot_reads(pilot, "Veiled"));
    press(pilot, 'E');
    assert_true(!button_on(pilot, 'E').on && !pilot_reads(pilot, "Veiled"));
}

static void a_right_click_or_ctrl_switches_autocast(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST);
    pilot_select(pilot, "priest");
    assert_true(button_on(pilot, 'Q').autocast == AUTOCAST_ON && button_on(pilot, 'W').autocast == AUTOCAST_NONE);
    pilot_click(pilot, BUTTON_RIGHT, mechanics_button(pilot, 'Q'));
    pilot_play(pilot, 0.2);
    assert_true(button_on(pilot, 'Q').autocast == AUTOCAST_OFF && pilot_reads(pilot, "Autocast is off."));
    pilot->input.control = true;
    press(pilot, 'Q');
    assert_true(button_on(pilot, 'Q').autocast == AUTOCAST_ON && !pilot->controls->mode.kind);
}

static void a_refusal_names_the_condition(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST "spawn 1 champion 26 25\n");
    pilot_select(pilot, "priest");
    pilot_key(pilot, 'R');
    assert_true(pilot_reads(pilot, "Only while health below 50%."));
    pilot_select(pilot, "camp");
    pilot_key(pilot, 'R');
    assert_true(pilot_reads(pilot, "Requires: number of Champion below 1"));
    assert_int_equal(pilot->command_count, 0);
}

static void a_granted_ability_has_a_button_while_its_modifier_lasts(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST);
    pilot_select(pilot, "priest");
    assert_int_equal(button_on(pilot, 'Z').kind, CARD_NONE);
    press(pilot, 'T');
    mechanics_rest_on(pilot, pilot_text(pilot, "Learned"));
    assert_true(pilot_reads(pilot, "Gains Trance."));
    press(pilot, 'Z');
    assert_true(pilot_reads(pilot, "Stunned"));
    pilot_key(pilot, 'Q');
    assert_true(pilot_reads(pilot, "Not while it is stunned."));
    pilot_play(pilot, 3);
    assert_int_equal(button_on(pilot, 'Z').kind, CARD_NONE);
}

static void actions_that_run_away_are_named(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 bard 34 25\n");
    pilot_select(pilot, "bard");
    press(pilot, 'Q');
    assert_true(pilot_reads(pilot, "Echo kept starting more effects, and was cut short."));
}

static void the_line_of_damage_explains_each_weapon(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 mortar 34 25\n");
    pilot_select(pilot, "mortar");
    mechanics_rest_on(pilot, pilot_text(pilot, "Damage 30"));
    assert_true(pilot_reads(pilot, "Shell: 30 damage every 1 s, range 3–9") && pilot_reads(pilot, "only against air."));
}

static void the_panel_shows_each_pool_by_its_style(void **state) {
    Pilot *pilot = mechanics_start(*state, PRIEST);
    pilot_select(pilot, "priest");
    assert_true(pilot_reads(pilot, "Shields 20/20") && pilot_reads(pilot, "Mana 100/100") &&
                pilot_reads(pilot, "Bolts 3/3"));
    assert_true(pilot_reads(pilot, "Fame 12") && !pilot_reads(pilot, "12/99") && !pilot_reads(pilot, "Secret"));
}

static void the_card_hides_what_can_never_be_had_and_prices_follow_upgrades(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 guard 36 25\n");
    pilot_select(pilot, "camp");
    assert_true(!pilot_reads(pilot, "Wolf") &&
                button_on(pilot, 'Q').subject == rules_find_type(&pilot->rules, "militia"));
    assert_true(pilot_reads(pilot, "press Q (Militia)"));
    mechanics_rest_on(pilot, mechanics_button(pilot, 'W'));
    assert_true(pilot_reads(pilot, "Guard 100 1 10 s") && pilot_reads(pilot, "Requires: Drill"));
    pilot_key(pilot, 'E');
    pilot_play(pilot, 2);
    assert_int_equal(button_on(pilot, 'Q').subject, rules_find_type(&pilot->rules, "guard"));
    mechanics_rest_on(pilot, mechanics_button(pilot, 'Q'));
    assert_true(pilot_reads(pilot, "3 × Guard 75 3 7 s"));
    pilot_select(pilot, "guard");
    assert_true(pilot_reads(pilot, "100/100"));
}

static void a_ghost_is_crossed_out_where_its_site_fails(void **state) {
    Pilot *pilot = mechanics_start(*state, BASE_LEVEL "spawn 1 serf 27 24\n");
    const Scene *scene = &pilot->match_ui->scene;
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'Q');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 38, 30));
    assert_true(scene->ghosts[0].blocked && scene->ghosts[0].crossed[1] & 2 && !pilot->command_count);
    assert_true(pilot_reads(pilot, "Must stand within 4 of own units (Camp)."));
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 35, 30));
    pilot_play(pilot, 5);
    assert_int_equal(pilot_owns(pilot, "shrine"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_cast_on_a_unit_picks_only_what_it_can_be_aimed_at),
        PILOT_TEST(a_target_must_fit_as_it_is_now),
        PILOT_TEST(a_toggle_is_lit_while_it_is_on_and_goes_off_in_its_cooldown),
        PILOT_TEST(a_right_click_or_ctrl_switches_autocast),
        PILOT_TEST(a_refusal_names_the_condition),
        PILOT_TEST(a_granted_ability_has_a_button_while_its_modifier_lasts),
        PILOT_TEST(actions_that_run_away_are_named),
        PILOT_TEST(the_line_of_damage_explains_each_weapon),
        PILOT_TEST(the_panel_shows_each_pool_by_its_style),
        PILOT_TEST(the_card_hides_what_can_never_be_had_and_prices_follow_upgrades),
        PILOT_TEST(a_ghost_is_crossed_out_where_its_site_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
