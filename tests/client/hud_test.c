/* What the HUD shows, and what it leaves out. */
#include "client/pilot.h"

#define BATTLE "MYRIAD_LEVEL 1\ntitle Two hills\nsize 96 64\nspawn 1 archer 30 30\nspawn 2 archer 80 50\n"

static bool is_lit(const Pilot *pilot, CommandKind kind) {
    CommandCard card = controls_card(pilot->controls, &pilot->view);
    for (int cell = 0; cell < CARD_CELLS; cell++)
        if (card_button_is(&card.cells[cell], kind)) return card.cells[cell].on;
    fail_msg("the card has no such button");
    return false;
}

static bool shows_resources(Pilot *pilot) {
    UiId id = ui_id(&pilot->ui, "resource", 0);
    for (int i = 0; i < pilot->ui.region_count; i++)
        if (pilot->ui.regions[i].id == id) return true;
    return false;
}

static void hold_and_patrol_are_lit_while_they_apply(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 34 25\n");
    pilot_select(pilot, "archer");
    assert_false(is_lit(pilot, COMMAND_HOLD) || is_lit(pilot, COMMAND_PATROL));
    pilot_key(pilot, 'H');
    pilot_play(pilot, 0.2);
    assert_true(is_lit(pilot, COMMAND_HOLD) && !is_lit(pilot, COMMAND_PATROL));
    pilot_key(pilot, 'P');
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 24, 25));
    pilot_play(pilot, 0.2);
    assert_true(!is_lit(pilot, COMMAND_HOLD) && is_lit(pilot, COMMAND_PATROL));
    pilot_key(pilot, 'S');
    pilot_play(pilot, 0.2);
    assert_false(is_lit(pilot, COMMAND_HOLD) || is_lit(pilot, COMMAND_PATROL));
}

static void an_army_that_can_spend_nothing_is_shown_no_resources(void **state) {
    assert_false(shows_resources(pilot_start(*state, BATTLE)));
}

static void an_army_with_a_worker_is_shown_its_resources(void **state) {
    assert_true(shows_resources(pilot_start(*state, BATTLE "spawn 1 serf 32 30\n")));
}

static void an_army_is_shown_only_the_resource_that_an_ability_costs_and_what_for(void **state) {
    Pilot *pilot = *state;
    pilot->rules_text = "[resource fish]\n[resource gold]\n[unit archer]\nhealth = 9\nspeed = 1\nabilities = feast\n"
                        "[ability feast]\ntrigger = cast\ncost = 5 gold\nheal = 1\n";
    pilot_start(pilot, BATTLE);
    assert_true(!shows_resources(pilot) && pilot_reads(pilot, "Feast"));
    pilot_widget(pilot, "resource", 1);
}

static void a_resource_that_nothing_gathers_has_no_count_of_workers(void **state) {
    Pilot *pilot = *state;
    pilot->rules_text = "[resource wood]\n[resource rent]\n[unit serf]\nhealth = 9\nspeed = 1\ngathers = wood\n"
                        "[unit tree]\nhealth = 1\nfootprint = 1\nholds = 90 wood\n";
    pilot_start(pilot, "MYRIAD_LEVEL 1\nsize 96 64\nspawn 1 serf 30 30\nspawn 0 tree 32.5 30.5\n");
    pilot_play(pilot, 0.5);
    assert_true(pilot_reads(pilot, "1 at work") && !pilot_reads(pilot, "0 at work"));
}

static void a_paused_replay_offers_no_orders(void **state) {
    Pilot *pilot = pilot_start(*state, BATTLE);
    pilot->session.state.speed.paused = true;
    pilot_frame(pilot);
    assert_true(pilot_reads(pilot, "You can give orders"));
    pilot->session.is_replay = true;
    pilot_frame(pilot);
    assert_true(pilot_reads(pilot, "Paused") && !pilot_reads(pilot, "You can give orders"));
}

static void a_spectators_table_names_the_map_and_the_teams(void **state) {
    Pilot *pilot = *state;
    pilot->spectator = true;
    pilot_start(pilot, BATTLE "spawn 3 archer 30 50\nteam 1 3\nteam 3 3\n");
    assert_true(pilot_reads(pilot, "Two hills") && pilot_reads(pilot, "Team C") && !pilot_reads(pilot, "Team B"));
}

static void a_packed_game_has_no_pathfinding_overlay(void **state) {
    Pilot *pilot = pilot_start(*state, BATTLE);
    pilot->console.is_packed = true;
    pilot_key(pilot, KEY_F3);
    assert_int_equal(pilot->session.state.overlay, OVERLAY_OFF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(hold_and_patrol_are_lit_while_they_apply),
        PILOT_TEST(an_army_that_can_spend_nothing_is_shown_no_resources),
        PILOT_TEST(an_army_with_a_worker_is_shown_its_resources),
        PILOT_TEST(an_army_is_shown_only_the_resource_that_an_ability_costs_and_what_for),
        PILOT_TEST(a_resource_that_nothing_gathers_has_no_count_of_workers),
        PILOT_TEST(a_paused_replay_offers_no_orders),
        PILOT_TEST(a_spectators_table_names_the_map_and_the_teams),
        PILOT_TEST(a_packed_game_has_no_pathfinding_overlay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
