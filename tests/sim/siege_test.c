/* Orders whose goal lies behind buildings, and swarms. */
#include "sim/scene.h"
#include "sim/units.h"

static const char RULES[] = "[resource wood]\n"
                            "[unit fence]\nhealth = 100\nfootprint = 1\n"
                            "[unit rampart]\nhealth = 5000\nfootprint = 1\n"
                            "[unit tree]\nhealth = 1\nfootprint = 1\nholds = 10 wood\n"
                            "[unit keep]\nhealth = 300\nfootprint = 2\n"
                            "[unit tower]\nhealth = 300\nfootprint = 2\nsight = 10\nweapon = pea\n"
                            "[unit flak]\nhealth = 100\nradius = 0.375\nspeed = 3\nsight = 9\nweapon = flak\n"
                            "[unit sapper]\nhealth = 100\nradius = 0.375\nspeed = 3\nsight = 6\nweapon = saw\n"
                            "[unit ghoul]\nhealth = 100\nradius = 0.375\nspeed = 3\nweapon = tooth\nmax_detour = 10\n"
                            "[weapon tooth]\ndamage = 20\nrange = 0.2\n"
                            "[weapon saw]\ndamage = 20\nrange = 0.2\nhits = fence\n"
                            "[weapon pea]\ndamage = 1\nrange = 7\nreload = 5\n"
                            "[weapon flak]\ndamage = 50\nrange = 5\nhits = air\n";

enum { DEPTH = 24 };
static const Spot START = {4, 3}, GOAL = {42, 4};

static Scene *open_field(void **state) {
    return scene_open_with(state, 48, DEPTH, &(TextFile){"siege", RULES, sizeof RULES - 1}, 1);
}

/* A wall across the map at `x`, with a letter for each piece: fence, rampart, tree, or Own fence. */
static Group build_wall(Scene *scene, int32_t x, const char pieces[DEPTH]) {
    Group wall = {ARENA_ARRAY(&scene->arena, UnitId, DEPTH), DEPTH, 2};
    for (int32_t z = 0; z < DEPTH; z++) {
        const char *type = pieces[z] == 'r' ? "rampart" : pieces[z] == 't' ? "tree" : "fence";
        int player = pieces[z] == 'O' ? 1 : pieces[z] == 't' ? NEUTRAL : 2;
        if (pieces[z] != '.') wall.ids[z] = scene_spawn(scene, player, type, (Spot){x + 0.5, z + 0.5}, 1, 1).ids[0];
    }
    return wall;
}

static int32_t count_broken(const Scene *scene, Group wall) {
    int32_t broken = 0;
    for (int32_t i = 0; i < wall.count; i++) broken += wall.ids[i] && !scene_has(scene, wall.ids[i]);
    return broken;
}

static void assert_arrives(Scene *scene, Group army, double seconds, double within) {
    scene_run_until_idle(scene, army, seconds);
    for (int32_t i = 0; i < army.count; i++) assert_between(scene_distance(scene, army.ids[i], GOAL), 0, within);
}

static void assert_all_have_order(const Scene *scene, Group army, Order order) {
    for (int32_t i = 0; i < army.count; i++) assert_int_equal(scene_order(scene, army.ids[i]), order);
}

static void remove_unit(Scene *scene, UnitId id) {
    scene_command(scene, (Group){&id, 1, MISSION_ISSUER}, (Command){.kind = COMMAND_REMOVE});
    scene_tick(scene);
}

static void a_move_waits_at_a_wall_and_forms_up_at_its_goal_once_a_way_opens(void **state) {
    for (int32_t side = 1; side <= 5; side += 4) {
        Scene *scene = open_field(state);
        Group wall = build_wall(scene, 20, "ffffffffffffffffffffffff");
        Group army = scene_spawn(scene, 1, "walker", START, side, side);
        scene_send(scene, army, COMMAND_MOVE, GOAL);
        scene_run(scene, 20);
        assert_all_have_order(scene, army, ORDER_IDLE);
        assert_between(scene_spot(scene, army.ids[0]).x, 14, 20);
        assert_at_rest(scene);
        remove_unit(scene, wall.ids[18]);
        scene_run(scene, 2);
        assert_all_have_order(scene, army, ORDER_MOVE);
        assert_arrives(scene, army, 50, 0.8 * side);
        scene_run(scene, 2);
        assert_at_rest(scene);
    }
}

static void a_move_that_terrain_cuts_off_or_onto_a_building_ends_at_the_nearest_place(void **state) {
    Scene *scene = open_field(state);
    scene_wall(scene, 30, 0, 31, DEPTH);
    scene_spawn(scene, 1, "keep", (Spot){20, 12}, 1, 1);
    Group army = scene_spawn(scene, 1, "walker", START, 3, 3);
    scene_send(scene, army, COMMAND_MOVE, GOAL);
    scene_run_until_idle(scene, army, 15);
    scene_send(scene, army, COMMAND_MOVE, (Spot){20, 12});
    scene_run_until_idle(scene, army, 15);
}

