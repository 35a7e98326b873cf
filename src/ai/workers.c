#include "ai/workers.h"

#include "ai/census.h"
#include "ai/influence.h"
#include "ai/resource_fields.h"

enum { REBALANCE_TICKS = 2 * SECOND, MILITIA_REACH = 7 * FIXED_ONE, NO_RESOURCE = -1 };

/* By resource, over all its fields. */
typedef struct Labour {
    int64_t need[RULES_MAX_RESOURCES];
    int32_t hands[RULES_MAX_RESOURCES];
    ResourceSet served, accepted;
} Labour;

/* Need follows what it spends and saves for, and falls as stock piles up. */
static Labour assess(const Ai *ai) {
    Labour labour = {0};
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        int64_t appetite = ai->memory.appetite[resource] + 2 * ai->memory.saving[resource] + 1;
        labour.need[resource] =
            appetite * (appetite * FIXED_ONE / (appetite + 4LL * ai->view->economy.stock[resource]));
        for (const Yield *yield = ai->yields; yield < ai->yields + ai->memory.field_count; yield++) {
            labour.hands[resource] += yield->hands[resource];
            if (yield->seats[resource]) labour.served |= yield->served & 1U << resource;
        }
    }
    EACH_PIECE(building, ai->census.buildings) {
        if (building->finished) labour.accepted |= piece_type(ai, building)->accepts;
    }
    return labour;
}

typedef struct Job {
    int32_t field, resource;
    bool crowded; /* or else far from any depot */
} Job;

/* The nearest field with room. Failing that it is a crowded one, and failing that one with no depot. */
static Job job_for(const Ai *ai, const Labour *labour, int32_t resource, Point from) {
    enum { CROWDING_TILES = 1000, HAULING_TILES = 100000 };
    Job job = {NO_FIELD, resource, true};
    int32_t lowest = INT32_MAX;
    for (int32_t field = 0; field < ai->memory.field_count; field++) {
        const Yield *yield = &ai->yields[field];
        Point centre = ai->memory.fields[field].centre;
        bool served = yield->served >> resource & 1;
        if (!yield->seats[resource] || (!served && yield->taken) || influence_is_unsafe(ai, centre)) continue;
        int32_t excess = int_clamp(yield->hands[resource] + 1 - yield->seats[resource], 0, 1000);
        int32_t cost = CROWDING_TILES * excess + (served ? point_distance(from, centre) / FIXED_ONE
                                                         : HAULING_TILES + walk_distance_at(&ai->ground, centre));
        if (cost >= lowest) continue;
        lowest = cost;
        job.field = field;
        job.crowded = excess || (!served && labour->served >> resource & 1);
    }
    return job;
}

/* Of one more worker. */
static int64_t use_of(const Labour *labour, int32_t resource) {
    return labour->need[resource] / (labour->hands[resource] + 1);
}

static Job best_job(const Ai *ai, const Labour *labour, const AiUnit *worker) {
    Job best = {NO_FIELD, NO_RESOURCE, true};
    for (int32_t resource = 0; resource < ai->rules->resource_count; resource++) {
        if (!((piece_type(ai, worker)->gathers & labour->accepted) >> resource & 1)) continue;
        Job job = job_for(ai, labour, resource, worker->at);
        if (job.field == NO_FIELD) continue;
        if (best.field == NO_FIELD || job.crowded < best.crowded ||
            (job.crowded == best.crowded && use_of(labour, resource) > use_of(labour, best.resource)))
            best = job;
    }
    return best;
}

static void assign(Ai *ai, Labour *labour, const AiUnit *worker, Job job) {
    Yield *yield = &ai->yields[job.field];
    yield->hands[job.resource]++;
    labour->hands[job.resource]++;
    ai->memory.duties[unit_slot(worker->id)].tick = ai->now;
    ai_command_one(ai, worker->id, (Command){.kind = COMMAND_GATHER, .target = yield->deposit[job.resource]->id});
}

/* Leaves alone one that was told something a moment ago, which it may have found that it cannot do. */
static bool is_free(const Ai *ai, const AiUnit *worker, int32_t ticks) {
    int32_t told = ai->memory.duties[unit_slot(worker->id)].tick;
    return !told || ai->now - told >= ticks;
}

