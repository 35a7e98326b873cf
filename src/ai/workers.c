/* Keeps workers gathering what is needed, repairing damage, and out of danger. */
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/reach.h"

enum { REBALANCE_TICKS = 2 * SECOND, MILITIA_REACH = 7 * FIXED_ONE, NO_RESOURCE = -1 };

/* The workers and the need for each resource, over all the player's fields. */
typedef struct Workforce {
    int64_t need[RULES_MAX_RESOURCES];
    int32_t workers[RULES_MAX_RESOURCES];
    ResourceSet served, accepted;
} Workforce;

/* Need follows spending and saving, and falls as stock piles up. */
static Workforce assess(const Ai *ai) {
    Workforce workforce = {0};
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        int64_t appetite = ai->memory.appetite[resource] + 2 * ai->memory.saving[resource] + 1;
        workforce.need[resource] =
            appetite * (appetite * FIXED_ONE / (appetite + 4LL * ai->view->economy.stock[resource]));
        for (const FieldState *state = ai->field_states; state < ai->field_states + ai->memory.field_count; state++) {
            workforce.workers[resource] += state->workers[resource];
            if (state->capacity[resource]) workforce.served |= state->served & 1U << resource;
        }
    }
    FOR_UNITS(building, ai->census.buildings) {
        if (!building->unbuilt) workforce.accepted |= ai_type_of(ai, building)->accepts;
    }
    return workforce;
}

typedef struct GatherJob {
    int32_t field, resource;
    bool crowded; /* or else far from any depot */
} GatherJob;

/* Picks the nearest field with room; failing that a crowded one; and failing that one with no depot. */
static GatherJob job_for(const Ai *ai, const Workforce *workforce, int32_t resource, Point from) {
    enum { CROWDING_TILES = 1000, HAULING_TILES = 100000 };
    GatherJob job = {NO_FIELD, resource, true};
    int32_t lowest = INT32_MAX;
    for (int32_t field = 0; field < ai->memory.field_count; field++) {
        const FieldState *state = &ai->field_states[field];
        Point centre = ai->memory.fields[field].centre;
        bool served = state->served >> resource & 1;
        if (!state->capacity[resource] || (!served && (state->taken || lowest <= HAULING_TILES))) continue;
        int32_t excess = int_clamp(state->workers[resource] + 1 - state->capacity[resource], 0, 1000);
        int32_t cost = CROWDING_TILES * excess + (served ? point_distance(from, centre) / FIXED_ONE
                                                         : HAULING_TILES + walk_distance_at(&ai->ground, centre));
        if (cost >= lowest || influence_is_unsafe(ai, centre)) continue;
        lowest = cost;
        job.field = field;
        job.crowded = excess || (!served && workforce->served >> resource & 1);
    }
    return job;
}

/* The value of one more worker on a resource. */
static int64_t worker_value(const Workforce *workforce, int32_t resource) {
    return workforce->need[resource] / (workforce->workers[resource] + 1);
}

static GatherJob best_job(const Ai *ai, const Workforce *workforce, const ViewUnit *worker) {
    GatherJob best = {NO_FIELD, NO_RESOURCE, true};
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        if (!((ai_type_of(ai, worker)->gathers & workforce->accepted) >> resource & 1)) continue;
        GatherJob job = job_for(ai, workforce, resource, worker->at);
        if (job.field == NO_FIELD) continue;
        if (best.field == NO_FIELD || job.crowded < best.crowded ||
            (job.crowded == best.crowded && worker_value(workforce, resource) > worker_value(workforce, best.resource)))
            best = job;
    }
    return best;
}

static void assign(Ai *ai, Workforce *workforce, const ViewUnit *worker, GatherJob job) {
    FieldState *state = &ai->field_states[job.field];
    state->workers[job.resource]++;
    workforce->workers[job.resource]++;
    assignment_of(ai, worker)->tick = ai->now;
    ai_command_one(ai, worker->id, (Command){.kind = COMMAND_GATHER, .target = state->deposit[job.resource]->id});
}

/* False for a worker that was given an order in the last `ticks`, which it may have been unable to carry out. */
static bool is_free(const Ai *ai, const ViewUnit *worker, int32_t ticks) {
    int32_t told = assignment_of(ai, worker)->tick;
    return !told || ai->now - told >= ticks;
}