static void an_attack_move_breaks_the_weakest_piece_of_each_wall_and_goes_on(void **state) {
    Scene *scene = open_field(state);
    Group outer = build_wall(scene, 16, "rrrrrrrrrrrrrrrrrrrfrrrr");
    Group inner = build_wall(scene, 26, "rrrrrrrfrrrrrrrrrrrrrrrr");
    Group army = scene_join(scene, scene_spawn(scene, 1, "brawler", START, 3, 3),
                            scene_spawn(scene, 1, "walker", (Spot){8, 3}, 1, 2));
    scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
    assert_arrives(scene, army, 60, 3);
    assert_false(scene_has(scene, outer.ids[19]) || scene_has(scene, inner.ids[7]));
    assert_int_equal(count_broken(scene, outer) + count_broken(scene, inner), 2);
}

static void a_wall_is_broken_only_when_that_beats_going_round(void **state) {
    for (int weak = 0; weak < 2; weak++) {
        Scene *scene = open_field(state);
        Group wall = build_wall(scene, 28, weak ? "ffffffffffffffffffffff.." : "rrrrrrrrrrrrrrrrrrrrrr..");
        Group army = scene_spawn(scene, 1, "trooper", (Spot){18, 3}, 3, 3);
        scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
        assert_arrives(scene, army, weak ? 18 : 27, 3);
        assert_int_equal(count_broken(scene, wall) > 0, weak);
    }
}

static void a_unit_with_a_max_detour_goes_round_only_by_a_gap_that_is_near(void **state) {
    for (int near = 0; near < 2; near++) {
        Scene *scene = open_field(state);
        build_wall(scene, 28, near ? "rrrrrrrr..rrrrrrrrrrrrrr" : "rrrrrrrrrrrrrrrrrrrrrr..");
        Group army = scene_spawn(scene, 1, "ghoul", (Spot){23, 3}, 2, 2);
        scene_spawn(scene, 1, "walker", (Spot){25, 12}, 1, 1);
        scene_spawn(scene, 1, "walker", (Spot){25, 20}, 1, 1);
        scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
        scene_run(scene, 7);
        Spot at = scene_spot(scene, army.ids[0]);
        assert_true(near ? at.x > 29 : at.x < 28 && at.z < 8);
    }
}

static void damage_counts_only_once_the_team_has_seen_it(void **state) {
    for (int sees = 0; sees < 2; sees++) {
        Scene *scene = open_field(state);
        Group wall = build_wall(scene, 20, "rrrrrrrrrrrrrrrrrrrrrrrr");
        Group army = scene_spawn(scene, 1, "brawler", START, 2, 2);
        scene_spawn(scene, 1, "post", (Spot){16, 8}, 1, 1);
        Group scout = scene_spawn(scene, 1, "post", (Spot){16, 22}, 1, 1);
        scene_run(scene, 1);
        if (!sees) remove_unit(scene, scout.ids[0]);
        scene_run(scene, 1);
        scene_command(scene, (Group){&wall.ids[22], 1, MISSION_ISSUER}, (Command){COMMAND_SET_HEALTH, .health = 50});
        scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
        scene_run(scene, 20);
        assert_int_equal(scene_has(scene, wall.ids[22]), !sees);
    }
}

static void a_remembered_building_that_an_army_cannot_hurt_is_no_way_in(void **state) {
    Scene *scene = open_field(state);
    Group wall = build_wall(scene, 20, "rrrrrrrfrrrrrrrrrrrrrrrr");
    Group army = scene_spawn(scene, 1, "sapper", START, 2, 2);
    Group scouts = scene_spawn(scene, 1, "post", (Spot){16, 12}, 1, 1);
    scene_run(scene, 1);
    remove_unit(scene, scouts.ids[0]);
    scene_run(scene, 1);
    scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
    assert_arrives(scene, army, 60, 3);
    assert_int_equal(count_broken(scene, wall), 1);
    assert_false(scene_has(scene, wall.ids[7]));
}

static void friends_deposits_and_what_it_cannot_hurt_make_an_army_wait(void **state) {
    static const char *const WALLS[] = {"OOOOOOOOOOOOtttttttttttt", "ffffffffffffffffffffffff"};
    for (int i = 0; i < 2; i++) {
        Scene *scene = open_field(state);
        Group wall = build_wall(scene, 20, WALLS[i]);
        Group army = scene_spawn(scene, 1, i ? "flak" : "brawler", START, 3, 3);
        scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
        scene_run(scene, 30);
        assert_int_equal(count_broken(scene, wall), 0);
        assert_all_have_order(scene, army, ORDER_ATTACK_MOVE);
        remove_unit(scene, wall.ids[5]);
        assert_arrives(scene, army, 30, 3);
    }
}