static void employ_idle(Ai *ai, Labour *labour) {
    EACH_PIECE(worker, ai->census.workers) {
        bool strayed = worker->order == ORDER_ATTACK_MOVE && !ai_is_invaded(ai);
        if ((worker->order != ORDER_IDLE && !strayed) || !is_free(ai, worker, 2 * SECOND)) continue;
        Job job = best_job(ai, labour, worker);
        if (job.field != NO_FIELD) assign(ai, labour, worker, job);
    }
}

/* Moves those who are in danger or in a crowd, and one from the resource that is needed least. */
static void rebalance(Ai *ai, Labour *labour) {
    bool traded = false;
    EACH_PIECE(worker, ai->census.workers) {
        int32_t resource;
        int32_t field = fields_worked_by(ai, worker, &resource);
        if (field == NO_FIELD || !is_free(ai, worker, 10 * SECOND)) continue;
        Yield *yield = &ai->yields[field];
        Point centre = ai->memory.fields[field].centre;
        bool flees = ai->skill->retreats && influence_threat(ai, centre) > 2 * influence_support(ai, centre);
        if (!flees && worker->detail->amount) continue;
        Job job = best_job(ai, labour, worker);
        if (job.field == NO_FIELD || (job.crowded && !flees) || (job.field == field && job.resource == resource))
            continue;
        bool spare =
            yield->hands[resource] > yield->seats[resource] || (labour->served & ~yield->served) >> resource & 1;
        bool trades =
            !traded && 2 * use_of(labour, job.resource) > 3 * labour->need[resource] / labour->hands[resource];
        if (!flees && !spare && !trades) continue;
        traded |= trades;
        yield->hands[resource]--;
        labour->hands[resource]--;
        assign(ai, labour, worker, job);
    }
}

static void tend(Ai *ai, const AiUnit *building) {
    const AiUnit *nearest = NULL;
    EACH_PIECE(worker, ai->census.workers) {
        if (worker->detail->site == building->id && worker->order != ORDER_GATHER) return;
        const UnitType *type = piece_type(ai, worker);
        bool able = building->finished ? type->repair_per_second > 0 : products_include(type->builds, building->type);
        if (able && (worker->order == ORDER_GATHER || worker->order == ORDER_IDLE) && is_free(ai, worker, 2 * SECOND) &&
            (!nearest ||
             point_distance_squared(worker->at, building->at) < point_distance_squared(nearest->at, building->at)))
            nearest = worker;
    }
    if (!nearest) return;
    ai->memory.duties[unit_slot(nearest->id)].tick = ai->now;
    ai_command_one(ai, nearest->id, (Command){.kind = COMMAND_REPAIR, .target = building->id});
}

static void tend_buildings(Ai *ai) {
    EACH_PIECE(building, ai->census.buildings) {
        bool broken = ai->skill->repairs && building->health < piece_type(ai, building)->health * 3 / 4;
        if ((broken || !building->finished) && !influence_is_unsafe(ai, building->at)) tend(ai, building);
    }
}

/* With no soldiers to do it, workers drive off a weak invader that comes among them. */
static void call_militia(Ai *ai) {
    Point alarm = ai->memory.alarm;
    int64_t threat = influence_threat(ai, alarm);
    if (!ai_is_invaded(ai) || ai->influence.own_army >= threat) return;
    int32_t count = 0;
    int64_t power = 0;
    EACH_PIECE(worker, ai->census.workers) {
        if (power >= 6 * threat || !piece_type(ai, worker)->weapon || !point_within(worker->at, alarm, MILITIA_REACH))
            continue;
        power += ai->influence.own_power[worker->type];
        if (worker->order == ORDER_GATHER) ai->named[count++] = worker->id;
    }
    if (power > threat) ai_command(ai, count, (Command){.kind = COMMAND_ATTACK_MOVE, .goal = alarm});
}

void workers_direct(Ai *ai) {
    Labour labour = assess(ai);
    employ_idle(ai, &labour);
    if (ai->now < ai->memory.rebalance_tick) return;
    ai->memory.rebalance_tick = ai->now + REBALANCE_TICKS;
    rebalance(ai, &labour);
    tend_buildings(ai);
    call_militia(ai);
}
