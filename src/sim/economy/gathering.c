/* Resource gathering: workers mine deposits, and carry their loads to the nearest depot. */
#include "sim/economy/economy.h"

#include "sim/cells.h"
#include "sim/combat/combat.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/orders.h"
#include "sim/vision/vision.h"

enum { CLUSTER_REACH = 14 * FIXED_ONE, WALK_TO_AVOID_A_WORKER = 4 * FIXED_ONE, PATIENCE_TICKS = 16 };

typedef struct DepositChoice {
    Point around;
    ResourceSet wanted;
    int team;
    int32_t row;
    int64_t rank;
} DepositChoice;

/* Ranks a deposit. Those with room for another worker come first, then the least crowded, and then the nearest. */
static void consider_deposit(World *world, int32_t row, void *context) {
    DepositChoice *choice = context;
    const UnitType *type = unit_type(world, row);
    if (!type_is_deposit(type) || !(choice->wanted >> type->deposit.resource & 1) || !world->units.health[row] ||
        !unit_is_seen_by(world, row, choice->team) || !point_within(unit_at(world, row), choice->around, CLUSTER_REACH))
        return;
    int32_t assigned = int_min(world->structures[unit_slot_at(world, row)].assigned, 1000);
    int64_t crowding = assigned < type->deposit.crew ? 0 : 16 * assigned / type->deposit.crew;
    int64_t walk = point_distance(unit_at(world, row), choice->around) + assigned * WALK_TO_AVOID_A_WORKER;
    int64_t rank = crowding << 44 | walk << 20 | unit_slot_at(world, row);
    if (rank >= choice->rank) return;
    choice->rank = rank;
    choice->row = row;
}

/* The row of the best deposit of a `wanted` resource near `around`, or -1. */
static int32_t best_deposit(World *world, int32_t row, ResourceSet wanted, Point around) {
    DepositChoice choice = {around, wanted, unit_team(world, row), -1, INT64_MAX};
    cells_visit(world, around, CLUSTER_REACH, consider_deposit, &choice);
    return choice.row;
}

static void count_assigned(World *world, UnitId deposit, int sign) {
    if (unit_find(world, deposit) < 0) return;
    int32_t *assigned = &world->structures[unit_slot(deposit)].assigned;
    *assigned = int_max(*assigned + sign, 0);
}

static UnitOrder order_to_gather(UnitId deposit, int32_t type, Point at) {
    return (UnitOrder){.kind = ORDER_GATHER, .goal_x = at.x, .goal_z = at.z, .target = deposit, .subject = type};
}

static UnitOrder order_for_row(const World *world, int32_t deposit) {
    return order_to_gather(world->units.id[deposit], unit_type_index(world, deposit), unit_at(world, deposit));
}

static Verdict assign(World *world, int32_t row, UnitOrder order, bool append) {
    count_assigned(world, order.target, 1);
    return job_give(world, row, order, append);
}

/* The deposit `id`, if the worker's team knows of it and the worker can gather it; else NULL. */
static const LastSeen *known_deposit(const World *world, int32_t row, UnitId id) {
    const LastSeen *memory = id ? last_seen_find(world, unit_team(world, row), id) : NULL;
    const UnitType *type = memory ? &world->rules->types[memory->type] : NULL;
    return type && type_is_deposit(type) && unit_type(world, row)->gathers >> type->deposit.resource & 1 ? memory
                                                                                                         : NULL;
}

bool gathering_send(World *world, int32_t row, UnitId deposit, Point around, bool append) {
    const LastSeen *known = known_deposit(world, row, deposit);
    ResourceSet wanted =
        known ? 1U << world->rules->types[known->type].deposit.resource : unit_type(world, row)->gathers;
    if (known) around = (Point){known->x, known->z};
    int32_t best = wanted ? best_deposit(world, row, wanted, around) : -1;
    if (best < 0 && !known) return false;
    UnitOrder order = best < 0 ? order_to_gather(known->id, known->type, around) : order_for_row(world, best);
    return !assign(world, row, order, append).refusal;
}

static bool takes_load(const World *world, int32_t depot, const Job *job) {
    return unit_type(world, depot)->accepts >> job->resource & 1 && unit_is_finished(world, depot);
}

/* Sends loaded workers to a depot. A worker with no deposit to go back to stops there. */
static Verdict return_loads(World *world, int32_t depot, CommandUnits named) {
    bool any = false;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        Job *job = unit_job(world, row);
        if (!job->load || !takes_load(world, depot, job)) continue;
        any = true;
        if (unit_order_kind(world, row) != ORDER_GATHER &&
            !gathering_send(world, row, job->home, unit_at(world, depot), false))
            job_give(world, row, order_for_row(world, depot), false);
        job->depot = world->units.id[depot];
        job_set_phase(job, JOB_SETS_OUT);
    }
    return (Verdict){any ? REFUSAL_NONE : REFUSAL_UNABLE, 0};
}

