/* Resource gathering: workers mine deposits, and carry their loads to the nearest depot. */
#include "sim/economy/economy.h"

#include "base/random.h"
#include "sim/combat/combat.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/economy/workplaces.h"
#include "sim/mechanics/stats.h"
#include "sim/orders.h"
#include "sim/vision/vision.h"

/* How often a worker that waits looks for a better place, and one that carries a load for a better depot. */
enum { PATIENCE_TICKS = 16, RETHINK_TICKS = 32 };
/* A deposit is crowded with more workers than this, and this many for each of its crew. */
enum { SPARE_GATHERERS = 16, GATHERERS_FOR_A_PLACE = 4 };
_Static_assert(RETHINK_TICKS % WHEEL_TICKS == 0 && PATIENCE_TICKS % WHEEL_TICKS == 0,
               "a worker must not rest when it is to rethink");

static void count_assigned(World *world, UnitId deposit, int sign) {
    if (unit_find(world, deposit) < 0) return;
    int32_t *assigned = &world->structures[unit_slot(deposit)].assigned;
    *assigned = int_clamp(*assigned + sign, 0, 2 * MAX_UNITS);
}

static UnitOrder order_to_gather(UnitId deposit, int32_t type, Point at, bool turned) {
    return (UnitOrder){
        .kind = ORDER_GATHER, .goal_x = at.x, .goal_z = at.z, .target = deposit, .subject = type, .turned = turned};
}

static UnitOrder order_for_row(const World *world, int32_t deposit) {
    return order_to_gather(world->units.id[deposit], unit_type_index(world, deposit), unit_at(world, deposit),
                           unit_is_turned(world, deposit));
}

static Verdict assign(World *world, int32_t row, UnitOrder order, bool append) {
    count_assigned(world, order.target, 1);
    return job_give(world, row, order, append);
}

static ResourceSet resource_of(const World *world, const UnitOrder *order) {
    return 1U << world->rules->types[order->subject].deposit.resource;
}

/* Makes the order to gather from `id`. False unless that is a deposit of which the team knows. */
static bool order_for_known(const World *world, int team, UnitId id, UnitOrder *order) {
    int32_t row = unit_find(world, id);
    if (row >= 0 && unit_is_seen_by(world, row, team)) {
        *order = order_for_row(world, row);
    } else {
        const LastSeen *memory = id ? last_seen_find(world, team, id) : NULL;
        if (!memory) return false;
        *order = order_to_gather(id, memory->type, (Point){memory->x, memory->z}, memory->turned);
    }
    return deposit_is_open_to(world, &world->rules->types[order->subject], id, team);
}

/* Finds the worker's place at an order's deposit. An order for one deep in a forest is first moved to the edge. */
static bool find_place(World *world, int32_t row, UnitOrder *order, Point *place) {
    if (job_can_reach(world, row, order_box(world, order), place)) return true;
    int32_t edge = deposits_find_edge(world, row, resource_of(world, order), order_goal(order));
    if (edge < 0) return false;
    *order = order_for_row(world, edge);
    /* The edge may be in a gap too narrow for the worker, with better deposits beside it. */
    Tile within = unit_node(world, row);
    return job_can_reach(world, row, order_box(world, order), place) ||
           formation_slot_nearest(unit_layer(world, row), &within, unit_radius(world, row), order_goal(order), place);
}

/* Sends a worker to an order's deposit or, if it `spreads`, to the best one around that. */
static Verdict send_to(World *world, int32_t row, UnitOrder order, bool spreads, bool append) {
    Point place;
    bool reachable = find_place(world, row, &order, &place);
    /* The way may open before a queued order's turn. */
    if (!reachable && !append) return (Verdict){REFUSAL_NO_WAY, 0};
    int32_t best = reachable && spreads ? deposits_choose(world, row, resource_of(world, &order), place,
                                                          order_goal(&order), SEARCH_AT_ONCE)
                                        : CHOICE_NONE;
    return assign(world, row, best < 0 ? order : order_for_row(world, best), append);
}

