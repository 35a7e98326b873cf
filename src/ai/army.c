/* Chooses between guarding, defending against the strongest invader, and attacking. */
#include "ai/census.h"
#include "ai/influence.h"
#include "ai/military.h"

enum { ALARM_TICKS = 4 * SECOND, RALLY_TILES = 12, PATIENCE_TICKS = 4 * MINUTE };

int32_t army_wave_size(const Ai *ai) {
    return change_clamp((ai->settings->first_wave + (int64_t)ai->settings->wave_growth * ai->memory.wave.launches) *
                        ai->batch);
}

/* The guard's rally point: on the way to the enemy, a little beyond the depot that is nearest to that way. */
static Point choose_rally_point(Ai *ai) {
    Point front = scouting_front(ai);
    int32_t whole_way = walk_distance_at(&ai->ground, front);
    int32_t steps = 0;
    FOR_UNITS(building, ai->census.buildings) {
        if (!ai_type_of(ai, building)->accepts) continue;
        Fixed gained = point_distance(ai->memory.home, front) - point_distance(building->at, front);
        steps = int_max(steps, int_min(walk_distance_at(&ai->ground, building->at), 2 * gained / FIXED_ONE));
    }
    /* A great army that waited at the gates would shut its own workers in. */
    if (ai_buys_squads(ai)) steps += 2 * squad_spread(ai->settings->first_wave * ai->batch) / FIXED_ONE;
    steps = int_min(steps + RALLY_TILES, whole_way * 2 / 5);
    /* Tracing the way is slow, and what it is traced from seldom changes. */
    if (ai->rally_steps == steps + 1 && point_equal(ai->rally_front, front)) return ai->rally_point;
    ai->rally_steps = steps + 1;
    ai->rally_front = front;
    return walk_distance_way_home(&ai->ground, front, steps);
}

/* Raises the alarm at the enemy in sight near the team's buildings where the threat is highest. */
static void watch_for_invaders(Ai *ai) {
    const AiUnits lists[] = {ai->census.enemies, ai->census.enemy_buildings};
    int64_t strongest = 0;
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_UNITS(enemy, lists[i]) {
            int32_t cell = influence_cell(ai, enemy->at);
            if (enemy->remembered || !ai->influence.territory.values[cell] || !ai->influence.enemy_power[enemy->type])
                continue;
            /* Among the enemies in one fight, this prefers the one deepest in the base. */
            int64_t strength = ai->influence.threat.values[cell] + ai->influence.territory.values[cell];
            if (strength <= strongest) continue;
            strongest = strength;
            ai->memory.alarm = enemy->at;
            ai->memory.alarm_tick = ai->now + ALARM_TICKS;
        }
    }
}

/* Whether the invader is more than a few of the guard could deal with in passing. */
static bool is_serious(const Ai *ai, const SquadSummary *guard) {
    return ai_is_invaded(ai) && influence_threat(ai, ai->memory.alarm) > guard->power / 10;
}

/* Whether the wave should come home to defend. It stays for a base race only if it has arrived, and is stronger. */
static bool should_recall(const Ai *ai, const SquadSummary *guard, const SquadSummary *wave) {
    if (!ai_is_invaded(ai) || !wave->count || ferry_is_overseas(ai, wave->centre)) return false;
    Point alarm = ai->memory.alarm;
    int64_t threat = influence_threat(ai, alarm);
    if (threat < guard->power || threat < wave->power / 4 || !influence_is_unsafe(ai, alarm)) return false;
    return point_distance(wave->centre, alarm) < 2 * point_distance(wave->centre, ai->memory.wave.target) ||
           (threat > wave->power && !wave->fighting);
}

/* Whether waiting would bring no more soldiers. */
static bool has_peaked(const Ai *ai) {
    const PlayerEconomy *economy = &ai->view->economy;
    int32_t coming = 0;
    for (int32_t type = 0; type < ai->ratings.type_count; type++) coming += ai->census.coming[type];
    return economy->supply_used * 20LL >= ai->supply_cap * 19LL ||
           (!coming && ai->now - ai->memory.wave.phase_tick > MINUTE &&
            ai->memory.income < ai->influence.own_army / 100);
}

static int32_t side_size(const Ai *ai, bool allies) {
    int32_t count = 0;
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        count += ai->desc.starts[player].given && !ai->view->defeated[player] && ai_is_enemy(ai, player) != allies;
    return int_max(count, 1);
}

