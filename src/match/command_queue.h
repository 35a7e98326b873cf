/* A queue of copies of commands that wait for a tick. It keeps its memory, and so allocates only for a turn larger than
 * any before. */
#pragma once

#include "view/command.h"

/* Zeroed, it is empty. */
typedef struct CommandQueue {
    Command *commands;
    int32_t count, capacity;
    UnitId *units;
    size_t units_used, unit_capacity;
    char *texts;
    size_t text_used, text_capacity;
} CommandQueue;

/* Makes room for one more command that names so many units. Always pass the same arena. */
void command_queue_reserve(CommandQueue *queue, Arena *arena, size_t unit_count);
void command_queue_push(CommandQueue *queue, Arena *arena, const Command *command);
/* Empties the queue. The turn is good until the next push. */
Turn command_queue_take(CommandQueue *queue);