Verdict gathering_command(World *world, const Command *command, CommandUnits named) {
    int32_t depot = unit_find(world, command->target);
    if (depot >= 0 && unit_player(world, depot) == command->player && unit_type(world, depot)->accepts)
        return return_loads(world, depot, named);
    const LastSeen *memory = last_seen_find(world, world->teams[command->player], command->target);
    if (!memory || !type_is_deposit(&world->rules->types[memory->type])) return (Verdict){REFUSAL_NO_TARGET, 0};

    int32_t count = 0;
    for (int32_t i = 0; i < named.count; i++)
        if (known_deposit(world, named.rows[i], command->target)) named.rows[count++] = named.rows[i];
    for (int32_t i = 0; i < count && !command->append; i++)
        if (unit_order_kind(world, named.rows[i]) == ORDER_GATHER)
            count_assigned(world, unit_order(world, named.rows[i])->target, -1);
    Point at = {memory->x, memory->z};
    if (count == 1) return assign(world, named.rows[0], order_to_gather(memory->id, memory->type, at), command->append);
    bool all_fit = true;
    for (int32_t i = 0; i < count; i++)
        all_fit &= gathering_send(world, named.rows[i], memory->id, at, command->append);
    return (Verdict){!count ? REFUSAL_UNABLE : all_fit ? REFUSAL_NONE : REFUSAL_QUEUE_FULL, 0};
}

void gathering_count_crews(World *world) {
    FOR_TRAITS(slot, world, TRAIT_STRUCTURE) world->structures[slot].assigned = world->structures[slot].busy = 0;
    FOR_TRAITS(slot, world, TRAIT_WORKER) {
        const Job *job = &world->jobs[slot];
        const UnitOrder *order = &world->present_orders[slot];
        int32_t deposit = order->kind == ORDER_GATHER ? unit_find(world, order->target) : -1;
        if (deposit < 0 || unit_plane(world, deposit) != PLANE_FOOTPRINT) continue;
        world->structures[unit_slot(order->target)].assigned++;
        world->structures[unit_slot(order->target)].busy += job->phase == JOB_WORKS;
    }
}

/* The row of the nearest depot that accepts a worker's load, or -1. */
static int32_t nearest_depot(const World *world, int32_t row) {
    int player = unit_player(world, row);
    int32_t best = -1;
    int64_t nearest = INT64_MAX;
    FOR_TRAITS_IN(slot, world, TRAIT_STRUCTURE, world->first_slot[player], world->first_slot[player + 1]) {
        int32_t depot = world->units.row_of[slot];
        int64_t distance = point_distance_squared(unit_at(world, depot), unit_at(world, row));
        if (distance >= nearest || !takes_load(world, depot, unit_job(world, row))) continue;
        nearest = distance;
        best = depot;
    }
    return best;
}

static void deliver(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    int32_t depot = unit_find(world, job->depot);
    if (depot < 0 || !takes_load(world, depot, job)) {
        depot = nearest_depot(world, row);
        if (depot < 0) {
            job_give_up(world, row, (Verdict){REFUSAL_NO_DEPOT, 0});
            return;
        }
        job->depot = world->units.id[depot];
        job_set_phase(job, JOB_SETS_OUT);
    }
    if (!job_reach_box(world, row, structure_box(world, depot))) return;
    player_receive(world, unit_player(world, row), job->resource, job->load);
    job->load = job->depot = 0;
    job_set_phase(job, JOB_SETS_OUT);
    /* Gathering never ends, so this is where an order that waits behind it starts. */
    if (unit_order(world, row)->next || !type_is_deposit(&world->rules->types[unit_order(world, row)->subject]))
        orders_finish(world, row);
}

/* Moves a worker to the best nearby deposit of the same resource, which may be its own. False when there is none. */
static bool switch_deposit(World *world, int32_t row) {
    UnitOrder *order = unit_order(world, row);
    count_assigned(world, order->target, -1);
    int32_t best =
        best_deposit(world, row, 1U << world->rules->types[order->subject].deposit.resource, order_goal(order));
    if (best < 0) return false;
    count_assigned(world, world->units.id[best], 1);
    if (world->units.id[best] == order->target) return true;
    order->target = world->units.id[best];
    order->subject = unit_type_index(world, best);
    order_set_goal(order, unit_at(world, best));
    job_begin(world, row);
    return true;
}

static void take_load(World *world, int32_t row, int32_t deposit) {
    Job *job = unit_job(world, row);
    Structure *structure = &world->structures[unit_slot_at(world, deposit)];
    job->resource = unit_type(world, deposit)->deposit.resource;
    job->load = int_min(unit_type(world, deposit)->deposit.load, structure->amount);
    structure->amount -= job->load;
    structure->busy--;
    job_set_phase(job, JOB_SETS_OUT);
    if (!structure->amount) health_mark_dead(world, deposit);
}

static void mine(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    const UnitOrder *order = unit_order(world, row);
    const UnitType *type = &world->rules->types[order->subject];
    TileBox box = site_box(type, order_goal(order));
    int32_t deposit = unit_find(world, order->target);
    /* A worker learns that a deposit is spent only when its team sees the place. */
    if (deposit < 0 && vision_sees_box(world, unit_team(world, row), box)) {
        if (!switch_deposit(world, row)) orders_finish(world, row);
        return;
    }
    job->home = order->target;
    if (!job_reach_box(world, row, box) || deposit < 0 || unit_type(world, deposit) != type) return;
    Structure *structure = &world->structures[unit_slot(order->target)];
    if (job->phase == JOB_WORKS) {
        if (job->ticks >= type->deposit.ticks) take_load(world, row, deposit);
    } else if (structure->busy < type->deposit.crew) {
        structure->busy++;
        job_set_phase(job, JOB_WORKS);
    } else if (job->ticks % PATIENCE_TICKS == 0) {
        switch_deposit(world, row);
    }
}

void gathering_step(World *world, int32_t row) {
    if (unit_job(world, row)->load)
        deliver(world, row);
    else
        mine(world, row);
}
