/* Casts, toggles, forms, garrisons and detectors, each in a small scene that is lost without them. */
#include "ai/contest.h"
#include "base/text.h"

static const char RULES[] = "[resource gold]\nstart = 1000\n[pool energy]\nrate = 1\n"
                            "[unit hut]\nhealth = 3000\nfootprint = 2\nsight = 12\n"
                            "[unit plain]\nhealth = 100\nspeed = 3\nsight = 12\ncost = 50 gold\nweapon = gun\n"
                            "[weapon gun]\ndamage = 5\nrange = 4\n";

static void open_scene(Contest *contest, const char *rules, const char *records, Controller controller) {
    Arena arena = {0};
    contest_open(contest, &(ContestDesc){.rules = arena_format(&arena, "%s%s", RULES, rules),
                                         .records = arena_format(&arena, "size 64 32\n%s", records),
                                         .controllers = {controller}});
    arena_free(&arena);
}

/* Eight with the ability meet twelve without. */
static const char FIGHT[] = "spawn 1 adept 10 12 2 4\nspawn 2 plain 34 12 3 4\norder 0 2 attack-move 10 14\n";

static void open_fight(Contest *contest, const char *ability, Controller controller) {
    Arena arena = {0};
    open_scene(contest,
               arena_format(
                   &arena, "[unit adept]\ninherits = plain\npools = 100 energy\nabilities = trick\n[ability trick]\n%s",
                   ability),
               FIGHT, controller);
    arena_free(&arena);
}

static void it_wins_an_uneven_fight_by_its_abilities(void **state) {
    (void)state;
    static const char *const ABILITIES[] = {
        "targets = enemy\nrange = 6\ncost = 50 energy\ndo = damage 60\n",
        "targets = enemy and health < 70%\nrange = 6\ncost = 60 energy\ndo = kill\n",
        "targets = enemy\nrange = 6\ncost = 100 energy\nwindup = 1\ndo = convert\n",
        "targets = enemy\nrange = 6\ncooldown = 4\ndo = apply dazed\n[modifier dazed]\nlasts = 4\nflags = stunned\n",
        "targets = friend and damaged\nrange = 6\ncost = 20 energy\ndo = heal 40\n",
        "range = 8\ncost = 50 energy\ndo = area 1.5: damage 25\n",
        "range = 8\ncost = 100 energy\ndo = spawn plain\n",
        "cooldown = 10\ndo = drain 5, apply rage\n[modifier rage]\nlasts = 10\nfire_rate = +300%\n",
        "trigger = toggle\napplies = dug\n[modifier dug]\nflags = rooted\ndamage = +300%\n",
        ("trigger = toggle\napplies = veil\n[modifier veil]\nflags = cloaked\nwhile = energy > 0\n"
         "pool_rate = -2 energy\n"),
        ("windup = 0.5\ndo = morph into mortar\n[ability pack]\nwindup = 0.5\ndo = morph into adept\n"
         "[unit mortar]\ninherits = plain\nspeed = 0\nweapon = shell\nabilities = pack\n"
         "[weapon shell]\ndamage = 20\nrange = 10\n"),
    };
    for (int i = 0; i < COUNT_OF(ABILITIES); i++) {
        Contest contest;
        open_fight(&contest, ABILITIES[i], CONTROLLER_NONE);
        contest_play(&contest, 90);
        assert_int_equal(match_winner(contest.match), 2);
        contest_close(&contest);

        open_fight(&contest, ABILITIES[i], CONTROLLER_HARD);
        contest_watch(&contest, 120);
        if (match_winner(contest.match) != 1) fail_msg("it lost with ability %d", i);
        if (contest.events[EVENT_REFUSED] > 2)
            fail_msg("ability %d was refused %d times: %s", i, contest.events[EVENT_REFUSED],
                     refusal_name(contest.refusal));
        contest_close(&contest);
    }
}

static void it_leaves_alone_what_would_do_it_harm(void **state) {
    (void)state;
    static const char *const ABILITIES[] = {
        "do = damage 50\n",
        "targets = friend\nrange = 6\ndo = damage 10\n",
        "targets = enemy\nrange = 6\ndo = heal 10\n",
        "targets = enemy\nrange = 6\ncost = 500 gold\ndo = damage 10\n",
        "trigger = toggle\napplies = meek\n[modifier meek]\ndamage = -50%\n",
    };
    for (int i = 0; i < COUNT_OF(ABILITIES); i++) {
        Contest contest;
        open_fight(&contest, ABILITIES[i], CONTROLLER_HARD);
        contest_watch(&contest, 60);
        assert_in_range(contest.events[EVENT_SHOT], 20, 1000);
        if (contest.events[EVENT_ABILITY]) fail_msg("it used ability %d", i);
        contest_close(&contest);
    }
}