static void employ_idle(Ai *ai, Workforce *workforce) {
    FOR_UNITS(worker, ai->census.workers) {
        bool strayed = worker->order == ORDER_ATTACK_MOVE && !ai_is_invaded(ai);
        if ((worker->order != ORDER_IDLE && !strayed) || !is_free(ai, worker, 2 * SECOND)) continue;
        if (fishing_is_boat(ai, ai_type_of(ai, worker))) {
            fishing_employ(ai, worker);
            continue;
        }
        if (reach_is_abroad(ai, worker)) continue;
        GatherJob job = best_job(ai, workforce, worker);
        if (job.field != NO_FIELD) assign(ai, workforce, worker, job);
    }
}

/* Moves the workers who are in danger or in a crowd, and one from the resource that is needed least. */
static void rebalance(Ai *ai, Workforce *workforce) {
    bool traded = false;
    FOR_UNITS(worker, ai->census.workers) {
        int32_t resource;
        int32_t field = fields_worked_by(ai, worker, &resource);
        if (field == NO_FIELD || !is_free(ai, worker, 10 * SECOND)) continue;
        FieldState *state = &ai->field_states[field];
        Point centre = ai->memory.fields[field].centre;
        bool flees = ai->settings->retreats && influence_threat(ai, centre) > 2 * influence_support(ai, centre);
        if (!flees && worker->detail->amount) continue;
        GatherJob job = best_job(ai, workforce, worker);
        if (job.field == NO_FIELD || (job.crowded && !flees) || (job.field == field && job.resource == resource))
            continue;
        bool spare = state->workers[resource] > state->capacity[resource] ||
                     (workforce->served & ~state->served) >> resource & 1;
        bool trades = !traded && 2 * worker_value(workforce, job.resource) >
                                     3 * workforce->need[resource] / workforce->workers[resource];
        if (!flees && !spare && !trades) continue;
        traded |= trades;
        state->workers[resource]--;
        workforce->workers[resource]--;
        assign(ai, workforce, worker, job);
    }
}

static void send_repairer(Ai *ai, const ViewUnit *building) {
    const ViewUnit *nearest = NULL;
    FOR_UNITS(worker, ai->census.workers) {
        if (worker->detail->site == building->id && worker->order != ORDER_GATHER) return;
        const UnitType *type = ai_type_of(ai, worker);
        bool able = !building->unbuilt ? type->repair_per_second > 0 : products_include(type->builds, building->type);
        if (able && (worker->order == ORDER_GATHER || (worker->order == ORDER_IDLE && !reach_is_abroad(ai, worker))) &&
            is_free(ai, worker, 2 * SECOND) &&
            (!nearest ||
             point_distance_squared(worker->at, building->at) < point_distance_squared(nearest->at, building->at)))
            nearest = worker;
    }
    if (!nearest) return;
    assignment_of(ai, nearest)->tick = ai->now;
    ai_command_one(ai, nearest->id, (Command){.kind = COMMAND_REPAIR, .target = building->id});
}

static void repair_buildings(Ai *ai) {
    FOR_UNITS(building, ai->census.buildings) {
        bool broken = ai->settings->repairs && building->health < ai_max_health(ai, building) * 3 / 4;
        if ((broken || building->unbuilt != 0) && !influence_is_unsafe(ai, building->at)) send_repairer(ai, building);
    }
}

/* With no soldiers to do it, workers drive off a weak invader that comes among them. */
static void call_militia(Ai *ai) {
    Point alarm = ai->memory.alarm;
    int64_t threat = influence_threat(ai, alarm);
    if (!ai_is_invaded(ai) || ai->influence.own_army >= threat) return;
    int32_t count = 0;
    int64_t power = 0;
    FOR_UNITS(worker, ai->census.workers) {
        if (power >= 6 * threat || !ai_type_of(ai, worker)->weapons.count ||
            !point_within(worker->at, alarm, MILITIA_REACH))
            continue;
        power += ai->influence.own_power[worker->type];
        if (worker->order == ORDER_GATHER) ai->command_units[count++] = worker->id;
    }
    if (power > threat) ai_command(ai, count, (Command){.kind = COMMAND_ATTACK_MOVE, .goal = alarm});
}

void workers_direct(Ai *ai) {
    Workforce workforce = assess(ai);
    employ_idle(ai, &workforce);
    if (ai->now < ai->memory.rebalance_tick) return;
    ai->memory.rebalance_tick = ai->now + REBALANCE_TICKS;
    rebalance(ai, &workforce);
    repair_buildings(ai);
    call_militia(ai);
}
