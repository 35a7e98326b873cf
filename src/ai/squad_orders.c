#include "ai/squad_orders.h"

#include "ai/influence.h"

enum { SAME_GOAL = 5 * FIXED_ONE, REPEAT_TICKS = 4 * SECOND, CHANGE_TICKS = 3 * SECOND / 2 };

/* Whether an attack-move would stop it at the enemy's line, rather than walk it through. */
static bool leads(const Ai *ai, const AiUnit *soldier) {
    const Weapon *weapon = piece_type(ai, soldier)->weapon;
    return weapon && weapon->hits & TAG_GROUND;
}

Force squad_force(const Ai *ai, Squad squad) {
    Force force = {.squad = squad, .heart = ai->muster, .front = ai->muster};
    int64_t thickest = -1;
    int64_t hottest = -1;
    EACH_PIECE(soldier, ai->census.soldiers) {
        if (duty_of(ai, soldier)->squad != squad) continue;
        force.count++;
        force.fighting += soldier->fighting;
        force.power += influence_power(ai, soldier);
        if (!leads(ai, soldier)) continue;
        int32_t cell = influence_cell(ai, soldier->at);
        if (ai->influence.support[cell] > thickest) {
            thickest = ai->influence.support[cell];
            force.heart = soldier->at;
        }
        if (ai->influence.threat[cell] > hottest) {
            hottest = ai->influence.threat[cell];
            force.front = soldier->at;
        }
    }
    return force;
}

Fixed squad_spread(int32_t count) {
    return (3 + int_sqrt(count)) * FIXED_ONE;
}

void squad_send_named(Ai *ai, int32_t count, CommandKind kind, Point goal) {
    for (int32_t i = 0; i < count; i++) {
        UnitAssignment *duty = &ai->memory.duties[unit_slot(ai->named[i])];
        *duty = (UnitAssignment){duty->id, goal, ai->now, duty->busy_tick, duty->squad, (uint8_t)kind, true};
    }
    ai_command(ai, count, (Command){.kind = kind, .goal = goal});
}

static bool needs_order(const Ai *ai, const AiUnit *soldier, CommandKind kind, Point goal, Fixed spread) {
    const UnitAssignment *duty = duty_of(ai, soldier);
    bool idle = soldier->order == ORDER_IDLE;
    /* One that it has never ordered may be carrying out the level's orders. */
    if (!duty->ordered) return idle || ai->memory.has_economy;
    if (soldier->order == ORDER_CAST || ai->now < duty->busy_tick) return false;
    if (duty->kind != kind) return true;
    if (soldier->fighting && kind == COMMAND_ATTACK_MOVE) return false;
    if (!point_within(duty->goal, goal, SAME_GOAL)) return ai->now - duty->tick >= CHANGE_TICKS;
    return idle && ai->now - duty->tick >= REPEAT_TICKS && !point_within(soldier->at, goal, spread);
}

static void send_part(Ai *ai, const Force *force, bool leaders, CommandKind kind, Point goal, Fixed spread) {
    int32_t count = 0;
    EACH_PIECE(soldier, ai->census.soldiers) {
        if (duty_of(ai, soldier)->squad == force->squad && leads(ai, soldier) == leaders &&
            needs_order(ai, soldier, kind, goal, spread))
            ai->named[count++] = soldier->id;
    }
    squad_send_named(ai, count, kind, goal);
}

void squad_send(Ai *ai, const Force *force, CommandKind kind, Point goal) {
    Fixed spread = squad_spread(force->count);
    /* At rest near an enemy they may still be out of sight of it. */
    bool enemy_there = influence_threat(ai, goal) > 0 || ai->memory.wave.phase == WAVE_ASSAULT;
    send_part(ai, force, true, kind, goal,
              enemy_there && (force->squad == SQUAD_WAVE || ai_is_invaded(ai)) ? SAME_GOAL : spread);
    bool escorts = kind == COMMAND_ATTACK_MOVE && (force->squad == SQUAD_WAVE || ai_is_invaded(ai));
    Point ahead = point_add(force->heart, point_scale(point_unit(point_sub(goal, force->heart)), 2 * FIXED_ONE));
    send_part(ai, force, false, kind, escorts ? walk_distance_clamp(&ai->ground, ahead) : goal, spread);
}
