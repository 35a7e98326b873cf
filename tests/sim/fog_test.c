/* What a player's view gives away about bases and deposits that it cannot see. */
#include "sim/economy.h"

static const Spot BASE = {60, 20}, LOOKOUT = {53, 20}, HOME = {8, 20};

static void go(Scene *scene, Group group, Spot goal) {
    scene_send(scene, group, COMMAND_MOVE, goal);
    scene_run_until_idle(scene, group, 20);
    scene_run(scene, 0.5);
}

static void a_building_is_remembered_as_it_was_last_seen(void **state) {
    Scene *scene = economy_open(state, 80, 40, "");
    Group scout = scene_one(scene, 1, "runner", HOME);
    Group farm = scene_one(scene, 2, "farm", BASE);
    scene_one(scene, 2, "post", (Spot){78, 2});
    Group wreckers = scene_spawn(scene, 3, "trooper", (Spot){76, 30}, 2, 2);
    assert_int_equal(scene_view_of(scene, 1).remembered_count, 0);
    go(scene, scout, LOOKOUT);
    View near = scene_view_of(scene, 1);
    assert_true(view_has(&near, farm.ids[0]));
    assert_int_equal(near.remembered_count, 0);

    go(scene, scout, HOME);
    scene_send(scene, wreckers, COMMAND_ATTACK_MOVE, (Spot){64, 20});
    scene_run(scene, 12);
    assert_false(scene_has(scene, farm.ids[0]));
    View away = scene_view_of(scene, 1);
    assert_int_equal(away.remembered_count, 1);
    assert_int_equal(away.remembered[0].id, farm.ids[0]);
    assert_int_equal(away.remembered[0].health, 200);
    assert_true(bit_grid_get(&away.explored, 60, 20) && !bit_grid_get(&away.visible, 60, 20));
    assert_false(bit_grid_get(&away.explored, 70, 20));

    go(scene, scout, LOOKOUT);
    assert_int_equal(scene_view_of(scene, 1).remembered_count, 0);
}

static void an_attack_on_a_remembered_building_marches_there(void **state) {
    Scene *scene = economy_open(state, 80, 40, "");
    Group scout = scene_one(scene, 1, "runner", LOOKOUT);
    Group army = scene_spawn(scene, 1, "trooper", HOME, 2, 2);
    Group farm = scene_one(scene, 2, "farm", BASE);
    go(scene, scout, (Spot){30, 5});
    assert_obeyed(scene, army, command_on(COMMAND_ATTACK, farm));
    scene_run(scene, 23);
    assert_false(scene_has(scene, farm.ids[0]));
}

static void a_hidden_building_is_found_only_by_the_builder_that_meets_it(void **state) {
    Scene *scene = economy_open(state, 80, 40, "");
    Group peon = scene_one(scene, 1, "peon", HOME);
    scene_one(scene, 2, "farm", BASE);
    assert_obeyed(scene, peon, scene_build(scene, "hall", BASE));
    scene_run_until_idle(scene, peon, 20);
    assert_int_equal(scene->refused.refusal, REFUSAL_PLACE);
    assert_int_equal(scene_stock(scene, 1, ORE), START_ORE);
}

static void a_visible_enemy_keeps_its_queue_and_plans_to_itself(void **state) {
    Scene *scene = economy_open(state, 80, 40, "");
    scene_one(scene, 1, "post", LOOKOUT);
    Group hall = scene_one(scene, 2, "hall", BASE);
    Group peon = scene_one(scene, 2, "peon", (Spot){56, 22});
    scene_command(scene, hall, scene_make(scene, "peon", 3));
    scene_send(scene, hall, COMMAND_RALLY, HOME);
    assert_obeyed(scene, peon, scene_build(scene, "farm", (Spot){50, 25}));
    View view = scene_view_of(scene, 1);
    assert_true(view_has(&view, hall.ids[0]) && view_has(&view, peon.ids[0]));
    assert_int_equal(view_detail(&view, hall.ids[0])->queue_count, 0);
    assert_false(view_detail(&view, hall.ids[0])->has_rally);
    assert_int_equal(view.planned_count, 0);
    assert_int_equal(scene_view_of(scene, 2).planned_count, 1);
}

