/* What lies between an order and the world: finding its units, and holding the command until the tick. */
#include "base/random.h"
#include "match/command_queue.h"
#include "match/unit_index.h"
#include "test.h"

enum { UNITS = 2000, WIDTH = 64, DEPTH = 37 };

/* On half tiles, so that many units lie exactly on the edges of boxes and cells. */
static Point random_point(Random *random, int32_t margin) {
    Fixed x = (random_below(random, 2 * (WIDTH + 2 * margin)) - 2 * margin) * FIXED_HALF;
    return (Point){x, (random_below(random, 2 * (DEPTH + 2 * margin)) - 2 * margin) * FIXED_HALF};
}

static void place_units(View *view, bool backward) {
    Random random = random_seeded(1);
    view->units.count = UNITS;
    for (int32_t unit = 0; unit < UNITS; unit++) {
        int32_t row = backward ? UNITS - 1 - unit : unit;
        view->units.id[row] = 1 << UNIT_SLOT_BITS | 2 * unit;
        view->units.player[row] = (uint8_t)random_below(&random, 3);
        view->units.at[row] = random_point(&random, 0);
    }
}

static void a_box_finds_what_a_plain_search_does_whatever_the_views_order(void **state) {
    (void)state;
    Arena arena = {0};
    View view = view_make(&arena, 2 * UNITS, WIDTH, DEPTH);
    UnitIndex index = unit_index_make(&arena, &view);
    Random random = random_seeded(2);
    int32_t total = 0;
    for (int round = 0; round < 200; round++) {
        Point low = random_point(&random, 20);
        Point high = point_add(low, random_point(&random, 0));
        UnitId found[2][UNITS] = {{0}};
        bool listed[2 * UNITS] = {false};
        int32_t count = 0;
        for (int backward = 0; backward < 2; backward++) {
            place_units(&view, backward);
            unit_index_update(&index);
            count = unit_index_find(&index, 1, low, high, found[backward]);
        }
        assert_memory_equal(found[0], found[1], sizeof found[0]);
        total += count;

        for (int32_t entry = 0; entry < count; entry++) listed[unit_slot(found[0][entry])] = true;
        for (int32_t row = 0; row < UNITS; row++) {
            Point at = view.units.at[row];
            bool wanted = view.units.player[row] == 1 && at.x == int_clamp(at.x, low.x, high.x) &&
                          at.z == int_clamp(at.z, low.z, high.z);
            assert_int_equal(listed[unit_slot(view.units.id[row])], wanted);
            count -= wanted;
        }
        assert_int_equal(count, 0);
    }
    assert_true(total > UNITS);
    arena_free(&arena);
}

static void a_queue_keeps_every_command_as_it_grows_and_then_stops_growing(void **state) {
    (void)state;
    enum { COMMANDS = 700 };
    Arena arena = {0};
    CommandQueue queue = {0};
    UnitId units[COMMANDS];
    for (int round = 0; round < 2; round++) {
        ArenaMark before = arena_mark(&arena);
        for (int32_t index = 0; index < COMMANDS; index++) {
            for (int32_t unit = 0; unit < index; unit++) units[unit] = index * 1000 + unit;
            command_queue_push(&queue, &arena, &(Command){.player = index, .units = units, .unit_count = index});
        }
        Turn turn = command_queue_take(&queue);
        assert_int_equal(turn.count, COMMANDS);
        for (int32_t index = 0; index < COMMANDS; index++) {
            const Command *command = &turn.commands[index];
            assert_true(command->player == index && command->unit_count == index);
            for (int32_t unit = 0; unit < index; unit++) assert_int_equal(command->units[unit], index * 1000 + unit);
        }
        ArenaMark after = arena_mark(&arena);
        assert_int_equal(after.block == before.block && after.used == before.used, round == 1);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_finds_what_a_plain_search_does_whatever_the_views_order),
        cmocka_unit_test(a_queue_keeps_every_command_as_it_grows_and_then_stops_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
