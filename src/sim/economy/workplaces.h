/* Where a gatherer works: the choice of a deposit (deposits.c) and of a depot (depots.c), both by walking distance.
 * Workers share the searches, and each player has a budget of them for a tick (workplaces.c). */
#pragma once

#include "nav/walk_search.h"
#include "sim/for_scripts.h"
#include "sim/units.h"

enum { MAX_NEARBY_DEPOSITS = 64, SURVEYS = 64 };

/* The deposits within a walk of one node, nearest first. */
typedef struct Survey {
    int32_t tick; /* one more than the only tick for which it holds */
    int team;
    const NavLayer *layer;
    Tile start;
    Fixed reach;
    ResourceSet wanted;
    int32_t count;
    UnitId deposits[MAX_NEARBY_DEPOSITS];
    Fixed walks[MAX_NEARBY_DEPOSITS];
} Survey;

/* What one player's workers have worked out in this tick. */
typedef struct PlayerSearches {
    int32_t tick; /* one more than that tick */
    int32_t nodes_searched;
    int32_t depot_count; /* -1 until they are listed */
} PlayerSearches;

/* None of this is state. Only a game with an economy has it. */
struct Workplaces {
    WalkSearch search;
    bool indexed;         /* whether `deposit_at` has been filled, which its first use does */
    UnitId *deposit_at;   /* by tile: the last deposit to have stood there */
    BitGrid centres;      /* the tile under the centre of each of those */
    UnitId *depots;       /* each player's list starts at its first slot */
    BitGrid planned;      /* every tile that has had a plan on it in one tick */
    int32_t planned_tick; /* one more than that tick */
    Survey surveys[SURVEYS];
    PlayerSearches players[PLAYER_NUMBERS];
};

void workplaces_init(World *world);
/* Drops what the set-up has searched, which a match restored before its first tick would not have. */
void workplaces_forget(World *world);
PlayerSearches *workplaces_searches(World *world, int32_t row);

/* Searches that would only improve on a worker's place get half of the budget, so they never hold up one with none. */
typedef enum Urgency { SEARCH_OPTIONAL, SEARCH_NEEDED, SEARCH_AT_ONCE } Urgency;
bool workplaces_may_search(World *world, int32_t row, Urgency urgency);

/* What a choice gives in place of a row. */
enum { CHOICE_NONE = -1, CHOICE_POSTPONED = -2 };

/* Whether the unit `id`, a `type`, is a deposit that a team may gather from. */
static inline bool deposit_is_open_to(const World *world, const UnitType *type, UnitId id, int team) {
    return type_is_deposit(type) && (!type->deposit.is_private || world->teams[world_owner(world, id)] == team);
}

/* Call when a structure is placed. */
void deposits_index(World *world, int32_t row);
/* The best deposit of a `wanted` resource, among those that the worker can walk to from `from`, and that are near
 * `around`. */
int32_t deposits_choose(World *world, int32_t row, ResourceSet wanted, Point from, Point around, Urgency urgency);
/* For a deposit that is shut in by others, as in a forest: the outermost one on the line from it to the worker. */
int32_t deposits_find_edge(World *world, int32_t row, ResourceSet wanted, Point inner);

bool depot_takes_load(const World *world, int32_t depot, const Job *job);
/* The depot that accepts a worker's load with the shortest walk. */
int32_t depots_choose(World *world, int32_t row, Urgency urgency);
/* Whether a worker's map has changed, or a depot has been finished, in or after `tick`. */
static inline bool depots_changed_since(const World *world, int32_t row, int32_t tick) {
    return int_max(world->counters.changed_tick[unit_team(world, row)], world->counters.depot_tick) > int_max(tick, 0);
}
