/* A full capacity cannot happen, or is fair to all players and reported: see docs/capacities.md. */
#include "base/random.h"
#include "sim/economy.h"
#include "sim/for_scripts.h"
#include "sim/lifecycle.h"
#include "sim/units.h"

#include <string.h>

static const char GATLING[] = "[unit gatling]\nhealth = 1000000\nradius = 0.375\nsight = 16\nweapon = gatling\n"
                              "[weapon gatling]\ndamage = 1\nrange = 12\nreload = 0.1\nprojectile_speed = 6\n";

/* Players 1 and 2 have `slots` each, and nobody else has any. */
static void give_slots(Scene *scene, int32_t slots) {
    scene->desc.capacity[0] = scene->desc.capacity[3] = 0;
    scene->desc.capacity[1] = scene->desc.capacity[2] = slots;
}

/* For more commands than a scene holds. The scene's view is left as it was. */
static void tick_with(Scene *scene, const Command *commands, int32_t count) {
    scene_run(scene, 0);
    world_tick(scene->world, &(Turn){commands, count});
}

static World *restore_under(Scene *scene, const Rules *rules) {
    size_t size;
    Diag diag = {0};
    WorldDesc desc = scene->desc;
    desc.rules = rules;
    const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
    World *restored = world_restore(&desc, bytes, size, &diag);
    if (!restored) fail_msg("%s", diag.text);
    return restored;
}

static void assert_restores(Scene *scene) {
    World *restored = restore_under(scene, &scene->rules);
    for (int tick = 0; tick < 20; tick++) {
        scene_tick(scene);
        world_tick(restored, &(Turn){0});
    }
    assert_int_equal(world_checksum(restored), world_checksum(scene->world));
    world_destroy(restored);
}

typedef struct Gunfire {
    int32_t shots[PLAYER_NUMBERS], refusals[PLAYER_NUMBERS];
    int32_t fewest; /* shots by one unit */
} Gunfire;

/* Two ranks of gatlings that face each other, and fill their players' slots. */
static Scene *open_gunfight(void **state, int32_t count) {
    Scene *scene = economy_open(state, 30, 100, GATLING);
    give_slots(scene, count);
    scene_spawn(scene, 1, "gatling", (Spot){10, 2}, 1, count);
    scene_spawn(scene, 2, "gatling", (Spot){20, 2}, 1, count);
    return scene;
}

static Gunfire watch_gunfire(Scene *scene, int32_t ticks) {
    Gunfire gunfire = {.fewest = INT32_MAX};
    int32_t slots = world_capacity(scene->world);
    int32_t *by_slot = ARENA_ARRAY(&scene->arena, int32_t, slots);
    while (ticks--) {
        scene_tick(scene);
        for (const Event *event = scene->view.events; event < scene->view.events + scene->view.event_count; event++) {
            gunfire.refusals[event->player] += event->kind == EVENT_REFUSED && event->refusal == REFUSAL_FULL;
            gunfire.shots[event->player] += event->kind == EVENT_SHOT;
            by_slot[unit_slot(event->unit)] += event->kind == EVENT_SHOT;
        }
    }
    for (int32_t slot = 0; slot < slots; slot++) gunfire.fewest = int_min(gunfire.fewest, by_slot[slot]);
    return gunfire;
}

static void slow_shots_from_fast_guns_all_fly(void **state) {
    Scene *scene = open_gunfight(state, 90);
    scene_run(scene, 1);
    Gunfire gunfire = watch_gunfire(scene, 5 * TICKS_PER_SECOND);
    assert_int_equal(gunfire.fewest, 50);
    assert_int_equal(gunfire.refusals[1] + gunfire.refusals[2], 0);

    int32_t drawn[PLAYER_NUMBERS] = {0};
    for (int32_t i = 0; i < scene->view.projectile_count; i++) drawn[scene->view.projectiles[i].player]++;
    assert_between(scene->view.projectile_count, 2 * 90, view_projectile_capacity(2 * 90));
    assert_between((double)drawn[1] / drawn[2], 0.7, 1.4);
    assert_restores(scene);
}

