/* Work that could grow faster than its cause: spawning crowds, changing many footprints, and huge orders. */
#include "sim/economy.h"
#include "sim/for_scripts.h"
#include "sim/mechanics/transform.h"
#include "sim/placement.h"
#include "sim/units.h"

static const char MORE_RULES[] =
    "[unit stake]\nhealth = 10\nfootprint = 1\n"
    "[unit bard]\nhealth = 10\nradius = 0.375\nspeed = 2\nabilities = song\n"
    "[ability song]\ntrigger = pulse\ncooldown = 2\narea = 2\nwhom = friends\napplies = merry\n"
    "[modifier merry]\nlasts = 2.1\nspeed = +10%\n"
    "[unit barge]\nhealth = 10\nradius = 0.5\nspeed = 2\ncapacity = 200\n"
    "[unit hive]\nhealth = 10\nradius = 0.5\nspeed = 2\nabilities = brood, summons\n"
    "[ability brood]\ndo = spawn 32 trooper\n"
    "[ability summons]\ndo = area 12: teleport\n";

static Scene *open_for(void **state, int32_t side, int32_t capacity) {
    Scene *scene = scene_open_with(state, side, side, &(TextFile){"more", MORE_RULES, sizeof MORE_RULES - 1}, 1);
    scene->desc.capacity[1] = scene->desc.capacity[2] = capacity;
    return scene;
}

static Command spawning(Scene *scene, const char *type, Spot at, int32_t count, int32_t *passed) {
    UnitId *ids = ARENA_ARRAY(&scene->arena, UnitId, count);
    for (int32_t i = 0; i < count; i++) ids[i] = world_free_id(scene->world, 1, passed);
    return (Command){COMMAND_SPAWN,       MISSION_ISSUER,       .units = ids,
                     .unit_count = count, .goal = point_of(at), .product = scene_type(scene, type)};
}

/* No two units stand nearer than half of their width. */
static void assert_none_stacked(const Scene *scene) {
    const World *world = scene->world;
    for (int32_t a = 0; a < world->units.row_count; a++)
        for (int32_t b = a + 1; b < world->units.row_count && world->units.z[b] < world->units.z[a] + 8 * FIXED_ONE;
             b++)
            if (unit_order_kind(world, a) != ORDER_INSIDE && unit_order_kind(world, b) != ORDER_INSIDE)
                assert_false(point_within(unit_at(world, a), unit_at(world, b),
                                          (unit_radius(world, a) + unit_radius(world, b)) / 2));
}

static void blocks_that_overhang_the_map_or_each_other_do_not_stack(void **state) {
    Scene *scene = open_for(state, 64, 1024);
    scene_wall(scene, 40, 50, 52, 64);
    scene_spawn(scene, 1, "trooper", (Spot){45.5, 52.5}, 24, 24);
    scene_spawn(scene, 1, "tank", (Spot){50, 40}, 6, 6);
    scene_run(scene, 0);
    assert_none_stacked(scene);
}

static void a_crowd_in_a_corner_stays_on_its_side_of_a_wall_until_that_is_full(void **state) {
    Scene *scene = open_for(state, 48, 1024);
    scene_wall(scene, 0, 12, 21, 13);
    scene_wall(scene, 20, 0, 21, 12);
    scene_one(scene, 1, "trooper", (Spot){2.5, 2.5});
    for (int wave = 0; wave < 2; wave++) {
        scene_tick(scene);
        scene->pending[scene->pending_count++] = spawning(scene, "trooper", (Spot){2.5, 2.5}, 200, &(int32_t){0});
        scene_tick(scene);
        assert_none_stacked(scene);
        int32_t inside = 0;
        for (int32_t i = 0; i < scene->view.units.count; i++)
            inside += box_contains((TileBox){0, 0, 20, 12}, tile_at(scene->view.units.at[i]));
        assert_int_equal(scene->view.units.count, 201 + 200 * wave);
        assert_in_range(inside, 201, 240);
    }
}

static void a_full_island_keeps_those_who_blink_to_it_and_ends_a_search_soon(void **state) {
    Scene *scene = open_for(state, 300, 1024);
    const TileBox island = {150, 150, 154, 154};
    scene_wall(scene, 10, 0, 300, 300);
    grid_fill(&scene->terrain.blocked, island, 0);
    Group crowd = scene_spawn(scene, 1, "trooper", (Spot){2.5, 2.5}, 5, 8);
    scene_tick(scene);
    World *world = scene->world;
    for (int32_t i = 0; i < crowd.count; i++) {
        int32_t row = unit_find(world, crowd.ids[i]);
        assert_true(unit_teleport(world, row, point_of((Spot){152, 152})));
        assert_true(box_contains(island, tile_at(unit_at(world, row))));
    }
    PlaceRequest request = {unit_type(world, 0), .near = point_of((Spot){152, 152})};
    assert_false(placement_find(world, &request, &(Point){0}));
    assert_in_range(world->work.places_tried, 1, 8000);
}

