#include "sim/movement/siege.h"

#include "base/random.h"
#include "nav/line.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/stats.h"
#include "sim/movement/barriers.h"
#include "sim/movement/movement.h"
#include "sim/movement/team_maps.h"
#include "sim/orders.h"

enum {
    SEARCH_WORK = 4096, /* in one tick. Units that have a way round get only the first half */
    PLAN_TICKS = 4 * TICKS_PER_SECOND,
    BREAK_TILES = 8,              /* any wall is worth this long a walk, since a gap in it slows an army */
    BYSTANDER_GAP = 5 * FIXED_ONE /* units that cannot hurt a wall wait this far from the breach */
};

void siege_init(World *world) {
    bool has_buildings = false;
    for (int32_t type = 0; type < world->rules->type_count; type++)
        has_buildings |= world->rules->types[type].footprint;
    if (!has_buildings) return;
    const Rules *rules = world->rules;
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++)
        if (type->speed && !type->flies && !world->bare_layers[type_layer(type)])
            world->bare_layers[type_layer(type)] = nav_copy_layer(world->layers[type_layer(type)], &world->arena);
    breach_search_init(&world->breach_search, &world->arena, world->terrain->width, world->terrain->depth);
}

/* ---- Where the goal is ---- */

static int32_t region_of(const NavLayer *layer, Point point) {
    return region_at(layer, layer_node_at(layer, point));
}

/* Whether `goal` is open ground that only footprints keep a unit from. */
static bool is_shut_off(const World *world, int32_t row, Point goal) {
    const NavLayer *bare = unit_bare_layer(world, row);
    int32_t region = region_of(unit_layer(world, row), goal);
    return bare && region != NO_REGION && region != unit_region(world, row) &&
           region_of(bare, goal) == region_of(bare, unit_at(world, row));
}

static Point nearest_place(const NavLayer *layer, const Tile *within, Point point) {
    Tile node;
    region_nearest_node(layer, within, point, &node);
    return layer_node_centre(layer, node);
}

static Point true_goal_of(const World *world, const MoveGroup *group) {
    Tile node = node_unpack((uint32_t)(group->detours ? group->true_goal : group->goal));
    return layer_node_centre(move_group_layer(world, group), node);
}

Tile siege_goal_side(const World *world, int32_t row, Order order, Point goal) {
    const NavLayer *layer = unit_layer(world, row);
    const NavLayer *bare = unit_bare_layer(world, row);
    Tile own = unit_node(world, row);
    if (!bare || region_of(layer, goal) == unit_region(world, row)) return own;
    if (is_shut_off(world, row, goal)) return layer_node_at(layer, goal);
    if (!order_has((int32_t)order, ORDER_FIGHTS)) return own;
    /* An army sent at a building or a cliff breaks in too, unless it can get about as near from outside. */
    Point inside = nearest_place(layer, NULL, nearest_place(bare, &own, goal));
    Fixed near_enough = point_distance(inside, goal) + 3 * FIXED_HALF;
    return is_shut_off(world, row, inside) && !point_within(nearest_place(layer, &own, goal), goal, near_enough)
               ? layer_node_at(layer, inside)
               : own;
}

Point siege_place(const World *world, int32_t row) {
    const NavLayer *layer = unit_layer(world, row);
    const Siege *siege = unit_siege(world, row);
    Point centre = layer_node_centre(layer, node_unpack((uint32_t)siege->place));
    int32_t breach = unit_find(world, siege->breach);
    if (breach < 0) return centre;
    Point wall = unit_at(world, breach);
    Fixed slack = FIXED_HALF - nav_wall_margin(unit_radius(world, row));
    return (Point){int_clamp(wall.x, centre.x - slack, centre.x + slack),
                   int_clamp(wall.z, centre.z - slack, centre.z + slack)};
}