/* Only a match of a million units with such guns has so little room, so the quotas are set by hand. */
static void mirrored_players_under_any_tight_quota_fire_alike_and_are_told(void **state) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_seeded(seed);
        int32_t count = 4 + random_below(&random, 20);
        Scene *scene = open_gunfight(state, count);
        int32_t limit = 2 * count + random_below(&random, 8 * count);
        scene->world->quotas[1].shots.limit = scene->world->quotas[2].shots.limit = limit;
        scene_run(scene, 1);
        Gunfire gunfire = watch_gunfire(scene, 20 * TICKS_PER_SECOND);
        assert_between((double)gunfire.shots[1] / gunfire.shots[2], 0.95, 1.05);
        assert_true(gunfire.refusals[1] && gunfire.refusals[2]);
        assert_between(gunfire.fewest, gunfire.shots[1] / 4.0 / count, INT32_MAX);
    }
}

/* Thousands of slots are fired by several tasks, which share the one quota. */
static void units_in_far_apart_slots_share_a_tight_quota_of_shots(void **state) {
    enum { COUNT = 12, SLOTS = 3 * 4096, LIMIT = 3 * COUNT };
    Scene *scene = economy_open(state, 30, 100, GATLING);
    give_slots(scene, SLOTS);
    scene_spawn(scene, 2, "gatling", (Spot){20, 2}, 1, COUNT);
    for (int32_t i = 0; i < COUNT; i++) {
        scene->world->players[1].birth_cursor = i * SLOTS / COUNT;
        scene_spawn(scene, 1, "gatling", (Spot){10, 2 + i}, 1, 1);
    }
    scene->world->quotas[1].shots.limit = LIMIT;
    int32_t fired = 0;
    int32_t most_in_flight = 0;
    for (int32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        most_in_flight = int_max(most_in_flight, scene->world->quotas[1].shots.used);
        for (const Event *event = scene->view.events; event < scene->view.events + scene->view.event_count; event++)
            if (event->kind == EVENT_SHOT && event->player == 1) fired |= 1 << unit_slot(event->unit) * COUNT / SLOTS;
    }
    assert_int_equal(most_in_flight, LIMIT);
    assert_int_equal(fired, (1 << COUNT) - 1);
}

static void a_match_with_more_shots_in_flight_than_new_rules_allow_for_goes_on(void **state) {
    Scene *scene = open_gunfight(state, 90);
    scene_run(scene, 3);
    Rules rules = scene->rules;
    rules.fingerprint++;
    Weapon *gun = &rules.weapons[rules.types[scene_type(scene, "gatling")].weapon - rules.weapons];
    gun->reload_ticks = 5 * TICKS_PER_SECOND;
    World *world = restore_under(scene, &rules);
    assert_int_equal(world->shot_count, scene->world->shot_count);
    assert_true(world->quotas[1].shots.used > world->quotas[1].shots.limit);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) world_tick(world, &(Turn){0});
    assert_between(world->quotas[1].shots.used, 1, 90);
    world_destroy(world);
}

static void a_player_who_queues_all_it_can_leaves_another_its_room(void **state) {
    Scene *scene = scene_open(state, 100, 100);
    give_slots(scene, 900);
    Group greedy = scene_spawn(scene, 1, "walker", (Spot){1, 1}, 30, 30);
    Group modest = scene_one(scene, 2, "walker", (Spot){90, 1});
    Command append = {.kind = COMMAND_MOVE, .goal = point_of((Spot){50, 80}), .append = true};
    for (int order = 0; order < 40; order++) scene_command(scene, greedy, append);
    scene_tick(scene);
    assert_int_equal(scene->refused.refusal, REFUSAL_FULL);
    for (int order = 0; order < 20; order++) assert_obeyed(scene, modest, append);
    assert_restores(scene);
    assert_int_equal(scene_try(scene, greedy, append), REFUSAL_FULL);
    assert_obeyed(scene, greedy, (Command){.kind = COMMAND_STOP});
    for (int order = 0; order < 20; order++) assert_obeyed(scene, greedy, append);
}

static const MoveGroup *move_group_of(const Scene *scene, Group group) {
    return unit_move_group(scene->world, unit_find(scene->world, group.ids[0]));
}

