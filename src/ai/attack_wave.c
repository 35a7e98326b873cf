/* An attack in progress: it assembles short of the least defended target, assaults it, and goes on to the next. */
#include "ai/census.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "ai/reach.h"

enum {
    STAGE_TILES = 26,
    ASSEMBLE_TICKS = 45 * SECOND,
    STALL_TICKS = 100 * SECOND,
    RETREAT_TICKS = 7 * SECOND,
    SAME_PLACE = 8 * FIXED_ONE,
};

static void enter(Ai *ai, WavePhase phase) {
    ai->memory.wave.phase = phase;
    ai->memory.wave.phase_tick = ai->now;
}

void wave_launch(Ai *ai, int32_t max_count) {
    AttackWave *wave = &ai->memory.wave;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == SQUAD_GUARD && !reach_is_stranded(ai, soldier) && max_count-- > 0)
            assignment_of(ai, soldier)->squad = SQUAD_WAVE;
    }
    wave->launch_tick = ai->now;
    if (wave->phase != WAVE_NONE) return;
    wave->launches++;
    wave->progress_tick = ai->now;
    enter(ai, WAVE_HUNT);
}

void wave_end(Ai *ai) {
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == SQUAD_WAVE) assignment_of(ai, soldier)->squad = SQUAD_GUARD;
    }
    enter(ai, WAVE_NONE);
}

bool wave_shuns(const Ai *ai, Point at) {
    return point_within(at, ai->memory.wave.shunned, SAME_PLACE);
}

/* The wave's members, in parts that can each get to the same places. */
enum { MAX_PARTS = 16, AHEAD = 12 };
typedef struct WaveParts {
    const ViewUnit *member[MAX_PARTS];
    Region region[MAX_PARTS];
    int64_t power[MAX_PARTS];
    int count;
} WaveParts;

static WaveParts list_parts(const Ai *ai) {
    WaveParts parts = {0};
    int last_parts[MAX_PARTS] = {0}; /* by type, as a first guess */
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad != SQUAD_WAVE) continue;
        /* A large army's places lie all over the map of regions, which no cache holds. */
        if (soldier - ai->census.soldiers.items + AHEAD < ai->census.soldiers.count)
            __builtin_prefetch(
                terrain_regions_label_at(&ai->regions, ai_type_of(ai, soldier + AHEAD), soldier[AHEAD].at));
        Region region = reach_region_of(ai, soldier);
        int part = last_parts[soldier->type % MAX_PARTS];
        if (part >= parts.count || parts.member[part]->type != soldier->type || parts.region[part] != region) {
            part = 0;
            while (part < parts.count && (parts.member[part]->type != soldier->type || parts.region[part] != region))
                part++;
            if (part == MAX_PARTS) continue;
            if (part == parts.count) parts.member[parts.count++] = soldier;
            parts.region[part] = region;
            last_parts[soldier->type % MAX_PARTS] = part;
        }
        parts.power[part] += squad_power_of(ai, soldier);
    }
    return parts;
}

typedef struct TargetChoice {
    WaveParts parts;
    Point at;
    int64_t cost;
} TargetChoice;

/* Keeps the cheaper target in `best`. The cost is in tiles of walking: a defence as strong as the wave itself counts
 * for 80, and having to leave all of the wave behind for 200. */
static void weigh(const Ai *ai, const SquadSummary *force, EnemyPlace place, int32_t extra_tiles, TargetChoice *best) {
    Point at = place.at;
    const AttackWave *wave = &ai->memory.wave;
    int64_t cost = point_distance(at, force->centre) / FIXED_ONE + extra_tiles +
                   80 * influence_threat(ai, at) / (force->power + 1);
    if (wave->phase != WAVE_HUNT && point_within(at, wave->target, SAME_PLACE))
        cost -= point_equal(at, wave->target) ? 20 : 12;
    if (wave_shuns(ai, at)) cost += 2LL * MAX_MAP_SIDE;
    if (cost >= best->cost) return;
    int64_t able = 0;
    for (int part = 0; part < best->parts.count; part++)
        if (reach_allows(ai, best->parts.member[part], at, place.victim)) able += best->parts.power[part];
    cost += 200 * (force->power - able) / (force->power + 1);
    if (!able || cost >= best->cost) return;
    best->at = at;
    best->cost = cost;
}