void siege_note_walls(World *world, int team, TileBox tiles) {
    for (MoveGroup *group = world->move_groups; group < world->move_groups + world->move_group_count; group++) {
        if (!group->layer || !group->in_disc || group->team != team) continue;
        Point goal = true_goal_of(world, group);
        group->walled |= point_within(goal, box_nearest(tiles, goal), group->reach);
    }
}

/* A formation that was laid out over walls that its team did not know would leave much of an army idle outside them. So
 * a unit gives up a formation slot that they screen from the goal, and heads for the goal itself. */
static void leave_screened_slot(World *world, int32_t row) {
    MoveGroup *group = unit_move_group(world, row);
    UnitOrder *order = unit_order(world, row);
    const NavLayer *layer = unit_layer(world, row);
    Point goal = nearest_place(layer, NULL, true_goal_of(world, group));
    if (!layer_is_open(layer, layer_node_at(layer, goal)) || line_is_clear(layer, goal, order_goal(order), LINE_NARROW))
        return;
    group->swarms = true;
    order_set_goal(order, goal);
    unit_siege(world, row)->planned_tick = 0;
    if (!unit_siege(world, row)->detours) orders_walk_to(world, row, goal);
}

/* ---- The search ---- */

/* How far a unit could walk in the time that its group needs to break a building. */
static uint32_t cost_to_break(const World *world, int32_t row, const UnitType *wall, int32_t health) {
    const UnitType *type = unit_type(world, row);
    const Weapon *weapon = type_weapon_for(type, wall);
    int32_t room = 2 + wall->footprint + 4 * weapon->range / FIXED_ONE;
    int64_t damage = (int64_t)int_max(weapon_damage_to(weapon, wall) - wall->armour, 1) *
                     int_clamp(unit_move_group(world, row)->count, 1, room);
    int64_t ticks = (int64_t)health * weapon->reload_ticks / damage;
    int64_t tiles = ticks * type->speed / TICKS_PER_SECOND / FIXED_ONE + BREAK_TILES;
    int64_t cost = (type->max_detour && tiles > type->max_detour ? type->max_detour : tiles) * STRAIGHT_COST;
    return (uint32_t)(cost < MAX_BREACH_COST ? cost : MAX_BREACH_COST);
}

/* The row of the building in `slot` if the unit in `row` knows it and could break it; else -1. */
static int32_t breakable_wall(const World *world, int32_t row, int32_t slot) {
    int32_t wall = world->units.row_of[slot];
    int team = unit_team(world, row);
    return world->units.seen[wall] & SEEN_INERT || unit_team(world, wall) == team ||
                   !team_knows_obstacle(world, team, wall) ||
                   !type_weapon_for(unit_type(world, row), unit_type(world, wall))
               ? -1
               : wall;
}

/* Marks each known building that a unit could break as the obstacle numbered one more than its slot, and returns how
 * many, with their rows in `walls`. Health counts as the team last saw it. */
static int32_t mark_walls(World *world, int32_t row, uint32_t *costs, int32_t *walls) {
    int team = unit_team(world, row);
    int32_t count = 0;
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) {
        int32_t wall = breakable_wall(world, row, slot);
        if (wall < 0) continue;
        const UnitType *type = unit_type(world, wall);
        breach_search_mark(&world->breach_search, structure_box(world, wall), slot + 1);
        int32_t health = unit_is_seen_by(world, wall, team) ? world->units.health[wall] : type->health;
        costs[slot + 1] = cost_to_break(world, row, type, health);
        walls[count++] = wall;
    }
    for (const LastSeen *seen = world->last_seen; count && seen < world->last_seen + world->last_seen_count; seen++) {
        int32_t wall = seen->team == team && !seen->amount ? unit_find(world, seen->id) : -1;
        if (wall >= 0 && !unit_is_seen_by(world, wall, team) &&
            type_weapon_for(unit_type(world, row), unit_type(world, wall)))
            costs[unit_slot(seen->id) + 1] = cost_to_break(world, row, unit_type(world, wall), seen->health);
    }
    return count;
}

