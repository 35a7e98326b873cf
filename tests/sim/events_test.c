/* Who is told of what, and that a crowded tick loses no news. */
#include "sim/economy.h"
#include "sim/state.h"

static int32_t count_told(Scene *scene, int player, EventKind kind) {
    View view = scene_view_of(scene, player);
    int32_t count = 0;
    for (int32_t i = 0; i < view.event_count; i++) count += view.events[i].kind == kind;
    return count;
}

/* Player 1 sees `victim` but not the tile under it, and player 3 sees neither. */
static void assert_death_is_told_to_player_1(Scene *scene, Group victim) {
    scene_one(scene, 3, "walker", (Spot){60, 10});
    View before = scene_view_of(scene, 1);
    Tile tile = tile_at(point_of(scene_spot(scene, victim.ids[0])));
    assert_true(view_has(&before, victim.ids[0]) && !bit_grid_get(&before.visible, tile.x, tile.z));
    victim.player = MISSION_ISSUER;
    assert_obeyed(scene, victim, (Command){.kind = COMMAND_SET_HEALTH});
    assert_int_equal(count_told(scene, 1, EVENT_DEATH), 1);
    assert_int_equal(count_told(scene, 2, EVENT_DEATH), 1);
    assert_int_equal(count_told(scene, 3, EVENT_DEATH), 0);
}

static Scene *open_under_a_cliff(void **state) {
    Scene *scene = economy_open(state, 64, 20, "");
    grid_fill(&scene->terrain.height, (TileBox){20, 0, 30, 20}, 1);
    return scene;
}

static void a_flyer_over_a_hidden_cliff_top_is_seen_to_die(void **state) {
    Scene *scene = open_under_a_cliff(state);
    scene_one(scene, 1, "walker", (Spot){18, 10});
    assert_death_is_told_to_player_1(scene, scene_one(scene, 2, "bird", (Spot){22.5, 10}));
}

static void a_flyer_over_a_hidden_cliff_top_is_seen_to_fire(void **state) {
    Scene *scene = open_under_a_cliff(state);
    scene_one(scene, 1, "post", (Spot){18, 10});
    scene_one(scene, 2, "bird", (Spot){22.5, 10});
    while (!count_told(scene, SPECTATOR, EVENT_SHOT) && scene->view.tick < 60) scene_tick(scene);
    assert_int_equal(count_told(scene, 1, EVENT_SHOT), 1);
}

static void a_building_whose_centre_is_in_fog_is_seen_to_die(void **state) {
    Scene *scene = economy_open(state, 64, 20, "");
    scene_one(scene, 1, "walker", (Spot){10.5, 10.5});
    assert_death_is_told_to_player_1(scene, scene_one(scene, 2, "hall", (Spot){21, 10}));
}

static void a_tick_full_of_effects_loses_no_death_or_defeat(void **state) {
    Scene *scene = economy_open(state, 100, 100,
                                "[unit fizzer]\ninherits = walker\nabilities = a, b, c, d\n[modifier fizz]\nlasts = 1\n"
                                "[ability a]\ntrigger = pulse\ncooldown = 0.034\napplies = fizz\n"
                                "[ability b]\ninherits = a\n[ability c]\ninherits = a\n[ability d]\ninherits = a\n");
    enum { SIDE = 60 };
    scene->desc.capacity[0] = scene->desc.capacity[3] = 0;
    scene->desc.capacity[1] = 1;
    scene->desc.capacity[2] = SIDE * SIDE;
    scene_one(scene, 1, "walker", (Spot){90, 90});
    scene_spawn(scene, 2, "fizzer", (Spot){1, 1}, SIDE, SIDE);
    scene_command(scene, (Group){.player = 2}, (Command){.kind = COMMAND_RESIGN});
    scene_tick(scene);
    assert_int_equal(count_told(scene, SPECTATOR, EVENT_ABILITY), 4 * SIDE * SIDE);
    assert_int_equal(count_told(scene, SPECTATOR, EVENT_DEATH), SIDE * SIDE);
    assert_int_equal(count_told(scene, 1, EVENT_DEFEAT), 1);
}

static void effects_past_the_capacity_are_thinned_for_all_players_alike(void **state) {
    Scene *scene = scene_open(state, 20, 20);
    scene_one(scene, 1, "walker", (Spot){2, 2});
    scene_run(scene, 0);
    World *world = scene->world;
    int32_t deaths = world->capacity;
    for (int32_t i = 0; i < 20 * deaths; i++)
        world_report(world, (Event){.kind = i % 20 ? EVENT_IMPACT : EVENT_DEATH, .player = (int8_t)(1 + i / 20 % 2)});
    int32_t impacts[PLAYER_NUMBERS] = {0};
    for (int32_t i = 0; i < world->event_count; i++)
        impacts[world->events[i].player] += world->events[i].kind == EVENT_IMPACT;
    assert_int_equal(count_told(scene, SPECTATOR, EVENT_DEATH), deaths);
    assert_between((double)impacts[1] / impacts[2], 0.99, 1.01);
}

static void a_flood_of_refusals_hides_no_other_reason_and_nothing_of_another_players(void **state) {
    enum { FLOOD = 50000 };
    Scene *scene = scene_open(state, 20, 20);
    scene_one(scene, 1, "walker", (Spot){2, 2});
    scene_one(scene, 2, "walker", (Spot){18, 18});
    scene_run(scene, 0);
    Command *commands = ARENA_ARRAY(&scene->arena, Command, FLOOD + 3);
    for (int32_t i = 0; i < FLOOD; i++) commands[i] = (Command){COMMAND_MOVE, 1, .goal = {-1, -1}};
    commands[FLOOD] = (Command){COMMAND_WIN, .player = 1};
    commands[FLOOD + 1] = (Command){COMMAND_MOVE, 2, .goal = {-1, -1}};
    commands[FLOOD + 2] = (Command){COMMAND_RESIGN, .player = 2};
    world_tick(scene->world, &(Turn){commands, FLOOD + 3});
    assert_int_equal(count_told(scene, 2, EVENT_REFUSED), 1);
    View view = scene_view_of(scene, 1);
    assert_int_equal(view.events[view.event_count - 1].kind, EVENT_DEFEAT);
    assert_int_equal(view.events[view.event_count - 2].refusal, REFUSAL_NOT_OWNER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(a_flyer_over_a_hidden_cliff_top_is_seen_to_die),
        SCENE_TEST(a_flyer_over_a_hidden_cliff_top_is_seen_to_fire),
        SCENE_TEST(a_building_whose_centre_is_in_fog_is_seen_to_die),
        SCENE_TEST(a_tick_full_of_effects_loses_no_death_or_defeat),
        SCENE_TEST(effects_past_the_capacity_are_thinned_for_all_players_alike),
        SCENE_TEST(a_flood_of_refusals_hides_no_other_reason_and_nothing_of_another_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
