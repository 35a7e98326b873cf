/* Serves the units that wait for a path, within each tick's budgets: path_requests.c shares those among the players,
 * route_requests.c searches and flood_requests.c floods. A batch is chosen first and then run on the executor's
 * threads, so no result depends on how many there are. */
#pragma once

#include "nav/stretch.h"
#include "sim/units.h"

/* Scratch memory for the searches of one thread. */
struct RouteFinder {
    JumpSearch jump;
    DistrictSearch outline;
    FlowField quick_field; /* only with terrain speeds */
};

void routes_init(World *world);
void floods_init(World *world);

/* The players who wait for one kind of path, and what each has left of its share of the budget. */
typedef struct Shares {
    int count;
    struct Share {
        int player;
        int32_t left;
        bool is_served; /* none of its units waits any more */
    } of[PLAYER_NUMBERS];
} Shares;

/* Works for each player until it is served or has nothing left. */
typedef void ShareSpender(World *world, Shares *shares, void *context);

/* The players share `budget` equally, and then what any of them leaves over. Those who still wait stay in `shares`. */
void shares_spend(World *world, Shares *shares, int32_t budget, ShareSpender *spend, void *context);

/* These serve the players in `shares`, from budgets that grow with `units`. `waiting` counts the units that want a
 * route. */
void routes_serve(World *world, Shares *shares, int32_t units, int32_t waiting);
void floods_serve(World *world, Shares *shares, int32_t units);

/* Loops over a player's slots that have a request, from the one at `cursor` round to the one before it, so that every
 * unit gets its turn. */
#define FOR_REQUESTS_IN_TURN(slot, world, request, player, cursor)                             \
    for (int32_t middle_ = (world)->first_slot[player] + (cursor), lap_ = 0; lap_ < 2; lap_++) \
        FOR_REQUESTS (slot, world, request, lap_ ? (world)->first_slot[player] : middle_,      \
                      lap_ ? middle_ : (world)->first_slot[(player) + 1])