static bool borders_the_unexplored(const World *world, int team, TileBox box) {
    box = grid_clip(&world->terrain->height, box, 1);
    uint64_t whole = (1ULL << (box.x1 - box.x0)) - 1;
    for (int32_t z = box.z0; z < box.z1; z++)
        if (~bit_grid_window(&world->vision[team].explored, box.x0, z) & whole) return true;
    return false;
}

/* A long wall that runs off into unexplored ground most likely goes on there. The way round always seems to be just a
 * few tiles further, and would lead an army all round the base, so such a wall counts as far cheaper to break. */
static void discount_endless_wall(const World *world, int32_t row, const int32_t *walls, int32_t count,
                                  uint32_t *costs) {
    enum { NEAR = 20 * FIXED_ONE, LONG_WALL_TILES = 16, DISCOUNT = 8 };
    int team = unit_team(world, row);
    int32_t length = 0;
    bool runs_off = false;
    for (int32_t i = 0; i < count; i++) {
        if (!point_within(unit_at(world, walls[i]), unit_at(world, row), NEAR) || !siege_is_wall(world, team, walls[i]))
            continue;
        length += unit_type(world, walls[i])->footprint;
        runs_off = runs_off || borders_the_unexplored(world, team, structure_box(world, walls[i]));
    }
    for (int32_t i = 0; i < count && runs_off && length >= LONG_WALL_TILES; i++)
        if (point_within(unit_at(world, walls[i]), unit_at(world, row), NEAR) && siege_is_wall(world, team, walls[i]))
            costs[unit_slot_at(world, walls[i]) + 1] /= DISCOUNT;
}

/* `target` is the row of the unit at `goal`, or -1. */
static Breach find_breach(World *world, int32_t row, Point goal, int32_t target, int32_t *budget) {
    const NavLayer *layer = unit_layer(world, row);
    ArenaMark mark = arena_mark(&world->scratch);
    uint32_t *costs = ARENA_RAW_ARRAY(&world->scratch, uint32_t, world->capacity + 1);
    BreachRequest request = {layer, unit_bare_layer(world, row), team_footprints(world, unit_team(world, row)), costs,
                             .from = unit_node(world, row)};
    if (target >= 0 && unit_plane(world, target) == PLANE_FOOTPRINT)
        request.goal_obstacle = unit_slot_at(world, target) + 1;
    region_nearest_node(request.goal_obstacle ? request.bare : layer, NULL, goal, &request.goal);
    Breach breach = {0};
    if (region_at(request.bare, request.goal) == region_at(request.bare, request.from)) {
        int32_t *rows = ARENA_RAW_ARRAY(&world->scratch, int32_t, world->capacity);
        int32_t walls = mark_walls(world, row, costs, rows);
        if (region_at(layer, request.goal) == region_at(layer, request.from))
            discount_endless_wall(world, row, rows, walls, costs);
        /* An army does not turn from one wall to another that is only a little cheaper. */
        UnitId chosen = unit_siege(world, row)->breach;
        if (unit_find(world, chosen) >= 0) costs[unit_slot(chosen) + 1] -= costs[unit_slot(chosen) + 1] / 4;
        if (walls) breach = breach_search(&world->breach_search, &request);
        *budget -=
            (walls ? world->breach_search.work : 0) + 2 * walls + world->last_seen_count / 8 + world->capacity / 128;
        for (int32_t i = 0; i < walls; i++) breach_search_mark(&world->breach_search, structure_box(world, rows[i]), 0);
    }
    arena_rewind(&world->scratch, mark);
    return breach;
}

/* ---- Plans ---- */

static Point order_destination(const World *world, int32_t row) {
    return order_goal(unit_order(world, row));
}

static bool plan_is_fresh(const World *world, int32_t row) {
    const Siege *plan = unit_siege(world, row);
    int32_t age = world->counters.tick + 1 - plan->planned_tick;
    if (!plan->planned_tick || (plan->breach && unit_find(world, plan->breach) < 0)) return false;
    return age < SIEGE_REVIEW_TICKS ||
           (age < PLAN_TICKS && plan->planned_tick > world->counters.changed_tick[unit_team(world, row)]);
}

