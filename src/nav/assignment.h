/* Assigns formation slots to units, so that the group keeps its arrangement and their paths do not cross. */
#pragma once

#include "base/arena.h"
#include "base/fixed.h"

/* Reorders `slots` so that slots[i] is for the unit at places[i]. */
void assignment_solve(Arena *scratch, const Point *places, Point *slots, int32_t count);
size_t assignment_scratch_bytes(int32_t count);

/* How much two units lessen the sum of their squared distances by trading slots. Once no trade gains, no two of
 * their straight walks meet. */
static inline int64_t assignment_trade_gain(Point place_a, Point slot_a, Point place_b, Point slot_b) {
    return -point_dot(point_sub(place_a, place_b), point_sub(slot_a, slot_b));
}
