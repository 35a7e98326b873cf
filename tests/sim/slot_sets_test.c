/* Sets of slots, against a plain array of masks, and the wheel. */
#include "sim/scene.h"

#include "base/random.h"
#include "sim/slot_sets.h"
#include "sim/timing_wheel.h"

enum { SLOTS = 5000 };

static void assert_lists_members(const SlotSets *index, const uint32_t *masks, uint32_t sets, int32_t first,
                                 int32_t end) {
    int32_t slot = first;
    int32_t ahead = -1;
    for (int32_t expected = first; expected < end; expected++) {
        if (!(masks[expected] & sets)) continue;
        assert_true(slot_sets_step(index, sets, &slot, &ahead, end));
        assert_int_equal(slot, expected);
    }
    assert_false(slot_sets_step(index, sets, &slot, &ahead, end));
}

static void any_range_lists_its_members_in_order(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    SlotSets index = slot_sets_make(&arena, SLOTS);
    uint32_t *masks = ARENA_ARRAY(&arena, uint32_t, SLOTS);
    Random random = random_seeded(1);
    for (int round = 0; round < 300; round++) {
        /* Runs of every length, so that there are full blocks, lone members, and blocks that empty again. */
        int32_t first = round % 7 ? random_below(&random, SLOTS) : 1000;
        int32_t end = int_min(first + 1 + random_below(&random, round % 2 ? 100 : 2), SLOTS);
        uint32_t sets = 1U << random_below(&random, SLOT_SET_COUNT) | 1U << random_below(&random, 3);
        for (int32_t slot = first; slot < end; slot++) {
            slot_sets_toggle(&index, slot, sets);
            masks[slot] ^= sets;
        }
        assert_lists_members(&index, masks, sets, 0, SLOTS);
        first = random_below(&random, SLOTS);
        assert_lists_members(&index, masks, 1U << round % SLOT_SET_COUNT, first,
                             first + random_below(&random, SLOTS - first));
    }
}

static void a_visit_comes_when_it_is_booked_or_in_the_slots_turn(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    TimingWheel wheel = wheel_make(&arena, SLOTS);
    for (int32_t slot = 0; slot < SLOTS; slot += 37) {
        int32_t now = slot % 29;
        int32_t wanted = now + slot % 40 - 2;
        wheel_book(&wheel, slot, now, wanted);
        for (now++; now < wanted && (now + slot) % WHEEL_TICKS; now++)
            assert_int_equal(wheel_take(&wheel, now, 0, SLOTS), SLOTS);
        assert_int_equal(wheel_take(&wheel, now, 0, SLOTS), slot);
        assert_int_equal(wheel_take(&wheel, now, 0, SLOTS), SLOTS);
    }
}

static void visits_come_in_order_and_one_booked_behind_waits_for_the_next_pass(void **state) {
    (void)state;
    enum { MANY = 3 * 4096 + 5, NOW = 21 };
    static const int32_t booked[] = {0, 63, 64, 4095, 4096, MANY - 1};
    SCOPED Arena arena = {0};
    TimingWheel wheel = wheel_make(&arena, MANY);
    for (int i = 0; i < COUNT_OF(booked); i++) wheel_add(&wheel, booked[i], NOW);
    for (int i = 0, from = 0; i < COUNT_OF(booked); from = booked[i++] + 1) {
        assert_int_equal(wheel_take(&wheel, NOW, from, MANY), booked[i]);
        if (booked[i] == 64) wheel_add(&wheel, 64, NOW + WHEEL_TICKS);
    }
    assert_int_equal(wheel_take(&wheel, NOW + 1, 0, MANY), MANY);
    assert_int_equal(wheel_take(&wheel, NOW + WHEEL_TICKS, 0, MANY), 64);
    assert_int_equal(wheel_take(&wheel, NOW + WHEEL_TICKS, 0, MANY), MANY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_range_lists_its_members_in_order),
        cmocka_unit_test(a_visit_comes_when_it_is_booked_or_in_the_slots_turn),
        cmocka_unit_test(visits_come_in_order_and_one_booked_behind_waits_for_the_next_pass)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
