#include "sim/scene.h"

#include "base/random.h"

#include <math.h>

static const char RULES[] = "[unit fort]\nhealth = 1000000\nfootprint = 5\n"
                            "[unit tower]\nhealth = 1000000\nfootprint = 4\nsight = 12\nweapon = sting\n"
                            "[unit sky-tower]\nhealth = 1000000\nfootprint = 2\nweapon = flak\n"
                            "[unit ogre]\nhealth = 100\nradius = 0.55\nspeed = 3\nsight = 8\nweapon = fist\n"
                            "[unit gadfly]\nhealth = 1000000\nspeed = 3\nsight = 12\nweapon = sting\n"
                            "[unit mortar]\nhealth = 30\nspeed = 1\nsight = 16\nweapon = bomb\n"
                            "[unit sniper]\nhealth = 50\nspeed = 2\nsight = 12\nweapon = bolt\n"
                            "[unit kite]\nhealth = 1000\nspeed = 4\nsight = 9\nflies = yes\nweapon = rifle\n"
                            "[unit flak-car]\nhealth = 100\nspeed = 5\nsight = 9\nweapon = flak\n"
                            "[weapon sting]\ndamage = 1\nrange = 5\nreload = 2\n"
                            "[weapon flak]\ndamage = 1\nrange = 6\nreload = 2\nhits = air\n"
                            "[weapon bomb]\ndamage = 5\nrange = 14\nreload = 3\nprojectile_speed = 12\n"
                            "[weapon bolt]\ndamage = 50\nrange = 10\nreload = 5\nprojectile_speed = 6\n";

enum { FULL = 1000000 };

static Scene *open_field(void **state, int32_t width, int32_t depth) {
    return scene_open_with(state, width, depth, &(TextFile){"sense", RULES, sizeof RULES - 1}, 1);
}

static Group holding(Scene *scene, int player, const char *type, Spot at) {
    Group one = scene_spawn(scene, player, type, at, 1, 1);
    scene_command(scene, one, (Command){.kind = COMMAND_HOLD});
    return one;
}

static void set_stance(Scene *scene, Group group, Stance stance) {
    scene_command(scene, group, (Command){.kind = COMMAND_STANCE, .stance = stance});
}

/* Runs, and gives how many of the group fired and how many shots. */
static int32_t count_shooters(Scene *scene, Group group, double seconds, int32_t *shots) {
    bool *fired = ARENA_ARRAY(&scene->arena, bool, group.count);
    int32_t count = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        for (const Event *event = scene->view.events; event < scene->view.events + scene->view.event_count; event++)
            for (int32_t i = 0; event->kind == EVENT_SHOT && i < group.count; i++) {
                if (event->unit != group.ids[i]) continue;
                count += !fired[i];
                fired[i] = true;
                if (shots) ++*shots;
            }
    }
    return count;
}

/* Runs, and gives the furthest that a unit got from where it stood. */
static double furthest_stray(Scene *scene, UnitId id, double seconds) {
    scene_tick(scene);
    Spot post = scene_spot(scene, id);
    double furthest = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        furthest = fmax(furthest, scene_distance(scene, id, post));
    }
    return furthest;
}

