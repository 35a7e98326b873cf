#include "base/arena.h"
#include "test.h"

#include <string.h>

static void assert_filled(const uint8_t *bytes, size_t size, uint8_t value) {
    for (size_t at = 0; at < size; at++) assert_int_equal(bytes[at], value);
}

static void allocations_are_aligned_zeroed_and_apart(void **state) {
    (void)state;
    static const size_t SIZES[] = {1, 63, 64, 65, 300000, 7, 1000000};
    enum { COUNT = sizeof SIZES / sizeof *SIZES };
    Arena arena = {0};
    uint8_t *pieces[COUNT];
    for (int index = 0; index < COUNT; index++) {
        pieces[index] = ARENA_ARRAY(&arena, uint8_t, SIZES[index]);
        assert_int_equal((uintptr_t)pieces[index] % 64, 0);
        assert_filled(pieces[index], SIZES[index], 0);
        memset(pieces[index], index + 1, SIZES[index]);
    }
    for (int index = 0; index < COUNT; index++) assert_filled(pieces[index], SIZES[index], (uint8_t)(index + 1));
    arena_free(&arena);
}

static void rewound_memory_comes_back_zeroed_and_earlier_memory_stays(void **state) {
    (void)state;
    Arena arena = {0};
    uint8_t *kept = memset(ARENA_ARRAY(&arena, uint8_t, 100), 7, 100);
    ArenaMark mark = arena_mark(&arena);
    uint8_t *first = memset(ARENA_RAW_ARRAY(&arena, uint8_t, 1000), 0xff, 1000);
    memset(ARENA_RAW_ARRAY(&arena, uint8_t, 1 << 20), 0xff, 1 << 20);
    arena_rewind(&arena, mark);

    uint8_t *again = ARENA_ARRAY(&arena, uint8_t, 5000);
    assert_ptr_equal(again, first);
    assert_filled(again, 5000, 0);
    assert_filled(kept, 100, 7);
    arena_free(&arena);
}

static void reserved_room_is_served_from_one_block(void **state) {
    (void)state;
    Arena arena = {0};
    arena_reserve(&arena, 1 << 20);
    const ArenaBlock *block = arena.block;
    for (int piece = 0; piece < 1024; piece++) ARENA_ARRAY(&arena, uint8_t, 1024);
    assert_ptr_equal(arena.block, block);
    ARENA_NEW(&arena, uint8_t);
    assert_ptr_not_equal(arena.block, block);
    arena_free(&arena);
    assert_null(arena.block);
}

static void a_formatted_string_has_all_the_room_it_needs(void **state) {
    (void)state;
    Arena arena = {0};
    const char *wide = arena_format(&arena, "%*s", 500000, "end");
    assert_string_equal(arena_format(&arena, "%s/%d", "rules", 7), "rules/7");
    assert_string_equal(wide + 500000 - 3, "end");
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocations_are_aligned_zeroed_and_apart),
        cmocka_unit_test(rewound_memory_comes_back_zeroed_and_earlier_memory_stays),
        cmocka_unit_test(reserved_room_is_served_from_one_block),
        cmocka_unit_test(a_formatted_string_has_all_the_room_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
