/* Turns a level's timed `order` lines into commands as their ticks come. */
#pragma once

#include "map/level.h"
#include "match/command_queue.h"
#include "sim/world.h"

typedef struct LevelOrders {
    const LevelOrder **orders; /* by tick, and then in the file's order */
    int32_t count, next;
    const Rules *rules;
    /* For one tick. */
    View *view; /* for finding targets */
    bool has_view;
    UnitId *found;        /* the units of its marches, from the last to the first, and room for one more order's */
    int32_t *unit_counts; /* by order */
    bool *ordered;        /* by slot */
} LevelOrders;

/* False, with an error at each, if the words of some order make no command. With no rules, only verbs are checked. */
bool level_orders_check(const Level *level, const Rules *rules, Diag *diag);
/* The level must have passed that check. */
LevelOrders level_orders_make(Arena *arena, const Level *level, const Rules *rules, int32_t unit_capacity);

/* Queues one command for each order that is due in the world's coming tick and finds any units. A march replaces
 * those before it, so each unit is named only by the last march that finds it. */
void level_orders_issue(LevelOrders *schedule, const World *world, CommandQueue *queue, Arena *arena);
/* Passes over the orders that were due before `tick`. */
void level_orders_resume(LevelOrders *schedule, int32_t tick);
