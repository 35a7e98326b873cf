/* Answers the rules' conditions from the world. Nothing here writes, so any thread may ask. */
#pragma once

#include "sim/units.h"

/* Whom a condition is asked about. A test of a unit that is not there fails. */
typedef struct Subjects {
    int32_t self, target; /* rows, or -1 */
    int player;           /* self's */
    Point place;          /* stands in for a missing target's */
} Subjects;

bool condition_evaluate(const World *world, const Condition *condition, const Subjects *subjects);
/* Whether a condition has one answer for all targets of the same type and player. */
bool condition_goes_by_body(const Rules *rules, const Condition *condition);

static inline bool condition_holds(const World *world, const Condition *condition, const Subjects *subjects) {
    if (!condition) return true;
    if (subjects->target < 0) return condition_evaluate(world, condition, subjects);
    int32_t type = unit_type_index(world, subjects->target);
    return bits_have(condition->must, type) ||
           (bits_have(condition->may, type) && condition_evaluate(world, condition, subjects));
}

/* Whether the unit in `target` fits, as the unit in `self` sees it. */
static inline bool target_fits(const World *world, int32_t self, int32_t target, const Condition *condition) {
    return !condition || condition_holds(world, condition, &(Subjects){self, target, unit_player(world, self), {0}});
}

static inline bool unit_fits(const World *world, int32_t row, const Condition *condition) {
    return target_fits(world, row, row, condition);
}
