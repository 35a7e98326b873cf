/* Looks for the enemy: one scout's rounds, and the search for whatever is left at the end. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"

enum { SCOUT_REST_TICKS = 50 * SECOND, HUNTING_PARTIES = 8, NO_TYPE = -1 };

static bool nearest_start(const Ai *ai, bool unseen_only, Point *nearest) {
    int32_t fewest = INT32_MAX;
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        LevelStart start = ai->desc.starts[player];
        if (!start.given || !ai_is_enemy(ai, player) || walk_distance_at(&ai->ground, start.at) >= fewest ||
            (unseen_only && ai->memory.seen_tick[influence_cell(ai, start.at)]))
            continue;
        fewest = walk_distance_at(&ai->ground, start.at);
        *nearest = start.at;
    }
    return fewest != INT32_MAX;
}

bool scouting_unseen_start(const Ai *ai, Point *start) {
    return nearest_start(ai, true, start);
}

bool scouting_guess(const Ai *ai, Point *place) {
    Point corner = {ai->desc.terrain->width * FIXED_ONE, ai->desc.terrain->depth * FIXED_ONE};
    int32_t cell = influence_cell(ai, walk_distance_clamp(&ai->ground, point_sub(corner, ai->memory.home)));
    *place = influence_cell_centre(ai, cell);
    return !ai->memory.seen_tick[cell] && walk_distance_at(&ai->ground, *place) != WALK_UNREACHABLE;
}

Point scouting_front(const Ai *ai) {
    Point front;
    if (nearest_start(ai, false, &front)) return front;
    const ViewUnit *building = census_nearest(ai->census.enemy_buildings, ai->memory.home);
    return building ? building->at : ai->memory.home;
}

/* A good scout is fast, far-sighted and cheap. */
static int64_t scout_merit(const Ai *ai, int32_t index) {
    const UnitType *type = &ai->rules->types[index];
    if (ai->ratings.roles[index] != AI_ROLE_FIGHTER) return 0;
    return (int64_t)type->speed * type->speed * type->sight / int_sqrt(ai->ratings.worth[index]) + 1;
}

static bool lacks_scout(const Ai *ai) {
    if (!ai->settings->scouts || !ai->memory.has_economy || ai->now < ai->memory.scout_tick) return false;
    return !squad_summarize(ai, SQUAD_SCOUT).count;
}

static int32_t best_scout_type(const Ai *ai) {
    int32_t best = NO_TYPE;
    for (int32_t type = 0; type < ai->ratings.type_count; type++)
        if (tech_is_ready(ai, type) && scout_merit(ai, type) > (best == NO_TYPE ? 0 : scout_merit(ai, best)))
            best = type;
    return best;
}

Product scouting_wanted(const Ai *ai) {
    int32_t type = lacks_scout(ai) ? best_scout_type(ai) : NO_TYPE;
    return type != NO_TYPE && !census_count(ai, type) ? type : NO_TYPE;
}

/* The scout's next goal: the field that has gone longest unseen, favouring those near the enemy. */
static Point next_scout_goal(Ai *ai, Point from) {
    Point goal = scouting_front(ai);
    ResourceField *best = NULL;
    int32_t highest = INT32_MIN;
    for (int32_t index = 0; index < ai->memory.field_count; index++) {
        ResourceField *field = &ai->memory.fields[index];
        int32_t seen = int_max(field->scouted_tick, ai->memory.seen_tick[influence_cell(ai, field->centre)]);
        int32_t tiles = (point_distance(field->centre, from) + point_distance(field->centre, goal)) / FIXED_ONE;
        int32_t interest = (ai->now - seen) / SECOND - tiles / 2;
        if (ai->field_states[index].claimed || interest <= highest) continue;
        highest = interest;
        best = field;
    }
    if (!best || scouting_unseen_start(ai, &goal)) return goal;
    best->scouted_tick = ai->now;
    return best->centre;
}

void scouting_direct(Ai *ai) {
    int32_t wanted = lacks_scout(ai) ? best_scout_type(ai) : NO_TYPE;
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        if (soldier->type == wanted && assignment->squad == SQUAD_GUARD) {
            *assignment = (UnitAssignment){.id = assignment->id, .squad = SQUAD_SCOUT};
            wanted = NO_TYPE;
        }
        if (assignment->squad != SQUAD_SCOUT) continue;
        ai->memory.scout_tick = ai->now + SCOUT_REST_TICKS;
        bool arrived = soldier->order == ORDER_IDLE || point_within(soldier->at, assignment->goal, 4 * FIXED_ONE);
        if (assignment->ordered && (!arrived || ai->now - assignment->tick < 2 * SECOND)) continue;
        Point goal = next_scout_goal(ai, soldier->at);
        ai->command_units[0] = soldier->id;
        squad_send_listed(ai, 1, COMMAND_MOVE, goal);
    }
}

/* Picks a cell to search and marks it as seen, so that the next group goes elsewhere and none tries one place for ever.
 */
static Point claim_stalest_cell(Ai *ai, const ViewUnit *hunter) {
    int32_t best = 0;
    int32_t highest = INT32_MIN;
    for (int32_t cell = 0; cell < ai->influence.width * ai->influence.depth; cell++) {
        Point centre = influence_cell_centre(ai, cell);
        if (!ai_type_of(ai, hunter)->flies && walk_distance_at(&ai->ground, centre) == WALK_UNREACHABLE) continue;
        int32_t seen = ai->memory.seen_tick[cell];
        int32_t interest = (seen ? int_min((ai->now - seen) / SECOND, 300) : 400) -
                           point_distance(centre, hunter->at) / FIXED_ONE + random_below(&ai->memory.dice, 40);
        if (interest <= highest) continue;
        highest = interest;
        best = cell;
    }
    ai->memory.seen_tick[best] = ai->now + 1;
    return influence_cell_centre(ai, best);
}

void scouting_hunt(Ai *ai) {
    /* An enemy that may still have an army is looked for in one body. */
    SquadSummary wave = squad_summarize(ai, SQUAD_WAVE);
    bool scatters = ai->memory.has_economy && ai->influence.enemy_army * HUNTING_PARTIES < wave.power;
    int32_t party_size = scatters ? wave.count / HUNTING_PARTIES + 1 : wave.count;
    const ViewUnit *first = NULL;
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        const UnitAssignment *assignment = assignment_of(ai, soldier);
        if (assignment->squad != SQUAD_WAVE || soldier->order != ORDER_IDLE || soldier->target || count == party_size)
            continue;
        if (!first) first = soldier;
        ai->command_units[count++] = soldier->id;
    }
    if (first && count >= party_size / 2)
        squad_send_listed(ai, count, COMMAND_ATTACK_MOVE, claim_stalest_cell(ai, first));
}