static void a_player_who_gives_order_after_order_leaves_another_its_move_groups(void **state) {
    enum { ORDERS = 1000 };
    Scene *scene = scene_open(state, 40, 40);
    give_slots(scene, 16);
    Group greedy = scene_spawn(scene, 1, "walker", (Spot){1, 1}, 2, 1);
    Group modest = scene_spawn(scene, 2, "walker", (Spot){30, 1}, 4, 4);
    Command *commands = ARENA_ARRAY(&scene->arena, Command, ORDERS);
    for (int32_t i = 0; i < ORDERS; i++)
        commands[i] = (Command){COMMAND_MOVE, 1, greedy.ids, greedy.count, .goal = point_of((Spot){5, 30})};
    tick_with(scene, commands, ORDERS);
    scene_send(scene, modest, COMMAND_MOVE, (Spot){30, 30});
    scene_tick(scene);
    assert_int_equal(move_group_of(scene, modest)->count, modest.count);
    scene_run_until_idle(scene, greedy, 20);
    assert_between(scene_distance(scene, greedy.ids[0], (Spot){5, 30}), 0, 1.5);
}

static void a_player_who_holds_every_flow_field_gives_some_up(void **state) {
    enum { GROUPS = 300 };
    Scene *scene = scene_open(state, 200, 120);
    give_slots(scene, 8 * GROUPS);
    scene_wall(scene, 0, 100, 198, 101);
    Group greedy = scene_spawn(scene, 1, "walker", (Spot){1, 1}, 80, GROUPS / 10);
    Group modest = scene_spawn(scene, 2, "walker", (Spot){1, 60}, 4, 4);
    Command *commands = ARENA_ARRAY(&scene->arena, Command, GROUPS);
    for (ptrdiff_t i = 0; i < GROUPS; i++)
        commands[i] = (Command){COMMAND_MOVE, 1, greedy.ids + 8 * i, 8, .goal = point_of((Spot){50, 110})};
    /* A few at a time, since a group that waits long for its flood gives its field up. */
    for (int32_t i = 0; i < GROUPS; i += 2) tick_with(scene, commands + i, 2);
    for (int32_t i = 0; i < scene->world->field_count; i++) assert_true(scene->world->field_move_group[i]);
    scene_send(scene, modest, COMMAND_MOVE, (Spot){5, 110});
    scene_run(scene, 0.5);
    assert_true(move_group_of(scene, modest)->field);
    assert_restores(scene);
}

static void mirrored_players_get_their_routes_at_the_same_pace(void **state) {
    enum { EACH = 900 };
    Scene *scene = scene_open(state, 200, 200);
    for (int32_t z = 40; z < 190; z += 4)
        for (int32_t x = z / 4 % 2 * 2; x < 200; x += 4) scene_wall(scene, x, z, x + 3, z + 1);
    scene_one(scene, NEUTRAL, "post", (Spot){100, 2});
    Group armies[] = {scene_spawn(scene, 1, "walker", (Spot){20, 2}, 30, 30),
                      scene_spawn(scene, 2, "walker", (Spot){120, 2}, 30, 30)};
    Command *commands = ARENA_ARRAY(&scene->arena, Command, 2 * EACH);
    for (int32_t i = 0; i < 2 * EACH; i++)
        commands[i] = (Command){COMMAND_MOVE, 1 + i % 2, armies[i % 2].ids + i / 2, 1,
                                .goal = point_of((Spot){35 + i % 2 * 100, 195})};
    tick_with(scene, commands, 2 * EACH);
    scene_run(scene, 0.5);
    int32_t served[PLAYER_NUMBERS] = {0};
    for (int32_t row = 0; row < scene->world->units.row_count; row++)
        served[unit_player(scene->world, row)] += unit_agent(scene->world, row)->route_for != 0;
    assert_between(served[1], 20, EACH - 1);
    assert_between((double)served[1] / served[2], 0.85, 1.15);
}

