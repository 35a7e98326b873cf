#include "match/command_queue.h"

#include <string.h>

enum { FIRST_CAPACITY = 256 };

void command_queue_reserve(CommandQueue *queue, Arena *arena, size_t unit_count) {
    if (queue->count == queue->capacity) {
        queue->capacity = int_max(2 * queue->capacity, FIRST_CAPACITY);
        Command *commands = ARENA_RAW_ARRAY(arena, Command, queue->capacity);
        if (queue->count) memcpy(commands, queue->commands, (size_t)queue->count * sizeof *commands);
        queue->commands = commands;
    }
    /* The old ids stay where they are in the arena, since queued commands point to them. */
    if (unit_count > queue->unit_capacity - queue->units_used) {
        queue->unit_capacity = 2 * (queue->units_used + unit_count);
        queue->units = ARENA_RAW_ARRAY(arena, UnitId, queue->unit_capacity);
    }
}

static const char *keep_text(CommandQueue *queue, Arena *arena, const char *text) {
    if (!text) return NULL;
    size_t size = strlen(text) + 1;
    if (size > queue->text_capacity - queue->text_used) {
        queue->text_capacity = 2 * (queue->text_used + size);
        queue->texts = ARENA_RAW_ARRAY(arena, char, queue->text_capacity);
    }
    queue->text_used += size;
    return memcpy(queue->texts + queue->text_used - size, text, size);
}

void command_queue_push(CommandQueue *queue, Arena *arena, const Command *command) {
    /* A malformed list goes through as it is, for the world to refuse. */
    size_t unit_count = command->units && command->unit_count > 0 ? (size_t)command->unit_count : 0;
    command_queue_reserve(queue, arena, unit_count);
    Command *copy = &queue->commands[queue->count++];
    *copy = *command;
    copy->units =
        unit_count ? memcpy(queue->units + queue->units_used, command->units, unit_count * sizeof(UnitId)) : NULL;
    queue->units_used += unit_count;
    copy->name = keep_text(queue, arena, command->name);
    copy->text = keep_text(queue, arena, command->text);
}

Turn command_queue_take(CommandQueue *queue) {
    Turn turn = {queue->commands, queue->count};
    queue->count = 0;
    queue->units_used = queue->text_used = 0;
    return turn;
}
