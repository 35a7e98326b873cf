#include "match/level_orders.h"

#include "view/query.h"
#include "view/verbs.h"

#include <stdlib.h>
#include <string.h>

/* Level text has the verbs that send a group to a place. */
static const Verb *verb_of(const LevelOrder *order, Diag *diag) {
    Span word = span_of(order->verb);
    word.where = order->where;
    const Verb *verb = verb_read(word, AIM_LINE, "a verb", diag);
    return verb && command_check_swarm(&(Command){verb_kind(verb), .swarm = order->swarm}, order->where, diag) ? verb
                                                                                                               : NULL;
}

bool level_orders_check(const Level *level, Diag *diag) {
    bool known = true;
    for (int32_t index = 0; index < level->order_count && (known || !diag_is_full(diag)); index++)
        known = verb_of(&level->orders[index], diag) && known;
    return known;
}

static int compare_orders(const void *left, const void *right) {
    const LevelOrder *a = *(const LevelOrder *const *)left;
    const LevelOrder *b = *(const LevelOrder *const *)right;
    return a->tick != b->tick ? a->tick - b->tick : (a > b) - (a < b);
}

LevelOrders level_orders_make(Arena *arena, const Level *level, int32_t unit_capacity) {
    LevelOrders schedule = {.count = level->order_count};
    if (!schedule.count) return schedule;
    schedule.orders = ARENA_ARRAY(arena, const LevelOrder *, schedule.count);
    for (int32_t index = 0; index < schedule.count; index++) schedule.orders[index] = &level->orders[index];
    qsort(schedule.orders, (size_t)schedule.count, sizeof(const LevelOrder *), compare_orders);

    schedule.view = ARENA_NEW(arena, View);
    *schedule.view = view_make(arena, unit_capacity, level->terrain.width, level->terrain.depth);
    view_warm_index(schedule.view);
    schedule.found = ARENA_ARRAY(arena, UnitId, unit_capacity);
    schedule.unit_counts = ARENA_ARRAY(arena, int32_t, schedule.count);
    schedule.ordered = ARENA_ARRAY(arena, bool, unit_capacity);
    return schedule;
}

/* Lists in `units` those that the order finds and no later one has. Returns how many. */
static int32_t claim_units(const LevelOrders *schedule, const LevelOrder *order, UnitId *units) {
    UnitFilter filter = {~(1U << order->player), .in_box = order->boxed, .low = order->box_low,
                         .high = order->box_high};
    IdList found = view_search(schedule->view, &filter).units;
    int32_t count = 0;
    for (const UnitId *id = found.ids; id < found.ids + found.count; id++) {
        if (schedule->ordered[unit_slot(*id)]) continue;
        schedule->ordered[unit_slot(*id)] = true;
        units[count++] = *id;
    }
    return count;
}

static bool is_due(const LevelOrders *schedule, const World *world) {
    return schedule->next < schedule->count && schedule->orders[schedule->next]->tick <= world_ticks(world);
}

void level_orders_issue(LevelOrders *schedule, const World *world, CommandQueue *queue, Arena *arena) {
    if (!is_due(schedule, world)) return;
    world_view(world, SPECTATOR, schedule->view);
    memset(schedule->ordered, 0, (size_t)schedule->view->capacity * sizeof *schedule->ordered);
    int32_t first = schedule->next;
    while (is_due(schedule, world)) schedule->next++;

    UnitId *units = schedule->found;
    int32_t claimed[PLAYER_NUMBERS] = {0};
    for (int32_t i = schedule->next - 1; i >= first; i--) {
        int player = schedule->orders[i]->player;
        bool any_left = claimed[player] < world_alive(world, player);
        schedule->unit_counts[i] = any_left ? claim_units(schedule, schedule->orders[i], units) : 0;
        claimed[player] += schedule->unit_counts[i];
        units += schedule->unit_counts[i];
    }
    for (int32_t i = first; i < schedule->next; i++) {
        const LevelOrder *order = schedule->orders[i];
        units -= schedule->unit_counts[i];
        Command command = {verb_kind(verb_of(order, &(Diag){0})),
                           order->player,
                           units,
                           schedule->unit_counts[i],
                           .swarm = order->swarm,
                           .goal = order->goal};
        if (command.unit_count) command_queue_push(queue, arena, &command);
    }
}

void level_orders_resume(LevelOrders *schedule, int32_t tick) {
    while (schedule->next < schedule->count && schedule->orders[schedule->next]->tick < tick) schedule->next++;
}