static void every_team_knows_every_deposit(void **state) {
    enum { SIDE = 130 };
    Scene *scene = economy_open(state, 280, 280, "[unit tree]\ninherits = vein\nfootprint = 1\n");
    scene->desc.capacity[NEUTRAL] = SIDE * SIDE;
    for (int player = 1; player <= MAX_PLAYERS; player++) scene->desc.capacity[player] = 1;
    for (int player = 1; player <= MAX_PLAYERS; player++) scene_one(scene, player, "mite", (Spot){1, 10 * player});
    for (int32_t z = 0; z < SIDE; z++)
        for (int32_t x = 0; x < SIDE; x++) scene_one(scene, NEUTRAL, "tree", (Spot){10.5 + 2 * x, 0.5 + 2 * z});
    world_start(scene->world);
    View view = view_make(&scene->arena, world_capacity(scene->world), 280, 280);
    for (int player = 1; player <= MAX_PLAYERS; player++) {
        world_view(scene->world, player, &view);
        assert_int_equal(view.remembered_count, SIDE * SIDE);
    }
}

static void a_players_own_deposit_in_the_fog_is_remembered_once(void **state) {
    Scene *scene = economy_open(state, 60, 20, "");
    give_slots(scene, 2);
    scene->desc.capacity[2] = 0;
    scene_one(scene, 1, "walker", (Spot){2, 2});
    scene_one(scene, 1, "vein", (Spot){50, 10});
    scene_run(scene, 3);
    assert_int_equal(scene->world->last_seen_count, 1);
}

static void buildings_that_fell_unseen_make_room_for_those_that_stand(void **state) {
    Scene *scene = economy_open(state, 200, 20, "");
    give_slots(scene, 2);
    scene_one(scene, 1, "mite", (Spot){2, 2});
    Group lasting = scene_one(scene, 2, "farm", (Spot){20, 10});
    scene_run(scene, 0);
    /* Each is built in the fog, glimpsed by a scout and taken down, and the scout never returns. */
    for (int round = 0; round < 12; round++) {
        Point at = point_of((Spot){20 + 12 * round, 14});
        UnitId ids[] = {world_free_id(scene->world, 1, &(int32_t){0}), world_free_id(scene->world, 2, &(int32_t){0})};
        for (int i = 0; i < 2; i++)
            scene_command(
                scene, (Group){ids + i, 1, MISSION_ISSUER},
                (Command){.kind = COMMAND_SPAWN, .product = scene_type(scene, i ? "farm" : "walker"), .goal = at});
        for (int i = 0; i < 2; i++) {
            scene_run(scene, 0.5);
            scene_command(scene, (Group){ids + i, 1, MISSION_ISSUER}, (Command){.kind = COMMAND_REMOVE});
        }
        scene_run(scene, 0.5);
    }
    View view = scene_view_of(scene, 1);
    assert_int_equal(view.remembered_count, view_site_capacity(view.capacity));
    assert_int_equal(view.remembered[0].id, lasting.ids[0]);
    assert_int_equal(tile_at(view.remembered[view.remembered_count - 1].at).x, 20 + 12 * 11);
}

static bool ground_is_open(const Scene *scene, Spot at) {
    return layer_is_open(scene->world->layers[1], tile_at(point_of(at)));
}

/* Footprints on the black squares of a chessboard make a patch of each white one. */
static void change_chessboard(Scene *scene, CommandKind kind, int32_t side) {
    Command *commands = ARENA_ARRAY(&scene->arena, Command, side * side / 2);
    int32_t count = 0;
    for (int32_t z = 0; z < side; z++)
        for (int32_t x = z % 2; x < side; x += 2)
            commands[count++] = (Command){kind, MISSION_ISSUER, .footprint = {x, z, x + 1, z + 1}};
    tick_with(scene, commands, count);
}