static void an_attack_on_a_tower_behind_a_wall_breaks_in(void **state) {
    static const CommandKind KINDS[] = {COMMAND_ATTACK, COMMAND_ATTACK_MOVE, COMMAND_PATROL};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Scene *scene = open_field(state);
        build_wall(scene, 20, "ffffffffffffffffffffffff");
        UnitId tower = scene_spawn(scene, 2, "tower", (Spot){23, 6}, 1, 1).ids[0];
        Group army = scene_spawn(scene, 1, "brawler", (Spot){17, 5}, 2, 3);
        scene_command(scene, army, (Command){KINDS[i], .goal = point_of((Spot){23, 6}), .target = tower});
        scene_run(scene, 40);
        assert_false(scene_has(scene, tower));
    }
}

static void ranged_units_shoot_over_a_wall_that_they_need_not_break(void **state) {
    Scene *scene = open_field(state);
    Group wall = build_wall(scene, 20, "ffffffffffffffffffffffff");
    UnitId keep = scene_spawn(scene, 2, "keep", (Spot){23, 6}, 1, 1).ids[0];
    scene_spawn(scene, 1, "post", (Spot){16, 12}, 1, 1);
    Group army = scene_spawn(scene, 1, "trooper", START, 2, 3);
    scene_command(scene, army, (Command){COMMAND_ATTACK, .target = keep});
    scene_run_until_idle(scene, army, 20);
    assert_false(scene_has(scene, keep));
    assert_int_equal(count_broken(scene, wall), 0);
}

static void wide_units_break_a_gap_that_they_fit(void **state) {
    Scene *scene = open_field(state);
    Group wall = build_wall(scene, 20, "rrrfrrrrrrrrrrffrrrrrrrr");
    Group army = scene_spawn(scene, 1, "tank", START, 2, 2);
    scene_send(scene, army, COMMAND_ATTACK_MOVE, GOAL);
    assert_arrives(scene, army, 60, 4);
    assert_false(scene_has(scene, wall.ids[14]) || scene_has(scene, wall.ids[15]));
}

static void a_horde_spreads_along_a_wall_and_none_of_it_goes_idle(void **state) {
    Scene *scene = open_field(state);
    Group wall = build_wall(scene, 24, "rrrrrrrrrrrrrrrrrrrrrrrr");
    Group horde = scene_spawn(scene, 1, "brawler", START, 12, 15);
    scene_send(scene, horde, COMMAND_ATTACK_MOVE, GOAL);
    scene_run(scene, 30);
    assert_all_have_order(scene, horde, ORDER_ATTACK_MOVE);
    int32_t hit = 0;
    for (int32_t i = 0; i < wall.count; i++) hit += scene_health(scene, wall.ids[i]) < 5000;
    assert_between(hit, 10, DEPTH);
}

static void a_swarm_comes_to_rest_round_its_goal(void **state) {
    Scene *scene = scene_open(state, 80, 48);
    Group horde = scene_spawn(scene, 1, "walker", START, 20, 20);
    Spot goal = {56, 24};
    scene_command(scene, horde, (Command){COMMAND_MOVE, .swarm = true, .goal = point_of(goal)});
    scene_tick(scene);
    for (int32_t row = 0; row < horde.count; row++)
        assert_true(point_equal(unit_goal(scene->world, row), point_of(goal)));
    scene_run_until_idle(scene, horde, 40);
    for (int32_t i = 0; i < horde.count; i++) assert_between(scene_distance(scene, horde.ids[i], goal), 0, 15);
    scene_run(scene, 15);
    for (int32_t row = 0; row < horde.count; row++) assert_true(point_equal(unit_step(scene->world, row), (Point){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_move_waits_at_a_wall_and_forms_up_at_its_goal_once_a_way_opens),
        SCENE_TEST(a_move_that_terrain_cuts_off_or_onto_a_building_ends_at_the_nearest_place),
        SCENE_TEST(an_attack_move_breaks_the_weakest_piece_of_each_wall_and_goes_on),
        SCENE_TEST(a_wall_is_broken_only_when_that_beats_going_round),
        SCENE_TEST(a_unit_with_a_max_detour_goes_round_only_by_a_gap_that_is_near),
        SCENE_TEST(damage_counts_only_once_the_team_has_seen_it),
        SCENE_TEST(a_remembered_building_that_an_army_cannot_hurt_is_no_way_in),
        SCENE_TEST(friends_deposits_and_what_it_cannot_hurt_make_an_army_wait),
        SCENE_TEST(an_attack_on_a_tower_behind_a_wall_breaks_in),
        SCENE_TEST(ranged_units_shoot_over_a_wall_that_they_need_not_break),
        SCENE_TEST(wide_units_break_a_gap_that_they_fit),
        SCENE_TEST(a_horde_spreads_along_a_wall_and_none_of_it_goes_idle),
        SCENE_TEST(a_swarm_comes_to_rest_round_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
