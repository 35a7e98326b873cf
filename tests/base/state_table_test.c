#include "base/state_table.h"
#include "test.h"

#define TRAP_FIELDS(X)                                      \
    X(int32_t, type, , TYPE STORED_AS(kind))                \
    X(int32_t, owner, , UNIT_ID)                            \
    X(int32_t, charges, , RANGE(-1, 9))                     \
    X(int32_t, next, , INDEX_IN(traps))                     \
    X(Point, at, , PLACE)                                   \
    X(int32_t, tile, , PACKED_TILE)                         \
    X(int16_t, loot, [2], TYPE WITH_FLAGS(256) IF_GONE(-1)) \
    X(int32_t, curses, [2], MODIFIER WHILE(until))          \
    X(int32_t, until, [2], TICK)                            \
    X(uint32_t, fooled, [2], SET_OF(TYPE))
STATE_RECORD(Trap, TRAP_FIELDS);

typedef struct Traps {
    Trap items[4];
    int32_t count;
} Traps;

static const Traps SET = {
    {{2, 7, -1, 1, {9 * FIXED_ONE, 0}, 9 + 4 * MAX_MAP_SIDE, {1, 256 | 2}, {2, 1}, {50, 60}, {6, 2}},
     {.type = 1},
     {.type = 0, .charges = 9}},
    3};

static StateTable table_of(Traps *traps) {
    StateTable table;
    STATE_DESCRIBE(table, Trap, TRAP_FIELDS, traps->items, "traps", "trap", 4, .counter = &traps->count);
    return table;
}

static const char *error_in(Traps traps, int32_t modifier_count) {
    StateTable table = table_of(&traps);
    StateLimits limits = {{[RULE_TYPE] = 3, [RULE_MODIFIER] = modifier_count}, 8, 100, 10, 5, &table, 1};
    const StateField *field = state_check(&table, &limits);
    return field ? field->name : "";
}

static void a_table_comes_back_as_it_was_written(void **state) {
    (void)state;
    Arena arena = {0};
    ByteWriter writer = {.arena = &arena};
    Traps saved = SET;
    Traps loaded = {0};
    StateTable table = table_of(&saved);
    state_write(&table, &writer);
    Bytes entries = {writer.bytes, writer.size};
    assert_int_equal(archive_count(entries, "trap.kind"), 3);
    table = table_of(&loaded);
    assert_null(state_read(&table, entries));
    assert_memory_equal(&loaded, &SET, sizeof SET);
    table.capacity = loaded.count = 2;
    assert_string_equal(state_read(&table, entries)->name, "type");
    arena_free(&arena);
}

static void an_array_may_have_grown_or_be_stored_word_by_word(void **state) {
    (void)state;
    Arena arena = {0};
    ByteWriter writer = {.arena = &arena};
    const int32_t words[] = {5, 6, 7, 8, 9, 10};
    archive_put(&writer, "trap.owner", COLUMN_OF(words, 2));
    archive_put(&writer, "trap.until", COLUMN_OF(words, 2));
    archive_put(&writer, "trap.curses1", COLUMN_OF(words + 2, 2));
    Traps traps = {0};
    StateTable table = table_of(&traps);
    assert_null(state_read(&table, (Bytes){writer.bytes, writer.size}));
    const Traps expected = {
        {{.owner = 5, .until = {5}, .curses = {0, 7}}, {.owner = 6, .until = {6}, .curses = {0, 8}}}, 2};
    assert_memory_equal(&traps, &expected, sizeof traps);
    archive_put(&writer, "trap.fooled", COLUMN_OF(words, 6));
    assert_string_equal(state_read(&table, (Bytes){writer.bytes, writer.size})->name, "fooled");
    arena_free(&arena);
}

/* SET's bit set reaches into its second word, which is past the three types that error_in allows. */
static Traps traps_in_range(void) {
    Traps traps = SET;
    traps.items[0].fooled[1] = 0;
    return traps;
}

#define assert_refused(member, value, field)            \
    do {                                                \
        Traps traps = traps_in_range();                 \
        traps.items[2].member = (value);                \
        assert_string_equal(error_in(traps, 3), field); \
    } while (0)

static void a_value_just_out_of_range_is_found_by_name(void **state) {
    (void)state;
    assert_string_equal(error_in(traps_in_range(), 3), "");
    assert_refused(type, 3, "type");
    assert_refused(type, -1, "type");
    assert_refused(owner, MAX_UNITS + 8, "owner");
    assert_refused(charges, -2, "charges");
    assert_refused(charges, 10, "charges");
    assert_refused(next, 3, "next");
    assert_refused(at.x, 10 * FIXED_ONE, "at");
    assert_refused(at.z, 5 * FIXED_ONE, "at");
    assert_refused(tile, 10, "tile");
    assert_refused(tile, 5 * MAX_MAP_SIDE, "tile");
    assert_refused(loot[1], 256 | 3, "loot");
    assert_refused(until[1], 101, "until");
    assert_refused(fooled[0], 1 << 3, "fooled");
    assert_refused(fooled[1], 1U << 31, "fooled");
}

static void a_reference_to_nothing_passes_only_while_it_is_unused(void **state) {
    (void)state;
    Traps traps = {.count = 1};
    assert_string_equal(error_in(traps, 0), "");
    traps.items[0].until[1] = 1;
    assert_string_equal(error_in(traps, 0), "curses");
}

static int32_t without_number_1(const void *context, RuleKind kind, int32_t former) {
    (void)context, (void)kind;
    return former == 0 ? 40 : former == 2 ? 0 : RULE_GONE;
}

static void references_follow_the_rules_and_those_that_are_gone_are_dropped(void **state) {
    (void)state;
    Traps traps = SET;
    StateTable table = table_of(&traps);
    state_renumber(&table, without_number_1, NULL);
    const Trap *first = &SET.items[0];
    const Trap expected[] = {{0, 7, -1, 1, first->at, first->tile, {-1, 256}, {0, 0}, {50, 0}, {1, 0}},
                             {.type = 40, .charges = 9, .loot = {40, 40}}};
    assert_int_equal(traps.count, 2);
    assert_memory_equal(traps.items, expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_comes_back_as_it_was_written),
        cmocka_unit_test(an_array_may_have_grown_or_be_stored_word_by_word),
        cmocka_unit_test(a_value_just_out_of_range_is_found_by_name),
        cmocka_unit_test(a_reference_to_nothing_passes_only_while_it_is_unused),
        cmocka_unit_test(references_follow_the_rules_and_those_that_are_gone_are_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