static void ground_in_many_pieces_still_opens_and_closes_and_is_crossed(void **state) {
    Scene *scene = economy_open(state, 140, 96, "");
    scene_wall(scene, 100, 50, 138, 51);
    Group farm = scene_one(scene, 2, "farm", (Spot){120, 10});
    Group peon = scene_one(scene, 2, "peon", (Spot){125, 10});
    Group army = scene_spawn(scene, 1, "walker", (Spot){105, 40}, 4, 4);
    scene_send(scene, army, COMMAND_MOVE, (Spot){105, 60});
    scene_run(scene, 1);
    assert_true(move_group_of(scene, army)->field);
    change_chessboard(scene, COMMAND_PLACE_FOOTPRINT, 96);

    farm.player = MISSION_ISSUER;
    assert_obeyed(scene, farm, (Command){.kind = COMMAND_SET_HEALTH});
    assert_true(ground_is_open(scene, (Spot){120, 10}));
    assert_false(ground_is_open(scene, (Spot){95, 95}));
    assert_obeyed(scene, peon, scene_build(scene, "farm", (Spot){130, 10}));
    assert_restores(scene);
    scene_run_until_idle(scene, army, 60);
    assert_between(scene_distance(scene, army.ids[0], (Spot){105, 60}), 0, 4);
    assert_false(ground_is_open(scene, (Spot){130, 10}));

    change_chessboard(scene, COMMAND_LIFT_FOOTPRINT, 96);
    scene_send(scene, army, COMMAND_MOVE, (Spot){130, 40});
    scene_run(scene, 1);
    assert_true(move_group_of(scene, army)->field);
    assert_restores(scene);
}

static void a_unit_bears_every_modifier_of_its_game_at_once(void **state) {
    enum { MODIFIERS = 9 };
    const char *rules = "";
    Arena arena = {0};
    for (int i = 0; i < MODIFIERS; i++)
        rules = arena_format(&arena, "%s[modifier m%d]\nlasts = %d\nhealth_per_second = -30\n", rules, i, 2 + i);
    Scene *scene = economy_open(state, 20, 20, rules);
    Group post = scene_one(scene, 1, "post", (Spot){5, 5});
    post.player = MISSION_ISSUER;
    for (int i = 0; i < MODIFIERS; i++) scene_command(scene, post, (Command){.kind = COMMAND_MODIFY, .modifier = i});
    scene_tick(scene);
    Rules fewer = scene->rules;
    fewer.modifiers += MODIFIERS - 2;
    fewer.modifier_count = 2;
    World *world = restore_under(scene, &fewer);
    for (int tick = 0; tick < 11 * TICKS_PER_SECOND; tick++) world_tick(world, &(Turn){0});
    assert_int_equal(world->units.health[0], 1000000 - 30 * (9 + 10));
    world_destroy(world);
    assert_restores(scene);
    scene_run(scene, 11);
    assert_int_equal(scene_health(scene, post.ids[0]), 1000000 - 30 * (2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10));

    for (int i = 0; i < MODIFIERS; i++) scene_command(scene, post, (Command){.kind = COMMAND_MODIFY, .modifier = i});
    assert_obeyed(scene, post, (Command){.kind = COMMAND_SET_HEALTH});
    assert_restores(scene);
    arena_free(&arena);
}

/* Player 1's eggs, which come first, would hatch into rows that player 2's need. */
static void hatching_past_the_unit_limit_is_reported_and_takes_nothing_of_another_players(void **state) {
    Scene *scene = economy_open(state, 40, 40, ABILITY_RULES);
    give_slots(scene, 30);
    Group eggs = scene_spawn(scene, 1, "egg", (Spot){2, 2}, 5, 5);
    eggs = scene_join(scene, eggs, scene_spawn(scene, 2, "egg", (Spot){30, 30}, 5, 2));
    eggs.player = MISSION_ISSUER;
    assert_int_equal(scene_try(scene, eggs, (Command){.kind = COMMAND_SET_HEALTH}), REFUSAL_FULL);
    assert_int_equal(world_alive(scene->world, 2), 20);
}

static void long_queues_are_drawn_for_an_even_sample_of_units(void **state) {
    Scene *scene = scene_open(state, 100, 100);
    Group army = scene_spawn(scene, 1, "walker", (Spot){1, 1}, 10, 10);
    for (int order = 0; order < 40; order++)
        scene_command(scene, army, (Command){.kind = COMMAND_MOVE, .goal = point_of((Spot){80, 80}), .append = true});
    scene_tick(scene);
    Waypoints *waypoints = ARENA_NEW(&scene->arena, Waypoints);
    world_waypoints(scene->world, 1, army.ids, army.count, waypoints);
    assert_true(waypoints->count && waypoints->count % 40 == 0);
    bool reaches_the_rear = false;
    for (int32_t i = 90; i < army.count; i++)
        reaches_the_rear |= waypoints->items[waypoints->count - 1].unit == army.ids[i];
    assert_true(reaches_the_rear);
}

