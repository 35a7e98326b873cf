#include "match/level_orders.h"

#include "sim/for_scripts.h"
#include "view/command_words.h"
#include "view/query.h"

#include <stdlib.h>
#include <string.h>

static Span span_at(const char *words, Where where) {
    Span span = span_of(words);
    span.where = where;
    return span;
}

/* The order's command, but for its units and its target. */
static bool read_command(const LevelOrder *order, const Rules *rules, Command *command, Diag *diag) {
    const Verb *verb = verb_read(span_at(order->verb, order->where), ~0, "a verb", diag);
    if (!verb) return false;
    *command = (Command){verb_kind(verb), order->player, .swarm = order->swarm, .goal = order->goal,
                         .at_goal = !order->placeless && verb_kind(verb) == COMMAND_UNLOAD};
    if (!command_check_swarm(command, order->where, diag)) return false;
    if (!rules) return true;
    Where after_verb = order->where;
    if (after_verb.line) after_verb.column += (int)strlen(order->verb) + 1;
    Span rest = span_at(order->subject, after_verb);
    if (!command_take_subject(rules, &rest, command, diag) || !span_expect_end(rest, diag)) return false;
    int aims = command_aims(command, rules);
    if (order->placeless && !(aims & AIM_NOTHING))
        return diag_error(diag, order->where, "this `%s` needs a place, as X Z", verb->word);
    return order->placeless || aims != AIM_NOTHING || diag_error(diag, order->where, "`%s` takes no place", verb->word);
}

bool level_orders_check(const Level *level, const Rules *rules, Diag *diag) {
    bool known = true;
    for (int32_t index = 0; index < level->order_count && (known || !diag_is_full(diag)); index++)
        known = read_command(&level->orders[index], rules, &(Command){0}, diag) && known;
    return known;
}

static int compare_orders(const void *left, const void *right) {
    const LevelOrder *a = *(const LevelOrder *const *)left;
    const LevelOrder *b = *(const LevelOrder *const *)right;
    return a->tick != b->tick ? a->tick - b->tick : (a > b) - (a < b);
}

LevelOrders level_orders_make(Arena *arena, const Level *level, const Rules *rules, int32_t unit_capacity) {
    LevelOrders schedule = {.count = level->order_count, .rules = rules};
    if (!schedule.count) return schedule;
    schedule.orders = ARENA_ARRAY(arena, const LevelOrder *, schedule.count);
    for (int32_t index = 0; index < schedule.count; index++) schedule.orders[index] = &level->orders[index];
    qsort(schedule.orders, (size_t)schedule.count, sizeof(const LevelOrder *), compare_orders);

    schedule.view = ARENA_NEW(arena, View);
    *schedule.view = view_make(arena, unit_capacity, level->terrain.width, level->terrain.depth);
    schedule.found = ARENA_WARM_ARRAY(arena, UnitId, 2 * unit_capacity, unit_capacity);
    schedule.unit_counts = ARENA_ARRAY(arena, int32_t, schedule.count);
    schedule.ordered = ARENA_WARM_ARRAY(arena, bool, unit_capacity, unit_capacity);
    return schedule;
}

static int32_t find_units(const World *world, const LevelOrder *order, UnitId *units) {
    Point far_corner = {MAX_MAP_SIDE * FIXED_ONE, MAX_MAP_SIDE * FIXED_ONE};
    return world_units_in_box(world, order->player, order->boxed ? order->box_low : (Point){0},
                              order->boxed ? order->box_high : far_corner, units);
}

static Command command_of(const LevelOrders *schedule, const LevelOrder *order) {
    Command command = {0};
    read_command(order, schedule->rules, &command, &(Diag){0});
    return command;
}

/* A march takes places in a formation, which would be wasted on units that a later march takes away. */
static bool is_march(const Command *command) {
    return VERBS[command->kind].aims & AIM_LINE;
}

/* A verb that needs a unit takes the one nearest to the order's place. */
static UnitId find_target(LevelOrders *schedule, const World *world, const Command *command) {
    if (command_aims(command, schedule->rules) != AIM_UNIT) return NO_UNIT;
    if (!schedule->has_view) world_view(world, SPECTATOR, schedule->view);
    schedule->has_view = true;
    IdList nearest = view_nearest(schedule->view, &(UnitFilter){.inside = REQUIRE_FALSE}, command->goal).units;
    return nearest.count ? nearest.ids[0] : NO_UNIT;
}

/* Lists in `units` those that a march finds and no later one has. Returns how many. */
static int32_t claim_units(const LevelOrders *schedule, const World *world, const LevelOrder *order, UnitId *units) {
    Command command = command_of(schedule, order);
    IdList found = {units, is_march(&command) ? find_units(world, order, units) : 0};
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
    schedule->has_view = false;
    memset(schedule->ordered, 0, (size_t)schedule->view->capacity * sizeof *schedule->ordered);
    int32_t first = schedule->next;
    while (is_due(schedule, world)) schedule->next++;

    UnitId *units = schedule->found;
    int32_t claimed[PLAYER_NUMBERS] = {0};
    for (int32_t i = schedule->next - 1; i >= first; i--) {
        int player = schedule->orders[i]->player;
        bool any_left = claimed[player] < world_alive(world, player);
        schedule->unit_counts[i] = any_left ? claim_units(schedule, world, schedule->orders[i], units) : 0;
        claimed[player] += schedule->unit_counts[i];
        units += schedule->unit_counts[i];
    }
    UnitId *spare = units;
    for (int32_t i = first; i < schedule->next; i++) {
        const LevelOrder *order = schedule->orders[i];
        units -= schedule->unit_counts[i];
        Command command = command_of(schedule, order);
        command.target = find_target(schedule, world, &command);
        command.units = is_march(&command) ? units : spare;
        command.unit_count = is_march(&command) ? schedule->unit_counts[i] : find_units(world, order, spare);
        if (command.unit_count) command_queue_push(queue, arena, &command);
    }
}

void level_orders_resume(LevelOrders *schedule, int32_t tick) {
    while (schedule->next < schedule->count && schedule->orders[schedule->next]->tick < tick) schedule->next++;
}