/* The row of the unit whose plan a move group shares, or -1 when it needs a new one. */
static int32_t planner_of(const World *world, const MoveGroup *group) {
    int32_t planner = group->planner ? unit_find(world, group->planner) : -1;
    return planner >= 0 && unit_move_group(world, planner) == group && plan_is_fresh(world, planner) ? planner : -1;
}

static bool can_share_plan(const World *world, int32_t row, int32_t planner) {
    const NavLayer *layer = unit_layer(world, row);
    return planner >= 0 && unit_region(world, row) == unit_region(world, planner) &&
           (unit_breaks_walls(world, planner) || !unit_breaks_walls(world, row)) &&
           (unit_behaves(world, row, BEHAVIOUR_PURSUES) ||
            region_of(layer, order_destination(world, row)) == region_of(layer, order_destination(world, planner)));
}

static void follow_plan(World *world, int32_t row, Siege plan) {
    Siege *siege = unit_siege(world, row);
    if (plan.detours == siege->detours && plan.breach == siege->breach && plan.place == siege->place &&
        (plan.detours || !siege->waits)) {
        siege->planned_tick = plan.planned_tick;
        return;
    }
    *siege =
        (Siege){plan.planned_tick, plan.detours, plan.breach, plan.place, .besieged = siege->besieged || plan.breach};
    if (unit_behaves(world, row, BEHAVIOUR_PURSUES)) EDIT(world, target, row) = unit_order(world, row)->target;
    orders_restart(world, row);
    orders_walk_to(world, row, plan.detours ? siege_place(world, row) : order_destination(world, row));
}

/* Makes a unit's plan its move group's, whose flow field then leads to the detour's end. */
static void lead_group(World *world, int32_t row) {
    MoveGroup *group = unit_move_group(world, row);
    const Siege *plan = unit_siege(world, row);
    if (!group->detours) group->true_goal = group->goal;
    group->planner = world->units.id[row];
    group->detours = plan->detours;
    int32_t goal = plan->detours ? plan->place : group->true_goal;
    if (goal != group->goal)
        move_group_set_goal(world, group, layer_node_centre(unit_layer(world, row), node_unpack((uint32_t)goal)));
}

Point siege_shared_goal(const World *world, int32_t row) {
    const NavLayer *layer = unit_layer(world, row);
    const MoveGroup *group = unit_move_group(world, row);
    Point own = order_destination(world, row);
    if (!group->layer || group->target) return own;
    Point goal = true_goal_of(world, group);
    return region_of(layer, goal) == region_of(layer, own) ? goal : own;
}

static Siege make_plan(World *world, int32_t row, int32_t target, int32_t *budget) {
    const NavLayer *layer = unit_layer(world, row);
    const Siege *old = unit_siege(world, row);
    Point goal = siege_shared_goal(world, row);
    Siege plan = {.planned_tick = world->counters.tick + 1};
    Breach breach = unit_breaks_walls(world, row) && barriers_are_known(world, row, budget)
                        ? find_breach(world, row, goal, target, budget)
                        : (Breach){0};
    if (breach.obstacle) {
        plan.breach = world->units.id[world->units.row_of[breach.obstacle - 1]];
        bool same = plan.breach == old->breach &&
                    region_at(layer, node_unpack((uint32_t)old->place)) == unit_region(world, row) &&
                    octile_distance(node_unpack((uint32_t)old->place), breach.place) < 2 * STRAIGHT_COST;
        plan.place = same ? old->place : (int32_t)node_pack(breach.place);
    } else if (target < 0 && is_shut_off(world, row, goal)) {
        Tile own = unit_node(world, row);
        plan.place = (int32_t)node_pack(layer_node_at(layer, nearest_place(layer, &own, goal)));
    } else {
        return plan;
    }
    plan.detours = true;
    return plan;
}