static void range_is_measured_to_a_buildings_walls_and_corners(void **state) {
    static const struct {
        const char *type;
        Spot at;
        bool strikes;
    } CASES[] = {{"brawler", {17.6, 18.2}, true},
                 {"brawler", {17.3, 20.5}, false},
                 {"ogre", {17.2, 18.5}, true},
                 {"trooper", {14.3, 14.3}, true},
                 {"trooper", {12.5, 20.5}, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *scene = open_field(state, 40, 40);
        scene_spawn(scene, 2, "fort", (Spot){20.5, 20.5}, 1, 1);
        Group soldier = holding(scene, 1, CASES[i].type, CASES[i].at);
        assert_int_equal(count_shooters(scene, soldier, 1, NULL), CASES[i].strikes);
    }
}

static void a_tower_reaches_whatever_reaches_it_with_the_same_range(void **state) {
    Scene *scene = open_field(state, 40, 40);
    Group tower = scene_spawn(scene, 2, "tower", (Spot){20, 20}, 1, 1);
    Group trooper = holding(scene, 1, "trooper", (Spot){14.3, 14.3});
    assert_int_equal(count_shooters(scene, scene_join(scene, tower, trooper), 1, NULL), 2);
}

static void melee_takes_the_ramp_and_never_strikes_across_the_cliff(void **state) {
    Scene *scene = open_field(state, 24, 20);
    grid_fill(&scene->terrain.height, (TileBox){0, 0, 24, 10}, 1);
    grid_fill(&scene->terrain.ramp, (TileBox){18, 10, 21, 11}, RAMP_NORTH);
    Group victim = holding(scene, 2, "runner", (Spot){5.5, 10.4});
    Group brawler = scene_spawn(scene, 1, "brawler", (Spot){5.5, 9.6}, 1, 1);
    scene_command(scene, brawler, (Command){.kind = COMMAND_ATTACK, .target = victim.ids[0]});
    scene_spawn(scene, 1, "post", (Spot){5.5, 16}, 1, 1);
    scene_run(scene, 4);
    assert_int_equal(scene_health(scene, victim.ids[0]), FULL);
    scene_run(scene, 8);
    assert_true(scene_health(scene, victim.ids[0]) < FULL);
    assert_true(scene_spot(scene, brawler.ids[0]).z > 10);
}

static void what_can_hurt_a_unit_comes_before_what_cannot(void **state) {
    for (int flies = 0; flies < 2; flies++) {
        Scene *scene = open_field(state, 30, 20);
        Group soldier = holding(scene, 1, flies ? "kite" : "trooper", (Spot){10, 10});
        scene_spawn(scene, 2, "fort", (Spot){10.5, 5.5}, 1, 1);
        Group worker = holding(scene, 2, "runner", (Spot){10, 14});
        scene_run(scene, 1);
        assert_int_equal(scene_target(scene, soldier.ids[0]), worker.ids[0]);
        Group tower = scene_spawn(scene, 2, "sky-tower", (Spot){15, 10}, 1, 1);
        scene_run(scene, 1);
        assert_int_equal(scene_target(scene, soldier.ids[0]), flies ? tower.ids[0] : worker.ids[0]);
    }
}

/* The nearest enemy stands on a mesa, in some direction, and the other on open ground. */
static void melee_passes_over_an_enemy_that_it_cannot_reach_on_random_layouts(void **state) {
    Random random = random_seeded(16);
    for (int layout = 0; layout < 24; layout++) {
        Scene *scene = open_field(state, 40, 40);
        Tile step = side_step((Side)random_below(&random, 4));
        int32_t near = 1 + random_below(&random, 3);
        Tile mesa = {20 + step.x * near, 20 + step.z * near};
        grid_fill(&scene->terrain.height, (TileBox){mesa.x, mesa.z, mesa.x + 1, mesa.z + 1}, 2);
        Group above = holding(scene, 2, "gadfly", (Spot){mesa.x + 0.5, mesa.z + 0.5});
        double aside = random_below(&random, 2) ? 6 : -6;
        Spot open = {20.5 + step.z * aside, 20.5 + step.x * aside};
        Group below = holding(scene, 2, layout % 3 ? "gadfly" : "runner", open);
        Group melee = scene_spawn(scene, 1, layout % 4 < 2 ? "brawler" : "ogre", (Spot){20.5, 20.5}, 1, 1);
        Group spotter = holding(scene, 1, "kite", (Spot){20.5, 20.5});
        set_stance(scene, spotter, STANCE_HOLD_FIRE);
        if (layout % 2) scene_send(scene, melee, COMMAND_ATTACK_MOVE, (Spot){20.5 - step.x * 15, 20.5 - step.z * 15});
        scene_run(scene, 6);
        assert_int_equal(scene_health(scene, above.ids[0]), FULL);
        assert_true(scene_health(scene, below.ids[0]) <= FULL - 30);
    }
}

static void an_idle_soldier_goes_round_a_short_fence_and_not_a_long_one(void **state) {
    for (int is_long = 0; is_long < 2; is_long++) {
        Scene *scene = open_field(state, 60, 20);
        Group brawler = scene_spawn(scene, 1, "brawler", (Spot){4, 7}, 1, 1);
        Group enemy = holding(scene, 2, "runner", (Spot){4, 13});
        scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){0, 10, 9, 11});
        for (int32_t x = 9; is_long && x < 50; x += 10)
            scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){x, 10, x + 10, 11});
        double stray = furthest_stray(scene, brawler.ids[0], 10);
        assert_int_equal(scene_health(scene, enemy.ids[0]) == FULL, is_long);
        if (is_long) assert_between(stray, 0, 0.5);
    }
}

