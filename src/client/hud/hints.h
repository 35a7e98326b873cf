/* Tutorial hints: a newcomer's first steps, worked out from the rules. Each is shown until the player has given its
 * order, in any match. `learnt` is Settings.hints_learnt. */
#pragma once

#include "client/controls/control_groups.h"

/* The settings store a bit for each, by its number. */
typedef enum Lesson {
    LESSON_WORKERS,
    LESSON_BUILD,
    LESSON_TRAIN,
    LESSON_RALLY,
    LESSON_ATTACK,
    LESSON_SPLIT,
    LESSON_REINFORCE,
    LESSON_NONE
} Lesson;

typedef struct Advice {
    Lesson lesson;
    /* These are for the lessons that make, build, rally or reinforce. */
    int32_t maker; /* the type to select */
    Product product;
    int cell; /* of the command card */
} Advice;

/* Marks the lessons that a command shows the player to know. */
void hints_watch(int *learnt, const Rules *rules, const Command *command);
/* Marks the lessons that the control groups show the player to know. */
void hints_watch_groups(int *learnt, const ControlGroups *control_groups);
/* The first lesson that is not learnt and that the player has the units for. */
Advice hints_advise(int learnt, const ControlGroups *control_groups, const PlayerEconomy *economy);
