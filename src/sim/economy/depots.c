/* Chooses a worker's depot. Most choices need no search, and a deposit keeps the last choice for all of its crew. */
#include "sim/economy/workplaces.h"

#include "nav/line.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"

/* In a forest the ground changes all the time, so a choice is trusted for a while whatever has changed. */
enum { MAX_CANDIDATES = 16, TRUSTED_TICKS = TICKS_PER_SECOND };

/* The depots that a worker can reach, nearest through the air first. */
typedef struct Candidates {
    int32_t count;
    int32_t rows[MAX_CANDIDATES + 1];
    int64_t distances[MAX_CANDIDATES + 1];
} Candidates;

bool depot_takes_load(const World *world, int32_t depot, const Job *job) {
    return unit_type(world, depot)->accepts >> job->resource & 1 && unit_is_finished(world, depot);
}

/* Lists the depots of a worker's player, once in a tick. */
static const UnitId *list_depots(World *world, int32_t row, int32_t *count) {
    int player = unit_player(world, row);
    UnitId *depots = world->workplaces->depots + world->first_slot[player];
    PlayerSearches *searches = workplaces_searches(world, row);
    if (searches->depot_count < 0) {
        searches->depot_count = 0;
        FOR_TRAITS_IN (slot, world, TRAIT_STRUCTURE, world->first_slot[player], world->first_slot[player + 1]) {
            int32_t depot = world->units.row_of[slot];
            if (unit_type(world, depot)->accepts) depots[searches->depot_count++] = world->units.id[depot];
        }
    }
    *count = searches->depot_count;
    return depots;
}

static void find_candidates(World *world, int32_t row, int32_t most, Candidates *found) {
    int32_t count;
    const UnitId *depots = list_depots(world, row, &count);
    Point at = unit_at(world, row);
    found->count = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t depot = unit_find(world, depots[i]);
        if (depot < 0 || !depot_takes_load(world, depot, unit_job(world, row))) continue;
        TileBox box = structure_box(world, depot);
        int64_t distance = point_distance_squared(box_nearest(box, at), at);
        if ((found->count == most && distance >= found->distances[most - 1]) || !job_can_reach(world, row, box, NULL))
            continue;
        int32_t place = found->count;
        for (; place && found->distances[place - 1] > distance; place--) {
            found->rows[place] = found->rows[place - 1];
            found->distances[place] = found->distances[place - 1];
        }
        found->rows[place] = depot;
        found->distances[place] = distance;
        found->count = int_min(found->count + 1, most);
    }
}

/* A search that ends before it arrives gives the depot that it came closest to. */
static int32_t search_among(World *world, int32_t row, const Candidates *found) {
    WalkSearch *search = &world->workplaces->search;
    const NavLayer *layer = unit_layer(world, row);
    TileBox boxes[MAX_CANDIDATES];
    for (int32_t i = 0; i < found->count; i++) boxes[i] = structure_box(world, found->rows[i]);
    walk_search_start(search, layer, unit_node(world, row), boxes, found->count);
    int32_t best = found->rows[0];
    uint32_t closest = UINT32_MAX;
    Tile node;
    uint32_t cost;
    while (closest && walk_search_next(search, &node, &cost))
        for (int32_t i = 0; i < found->count; i++) {
            uint32_t left = walk_estimate(layer, node, boxes[i]);
            if (left >= closest || !structure_is_level_with(world, boxes[i], unit_type(world, row), node)) continue;
            closest = left;
            best = found->rows[i];
        }
    workplaces_searches(world, row)->nodes_searched += search->touched_count;
    return best;
}

/* The record of the worker's deposit, while it stands there; else NULL. */
static Structure *deposit_beside(const World *world, int32_t row) {
    int32_t deposit = unit_find(world, unit_job(world, row)->home);
    if (deposit < 0 || !type_is_deposit(unit_type(world, deposit))) return NULL;
    Point at = unit_at(world, row);
    return point_within(at, box_nearest(structure_box(world, deposit), at), unit_radius(world, row) + FIXED_ONE)
               ? &world->structures[unit_slot_at(world, deposit)]
               : NULL;
}

/* The depot that was last chosen at a deposit, if it still suits the worker; else CHOICE_NONE. */
static int32_t shared_choice(const World *world, int32_t row, const Structure *shared) {
    int32_t depot = shared->depot ? unit_find(world, shared->depot) : -1;
    return depot >= 0 && unit_player(world, depot) == unit_player(world, row) &&
                   (world->counters.tick < shared->depot_tick + TRUSTED_TICKS ||
                    !depots_changed_since(world, row, shared->depot_tick)) &&
                   depot_takes_load(world, depot, unit_job(world, row)) &&
                   job_can_reach(world, row, structure_box(world, depot), NULL)
               ? depot
               : CHOICE_NONE;
}

static int32_t choose_afresh(World *world, int32_t row, Urgency urgency) {
    Candidates found;
    find_candidates(world, row, 2, &found);
    if (!found.count) return CHOICE_NONE;
    Point place;
    if (found.count == 1 || (job_can_reach(world, row, structure_box(world, found.rows[0]), &place) &&
                             line_is_clear(unit_layer(world, row), unit_at(world, row), place, LINE_NARROW)))
        return found.rows[0];
    if (!workplaces_may_search(world, row, urgency)) return CHOICE_POSTPONED;
    find_candidates(world, row, MAX_CANDIDATES, &found);
    return search_among(world, row, &found);
}

int32_t depots_choose(World *world, int32_t row, Urgency urgency) {
    Structure *shared = deposit_beside(world, row);
    int32_t depot = shared ? shared_choice(world, row, shared) : CHOICE_NONE;
    if (depot >= 0) return depot;
    depot = choose_afresh(world, row, urgency);
    if (shared && depot >= 0) {
        shared->depot = world->units.id[depot];
        shared->depot_tick = world->counters.tick;
    }
    return depot;
}
