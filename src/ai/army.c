#include "ai/army.h"

#include "ai/attack_wave.h"
#include "ai/census.h"
#include "ai/influence.h"
#include "ai/scouting.h"

enum { ALARM_TICKS = 4 * SECOND, MUSTER_TILES = 12, PATIENCE_TICKS = 4 * MINUTE };

int32_t army_wave_size(const Ai *ai) {
    return ai->skill->first_wave + ai->skill->wave_growth * ai->memory.wave.launches;
}

/* On the way to the enemy, a little beyond the depot that is nearest to that way. */
static Point muster_place(const Ai *ai) {
    Point front = scouting_front(ai);
    int32_t whole_way = walk_distance_at(&ai->ground, front);
    int32_t steps = 0;
    EACH_PIECE(building, ai->census.buildings) {
        Fixed gained = point_distance(ai->memory.home, front) - point_distance(building->at, front);
        if (piece_type(ai, building)->accepts)
            steps = int_max(steps, int_min(walk_distance_at(&ai->ground, building->at), 2 * gained / FIXED_ONE));
    }
    return walk_distance_way_home(&ai->ground, front, int_min(steps + MUSTER_TILES, whole_way * 2 / 5));
}

/* An enemy in sight near the team's buildings, where the threat is highest. */
static void watch_for_invaders(Ai *ai) {
    const AiUnits lists[] = {ai->census.foes, ai->census.foe_buildings};
    int64_t strongest = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        EACH_PIECE(foe, lists[i]) {
            int32_t cell = influence_cell(ai, foe->at);
            if (!foe->detail || !ai->influence.holdings[cell] || !ai->influence.foe_power[foe->type]) continue;
            /* Of those in one fight, the one that is deepest in. */
            int64_t strength = ai->influence.threat[cell] + ai->influence.holdings[cell];
            if (strength <= strongest) continue;
            strongest = strength;
            ai->memory.alarm = foe->at;
            ai->memory.alarm_tick = ai->now + ALARM_TICKS;
        }
    }
}

/* Whether the invader is more than a few of the guard could deal with in passing. */
static bool is_serious(const Ai *ai, const Force *guard) {
    return ai_is_invaded(ai) && influence_threat(ai, ai->memory.alarm) > guard->power / 10;
}

/* It races the invader only if it is in the enemy's base already, and the stronger. */
static bool should_recall(const Ai *ai, const Force *guard, const Force *wave) {
    if (!ai_is_invaded(ai) || !wave->count) return false;
    Point alarm = ai->memory.alarm;
    int64_t threat = influence_threat(ai, alarm);
    if (threat < guard->power || threat < wave->power / 4 || !influence_is_unsafe(ai, alarm)) return false;
    return point_distance(wave->heart, alarm) < 2 * point_distance(wave->heart, ai->memory.wave.target) ||
           (threat > wave->power && !wave->fighting);
}

/* Whether waiting would bring no more soldiers. */
static bool has_peaked(const Ai *ai) {
    const PlayerEconomy *economy = &ai->view->economy;
    int32_t coming = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) coming += ai->census.coming[type];
    return economy->supply_used * 20LL >= ai->rules->game.supply_cap * 19LL ||
           (!coming && ai->now - ai->memory.wave.phase_tick > MINUTE &&
            ai->memory.income < ai->influence.own_army / 100);
}

static int32_t side_size(const Ai *ai, bool allies) {
    int32_t count = 0;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        count += ai->desc.starts[player].given && !ai->view->defeated[player] && ai_is_enemy(ai, player) != allies;
    return int_max(count, 1);
}