/* Whether no wall needs breaking: a unit has a straight line to its goal, or can shoot its target from outside. */
static bool way_is_open(const World *world, int32_t row, int32_t target) {
    const NavLayer *layer = unit_layer(world, row);
    Point goal = target >= 0 ? chase_place(world, row, target) : order_destination(world, row);
    if (line_is_clear(layer, unit_at(world, row), goal, LINE_NARROW)) return true;
    if (target < 0) return false;
    Fixed range = unit_weapon(world, row)->range;
    Tile own = unit_node(world, row);
    return unit_plane(world, target) == PLANE_AIR ||
           (range > FIXED_ONE && point_within(nearest_place(layer, &own, unit_at(world, target)),
                                              unit_at(world, target), range + unit_radius(world, target)));
}

/* Whether a unit has stopped on its way to fight another unit, so that the rest of that way can wait. */
static bool is_in_a_skirmish(const World *world, int32_t row) {
    if (!world->units.target[row] || unit_behaves(world, row, BEHAVIOUR_PURSUES)) return false;
    int32_t target = unit_find(world, world->units.target[row]);
    return target >= 0 && unit_plane(world, target) != PLANE_FOOTPRINT;
}

static void review_plan(World *world, int32_t row, int32_t *budget) {
    const Siege *siege = unit_siege(world, row);
    const MoveGroup *group = unit_move_group(world, row);
    int32_t planner = planner_of(world, group);
    bool fights = unit_order_kind(world, row) != ORDER_MOVE;
    if (plan_is_fresh(world, row) && (planner < 0 || unit_siege(world, planner)->planned_tick <= siege->planned_tick))
        return;
    if (!siege->detours && !siege->waits && is_in_a_skirmish(world, row)) return;
    int32_t target = unit_behaves(world, row, BEHAVIOUR_PURSUES) ? orders_ward(world, row) : -1;
    if (target < 0 && unit_behaves(world, row, BEHAVIOUR_PURSUES)) return;
    if (target >= 0) order_set_goal(unit_order(world, row), unit_at(world, target));
    bool shut_off = region_of(unit_layer(world, row), order_destination(world, row)) != unit_region(world, row);

    bool is_clear = !shut_off && (!fights || !barriers_are_known(world, row, budget));
    /* Where its group needs no detour, it matters not whether its own line is straight. */
    bool goes_round =
        !is_clear && planner >= 0 && !unit_siege(world, planner)->detours && can_share_plan(world, row, planner);
    if (!goes_round && (is_clear || (fights && way_is_open(world, row, target)))) {
        /* The survey may be older than the team's map. */
        int32_t as_of =
            is_clear && fights ? world->players[unit_team(world, row)].barrier_tick : world->counters.tick + 1;
        follow_plan(world, row, (Siege){.planned_tick = as_of});
        if (planner < 0 && group->detours) lead_group(world, row);
    } else if (goes_round || can_share_plan(world, row, planner)) {
        follow_plan(world, row, *unit_siege(world, planner));
    } else if (*budget > (shut_off ? 0 : SEARCH_WORK / 2)) {
        *budget -= SIEGE_REVIEW_TICKS;
        follow_plan(world, row, make_plan(world, row, target, budget));
        if (group->layer && (planner < 0 || unit_breaks_walls(world, row) > unit_breaks_walls(world, planner)))
            lead_group(world, row);
    }
}

static void review(World *world, int32_t row, int32_t *budget) {
    Siege *siege = unit_siege(world, row);
    if (unit_move_group(world, row)->walled && unit_order_kind(world, row) == ORDER_ATTACK_MOVE)
        leave_screened_slot(world, row);
    if (unit_bare_layer(world, row)) review_plan(world, row, budget);
    bool swarms = unit_move_group(world, row)->swarms;
    if (siege->detours || siege->waits || swarms) sieges_keep_active(world);
    if (siege->breach && unit_breaks_walls(world, row)) {
        siege->waits = false;
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    } else if (siege->spreads && !swarm_is_pressed(world, row)) {
        siege->spreads = false;
        EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    } else if (!siege->waits && (siege->detours || swarms)) {
        if (siege->breach ? point_within(unit_at(world, row), siege_place(world, row), BYSTANDER_GAP)
                          : swarm_has_arrived(world, row))
            unit_request(world, row, REQUEST_ARRIVED);
    }
}