static bool should_attack(const Ai *ai, const SquadSummary *guard) {
    const AttackWave *wave = &ai->memory.wave;
    const DifficultySettings *settings = ai->settings;
    if (!ai->memory.has_economy) return guard->power > 0;
    /* Squads that are fed into a front as they come are ground down there, so a great army is mustered first. */
    int32_t first_tick = settings->first_attack_ticks * (ai_buys_squads(ai) ? 2 : 1);
    if (!guard->power || ai->now < first_tick ||
        (wave->launches && ai->now < wave->launch_tick + settings->rest_ticks) ||
        ai->now < wave->retreat_tick + 15 * SECOND)
        return false;
    if (has_peaked(ai)) return true;
    int32_t waited = ai->now - int_max(wave->phase_tick, first_tick);
    if (guard->count < army_wave_size(ai) && waited < PATIENCE_TICKS) return false;
    /* The longer the wait, the less of an edge is required. Allies are assumed to hold off their share. */
    int32_t edge_percent = 130 - 60 * int_min(waited, PATIENCE_TICKS) / PATIENCE_TICKS;
    int32_t sharers = int_max(side_size(ai, true), (side_size(ai, false) + 1) / 2);
    return settings->caps_waves || guard->power * 100 >= ai->influence.enemy_army / sharers * edge_percent;
}

/* Reinforcements go in batches, since soldiers sent one by one are picked off on the way. */
static bool should_reinforce(const Ai *ai, const SquadSummary *guard, const SquadSummary *wave) {
    if (!ai->memory.has_economy) return guard->count > 0;
    /* A wave that finds nothing, or cannot get in, may lack the soldiers that have been made since. */
    const AttackWave *attack = &ai->memory.wave;
    if ((attack->phase == WAVE_HUNT || wave_shuns(ai, attack->target)) && guard->count &&
        ai->now - int_max(attack->launch_tick, attack->phase_tick) > int_max(ai->settings->rest_ticks, MINUTE / 2))
        return true;
    return ai->settings->reinforces && guard->count >= 6 * ai->batch && guard->power >= wave->power / 4;
}

/* Sends only the nearest few guards against a weak invader. */
static void send_nearest_guards(Ai *ai) {
    Point alarm = ai->memory.alarm;
    const ViewUnit *invader = census_nearest(ai->census.enemies, alarm);
    if (!invader) return;
    int64_t lacking = 3 * influence_threat(ai, alarm) + 1;
    int32_t count = 0;
    for (Fixed reach = 0; lacking > 0 && reach < 128 * FIXED_ONE; reach += 16 * FIXED_ONE) {
        FOR_UNITS(soldier, ai->census.soldiers) {
            UnitAssignment *assignment = assignment_of(ai, soldier);
            if (assignment->squad != SQUAD_GUARD || lacking <= 0) continue;
            Fixed distance = point_distance(soldier->at, alarm);
            if (distance < reach || distance >= reach + 16 * FIXED_ONE ||
                !ratings_power(&ai->ratings, soldier->type, invader->type) || !ai_type_of(ai, soldier)->speed ||
                soldier->order == ORDER_ENTER || soldier->order == ORDER_CAST)
                continue;
            lacking -= influence_power(ai, soldier);
            if (!point_within(assignment->goal, alarm, 5 * FIXED_ONE)) ai->command_units[count++] = soldier->id;
            assignment->busy_tick = ai->now + ALARM_TICKS;
        }
    }
    squad_send_listed(ai, count, COMMAND_ATTACK_MOVE, alarm);
}

static void direct_guard(Ai *ai) {
    SquadSummary guard = squad_summarize(ai, SQUAD_GUARD);
    if (ai->now < ai->memory.wave.retreat_tick && !is_serious(ai, &guard)) {
        squad_send(ai, &guard, COMMAND_MOVE, ai->rally_point);
    } else if (is_serious(ai, &guard)) {
        squad_send(ai, &guard, COMMAND_ATTACK_MOVE, ai->memory.alarm);
    } else {
        if (ai_is_invaded(ai)) send_nearest_guards(ai);
        squad_send(ai, &guard, COMMAND_ATTACK_MOVE, ai->rally_point);
    }
}

void army_direct(Ai *ai) {
    ai->rally_point = choose_rally_point(ai);
    watch_for_invaders(ai);
    SquadSummary guard = squad_summarize(ai, SQUAD_GUARD);
    SquadSummary wave = squad_summarize(ai, SQUAD_WAVE);
    SquadSummary attackers = guard.stranded ? squad_summarize_attackers(ai) : guard;
    bool attacking = ai->memory.wave.phase != WAVE_NONE;
    if (should_recall(ai, &guard, &wave)) {
        wave_end(ai);
        wings_recall(ai);
    } else if (!(ai->memory.has_economy && is_serious(ai, &guard)) &&
               (attacking ? should_reinforce(ai, &attackers, &wave) : should_attack(ai, &attackers))) {
        int32_t count = ai->settings->caps_waves && ai->memory.has_economy ? army_wave_size(ai) : guard.count;
        wave_launch(ai, count - wings_launch(ai, int_min(count, attackers.count)));
        wave = squad_summarize(ai, SQUAD_WAVE);
    }
    wave_direct(ai, &wave);
    wings_direct(ai);
    direct_guard(ai);
}