#define assert_same_column(a, b, column, count) \
    assert_memory_equal((a)->column, (b)->column, (size_t)(a)->count * sizeof *(a)->column)

static void assert_same_sites(const ViewSite *a, const ViewSite *b, int32_t count) {
    for (int32_t i = 0; i < count; i++) assert_memory_equal(a + i, b + i, offsetof(ViewSite, player) + 1);
}

/* Order counts too, since a bot could read it. */
static void assert_same_view(const View *a, const View *b) {
    assert_int_equal(a->units.count, b->units.count);
    assert_same_column(a, b, units.id, units.count);
    assert_same_column(a, b, units.at, units.count);
    assert_same_column(a, b, units.facing, units.count);
    assert_same_column(a, b, units.health, units.count);
    assert_same_column(a, b, units.target, units.count);
    assert_same_column(a, b, units.order, units.count);
    assert_int_equal(a->detail_count, b->detail_count);
    for (int32_t i = 0; i < a->detail_count; i++) {
        assert_int_equal(a->details[i].id, b->details[i].id);
        assert_int_equal(a->details[i].amount, b->details[i].amount);
    }
    assert_int_equal(a->remembered_count, b->remembered_count);
    assert_same_sites(a->remembered, b->remembered, a->remembered_count);
    assert_int_equal(a->projectile_count, b->projectile_count);
    assert_int_equal(a->event_count, b->event_count);
    assert_memory_equal(&a->economy, &b->economy, sizeof a->economy);
    assert_memory_equal(a->visible.words, b->visible.words,
                        (size_t)bit_grid_word_count(&a->visible) * sizeof(uint64_t));
}

/* Player 1 runs a base of its own in the west. */
static Scene *open_two_bases(void **state, bool busy) {
    Scene *scene = economy_open(state, 80, 40, "");
    for (int i = 0; i < 3; i++) {
        scene_one(scene, NEUTRAL, "pebble", (Spot){68, 17 + 2 * i});
        scene_one(scene, NEUTRAL, "vein", (Spot){2, 17 + 2 * i});
        scene_one(scene, NEUTRAL, "vent", (Spot){40, 17 + 2 * i});
    }
    scene_command(scene, scene_one(scene, 1, "hall", HOME), scene_make(scene, "peon", 5));
    scene_spawn(scene, 1, "peon", (Spot){4.5, 18}, 1, 4);
    Group hall = scene_one(scene, 2, "hall", BASE);
    scene_one(scene, 3, "hall", (Spot){76, 36});
    if (!busy) return scene;
    scene_command(scene, hall, scene_make(scene, "peon", 4));
    scene_command(scene, scene_spawn(scene, 2, "peon", (Spot){64, 18}, 1, 4),
                  scene_build(scene, "tower", (Spot){55, 10}));
    scene_send(scene, scene_spawn(scene, 3, "trooper", (Spot){78, 1}, 2, 2), COMMAND_ATTACK_MOVE, (Spot){45, 1});
    return scene;
}

static void worlds_that_differ_only_under_the_fog_give_the_same_view(void **state) {
    void *other_state;
    assert_int_equal(scene_enter(&other_state), 0);
    Scene *quiet = open_two_bases(state, false);
    Scene *busy = open_two_bases(&other_state, true);
    View a = scene_view_of(quiet, 1);
    View b = scene_view_of(busy, 1);
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        scene_tick(quiet);
        scene_tick(busy);
        world_view(quiet->world, 1, &a);
        world_view(busy->world, 1, &b);
        assert_same_view(&a, &b);
    }
    assert_true(scene_standing(busy, 2)->lost + scene_standing(busy, 3)->lost > 0);
    assert_true(scene_all(busy, NEUTRAL, "pebble").count < 3);
    assert_int_equal(b.remembered_count, 6);
    scene_leave(&other_state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_building_is_remembered_as_it_was_last_seen),
        SCENE_TEST(an_attack_on_a_remembered_building_marches_there),
        SCENE_TEST(a_hidden_building_is_found_only_by_the_builder_that_meets_it),
        SCENE_TEST(a_visible_enemy_keeps_its_queue_and_plans_to_itself),
        SCENE_TEST(worlds_that_differ_only_under_the_fog_give_the_same_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