static void spawns_one_by_one_try_few_places_each(void **state) {
    enum { COUNT = 4000 };
    for (int scatter = 1; scatter <= 20; scatter += 19) {
        Scene *scene = open_for(state, 128, COUNT);
        for (int i = 0; i < COUNT; i++)
            scene_spawn(scene, 1, "trooper", (Spot){50.5 + i % scatter, 50.5 + i / 20 % scatter}, 1, 1);
        assert_in_range(scene->world->work.places_tried, COUNT / 2, (scatter == 1 ? 3 : 60) * COUNT);
        scene_run(scene, 0);
        assert_none_stacked(scene);
    }
}

static void units_that_are_unloaded_summoned_or_teleported_do_not_stack(void **state) {
    Scene *scene = open_for(state, 48, 1024);
    Group hive = scene_one(scene, 1, "hive", (Spot){10, 10});
    Group barge = scene_one(scene, 1, "barge", (Spot){30, 30});
    Group riders = scene_spawn(scene, 1, "trooper", (Spot){27, 27}, 7, 7);
    assert_obeyed(scene, riders, command_on(COMMAND_ENTER, barge));
    assert_obeyed(scene, hive, scene_cast(scene, "brood", (Spot){10, 10}));
    assert_int_equal(scene_all(scene, 1, "trooper").count, riders.count + 32);
    assert_none_stacked(scene);
    scene_run(scene, 2);
    assert_obeyed(scene, hive, scene_cast(scene, "summons", (Spot){10, 10}));
    assert_none_stacked(scene);
    for (int32_t i = 0; i < riders.count; i++) assert_int_equal(scene_order(scene, riders.ids[i]), ORDER_INSIDE);
    assert_obeyed(scene, barge, (Command){.kind = COMMAND_UNLOAD});
    assert_int_not_equal(scene_order(scene, riders.ids[0]), ORDER_INSIDE);
    assert_none_stacked(scene);
}

static void many_footprints_cost_one_update_when_they_are_placed_and_when_they_fall(void **state) {
    Scene *scene = open_for(state, 64, 1024);
    Group stakes = {ARENA_ARRAY(&scene->arena, UnitId, 400), 400, MISSION_ISSUER};
    for (int32_t i = 0; i < stakes.count; i++) {
        Tile tile = {20 + i % 10, i / 10};
        stakes.ids[i] = scene_one(scene, 2, "stake", (Spot){tile.x + 0.5, tile.z + 0.5}).ids[0];
    }
    Group walker = scene_one(scene, 1, "hive", (Spot){10, 10});
    scene_tick(scene);
    assert_int_equal(scene->world->work.layer_updates, 1);
    assert_obeyed(scene, stakes, (Command){.kind = COMMAND_SET_HEALTH, .health = 0});
    assert_int_equal(scene->world->work.layer_updates, 2);
    scene_send(scene, walker, COMMAND_MOVE, (Spot){40, 10});
    assert_between(scene_run_until_idle(scene, walker, 20), 14, 17);

    Group crowd = scene_spawn(scene, 1, "trooper", (Spot){40.5, 40.5}, 8, 8);
    int32_t passed = 0;
    for (int i = 0; i < 16; i++)
        scene->pending[scene->pending_count++] =
            spawning(scene, "stake", (Spot){42.5 + i % 4, 42.5 + (i >> 2)}, 1, &passed);
    scene_tick(scene);
    assert_int_equal(scene->world->work.layer_updates, 3);
    assert_int_equal(world_alive(scene->world, 1), 1 + crowd.count + 16);
    assert_none_stacked(scene);
}

static void a_new_footprint_disturbs_only_the_walkers_near_it(void **state) {
    Scene *scene = open_for(state, 96, 1024);
    Group near = scene_one(scene, 1, "trooper", (Spot){5.5, 5.5});
    Group far = scene_one(scene, 1, "trooper", (Spot){94.5, 5.5});
    scene_send(scene, near, COMMAND_MOVE, (Spot){60.5, 5.5});
    scene_send(scene, far, COMMAND_MOVE, (Spot){3.5, 5.5});
    scene_run(scene, 0.1);
    scene_footprint(scene, COMMAND_PLACE_FOOTPRINT, (TileBox){14, 3, 16, 8});
    scene_run(scene, 0.3);
    const World *world = scene->world;
    assert_int_equal(unit_steering(world, unit_find(world, near.ids[0])), STEER_ROUTE);
    assert_int_equal(unit_steering(world, unit_find(world, far.ids[0])), STEER_GOAL);
    scene_run(scene, 2.2);
    assert_int_equal(unit_steering(world, unit_find(world, far.ids[0])), STEER_ROUTE);
}

