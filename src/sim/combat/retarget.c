#include "sim/combat/retarget.h"

#include "base/random.h"
#include "nav/line.h"
#include "sim/combat/guns.h"
#include "sim/combat/reach.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/pools.h"

#include "sim/kernels/ranking.h"

enum { MAX_CANDIDATES = 12, WORK_OF_A_LINE = 4, NODES_FOR_A_WORK = 16 };

/* The enemies that are worth a closer look, best first. Their order, and so the work, does not depend on the rows'. */
typedef struct Candidates {
    int32_t ranks[MAX_CANDIDATES + 1];
    int32_t count;
    int32_t kernels_rank; /* of the enemy that the target kernel would take */
} Candidates;

typedef bool EnemyFilter(const World *world, int32_t row, int32_t enemy);

static Candidates find_candidates(const World *world, int32_t row, EnemyFilter *filter, int32_t *budget) {
    const UnitTable *units = &world->units;
    int32_t body = units->body[row];
    int team = unit_team(world, row);
    int32_t sought = 1 << team | spared_by(unit_stats(world, row)->hits);
    bool is_picky = unit_stats(world, row)->is_picky;
    Fixed reach = search_reach(units, units->behaviour[row], body);
    Point at = unit_at(world, row);
    Candidates found = {.kernels_rank = NO_ENEMY};
    ScanBox cells = cells_with_enemies(units, at.x, at.z, reach, team);
    for (int band = cells.z0; band <= cells.z1; band++) {
        int32_t end = band_end(units, cells, band);
        *budget -= end - band_first(units, cells, band);
        for (int32_t enemy = band_first(units, cells, band); enemy < end; enemy++) {
            int32_t rank = enemy_rank(units, vec(at.x, at.z), reach, body, sought, enemy);
            if (rank == NO_ENEMY || !units->health[enemy]) continue;
            found.kernels_rank = int_min(found.kernels_rank, rank);
            if ((found.count == MAX_CANDIDATES && rank > found.ranks[found.count - 1]) || !filter(world, row, enemy) ||
                (is_picky && !guns_can_attack(world, row, enemy)))
                continue;
            int32_t place = found.count;
            for (; place && found.ranks[place - 1] > rank; place--) found.ranks[place] = found.ranks[place - 1];
            found.ranks[place] = rank;
            found.count += found.count < MAX_CANDIDATES;
        }
    }
    return found;
}

static int32_t row_of_rank(const World *world, int32_t rank) {
    return world->units.row_of[field_of(rank, ID_SLOT)];
}

static bool can_strike(const World *world, int32_t row, int32_t enemy) {
    return unit_target_info_at(world, row, world->units.id[enemy], extra_range_of(&world->units, row)).in_range &&
           !reach_is_cut_off(world, row, unit_weapon_for(world, row, unit_type(world, enemy)), enemy);
}

bool retarget_is_doomed(const World *world, int32_t row) {
    int32_t left = world->units.health[row];
    for (int pool = 0; pool < world->rules->pool_count; pool++)
        if (world->rules->pools[pool].absorbs_percent) left += pool_value(world, row, pool) / FIXED_ONE;
    return world->incoming[unit_slot_at(world, row)] >= left;
}

static bool is_worth_a_shot(const World *world, int32_t row, int32_t enemy) {
    return !retarget_is_doomed(world, enemy) && can_strike(world, row, enemy);
}

int32_t retarget_from_doomed(const World *world, int32_t row, int32_t *budget) {
    Candidates found = find_candidates(world, row, is_worth_a_shot, budget);
    return found.count ? row_of_rank(world, found.ranks[0]) : -1;
}

/* A quick test, so that a crowd behind a wall does not fill the list of candidates. */
static bool may_get_at(const World *world, int32_t row, int32_t enemy) {
    if (can_strike(world, row, enemy)) return true;
    if (unit_behaves(world, row, BEHAVIOUR_ROOTED)) return false;
    const NavLayer *layer = unit_layer(world, row);
    int32_t region = region_at(layer, layer_node_at(layer, unit_at(world, enemy)));
    return region == NO_REGION || region == unit_region(world, row) ||
           (unit_behaves(world, row, BEHAVIOUR_IDLE) && reach_by_walking_straight(world, row, enemy));
}

static void retarget(World *world, int32_t row, int32_t *budget) {
    Candidates found = find_candidates(world, row, may_get_at, budget);
    bool idle = unit_behaves(world, row, BEHAVIOUR_IDLE);
    ShortWalk walk = {0};
    UnitId target = NO_UNIT;
    bool chosen = false;
    for (int32_t i = 0; i < found.count && !target; i++) {
        int32_t enemy = row_of_rank(world, found.ranks[i]);
        Point place = chase_place(world, row, enemy);
        *budget -= WORK_OF_A_LINE;
        bool direct = can_strike(world, row, enemy) ||
                      line_is_clear(unit_layer(world, row), unit_at(world, row), place, LINE_NARROW) ||
                      (idle && reach_by_walking_straight(world, row, enemy));
        if (!direct && !(idle && short_walk_reaches(&walk, unit_layer(world, row), unit_at(world, row), place)))
            continue;
        target = world->units.id[enemy];
        chosen = !direct || found.ranks[i] != found.kernels_rank;
    }
    *budget -= walk.node_count / NODES_FOR_A_WORK;
    /* With nothing to take, the navigator drops the present target if it must. */
    if (target != world->units.target[row]) EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM;
    if (target) EDIT(world, target, row) = target;
    EDIT(world, move_group, row) = (world->units.move_group[row] & ~TARGET_CHOSEN) | (chosen ? TARGET_CHOSEN : 0);
}

/* Starts at a random one of those that ask, so that none is always past the budget. */
void retarget_some(World *world, const int32_t *slots, int32_t count, int32_t budget) {
    if (!count) return;
    int32_t start = (int32_t)(random_hash((uint64_t)world->units.tick) % (uint64_t)count);
    for (int32_t i = 0; i < count && budget > 0; i++) {
        int32_t row = world->units.row_of[slots[(start + i) % count]];
        if (unit_behaves(world, row, BEHAVIOUR_SEEKS)) retarget(world, row, &budget);
    }
}
