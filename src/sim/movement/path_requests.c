/* Shares each tick's budgets for searches and floods among the units that wait for a path. */
#include "sim/movement/movement.h"

#include "nav/patches.h"
#include "sim/movement/pathfinding.h"

enum {
    /* Budgets for one tick: a floor, and a share for each living unit, so that they keep in step with its cost. */
    SEARCH_WORK = 20000,
    FLOOD_PATCHES = 1024,
    UNITS_FOR_A_FLOOD_PATCH = 16,

    /* When routes are dear, the search budget stretches so that every unit could get one in this many ticks, but to no
     * more than this many times its size. */
    RUSH_TICKS = 28,
    MAX_RUSH = 40,

    /* This many budgets are shared among the units that wait, for trying to find their routes whole. */
    WHOLE_ROUTE_BUDGETS = 8,
    LEAST_WHOLE_WORK = 400,
    MOST_WHOLE_WORK = 2 * SEARCH_WORK,

    /* A group gives up its flow field after waiting this long. A large one, whose routes would cost more, waits longer.
     */
    FLOOD_PATIENCE_TICKS = 16,
    UNITS_FOR_A_PATIENT_TICK = 64,
};

/* One tick's serving of one kind of request. */
typedef struct Service {
    Requests request;
    int32_t budget;
    int32_t most_charge; /* the most that one route takes from the budget, short of MAX_RUSH */
    int32_t waiting;     /* units, at the start */
} Service;

/* Finds a unit's route, and returns what that takes from the budget. */
static int32_t route_for(World *world, int32_t row, const Service *service) {
    int32_t whole_work =
        int_clamp(WHOLE_ROUTE_BUDGETS * service->budget / service->waiting, LEAST_WHOLE_WORK, MOST_WHOLE_WORK);
    int32_t work = pathfinding_find_route(world, row, whole_work);
    return int_max(int_min(work, service->most_charge), work / MAX_RUSH);
}

/* Grows a move group's flow field as far as a unit, and returns the work that it took. */
static int32_t flood_for(World *world, int32_t row, int32_t budget) {
    int32_t patch = patches_at(&unit_layer(world, row)->patches, unit_node(world, row));
    MoveGroup *group = unit_move_group(world, row);
    if (!move_group_ready_field(world, group)) return 0;
    int32_t work = move_group_flood(world, group, patch, budget);
    if (work < budget) group->waited = 0;
    return work;
}

/* Serves a player's units, from where its budget last ran out, so that every unit gets its turn. Takes the work from
 * `budget`. True when some are left waiting. */
static bool serve_player(World *world, int player, const Service *service, int32_t *budget) {
    PlayerState *state = &world->players[player];
    Requests request = service->request;
    int32_t *cursor = request == REQUEST_ROUTE ? &state->route_cursor : &state->field_cursor;
    /* An answer kept from the last tick, or from a team with the same layers, would save work that a restored match has
     * to do. */
    world->district_search.layer = NULL;
    int32_t first = world->first_slot[player];
    int32_t starts[2] = {first + *cursor, first};
    int32_t ends[2] = {world->first_slot[player + 1], starts[0]};
    for (int half = 0; half < 2; half++)
        FOR_REQUESTS (slot, world, request, starts[half], ends[half]) {
            if (*budget <= 0) {
                *cursor = slot - first;
                return true;
            }
            int32_t row = world->units.row_of[slot];
            *budget -= request == REQUEST_ROUTE ? route_for(world, row, service) : flood_for(world, row, *budget);
            world->units.requests[slot] &= (Requests)~request;
        }
    return false;
}

/* The players who wait share the budget equally, and then what any of them leaves over. True when some are left
 * waiting. */
static bool serve_all(World *world, Service service) {
    int players[PLAYER_NUMBERS];
    int count = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (!world->alive[player]) continue;
        int32_t before = service.waiting;
        FOR_REQUESTS (slot, world, service.request, world->first_slot[player], world->first_slot[player + 1])
            service.waiting++;
        if (service.waiting > before) players[count++] = player;
    }
    for (int32_t budget = service.budget; count && budget >= count;) {
        int32_t share = budget / count;
        int waiting = 0;
        for (int i = 0; i < count; i++) {
            int32_t left = share;
            if (serve_player(world, players[i], &service, &left)) players[waiting++] = players[i];
            budget -= share - left;
        }
        count = waiting;
    }
    return count;
}

/* Counts a tick against each group that is left waiting for its flood. One that has waited too long gives up its flow
 * field, and its units find routes. */
static void note_unserved_floods(World *world) {
    ArenaMark mark = arena_mark(&world->scratch);
    bool *noted = ARENA_ARRAY(&world->scratch, bool, world->move_group_count);
    FOR_REQUESTS (slot, world, REQUEST_FIELD, 0, world->capacity) {
        MoveGroup *group = unit_move_group(world, world->units.row_of[slot]);
        if (noted[group - world->move_groups]) continue;
        noted[group - world->move_groups] = true;
        if (group->waited < FLOOD_PATIENCE_TICKS + group->count / UNITS_FOR_A_PATIENT_TICK)
            group->waited++;
        else
            move_group_give_up_field(world, group);
    }
    arena_rewind(&world->scratch, mark);
}

void pathfinding_serve(World *world) {
    /* Laying out a formation has used up the share of the units in it. */
    int32_t units = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++)
        units += int_max(world->alive[player] - world->units_ordered[player], 0);
    int32_t work = SEARCH_WORK + units;
    serve_all(world, (Service){REQUEST_ROUTE, work, .most_charge = work / (units / RUSH_TICKS + 1)});
    if (serve_all(world, (Service){REQUEST_FIELD, .budget = FLOOD_PATCHES + units / UNITS_FOR_A_FLOOD_PATCH}))
        note_unserved_floods(world);
}

bool world_awaits_path(const World *world, UnitId id) {
    int32_t row = unit_find(world, id);
    if (row < 0 || unit_steering(world, row) != STEER_GUESS) return false;
    const MoveGroup *group = unit_move_group(world, row);
    if (world->units.behaviour[row] & BEHAVIOUR_WANTS_ROUTE) return true;
    if (world->units.target[row]) return false; /* it began to fight before it needed a path */
    if (!group->field) return true;
    /* A unit also guesses when it steers for the end of its flow field, but then it has its path. */
    Point field_end = layer_node_centre(unit_layer(world, row), node_unpack((uint32_t)group->goal));
    return !point_equal(unit_steer_point(world, row), field_end);
}