static void auras_of_units_made_together_spread_over_ticks_and_keep_their_rate(void **state) {
    enum { COUNT = 900, PERIOD = 60 };
    Scene *scene = open_for(state, 48, COUNT);
    Group bards = scene_spawn(scene, 1, "bard", (Spot){5.5, 5.5}, 30, COUNT / 30);
    for (int round = 0; round < 2; round++) {
        int32_t total = 0;
        for (int tick = 0; tick < PERIOD; tick++) {
            scene_tick(scene);
            int32_t pulses = 0;
            for (int32_t i = 0; i < scene->view.event_count; i++) pulses += scene->view.events[i].kind == EVENT_ABILITY;
            assert_in_range(pulses, 0, COUNT / 10);
            total += pulses;
        }
        assert_int_equal(total, COUNT);
    }
    for (int32_t i = 0; i < bards.count; i++)
        assert_true(unit_traits(scene->world, unit_find(scene->world, bards.ids[i])) & TRAIT_MODIFIED);
}

/* Returns what they gather in the last ten of twenty seconds, and counts those that end beside the deposit. */
static int32_t gather_with(void **state, int32_t side, int32_t *beside) {
    Scene *scene = economy_open(state, 96, 96, "");
    scene_one(scene, 1, "hall", (Spot){48, 42});
    Group ore = scene_one(scene, 0, "vein", (Spot){48, 48});
    Group workers = scene_spawn(scene, 1, "peon", (Spot){40.5, 50.5}, side, side);
    assert_obeyed(scene, workers, command_on(COMMAND_GATHER, ore));
    scene_run(scene, 10);
    int32_t before = scene_stock(scene, 1, ORE);
    scene_run(scene, 10);
    *beside = 0;
    for (int32_t i = 0; i < workers.count; i++) *beside += scene_distance(scene, workers.ids[i], (Spot){48, 48}) < 3;
    return scene_stock(scene, 1, ORE) - before;
}

static void hundreds_of_workers_keep_a_deposit_busy_and_do_not_pile_up(void **state) {
    int32_t beside = 0;
    int32_t by_few = gather_with(state, 4, &beside);
    assert_true(by_few > 0);
    assert_in_range(gather_with(state, 18, &beside), by_few * 9 / 10, by_few * 2);
    assert_in_range(beside, 1, 50);
}

static void one_order_to_many_islands_keeps_each_unit_on_its_own(void **state) {
    enum { ISLANDS = 12, SIDE = 6 };
    Scene *scene = open_for(state, ISLANDS * SIDE, 1024);
    for (int32_t i = 0; i < ISLANDS; i++) scene_wall(scene, i * SIDE, 0, i * SIDE + 1, ISLANDS * SIDE);
    Group all = scene_spawn(scene, 1, "trooper", (Spot){2.5, 2.5}, 1, 1);
    for (int32_t i = 1; i < 3 * ISLANDS; i++) {
        Tile tile = {i % ISLANDS * SIDE + 2, 2 + i / ISLANDS};
        all = scene_join(scene, all, scene_spawn(scene, 1, "trooper", (Spot){tile.x + 0.5, tile.z + 0.5}, 1, 1));
    }
    scene_send(scene, all, COMMAND_MOVE, (Spot){33, 12});
    scene_tick(scene);
    for (int32_t i = 0; i < all.count; i++) {
        int32_t row = unit_find(scene->world, all.ids[i]);
        assert_int_equal(unit_move_group(scene->world, row)->count, 3);
        assert_int_equal(tile_at(unit_goal(scene->world, row)).x / SIDE, i % ISLANDS);
    }
}

static void an_area_finds_a_crowd_that_was_spawned_in_the_same_tick(void **state) {
    Scene *scene = open_for(state, 48, 1024);
    scene_one(scene, 2, "trooper", (Spot){46, 46});
    scene_tick(scene);
    int32_t passed = 0;
    scene->pending[scene->pending_count++] = spawning(scene, "bard", (Spot){20.5, 20.5}, 1, &passed);
    scene->pending[scene->pending_count++] = spawning(scene, "walker", (Spot){20.5, 20.5}, 120, &passed);
    scene_tick(scene);
    int32_t merry = 0;
    FOR_TRAITS (slot, scene->world, TRAIT_MODIFIED) merry++;
    assert_int_equal(merry, 21);
}

static int32_t count_pending(const Scene *scene, Group group) {
    int32_t count = 0;
    for (int32_t i = 0; i < group.count; i++)
        count += unit_move_group(scene->world, unit_find(scene->world, group.ids[i]))->pending != 0;
    return count;
}

