#include "match/schedule.h"

#include <stdlib.h>

static int compare_orders(const void *left, const void *right) {
    const LevelOrder *a = *(const LevelOrder *const *)left;
    const LevelOrder *b = *(const LevelOrder *const *)right;
    return a->tick != b->tick ? a->tick - b->tick : (a > b) - (a < b);
}

Schedule schedule_make(Arena *arena, const Level *level, int32_t unit_capacity) {
    Schedule schedule = {.count = level->order_count};
    if (!schedule.count) return schedule;
    schedule.orders = ARENA_ARRAY(arena, const LevelOrder *, schedule.count);
    for (int32_t index = 0; index < schedule.count; index++) schedule.orders[index] = &level->orders[index];
    qsort(schedule.orders, (size_t)schedule.count, sizeof(const LevelOrder *), compare_orders);

    schedule.view = ARENA_NEW(arena, View);
    *schedule.view = view_make(arena, unit_capacity, level->terrain.width, level->terrain.depth);
    schedule.index = unit_index_make(arena, schedule.view);
    schedule.found = ARENA_ARRAY(arena, UnitId, unit_capacity);
    return schedule;
}

static Command command_for(const Schedule *schedule, const LevelOrder *order) {
    static const CommandKind KINDS[] = {
        [LEVEL_MOVE] = COMMAND_MOVE,
        [LEVEL_ATTACK_MOVE] = COMMAND_ATTACK_MOVE,
        [LEVEL_PATROL] = COMMAND_PATROL,
    };
    Point low = order->boxed ? order->box_low : (Point){0, 0};
    Point high = order->boxed ? order->box_high : (Point){INT32_MAX, INT32_MAX};
    return (Command){
        .kind = KINDS[order->verb],
        .player = order->player,
        .units = schedule->found,
        .unit_count = unit_index_find(&schedule->index, order->player, low, high, schedule->found),
        .goal = order->goal,
    };
}

static bool is_due(const Schedule *schedule, const World *world) {
    return schedule->next < schedule->count && schedule->orders[schedule->next]->tick <= world_ticks(world);
}

void schedule_issue(Schedule *schedule, const World *world, CommandQueue *queue, Arena *arena) {
    if (!is_due(schedule, world)) return;
    world_view(world, SPECTATOR, schedule->view);
    unit_index_update(&schedule->index);
    while (is_due(schedule, world)) {
        Command command = command_for(schedule, schedule->orders[schedule->next++]);
        if (command.unit_count) command_queue_push(queue, arena, &command);
    }
}

void schedule_resume(Schedule *schedule, int32_t tick) {
    while (schedule->next < schedule->count && schedule->orders[schedule->next]->tick < tick) schedule->next++;
}