/* Reviews the units from `first` up to `end` whose turn it is. */
static void review_slots(World *world, int32_t first, int32_t end, int32_t *budget) {
    enum { REVIEWED = 1 << ORDER_MOVE | 1 << ORDER_ATTACK_MOVE | 1 << ORDER_PATROL | 1 << ORDER_ATTACK };
    while (first < end) {
        /* A few at a time, so that their records are fetched side by side. */
        int32_t rows[32];
        int count = 0;
        for (; count < COUNT_OF(rows) &&
               (first = slot_sets_next_block(&world->slot_sets, SLOTS_LIVING, first, end)) < end;
             first += SIEGE_REVIEW_TICKS) {
            int32_t slot = first + world->counters.tick % SIEGE_REVIEW_TICKS;
            int32_t row = slot < end && REVIEWED >> world->order_kinds[slot] & 1 ? world->units.row_of[slot] : -1;
            if (row < 0) continue;
            __builtin_prefetch(&world->sieges[slot]);
            __builtin_prefetch(&world->present_orders[slot]);
            __builtin_prefetch(&world->units.id[row]);
            __builtin_prefetch(&world->units.body[row]);
            __builtin_prefetch(&world->units.move_group[row]);
            __builtin_prefetch(&world->units.behaviour[row]);
            __builtin_prefetch(&world->units.target[row]);
            rows[count++] = row;
        }
        for (int i = 0; i < count; i++)
            if (unit_type(world, rows[i])->speed) review(world, rows[i], budget);
    }
}

void siege_step(World *world) {
    int32_t end = world->capacity;
    if (!sieges_are_active(world)) return;
    int32_t budget = SEARCH_WORK;
    int32_t turns = (end + SIEGE_REVIEW_TICKS - 1) / SIEGE_REVIEW_TICKS;
    /* Each round starts somewhere else, so that the budget does not always run out before the same units. */
    int32_t start =
        SIEGE_REVIEW_TICKS * (int32_t)(random_hash((uint64_t)world->counters.tick) % (uint64_t)int_max(turns, 1));
    review_slots(world, start, end, &budget);
    review_slots(world, 0, start, &budget);
}

bool siege_holds_order(World *world, int32_t row) {
    if (!unit_bare_layer(world, row) || !order_has(unit_order_kind(world, row), ORDER_TRAVELS)) return false;
    Siege *siege = unit_siege(world, row);
    Point goal = order_destination(world, row);
    bool has_goal = !unit_behaves(world, row, BEHAVIOUR_PURSUES | BEHAVIOUR_ESCORTS);
    if (siege->detours || (has_goal && is_shut_off(world, row, goal))) {
        if (!siege->detours) siege->planned_tick = 0;
        siege->waits = true;
        sieges_keep_active(world);
        EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
        unit_steer(world, row, STEER_NONE, unit_at(world, row));
        return true;
    }
    /* A long queue at a gap is no arrival. */
    if (has_goal && siege->besieged && !point_within(unit_at(world, row), goal, 2 * FIXED_ONE) &&
        !point_within(unit_at(world, row), siege_shared_goal(world, row), unit_move_group(world, row)->breadth) &&
        region_of(unit_layer(world, row), goal) == unit_region(world, row)) {
        EDIT_FIELD(world, behaviour, row, BEHAVIOUR_STALL, 0);
        return true;
    }
    /* A way has opened since a search sent the unit to the nearest place. */
    if (!has_goal || point_equal(goal, unit_goal(world, row)) ||
        region_of(unit_layer(world, row), goal) != unit_region(world, row))
        return false;
    orders_restart(world, row);
    return true;
}