static void idle_soldiers_go_for_a_hidden_gun_and_come_back(void **state) {
    Scene *scene = open_field(state, 40, 40);
    Group squad = scene_spawn(scene, 1, "brawler", (Spot){8, 8}, 2, 2);
    Group far_off = scene_spawn(scene, 1, "brawler", (Spot){2, 30}, 1, 1);
    Group gun = holding(scene, 2, "mortar", (Spot){18, 18});
    assert_between(furthest_stray(scene, far_off.ids[0], 15), 0, 0);
    assert_false(scene_has(scene, gun.ids[0]));
    for (int32_t i = 0; i < squad.count; i++)
        assert_between(scene_distance(scene, squad.ids[i], (Spot){8.5, 8.5}), 0, 1.5);
    assert_at_rest(scene);
}

static void soldiers_learn_only_where_the_shot_came_from(void **state) {
    Scene *scene = open_field(state, 60, 40);
    Group soldier = scene_spawn(scene, 1, "tank", (Spot){5, 5}, 1, 1);
    Group gun = holding(scene, 2, "mortar", (Spot){19, 5});
    scene_run(scene, 0.5);
    gun.player = MISSION_ISSUER;
    scene_command(scene, gun, (Command){.kind = COMMAND_REMOVE});
    scene_spawn(scene, 2, "mortar", (Spot){40, 20}, 1, 1);
    assert_between(furthest_stray(scene, soldier.ids[0], 20), 13.5, 14.5);
    assert_between(scene_distance(scene, soldier.ids[0], (Spot){5, 5}), 0, 0.5);
}

static void hold_and_the_stances_keep_a_shelled_soldier_at_its_post(void **state) {
    for (int how = 0; how < 3; how++) {
        Scene *scene = open_field(state, 40, 20);
        Group soldier = scene_spawn(scene, 1, "brawler", (Spot){8, 8}, 1, 1);
        holding(scene, 2, "mortar", (Spot){20, 8});
        if (how) set_stance(scene, soldier, how == 1 ? STANCE_DEFENSIVE : STANCE_HOLD_FIRE);
        if (!how) scene_command(scene, soldier, (Command){.kind = COMMAND_HOLD});
        assert_between(furthest_stray(scene, soldier.ids[0], 8), 0, 0);
        assert_true(scene_health(scene, soldier.ids[0]) < 100);
    }
}

static void a_soldier_leaves_the_range_of_a_gun_that_it_cannot_get_at(void **state) {
    Scene *scene = open_field(state, 40, 20);
    grid_fill(&scene->terrain.height, (TileBox){28, 0, 40, 20}, 2);
    Group soldier = scene_spawn(scene, 1, "brawler", (Spot){20, 8}, 1, 1);
    holding(scene, 2, "mortar", (Spot){30, 8});
    scene_run(scene, 20);
    assert_in_range(scene_health(scene, soldier.ids[0]), 90, 95);
}

