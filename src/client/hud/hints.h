/* Tutorial hints: a newcomer's first steps, worked out from the rules. Each is shown until the player has given its
 * order. */
#pragma once

#include "client/controls/control_groups.h"

typedef enum Lesson { LESSON_WORKERS, LESSON_BUILD, LESSON_TRAIN, LESSON_ATTACK, LESSON_NONE } Lesson;

/* Zeroed, nothing has been learnt. */
typedef struct Hints {
    bool learnt[LESSON_NONE];
} Hints;

typedef struct Advice {
    Lesson lesson;
    /* These are for the lessons that make or build. */
    int32_t maker; /* the type to select */
    Product product;
    int cell; /* of the command card */
} Advice;

/* Marks every lesson as learnt. */
void hints_dismiss(Hints *hints);
/* Marks the lesson that a command shows the player to know. */
void hints_watch(Hints *hints, const Rules *rules, const Command *command);
/* The first lesson that is not learnt and that the player has the units for. */
Advice hints_advise(const Hints *hints, const ControlGroups *control_groups, const PlayerEconomy *economy);