static bool choose_target(const Ai *ai, const SquadSummary *force, Point *target) {
    TargetChoice best = {list_parts(ai), .cost = INT64_MAX};
    FOR_UNITS(building, ai->census.enemy_buildings) {
        const UnitType *type = ai_type_of(ai, building);
        weigh(ai, force, (EnemyPlace){building->at, type}, type->accepts ? 0 : 6, &best);
    }
    Point start;
    if (scouting_unseen_start(ai, &start)) weigh(ai, force, (EnemyPlace){start, NULL}, 20, &best);
    bool has_base = best.cost != INT64_MAX;
    for (int32_t i = 0; i < ai->memory.sighting_count && !has_base; i++) {
        const EnemySighting *sighting = &ai->memory.sightings[i];
        if (!sighting->gone) weigh(ai, force, (EnemyPlace){sighting->at, &ai->rules->types[sighting->type]}, 0, &best);
    }
    if (best.cost == INT64_MAX && scouting_guess(ai, &start) && !wave_shuns(ai, start))
        weigh(ai, force, (EnemyPlace){start, NULL}, 0, &best);
    *target = best.at;
    return best.cost != INT64_MAX;
}

/* The staging point: short of the target on the way there, and out of reach of its defences. */
static Point stage_for(const Ai *ai, Point target) {
    Point stage = walk_distance_way_home(&ai->ground, target, walk_distance_at(&ai->ground, target) - STAGE_TILES);
    for (int tries = 0; tries < 8 && ai->census.enemy_buildings.count; tries++) {
        if (!point_within(census_nearest(ai->census.enemy_buildings, stage)->at, stage, 18 * FIXED_ONE)) break;
        stage = walk_distance_way_home(&ai->ground, stage, walk_distance_at(&ai->ground, stage) - 5);
    }
    return stage;
}

static void aim(Ai *ai, const SquadSummary *force) {
    AttackWave *wave = &ai->memory.wave;
    if (force->fighting) wave->progress_tick = ai->now;
    if (ai->now - wave->progress_tick > STALL_TICKS) {
        wave->shunned = wave->target;
        wave->progress_tick = ai->now;
    }
    Point target;
    if (!choose_target(ai, force, &target)) {
        if (wave->phase != WAVE_HUNT) enter(ai, WAVE_HUNT);
        return;
    }
    bool fresh = wave->phase == WAVE_HUNT || !point_within(target, wave->target, 2 * SAME_PLACE);
    wave->target = target;
    if (!fresh) return;
    wave->stage = walk_distance_at(&ai->ground, target) == WALK_UNREACHABLE ? force->centre : stage_for(ai, target);
    bool far = ai->memory.has_economy && !point_within(force->centre, target, (STAGE_TILES + 10) * FIXED_ONE);
    bool ahead = point_distance(force->centre, wave->stage) < point_distance(force->centre, target);
    enter(ai, far && ahead && !force->fighting ? WAVE_ASSEMBLING : WAVE_ASSAULT);
}

static bool has_assembled(const Ai *ai, const SquadSummary *force) {
    const AttackWave *wave = &ai->memory.wave;
    Fixed spread = squad_spread(force->count) + 3 * FIXED_ONE;
    int64_t there = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == SQUAD_WAVE && point_within(soldier->at, wave->stage, spread))
            there += squad_power_of(ai, soldier);
    }
    return there >= force->power * 4 / 5 || ai->now - wave->phase_tick > ASSEMBLE_TICKS;
}

/* Whether the whole wave is outmatched, and not just a few who are ahead of the rest. */
static bool is_losing(const Ai *ai, const SquadSummary *force) {
    int64_t threat = influence_threat(ai, force->front);
    int64_t support = influence_support(ai, force->centre);
    return force->fighting && threat * 4 > support * 5 && threat > force->power * 3 / 4;
}

static void release_stranded(Ai *ai) {
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        if (assignment->squad == SQUAD_WAVE && reach_is_stranded(ai, soldier)) assignment->squad = SQUAD_GUARD;
    }
}

void wave_direct(Ai *ai, const SquadSummary *force) {
    AttackWave *wave = &ai->memory.wave;
    if (wave->phase == WAVE_NONE) return;
    bool retreats = ai->settings->retreats && ai->memory.has_economy && is_losing(ai, force) &&
                    !ferry_is_overseas(ai, force->centre);
    if (retreats) wave->retreat_tick = ai->now + RETREAT_TICKS;
    if (retreats || !force->power) {
        wave_end(ai);
        return;
    }
    if (force->stranded) release_stranded(ai);
    aim(ai, force);
    if (wave->phase == WAVE_ASSEMBLING && has_assembled(ai, force)) enter(ai, WAVE_ASSAULT);
    if (wave->phase == WAVE_HUNT) {
        scouting_hunt(ai);
        return;
    }
    /* When part of the wave is in a real fight, the rest go there. */
    bool engaged = force->fighting && influence_threat(ai, force->front) > force->power / 8;
    const ViewUnit *enemy = engaged ? census_nearest(ai->census.enemies, force->front) : NULL;
    Point goal = wave->phase == WAVE_ASSEMBLING ? wave->stage : wave->target;
    squad_send(ai, force, COMMAND_ATTACK_MOVE,
               enemy && point_within(enemy->at, force->front, 2 * SAME_PLACE) ? enemy->at : goal);
}
