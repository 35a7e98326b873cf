/* Footprints that are long, turned or large. The scene checks at every tick that no unit is inside one. */
#include "sim/economy.h"

#include <string.h>

static const char SHAPES[] = "[unit fence]\nhealth = 300\nfootprint = 8 1\nsight = 1\ntime = 1\nmade_by = peon\n"
                             "[unit rampart]\ninherits = bastion\nsight = 16\n"
                             "[unit seam]\ninherits = vein\nfootprint = 7 2\n"
                             "[unit palace]\nhealth = 300\nfootprint = 12\nmakes = soldier\n";

static Group place(Scene *scene, int player, const char *type, Spot at, bool turned) {
    if (!scene->world) scene->world = world_create(&scene->desc);
    UnitId *id = ARENA_NEW(&scene->arena, UnitId);
    *id = world_spawn(scene->world, &(UnitDesc){scene_type(scene, type), player, point_of(at), turned});
    return (Group){id, 1, player};
}

/* Runs each case as it is written, and with x and z swapped. */
static Spot spot(bool turned, double x, double z) {
    return turned ? (Spot){z, x} : (Spot){x, z};
}

static void a_turned_building_fits_where_an_unturned_one_does_not(void **state) {
    Scene *scene = economy_open(state, 32, 32, SHAPES);
    scene_wall(scene, 0, 0, 12, 32);
    scene_wall(scene, 17, 0, 32, 32);
    Group peon = scene_one(scene, 1, "peon", (Spot){13.5, 2});
    Command build = scene_build(scene, "fence", (Spot){14.5, 16});
    assert_int_equal(scene_try(scene, peon, build), REFUSAL_PLACE);
    build.turned = true;
    assert_obeyed(scene, peon, build);
    assert_true(scene->view.planned[0].turned);
    scene_run_until_idle(scene, peon, 10);
    UnitId fence = scene_all(scene, 1, "fence").ids[0];
    assert_true(scene_detail(scene, fence)->turned && !scene_detail(scene, fence)->unbuilt);
    assert_between(scene_distance(scene, fence, (Spot){14.5, 16}), 0, 0);
    assert_int_equal(scene_try(scene, peon, scene_build(scene, "farm", (Spot){14, 20})), REFUSAL_PLACE);
    assert_obeyed(scene, peon, scene_build(scene, "farm", (Spot){16, 16}));
}

static void range_is_measured_to_and_from_the_walls(void **state) {
    for (int turned = 0; turned < 2; turned++) {
        Scene *scene = economy_open(state, 48, 48, SHAPES);
        Group rampart = place(scene, 2, "rampart", spot(turned, 24, 24.5), turned);
        double range = scene->rules.types[scene_type(scene, "trooper")].weapon->range / 1024.0;
        Group off_the_end = scene_one(scene, 1, "trooper", spot(turned, 28 + range, 24.5));
        Group off_the_side = scene_one(scene, 1, "trooper", spot(turned, 24, 30 + range));
        int32_t whole = scene->rules.types[scene_type(scene, "trooper")].health;
        scene_command(scene, scene_join(scene, off_the_end, off_the_side), (Command){.kind = COMMAND_HOLD});
        scene_run(scene, 1.5);
        assert_true(scene_health(scene, off_the_end.ids[0]) < whole);
        assert_true(scene_health(scene, rampart.ids[0]) < 300);
        assert_int_equal(scene_health(scene, off_the_side.ids[0]), whole);
        assert_int_equal(scene_detail(scene, rampart.ids[0])->turned, turned);
    }
}

static void splash_reaches_a_wall_and_not_the_disc_round_it(void **state) {
    for (int turned = 0; turned < 2; turned++)
        for (int beside_the_end = 0; beside_the_end < 2; beside_the_end++) {
            Scene *scene = economy_open(state, 48, 48, SHAPES);
            Group fence = place(scene, 2, "fence", spot(turned, 24, 24.5), turned);
            Spot at = beside_the_end ? spot(turned, 29, 26) : spot(turned, 24, 28);
            Group victim = scene_one(scene, 2, "post", at);
            Group slinger = scene_one(scene, 1, "slinger", spot(turned, 27, 30));
            assert_obeyed(scene, slinger, command_on(COMMAND_ATTACK, victim));
            scene_run(scene, 2);
            assert_true(scene_health(scene, victim.ids[0]) < 1000000);
            assert_int_equal(scene_health(scene, fence.ids[0]) < 300, beside_the_end);
        }
}

static void workers_mine_a_long_deposit_that_they_only_remember(void **state) {
    for (int turned = 0; turned < 2; turned++) {
        Scene *scene = economy_open(state, 48, 48, SHAPES);
        scene_one(scene, 1, "hall", (Spot){6, 6});
        Group seam = place(scene, 0, "seam", spot(turned, 30.5, 6), turned);
        Group peon = scene_one(scene, 1, "peon", spot(turned, 10, 6));
        assert_obeyed(scene, peon, command_on(COMMAND_GATHER, seam));
        assert_int_equal(scene_view_of(scene, 1).remembered[0].turned, turned);
        while (!scene_detail(scene, peon.ids[0])->working && scene->view.tick < 300) scene_tick(scene);
        assert_between(scene_distance(scene, peon.ids[0], spot(turned, 27, 6)), 0, 1.2);
        scene_run(scene, 10);
        assert_true(scene_stock(scene, 1, ORE) > START_ORE);
    }
}

static void the_largest_building_is_struck_at_its_corner_and_lets_its_units_out(void **state) {
    Scene *scene = economy_open(state, 48, 48, SHAPES);
    Group palace = place(scene, 2, "palace", (Spot){24, 24}, false);
    scene_one(scene, 2, "farm", (Spot){2, 2});
    Group archer = scene_one(scene, 1, "trooper", (Spot){33, 33});
    scene_command(scene, archer, (Command){.kind = COMMAND_HOLD});
    assert_obeyed(scene, palace, scene_make(scene, "soldier", 1));
    scene_run(scene, 1.5);
    assert_true(scene_health(scene, palace.ids[0]) < 300);
    assert_int_equal(scene_all(scene, 2, "soldier").count, 1);
}

static void a_footprint_needs_both_its_sides(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"4 0", "at least 1"}, {"13 2", "12"}, {"2 3 4", "plain number"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        SCOPED Arena arena = {0};
        const char *text = arena_format(&arena, "[unit hut]\nhealth = 1\nfootprint = %s\n", CASES[i][0]);
        Diag diag = {0};
        assert_false(rules_parse(&arena, &(TextFile){"rules", text, strlen(text)}, 1, ARENA_NEW(&arena, Rules), &diag));
        assert_non_null(strstr(diag.text, CASES[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_turned_building_fits_where_an_unturned_one_does_not),
        SCENE_TEST(range_is_measured_to_and_from_the_walls),
        SCENE_TEST(splash_reaches_a_wall_and_not_the_disc_round_it),
        SCENE_TEST(workers_mine_a_long_deposit_that_they_only_remember),
        SCENE_TEST(the_largest_building_is_struck_at_its_corner_and_lets_its_units_out),
        SCENE_TEST(a_footprint_needs_both_its_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
