/* An attack in progress: it assembles short of the least defended target, assaults it, and goes on to the next. */
#include "ai/census.h"
#include "ai/influence.h"
#include "ai/military.h"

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
        if (assignment_of(ai, soldier)->squad == SQUAD_GUARD && max_count-- > 0)
            assignment_of(ai, soldier)->squad = SQUAD_WAVE;
    }
    if (wave->phase != WAVE_NONE) return;
    wave->launches++;
    wave->launch_tick = wave->progress_tick = ai->now;
    enter(ai, WAVE_HUNT);
}

void wave_end(Ai *ai) {
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == SQUAD_WAVE) assignment_of(ai, soldier)->squad = SQUAD_GUARD;
    }
    enter(ai, WAVE_NONE);
}

typedef struct TargetChoice {
    Point at;
    int64_t cost;
} TargetChoice;

/* Keeps the cheaper target in `best`. The cost is in tiles of walking: a defence as strong as the wave itself counts
 * for 80. */
static void weigh(const Ai *ai, const SquadSummary *force, Point at, int32_t extra_tiles, TargetChoice *best) {
    const AttackWave *wave = &ai->memory.wave;
    int64_t cost = point_distance(at, force->centre) / FIXED_ONE + extra_tiles +
                   80 * influence_threat(ai, at) / (force->power + 1);
    if (wave->phase != WAVE_HUNT && point_within(at, wave->target, SAME_PLACE))
        cost -= point_equal(at, wave->target) ? 20 : 12;
    if (walk_distance_at(&ai->ground, at) == WALK_UNREACHABLE || point_within(at, wave->shunned, SAME_PLACE))
        cost += 2LL * MAX_MAP_SIDE;
    if (cost < best->cost) *best = (TargetChoice){at, cost};
}

static bool choose_target(const Ai *ai, const SquadSummary *force, Point *target) {
    TargetChoice best = {.cost = INT64_MAX};
    FOR_UNITS(building, ai->census.enemy_buildings) {
        weigh(ai, force, building->at, ai_type_of(ai, building)->accepts ? 0 : 6, &best);
    }
    Point start;
    if (scouting_unseen_start(ai, &start)) weigh(ai, force, start, 20, &best);
    bool has_base = best.cost != INT64_MAX;
    for (int32_t i = 0; i < ai->memory.sighting_count && !has_base; i++) {
        const EnemySighting *sighting = &ai->memory.sightings[i];
        if (!sighting->gone) weigh(ai, force, sighting->at, 0, &best);
    }
    *target = best.at;
    if (best.cost != INT64_MAX) return true;
    return scouting_guess(ai, target) && !point_within(*target, ai->memory.wave.shunned, SAME_PLACE);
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
    wave->stage = stage_for(ai, target);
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
            there += influence_power(ai, soldier);
    }
    return there >= force->power * 4 / 5 || ai->now - wave->phase_tick > ASSEMBLE_TICKS;
}

/* Whether the whole wave is outmatched, and not just a few who are ahead of the rest. */
static bool is_losing(const Ai *ai, const SquadSummary *force) {
    int64_t threat = influence_threat(ai, force->front);
    int64_t support = influence_support(ai, force->centre);
    return force->fighting && threat * 4 > support * 5 && threat > force->power * 3 / 4;
}

void wave_direct(Ai *ai, const SquadSummary *force) {
    AttackWave *wave = &ai->memory.wave;
    if (wave->phase == WAVE_NONE) return;
    bool retreats = ai->settings->retreats && ai->memory.has_economy && is_losing(ai, force);
    if (retreats) wave->retreat_tick = ai->now + RETREAT_TICKS;
    if (retreats || !force->power) {
        wave_end(ai);
        return;
    }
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