static void idle_soldiers_help_a_neighbour_whose_enemy_is_beyond_their_sight(void **state) {
    Scene *scene = open_field(state, 40, 20);
    Group helper = scene_spawn(scene, 1, "brawler", (Spot){5, 8}, 1, 1);
    holding(scene, 1, "trooper", (Spot){10, 8});
    holding(scene, 2, "runner", (Spot){15.5, 8});
    assert_int_equal(count_shooters(scene, helper, 5, NULL), 1);
}

static void heavy_shots_are_shared_out_so_that_each_one_counts(void **state) {
    Scene *scene = open_field(state, 30, 20);
    Group snipers = scene_spawn(scene, 1, "sniper", (Spot){8, 6}, 2, 5);
    Group victims = scene_spawn(scene, 2, "walker", (Spot){16, 7}, 1, 4);
    int32_t shots = 0;
    count_shooters(scene, snipers, 3, &shots);
    assert_int_equal(shots, 8);
    for (int32_t i = 0; i < victims.count; i++) assert_false(scene_has(scene, victims.ids[i]));
}

static void support_units_stay_behind_their_army_and_go_on_with_it(void **state) {
    for (int armed = 0; armed < 2; armed++) {
        Scene *scene = open_field(state, 20, 70);
        Group tanks = scene_spawn(scene, 1, "tank", (Spot){8, 8}, 3, 1);
        Group support = scene_spawn(scene, 1, armed ? "flak-car" : "runner", (Spot){9, 5}, 2, 1);
        Group enemy = holding(scene, 2, "hauler", (Spot){10, 35});
        Group army = scene_join(scene, tanks, support);
        scene_send(scene, army, COMMAND_ATTACK_MOVE, (Spot){10, 60});
        do {
            scene_tick(scene);
            double lead = scene_spot(scene, support.ids[0]).z - scene_spot(scene, tanks.ids[1]).z;
            assert_between(lead, -4, 2.5);
        } while (scene_has(scene, enemy.ids[0]));
        assert_true(scene_spot(scene, support.ids[0]).z < scene_spot(scene, tanks.ids[1]).z);
        scene_run_until_idle(scene, army, 30);
        assert_between(scene_distance(scene, support.ids[0], (Spot){10, 60}), 0, 4);
    }
}

static void ranged_units_spread_into_an_arc(void **state) {
    for (int how = 0; how < 4; how++) {
        Scene *scene = open_field(state, 50, 50);
        Group target = holding(scene, 2, how % 2 ? "fort" : "runner", (Spot){32.5, 32.5});
        Group army = scene_spawn(scene, 1, "trooper", (Spot){12, 12}, 6, 6);
        scene_spawn(scene, 1, "giant", (Spot){45, 45}, 1, 1);
        Command order = {.kind = how < 2 ? COMMAND_ATTACK_MOVE : COMMAND_ATTACK, .goal = point_of((Spot){32, 32})};
        if (how >= 2) order.target = target.ids[0];
        scene_run(scene, 0.5);
        scene_command(scene, army, order);
        scene_run(scene, 18);
        assert_in_range(count_shooters(scene, army, 2, NULL), 26, 36);
    }
}

static double mean_x(const Scene *scene, Group group) {
    double sum = 0;
    for (int32_t i = 0; i < group.count; i++) sum += scene_spot(scene, group.ids[i]).x;
    return sum / group.count;
}

static void a_mixed_army_arrives_with_melee_in_front_and_guns_and_healers_behind(void **state) {
    for (int in_line = 0; in_line < 2; in_line++) {
        Scene *scene = open_field(state, 60, 30);
        Group melee = scene_spawn(scene, 1, "ogre", (Spot){3, 11}, 2, 5);
        Group ranged = scene_spawn(scene, 1, "trooper", (Spot){7, 11}, 3, 8);
        Group guns = scene_spawn(scene, 1, "sniper", (Spot){11, 12}, 1, 5);
        Group healers = scene_spawn(scene, 1, "walker", (Spot){13, 12}, 1, 5);
        Group army = scene_join(scene, scene_join(scene, melee, ranged), scene_join(scene, guns, healers));
        scene_command(scene, army,
                      (Command){.kind = COMMAND_MOVE,
                                .goal = point_of((Spot){45, in_line ? 8 : 15}),
                                .line_end = point_of((Spot){45, 22}),
                                .in_line = in_line});
        scene_run_until_idle(scene, army, 40);
        assert_between(mean_x(scene, melee) - mean_x(scene, ranged), 1, 6);
        assert_between(mean_x(scene, ranged) - mean_x(scene, guns), 1, 6);
        assert_between(mean_x(scene, ranged) - mean_x(scene, healers), 1, 6);
    }
}