static void a_dying_unit_blinks_away(void **state) {
    (void)state;
    Contest contest;
    open_fight(&contest, "range = 8\ncooldown = 60\ndo = teleport\n", CONTROLLER_HARD);
    contest_watch(&contest, 30);
    assert_in_range(contest.events[EVENT_ABILITY], 4, 8);
    contest_close(&contest);
}

static void on_any_difficulty_a_gun_sets_up_to_fire_and_packs_up_to_go_on(void **state) {
    (void)state;
    for (Controller controller = CONTROLLER_EASY; controller <= CONTROLLER_HARD; controller++) {
        Contest contest;
        open_scene(
            &contest,
            "[unit cart]\nhealth = 100\nspeed = 3\nsight = 12\nabilities = set-up\n"
            "[ability set-up]\nwindup = 1\ndo = morph into gun\n[ability pack]\nwindup = 1\ndo = morph into cart\n"
            "[unit gun]\ninherits = cart\nspeed = 0\nweapon = shell\nabilities = pack\n"
            "[weapon shell]\ndamage = 200\nrange = 9\nmin_range = 2\n",
            "spawn 1 cart 4 14 2 2\nspawn 2 hut 28 4\nspawn 2 hut 58 28\n", controller);
        contest_watch(&contest, 240);
        assert_int_equal(match_winner(contest.match), 1);
        assert_in_range(contest.events[EVENT_MORPHED], 6, 24);
        contest_expect_no_refusal(&contest);
        contest_close(&contest);
    }
}

static void on_any_difficulty_unarmed_casters_fight(void **state) {
    (void)state;
    for (Controller controller = CONTROLLER_EASY; controller <= CONTROLLER_HARD; controller++) {
        Contest contest;
        open_scene(&contest,
                   "[unit witch]\nhealth = 100\nspeed = 3\nabilities = hex\n"
                   "[ability hex]\ntargets = enemy\nrange = 5\ndo = damage 200\n",
                   "spawn 1 witch 4 14 2 2\nspawn 2 hut 50 16\n", controller);
        contest_play(&contest, 240);
        assert_int_equal(match_winner(contest.match), 1);
        contest_close(&contest);
    }
}

