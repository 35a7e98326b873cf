/* The wings of an attack. An army that is bought in batches soon outgrows any one road, so a part of it goes round each
 * flank, by a turning point beside the middle of the way, and attacks the enemy's building that is nearest to that. */
#include "ai/census.h"
#include "ai/military.h"
#include "ai/reach.h"

enum {
    LEAST_ATTACK = 400,            /* in soldiers */
    LEAST_DETOUR = 24 * FIXED_ONE, /* a nearer flank is the same front */
    DETOUR_STEP = 4 * FIXED_ONE,
    TURNING_REACH = 20 * FIXED_ONE,
};

static const Squad WINGS[] = {SQUAD_LEFT_WING, SQUAD_RIGHT_WING};

/* The furthest place to the wing's side that makes no long walk. False if the terrain leaves no room for a flank. */
static bool find_turning_point(const Ai *ai, Squad wing, Point *turn) {
    Point front = scouting_front(ai);
    int32_t whole_way = walk_distance_at(&ai->ground, front);
    if (whole_way == WALK_UNREACHABLE || !whole_way) return false;
    Point half = point_scale(point_sub(front, ai->memory.home), FIXED_HALF);
    Point middle = point_add(ai->memory.home, half);
    Point side = point_scale(point_right(point_unit(half)), wing == SQUAD_LEFT_WING ? -FIXED_ONE : FIXED_ONE);
    for (Fixed out = point_distance(ai->memory.home, middle) * 3 / 5; out >= LEAST_DETOUR; out -= DETOUR_STEP) {
        *turn = point_add(middle, point_scale(side, out));
        if (point_equal(*turn, walk_distance_clamp(&ai->ground, *turn)) &&
            walk_distance_at(&ai->ground, *turn) <= whole_way * 4 / 5)
            return true;
    }
    return false;
}

static bool find_target(const Ai *ai, Point turn, Point *target) {
    const ViewUnit *best = NULL;
    FOR_UNITS(building, ai->census.enemy_buildings) {
        if (walk_distance_at(&ai->ground, building->at) != WALK_UNREACHABLE && !wave_shuns(ai, building->at) &&
            (!best || point_distance_squared(building->at, turn) < point_distance_squared(best->at, turn)))
            best = building;
    }
    if (best) *target = best->at;
    return best || scouting_unseen_start(ai, target);
}

static bool may_join(const Ai *ai, const ViewUnit *soldier) {
    return assignment_of(ai, soldier)->squad == SQUAD_GUARD && ai_type_of(ai, soldier)->speed &&
           terrain_regions_at_home(&ai->regions, ai_type_of(ai, soldier)) && !reach_is_abroad(ai, soldier) &&
           !reach_is_stranded(ai, soldier) && !ferry_is_needed_by(ai, soldier);
}

static int32_t count_within(const Ai *ai, Point turn, Fixed reach) {
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) count += may_join(ai, soldier) && point_within(soldier->at, turn, reach);
    return count;
}

/* Takes the guards who are nearest to the turning point, so that the columns need not cross. */
static int32_t launch_wing(Ai *ai, Squad wing, Point turn, int32_t wanted) {
    Fixed reach = 0;
    for (Fixed step = MAX_MAP_SIDE * FIXED_ONE; step >= FIXED_ONE; step /= 2)
        if (count_within(ai, turn, reach + step) <= wanted) reach += step;
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (!may_join(ai, soldier) || !point_within(soldier->at, turn, reach)) continue;
        assignment_of(ai, soldier)->squad = (uint8_t)wing;
        ai->command_units[count++] = soldier->id;
    }
    squad_send_listed(ai, count, COMMAND_ATTACK_MOVE, turn);
    return count;
}

int32_t wings_launch(Ai *ai, int32_t count) {
    if (!ai_buys_squads(ai) || count < LEAST_ATTACK || !ai->memory.has_economy) return 0;
    int32_t sent = 0;
    for (int i = 0; i < COUNT_OF(WINGS); i++) {
        Point turn;
        Point target;
        if (find_turning_point(ai, WINGS[i], &turn) && find_target(ai, turn, &target))
            sent += launch_wing(ai, WINGS[i], turn, count / 3);
    }
    return sent;
}

static void disband(Ai *ai, Squad wing) {
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        if (assignment->squad == wing) assignment->squad = SQUAD_GUARD;
    }
}

void wings_recall(Ai *ai) {
    for (int i = 0; i < COUNT_OF(WINGS); i++) disband(ai, WINGS[i]);
}

/* Those who are still on their way to the turning point keep that order. */
static void keep_marching(Ai *ai, Squad wing, Point turn) {
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        if (assignment->squad == wing && point_equal(assignment->goal, turn) && soldier->order != ORDER_IDLE &&
            !point_within(soldier->at, turn, TURNING_REACH))
            assignment->busy_tick = int_max(assignment->busy_tick, ai->now + 1);
    }
}

void wings_direct(Ai *ai) {
    for (int i = 0; i < COUNT_OF(WINGS); i++) {
        if (!ai_buys_squads(ai) && !(ai->census.squads >> WINGS[i] & 1)) continue;
        SquadSummary force = squad_summarize(ai, WINGS[i]);
        if (!force.count) continue;
        Point turn;
        Point target;
        if (force.has_leaders && find_turning_point(ai, WINGS[i], &turn) && find_target(ai, turn, &target)) {
            keep_marching(ai, WINGS[i], turn);
            squad_send(ai, &force, COMMAND_ATTACK_MOVE, target);
        } else {
            disband(ai, WINGS[i]);
        }
    }
}
