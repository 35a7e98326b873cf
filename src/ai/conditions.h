/* Answers the rules' conditions from the player's view, as the sim would, so that no command is given in vain. */
#pragma once

#include "ai/state.h"

/* Either unit may be NULL. `place` counts only where a test's unit is. */
typedef struct ConditionSubjects {
    const ViewUnit *self, *target;
    Point place;
} ConditionSubjects;

/* What the view hides, such as an enemy's research or its private pools, counts as absent. */
bool conditions_hold(const Ai *ai, const Condition *condition, ConditionSubjects subjects);

static inline bool conditions_fit(const Ai *ai, const Condition *condition, const ViewUnit *self,
                                  const ViewUnit *target) {
    return condition_must_fit(condition, ai_type_of(ai, target)) ||
           (condition_may_fit(condition, ai_type_of(ai, target)) &&
            conditions_hold(ai, condition, (ConditionSubjects){self, target, target->at}));
}
