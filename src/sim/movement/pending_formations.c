/* Spreads the work of huge orders over ticks. The units set off at once, side by side, and get their formation slots
 * and their paths when their turn comes: within about half a second, even if all of a player's units were ordered. */
#include "sim/movement/formation.h"
#include "sim/movement/movement.h"

#include "nav/formation_slots.h"
#include "sim/orders.h"
#include "sim/units.h"

enum {
    UNITS_AT_ONCE = 256, /* of one player in a tick, beyond which its formations wait */
    TICKS_FOR_AN_ARMY = 16,
};

/* ---- Setting off ---- */

/* How the units' places map to the points that they head for meanwhile: moved to the goal, and shrunk to about the
 * size of their formation. */
typedef struct Projection {
    Point from, to;
    Fixed scale;
} Projection;

static Projection project(const World *world, const Command *command, CommandUnits named) {
    enum { SAMPLES = 64 };
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {0};
    for (int32_t i = 0; i < named.count; i += named.count / SAMPLES | 1) {
        Point at = unit_at(world, named.rows[i]);
        low = (Point){int_min(low.x, at.x), int_min(low.z, at.z)};
        high = (Point){int_max(high.x, at.x), int_max(high.z, at.z)};
    }
    Point end = command->in_line ? command->line_end : command->goal;
    int64_t side = (int64_t)int_sqrt(named.count) * formation_spacing(unit_radius(world, named.rows[0])) +
                   point_distance(command->goal, end);
    Fixed extent = int_max(int_max(high.x - low.x, high.z - low.z), 1);
    return (Projection){point_scale(point_add(low, high), FIXED_HALF),
                        point_scale(point_add(command->goal, end), FIXED_HALF),
                        side < extent ? (Fixed)(side * FIXED_ONE / extent) : FIXED_ONE};
}

static int32_t create_group(World *world, const Command *command, Order order, int32_t row, int32_t count) {
    Point end = command->in_line ? command->line_end : command->goal;
    return move_group_create(world, &(MoveGroup){.layer = type_layer(unit_type(world, row)),
                                                 .count = count,
                                                 .goal = (int32_t)node_pack(unit_node(world, row)),
                                                 .team = unit_team(world, row),
                                                 .player = unit_player(world, row),
                                                 .pending = (int32_t)order,
                                                 .ordered_tick = world->counters.tick,
                                                 .aim_x = command->goal.x,
                                                 .aim_z = command->goal.z,
                                                 .line_x = end.x,
                                                 .line_z = end.z,
                                                 .matches_speed = command->match_speed});
}

static bool may_wait(const World *world, const Command *command, Order order, CommandUnits named) {
    return named.count > MAX_TO_AIM_AT_ONCE && (order == ORDER_MOVE || order == ORDER_ATTACK_MOVE) &&
           !command->append && !command->swarm &&
           world->units_ordered[unit_player(world, named.rows[0])] + named.count > UNITS_AT_ONCE;
}

bool formation_postpone(World *world, const Command *command, Order order, Fixed speed_limit, CommandUnits named) {
    if (!may_wait(world, command, order, named)) return false;
    ArenaMark mark = arena_mark(&world->scratch);
    Point *goals = ARENA_RAW_ARRAY(&world->scratch, Point, named.count);
    int32_t *words = ARENA_RAW_ARRAY(&world->scratch, int32_t, named.count);
    int32_t groups[MAX_LAYERS + 1] = {0};
    Projection projection = project(world, command, named);
    bool has_groups = true;
    for (int32_t i = 0; i < named.count && has_groups; i++) {
        int32_t row = named.rows[i];
        int32_t *group = &groups[type_word(&world->units, world->units.body[row], TYPE_LAYER)];
        if (!*group) *group = create_group(world, command, order, row, named.count);
        has_groups = *group != 0;
        words[i] = with_field(*group, MOVE_GROUP_SPEED, int_min(unit_type(world, row)->speed, speed_limit));
        Point goal =
            point_add(projection.to, point_scale(point_sub(unit_at(world, row), projection.from), projection.scale));
        goals[i] = (Point){int_clamp(goal.x, 0, world->units.last_x), int_clamp(goal.z, 0, world->units.last_z)};
    }
    if (has_groups)
        orders_give_each(world, &(OrderBatch){{.kind = (int32_t)order}, named.count, named.rows, goals, words});
    arena_rewind(&world->scratch, mark);
    return has_groups;
}

/* ---- Laying out ---- */

/* What this tick knows of a move group. */
typedef struct Tally {
    int32_t members; /* that are still under its order */
    int32_t leader;  /* the first group of its command, if that is laid out in this tick; else 0 */
    int32_t end;     /* in a leader: of its command's rows so far */
} Tally;

static int32_t pending_group_of(const World *world, int32_t row) {
    int32_t index = field_of(world->units.move_group[row], MOVE_GROUP_INDEX);
    return world->move_groups[index].pending && !unit_behaves(world, row, BEHAVIOUR_IDLE) ? index : 0;
}

static bool is_of_same_command(const MoveGroup *a, const MoveGroup *b) {
    return a->pending == b->pending && a->aim_x == b->aim_x && a->aim_z == b->aim_z && a->line_x == b->line_x &&
           a->line_z == b->line_z && a->matches_speed == b->matches_speed;
}