static void huge_orders_start_at_once_and_are_laid_out_in_fair_turns(void **state) {
    enum { COMPANIES = 16, FILES = 16, SIZE = FILES * 8 };
    Scene *scene = open_for(state, 272, COMPANIES * SIZE + 1);
    Group armies[3] = {0};
    for (int i = 0; i < 2 * COMPANIES; i++) {
        Spot at = {0.5 + (i >> 1) * 17, 0.5 + i % 2 * 100};
        Group company = scene_spawn(scene, 1 + i % 2, "trooper", at, FILES, SIZE / FILES);
        scene_send(scene, company, COMMAND_MOVE, (Spot){at.x + 7.5, at.z + 40});
        armies[company.player] = i < 2 ? company : scene_join(scene, company, armies[company.player]);
    }
    scene_tick(scene);
    for (int32_t i = 0; i < armies[1].count; i++) assert_int_equal(scene_order(scene, armies[1].ids[i]), ORDER_MOVE);
    for (int32_t pending = COMPANIES * SIZE - 256; pending > 4 * 256; pending -= 256) {
        assert_int_equal(count_pending(scene, armies[1]), pending);
        assert_int_equal(count_pending(scene, armies[2]), pending);
        scene_tick(scene);
    }
    for (int32_t i = 0; i < armies[1].count; i++) assert_true(scene->travel[unit_slot(armies[1].ids[i])] > 0);
    scene_run_beside_a_copy(scene, 0.2);
    assert_int_equal(count_pending(scene, armies[1]) + count_pending(scene, armies[2]), 0);
}

static void two_small_armies_are_laid_out_in_different_ticks(void **state) {
    Scene *scene = open_for(state, 64, 512);
    Group armies[2];
    for (int i = 0; i < 2; i++) {
        armies[i] = scene_spawn(scene, 1 + i, "trooper", (Spot){0.5 + 44 * i, 0.5}, 16, 20);
        scene_send(scene, armies[i], COMMAND_MOVE, (Spot){8 + 44 * i, 50});
    }
    for (int waiting = 2; waiting >= 0; waiting--) {
        scene_tick(scene);
        assert_int_equal(count_pending(scene, armies[0]) + count_pending(scene, armies[1]), waiting * armies[0].count);
    }
}

static void a_postponed_formation_keeps_what_was_ordered_meanwhile(void **state) {
    Scene *scene = open_for(state, 64, 1024);
    Group troopers = scene_spawn(scene, 1, "trooper", (Spot){2.5, 2.5}, 16, 16);
    Group army = scene_join(scene, troopers, scene_spawn(scene, 1, "tank", (Spot){3, 21}, 8, 1));
    Group halted = {troopers.ids, 1, 1};
    Group sent_on = {troopers.ids + troopers.count - 1, 1, 1};
    scene_send(scene, army, COMMAND_MOVE, (Spot){32, 14});
    scene_command(scene, halted, (Command){.kind = COMMAND_HOLD});
    scene_command(scene, sent_on, (Command){COMMAND_MOVE, .goal = point_of((Spot){55, 20}), .append = true});
    scene_tick(scene);
    assert_int_equal(count_pending(scene, army), army.count - 1);
    scene_run(scene, 28);
    assert_int_equal(scene_order(scene, halted.ids[0]), ORDER_HOLD);
    assert_between(scene_distance(scene, sent_on.ids[0], (Spot){55, 20}), 0, 0.5);
    for (int32_t i = 0; i < army.count; i++)
        if (army.ids[i] != halted.ids[0] && army.ids[i] != sent_on.ids[0])
            assert_between(scene_distance(scene, army.ids[i], (Spot){32, 14}), 0, 13);
    assert_at_rest(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(blocks_that_overhang_the_map_or_each_other_do_not_stack),
        SCENE_TEST(a_crowd_in_a_corner_stays_on_its_side_of_a_wall_until_that_is_full),
        SCENE_TEST(a_full_island_keeps_those_who_blink_to_it_and_ends_a_search_soon),
        SCENE_TEST(spawns_one_by_one_try_few_places_each),
        SCENE_TEST(units_that_are_unloaded_summoned_or_teleported_do_not_stack),
        SCENE_TEST(many_footprints_cost_one_update_when_they_are_placed_and_when_they_fall),
        SCENE_TEST(a_new_footprint_disturbs_only_the_walkers_near_it),
        SCENE_TEST(auras_of_units_made_together_spread_over_ticks_and_keep_their_rate),
        SCENE_TEST(hundreds_of_workers_keep_a_deposit_busy_and_do_not_pile_up),
        SCENE_TEST(one_order_to_many_islands_keeps_each_unit_on_its_own),
        SCENE_TEST(an_area_finds_a_crowd_that_was_spawned_in_the_same_tick),
        SCENE_TEST(huge_orders_start_at_once_and_are_laid_out_in_fair_turns),
        SCENE_TEST(two_small_armies_are_laid_out_in_different_ticks),
        SCENE_TEST(a_postponed_formation_keeps_what_was_ordered_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
