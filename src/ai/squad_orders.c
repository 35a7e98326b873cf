/* Gives orders to squads, skipping the soldiers who have them already. */
#include "ai/influence.h"
#include "ai/military.h"
#include "ai/reach.h"

enum { SAME_GOAL = 5 * FIXED_ONE, REPEAT_TICKS = 4 * SECOND, CHANGE_TICKS = 3 * SECOND / 2 };

/* Whether an attack-move would stop the soldier at the enemy's line, rather than walk it through. */
static bool leads(const Ai *ai, const ViewUnit *soldier) {
    const UnitType *type = ai_type_of(ai, soldier);
    return type->hits & HITS_GROUND || (type->cargo_fires && soldier->detail->cargo);
}

int64_t squad_power_of(const Ai *ai, const ViewUnit *soldier) {
    int64_t power = ai->influence.soldiers[soldier - ai->census.soldiers.items].power;
    if (!soldier->detail->cargo) return power;
    FOR_UNITS(passenger, ai->census.passengers) {
        if (passenger->detail->carrier == soldier->id) power += influence_power(ai, passenger);
    }
    return power;
}

static SquadSummary summarize(const Ai *ai, Squad squad, bool with_stranded) {
    SquadSummary force = {.squad = squad, .centre = ai->rally_point, .front = ai->rally_point};
    int64_t thickest = -1;
    int64_t hottest = -1;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad != squad || (!with_stranded && reach_is_stranded(ai, soldier))) continue;
        force.count++;
        force.fighting += soldier->target != NO_UNIT;
        force.power += squad_power_of(ai, soldier);
        force.stranded += reach_is_stranded(ai, soldier);
        bool is_leader = leads(ai, soldier);
        force.followers += !is_leader;
        if (force.has_leaders && !is_leader) continue;
        if (is_leader && !force.has_leaders) thickest = hottest = -1;
        force.has_leaders |= is_leader;
        int32_t cell = ai->influence.soldiers[soldier - ai->census.soldiers.items].cell;
        if (ai->influence.support.values[cell] > thickest) {
            thickest = ai->influence.support.values[cell];
            force.centre = soldier->at;
        }
        if (ai->influence.threat.values[cell] > hottest) {
            hottest = ai->influence.threat.values[cell];
            force.front = soldier->at;
        }
    }
    return force;
}

SquadSummary squad_summarize(const Ai *ai, Squad squad) {
    return summarize(ai, squad, true);
}

SquadSummary squad_summarize_attackers(const Ai *ai) {
    return summarize(ai, SQUAD_GUARD, false);
}

Fixed squad_spread(int32_t count) {
    return (3 + int_sqrt(count)) * FIXED_ONE;
}

void squad_send_listed(Ai *ai, int32_t count, CommandKind kind, Point goal) {
    for (int32_t i = 0; i < count; i++) {
        UnitAssignment *assignment = &ai->memory.assignments[unit_slot(ai->command_units[i])];
        assignment->goal = goal;
        assignment->tick = ai->now;
        assignment->kind = (uint8_t)kind;
        assignment->ordered = true;
    }
    ai_command(ai, count, (Command){.kind = kind, .goal = goal});
}

static bool needs_order(const Ai *ai, const ViewUnit *soldier, CommandKind kind, Point goal, Fixed spread) {
    const UnitAssignment *assignment = assignment_of(ai, soldier);
    bool idle = soldier->order == ORDER_IDLE;
    if (soldier->order == ORDER_CAST || soldier->order == ORDER_ENTER || ai->now < assignment->busy_tick ||
        !ai_type_of(ai, soldier)->speed)
        return false;
    /* A soldier that the opponent has never ordered may be carrying out the level's orders. */
    if (!assignment->ordered) return idle || ai->memory.has_economy;
    if (assignment->kind != kind) return true;
    if (soldier->target && kind == COMMAND_ATTACK_MOVE) return false;
    if (!point_within(assignment->goal, goal, SAME_GOAL)) return ai->now - assignment->tick >= CHANGE_TICKS;
    return idle && ai->now - assignment->tick >= REPEAT_TICKS && !point_within(soldier->at, goal, spread);
}

static void send_part(Ai *ai, const SquadSummary *force, bool leaders, CommandKind kind, Point goal, Fixed spread) {
    int32_t count = 0;
    FOR_UNITS(soldier, ai->census.soldiers) {
        if (assignment_of(ai, soldier)->squad == force->squad &&
            (leads(ai, soldier) || (!force->has_leaders && ai->ratings.roles[soldier->type] == AI_ROLE_FIGHTER)) ==
                leaders &&
            needs_order(ai, soldier, kind, goal, spread))
            ai->command_units[count++] = soldier->id;
    }
    squad_send_listed(ai, count, kind, goal);
}

static bool is_attacking(const SquadSummary *force) {
    return force->squad == SQUAD_WAVE || force->squad == SQUAD_LEFT_WING || force->squad == SQUAD_RIGHT_WING;
}

void squad_send(Ai *ai, const SquadSummary *force, CommandKind kind, Point goal) {
    if (!force->count) return;
    Fixed spread = squad_spread(force->count);
    /* Soldiers at rest near an enemy may still be out of sight of it, so they are sent closer. */
    bool enemy_there = influence_threat(ai, goal) > 0 || ai->memory.wave.phase == WAVE_ASSAULT;
    send_part(ai, force, true, kind, goal,
              enemy_there && (is_attacking(force) || ai_is_invaded(ai)) ? SAME_GOAL : spread);
    if (!force->followers) return;
    bool escorts = kind == COMMAND_ATTACK_MOVE && (is_attacking(force) || ai_is_invaded(ai));
    Point ahead = point_add(force->centre, point_scale(point_unit(point_sub(goal, force->centre)), 2 * FIXED_ONE));
    send_part(ai, force, false, kind, escorts ? walk_distance_clamp(&ai->ground, ahead) : goal, spread);
}
