#include "sim/movement/path_requests.h"

#include "sim/movement/movement.h"

void shares_spend(World *world, Shares *shares, int32_t budget, ShareSpender *spend, void *context) {
    while (shares->count && budget >= shares->count) {
        int32_t equal = budget / shares->count;
        for (int i = 0; i < shares->count; i++) shares->of[i].left = equal;
        spend(world, shares, context);
        int waiting = 0;
        for (int i = 0; i < shares->count; i++) {
            budget -= equal - shares->of[i].left;
            if (!shares->of[i].is_served) shares->of[waiting++] = shares->of[i];
        }
        shares->count = waiting;
    }
}

void pathfinding_serve(World *world) {
    Shares routes = {0};
    Shares floods = {0};
    int32_t routes_wanted = 0;
    int32_t units = 0;
    for (int player = 0; player < PLAYER_NUMBERS; player++) {
        if (!world->alive[player]) continue;
        /* Laying out a formation has used up the share of the units in it. */
        units += int_max(world->alive[player] - world->units_ordered[player], 0);
        Requests wanted = 0;
        FOR_REQUESTS (slot, world, (Requests)(REQUEST_ROUTE | (REQUEST_FIELD & ~wanted)), world->first_slot[player],
                      world->first_slot[player + 1]) {
            wanted |= world->units.requests[slot];
            routes_wanted += (world->units.requests[slot] & REQUEST_ROUTE) != 0;
        }
        if (wanted & REQUEST_ROUTE) routes.of[routes.count++].player = player;
        if (wanted & REQUEST_FIELD) floods.of[floods.count++].player = player;
    }
    if (routes.count) routes_serve(world, &routes, units, routes_wanted);
    if (floods.count) floods_serve(world, &floods, units);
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