bool gathering_send(World *world, int32_t row, UnitId deposit, Point around, bool append) {
    ResourceSet gathers = unit_type(world, row)->gathers;
    UnitOrder order;
    if (order_for_known(world, unit_team(world, row), deposit, &order) && gathers & resource_of(world, &order))
        return !send_to(world, row, order, true, append).refusal;
    Tile within = unit_node(world, row);
    Point from;
    if (!gathers || !formation_slot_nearest(unit_layer(world, row), &within, unit_radius(world, row), around, &from))
        return false;
    /* A worker beside the building at `around` searches from there, since the nearest ground may be below a cliff. */
    if (point_within(unit_at(world, row), around, point_distance(from, around) + 2 * FIXED_ONE))
        from = unit_at(world, row);
    int32_t best = deposits_choose(world, row, gathers, from, around, SEARCH_AT_ONCE);
    return best >= 0 && !assign(world, row, order_for_row(world, best), append).refusal;
}

/* Sends a loaded worker to a depot, and from there back to its deposit if it has one. */
static void send_to_depot(World *world, int32_t row, int32_t depot) {
    Job *job = unit_job(world, row);
    if (unit_order_kind(world, row) != ORDER_GATHER &&
        !gathering_send(world, row, job->home, unit_at(world, job->home ? row : depot), false))
        job_give(world, row, order_for_row(world, depot), false);
    job->depot = world->units.id[depot];
    job_set_out_again(world, row);
}

static Verdict return_loads(World *world, int32_t depot, CommandUnits named) {
    Refusal refusal = REFUSAL_UNABLE;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        Job *job = unit_job(world, row);
        if (!job->load || !depot_takes_load(world, depot, job)) continue;
        if (job_can_reach(world, row, structure_box(world, depot), NULL)) {
            send_to_depot(world, row, depot);
            job->depot_is_ordered = true;
            refusal = REFUSAL_NONE;
        } else if (refusal) {
            refusal = REFUSAL_NO_WAY;
        }
    }
    return (Verdict){refusal, 0};
}

Verdict gathering_command(World *world, const Command *command, CommandUnits named) {
    int32_t depot = unit_find(world, command->target);
    if (depot >= 0 && unit_player(world, depot) == command->player && unit_type(world, depot)->accepts)
        return return_loads(world, depot, named);
    UnitOrder order;
    if (!order_for_known(world, world->teams[command->player], command->target, &order))
        return (Verdict){REFUSAL_NO_TARGET, 0};

    int32_t count = 0;
    for (int32_t i = 0; i < named.count; i++)
        if (unit_type(world, named.rows[i])->gathers & resource_of(world, &order)) named.rows[count++] = named.rows[i];
    for (int32_t i = 0; i < count && !command->append; i++)
        if (unit_order_kind(world, named.rows[i]) == ORDER_GATHER)
            count_assigned(world, unit_order(world, named.rows[i])->target, -1);
    Verdict verdict = {count ? REFUSAL_NONE : REFUSAL_UNABLE, 0};
    for (int32_t i = 0; i < count; i++) {
        Verdict own = send_to(world, named.rows[i], order, count > 1, command->append);
        if (own.refusal) verdict = own;
    }
    return verdict;
}

void gathering_count_crews(World *world) {
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) world->structures[slot].assigned = world->structures[slot].busy = 0;
    FOR_TRAITS (slot, world, TRAIT_WORKER) {
        const Job *job = &world->jobs[slot];
        const UnitOrder *order = &world->present_orders[slot];
        int32_t deposit = order->kind == ORDER_GATHER ? unit_find(world, order->target) : -1;
        if (deposit < 0 || unit_plane(world, deposit) != PLANE_FOOTPRINT) continue;
        world->structures[unit_slot(order->target)].assigned++;
        world->structures[unit_slot(order->target)].busy += job->phase == JOB_WORKS;
    }
}

/* A worker with no depot falls idle, so that its player notices. */
static void wait_for_depot(World *world, int32_t row) {
    UnitId deposit = unit_order(world, row)->target;
    job_give_up(world, row, (Verdict){REFUSAL_NO_DEPOT, 0});
    if (unit_order_kind(world, row) != ORDER_IDLE) return;
    unit_job(world, row)->home = deposit;
    unit_job(world, row)->awaits_depot = true;
}

void gathering_resume(World *world, int32_t row) {
    if ((world->counters.tick + unit_slot_at(world, row)) % PATIENCE_TICKS) return;
    int32_t depot = depots_choose(world, row, SEARCH_NEEDED);
    if (depot >= 0) send_to_depot(world, row, depot);
}

