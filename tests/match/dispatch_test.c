/* Holding commands until their tick. */
#include "match/command_queue.h"
#include "test.h"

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
        cmocka_unit_test(a_queue_keeps_every_command_as_it_grows_and_then_stops_growing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