static void past_the_room_for_modifiers_a_new_one_is_refused_and_its_player_is_told(void **state) {
    enum { MODIFIERS = 6, SHORTEST = 2 };
    const char *rules = "";
    SCOPED Arena arena = {0};
    for (int i = 0; i < MODIFIERS; i++)
        rules = arena_format(&arena, "%s[modifier m%d]\nlasts = %d\nhealth_per_second = -30\n", rules, i,
                             i == SHORTEST ? 1 : 2);
    Scene *scene = economy_open(state, 20, 20, rules);
    Group post = scene_one(scene, 1, "post", (Spot){5, 5});
    post.player = MISSION_ISSUER;
    scene_tick(scene);
    scene->world->extra_modifier_capacity = scene->world->capacity;
    for (int i = 0; i < MODIFIERS; i++) scene_command(scene, post, (Command){.kind = COMMAND_MODIFY, .modifier = i});
    scene_run(scene, 3);
    assert_int_equal(scene_health(scene, post.ids[0]), 1000000 - 30 * (2 * (MODIFIERS - 1) - 1));
    assert_int_equal(scene->refused.refusal, REFUSAL_FULL);
}

/* The sort swaps the columns' memory about, so what lies far past the last row once belonged to another column. */
static void kernels_find_zeros_past_the_last_row_after_a_great_spawn(void **state) {
    Scene *scene = scene_open(state, 64, 64);
    give_slots(scene, 400);
    Group crowd = scene_spawn(scene, 1, "trooper", (Spot){8, 8}, 20, 20);
    scene_spawn(scene, 2, "trooper", (Spot){60, 60}, 1, 1);
    scene_run(scene, 0.2);
    scene_command(scene, crowd, (Command){.kind = COMMAND_DEMOLISH});
    scene_run(scene, 0.2);
    World *world = scene->world;
    for (int i = 0; i < 200; i++)
        unit_spawn(world, &(UnitDesc){scene_type(scene, "trooper"), 2, .at = {30 * FIXED_ONE, 30 * FIXED_ONE}}, true);
    assert_int_equal(world->units.row_count, 201);
    for (int column = 0; column < UNIT_COLUMN_COUNT; column++)
        for (int row = 201; row < 201 + ROW_PADDING; row++) assert_int_equal(world->units.columns[column][row], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(slow_shots_from_fast_guns_all_fly),
        SCENE_TEST(mirrored_players_under_any_tight_quota_fire_alike_and_are_told),
        SCENE_TEST(units_in_far_apart_slots_share_a_tight_quota_of_shots),
        SCENE_TEST(a_match_with_more_shots_in_flight_than_new_rules_allow_for_goes_on),
        SCENE_TEST(a_player_who_queues_all_it_can_leaves_another_its_room),
        SCENE_TEST(a_player_who_gives_order_after_order_leaves_another_its_move_groups),
        SCENE_TEST(a_player_who_holds_every_flow_field_gives_some_up),
        SCENE_TEST(mirrored_players_get_their_routes_at_the_same_pace),
        SCENE_TEST(every_team_knows_every_deposit),
        SCENE_TEST(kernels_find_zeros_past_the_last_row_after_a_great_spawn),
        SCENE_TEST(a_players_own_deposit_in_the_fog_is_remembered_once),
        SCENE_TEST(buildings_that_fell_unseen_make_room_for_those_that_stand),
        SCENE_TEST(ground_in_many_pieces_still_opens_and_closes_and_is_crossed),
        SCENE_TEST(a_unit_bears_every_modifier_of_its_game_at_once),
        SCENE_TEST(hatching_past_the_unit_limit_is_reported_and_takes_nothing_of_another_players),
        SCENE_TEST(long_queues_are_drawn_for_an_even_sample_of_units),
        SCENE_TEST(past_the_room_for_modifiers_a_new_one_is_refused_and_its_player_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