/* The row of the depot for a worker's load: the one that it has, unless that is lost or things have changed. */
static int32_t update_depot(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    int32_t depot = unit_find(world, job->depot);
    bool rethinks = (world->counters.tick + unit_slot_at(world, row)) % RETHINK_TICKS == 0 &&
                    depots_changed_since(world, row, world->counters.tick - RETHINK_TICKS);
    bool usable =
        depot >= 0 && depot_takes_load(world, depot, job) &&
        ((job_is_walking(world, row) && !rethinks) || job_can_reach(world, row, structure_box(world, depot), NULL));
    if (usable && (!rethinks || job->depot_is_ordered)) return depot;
    int32_t best = depots_choose(world, row, usable ? SEARCH_OPTIONAL : SEARCH_NEEDED);
    if (usable && (best < 0 || best == depot)) return depot;
    job->depot = best < 0 ? NO_UNIT : world->units.id[best];
    job->depot_is_ordered = job->tries = 0;
    job_set_phase(job, JOB_SETS_OUT);
    return best;
}

static void deliver(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    int32_t depot = update_depot(world, row);
    if (depot == CHOICE_NONE) wait_for_depot(world, row);
    if (depot < 0 || !job_reach_box(world, row, structure_box(world, depot))) return;
    player_receive(world, unit_player(world, row), job->resource, job->load);
    job->load = job->depot = job->depot_is_ordered = 0;
    job_set_phase(job, JOB_SETS_OUT);
    /* Gathering never ends, so this is where an order that waits behind it starts. */
    if (unit_order(world, row)->next || !type_is_deposit(&world->rules->types[unit_order(world, row)->subject]))
        orders_finish(world, row);
}

/* Moves a worker to the best nearby deposit of the same resource, which may be its own, and gives the choice. */
static int32_t switch_deposit(World *world, int32_t row, Urgency urgency) {
    UnitOrder *order = unit_order(world, row);
    UnitOrder near = *order;
    Point from = unit_at(world, row);
    if (unit_job(world, row)->phase < JOB_WAITS) find_place(world, row, &near, &from);
    count_assigned(world, order->target, -1);
    int32_t best = deposits_choose(world, row, resource_of(world, order), from, order_goal(&near), urgency);
    /* The edge of a forest may be in the fog, where no choice is made. */
    if (best == CHOICE_NONE && near.target != order->target && job_can_reach(world, row, order_box(world, &near), NULL))
        best = unit_find(world, near.target);
    count_assigned(world, best < 0 ? order->target : world->units.id[best], 1);
    if (best < 0 || world->units.id[best] == order->target) return best;
    order->target = world->units.id[best];
    order->subject = unit_type_index(world, best);
    order->turned = unit_is_turned(world, best);
    order_set_goal(order, unit_at(world, best));
    job_begin(world, row);
    return best;
}

/* The workers that wait at one deposit look round in the same tick, so that they share a search. That tick moves
 * about, so that the budget does not always run out at the same deposits. */
static bool looks_round(const World *world, int32_t row) {
    uint64_t round = (uint64_t)(world->counters.tick / PATIENCE_TICKS);
    uint64_t dice = random_hash(round << 32 | (uint32_t)unit_order(world, row)->target);
    return !unit_job(world, row)->ticks || (int32_t)(dice % PATIENCE_TICKS) == world->counters.tick % PATIENCE_TICKS;
}

static void take_load(World *world, int32_t row, int32_t deposit) {
    Job *job = unit_job(world, row);
    Structure *structure = &world->structures[unit_slot_at(world, deposit)];
    job->resource = unit_type(world, deposit)->deposit.resource;
    job->load =
        int_min(unit_stat(world, row, STAT_LOAD, NULL, unit_type(world, deposit)->deposit.load, 1, RULES_MAX_HEALTH),
                structure->amount);
    structure->amount -= job->load;
    structure->busy--;
    job_set_phase(job, JOB_SETS_OUT);
    if (!structure->amount) health_mark_dead(world, deposit);
}

/* Whether a worker that is new to a crowded deposit keeps away from it for now, at a place of its own. Gatherers pass
 * through each other, so they would all stand on one spot. Some go straight in, and then more while the crew is short,
 * at twice the rate at which it mines loads. */
