/* Drags that give many orders: walls along a line, and work or attacks in a box. */
#include "base/random.h"
#include "base/text.h"
#include "client/pilot.h"
#include "view/site.h"

static void drag_box(Pilot *pilot, Button button, float x0, float z0, float x1, float z1) {
    pilot->input.control = true;
    pilot_drag(pilot, button, pilot_ground(pilot, x0, z0), pilot_ground(pilot, x1, z1));
    pilot->input.control = false;
}

static void select_all(Pilot *pilot, const char *type) {
    pilot->input.control = true;
    pilot_select(pilot, type);
    pilot->input.control = false;
}

/* How many tiles can be reached from `from` over taken tiles, by their sides alone. Clears them. */
static int32_t clear_joined(const BitGrid *taken, Tile from) {
    if (!bit_grid_get(taken, from.x, from.z)) return 0;
    Tile queue[1024] = {from};
    int32_t count = 1;
    bit_grid_put(taken, from.x, from.z, false);
    for (int32_t i = 0; i < count; i++)
        for (Side side = SIDE_EAST; side <= SIDE_NORTH; side++) {
            Tile next = {queue[i].x + side_step(side).x, queue[i].z + side_step(side).z};
            if (!bit_grid_get(taken, next.x, next.z)) continue;
            bit_grid_put(taken, next.x, next.z, false);
            queue[count++] = next;
        }
    return count;
}

/* Asserts that the ghosts, and `pieces` buildings that stood before, are one wall with no overlap. */
static void assert_one_wall(Pilot *pilot, const char *name, Point from, Point to, int pieces) {
    Placement *placement = &pilot->controls->placement;
    int32_t type = rules_find_type(&pilot->rules, name);
    placement_lay(placement, &pilot->view, type, from, to, NULL, 0);
    TileBox box = {0};
    for (const Ghost *ghost = placement->ghosts; ghost < placement->ghosts + placement->count; ghost++) {
        assert_int_equal(ghost->blocked, 0);
        box = site_box(&pilot->rules.types[type], ghost->at, ghost->turned);
        for (int32_t z = box.z0; z < box.z1; z++)
            for (int32_t x = box.x0; x < box.x1; x++) bit_grid_put(&placement->taken, x, z, true);
    }
    int32_t side = box.x1 - box.x0;
    assert_true(point_within(site_centre(box), to, 3 * side * FIXED_ONE));
    assert_int_equal(clear_joined(&placement->taken, (Tile){box.x0, box.z0}),
                     (placement->count + pieces) * side * side);
}

static Point place(int32_t x, int32_t z) {
    return (Point){x * FIXED_ONE, z * FIXED_ONE};
}

static void a_wall_at_any_angle_shares_edges(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL);
    Random dice = random_seeded(1);
    for (int i = 0; i < 300; i++) {
        Point from = place(45 + random_below(&dice, 30), 8 + random_below(&dice, 36));
        Point to = place(45 + random_below(&dice, 30), 8 + random_below(&dice, 36));
        assert_one_wall(pilot, i % 2 ? "hut" : "hall", from, to, 0);
    }
    assert_one_wall(pilot, "hut", place(45, 10), place(65, 30), 0);
}

static void a_wall_joins_the_pieces_that_it_starts_on_crosses_and_ends_on(void **state) {
    Pilot *pilot =
        pilot_start(*state, BASE_LEVEL "spawn 1 hut 50 20\nspawn 1 hut 57 20\nspawn 1 hut 66 20\nspawn 1 hut 61 37\n");
    assert_one_wall(pilot, "hut", place(50, 20), place(66, 20), 3);
    assert_one_wall(pilot, "hut", place(66, 20), place(61, 37), 2);
    assert_one_wall(pilot, "hut", place(61, 37), place(50, 20), 2);
    assert_one_wall(pilot, "hut", place(49, 19), place(43, 9), 1);
}

static void a_box_of_deposits_is_shared_among_the_workers(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 serf 33 26 1 2\nspawn 0 mine 38 22\nspawn 0 mine 38 25\n"
                                                  "spawn 0 mine 38 28\nspawn 0 mine 38 31\nspawn 0 mine 22 25\n");
    select_all(pilot, "serf");
    drag_box(pilot, BUTTON_RIGHT, 35, 20, 41, 33);
    assert_int_equal(pilot->command_count, 4);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(pilot->commands[i].kind, COMMAND_GATHER);
        assert_int_equal(pilot->commands[i].goal.x, 38 * FIXED_ONE);
        assert_int_equal(pilot->commands[i].append, i % 2);
        for (int other = 0; other < i; other++)
            assert_int_not_equal(pilot->commands[i].target, pilot->commands[other].target);
    }
    pilot_play(pilot, 0.2);
    assert_int_equal(pilot_ordered(pilot, "serf", ORDER_GATHER), 2);
}

static void a_box_repairs_all_that_is_damaged_in_it(void **state) {
    Pilot *pilot = *state;
    pilot->mission = "function on_start() mission.set_health(units.find {type = 'hut'}, 90) end";
    pilot_start(pilot, BASE_LEVEL "spawn 1 serf 33 26 1 2\nspawn 1 hut 38 22\nspawn 1 hut 38 26\n"
                                  "spawn 1 hut 38 30\nspawn 1 hut 22 25\nspawn 1 keep 41 26\n");
    pilot_play(pilot, 0.2);
    select_all(pilot, "serf");
    pilot_key(pilot, 'Z');
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, 35, 20), pilot_ground(pilot, 43, 33));
    assert_int_equal(pilot->command_count, 3);
    pilot_play(pilot, 8);
    const ViewUnits *units = &pilot->view.units;
    for (int32_t row = 0; row < units->count; row++)
        if (units->type[row] == rules_find_type(&pilot->rules, "hut"))
            assert_int_equal(units->health[row], units->at[row].x > 30 * FIXED_ONE ? 100 : 90);
}

static void a_box_attacks_all_the_enemies_in_it_in_teams(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 23 22 3 4\nspawn 2 hut 38 22\nspawn 2 hut 38 25\n"
                                                  "spawn 2 hut 38 28\nspawn 2 hut 41 28\nspawn 2 keep 20 36\n");
    pilot_key(pilot, KEY_F2);
    pilot_key(pilot, 'A');
    drag_box(pilot, BUTTON_LEFT, 35, 20, 43, 31);
    assert_int_equal(pilot->command_count, 4);
    for (int i = 0; i < 4; i++) assert_int_equal(pilot->commands[i].unit_count, 6);
    pilot_play(pilot, 16);
    assert_int_equal(pilot_row(pilot, 2, "hut"), -1);
}

static void an_empty_box_gives_no_order(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 23 22\n");
    pilot_key(pilot, KEY_F2);
    drag_box(pilot, BUTTON_RIGHT, 35, 20, 43, 31);
    assert_int_equal(pilot->command_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_wall_at_any_angle_shares_edges),
        PILOT_TEST(a_wall_joins_the_pieces_that_it_starts_on_crosses_and_ends_on),
        PILOT_TEST(a_box_of_deposits_is_shared_among_the_workers),
        PILOT_TEST(a_box_repairs_all_that_is_damaged_in_it),
        PILOT_TEST(a_box_attacks_all_the_enemies_in_it_in_teams),
        PILOT_TEST(an_empty_box_gives_no_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
