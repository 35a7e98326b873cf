/* Looks for the enemy: one scout's rounds, and the search for whatever is left at the end. */
#include "ai/census.h"
#include "ai/economy.h"
#include "ai/influence.h"
#include "ai/military.h"
#include "ai/reach.h"

enum { SCOUT_REST_TICKS = 50 * SECOND, SEARCH_TICKS = MINUTE, SEARCH_GROUPS = 8, NO_TYPE = -1 };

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
    return !ai->memory.seen_tick[cell];
}

Point scouting_front(const Ai *ai) {
    Point front;
    if (nearest_start(ai, false, &front)) return front;
    const ViewUnit *building = census_nearest(ai->census.enemy_buildings, ai->memory.home);
    return building ? building->at : ai->memory.home;
}

/* A good scout is fast, far-sighted and cheap, and can get to the enemy. */
static int64_t scout_merit(const Ai *ai, int32_t index) {
    const UnitType *type = &ai->rules->types[index];
    if (!(ai->reach.suited[index] & ~ai->reach.ferried[index])) return 0;
    return (int64_t)type->speed * type->speed * type->sight / int_sqrt(ai->ratings.worth[index]) + 1;
}

static bool lacks_scout(const Ai *ai) {
    if (!ai->settings->scouts || !ai->memory.has_economy || ai->now < ai->memory.scout_tick) return false;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == SQUAD_SCOUT) return false;
    }
    return true;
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

/* Picks a cell to search and marks it as seen, so that the next group goes elsewhere and none tries one place for ever.
 */
static Point claim_stalest_cell(Ai *ai, const ViewUnit *hunter) {
    int32_t best = influence_cell(ai, hunter->at);
    int32_t highest = INT32_MIN;
    for (int32_t cell = 0; cell < ai->influence.width * ai->influence.depth; cell++) {
        Point centre = influence_cell_centre(ai, cell);
        int32_t seen = ai->memory.seen_tick[cell];
        int32_t interest = (seen ? int_min((ai->now - seen) / SECOND, 300) : 400) -
                           point_distance(centre, hunter->at) / FIXED_ONE + random_below(&ai->memory.dice, 40);
        /* Ground that walkers cannot search is for those who can. */
        if (!seen && walk_distance_at(&ai->ground, centre) == WALK_UNREACHABLE) interest += 40;
        if (interest <= highest || !reach_can_look(ai, hunter, centre)) continue;
        highest = interest;
        best = cell;
    }
    ai->memory.seen_tick[best] = ai->now + 1;
    return influence_cell_centre(ai, best);
}

/* The scout's next goal: the field that has gone longest unseen, favouring those near the enemy. */
static Point next_scout_goal(Ai *ai, const ViewUnit *scout) {
    Point from = scout->at;
    Point goal;
    if ((scouting_unseen_start(ai, &goal) || (!ai->reach.knows_enemy && scouting_guess(ai, &goal))) &&
        reach_can_look(ai, scout, goal))
        return goal;
    if (!ai->reach.knows_enemy) return claim_stalest_cell(ai, scout);
    goal = scouting_front(ai);
    ResourceField *best = NULL;
    int32_t highest = INT32_MIN;
    for (int32_t index = 0; index < ai->memory.field_count; index++) {
        ResourceField *field = &ai->memory.fields[index];
        int32_t seen = int_max(field->scouted_tick, ai->memory.seen_tick[influence_cell(ai, field->centre)]);
        int32_t tiles = (point_distance(field->centre, from) + point_distance(field->centre, goal)) / FIXED_ONE;
        int32_t interest = (ai->now - seen) / SECOND - tiles / 2;
        if (ai->field_states[index].claimed || interest <= highest || !reach_can_look(ai, scout, field->centre))
            continue;
        highest = interest;
        best = field;
    }
    if (!best) return goal;
    best->scouted_tick = ai->now;
    return best->centre;
}

void scouting_direct(Ai *ai) {
    int32_t wanted = lacks_scout(ai) ? best_scout_type(ai) : NO_TYPE;
    FOR_UNITS(soldier, ai->census.soldiers) {
        UnitAssignment *assignment = assignment_of(ai, soldier);
        if (soldier->type == wanted && assignment->squad == SQUAD_GUARD) {
            assignment->squad = SQUAD_SCOUT;
            assignment->ordered = false;
            assignment->busy_tick = 0;
            wanted = NO_TYPE;
        }
        if (assignment->squad == SQUAD_SCOUT && assignment->ordered && ai->reach.count &&
            !reach_serves(ai, ai_type_of(ai, soldier), reach_region_of(ai, soldier)))
            assignment->squad = SQUAD_GUARD;
        if (assignment->squad != SQUAD_SCOUT || !ai_type_of(ai, soldier)->speed) continue;
        ai->memory.scout_tick = ai->now + SCOUT_REST_TICKS;
        bool arrived = soldier->order == ORDER_IDLE || point_within(soldier->at, assignment->goal, 4 * FIXED_ONE);
        if (assignment->ordered && (!arrived || ai->now - assignment->tick < 2 * SECOND)) continue;
        Point goal = next_scout_goal(ai, soldier);
        ai->command_units[0] = soldier->id;
        squad_send_listed(ai, 1, COMMAND_MOVE, goal);
    }
}

static bool is_free_to_search(const Ai *ai, const ViewUnit *soldier) {
    const UnitAssignment *assignment = assignment_of(ai, soldier);
    return assignment->squad == SQUAD_WAVE && !soldier->target && ai_type_of(ai, soldier)->speed &&
           soldier->order != ORDER_ENTER && ai->now >= assignment->busy_tick &&
           (soldier->order == ORDER_IDLE || (assignment->ordered && ai->now - assignment->tick > SEARCH_TICKS));
}

static bool can_go_together(const Ai *ai, const ViewUnit *soldier, const ViewUnit *other) {
    return ai_type_of(ai, soldier)->nav_class == ai_type_of(ai, other)->nav_class &&
           reach_region_of(ai, soldier) == reach_region_of(ai, other);
}

/* Sends a group of those who can go where `leader` can, once half of it is free. */
static void send_group(Ai *ai, const ViewUnit *leader, bool scatters) {
    int32_t size = 0;
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad != SQUAD_WAVE || !can_go_together(ai, soldier, leader)) continue;
        size++;
        if (is_free_to_search(ai, soldier)) ai->command_units[count++] = soldier->id;
    }
    if (scatters) size = size / SEARCH_GROUPS + 1;
    if (count >= size / 2)
        squad_send_listed(ai, int_min(count, size), COMMAND_ATTACK_MOVE, claim_stalest_cell(ai, leader));
}

void scouting_hunt(Ai *ai) {
    /* An enemy that may still have an army is looked for in one body. */
    SquadSummary wave = squad_summarize(ai, SQUAD_WAVE);
    bool scatters = ai->memory.has_economy && ai->influence.enemy_army * SEARCH_GROUPS < wave.power;
    const ViewUnit *leaders[SEARCH_GROUPS];
    int count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        bool leads = count < SEARCH_GROUPS && is_free_to_search(ai, soldier);
        for (int i = 0; i < count && leads; i++) leads = !can_go_together(ai, soldier, leaders[i]);
        if (leads) leaders[count++] = soldier;
    }
    for (int i = 0; i < count; i++) send_group(ai, leaders[i], scatters);
}