static bool stands_back(World *world, int32_t row, int32_t deposit) {
    Job *job = unit_job(world, row);
    UnitId id = world->units.id[deposit];
    const Structure *structure = &world->structures[unit_slot(id)];
    const UnitType *type = unit_type(world, deposit);
    int32_t room = SPARE_GATHERERS + GATHERERS_FOR_A_PLACE * type->deposit.crew;
    if (job->home == id || structure->assigned <= room || !unit_type(world, row)->speed) return false;
    uint64_t dice = random_hash(world->seed + ((uint64_t)world->counters.tick << 32) + (uint32_t)world->units.id[row]);
    int64_t lot =
        (int64_t)(random_hash(dice) % ((uint64_t)structure->assigned * (uint64_t)int_max(type->deposit.ticks, 1)));
    if (job->phase == JOB_SETS_OUT) {
        Fixed side = int_sqrt(structure->assigned) * 3 * formation_spacing(unit_radius(world, row));
        Tile within = unit_node(world, row);
        Point place = point_add(unit_at(world, deposit), random_offset(dice, side));
        if (lot < (int64_t)room * type->deposit.ticks ||
            !formation_slot_nearest(unit_layer(world, row), &within, unit_radius(world, row), place, &place))
            return false;
        job_set_phase(job, JOB_WALKS);
        orders_walk_to(world, row, place);
    } else if (structure->busy < type->deposit.crew && lot < 2LL * WHEEL_TICKS * type->deposit.crew) {
        return false;
    }
    job_rest(world, row, WHEEL_TICKS);
    return true;
}

static void mine(World *world, int32_t row) {
    Job *job = unit_job(world, row);
    const UnitOrder *order = unit_order(world, row);
    const UnitType *type = &world->rules->types[order->subject];
    TileBox box = order_box(world, order);
    int32_t deposit = unit_find(world, order->target);
    if (deposit >= 0 && unit_type(world, deposit) != type) deposit = -1;
    /* A worker learns that a deposit is spent only when its team sees the place. */
    if (deposit < 0 && vision_sees_box(world, unit_team(world, row), box)) {
        if (switch_deposit(world, row, SEARCH_NEEDED) == CHOICE_NONE) orders_finish(world, row);
        return;
    }
    if (job->phase < JOB_WAITS && deposit >= 0 && stands_back(world, row, deposit)) return;
    if (job->phase == JOB_WALKS && job->home != order->target) job_set_phase(job, JOB_SETS_OUT);
    if (job->phase < JOB_WAITS && !job_is_walking(world, row) && !job_can_reach(world, row, box, NULL)) {
        if (switch_deposit(world, row, SEARCH_NEEDED) == CHOICE_NONE)
            job_give_up(world, row, (Verdict){REFUSAL_NO_WAY, 0});
        return;
    }
    job->home = order->target;
    if (!job_reach_box(world, row, box) || deposit < 0 || !unit_is_finished(world, deposit)) return;
    Structure *structure = &world->structures[unit_slot(order->target)];
    if (job->phase == JOB_WORKS) {
        int32_t rate = unit_rate(world, row, (Stat)(STAT_GATHER_RATE + type->deposit.resource), NULL);
        if (job->ticks * rate >= type->deposit.ticks * 100)
            take_load(world, row, deposit);
        else
            job_rest(world, row, (type->deposit.ticks * 100 - 1) / int_max(rate, 1) - job->ticks);
    } else if (structure->busy < type->deposit.crew) {
        structure->busy++;
        job_set_phase(job, JOB_WORKS);
    } else if (looks_round(world, row)) {
        switch_deposit(world, row, SEARCH_OPTIONAL);
    }
}

/* Whether a worker stands in the queue at a deposit, and has no cause to look round. A spent deposit has no crew. */
static bool keeps_waiting(const World *world, int32_t row) {
    const UnitOrder *order = unit_order(world, row);
    return unit_job(world, row)->phase == JOB_WAITS &&
           world->structures[unit_slot(order->target)].busy >=
               int_max(world->rules->types[order->subject].deposit.crew, 1) &&
           !looks_round(world, row);
}

void gathering_step(World *world, int32_t row) {
    if (unit_job(world, row)->load)
        deliver(world, row);
    else if (!keeps_waiting(world, row))
        mine(world, row);
}