static void it_strikes_across_the_map_at_what_it_sees(void **state) {
    (void)state;
    Contest contest;
    open_scene(&contest,
               "[unit silo]\ninherits = hut\nabilities = strike\n"
               "[ability strike]\nrange = 3000\ncooldown = 5\ndo = after 1: area 3: damage 200\n",
               "spawn 1 silo 4 4\nspawn 1 hut 48 26\nspawn 2 plain 57 26 2 2\n", CONTROLLER_HARD);
    contest_watch(&contest, 5);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void a_unit_that_is_out_of_ammunition_goes_back_for_more(void **state) {
    (void)state;
    Contest contest;
    open_scene(&contest,
               "[pool ammo]\n[unit bomber]\ninherits = plain\npools = 4 ammo\nweapon = bomb\n"
               "[weapon bomb]\ndamage = 100\nrange = 2\ncost = 1 ammo\n"
               "[unit pad]\ninherits = hut\nabilities = rearm\n[ability rearm]\ntrigger = pulse\ndo = area 3 own: add "
               "1 to ammo\n",
               "spawn 1 pad 6 16\nspawn 1 bomber 10 16 2 1\nspawn 2 hut 30 16\nstart 2 30 16\n", CONTROLLER_NORMAL);
    contest_play(&contest, 200);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void it_mans_a_bunker_against_an_attack_and_leaves_it_afterwards(void **state) {
    (void)state;
    Contest contest;
    open_scene(&contest,
               "[unit bunker]\ninherits = hut\ncapacity = 4\ncargo_fires = yes\nsight = 20\n"
               "[unit camp]\ninherits = hut\nmakes = giant\n[unit giant]\ninherits = plain\ncost = 9000 gold\n"
               "[unit mason]\nhealth = 10\nspeed = 1\nbuilds = camp\n",
               "spawn 1 camp 3 16\nspawn 1 bunker 14 16\nspawn 1 plain 10 14 2 2\nspawn 2 plain 44 14 2 3\n"
               "spawn 2 hut 62 2\norder 0 2 attack-move 12 16\n",
               CONTROLLER_NORMAL);
    contest_watch(&contest, 14);
    assert_int_equal(contest.events[EVENT_ENTERED], 4);
    contest_watch(&contest, 100);
    assert_int_equal(contest_count(&contest, 2, "plain"), 0);
    assert_int_equal(contest.events[EVENT_LEFT], contest.events[EVENT_ENTERED]);
    contest_close(&contest);
}

static void it_fills_a_wagon_whose_cargo_fires_and_attacks_with_it(void **state) {
    (void)state;
    Contest contest;
    open_scene(&contest,
               "[unit wagon]\nhealth = 900\nspeed = 3\nradius = 0.75\ncapacity = 4\ncargo_fires = yes\n"
               "[unit mason]\nhealth = 10\nspeed = 1\nbuilds = hut\n",
               "spawn 1 mason 3 16\nspawn 1 wagon 8 16\nspawn 1 plain 10 14 2 2\nspawn 2 hut 50 16\nstart 2 50 16\n",
               CONTROLLER_HARD);
    contest_watch(&contest, 600);
    assert_in_range(contest.events[EVENT_ENTERED], 3, 4);
    assert_int_equal(contest.events[EVENT_LEFT], 0);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void it_scans_where_something_unseen_strikes(void **state) {
    (void)state;
    Contest contest;
    open_scene(
        &contest,
        "[unit radar]\ninherits = hut\nabilities = scan\nweapon = cannon\n[weapon cannon]\ndamage = 50\nrange = 8\n"
        "[ability scan]\nrange = 3000\ncooldown = 100\ndo = detect 8 for 6\n"
        "[unit shade]\ninherits = plain\nflags = cloaked\n",
        "spawn 1 radar 8 16\nspawn 2 shade 50 16\norder 0 2 attack-move 8 16\n", CONTROLLER_HARD);
    contest_watch(&contest, 40);
    assert_int_equal(match_winner(contest.match), 1);
    contest_close(&contest);
}

static void it_makes_a_detector_when_something_unseen_hurts_it(void **state) {
    (void)state;
    static const char *const DETECTORS[] = {
        "[unit eye]\nhealth = 50\nspeed = 4\ncost = 50 gold\nflags = detecting\nmade_by = camp\n",
        "[unit eye]\ninherits = hut\ncost = 50 gold\nflags = detecting\nmade_by = mason\n"};
    Arena arena = {0};
    for (int trial = 0; trial < 2 * COUNT_OF(DETECTORS); trial++) {
        bool raided = trial % 2;
        Contest contest;
        open_scene(
            &contest,
            arena_format(
                &arena,
                "[game]\nsupply_cap = 10\n[unit camp]\ninherits = hut\nmakes = guard\ngives_supply = 10\n"
                "[unit guard]\ninherits = plain\nsupply = 1\n[unit mason]\nhealth = 500\nspeed = 4\nbuilds = camp\n"
                "[unit shade]\ninherits = plain\nflags = cloaked\n%s",
                DETECTORS[trial / 2]),
            arena_format(&arena, "spawn 1 camp 8 16\nspawn 1 mason 2 2\n%s",
                         raided ? "spawn 2 shade 60 28 2 1\norder 0 2 attack-move 8 16\n" : "spawn 2 hut 60 28\n"),
            CONTROLLER_NORMAL);
        contest_play(&contest, 90);
        assert_int_equal(contest_count(&contest, 1, "eye") > 0, raided);
        assert_int_equal(match_winner(contest.match) == 1, raided);
        contest_close(&contest);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_an_uneven_fight_by_its_abilities),
        cmocka_unit_test(it_leaves_alone_what_would_do_it_harm),
        cmocka_unit_test(a_dying_unit_blinks_away),
        cmocka_unit_test(on_any_difficulty_a_gun_sets_up_to_fire_and_packs_up_to_go_on),
        cmocka_unit_test(on_any_difficulty_unarmed_casters_fight),
        cmocka_unit_test(it_strikes_across_the_map_at_what_it_sees),
        cmocka_unit_test(a_unit_that_is_out_of_ammunition_goes_back_for_more),
        cmocka_unit_test(it_mans_a_bunker_against_an_attack_and_leaves_it_afterwards),
        cmocka_unit_test(it_fills_a_wagon_whose_cargo_fires_and_attacks_with_it),
        cmocka_unit_test(it_scans_where_something_unseen_strikes),
        cmocka_unit_test(it_makes_a_detector_when_something_unseen_hurts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