static void an_army_of_hundreds_forms_up_by_role_and_spreads_into_an_arc(void **state) {
    Scene *scene = open_field(state, 160, 80);
    Group ranged = scene_spawn(scene, 1, "trooper", (Spot){4, 26}, 20, 28);
    Group healers = scene_spawn(scene, 1, "walker", (Spot){26, 26}, 2, 28);
    Group army = scene_join(scene, ranged, healers);
    scene_send(scene, army, COMMAND_MOVE, (Spot){80, 40});
    scene_run_until_idle(scene, army, 80);
    assert_between(mean_x(scene, ranged) - mean_x(scene, healers), 5, 25);

    scene = open_field(state, 100, 80);
    holding(scene, 2, "fort", (Spot){60.5, 40.5});
    army = scene_spawn(scene, 1, "trooper", (Spot){20, 30}, 20, 20);
    scene_send(scene, army, COMMAND_ATTACK_MOVE, (Spot){60, 40});
    scene_run(scene, 30);
    assert_in_range(count_shooters(scene, army, 2, NULL), 40, 400);
}

static void a_healer_waits_for_its_army_though_flyers_go_ahead(void **state) {
    Scene *scene = open_field(state, 20, 90);
    Group tanks = scene_spawn(scene, 1, "tank", (Spot){8, 8}, 3, 1);
    Group healer = scene_spawn(scene, 1, "runner", (Spot){10, 10}, 1, 1);
    Group kites = scene_spawn(scene, 1, "kite", (Spot){9, 12}, 2, 1);
    scene_send(scene, scene_join(scene, tanks, scene_join(scene, healer, kites)), COMMAND_ATTACK_MOVE, (Spot){10, 80});
    scene_run(scene, 12);
    assert_between(scene_spot(scene, healer.ids[0]).z - scene_spot(scene, tanks.ids[1]).z, -4, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(range_is_measured_to_a_buildings_walls_and_corners),
        SCENE_TEST(a_tower_reaches_whatever_reaches_it_with_the_same_range),
        SCENE_TEST(melee_takes_the_ramp_and_never_strikes_across_the_cliff),
        SCENE_TEST(what_can_hurt_a_unit_comes_before_what_cannot),
        SCENE_TEST(melee_passes_over_an_enemy_that_it_cannot_reach_on_random_layouts),
        SCENE_TEST(an_idle_soldier_goes_round_a_short_fence_and_not_a_long_one),
        SCENE_TEST(idle_soldiers_go_for_a_hidden_gun_and_come_back),
        SCENE_TEST(soldiers_learn_only_where_the_shot_came_from),
        SCENE_TEST(hold_and_the_stances_keep_a_shelled_soldier_at_its_post),
        SCENE_TEST(a_soldier_leaves_the_range_of_a_gun_that_it_cannot_get_at),
        SCENE_TEST(idle_soldiers_help_a_neighbour_whose_enemy_is_beyond_their_sight),
        SCENE_TEST(heavy_shots_are_shared_out_so_that_each_one_counts),
        SCENE_TEST(support_units_stay_behind_their_army_and_go_on_with_it),
        SCENE_TEST(ranged_units_spread_into_an_arc),
        SCENE_TEST(a_mixed_army_arrives_with_melee_in_front_and_guns_and_healers_behind),
        SCENE_TEST(an_army_of_hundreds_forms_up_by_role_and_spreads_into_an_arc),
        SCENE_TEST(a_healer_waits_for_its_army_though_flyers_go_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