static bool should_attack(const Ai *ai, const Force *guard) {
    const AttackWave *wave = &ai->memory.wave;
    const DifficultySettings *skill = ai->skill;
    if (!ai->memory.has_economy) return guard->power > 0;
    if (!guard->power || is_serious(ai, guard) || ai->now < skill->first_attack_ticks ||
        (wave->launches && ai->now < wave->launch_tick + skill->rest_ticks) ||
        ai->now < wave->retreat_tick + 15 * SECOND)
        return false;
    if (has_peaked(ai)) return true;
    int32_t waited = ai->now - int_max(wave->phase_tick, skill->first_attack_ticks);
    if (guard->count < army_wave_size(ai) && waited < PATIENCE_TICKS) return false;
    /* The longer it has waited, the less of an edge it asks for. Its allies are taken to hold off their share. */
    int32_t edge_percent = 130 - 60 * int_min(waited, PATIENCE_TICKS) / PATIENCE_TICKS;
    int32_t sharers = int_max(side_size(ai, true), (side_size(ai, false) + 1) / 2);
    return skill->caps_waves || guard->power * 100 >= ai->influence.foe_army / sharers * edge_percent;
}

/* In batches, since soldiers sent one by one are picked off on the way. */
static bool should_reinforce(const Ai *ai, const Force *guard, const Force *wave) {
    if (!ai->memory.has_economy) return guard->count > 0;
    return ai->skill->reinforces && !is_serious(ai, guard) && guard->count >= 6 && guard->power >= wave->power / 4;
}

/* A small invader draws off only the nearest few. */
static void send_picket(Ai *ai) {
    Point alarm = ai->memory.alarm;
    const AiUnit *invader = pieces_nearest(ai->census.foes, alarm);
    if (!invader) return;
    int64_t lacking = 3 * influence_threat(ai, alarm) + 1;
    int32_t count = 0;
    for (Fixed reach = 0; lacking > 0 && reach < 128 * FIXED_ONE; reach += 16 * FIXED_ONE) {
        EACH_PIECE(soldier, ai->census.soldiers) {
            UnitAssignment *duty = duty_of(ai, soldier);
            Fixed distance = point_distance(soldier->at, alarm);
            if (duty->squad != SQUAD_GUARD || lacking <= 0 || distance < reach || distance >= reach + 16 * FIXED_ONE ||
                !weapon_can_hit(piece_type(ai, soldier)->weapon, piece_type(ai, invader)))
                continue;
            lacking -= influence_power(ai, soldier);
            if (!point_within(duty->goal, alarm, 5 * FIXED_ONE)) ai->named[count++] = soldier->id;
            duty->busy_tick = ai->now + ALARM_TICKS;
        }
    }
    squad_send_named(ai, count, COMMAND_ATTACK_MOVE, alarm);
}

static void direct_guard(Ai *ai) {
    Force guard = squad_force(ai, SQUAD_GUARD);
    if (ai->now < ai->memory.wave.retreat_tick && !is_serious(ai, &guard)) {
        squad_send(ai, &guard, COMMAND_MOVE, ai->muster);
    } else if (is_serious(ai, &guard)) {
        squad_send(ai, &guard, COMMAND_ATTACK_MOVE, ai->memory.alarm);
    } else {
        if (ai_is_invaded(ai)) send_picket(ai);
        squad_send(ai, &guard, COMMAND_ATTACK_MOVE, ai->muster);
    }
}

void army_direct(Ai *ai) {
    ai->muster = muster_place(ai);
    watch_for_invaders(ai);
    Force guard = squad_force(ai, SQUAD_GUARD);
    Force wave = squad_force(ai, SQUAD_WAVE);
    bool raiding = ai->memory.wave.phase != WAVE_NONE;
    if (should_recall(ai, &guard, &wave)) {
        wave_end(ai);
    } else if (raiding ? should_reinforce(ai, &guard, &wave) : should_attack(ai, &guard)) {
        wave_launch(ai, ai->skill->caps_waves && ai->memory.has_economy ? army_wave_size(ai) : guard.count);
        wave = squad_force(ai, SQUAD_WAVE);
    }
    wave_direct(ai, &wave);
    direct_guard(ai);
}