/* The tick of a player's oldest pending order that is not yet chosen, or INT32_MAX. */
static int32_t oldest_tick(const World *world, const Tally *tallies, int player) {
    int32_t oldest = INT32_MAX;
    for (int32_t index = 1; index < world->move_group_count; index++)
        if (tallies[index].members && !tallies[index].leader && world->move_groups[index].player == player)
            oldest = int_min(oldest, world->move_groups[index].ordered_tick);
    return oldest;
}

/* Chooses a player's commands, oldest first, as far as its budget goes, and at least one. The groups of one command
 * follow each other. */
static void choose(const World *world, Tally *tallies, int player) {
    int32_t whole_budget = int_max(world->alive[player] / TICKS_FOR_AN_ARMY, UNITS_AT_ONCE);
    int32_t budget = whole_budget;
    for (int32_t tick; budget > 0 && (tick = oldest_tick(world, tallies, player)) < world->counters.tick;)
        for (int32_t index = 1, leader = 0; index < world->move_group_count; index++) {
            const MoveGroup *group = &world->move_groups[index];
            if (!tallies[index].members || group->player != player || group->ordered_tick != tick) continue;
            if (!leader || !is_of_same_command(group, &world->move_groups[leader])) {
                if (budget < whole_budget && budget < group->count / 2) return;
                leader = index;
            }
            tallies[index].leader = leader;
            tallies[leader].end += tallies[index].members;
            budget -= tallies[index].members;
        }
}

/* Orders that were queued meanwhile stay, and so do targets. */
static void lay_out(World *world, const MoveGroup *group, CommandUnits named) {
    typedef struct Kept {
        int32_t row, next;
        UnitId target;
    } Kept;
    ArenaMark mark = arena_mark(&world->scratch);
    Kept *kept = ARENA_RAW_ARRAY(&world->scratch, Kept, named.count);
    int32_t count = 0;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        if (!unit_behaves(world, row, BEHAVIOUR_HURRIES) && !world->units.target[row]) continue;
        kept[count++] = (Kept){row, unit_order(world, row)->next, world->units.target[row]};
        unit_order(world, row)->next = 0;
    }
    Command command = {.goal = {group->aim_x, group->aim_z},
                       .line_end = {group->line_x, group->line_z},
                       .match_speed = group->matches_speed};
    command.in_line = !point_equal(command.goal, command.line_end);
    formation_form_up(world, &command, group->pending == ORDER_MOVE ? ORDER_MOVE : ORDER_ATTACK_MOVE, named, true);
    for (const Kept *unit = kept; unit < kept + count; unit++) {
        unit_order(world, unit->row)->next = unit->next;
        EDIT(world, target, unit->row) = unit->target;
        orders_set_behaviour(world, unit->row);
    }
    arena_rewind(&world->scratch, mark);
}

/* Lists the rows of the chosen commands, each in order of slot. */
static int32_t *list_chosen(World *world, Tally *tallies) {
    int32_t total = 0;
    for (int32_t index = 1; index < world->move_group_count; index++) {
        int32_t count = tallies[index].end;
        tallies[index].end = total;
        total += count;
    }
    int32_t *rows = ARENA_RAW_ARRAY(&world->scratch, int32_t, total);
    for (int32_t row = 0; total && row < world->units.row_count; row++)
        if (tallies[field_of(world->units.move_group[row], MOVE_GROUP_INDEX)].leader && pending_group_of(world, row))
            unit_request(world, row, REQUEST_MARK);
    FOR_REQUESTS (slot, world, REQUEST_MARK, 0, total ? world->capacity : 0) {
        world->units.requests[slot] &= (Requests)~REQUEST_MARK;
        int32_t row = world->units.row_of[slot];
        rows[tallies[tallies[pending_group_of(world, row)].leader].end++] = row;
    }
    return rows;
}

/* An army that needs under half of TICKS_FOR_AN_ARMY takes every other tick, so that two do not fall together. */
static bool has_turn(const World *world, int player) {
    return 2 * world->alive[player] >= UNITS_AT_ONCE * TICKS_FOR_AN_ARMY || (world->counters.tick + player) % 2 == 0;
}

void formations_step(World *world) {
    int32_t count = world->move_group_count;
    int32_t players = 0;
    for (const MoveGroup *group = world->move_groups + 1; group < world->move_groups + count; group++)
        if (group->pending && group->ordered_tick < world->counters.tick && has_turn(world, group->player))
            players |= 1 << group->player;
    if (!players) return;

    ArenaMark mark = arena_mark(&world->scratch);
    Tally *tallies = ARENA_ARRAY(&world->scratch, Tally, count);
    for (int32_t row = 0; row < world->units.row_count; row++) {
        int32_t index = pending_group_of(world, row);
        if (index) tallies[index].members++;
    }
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        if (players >> player & 1) choose(world, tallies, player);
    int32_t *rows = list_chosen(world, tallies);
    /* Laying out makes new groups, which are not pending. */
    for (int32_t index = 1, first = 0; index < count; index++) {
        if (tallies[index].leader == index) {
            lay_out(world, &world->move_groups[index], (CommandUnits){rows + first, tallies[index].end - first});
            first = tallies[index].end;
        }
        if (tallies[index].leader || !tallies[index].members) world->move_groups[index].pending = 0;
    }
    arena_rewind(&world->scratch, mark);
}
